from dataclasses import replace

import pytest
from hypothesis import given, settings

from golfcore.errors import IllegalMove
from golfcore.games.solitaire import DRAW, caddie
from golfcore.games.solitaire.caddie.reasons import reason
from tests.games.solitaire.positions import position, small_positions


@pytest.mark.parametrize(
    ("start", "better", "worse", "why"),
    [
        (
            position("9H", "8S | 7C | 9D | TD", "6S 6H 8H 8D 8C 9S 9C 7H 7D JC"),
            (),
            (0,),
            "Keep the 8♠ to join two chains: draw a 6, and 7♣ 8♠ 9♦ 10♦ go in a row.",
        ),
        (
            position("QH", "KS | JD", "TS TC 4D"),
            (0,),
            (1,),
            "Play the K♠ now, or a King will be stranded.",
        ),
        (
            position("JH", "QC | KD 5D", "4S JS JC"),
            (),
            (0,),
            "Keep the Q♣ for the K♦, or a King will be stranded.",
        ),
        (
            position("5H", "8C 7C 6C | 4D | 2S", "3S 3C 5S 9D 9S 7H 7D AH"),
            (0, 0, 0),
            (1,),
            "It makes a chain of 3, not 1, for 80 more points at once.",
        ),
        (
            position("5H", "6C | JS JD 6D", "2S 2C"),
            (1,),
            (0,),
            "Play the 6♦ rather than the 6♣: it has more cards under it.",
        ),
        (
            position("5H", "7C 6C | 4D | 9S"),
            (0, 0),
            (1,),
            "With no draws left only this chain counts, and it takes 1 card more.",
        ),
    ],
)
def test_a_reason_names_the_cards_that_matter(start, better, worse, why):
    assert reason(start, better, worse) == why


def chains(start):
    plays = [move for move in start.legal_moves() if move != DRAW]
    return [(), *((move, *rest) for move in plays for rest in chains(start.play(move))[:3])]


@settings(max_examples=40)
@given(small_positions(most_cards=9))
def test_any_two_chains_get_a_sentence_that_is_blind_to_the_pile(start):
    turned = replace(start, draw_pile=start.draw_pile[::-1])
    some = chains(start)[:4]
    for better in some:
        for worse in some:
            why = reason(start, better, worse)
            assert why.endswith(".") and why == reason(turned, better, worse)


def test_any_line_as_good_is_accepted_and_a_worse_one_is_not():
    start = position("QH", "KS | KH | JD", "TS TC 4D QS")
    assert [caddie.judge(start, [column, DRAW], (2,)).is_right for column in range(3)] == [True, True, False]


def test_a_line_that_falls_just_short_is_accepted_beside_the_caddies():
    start = position("5H", "7C 6C | 4D | KS", "KD KH")
    verdict = caddie.judge(start, [1, DRAW], ())
    assert (verdict.grade, verdict.is_right, verdict.best) == ("good", True, (0, 0, DRAW))


@pytest.mark.parametrize("answer", [[], [0], [DRAW, DRAW], [DRAW, 0], [1, DRAW], [9, DRAW]])
def test_an_answer_is_one_whole_turn(answer):
    with pytest.raises(IllegalMove):
        caddie.judge(position("JH", "QC | KD 5D", "4S JS JC"), answer, (0,))


def test_a_numbered_puzzle_refuses_the_tempting_line_whatever_the_piles_order():
    deal, turn = caddie.numbered_puzzle("mini", 1)
    verdict = caddie.judge(turn.position, turn.deeds, turn.columns)
    assert (deal, verdict.grade) == (1, "worse")
    turned = replace(turn.position, draw_pile=turn.position.draw_pile[::-1])
    assert caddie.judge(turned, turn.deeds, turn.columns) == verdict
    assert caddie.judge(turned, verdict.best, turn.columns).grade == "best"


def test_giving_up_makes_no_puzzle():
    turns = list(caddie.priced_turns(position("5H", "7C 6C", "KS"), []))
    assert (turns[0].cost, caddie.puzzles_in(turns)) == (560, [])
