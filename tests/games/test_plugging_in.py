"""A game is one folder, one keypad script and one registry line, and its old results never move."""

import re
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from sqlalchemy import delete, select, update

from golfcore.cli import main
from golfcore.errors import InvalidEntry
from golfcore.games.registry import TABLE_GAMES
from golfcore.games.scorekeeping.cells import SheetCells
from golfcore.games.scorekeeping.entries import Entry, Score
from golfcore.games.scorekeeping.game import TableGame
from golfcore.games.scorekeeping.stats import Stats
from golfcore.games.scorekeeping.tally import tally
from golfcore.store.db.schema.games import BLANK_FACTS, games
from golfcore.store.db.schema.standings import results
from golfcore.store.opening import open_database
from golfcore.store.scorecards.games import load_game
from tests.game_changes import finish_game, reopen_game, set_void
from tests.pages.support import labelled
from tests.pages.test_standings import standings
from tests.sheets.support import bring_in
from tests.sheets.test_exporting import exported
from tests.store.tables import enter, start
from tests.support import ADMIN, add_finished, all_time_standings

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("game", TABLE_GAMES.values(), ids=TABLE_GAMES)
def test_outside_its_own_files_only_the_registry_names_a_game(game):
    folder = game.rules_text.parent
    # Shared code knows card_golf, since a club makes its own games from it, but none of its presets.
    names = [game.kind, game.title] + ([] if folder.name == "card_golf" else [folder.name])
    name = re.compile("|".join(map(re.escape, names)), re.IGNORECASE)
    scripts = {game.script, "six_card_golf", game.practice and game.practice.script}
    naming = [
        path.name
        for path in [*(ROOT / "golfcore").rglob("*"), *(ROOT / "pages").glob("*"), ROOT / "app.py"]
        if path.suffix in (".py", ".js", ".css") and folder not in path.parents and path.stem not in scripts
        if name.search(path.read_text(encoding="utf-8"))
    ]
    assert set(naming) <= {"registry.py", "registry.js"}
    assert (ROOT / f"golfcore/web/games/{game.script}.js").is_file()
    assert f'"{game.script}": ' in (ROOT / "golfcore/web/games/registry.js").read_text()
    assert {fact.key for fact in game.facts} <= BLANK_FACTS.keys()
    assert set(game.stats.counts) <= set(results.c.keys())


class Cells(SheetCells):
    spellings, example = "dice", "or a sum"

    def read_sum(self, terms):
        return Entry(cards=" ".join(map(str, terms)))

    def write(self, entry):
        return (entry.cards or "").replace(" ", "+")


def scoring_by(add_up):
    return lambda entries, par, rules: {
        seat: Score(add_up(map(int, entry.cards.split())) if entry.cards else entry.total)
        for seat, entry in entries.items()
    }


FIRST = TableGame(
    kind="dice",
    title="Dice",
    script="dice",
    rules_text=Path(__file__),
    house_rules=(),
    check_entry=lambda entry, par, rules: entry,
    score_entries=scoring_by(sum),
    score_range=lambda par, rules: (1, 12),
    missed_hole=Entry(total=12),
    missed_words="12",
    scorecard_key="",
    cells=Cells(),
    stats=Stats(),
)
SECOND = replace(FIRST, scoring_version=2, score_entries=scoring_by(max), earlier=(FIRST,))
THROWS = {"Ann": ["1 5"], "Bo": ["4 4"]}  # Ann has the lower sum, and Bo the lower highest die


@pytest.fixture
def old_game(database, monkeypatch):
    """Finished under the first version, in a club that now has the second."""
    monkeypatch.setitem(TABLE_GAMES, "dice", FIRST)
    game = add_finished(database, THROWS, kind="dice")
    monkeypatch.setitem(TABLE_GAMES, "dice", SECOND)
    return game


def totals(database, code):
    return [player.total for player in tally(load_game(database, code).record).players]


def ranking(database):
    return {row.player: (row.wins, row.total) for row in all_time_standings(database, "dice")}


def test_an_old_game_keeps_its_scoring_through_a_correction_and_a_new_one_takes_the_latest(
    database, old_game
):
    reopen_game(database, ADMIN, old_game.code)
    enter(database, old_game.code, 0, 1, Entry("2 5"), seen="new")
    finish_game(database, ADMIN, old_game.code)
    assert (totals(database, old_game.code), ranking(database)) == ([7, 8], {"Ann": (1, 7), "Bo": (0, 8)})
    assert totals(database, add_finished(database, THROWS, kind="dice").code) == [5, 4]
    assert load_game(database, start(database, kind="dice")).record.scoring_version == 2


def test_results_are_rebuilt_from_the_cells_each_by_its_own_version(database, old_game):
    add_finished(database, THROWS, kind="dice")
    set_void(database, ADMIN, add_finished(database, THROWS, kind="dice").code, void=True)
    start(database, THROWS, kind="dice")
    everything = select(results).order_by(results.c.game_id, results.c.seat)
    with database.write() as connection:
        before = connection.execute(everything).all()
        connection.execute(delete(results).where(results.c.seat == 0))
        connection.execute(update(results).values(total=99))
    assert ranking(database) == {"Bo": (1, 198)}
    assert CliRunner().invoke(main, ["rebuild"]).output == "Rebuilt the results of 2 games.\n"
    with database.read() as connection:
        assert connection.execute(everything).all() == before
    assert ranking(database) == {"Ann": (1, 11), "Bo": (1, 12)}


def test_an_export_carries_each_games_version(database, old_game, tmp_path):
    add_finished(database, THROWS, kind="dice")
    with closing(open_database(f"sqlite:///{tmp_path}/other.sqlite")) as other:
        bring_in(other, exported(database, "csv"))
        assert ranking(other) == {"Ann": (1, 11), "Bo": (1, 12)}


def test_a_version_from_a_newer_clubhouse_gets_a_sentence(database, old_game):
    with database.write() as connection:
        connection.execute(update(games).values(scoring_version=3))
    with pytest.raises(InvalidEntry, match="version 3 of its rules, which needs a newer Clubhouse"):
        totals(database, old_game.code)


def test_the_standings_offer_only_games_that_the_club_has_played(database):
    add_finished(database, {"Ann": [5], "Bo": [6]})
    start(database, kind="drives-and-putts")
    assert labelled(standings().selectbox, "Game").options == ["Hole in 1"]
    game = add_finished(database, {"Ann": [5], "Bo": [6]}, kind="six-card-golf")
    assert labelled(standings().selectbox, "Game").options == ["Hole in 1", "Six-card Golf"]
    set_void(database, ADMIN, game.code, void=True)  # an admin must still be able to find it
    assert "Six-card Golf" in labelled(standings().selectbox, "Game").options
