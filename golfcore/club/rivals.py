"""Head to head: who finished ahead of whom, in the games where both were placed."""

from collections.abc import Collection
from dataclasses import dataclass

import pandas as pd

from golfcore.club.results import placed


@dataclass(frozen=True, slots=True)
class Rivalry:
    player_id: int
    opponent_id: int
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind

    @property
    def share(self) -> float:
        """Of the games, with a tie as half."""
        return (self.ahead + self.level / 2) / self.games


def rivalries(results: pd.DataFrame, players: Collection[int]) -> list[Rivalry]:
    """These players against everyone they have met, the most played first."""
    rows = placed(results[["game_id", "player_id", "place"]])
    pairs = rows[rows["player_id"].isin(players)].merge(rows, on="game_id", suffixes=("", "_other"))
    pairs = pairs[pairs["player_id"] != pairs["player_id_other"]]
    lead = pairs["place_other"] - pairs["place"]
    outcomes = pd.DataFrame({"ahead": lead > 0, "level": lead == 0, "behind": lead < 0})
    counts = outcomes.groupby([pairs["player_id"], pairs["player_id_other"]]).sum().reset_index()
    return sorted((Rivalry(*row) for row in counts.itertuples(index=False)), key=lambda pair: -pair.games)


def best_and_worst(pairs: Collection[Rivalry]) -> tuple[Rivalry | None, Rivalry | None]:
    """Of one player's rivalries, the one that they lead by most, and the one that they trail by most."""
    by_lead = sorted(pairs, key=lambda pair: pair.ahead - pair.behind)
    worst, best = by_lead[0], by_lead[-1]
    return best if best.ahead > best.behind else None, worst if worst.ahead < worst.behind else None


def circle(results: pd.DataFrame, player_id: int | None, size: int) -> list[int]:
    """Everyone, if they fit. Otherwise one player, by default the busiest, and their commonest opponents."""
    rows = placed(results[["game_id", "player_id", "place"]])
    games = rows["player_id"].value_counts()
    if len(games) <= size:
        return games.index.tolist()
    centre = player_id if player_id and player_id in games.index else int(games.index[0])
    met = [pair.opponent_id for pair in rivalries(rows, [centre])]
    return list(dict.fromkeys([centre, *met, *games.index[:size].tolist()]))[:size]
