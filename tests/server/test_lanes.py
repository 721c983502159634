import asyncio
import threading
from functools import partial

import pytest

from golfcore.errors import StoreError
from golfcore.server import lanes, routes
from golfcore.server.lanes import Lane


def fail():
    raise StoreError("The disk is full.")


def test_a_stuck_write_turns_other_writes_away_and_holds_up_no_read_or_other_game(monkeypatch):
    served, begun, unlocked = [], threading.Event(), threading.Event()

    def stick():
        begun.set()
        unlocked.wait(60)
        served.append("stuck")

    def serve(name, channel, writes):
        return (routes._WRITES if writes else routes._READS)[channel].in_turn(partial(served.append, name))

    async def evening():
        stuck = asyncio.create_task(routes._WRITES["event"].in_turn(stick))
        await asyncio.to_thread(begun.wait)
        with monkeypatch.context() as hurry, pytest.raises(StoreError, match="busy or locked"):
            hurry.setattr(lanes, "LONGEST_WAIT_SECONDS", 0.01)
            await serve("too soon", "event", writes=True)
        await serve("read", "event", writes=False)
        await serve("elsewhere", "practice", writes=True)
        unlocked.set()
        await stuck
        await serve("write", "event", writes=True)

    asyncio.run(evening())
    assert served == ["read", "elsewhere", "stuck", "write"]


def test_those_who_arrive_together_are_served_in_order_and_each_hears_its_own_outcome():
    served = []

    def serve(number):
        served.append(number)
        return fail() if number == 3 else number

    async def evening():
        lane = Lane(writes=True)
        crowd = [lane.in_turn(partial(serve, number)) for number in range(6)]
        return await asyncio.gather(*crowd, return_exceptions=True)

    assert [str(each) for each in asyncio.run(evening())] == ["0", "1", "2", "The disk is full.", "4", "5"]
    assert served == [0, 1, 2, 3, 4, 5]


def test_pages_give_way_while_a_write_is_in_hand_and_no_longer_though_it_fails(monkeypatch):
    paused = []
    monkeypatch.setattr(
        lanes._nobody_writing, "wait", lambda _: paused.append(not lanes._nobody_writing.is_set())
    )

    async def evening():
        await Lane().in_turn(lanes.give_way)
        with pytest.raises(StoreError):
            await Lane(writes=True).in_turn(lambda: lanes.give_way() or fail())
        lanes.give_way()

    asyncio.run(evening())
    assert paused == [False, True, False]


def test_all_who_arrive_while_a_lane_is_busy_are_taken_together():
    batches, begun, go_on = [], threading.Event(), threading.Event()

    def together(works):
        batches.append([work() for work in works])
        begun.set()
        go_on.wait(60)
        return batches[-1]

    async def evening():
        lane = Lane(together=together)
        first = asyncio.create_task(lane.in_turn(lambda: "first"))
        await asyncio.to_thread(begun.wait)
        later = []
        for name in "abc":
            later.append(asyncio.create_task(lane.in_turn(partial(str, name))))
            await asyncio.sleep(0)
        go_on.set()
        return await asyncio.gather(first, *later)

    assert asyncio.run(evening()) == ["first", "a", "b", "c"]
    assert batches == [["first"], ["a", "b", "c"]]
