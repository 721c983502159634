"""How every benchmark prints its figures and says whether its targets hold."""

import math
from collections.abc import Sequence


def percentile(samples: Sequence[float], share: float) -> float:
    """The nearest-rank percentile; `share` is 0.95 for p95."""
    return sorted(samples)[max(0, math.ceil(share * len(samples)) - 1)]


class Report:
    def __init__(self, title: str) -> None:
        self.missed = 0
        self.heading(title)

    def heading(self, title: str) -> None:
        print(f"\n{title}", flush=True)

    def figure(self, name: str, measured: str) -> None:
        print(f"         {name}: {measured}", flush=True)

    def target(self, name: str, measured: str, wanted: str, met: bool) -> None:
        self.missed += not met
        print(f"  {'met   ' if met else 'MISSED'} {name}: {measured} (target: {wanted})", flush=True)

    def finish(self) -> None:
        raise SystemExit(1 if self.missed else 0)
