"""The import rules keep games apart only if they name each one."""

import tomllib
from pathlib import Path

from golfcore.games import registry


def test_the_independence_contract_names_every_game():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    contracts = {contract["name"]: contract for contract in project["tool"]["importlinter"]["contracts"]}
    every_game = [f"golfcore.games.{folder}" for folder in (*registry._FOLDERS, "solitaire")]
    assert sorted(contracts["Games never import each other"]["modules"]) == sorted(every_game)
