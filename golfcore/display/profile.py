"""A player's profile: where they stand, their form, their rival and their bests."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.club.handicaps import Handicap
from golfcore.club.periods import ALL_TIME
from golfcore.club.profile import BIRDIE, BOGEY, FORM_GAMES, PAR, WORSE, form
from golfcore.club.rivals import best_and_worst
from golfcore.display.address import ALL, Address
from golfcore.display.pieces import anchor, heading, listing, note, pips
from golfcore.display.player_lists import head_to_head, player_link
from golfcore.display.players import player_colour
from golfcore.display.scope import Scope
from golfcore.display.standings import held_in, points_text, when_held
from golfcore.scorecard import place_label
from golfcore.store.standings.event_results import load_event_results
from golfcore.store.standings.handicaps import load_handicaps
from golfcore.tags import Content, tag
from golfcore.wording import counted, few_names, number, ordinal

AGAINST_PAR = {BIRDIE: "Birdie or better", PAR: "Par", BOGEY: "Bogey", WORSE: "Worse"}
_MOST_EVENTS = 10


def profile(scope: Scope, who: int) -> Markup:
    cards = [_card("Where they stand", _standing(scope, who), _handicap(scope, who))]
    if any(row.player_id == who for row in scope.ranking()):
        cards += [_card("Form", _form(scope, who)), _card("Rival", _rival(scope, who)), _bests(scope, who)]
    return _banner(scope, who) + tag("div.profile", cards)


def _card(title: str, *content: Content) -> Markup:
    return tag("section.feat", tag("h3", title), content)


def _fact(scope: Scope, label: str, figure: str, to: Address, detail: str = "") -> Markup:
    words = tag("div", label, tag("small", detail) if detail else None)
    return tag("a.fact", words, tag("b", figure), href=scope.href(to))


def _banner(scope: Scope, who: int) -> Markup:
    table = scope.table()
    standing = f"No {scope.game.title} in this period"
    if row := next((row for row in table if row.player_id == who), None):
        joint = "Joint " if sum(other.place == row.place for other in table) > 1 else ""
        where = "league" if scope.league else "order of merit"
        standing = f"{joint}{ordinal(row.place)} of {len(table):,} in the {where}"
    words = heading(scope.name(who), f"{standing} · {scope.span.title}")
    return tag("div.banner", words, style=f"border-color:{player_colour(who)}")


def _standing(scope: Scope, who: int) -> Iterator[Content]:
    table = scope.table()
    row = next((row for row in table if row.player_id == who), None)
    if row is None:
        return
    above = [other for other in table if other.place < row.place]
    below = [other for other in table if other.place > row.place]
    gaps = []
    for nearest, word in ((above[-1:], "behind"), (below[:1], "ahead of")):
        if nearest:
            names = few_names([other.player for other in table if other.place == nearest[0].place])
            gap = abs(nearest[0].points - row.points)
            by = f"{points_text(scope, gap)} points" if gap else "On points a game,"
            gaps.append(f"{by} {word} {names}.")
    yield tag("p", " ".join(gaps))
    games = scope.link("games", player=who)
    counting = scope.link("merit", player=who) if scope.league else replace(games, only="merit")
    yield _fact(scope, "Points", points_text(scope, row.points), counting)
    if scope.league:
        played = [night for night in scope.nights() if who in night.places]
        won = sum(who in night.winners for night in played)
        yield _fact(scope, "Nights won", f"{won} of {len(played)}", counting)
    figures = next(row for row in scope.ranking() if row.player_id == who)
    yield _fact(scope, "Games won", f"{figures.wins:,} of {figures.games:,}", replace(games, only="wins"))


def _handicap(scope: Scope, who: int) -> Markup:
    handicap = load_handicaps(scope.database, scope.game.kind).get(who, Handicap())
    behind = scope.link("games", player=who, only="handicap", season=ALL, first_day=None, last_day=None)
    detail = f"Over nine {scope.game.hole_word}s{', set by an admin' if handicap.by_hand else ''}"
    return _fact(scope, "Handicap", handicap.in_brief(), behind, detail)


def _form(scope: Scope, who: int) -> Iterator[Content]:
    yield tag("p", about_form(scope, who))
    latest = scope.remember(("form", who), lambda: form(scope.results, [who]))[who]
    places = (anchor(scope.href(scope.game_link(game_id)), pips([place])) for game_id, place in latest)
    yield tag("div.latest", tag("span", "Latest"), places) if latest else None
    figures = next(row for row in scope.ranking() if row.player_id == who)
    games = scope.link("games", player=who)
    if figures.average is not None:
        detail = f"{number(figures.total)} strokes in all"
        yield _fact(scope, f"Average a {scope.game.hole_word}", number(figures.average, ".2f"), games, detail)
    holes = scope.hole_totals(who)
    if holes.spread:
        for tile in scope.game.stats.of_player(holes.counts, holes.by_strokes()):
            yield _fact(scope, tile.title, tile.value, replace(games, only=tile.only), tile.how)


def about_form(scope: Scope, who: int) -> str:
    games = scope.scoring(who)
    word = scope.game.hole_word
    if games.empty:
        return f"No average, since nobody noted how many {word}s were played."
    latest = "in one game" if len(games) == 1 else f"over the last {min(len(games), FORM_GAMES)} games"
    recent = f"{number(games['trend'].iloc[-1], '.2f')} strokes a {word} {latest}"
    return f"{recent}, against the club's {number(scope.club_average(), '.2f')}."


def _rival(scope: Scope, who: int) -> Iterator[Content]:
    """The opponent with whom they have had the most games that cancel out."""
    pairs = scope.opponents(who)
    if not pairs:
        yield note("No placed games against anyone in this period.")
        return
    rival = max(pairs, key=lambda pair: (pair.games - abs(pair.ahead - pair.behind), pair.games))
    yield tag("div.rival", player_link(scope, rival.opponent_id))
    yield tag(
        "p",
        f"Ahead in {rival.ahead:,} of their {counted(rival.games, 'game')}, and behind in {rival.behind:,}.",
    )
    yield head_to_head(scope, rival)[0]
    for word, pair in zip(("Best", "Worst"), best_and_worst(pairs), strict=True):
        if pair:
            games = scope.link("games", player=who, versus=pair.opponent_id)
            label = f"{word} against {scope.name(pair.opponent_id)}"
            yield _fact(scope, label, f"{pair.ahead:,}–{pair.behind:,}", games)


def _bests(scope: Scope, who: int) -> Markup:
    facts = [
        _fact(scope, feat.title, feat.figure, held_in(scope, feat.holders[0]), when_held(feat.holders[0]))
        for feat in scope.records(who)
    ]
    return _card("Bests", facts or note("None yet."))


def against_par(scope: Scope, who: int) -> Markup | None:
    rows = []
    for par, made in scope.hole_totals(who).by_par().items():
        counts = (
            f"{made[mark]:,}" + tag("small", f"{made[mark] / made.total():.0%}") for mark in AGAINST_PAR
        )
        rows.append(([f"Par {par}", *counts], False))
    columns = {"Hole": "who"} | dict.fromkeys(AGAINST_PAR.values(), "")
    how = "Holes by their score against par. A pick-up counts as it scored."
    return heading("Against par", how) + listing("Against par", columns, rows) if rows else None


def events_played(scope: Scope, who: int) -> Markup | None:
    """Their latest of this game."""
    rows = []
    for event in load_event_results(scope.database, scope.game.kind, ALL_TIME, who, _MOST_EVENTS):
        if place := event.places.get(who):
            name = anchor(f"events?event={event.code}" if scope.actor.is_member else None, event.name)
            finish = f"{place_label(place, event.places.values())} of {len(event.places)}"
            rows.append(([name, day_label(event.period.last_day), finish], place == 1))
    columns = {"Event": "who", "Day": "", "Place": "main"}
    return heading("Events") + listing("Events", columns, rows) if rows else None
