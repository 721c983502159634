import random
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import assume, given, settings

from golfcore.errors import IllegalMove
from golfcore.games.solitaire import DRAW, Round, caddie
from golfcore.games.solitaire.caddie import outlook
from golfcore.games.solitaire.cards import DECK
from tests.games.solitaire.positions import cards, position, random_moves, small_positions


def shuffled(state, seed):
    return replace(state, draw_pile=tuple(random.Random(seed).sample(state.draw_pile, len(state.draw_pile))))


@pytest.mark.parametrize(("size", "number"), [("biggy", 2), ("mini", 1), ("mini", 4)])
def test_shuffling_the_draw_pile_never_changes_a_hint(size, number):
    start = Round.deal(size, number)
    moves = random_moves(start, random.Random(number))
    for made in range(0, len(moves), 7):
        state = start.replay(moves[:made])
        advice = caddie.advise(state)
        assert caddie.advise(shuffled(state, made)) == advice
        assert caddie.hint(shuffled(state, made + 1)) == list(advice.moves)
        assert DRAW not in advice.moves[:-1]
        assert advice.moves[-1] == DRAW or state.replay(advice.moves).is_over


def best_blind_play(start, first_moves=()):
    """The expected points of perfect play with the pile's order unknown, by the public rules alone."""

    @cache
    def worth(state):
        return state.points if state.is_over else max(after(state, move) for move in state.legal_moves())

    def after(state, move):
        if move != DRAW:
            return worth(replace(state.play(move), discards=state.columns[move][-1:]))
        pile = sorted(state.draw_pile)
        drawn = [
            replace(state, draw_pile=(*pile[:n], *pile[n + 1 :]), discards=(card,), chain=0)
            for n, card in enumerate(pile)
        ]
        return sum(map(worth, drawn)) / len(drawn)

    if DRAW in first_moves:
        return after(start.replay(first_moves[:-1]), DRAW)
    return worth(start.replay(first_moves))


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(small_positions(most_cards=8, most_draws=4))
def test_late_in_a_hole_the_hint_is_the_best_blind_play(start):
    assume(not start.is_over)
    advice, best = caddie.advise(start), best_blind_play(start)
    assert advice.expected_points == pytest.approx(best, abs=2)  # the table holds whole points
    assert best_blind_play(start, advice.moves) == pytest.approx(best, abs=2)


def test_with_too_little_room_to_be_exact_the_estimates_stay_close(monkeypatch):
    states = []
    for number in range(1, 13):
        state = Round.deal("biggy", number)
        for move in caddie.best_golf(state).moves:
            if len(state.draw_pile) > 7 and not state.play(move).is_over:
                state = state.play(move)
        states.append(state)
    exact = [caddie.advise(state).expected_points for state in states]
    monkeypatch.setattr(outlook, "MOST_PILE_STATES", 24)
    rough = [caddie.advise(state).expected_points for state in states]
    assert rough != exact
    assert sum(rough) == pytest.approx(sum(exact), rel=0.03)


def test_a_card_is_kept_back_when_it_is_the_only_way_to_another():
    advice = caddie.advise(position("JH", "QC | 5D KD | 4D", "JS 3S 3C 9S"))
    assert advice.moves == (0, 1, DRAW)
    keep = caddie.advise(position("JH", "QC | KD 5D", "4S JS JC"))
    assert keep.moves == (DRAW,)
    assert keep.why.startswith("Draw now: about ")
    assert keep.why.endswith(" more than if you play Q♣.")


@pytest.mark.parametrize(
    ("start", "why"),
    [
        (position("5H", "9C", "2S"), "Nothing can be played, so draw: about 5,000 points expected."),
        (position("5H", "9C 6C"), "Play 6♣: 5,025 points."),
        (
            position("9H", "JC TC", "2S"),
            "Play 10♣ J♣ to clear the board: 5,560 points, 540 more than if you stop at 10♣.",
        ),
        (position("5H", "KC 7C 6C | 4C"), "Play 6♣ 7♣: 5,060 points, 40 more than if you play 4♣."),
        (position("5H", "KC 6C | KD 6D"), "Play 6♣: 5,025 points, much the same as if you play 6♦."),
    ],
)
def test_one_line_of_why(start, why):
    assert caddie.advise(start).why == why


def test_advice_names_the_cards_to_light_up():
    advice = caddie.advise(position("5H", "KC 7C 6C | 8D", "2S"))
    assert (advice.moves, advice.cards) == ((0, 0, 1, DRAW), cards("6C 7C 8D"))
    assert (advice.expected_points, advice.next_best_points) == (5105, 5060)


def test_there_is_no_hint_once_the_hole_is_over():
    end = Round.deal("mini", 1).give_up()
    assert caddie.hint(end) == []
    with pytest.raises(IllegalMove, match="The hole is over"):
        caddie.advise(end)


def test_a_layout_built_to_have_countless_chains_still_gets_its_hint():
    deck = sorted(DECK)
    columns = tuple(tuple(deck[column:28:7]) for column in range(7))
    start = Round("mini", columns, tuple(deck[29:]), (deck[28],))
    advice = caddie.advise(start)
    assert advice.expected_points > 3000
    assert caddie.is_winnable(start.replay(advice.moves))
