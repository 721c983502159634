import asyncio

import pytest

from golfcore.errors import StoreError
from golfcore.ui.server import lanes
from golfcore.ui.server.lanes import taking_turns


def test_a_stuck_write_turns_other_writes_away_and_holds_up_no_read_or_other_game(monkeypatch):
    monkeypatch.setattr(lanes, "LONGEST_WAIT_SECONDS", 0.01)

    async def evening():
        served = []
        async with taking_turns("stuck", writes=True):
            with pytest.raises(StoreError, match="busy or locked"):
                async with taking_turns("stuck", writes=True):
                    served.append("too soon")
            async with taking_turns("stuck", writes=False), taking_turns("other", writes=True):
                served.append("read")
        async with taking_turns("stuck", writes=True):
            return [*served, "write"]

    assert asyncio.run(evening()) == ["read", "write"]


def test_pages_give_way_while_a_write_is_in_hand_and_no_longer_though_it_fails(monkeypatch):
    paused = []
    monkeypatch.setattr(
        lanes._nobody_writing, "wait", lambda _: paused.append(not lanes._nobody_writing.is_set())
    )

    async def evening():
        async with taking_turns("way", writes=False):
            lanes.give_way()
        with pytest.raises(StoreError):
            async with taking_turns("way", writes=True):
                lanes.give_way()
                raise StoreError("The disk is full.")
        lanes.give_way()

    asyncio.run(evening())
    assert paused == [False, True, False]
