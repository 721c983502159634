"""`golf import` and `golf export`."""

import json
import re

import pytest
from click.testing import CliRunner

from golfcore.cli import main
from golfcore.store.scorecards.search import Search, load_in_order
from tests.sheets.support import SAMPLES

EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def golf(*arguments, succeeds=True, **options):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)
    assert (result.exit_code == 0) == succeeds, result.output
    return result.stdout if succeeds else result.stderr


def standings(kind="hole-in-1"):
    return {
        row["player"]: {key: round(row[key], 2) for key in ("games", "wins", "total", "merit")}
        for row in json.loads(golf("standings", "--game", kind, "--json"))
    }


@pytest.mark.parametrize("name", EXPECTED)
def test_the_samples(name):
    case = EXPECTED[name]
    said = golf("import", SAMPLES / name, *case["args"], "--yes", succeeds="standings" in case)
    assert all(words in said for words in case.get("refused_mentioning", ()))
    for kind, table in case.get("standings", {"hole-in-1": {}}).items():
        assert standings(kind) == table


def test_a_refusal_names_the_options_that_answer_it():
    said = golf("import", SAMPLES / "ambiguous-date.csv", succeeds=False)
    assert "--game hole-in-1 or --game drives-and-putts" in said
    assert "--day-first or --month-first" in said
    assert "on 2026-03-04" in golf(
        "import", SAMPLES / "ambiguous-date.csv", "--game", "hole-in-1", "--month-first"
    )


def test_dry_run_import_again_and_undo(tmp_path):
    sheet = SAMPLES / "totals-only.csv"
    assert golf("import", sheet, "--dry-run").startswith("Would import 3 games")
    assert standings() == {}
    assert "golf import --undo 1" in golf("import", sheet)
    assert golf("import", sheet) == "Nothing new to import.\nAlready in the club: 3 games.\n"
    assert "3 games voided" in golf("import", "--undo", 1)
    assert standings() == {}
    assert [copy.name[-13:] for copy in (tmp_path / "club-copies").iterdir()] == ["-daily.sqlite"]


def test_a_sheet_that_is_not_sure_is_shown_and_waits_for_yes():
    sheet = "Date,Al,Bo,Low\n2026-03-06,136,151,136\n2026-03-13,190,102,102\n2026-03-20,120,160,120\n,7,5,3"
    options = ["import", "-", "--game", "hole-in-1"]
    said = golf(*options, input=sheet, succeeds=False)
    assert {
        "A Date Date: by its heading",
        "B Al Scores of Al: a name with scores",
        "D Low Ignore: it looks like the lowest of the scores before it (not sure)",
        "2. Added: Fri 13 Mar 2026 · Hole in 1 · totals only. Al 190, Bo 102. Bo wins.",
        "New players: Al, Bo.",
        "Answer with --row 5=Ignore or --row 5=Score.",
        "To import it as shown, run the command again with --yes.",
    } <= {" ".join(line.split()) for line in said.splitlines()}
    assert "Would import 3 games" in golf(*options, "--dry-run", input=sheet)
    assert standings() == {}
    assert "Imported 3 games" in golf(*options, "--yes", input=sheet)


def test_a_terminal_asks_and_each_change_can_be_settled_there(tmp_path, monkeypatch):
    monkeypatch.setattr("golfcore.cli.terminal.can_ask", lambda: True)
    file = tmp_path / "season.csv"
    file.write_text("Hole in 1\nDate,Al,Bo\n2026-03-06,136,151\n2026-03-13,190,102")
    assert "Nothing was imported" in golf("import", file, input="n\n", succeeds=False)
    assert "Imported 2 games" in golf("import", file, input="y\n")
    file.write_text(file.read_text().replace("136", "137").replace("102", "103"))
    golf("import", file, input="n\nkeep\ntake\ny\n")
    assert [standings()[name]["total"] for name in ("Al", "Bo")] == [326, 254]


def test_the_list_of_imports_has_their_numbers_and_times():
    assert golf("import", "--list") == "Nothing has been imported.\n"
    golf("import", SAMPLES / "totals-only.csv")
    assert re.fullmatch(
        r"Import 1, [-\d]{10} \d\d:\d\d: 3 games from totals-only.csv\n", golf("import", "--list")
    )


def test_mapping_from_standard_input():
    sheet = "Wer\tR1\tTea\nAl\t5\tyes\nBo\t6\t"
    options = ["--game", "hole-in-1", "--date", "2026-03-06", "--column", "Wer=Player", "--name", "Al=Alan"]
    assert "Ignored columns: Tea." in golf("import", "-", "--yes", *options, input=sheet)
    assert list(standings()) == ["Alan", "Bo"]


def test_a_long_sheet_shows_its_progress():
    sheet = "Hole in 1 2026-03-06\nPlayer,R1\nAl,5\nBo,6" + " " * 100_000 + "\n" * 450_000
    assert CliRunner().invoke(main, ["import", "-"], input=sheet).stderr.split() == ["Reading", "Storing"]


@pytest.mark.parametrize("name", ["out.csv", "OUT.XLSX"])
def test_export_into_an_empty_club(tmp_path, monkeypatch, name):
    golf("import", SAMPLES / "one-row-a-score.csv")
    before = standings()
    assert "Exported 2 games" in golf(
        "export", tmp_path / name, "--game", "hole-in-1", "--player", "søren", "--to", "2026-12-01"
    )
    assert "Exported 8 games" in golf("export", tmp_path / name)
    monkeypatch.setenv("GOLF_DATABASE_URL", f"sqlite:///{tmp_path / 'empty.sqlite'}")
    golf("import", tmp_path / name)
    assert standings() == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["import"], "Give a FILE"),
        (["import", "missing.csv"], "missing.csv: No such file"),
        (["import", "."], "Is a directory"),
        (["import", "x", "--day-first", "--month-first"], "not both"),
        (["import", "x", "--column", "Who=Nonsense"], "is not a heading"),
        (["import", SAMPLES / "a-tab-a-night.xlsx", "--skip-tab", "Nope"], "no tab called “Nope”"),
        (["import", "--undo", "7"], "no import 7"),
        (["export", "out.pdf"], "is neither"),
        (["export", "nowhere/out.csv"], "cannot be written"),
        (["export", "out.csv", "--player", "Nobody"], "on the roster"),
    ],
)
def test_mistakes(arguments, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert said in golf(*arguments, succeeds=False)


# All are made up, in shapes that clubs use or that once went wrong.
CASES = {
    SAMPLES / folder / name: case
    for folder in ("club-sheets", "odd-sheets")
    for name, case in json.loads((SAMPLES / folder / "expected.json").read_text(encoding="utf-8")).items()
}
# The rest are right at once, or with --yes.
ANSWERS = {
    "attendance-column.csv": ["--column", "Attendance=Ignore"],
    "zero-total-for-absent.csv": ["--zeros", "blanks"],
    "zeros-after-leaving.csv": ["--zeros", "blanks"],
    "extra-number-column.csv": ["--column", "Temp=Ignore"],
}


@pytest.mark.parametrize("file", CASES, ids=lambda file: file.name)
def test_no_sheet_comes_in_wrong_unseen_and_each_comes_in_right_by_few_answers(file, database):
    case = CASES[file]
    if first := case.get("import_first"):
        golf("import", file.with_name(first), *case["args"], "--yes")
    arguments = ["import", str(file), *case["args"]]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    if words := case.get("must_ask_about"):
        assert result.exit_code and all(word in result.stderr for word in words)
    if result.exit_code:
        assert not case.get("tidy")
        assert any(word in result.stderr for word in case.get("or_asks_about", ["--yes"])), result.stderr
        golf(*arguments, *ANSWERS.get(file.name, ()), "--yes")
    for kind, table in case.get("standings", {}).items():
        leaver = {"O'Neil": {"games": 1, "wins": 0, "total": 17, "merit": 0}}  # keeps the holes he played
        assert standings(kind) == table | (leaver if file.name == "zeros-after-leaving.csv" else {})
    if "dates" in case:
        assert [str(game.day) for game in load_in_order(database, Search())] == case["dates"]
    assert "Nothing new to import" in golf(*arguments)


def test_a_game_that_has_gone_names_the_option_that_voids_it():
    nights = ["Date,Al,Bo", "2026-03-06,136,151", "2026-03-13,190,102", "2026-03-20,120,160"]
    options = ["import", "-", "--game", "hole-in-1"]
    golf(*options, "--yes", input="\n".join(nights))
    del nights[2]
    assert "--changed replace" in golf(*options, input="\n".join(nights), succeeds=False)
    assert "Voided 1 game" in golf(*options, "--changed", "replace", input="\n".join(nights))
