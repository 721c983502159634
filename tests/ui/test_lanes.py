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
