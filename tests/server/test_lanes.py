import asyncio
import threading
from functools import partial

import pytest

from golfcore.errors import StoreError
from golfcore.server import lanes
from golfcore.server.lanes import in_turn


def fail():
    raise StoreError("The disk is full.")


@pytest.mark.parametrize("alone", [True, False])
def test_a_stuck_write_turns_other_writes_away_and_holds_up_no_read_or_other_game(monkeypatch, alone):
    served, begun, unlocked = [], threading.Event(), threading.Event()

    def stick():
        begun.set()
        unlocked.wait(60)
        served.append("stuck")

    def serve(name, channel, writes):
        return in_turn(partial(served.append, name), channel, writes=writes, alone=alone)

    async def evening():
        stuck = asyncio.create_task(in_turn(stick, "stuck", writes=True, alone=alone))
        await asyncio.to_thread(begun.wait)
        with monkeypatch.context() as hurry, pytest.raises(StoreError, match="busy or locked"):
            hurry.setattr(lanes, "LONGEST_WAIT_SECONDS", 0.01)
            await serve("too soon", "stuck", writes=True)
        await serve("read", "stuck", writes=False)
        await serve("elsewhere", "other", writes=True)
        unlocked.set()
        await stuck
        await serve("write", "stuck", writes=True)

    asyncio.run(evening())
    assert served == ["read", "elsewhere", "stuck", "write"]


def test_those_who_arrive_together_are_served_in_order_and_each_hears_its_own_outcome():
    served = []

    def serve(number):
        served.append(number)
        return fail() if number == 3 else number

    async def evening():
        crowd = [in_turn(partial(serve, number), "crowd", writes=True) for number in range(6)]
        return await asyncio.gather(*crowd, return_exceptions=True)

    assert [str(each) for each in asyncio.run(evening())] == ["0", "1", "2", "The disk is full.", "4", "5"]
    assert served == [0, 1, 2, 3, 4, 5]


def test_pages_give_way_while_a_write_is_in_hand_and_no_longer_though_it_fails(monkeypatch):
    paused = []
    monkeypatch.setattr(
        lanes._nobody_writing, "wait", lambda _: paused.append(not lanes._nobody_writing.is_set())
    )

    async def evening():
        await in_turn(lanes.give_way, "way", writes=False)
        with pytest.raises(StoreError):
            await in_turn(lambda: lanes.give_way() or fail(), "way", writes=True)
        lanes.give_way()

    asyncio.run(evening())
    assert paused == [False, True, False]
