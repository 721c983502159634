import pytest

from golfcore.errors import IllegalMove, InvalidEntry
from golfcore.games.hole_in_one import Action, Round, Swap, advise, choose_move
from golfcore.games.hole_in_one.reading import read_table
from golfcore.games.practice.kit import LEVELS
from tests.games.hole_in_one.tables import after, table

DRAW, TAKE, DISCARD, FORE = Action
RIVAL = (6, 7, 8, 9)


def move_of(level, round_):
    return choose_move(round_.view(round_.to_move), level)


def play_out(round_, levels):
    for _ in range(2000):
        if round_.is_over:
            return round_
        round_ = round_.play(move_of(levels[round_.to_move], round_))
    raise AssertionError("The round did not end.")


@pytest.mark.parametrize(
    ("round_", "move"),
    [
        (table((3, 4, 1, 1), RIVAL, face_up=5), TAKE),
        (table((3, 4, 1, 1), RIVAL, face_up=6), DRAW),
        (table((3, 4, 1, 1), RIVAL, face_up=5).play(TAKE), Swap(2)),
        (table((3, 9, 1, 1), RIVAL, face_down=[8, 1]).play(DRAW), Swap(1)),
        (table((3, 4, 1, 1), RIVAL, face_down=[6, 1]).play(DRAW), DISCARD),
        (table((3, 3, 3, 3), RIVAL, seen_all=True), FORE),
        (table((3, 3, 3, 4), RIVAL, seen_all=True), DRAW),
        (table(RIVAL, (1, 1, 1, 1), seen_all=True).play(FORE), DRAW),
    ],
)
def test_steady_is_the_stated_baseline(round_, move):
    assert move_of("steady", round_) == move


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("deck", [None, [1] * 26, [10] * 26, [1, 10] * 13])
def test_a_table_of_bots_always_finishes(level, deck):
    for seed in range(10):
        players = 2 + seed % 5
        assert len(play_out(Round.deal(players, seed, deck=deck), [level] * players).scores) == players


def test_each_level_beats_the_one_below():
    def lead(level):
        ends = [play_out(Round.deal(2, seed // 2, seed % 2), [level, "steady"]) for seed in range(120)]
        return sum(end.scores[1] - end.scores[0] for end in ends)

    assert lead("beginner") < lead("steady") < lead("pro")


def test_the_pro_counts_the_cards_that_have_gone():
    round_ = after(table((2, 3, 9, 9), RIVAL, face_up=1, face_down=[1, 1, 1, 1, 5]), *[DRAW, DISCARD] * 4)
    assert read_table(round_.view(0)).odds[0] == 0


def test_the_pro_reads_what_a_rival_took_and_threw():
    round_ = after(table((9, 8, 1, 1), (2, 4, 9, 9), face_up=1, face_down=[7, 7]), TAKE, Swap(0))
    assert read_table(round_.view(1)).rivals[0][0] == 1
    threw_a_three = after(table((3, 2, 9, 9), RIVAL, face_down=[1, 7]), DRAW, Swap(0))
    assert max(read_table(threw_a_three.view(1)).rivals[0][:2]) < 3.5


def test_the_coach_gives_the_pros_move_and_a_reason():
    low = advise(table((1, 1, 2, 2), RIVAL, seen_all=True).view(0))
    assert (low.move, low.reason.startswith("Call FORE. You hold about 6")) == (FORE, True)
    swap = advise(table((2, 9, 1, 1), RIVAL, face_up=1).play(TAKE).view(0))
    assert swap.reason == "Swap the 1 for your near right card, the 9. That saves 8."
    round_ = Round.deal(3, seed=4)
    while not round_.is_over:
        move = move_of("pro", round_)
        assert advise(round_.view(round_.to_move)).move == move
        round_ = round_.play(move)


def test_a_bot_refuses_an_unknown_level_and_another_seats_turn():
    round_ = Round.deal(2, seed=1)
    with pytest.raises(InvalidEntry, match="no bot called 'ace'"):
        choose_move(round_.view(0), "ace")
    with pytest.raises(IllegalMove, match="seat 0's turn"):
        choose_move(round_.view(1), "pro")
