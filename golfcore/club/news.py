"""What changed on the last club night, in sentences, the biggest first."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from golfcore.club.merit import merit_label
from golfcore.club.results import placed, split_last_night
from golfcore.club.standings import Ranked, leaders
from golfcore.games.scorekeeping.game import TableGame
from golfcore.wording import counted, few_names, number, ordinal

_GAMES_BEFORE_A_BEST = 3  # any sooner, and nearly every game would be a personal best


@dataclass(frozen=True)
class News:
    topic: str
    text: str
    # The games behind it: one game, or else one player's night, or else the whole night.
    player_id: int | None = None
    game_id: int | None = None


def movement(before: Sequence[Ranked], after: Sequence[Ranked]) -> dict[int, int]:
    """Places gained, by player. A newcomer to the table has no entry."""
    was = {row.player_id: row.place for row in before}
    return {row.player_id: was[row.player_id] - row.place for row in after if row.player_id in was}


def night_news(
    history: pd.DataFrame,
    before: Sequence[Ranked],
    after: Sequence[Ranked],
    game: TableGame,
    won_by: Sequence[int] = (),
) -> list[News]:
    """`history` is every result up to that night, of any season; the tables are the period's.

    A league's night is `won_by` someone, which is told in place of who gained most.
    """
    names = {row.player_id: row.player for row in after}
    earlier, night = split_last_night(history)
    return [
        *_lead(before, after),
        *_night_won(won_by, names),
        *_climb(before, after),
        *_bests(placed(earlier), placed(night), names, game),
        *([] if won_by else _gain(before, after)),
        *_winners(night, names),
        *_firsts(earlier, night, names),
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


def _bests(
    earlier: pd.DataFrame, night: pd.DataFrame, names: Mapping[int, str], game: TableGame
) -> Iterator[News]:
    earlier = earlier[["game_id", "player_id", "holes", "total"]]
    bests = night.dropna(subset="holes").sort_values("total", kind="stable")
    found = []
    for _, rows in bests.drop_duplicates(["player_id", "holes"]).groupby("holes"):
        length = int(rows["holes"].iloc[0])
        alike = earlier[earlier["holes"] == length]
        past = alike.groupby("player_id")["total"].agg(["min", "size"])
        lowest = past["min"][past["size"] >= _GAMES_BEFORE_A_BEST].to_dict()
        is_record = (
            alike["game_id"].nunique() >= _GAMES_BEFORE_A_BEST and rows["total"].min() < past["min"].min()
        )
        for who, game_id, total in rows[["player_id", "game_id", "total"]].itertuples(index=False):
            score = f"{names[who]} scored {number(total)} over {counted(length, game.hole_word)}"
            if is_record and total == rows["total"].min():
                yield News("Record", f"{score}, the club's lowest ever.", who, game_id)
            elif total < lowest.get(who, total):
                gain = lowest[who] - total
                found.append((gain, News("Best", f"{score}, a personal best by {gain}.", who, game_id)))
    if found:
        yield max(found, key=lambda pair: pair[0])[1]


def _winners(night: pd.DataFrame, names: Mapping[int, str]) -> Iterator[News]:
    wins = night[night["place"] == 1]["player_id"].value_counts()
    if wins.empty:
        return
    most, games = wins.iloc[0], night["game_id"].nunique()
    best = wins.index[wins == most].tolist()
    who = few_names([names[player] for player in best])
    if games == 1:
        text = f"{who} {'won' if len(best) == 1 else 'shared'} the only game."
    elif most == 1 and len(best) > 1:
        text = f"{who} won a game each."
    else:
        share = f"{most} of the {games} games" if most < games else "every game"
        text = f"{who} {'won' if len(best) == 1 else 'each won'} {share}."
    yield News("Wins", text, best[0] if len(best) == 1 else None)


def _firsts(earlier: pd.DataFrame, night: pd.DataFrame, names: Mapping[int, str]) -> Iterator[News]:
    if earlier.empty:
        return
    regulars = set(earlier["player_id"].unique())
    had_won = set(earlier["player_id"][earlier["place"] == 1].unique())
    winners = night["player_id"][night["place"] == 1].unique().tolist()
    first_wins = [who for who in winners if who in regulars and who not in had_won]
    debuts = [who for who in night["player_id"].unique().tolist() if who not in regulars]
    for topic, players, did in (("First win", first_wins, "won"), ("Debut", debuts, "played")):
        if players:
            text = f"{few_names([names[who] for who in players])} {did} for the first time."
            yield News(topic, text, players[0] if len(players) == 1 else None)
