"""The sections of the standings, for every page that shows them. player_lists.py has the long ones."""

from collections.abc import Callable, Iterator
from itertools import groupby, takewhile
from zoneinfo import ZoneInfo

from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.club.merit import merit_label, points_label
from golfcore.club.records import Holder
from golfcore.club.results import split_last_night
from golfcore.club.standings import leaders
from golfcore.display.address import during
from golfcore.display.pieces import note, short_day, swatch
from golfcore.display.players import MOST_LINES
from golfcore.display.scope import Scope
from golfcore.games.scorekeeping.tally import Tally, tally
from golfcore.scorecard import place_label, with_whole_ties
from golfcore.store.scorecards.games import StoredGame
from golfcore.tags import Content, tag
from golfcore.wording import counted, few_names, number

_PLAYERS_NAMED = 6
_ROWS_FOR_A_TIE = 3  # how far a list of leaders may run over


def points_text(scope: Scope, points: float) -> str:
    return points_label(points) if scope.league else merit_label(points)


def in_points(scope: Scope, points: float) -> str:
    if 0 < points < 0.05:
        return "a fraction"
    figure = points_text(scope, points)
    return "1 point" if figure == "1" else f"{figure} points"


def leader_banner(scope: Scope) -> Markup:
    table = scope.table()
    top = leaders(table)
    ended = scope.has_ended()
    word = "champion" if ended else "leader"
    chasing = [row for row in table if row.place == len(top) + 1]
    standing = in_points(scope, top[0].points)
    if chasing:
        gap = top[0].points - chasing[0].points
        names = few_names([row.player for row in chasing])
        lead = points_text(scope, gap) if gap >= 0.05 else "a fraction"
        standing += f", {lead} ahead of {names}" if gap else f", ahead of {names} on average points a game"
    elif len(top) > 1:
        standing += ", and everyone is level"
    games, nights = scope.remember("played", lambda: scope.results[["game_id", "day"]].nunique().tolist())
    played = f"{counted(games, 'game')} over {counted(nights, 'night')}"
    if season := scope.span.season:
        played += f" · {'ended' if ended else 'ends'} {short_day(season.period.last_day)}"
    behind_it = scope.link("games", player=None)
    if len(top) == 1:
        behind_it = scope.link("games", player=top[0].player_id, only=None if scope.league else "merit")
    title = word.title() if len(top) == 1 else f"Joint {word}s"
    words = plaque(f"{title} · {scope.span.title}", few_names([row.player for row in top]), standing)
    return tag(f"a.felt.leader{'.ended' if ended else ''}", words, tag("small", played), href=behind_it)


def plaque(label: str, name: str, detail: str) -> Markup:
    """The words on a panel of felt."""
    return tag("span.label", label) + tag("b", name) + tag("span", detail)


def top_places(scope: Scope, most: int) -> list[tuple[str, str, str]]:
    """The place, name and points of the first few."""
    top = takewhile(lambda row: row.place <= most, scope.table())
    return leading([(row.place, row.player, points_text(scope, row.points)) for row in top], most)


def leading(rows: list[tuple[int, str, str]], most: int) -> list[tuple[str, str, str]]:
    """The first few places, names and figures. A tie is never cut: one that is too long shares a row."""
    shown = with_whole_ties(rows, most)
    places = [place for place, _, _ in shown]
    if len(shown) > most + _ROWS_FOR_A_TIE:
        tied = [row for row in shown if row[0] == places[-1]]
        together = places[-1], few_names([name for _, name, _ in tied]), tied[0][2]
        shown = [*shown[: -len(tied)], together]
    return [(place_label(place, places), name, figure) for place, name, figure in shown]


def last_night_games(scope: Scope) -> str:
    return counted(split_last_night(scope.results)[1]["game_id"].nunique(), "game")


def stories(scope: Scope, below: str = "") -> Iterator[Markup]:
    """The last night's news, the biggest first. Each leads to the games behind it."""
    for news in scope.news():
        label = tag("span.label", news.topic, tag("small", below) if below else None)
        that_night = scope.link("games", player=news.player_id, text=scope.last_night.isoformat())
        href = scope.link("games", game_id=news.game_id) if news.game_id else that_night
        yield tag("a.story", label, tag("span", news.text), href=href)


def about_race(scope: Scope, what: str = "Points") -> str:
    return f"{what} after each night" + (", for the leaders." if len(scope.table()) > MOST_LINES else ".")


def honours(scope: Scope) -> Markup | None:
    plaques = []
    for season, top in scope.champions():
        points = in_points(season, top[0].points)
        words = plaque(season.span.title, few_names([row.player for row in top]), points)
        plaques.append(tag("a.felt.ended", words, href=scope.link("merit", **during(season.span.season))))
    return tag("div.cards.honours", plaques) if plaques else None


def record_cards(scope: Scope, player_id: int | None = None) -> Markup:
    cards = []
    for feat in scope.records(player_id):
        top = tag("div.top", tag("h3", feat.title), tag("span.figure", feat.figure))
        how = f"{feat.how} Equalled {counted(feat.more, 'more time')}." if feat.more else feat.how
        cards.append(tag("section.feat", top, note(how), (_holder(scope, by) for by in feat.holders)))
    return tag("div.cards", cards)


def _holder(scope: Scope, holder: Holder) -> Markup:
    who = swatch(holder.player_id), tag("b", scope.name(holder.player_id))
    return tag("a", who, tag("small.when", when_held(holder)), href=held_in(scope, holder))


def held_in(scope: Scope, holder: Holder) -> str | None:
    """The game or the wins that set a record."""
    if holder.game_id:
        return scope.link("games", game_id=holder.game_id)
    return scope.link("games", player=holder.player_id, only="wins", season=None, **vars(holder.period))


def when_held(holder: Holder) -> str:
    return " to ".join(dict.fromkeys(map(short_day, (holder.period.first_day, holder.period.last_day))))


def game_list(
    scope: Scope, games: list[StoredGame], body: Callable[[StoredGame, Tally], Content], *, unfolded: int
) -> Iterator[Markup]:
    """By day. Each game's result shows, with its `body` folded away unless it is among the first few."""
    for day, played in groupby(games, key=lambda game: game.day):
        yield tag("h3.day", day_label(day))
        for game in played:
            card = tally(game.record)
            words = _about(game, card, scope.ledger.club.zone), _finish(game, card, scope.address.player)
            yield tag("details.game", tag("summary", words), body(game, card), open=game in games[:unfolded])


def _about(game: StoredGame, card: Tally, zone: ZoneInfo) -> Markup:
    record = game.record
    length = counted(record.holes, record.game.hole_word) if record.holes else ""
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
    return tag("span.how", " · ".join(filter(None, facts)))


def _finish(game: StoredGame, card: Tally, chosen: int | None) -> Markup:
    places = [player.place for player in card.players]
    last_place_named = card.players[card.order[:_PLAYERS_NAMED][-1]].place
    named = []
    for position, seat in enumerate(card.order):
        player = card.players[seat]
        picked = game.player_ids[seat] == chosen
        if position < _PLAYERS_NAMED or picked or player.place == last_place_named:
            place = tag("i.pip.won" if player.place == 1 else "i.pip", place_label(player.place, places))
            total = tag("b", None if player.total is None else number(player.total, "d"))
            name = tag("bdi", game.record.seats[seat].name)
            named.append(tag("span.row.picked" if picked else "span.row", place, " ", name, " ", total, " "))
    more = len(places) - len(named)
    return tag("span.finish", named, tag("span", f"and {more} more") if more else None)
