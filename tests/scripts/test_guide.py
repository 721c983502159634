from random import Random

from golfcore.games.solitaire import DRAW
from golfcore.games.solitaire.game import GUIDED_HOLE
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


def test_whichever_lit_card_is_played_the_guided_hole_teaches_every_rule_and_beats_par():
    pick, start, games = Random(1), GUIDED_HOLE.start_of(1), []
    for _ in range(12):
        positions, moves = [start], []
        while not positions[-1].is_over:
            moves.append(
                pick.choice([move for move in positions[-1].legal_moves() if move != DRAW] or [DRAW])
            )
            positions.append(positions[-1].play(moves[-1]))
        games.append((positions, moves))
    told = judged(
        "guide", rules_facts(), [{"start": position_of(start), "moves": moves} for _, moves in games]
    )
    for (positions, moves), tips in zip(games, told, strict=True):
        assert positions[-1].golf_score < 0
        assert {tip["title"] for tip in tips} - {""} == set(TRUE_WHEN)
        for now, move, tip in zip(positions, moves, tips, strict=False):
            assert not tip["title"] or TRUE_WHEN[tip["title"]](now)
            assert move in tip["choices"] or tip["title"] == "That is every rule."
            assert set(tip["choices"]) <= set(now.legal_moves())
