"""A club's own game gets all that the others have."""

from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest
from click.testing import CliRunner

from golfcore.cli import main
from golfcore.club.events import EventSetup
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.scorekeeping.entries import HoleFacts, Seat
from golfcore.games.scorekeeping.tally import tally
from golfcore.notebook import open_club
from golfcore.publish.page import club_page
from golfcore.store.club.own_games import load_table_games, remove_own_game, save_own_game
from golfcore.store.events.running import check_in, create_event
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting
from golfcore.store.opening import open_database
from golfcore.store.scorecards.games import load_game
from golfcore.store.standings.results import rebuild_results
from tests.games.card_golf.support import NANAS, TOTALS, VALUES, own
from tests.games.card_golf.test_club import carry_over, records_in
from tests.pages.support import open_page, page_text
from tests.pages.test_standings import standings, words
from tests.store.tables import start
from tests.support import ADMIN, MEMBER, VISITOR, add_finished, all_time_standings

NAME = "=Nana's <b>six card</b> golf: [1/2]"  # it names another game, and no workbook's tab can have it
KIND = f"own:{NAME}"
CHEAP_KINGS = own(values=VALUES | {"K": 0})


def own_games(database):
    return {game.title: game.definition for game in load_table_games(database).values() if game.definition}


def ranking(database, kind=KIND):
    return {row.player: row.total for row in all_time_standings(database, kind)}


@pytest.fixture
def club(database):
    """The same hand before and after a change, a knock on a bare total, and a player who came back."""
    save_own_game(database, MEMBER, NAME, NANAS)
    scores = {"Ann": ["K A 2 A 3 A"], "Bo": [12]}
    add_finished(database, scores, date(2026, 2, 6), kind=KIND, definition=NANAS)
    save_own_game(database, ADMIN, NAME, CHEAP_KINGS)
    add_finished(database, scores, date(2026, 2, 13), kind=KIND, definition=CHEAP_KINGS)
    totals = {"kind": "own:Totals", "definition": TOTALS, "rules": {"knock_5": True, "to_500": True}}
    knock = {1: HoleFacts(noted={"knock_seat": 0})}
    add_finished(database, {"Ann": [75], "Bo": [-8]}, date(2026, 2, 1), facts=knock, **totals)
    seats = (Seat("Ann"), Seat("Bo", away=(2,), fill_missed=True))
    add_finished(database, {"Ann": [0, 0, 0], "Bo": [1, None, 1]}, date(2026, 2, 2), seats=seats, **totals)
    return database


def test_a_change_leaves_played_games_as_they_were(club):
    rebuild_results(club, ADMIN)
    assert ranking(club) == {"Ann": 30 + 5, "Bo": 24}
    assert ranking(club, "own:Totals") == {"Ann": 80, "Bo": -8 + 52}
    assert own_games(club) == {NAME: CHEAP_KINGS, "Totals": TOTALS}


@pytest.mark.parametrize("form", ["csv", "xlsx", "backup"])
def test_the_games_come_back_whole_in_a_club_that_never_heard_of_them(club, form, tmp_path):
    with closing(open_database(f"sqlite:///{tmp_path}/other.sqlite")) as other:
        carry_over(club, other, form)
        assert records_in(other) == records_in(club)
        assert (ranking(other), own_games(other)) == (ranking(club), own_games(club))


def test_a_sheet_and_the_command_line_name_it_by_its_title(club):
    def golf(*arguments, **options):
        result = CliRunner().invoke(main, arguments, **options)
        assert result.exit_code == 0, result.output
        return result.output

    sheet = "Date,Player,Hole,Score\n2026-03-06,Ann,1,K A 2 A 3 A\n2026-03-06,Bo,1,4\n"
    golf("import", "-", "--game", NAME.upper(), input=sheet)
    golf(
        "import",
        "-",
        input="Date,Game,Player,Hole,Score\n2026-03-07,totals,Ann,1,700\n2026-03-07,totals,Bo,1,6\n",
    )
    assert (ranking(club), ranking(club, "own:Totals")) == ({"Ann": 40, "Bo": 28}, {"Ann": 780, "Bo": 50})
    assert " 780 " in golf("standings", "--game", "Totals")
    refused = CliRunner().invoke(main, ["standings", "--game", "Nobody's"])
    assert refused.exit_code == 1 and "or Totals" in refused.output


def test_it_is_in_the_standings_the_notebook_the_published_page_and_the_rules(club):
    for view in ("merit", "ratings", "rivals", "records", "games", "explore"):
        assert "Ann" in words(standings(game=KIND, view=view))
    holes = open_club().holes("Totals")
    assert holes.query("knock").strokes.tolist() == [80] and holes.query("filled").strokes.tolist() == [50]
    assert open_club().standings(NAME).total.sum() == 59
    assert "six card&lt;/b&gt;" in club_page(club).decode()
    page = open_page("rules", game=NAME)
    rules = page_text(page)
    assert "3 rows of 2 cards" in rules and "| −1 | 13 | 0 |" in rules and "totals alone, from −99" in rules
    assert NAME in rules and not any("<b>" in text.value for text in page.markdown)


def test_an_event_plays_every_table_by_the_definition_that_it_began_with(club):
    setup = EventSetup("Cup", KIND, rules=["knock_15"], definition=CHEAP_KINGS)
    night = create_event(club, MEMBER, setup)
    save_own_game(club, ADMIN, NAME, TOTALS)
    for name in ("Ann", "Bo"):
        check_in(club, MEMBER, night, name)
    draw_sitting(club, MEMBER, night, 1)
    [table] = load_event(club, night).latest
    assert (table.record.definition, table.record.rules) == (CHEAP_KINGS, {"knock_15": True})
    with pytest.raises(InvalidEntry, match="Games that end at 150"):
        replace(setup, rules=["to_150"]).checked()


def test_a_member_makes_one_up_and_only_an_admin_changes_it_once_it_is_played(database):
    with pytest.raises(NotAllowed):
        save_own_game(database, VISITOR, "Ours", NANAS)
    with pytest.raises(InvalidEntry, match="called Six-card Golf already"):
        save_own_game(database, MEMBER, "six-card golf", NANAS)
    save_own_game(database, MEMBER, "A slip", NANAS)
    remove_own_game(database, MEMBER, "own:A slip")
    save_own_game(database, MEMBER, "Ours", NANAS)
    save_own_game(database, MEMBER, "ours", TOTALS)
    # A phone that was out of reach plays by what it knew, and changes nothing for the club.
    code = start(database, {"Ann": ["K A 2 A 3 A"], "Bo": [5]}, kind="own:OURS", definition=NANAS)
    record = load_game(database, code).record
    assert (record.kind, tally(record).players[0].total) == ("own:Ours", 30)
    with pytest.raises(NotAllowed, match="change how the club scores Ours"):
        save_own_game(database, MEMBER, "Ours", NANAS)
    with pytest.raises(InvalidEntry, match="has been played"):
        remove_own_game(database, ADMIN, "own:Ours")
    assert own_games(database) == {"Ours": TOTALS}
