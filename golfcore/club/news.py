"""What changed on the last club night, in sentences, the biggest first."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from golfcore.club.merit import merit_label
from golfcore.club.results import placed
from golfcore.club.standings import Ranked, leaders
from golfcore.games.scorekeeping.game import TableGame
from golfcore.wording import counted, few_names, number, ordinal

_GAMES_BEFORE_A_BEST = 3  # any sooner, and nearly every game would be a personal best


class News(NamedTuple):
    topic: str
    text: str
    # The games behind it: one game, or else one player's night, or else the whole night.
    player_id: int | None = None
    game_id: int | None = None


def movement(before: Sequence[Ranked], after: Sequence[Ranked]) -> dict[int, int]:
    """Places gained, by player. A newcomer to the table has no entry."""
    was = {row.player_id: row.place for row in before}
    return {row.player_id: was[row.player_id] - row.place for row in after if row.player_id in was}


class Past(NamedTuple):
    """What there was to beat, before a night."""

    records: dict[Hashable, int]  # the lowest total, by a game's length
    bests: dict[Hashable, int]  # the same, by length and player
    regulars: set[int]
    winners: set[int]


def past_of(earlier: pd.DataFrame) -> Past:
    """From every earlier result, of any season."""

    def lowest(by: str | list[str]) -> dict[Hashable, int]:
        found = placed(earlier).groupby(by).agg(total=("total", "min"), games=("game_id", "nunique"))
        return found["total"][found["games"] >= _GAMES_BEFORE_A_BEST].to_dict()

    who = earlier["player_id"]
    return Past(lowest("holes"), lowest(["holes", "player_id"]), set(who), set(who[earlier["place"] == 1]))


def night_news(
    past: Past,
    night: pd.DataFrame,
    before: Sequence[Ranked],
    after: Sequence[Ranked],
    game: TableGame,
    won_by: Sequence[int] = (),
) -> list[News]:
    """The tables are the period's. A league's night is `won_by` someone, in place of who gained most."""
    names = {row.player_id: row.player for row in after}
    wins = Counter(night["player_id"][night["place"] == 1])
    return [
        *_lead(before, after),
        *_night_won(won_by, names),
        *_climb(before, after),
        *_bests(past, night, names, game),
        *([] if won_by else _gain(before, after)),
        *_winners(wins, night["game_id"].nunique(), names),
        *_firsts(past, wins, dict.fromkeys(night["player_id"]), names),
    ]


def _lead(before: Sequence[Ranked], after: Sequence[Ranked]) -> Iterator[News]:
    was, now = [row.player for row in leaders(before)], [row.player for row in leaders(after)]
    joined = [name for name in now if name not in was]
    if not was or set(was) == set(now):
        return
    if not joined:
        text = f"{few_names(now)} pulled clear at the top."
    elif len(joined) == len(now):
        text = f"{few_names(now)} took the lead from {few_names(was)}."
    else:
        text = f"{few_names(joined)} drew level at the top."
    yield News("Lead", text, after[0].player_id if len(now) == 1 else None)


def _night_won(winners: Sequence[int], names: Mapping[int, str]) -> Iterator[News]:
    if len(winners) == 1:
        yield News("Winner", f"{names[winners[0]]} won the night.", winners[0])
    elif winners:
        yield News("Winners", f"{few_names([names[who] for who in winners])} shared the night.")


def _climb(before: Sequence[Ranked], after: Sequence[Ranked]) -> Iterator[News]:
    gains = movement(before, after)
    climbers = [row for row in after if row.place > 1 and gains.get(row.player_id, 0) > 0]
    if best := max(climbers, key=lambda row: gains[row.player_id], default=None):
        gain = gains[best.player_id]
        places = "a place" if gain == 1 else f"{gain} places"
        yield News("Climber", f"{best.player} rose {places} to {ordinal(best.place)}.", best.player_id)


def _gain(before: Sequence[Ranked], after: Sequence[Ranked]) -> Iterator[News]:
    was = {row.player_id: row.points for row in before}
    gains = {row.player_id: round(row.points - was.get(row.player_id, 0), 4) for row in after}
    if before and (most := max(gains.values())):
        best = [row for row in after if gains[row.player_id] == most]
        who = few_names([row.player for row in best]) + (" each" if len(best) > 1 else "")
        text = f"{who} added {merit_label(most)} points, the most of anyone."
        yield News("Points", text, best[0].player_id if len(best) == 1 else None)


def _bests(past: Past, night: pd.DataFrame, names: Mapping[int, str], game: TableGame) -> Iterator[News]:
    rows = night.dropna(subset=["place", "holes"]).sort_values(["holes", "total"])
    rows = rows.drop_duplicates(["player_id", "holes"])[["player_id", "game_id", "holes", "total"]]
    lowest: dict[int, int] = {}  # tonight's, by length
    found = []
    for who, game_id, holes, total in rows.to_numpy(int).tolist():
        score = f"{names[who]} scored {number(total)} over {counted(holes, game.hole_word)}"
        if lowest.setdefault(holes, total) == total < past.records.get(holes, total):
            yield News("Record", f"{score}, the club's lowest ever.", who, game_id)
        elif (gain := past.bests.get((holes, who), total) - total) > 0:
            text = f"{score}, a personal best by {counted(gain, 'stroke')}."
            found.append((gain, News("Best", text, who, game_id)))
    if found:
        yield max(found, key=lambda pair: pair[0])[1]


def _winners(wins: Counter[int], games: int, names: Mapping[int, str]) -> Iterator[News]:
    if not wins:
        return
    most = max(wins.values())
    best = [who for who, count in wins.items() if count == most]
    who = few_names([names[player] for player in best])
    if games == 1:
        text = f"{who} {'won' if len(best) == 1 else 'shared'} the only game."
    elif most == 1 and len(best) > 1:
        text = f"{who} won a game each."
    else:
        share = f"{most} of the {games} games" if most < games else "every game"
        text = f"{who} {'won' if len(best) == 1 else 'each won'} {share}."
    yield News("Wins", text, best[0] if len(best) == 1 else None)


def _firsts(
    past: Past, won: Iterable[int], played: Iterable[int], names: Mapping[int, str]
) -> Iterator[News]:
    first_wins = [who for who in won if who in past.regulars and who not in past.winners]
    debuts = [who for who in played if who not in past.regulars]
    for topic, players, did in (("First win", first_wins, "won"), ("Debut", debuts, "played")):
        if players and past.regulars:
            text = f"{few_names([names[who] for who in players])} {did} for the first time."
            yield News(topic, text, players[0] if len(players) == 1 else None)
