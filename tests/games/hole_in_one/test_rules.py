from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golfcore.errors import IllegalMove, InvalidEntry
from golfcore.games.hole_in_one import Action, Round, Swap
from golfcore.games.hole_in_one.deck import house_deck, parse_deck
from golfcore.games.hole_in_one.moves import MOVES, parse_move
from tests.games.hole_in_one.tables import after, table

DRAW, TAKE, DISCARD, FORE = Action
TWO = table((1, 2, 3, 4), (5, 5, 9, 10))
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def random_play(players, seed):
    chance, round_ = Random(seed), Round.deal(players, seed, starter=seed % players)
    yield round_
    while not round_.is_over:
        moves = round_.legal_moves()
        round_ = round_.play(chance.choices(moves, [0.1 if move is FORE else 1 for move in moves])[0])
        yield round_


def test_a_seed_deals_the_same_cards_for_ever():
    dealt = Round.deal(players=4, seed=1, starter=0)
    assert dealt.squares == ((7, 2, 8, 2), (1, 8, 10, 8), (5, 3, 5, 5), (3, 9, 10, 4))
    assert (dealt.face_up, dealt.face_down[:5], len(dealt.face_down)) == ((1,), (4, 8, 4, 6, 10), 33)


def test_the_house_deck_is_five_of_each():
    assert house_deck() == tuple(card for card in range(1, 11) for _ in range(5))


def test_a_player_starts_knowing_only_the_near_two():
    assert [TWO.view(seat).square for seat in (0, 1)] == [(1, 2, None, None), (5, 5, None, None)]


def test_play_goes_clockwise_from_the_starter():
    round_, order = Round.deal(3, seed=1, starter=2), []
    for _ in range(4):
        order.append(round_.to_move)
        round_ = after(round_, DRAW, DISCARD)
    assert order == [2, 0, 1, 2]


def test_a_swap_puts_the_old_card_face_up_and_the_new_one_is_known():
    swapped = after(TWO, DRAW, Swap(3))
    assert (swapped.view(0).square, swapped.face_up) == ((1, 2, None, 6), (7, 4))
    assert TWO.squares[0] == (1, 2, 3, 4)


def test_the_face_up_card_may_be_taken_and_put_back():
    assert after(TWO, TAKE, Swap(0)).squares[0] == (7, 2, 3, 4)
    passed = after(TWO, TAKE, DISCARD)
    assert (passed.face_up, passed.squares, passed.to_move) == ((7,), TWO.squares, 1)


def test_a_face_down_draw_is_not_shown_to_the_others():
    assert [after(TWO, DRAW).view(seat).held for seat in (0, 1)] == [6, None]
    assert after(TWO, TAKE).view(1).held == 7


def test_fore_uses_the_turn_and_gives_everyone_else_one_more():
    called = after(table((9, 9, 9, 9), (1, 1, 1, 1), (2, 2, 2, 2)), DRAW, DISCARD, FORE, DRAW, DISCARD, DRAW)
    assert (called.to_move, called.is_over) == (0, False)
    ended = called.play(Swap(0))
    assert ended.scores == (35, 4, 8)
    assert (ended.facts.noted, ended.legal_moves()) == ({"fore_seat": 1}, [])


def test_the_pile_running_out_ends_the_round_once_the_turn_is_done():
    last = table((1, 2, 3, 4), (5, 5, 9, 10), face_down=[1]).play(DRAW)
    assert not last.is_over
    assert last.play(Swap(3)).scores == (7, 29)
    assert last.play(DISCARD).facts.noted == {"deck_ran_out": True}


def test_the_pile_running_out_cuts_the_last_lap_short():
    assert after(table((1,) * 4, (2,) * 4, (3,) * 4, face_down=[9]), FORE, DRAW, DISCARD).is_over


@pytest.mark.parametrize(("adds", "score"), [(False, 40), (True, 50)])
def test_looking_again_costs_40_once(adds, score):
    looked = replace(TWO, penalty_adds=adds).look(0, "peeked").look(0, "looked")
    assert (looked.view(0).square, looked.to_move) == ((1, 2, 3, 4), 0)
    ended = after(looked, FORE, DRAW, DISCARD)
    assert (ended.scores, ended.entries[0].penalty) == ((score, 29), "peeked")


@pytest.mark.parametrize(
    ("before", "move", "cause"),
    [
        ((), Swap(0), "Take a card"),
        ((), DISCARD, "Take a card"),
        ((), "draw", "not a move"),
        ((DRAW,), TAKE, "Swap the card"),
        ((DRAW,), FORE, "Swap the card"),
        ((DRAW,), Swap(4), "no slot 4"),
        ((DRAW,), Swap(-1), "no slot -1"),
        ((FORE,), FORE, "already been called"),
        ((FORE, DRAW, DISCARD), DRAW, "is over"),
    ],
)
def test_a_refused_move_says_why(before, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        after(TWO, *before, move)


def test_scores_wait_for_the_end():
    with pytest.raises(IllegalMove, match="face down"):
        _ = TWO.scores


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"players": 1}, "2 to 6 players"),
        ({"players": 7}, "2 to 6 players"),
        ({"starter": 4}, "no seat 4"),
        ({"seed": None}, "whole number"),
        ({"deck": [1] * 17}, "at least 18 cards"),
        ({"deck": [11] * 30}, "no card 11"),
    ],
)
def test_an_impossible_deal_is_refused(setup, cause):
    with pytest.raises(InvalidEntry, match=cause):
        Round.deal(**{"players": 4, "seed": 1} | setup)


def test_a_deal_does_not_depend_on_how_the_deck_was_listed():
    assert Round.deal(2, 5, deck=parse_deck("10 9 8 7 6 5 4 3 2 1")) == Round.deal(2, 5, deck=range(1, 11))


def test_moves_survive_being_written_down():
    assert tuple(parse_move(str(move)) for move in MOVES) == MOVES
    with pytest.raises(InvalidEntry, match="not a move"):
        parse_move("swap 9")


@seeded
@given(st.integers(2, 6), st.integers(0, 10**9))
def test_cards_are_conserved_and_every_round_ends(players, seed):
    for round_ in random_play(players, seed):
        in_hand = [] if round_.held is None else [round_.held]
        cards = [*sum(round_.squares, ()), *round_.face_down, *round_.face_up, *in_hand]
        assert tuple(sorted(cards)) == house_deck()
    assert round_.scores == tuple(map(sum, round_.squares))


@settings(seeded, max_examples=20)
@given(st.integers(2, 6), st.integers(0, 10**9))
def test_a_view_is_the_same_whatever_the_hidden_cards_are(players, seed):
    def other(card):
        return card % 10 + 1

    seat, shown = 0, {0, 1}
    for round_ in random_play(players, seed):
        shown |= {turn.slot for turn in round_.turns if turn.seat == seat}
        squares = tuple(
            tuple(
                card if owner == seat and slot in shown else other(card) for slot, card in enumerate(square)
            )
            for owner, square in enumerate(round_.squares)
        )
        secret = round_.opening is DRAW and round_.to_move != seat
        twin = replace(
            round_,
            squares=squares,
            face_down=tuple(map(other, round_.face_down)),
            held=other(round_.held) if secret else round_.held,
        )
        assert twin.view(seat) == round_.view(seat)


def test_the_history_does_not_give_away_a_card_drawn_and_kept():
    views = [after(replace(TWO, face_down=(card, 9)), DRAW, Swap(0)).view(1) for card in (3, 8)]
    assert views[0] == views[1]
