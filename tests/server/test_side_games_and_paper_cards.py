"""What a game stores of a side game, and a game that is entered as its final totals."""

from contextlib import closing

import pytest

from golfcore.display.scorecard import scorecard_html
from golfcore.games.scorekeeping.record import SideGame
from golfcore.server.events import event_view
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting
from golfcore.store.opening import open_database
from golfcore.store.scorecards.games import load_game
from golfcore.store.standings.handicaps import set_handicap
from tests.scripts.test_both_languages import history_in_words
from tests.server.test_game_channel import CODE, START, edit, send, statuses
from tests.sheets.support import bring_in
from tests.sheets.test_exporting import as_played, exported
from tests.store.tables import enter, history, result_rows
from tests.store.test_backups import backed_up, restore
from tests.store.test_events import night
from tests.support import ADMIN, MEMBER

MATCH = {"kind": "match", "sides": [[0], [1]]}
JOIN = {"type": "join-late", "name": "Cy", "first_hole": 1, "fill": False, "after": "Ann"}


def paper(*totals, seating=("Ann", "Bo"), seen=(None, None)):
    return {"type": "totals", "totals": list(totals), "seen": list(seen), "seating": list(seating)}


def test_a_match_stays_between_its_players_when_the_seats_change(database):
    _, view = send(CODE, START | {"side_game": MATCH}, JOIN)
    assert view["side_game"] == {"kind": "match", "sides": [[0], [2]]}
    swapped = {"type": "side-game", "side_game": MATCH | {"sides": [[1], [0]]}, "seating": ["Ann", "Bo"]}
    send(CODE, swapped)
    assert load_game(database, CODE).record.side_game == SideGame("match", [[2], [0]])
    _, view = send(CODE, swapped | {"side_game": None})
    assert view["side_game"] is None


def test_a_backup_and_the_clubs_scorecard_carry_a_side_game(database, tmp_path):
    send(CODE, START | {"side_game": MATCH})
    for seat, total in enumerate([9, 5]):
        enter(database, CODE, seat, 1, total)
    with closing(open_database(f"sqlite:///{tmp_path / 'other.sqlite'}")) as other:
        restore(other, backed_up(database))
        record = load_game(other, CODE).record
    assert record.side_game == SideGame("match", [[0], [1]])
    assert "Match: Bo 1 up against Ann." in scorecard_html(record)


@pytest.mark.parametrize("sides", [[], [[0]], [[0], [0]], [[0], [2]], [[0, 1], []], [[-1], [0]]])
def test_a_match_without_two_sides_is_refused(database, sides):
    send(CODE, START)
    action = {"type": "side-game", "side_game": MATCH | {"sides": sides}, "seating": []}
    outcomes, view = send(CODE, action)
    assert outcomes[0]["status"] != "saved" and view["side_game"] is None


def test_a_paper_card_counts_and_can_be_put_back(database):
    course = {"kind": "drives-and-putts", "course": "Short", "pars": [3, 4], "day": "2026-03-06"}
    outcomes, view = send(CODE, START | course, paper(9, 7, seating=["Bo", "Ann"]))
    assert statuses((outcomes,)) == ["saved"] * 2
    assert view["finished"]
    assert result_rows(database, "total", "holes", "place") == [(7, 2, 1), (9, 2, 2)]
    send(CODE, paper(10, 9, seen=(7, 9)))
    assert result_rows(database, "total", "place") == [(10, 2), (9, 1)]
    assert history_in_words(database, CODE)[:2] == [
        "Final totals: 7, 9 → 10, 9",
        "Final totals: blank, blank → 7, 9",
    ]
    send(CODE, *({"type": "put-back", "line": line.uid} for line in history(database, CODE)[:2]))
    record = load_game(database, CODE).record
    assert (record.finished, record.totals_only, record.facts_of(2).par) == (False, False, 4)
    assert result_rows(database, "total") == []


@pytest.mark.parametrize(
    ("first", "totals", "cause"),
    [
        ([edit(0, 1, 5)], (9, 10), "entered first"),
        ([paper(9, 11)], (9, 10), "entered first"),
        ([JOIN], (9, 10), "players have changed"),
        ([], (9, 81), "A total of 81 is impossible"),
    ],
)
def test_a_paper_card_never_replaces_scores(database, first, totals, cause):
    send(CODE, START, *first)
    before = load_game(database, CODE)
    outcomes, _ = send(CODE, paper(*totals))
    assert cause in outcomes[0]["message"]
    assert load_game(database, CODE) == before


def test_a_paper_table_counts_in_a_net_event_while_another_plays_on(database):
    code = night(database, "ABCD", table_size=2, holes=2, sittings=1, net=True)
    for who in load_event(database, code).present:
        set_handicap(database, ADMIN, "hole-in-1", who, 1.0)
    draw_sitting(database, MEMBER, code, 1)
    on_paper, live = load_event(database, code).latest

    def board():
        return [row["scores"] for row in event_view(database, code)["board"]]

    send(on_paper.code, paper(12, 20, seating=on_paper.player_ids))
    assert load_event(database, code).has_begun
    enter(database, live.code, 0, 1, 7)
    enter(database, live.code, 1, 1, 11)
    assert board() == [["12", "10"], ["7", "6"], ["20", "18"], ["11", "10"]]  # by strokes a hole
    send(live.code, edit(0, 2, 4), edit(1, 2, 4), {"type": "finish"})
    assert board() == [["11", "9"], ["12", "10"], ["15", "13"], ["20", "18"]]
    assert load_event(database, code).winners == [live.player_ids[0]]


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_a_net_paper_card_on_a_course_is_exported_whole(database, tmp_path, form):
    course = {"kind": "drives-and-putts", "course": "Short", "pars": [3, 4], "net": True}
    send(CODE, START | course, paper(9, 7))
    sheet = exported(database, form)
    assert bring_in(database, sheet)[0] == 0
    with closing(open_database(f"sqlite:///{tmp_path / 'other.sqlite'}")) as other:
        bring_in(other, sheet)
        [(theirs, *_)], [(ours, *_)] = as_played(other), as_played(database)
    assert (theirs.seats, theirs.holes, theirs.course) == (ours.seats, 2, "Short")
