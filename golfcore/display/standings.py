"""The parts of the standings that read the same in the app and on the published page."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from zoneinfo import ZoneInfo

from markupsafe import Markup

from golfcore.club.merit import merit_label
from golfcore.club.periods import ALL_TIME, Season, Span
from golfcore.club.ratings import Rating
from golfcore.club.records import Feat, Holder
from golfcore.club.standings import Standing, leaders
from golfcore.display.pieces import note, short_day, swatch
from golfcore.display.players import player_colour
from golfcore.games.scorekeeping.tally import Tally
from golfcore.scorecard import place_label
from golfcore.store.club.settings import Club
from golfcore.store.scorecards.games import StoredGame
from golfcore.tags import tag
from golfcore.wording import counted, few_names, number

_PLAYERS_NAMED = 6


def leader_banner(
    ranking: list[Standing], span: Span, club: Club, games: int, nights: int, href: str | None = None
) -> Markup:
    top, season = leaders(ranking), span.season
    ended = season is not None and season.has_ended(club.today())
    word = "champion" if ended else "leader"
    chasing = [row for row in ranking[len(top) :] if row.place == len(top) + 1]
    standing = f"{merit_label(top[0].merit)} merit"
    if chasing:
        gap = top[0].merit - chasing[0].merit
        lead = merit_label(gap) if gap >= 0.05 else "a fraction"
        standing += f", {lead} ahead of {few_names([row.player for row in chasing])}"
    elif len(top) > 1:
        standing += ", and everyone is level"
    played = f"{counted(games, 'game')} over {counted(nights, 'night')}"
    if season:
        played += f" · {'ended' if ended else 'ends'} {short_day(season.period.last_day)}"
    elif span.period == ALL_TIME and len(top) > 1 and top[0].merit == 10 * club.merit_games:
        played += " · That is full marks. A season starts the race afresh."
    return tag(
        "a.leader.ended" if ended else "a.leader",
        tag("span.label", word.title() if len(top) == 1 else f"Joint {word}s", " · ", span.title),
        tag("span.name", few_names([row.player for row in top])),
        tag("span.standing", standing),
        tag("span.played", played),
        href=href,
    )


def champion_lines(season: Season, top: Sequence[Standing]) -> list[Markup]:
    lines = season.name, few_names([row.player for row in top]), f"{merit_label(top[0].merit)} merit"
    return [tag("span", line) for line in lines]


def rank_labels(ranking: Sequence[Rating]) -> dict[int, str]:
    """By player. Ratings that read the same share a rank, and a provisional one has none."""
    settled = [round(row.rating) for row in ranking if not row.provisional]
    first_with = {rating: rank for rank, rating in reversed(list(enumerate(settled, start=1)))}
    labels = {
        rating: place_label(first_with[rating], [first_with[rating]] * sharing)
        for rating, sharing in Counter(settled).items()
    }
    return {row.player_id: "–" if row.provisional else labels[round(row.rating)] for row in ranking}


def likely_range(row: Rating, low: float, high: float) -> Markup:
    """A bar on a scale from `low` to `high`."""
    left, width = (row.rating - row.margin - low) / (high - low), 2 * row.margin / (high - low)
    style = f"margin-left:{left:.1%};width:{width:.1%};color:{player_colour(row.player_id)}"
    return tag("i.bar", style=style) + tag("small", f"± {row.margin:.0f}")


def feat_card(
    feat: Feat, names: Mapping[int, str], href: Callable[[Holder], str | None] = lambda _: None
) -> Markup:
    holders = (
        tag(
            "a",
            swatch(by.player_id),
            tag("b", names[by.player_id]),
            tag("span", when_held(by)),
            href=href(by),
        )
        for by in feat.holders
    )
    how = f"{feat.how} Matched {counted(feat.more, 'more time')}." if feat.more else feat.how
    top = tag("h3", feat.title) + tag("span.figure", feat.figure)
    return tag("section.feat", tag("div.top", top), note(how), holders)


def when_held(holder: Holder) -> str:
    return " to ".join(dict.fromkeys(map(short_day, (holder.period.first_day, holder.period.last_day))))


def game_summary(game: StoredGame, card: Tally, zone: ZoneInfo, chosen: int | None = None) -> Markup:
    """What shows of a game while its scorecard is folded away."""
    return tag("summary", _about(game, card, zone), _finish(game, card, chosen))


def _about(game: StoredGame, card: Tally, zone: ZoneInfo) -> Markup:
    record, word = game.record, game.record.game.hole_word
    length = counted(record.holes, word) if record.holes else ""
    if not record.totals_only and len(card.complete) != record.holes:
        length = f"{len(card.complete)} of {length}"
    facts = (
        "Void" if game.void else None,
        f"{game.played_at.astimezone(zone):%H:%M}" if game.time_known else None,
        game.event,
        length,
        "net game, shown gross" if record.is_net else None,  # as the standings count it
        "friendly" if record.friendly else None,
        record.course,
        "totals only" if record.totals_only else None,
    )
    return tag("span.about", " · ".join(filter(None, facts)))


def _finish(game: StoredGame, card: Tally, chosen: int | None) -> Markup:
    places, named = [player.place for player in card.players], []
    for position, seat in enumerate(card.order):
        player, picked = card.players[seat], game.player_ids[seat] == chosen
        if position < _PLAYERS_NAMED or picked:
            place = tag("i.pip.won" if player.place == 1 else "i.pip", place_label(player.place, places))
            total = tag("b", None if player.total is None else number(player.total, "d"))
            name = tag("bdi", game.record.seats[seat].name)
            named.append(tag("span.picked" if picked else "span", place, " ", name, " ", total, " "))
    more = len(places) - len(named)
    return tag("span.finish", named, tag("span", f"and {more} more") if more else None)
