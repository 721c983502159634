import os
import subprocess
import sys

from golfcore.games.practice.kit import shuffled

PLAY_EVERY_BOT = """
from golfcore.games import drives_and_putts, hole_in_one
for game, table in [
    (hole_in_one, hole_in_one.Round.deal(3, seed=7)),
    (drives_and_putts, drives_and_putts.Round.deal(3, seed=7, par=4)),
]:
    while not table.is_over:
        move = game.choose_move(table.view(table.to_move), ["beginner", "steady", "pro"][table.to_move])
        print(move)
        table = table.play(move)
"""


def test_bots_make_the_same_moves_in_every_process():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", PLAY_EVERY_BOT], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    )
    assert first == second
    assert len(first.splitlines()) > 12


def test_the_shuffle_reaches_every_order_about_equally():
    orders = [shuffled("abc", seed) for seed in range(1200)]
    assert sorted(160 < orders.count(order) < 240 for order in set(orders)) == [True] * 6
