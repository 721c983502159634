"""Rounds laid out card by card."""

from dataclasses import replace

from golfcore.games.hole_in_one import Round


def table(*squares, face_up=7, face_down=(6, 6, 8, 8, 9, 9, 10, 10), seen_all=False):
    dealt = Round.deal(len(squares), seed=0)
    seen = (frozenset(range(4)),) * len(squares) if seen_all else dealt.seen
    return replace(dealt, squares=squares, face_up=(face_up,), face_down=tuple(face_down), seen=seen)


def after(round_, *moves):
    for move in moves:
        round_ = round_.play(move)
    return round_
