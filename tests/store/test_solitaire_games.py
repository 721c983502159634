from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from golfcore import clock
from golfcore.errors import IllegalMove, InvalidEntry, NotAllowed
from golfcore.games.solitaire import DRAW, Round
from golfcore.games.solitaire.game import Setup
from golfcore.store.club.roles import Role
from golfcore.store.club.settings import save_club
from golfcore.store.identity import become
from golfcore.store.solitaire.new_games import start_retry
from golfcore.store.solitaire.playing import SolitaireMove, act, discard_game, take_help
from golfcore.store.solitaire.saved_games import DailyInPlay, game_to_reopen, load_game, recent_games
from golfcore.store.solitaire.scoreboards import daily_scores
from tests.solitaire_support import first_moves, send, start_game
from tests.support import ADMIN, MEMBER, VISITOR

ONE = Setup("biggy", (617,), "random")
THREE = Setup("biggy", (617, 618, 619), "random")
DAY = date(2026, 3, 6)
DAILY = Setup.daily("mini", DAY)


@pytest.fixture(autouse=True)
def wait(database, monkeypatch):
    """It is noon in Auckland, and each look at the clock takes a second."""
    now = datetime(2026, 3, 5, 23, tzinfo=UTC)

    def wait(**time):
        nonlocal now
        now += timedelta(**time)
        return now

    monkeypatch.setattr(clock, "now", lambda: wait(seconds=1))
    save_club(database, ADMIN, name="Club", time_zone="Pacific/Auckland", merit_games=10)
    return wait


def status(database, code):
    game = load_game(database, code)
    return game.ranked, game.practice


def test_a_game_is_scored_by_replaying_its_moves(database):
    code = start_game(database, MEMBER, THREE, "Zoë")
    game = send(database, MEMBER, code, *first_moves(THREE.start_of(1)))
    assert (game.points, game.golf_score, game.finished) == (2075, 0, False)
    game = send(database, MEMBER, code, "next-hole", "give-up", "next-hole", "give-up")
    assert (game.points, game.golf_score, game.finished) == (2075, 27 + 27, True)
    assert (game.ranked, game.player) == (True, "Zoë")


def test_a_resent_batch_lands_once(database):
    code = start_game(database, MEMBER, ONE)
    batch = [
        SolitaireMove(DRAW, load_game(database, code).last_action, id="a"),
        SolitaireMove(DRAW, "a", id="b"),
    ]
    for action in batch * 2:
        act(database, MEMBER, code, action)
    assert load_game(database, code).current.moves == (DRAW, DRAW)


def test_a_move_from_a_stale_tab_is_refused(database):
    code = start_game(database, MEMBER, ONE)
    stale = load_game(database, code).last_action
    send(database, MEMBER, code, 0)
    with pytest.raises(IllegalMove, match="another tab"):
        act(database, MEMBER, code, SolitaireMove(DRAW, stale, id="late"))
    assert load_game(database, code).current.moves == (0,)


def test_a_wrong_step_is_refused_with_its_cause_and_changes_nothing(database):
    code = start_game(database, MEMBER, THREE)
    before = load_game(database, code)
    causes = {2: "Only an 8 or a 10", 7: "no column 7", True: "not a move", "fly": "not a move"}
    for step, cause in (causes | {"undo": "nothing to undo", "next-hole": "Finish this hole"}).items():
        with pytest.raises(ValueError, match=cause):
            send(database, MEMBER, code, step)
    assert load_game(database, code) == before


def test_only_its_player_or_the_device_that_began_a_game_may_touch_it(database):
    code = start_game(database, MEMBER, ONE)
    for attempt in (
        lambda: send(database, ADMIN, code, DRAW),
        lambda: take_help(database, ADMIN, code, "hint"),
        lambda: start_retry(database, ADMIN, code, 1, []),
    ):
        with pytest.raises(NotAllowed, match="or the device that began it"):
            attempt()


def test_a_visitor_plays_unranked_even_after_joining(database):
    with pytest.raises(NotAllowed):
        become(database, VISITOR, "Al")
    code = start_game(database, VISITOR, ONE)
    joined = replace(VISITOR, role=Role.MEMBER)
    assert not send(database, joined, code, "give-up").ranked
    become(database, joined, "Al")
    assert (load_game(database, code).player, status(database, code)) == ("Al", (False, "visitor"))


def test_a_member_who_is_removed_in_mid_game_finishes_unranked(database):
    code = start_game(database, MEMBER, ONE, "Al")
    assert not send(database, replace(MEMBER, role=Role.VISITOR), code, "give-up").ranked


def test_undo_or_any_help_makes_it_practice(database):
    for deal, kind in enumerate(["hint", "light", "layout"], start=1):
        code = start_game(database, MEMBER, Setup("mini", (deal,), "random"))
        take_help(database, MEMBER, code, kind)
        assert status(database, code) == (False, kind)
    code = start_game(database, MEMBER, ONE)
    assert send(database, MEMBER, code, 0, 1, "undo").current.moves == (0,)
    assert status(database, code) == (False, "undo")


def test_a_finished_ranked_game_stands(database):
    code = start_game(database, MEMBER, ONE, "Al")
    send(database, MEMBER, code, "give-up")
    with pytest.raises(IllegalMove, match="stands"):
        send(database, MEMBER, code, "undo")
    with pytest.raises(IllegalMove, match="over"):
        take_help(database, MEMBER, code, "hint")
    assert status(database, code) == (True, None)


def test_cards_that_the_player_chose_are_practice(database):
    numbered = start_game(database, MEMBER, Setup.numbered("mini", str(10**20)), "Al")
    pasted = start_game(database, MEMBER, Setup.pasted(Round.deal("mini", 6).to_layout()), "Al")
    assert [status(database, code) for code in (numbered, pasted)] == [(False, "chosen"), (False, "pasted")]


def test_a_deal_that_the_device_or_the_player_has_had_is_practice(database):
    start_game(database, MEMBER, THREE, "Al")
    assert status(database, start_game(database, MEMBER, ONE, "Bo")) == (False, "seen")
    assert status(database, start_game(database, ADMIN, replace(ONE, size="mini"), "al")) == (False, "seen")
    never_dealt = Setup("biggy", (618,), "random")
    assert status(database, start_game(database, MEMBER, never_dealt, "Al")) == (True, None)


def test_a_retry_takes_up_a_finished_hole_as_practice(database):
    code = start_game(database, MEMBER, THREE, "Al")
    send(database, MEMBER, code, 0, 1, "give-up", "next-hole")
    retry = load_game(database, start_retry(database, MEMBER, code, 1, [0]))
    assert (retry.setup.deals, retry.current.moves, retry.practice) == ((617,), (0,), "retry")
    assert status(database, code) == (True, None)
    with pytest.raises(InvalidEntry, match="Only a hole that is over"):
        start_retry(database, MEMBER, code, 2, [])


def test_a_name_can_be_put_to_a_game_once(database):
    code = start_game(database, MEMBER, ONE)
    send(database, MEMBER, code, "give-up")
    start_game(database, MEMBER, ONE.again(), "Al")  # practised afterwards
    become(database, MEMBER, " al ")
    assert (load_game(database, code).player, status(database, code)) == ("Al", (True, None))
    become(database, MEMBER, "Bo")
    assert load_game(database, code).player == "Al"


def test_naming_a_second_attempt_at_the_daily_makes_it_practice(database):
    start_game(database, MEMBER, DAILY, "Al")
    second = start_game(database, ADMIN, DAILY)
    become(database, ADMIN, "Al")
    assert status(database, second) == (False, "seen")


def test_the_daily_is_that_of_the_clubs_day(database):
    with pytest.raises(InvalidEntry, match="Only today’s"):
        start_game(database, MEMBER, Setup.daily("mini", date(2026, 3, 5)))


def test_a_daily_whose_layout_was_pasted_first_is_practice(database):
    start_game(database, MEMBER, Setup.pasted(DAILY.start_of(1).to_layout()))
    assert status(database, start_game(database, MEMBER, DAILY)) == (False, "seen")


def test_starting_another_game_gives_up_the_daily_and_the_first_attempt_counts(database):
    first = start_game(database, MEMBER, DAILY, "Al")
    send(database, MEMBER, first, DRAW)
    [listed] = daily_scores(database, "mini", DAY)
    assert (listed.golf_score, listed.finished_at) == (26, None)
    second = start_game(database, MEMBER, DAILY, "Al", leave_daily=True)
    assert load_game(database, first).current.given_up
    send(database, MEMBER, second, *first_moves(DAILY.start_of(1)))
    assert [(score.code, score.points) for score in daily_scores(database, "mini", DAY)] == [(first, 0)]


def test_a_daily_can_be_played_until_an_hour_after_its_day(database, wait):
    code = start_game(database, MEMBER, DAILY, "Al")
    wait(hours=12, minutes=30)
    send(database, MEMBER, code, DRAW)
    wait(hours=1)
    with pytest.raises(IllegalMove, match="day is over"):
        send(database, MEMBER, code, DRAW)
    assert load_game(database, code).current.text == "dx"


def test_no_game_gives_up_a_daily_in_play_unless_that_is_agreed(database, wait):
    earlier = start_game(database, MEMBER, ONE)
    send(database, MEMBER, earlier, "give-up")
    daily = start_game(database, MEMBER, DAILY)
    for attempt in (
        lambda: start_game(database, MEMBER, THREE),
        lambda: start_game(database, MEMBER, Setup.daily("biggy", DAY)),
        lambda: start_retry(database, MEMBER, earlier, 1, []),
    ):
        with pytest.raises(DailyInPlay):
            attempt()
    assert [game.code for game in recent_games(database, MEMBER, 9, finished=False)] == [daily]
    wait(days=1)
    start_game(database, MEMBER, THREE)
    assert load_game(database, daily).finished


def test_a_daily_gives_no_help_and_no_retry_until_nobody_can_play_it(database, wait):
    code = start_game(database, MEMBER, DAILY)
    send(database, MEMBER, code, DRAW, "undo")
    for kind in ("hint", "light", "layout"):
        with pytest.raises(NotAllowed, match="kept back"):
            take_help(database, MEMBER, code, kind)
    send(database, MEMBER, code, "give-up")
    wait(hours=12, minutes=30)
    with pytest.raises(NotAllowed, match="kept back"):
        start_retry(database, MEMBER, code, 1, [])
    wait(hours=1)
    assert load_game(database, start_retry(database, MEMBER, code, 1, [])).setup.deals == DAILY.deals


def test_a_discarded_game_is_no_longer_offered_and_its_deals_stay_seen(database):
    code = start_game(database, MEMBER, THREE, "Al")
    with pytest.raises(NotAllowed):
        discard_game(database, ADMIN, code)
    for _ in range(2):
        discard_game(database, MEMBER, code)
    assert recent_games(database, MEMBER, 9, finished=False) == []
    assert game_to_reopen(database, MEMBER, THREE) is None
    again = start_game(database, MEMBER, ONE)
    assert [status(database, each) for each in (code, again)] == [(False, "discarded"), (False, "seen")]
    send(database, MEMBER, again, "give-up")
    for kept, cause in ((again, "stands"), (start_game(database, MEMBER, DAILY), "only be given up")):
        with pytest.raises(IllegalMove, match=cause):
            discard_game(database, MEMBER, kept)
