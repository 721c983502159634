"""One test or more for each clause of the rules."""

import random
from dataclasses import FrozenInstanceError

import pytest

from golfcore.errors import IllegalMove, InvalidEntry
from golfcore.games.solitaire import DRAW, Card, Round
from golfcore.games.solitaire.cards import DECK
from tests.games.solitaire.positions import cards, position, random_moves

RANKS = "A23456789TJQK"


@pytest.mark.parametrize(("size", "rows", "draws", "par"), [("mini", 4, 23, 2), ("biggy", 5, 16, 8)])
def test_the_two_sizes(size, rows, draws, par):
    deal = Round.deal(size, 5)
    assert [len(column) for column in deal.columns] == [rows] * 7
    assert (len(deal.draw_pile), len(deal.discards), deal.par, deal.points) == (draws, 1, par, 0)


def test_only_the_uncovered_card_can_be_played():
    start = position("5H", "4C 9C | 9D 6D", "KS")
    assert start.legal_moves() == [1, DRAW]
    after = start.play(1)
    assert (after.top, after.columns[1]) == (Card(6, "D"), cards("9D"))


@pytest.mark.parametrize(
    ("top", "takes"),
    list(
        zip(RANKS, ["2", "A3", "24", "35", "46", "57", "68", "79", "8T", "9J", "TQ", "JK", ""], strict=True)
    ),
)
@pytest.mark.parametrize("suit", "CH")
def test_one_rank_up_or_down_in_any_suit_with_no_wrap_and_nothing_on_a_king(top, takes, suit):
    playable = [rank for rank in RANKS if 0 in position(top + "H", rank + suit, "9S").legal_moves()]
    assert "".join(playable) == takes


@pytest.mark.parametrize("move", [0, DRAW], ids=["played", "drawn"])
def test_nothing_goes_on_a_king_however_it_came(move):
    on_king = position("QH", "KC | QD | AD", "KS 5S").play(move)
    assert on_king.legal_moves() == [DRAW]


@pytest.mark.parametrize(
    ("top", "move", "sentence"),
    [
        ("KH", 0, "Nothing goes on a King."),
        ("AH", 1, "Only a 2 goes on an Ace."),
        ("2H", 1, "Only an Ace or a 3 goes on a 2."),
        ("9H", 0, "Only an 8 or a 10 goes on a 9."),
        ("QH", 0, "Only a Jack or a King goes on a Queen."),
        ("QH", 2, "That column is empty."),
        ("QH", 7, "There is no column 7: they run from 0 to 6."),
        ("QH", -6, "There is no column -6: they run from 0 to 6."),
    ],
)
def test_a_refused_card_says_why(top, move, sentence):
    start = position(top, "AC | KC", "5S")
    with pytest.raises(IllegalMove) as refusal:
        start.play(move)
    assert str(refusal.value) == start.why_not(move) == sentence


@pytest.mark.parametrize("move", [None, True, 1.0, "1", [0]])
def test_something_that_is_no_move_is_a_different_error(move):
    with pytest.raises(InvalidEntry, match="is not a move"):
        Round.deal("mini", 1).play(move)


def test_a_player_may_draw_at_any_time_and_it_ends_the_chain():
    in_chain = position("5H", "KC 7C 6C", "8S 2S").play(0)
    assert in_chain.legal_moves() == [0, DRAW]
    drawn = in_chain.play(DRAW)
    assert (drawn.top, drawn.chain, drawn.next_card_points) == (Card(8, "S"), 0, 25)
    assert drawn.play(0).points == 50


def test_a_chain_of_n_earns_5n_squared_plus_20n():
    state = position("AH", "KC 6C 5C 4C 3C | 2C", "9S 9D")
    for n, move in enumerate([1, 0, 0, 0, 0], 1):
        assert state.next_card_points == 15 + 10 * n
        state = state.play(move)
        assert (state.chain, state.points) == (n, 5 * n**2 + 20 * n)


def test_the_longest_chain_outlasts_shorter_ones():
    assert position("AH", "KC 8C 3C 2C", "9S 9D").replay([0, 0, DRAW, 0]).longest_chain == 2


def test_a_hole_ends_when_the_board_is_clear():
    end = position("5H", "6C", "2S").play(0)
    assert (end.is_over, end.is_cleared, end.legal_moves()) == (True, True, [])
    with pytest.raises(IllegalMove, match="The hole is over"):
        end.play(DRAW)


def test_with_no_draws_left_a_hole_goes_on_until_no_card_can_be_played():
    last_draw = position("KH", "||||||9C 3C", "2S").play(DRAW)
    assert last_draw.legal_moves() == [6]
    assert last_draw.why_not(DRAW) == "The draw pile is empty."
    assert last_draw.play(6).is_over
    assert not last_draw.play(6).is_cleared


def test_giving_up_turns_the_pile_over_with_no_further_play():
    end = position("5H", "9C 3C | 4D 6C", "KS 7S 2S", "mini").play(1).give_up()
    assert (end.is_over, end.legal_moves(), end.draw_pile) == (True, [], ())
    assert (end.golf_score, end.points, end.chain) == (1, 25 + 250, 0)
    with pytest.raises(IllegalMove, match="The hole is over"):
        end.give_up()


def test_a_round_never_changes():
    start = Round.deal("biggy", 1)
    start.play(DRAW)
    assert start == Round.deal("biggy", 1)
    with pytest.raises(FrozenInstanceError):
        start.chain = 3


def test_cards_are_written_printed_and_spoken():
    ten, queen = cards("TH QS")
    assert (str(ten), ten.face, ten.name, queen.name) == ("TH", "10♥", "10 of hearts", "Queen of spades")


@pytest.mark.parametrize("size", ["mini", "biggy"])
def test_in_random_play_cards_are_conserved_replays_agree_and_quitting_never_pays(size):
    for number in range(1, 41):
        moves = random_moves(Round.deal(size, number), random.Random(number))
        end = Round.deal(size, number).replay(moves)
        state = Round.deal(size, number)
        for move in moves:
            assert state.give_up().points <= end.points
            assert state.give_up().golf_score >= end.golf_score
            state = state.play(move)
            assert sorted(sum(state.columns, state.draw_pile + state.discards)) == sorted(DECK)
        assert (state, state.points, state.golf_score) == (end, end.points, end.golf_score)
