from dataclasses import replace

import pytest

from golfcore.errors import IllegalMove, InvalidEntry
from golfcore.games.hole_in_one.practice import HIDE, LOOK, PEEK
from golfcore.games.practice.game import NEXT, SIT, Practice
from golfcore.games.practice.kit import house_deck_text
from golfcore.games.practice.setup import Setup
from golfcore.games.scorekeeping.record import check_record
from golfcore.games.scorekeeping.tally import tally

KINDS = ["hole-in-1", "drives-and-putts"]


def setup_of(kind, levels=(None, "steady"), **changes):
    pars = [] if kind == "hole-in-1" else [4, 3, 5]
    names = list("ABCDEFG"[: len(levels)])
    return replace(Setup(kind, names, list(levels), 3, house_deck_text(kind), seed=5, pars=pars), **changes)


def next_step(game):
    """What a steady person would do."""
    if game.due is None:
        return NEXT
    if game.needs_passing:
        return SIT
    if not game.deal.awaits_move:
        return HIDE if game.deal.showing else LOOK
    return game.deal.bot_step(game.bot_due or "steady")


def every_state(setup):
    game = Practice.replay(setup)
    yield game
    while not game.is_over:
        game = game.step(next_step(game))
        yield game


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("levels", [(None, "pro"), (None, "beginner", None), ("steady", "pro")])
def test_a_game_is_its_setup_plus_its_steps_and_is_scored_like_any_other(kind, levels):
    *_, end = every_state(setup_of(kind, levels))
    assert Practice.replay(end.setup, end.steps) == end
    by_hole = [table.scores for table in (*end.earlier, end.deal.round)]
    totals = [player.total for player in tally(check_record(end.record)).players]
    assert totals == [sum(scores) for scores in zip(*by_hole, strict=True)]
    with pytest.raises(IllegalMove, match="game is over"):
        end.step(NEXT)


def test_the_starter_and_the_dealer_rotate_clockwise():
    starts, deals = (setup_of(kind, [None] * 3, first_seat=2) for kind in KINDS)
    assert [starts.deal(hole).round.to_move for hole in (1, 2, 3)] == [2, 0, 1]
    assert [deals.deal(hole).round.dealer for hole in (1, 2, 3)] == [2, 0, 1]


def test_the_first_look_is_free_and_comes_before_any_turn():
    game = Practice.replay(setup_of("hole-in-1", first_seat=1)).after_bots()
    assert game.steps == ()
    with pytest.raises(IllegalMove, match="one look"):
        game.step("draw")
    assert game.step(LOOK).deal.showing == (0, 1)
    assert game.step(LOOK).step(HIDE).deal.round.penalties == (None, None)


@pytest.mark.parametrize(("step", "slots", "penalty"), [(LOOK, (0, 1), "looked"), (PEEK, (2, 3), "peeked")])
def test_any_later_look_is_a_penalty(step, slots, penalty):
    game = Practice.replay(setup_of("hole-in-1"), [LOOK, HIDE, step])
    assert game.deal.showing == slots
    ended = game.step(HIDE).step("fore").after_bots()
    assert ended.record.entries[0, 1].penalty == penalty
    assert tally(ended.record).players[0].total == 40


@pytest.mark.parametrize("kind", KINDS)
def test_between_two_people_the_screen_shows_only_the_one_who_has_taken_it(kind):
    states = list(every_state(setup_of(kind, (None, "steady", None))))
    assert all(game.viewer in (None, game.due) for game in states)
    covered = [game for game in states if game.needs_passing]
    assert len(covered) > 6
    assert {game.viewer for game in covered} == {None}
    with pytest.raises(IllegalMove, match="Pass the device"):
        covered[0].step(LOOK)


def test_a_hole_cannot_be_skipped():
    with pytest.raises(InvalidEntry, match="not a move"):
        Practice.replay(setup_of("drives-and-putts"), [NEXT])


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (setup_of("hole-in-1", [None] * 7), "2 to 6 players"),
        (setup_of("drives-and-putts", [None] * 5), "at most 4"),
        (setup_of("hole-in-1", [None, "ace"]), "no bot called"),
        (setup_of("hole-in-1", names=["Al", "al"]), "Two players"),
        (setup_of("hole-in-1", [None] * 3, deck="1 2 3 4 5 6 7 8 9 10"), "3 players need at least 14"),
        (setup_of("drives-and-putts", pars=[4, 4, 6]), "no par 6"),
        (setup_of("drives-and-putts", pars=[4]), "do not fit"),
    ],
)
def test_a_wrong_setup_is_refused_with_the_cause(setup, cause):
    with pytest.raises(InvalidEntry, match=cause):
        setup.checked()
