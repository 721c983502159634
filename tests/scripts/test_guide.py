from random import Random

from golfcore.games.solitaire import DRAW, caddie
from golfcore.games.solitaire.game import GUIDED_HOLE, Hole
from golfcore.server.solitaire.view import position_of, rules_facts
from tests.scripts.test_both_languages import judged

TRUE_WHEN = {
    "One up or one down.": lambda now: list(now.legal_moves()) != [DRAW],
    "Keep going.": lambda now: now.chain > 0,
    "Nothing fits?": lambda now: list(now.legal_moves()) == [DRAW],
    "Kings stop a chain.": lambda now: now.top.name.startswith("King"),
    "Aces do not wrap.": lambda now: now.top.name.startswith("Ace"),
    "Long chains pay.": lambda now: now.chain >= 4,
    "Par is 2 cards left.": lambda now: now.par == 2,
    "That is every rule.": lambda now: True,
}


START = GUIDED_HOLE.start_of(1)
LIT = Hole.from_text(START, "41dd26232dd143533006646dd14dd1dddd0dddd5dd05dd2ddd5").moves


def tips_for(*lines):
    return judged("guide", rules_facts(), [{"start": position_of(START), "moves": moves} for moves in lines])


def test_following_the_lit_cards_earns_no_fault_in_the_review():
    [tips] = tips_for(LIT)
    assert [tip["choices"] for tip in tips] == [[move] for move in LIT]
    assert START.replay(LIT).is_over and not caddie.review(START, LIT).mistakes


def test_whichever_card_is_played_the_guided_hole_teaches_every_rule_and_beats_par():
    pick, lines = Random(1), [list(LIT)]
    for _ in range(12):
        now, moves = START, []
        while not now.is_over:
            moves.append(pick.choice([move for move in now.legal_moves() if move != DRAW] or [DRAW]))
            now = now.play(moves[-1])
        lines.append(moves)
    for moves, tips in zip(lines, tips_for(*lines), strict=True):
        assert START.replay(moves).golf_score < 0
        assert {tip["title"] for tip in tips} - {""} == set(TRUE_WHEN)
        for made, tip in enumerate(tips):
            now = START.replay(moves[:made])
            assert not tip["title"] or TRUE_WHEN[tip["title"]](now)
            if tuple(moves[:made]) != LIT[:made]:  # off the line, only a forced draw is lit
                assert tip["choices"] == ([DRAW] if list(now.legal_moves()) == [DRAW] else [])
