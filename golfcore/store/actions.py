"""What every action from a browser has."""

from datetime import datetime, timedelta
from typing import Annotated

from msgspec import Meta, Struct

from golfcore import clock


class Action(Struct, kw_only=True):
    id: str
    waited: Annotated[int, Meta(le=10**13)] = 0  # milliseconds since it was made

    @property
    def made_at(self) -> datetime:
        """Counted back on our clock, since a phone's may be wrong."""
        return clock.now() - timedelta(milliseconds=max(0, self.waited))

    @property
    def cost(self) -> int:
        """Roughly how much work it is, against one score."""
        return 1
