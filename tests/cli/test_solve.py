import json
import re

import pytest
from click.testing import CliRunner

from golfcore.cli import main
from golfcore.games.solitaire import DRAW, Round
from tests.games.solitaire.positions import CASES

MINI = next(case for case in CASES if case["size"] == "mini")


def solve(*arguments, typed=None):
    return CliRunner().invoke(main, ["solve", *map(str, arguments)], input=typed)


def test_a_numbered_deal_prints_the_answers_and_moves_that_earn_them():
    printed = solve("--size", "biggy", "--deal", 1).stdout
    assert "Biggy deal 1: the board cannot be cleared." in printed
    assert "Best golf score: -2 (" in printed
    columns = re.findall(r"draw|\((\d)\)", printed.partition("Most points: 3,820")[2])
    assert Round.deal("biggy", 1).replay(int(n) - 1 if n else DRAW for n in columns).points == 3820


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_layout_file_as_json(tmp_path, encoding):
    (tmp_path / "deal.txt").write_text(MINI["layout"], encoding)
    answers = json.loads(solve(tmp_path / "deal.txt", "--json").stdout)
    assert {key: answers[key] for key in MINI} == MINI
    start = Round.from_layout(MINI["layout"])
    assert start.replay(answers["best_golf"]["moves"]).golf_score == MINI["best_golf_score"]
    assert start.replay(answers["best_points"]["moves"]).points == MINI["max_points"]


@pytest.mark.parametrize("arguments", [[], ["-"]])
def test_a_layout_on_standard_input(arguments):
    assert "Mini layout: the board can be cleared." in solve(*arguments, typed=MINI["layout"]).stdout


@pytest.mark.parametrize(
    ("arguments", "typed", "cause"),
    [
        ([], None, "Give a layout file, or a deal"),
        (["--size", "mini"], None, "Give a layout file, or a deal"),
        (["-", "--deal", 1], "", "not both"),
        (["--deal", 0], None, "numbered from 1"),
        (["--size", "biggy"], MINI["layout"], "The layout is a Mini board"),
        ([], MINI["layout"].replace("JS", "QS"), "Line 3: QS appears twice"),
        ([], b"\x89PNG\r\n", "not plain text"),
        ([], "AS " * 4000, "too long"),
        (["no-such-layout.txt"], None, "No such file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gets_one_message_on_standard_error(arguments, typed, cause):
    result = solve(*arguments, typed=typed)
    assert (result.exit_code != 0, result.stdout) == (True, "")
    assert cause in result.stderr
