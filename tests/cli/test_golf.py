"""What every command shares: its help, and its output."""

import io
import subprocess
import sys
from importlib.metadata import version

import pytest
from click.testing import CliRunner

from golfcore.cli import _COMMANDS, main


def test_help_names_every_command_and_loads_none_of_them():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "golfcore.cli", "--help"], capture_output=True, text=True
    )
    assert not [
        heavy for heavy in ("sqlalchemy", "numpy", "streamlit", "golfcore.games") if heavy in run.stderr
    ]
    for name, (*_, summary) in _COMMANDS.items():
        assert f"{name:<10}  {summary}" in run.stdout
        assert main.get_command(None, name).help.startswith(summary.removesuffix("."))


@pytest.mark.parametrize(("chosen", "name"), [("", "Łukasz".encode()), ("cp1252", rb"\u0141ukasz")])
def test_output_redirected_on_windows_takes_any_name(tmp_path, monkeypatch, chosen, name):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONIOENCODING", chosen)
    (tmp_path / "Łukasz.csv").write_text("Date,Round,Łukasz,Bo\n2026-03-06,1,5,6\n", encoding="utf-8")
    for command, status in {
        "import Łukasz.csv --game hole-in-1 --dry-run": 0,
        "import Łukasz.csv --game hole-in-1": 0,
        "import --list": 0,
        "standings --game hole-in-1": 0,
        "export Łukasz-out.csv": 0,
        "publish Łukasz.html": 0,
        "backup Łukasz.backup": 0,
        "restore Łukasz.missing": 1,
        "solve Łukasz.missing": 2,
        "export Łukasz\udcff.txt": 1,
    }.items():
        written = io.BytesIO()
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
            for stream in ("stdout", "stderr"):
                patch.setattr(sys, stream, output := io.TextIOWrapper(written, "cp1252"))
                output.close = lambda: None
            main(command.split())
        assert (ending.value.code, name in written.getvalue()) == (status, True), command


def test_the_version_is_the_installed_one():
    assert CliRunner().invoke(main, ["--version"]).output == f"Clubhouse {version('golfcore')}\n"
