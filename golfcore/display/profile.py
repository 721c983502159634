"""A player's profile: where they stand, their form, their rival and their bests."""

from collections import Counter
from collections.abc import Iterator

from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.club.handicaps import Handicap
from golfcore.club.periods import ALL_TIME
from golfcore.club.profile import BIRDIE, BOGEY, FORM_GAMES, PAR, WORSE, club_average, form, scoring
from golfcore.club.rivals import best_and_worst
from golfcore.club.standings import Ranked, Standing
from golfcore.display.address import during
from golfcore.display.pieces import Listing, anchor, heading, note, pips
from golfcore.display.player_lists import NO_OPPONENTS, head_to_head, player_link
from golfcore.display.players import player_colour
from golfcore.display.scope import Scope
from golfcore.display.standings import held_in, in_points, points_text, when_held
from golfcore.scorecard import place_label
from golfcore.store.standings.event_results import EventResult, load_event_results
from golfcore.store.standings.handicaps import load_handicaps
from golfcore.tags import Content, tag
from golfcore.wording import counted, few_names, number, ordinal

AGAINST_PAR = {BIRDIE: "Birdie or better", PAR: "Par", BOGEY: "Bogey", WORSE: "Worse"}
_MOST_EVENTS = 10


def profile(scope: Scope, who: int) -> Markup:
    table = scope.table()
    row = next((row for row in table if row.player_id == who), None)
    standing = f"No {scope.game.title} in this period"
    cards = [_card("Where they stand", _handicap(scope, who))]
    if row:
        joint = "Joint " if sum(other.place == row.place for other in table) > 1 else ""
        where = "league" if scope.league else "order of merit"
        standing = f"{joint}{ordinal(row.place)} of {len(table):,} in the {where}"
        figures = next(row for row in scope.ranking() if row.player_id == who)
        cards = [
            _card("Where they stand", _standing(scope, row, figures), _handicap(scope, who)),
            _card("Form", _form(scope, figures)),
            _card("Rival", _rival(scope, who)),
            _card("Bests", list(_bests(scope, who)) or note("None yet.")),
        ]
    words = heading(scope.name(who), f"{standing} · {scope.span.title}")
    banner = tag("div.banner", words, style=f"border-color:{player_colour(who)}")
    return banner + tag("div.cards.profile", cards)


def _card(title: str, *content: Content) -> Markup:
    return tag("section.feat", tag("h3", title), content)


def _fact(label: str, figure: str, href: str | None, detail: str = "") -> Markup:
    words = tag("div", label, tag("small", detail) if detail else None)
    return tag("a.fact", words, tag("b", figure), href=href)


def _standing(scope: Scope, row: Ranked, figures: Standing) -> Iterator[Content]:
    table = scope.table()
    who = row.player_id
    above = [other for other in table if other.place < row.place]
    below = [other for other in table if other.place > row.place]
    gaps = []
    for nearest, word in ((above[-1:], "behind"), (below[:1], "ahead of")):
        if nearest:
            names = few_names([other.player for other in table if other.place == nearest[0].place])
            gap = abs(nearest[0].points - row.points)
            by_points = f"{in_points(scope, gap).capitalize()} {word} {names}."
            gaps.append(by_points if gap else f"{word.capitalize()} {names} on average points a game.")
    yield tag("p", " ".join(gaps))
    counting = scope.link("merit", player=who)
    if not scope.league:
        counting = scope.link("games", player=who, only="merit")
    yield _fact("Points", points_text(scope, row.points), counting)
    if scope.league:
        played = [night.places[who] for night in scope.nights() if who in night.places]
        yield _fact("Nights won", f"{played.count(1)} of {len(played)}", counting)
    wins = scope.link("games", player=who, only="wins")
    yield _fact("Games won", f"{figures.wins:,} of {figures.games:,}", wins)


def _handicap(scope: Scope, who: int) -> Markup:
    handicap = load_handicaps(scope.database, scope.game.kind).get(who, Handicap())
    behind = scope.link("games", player=who, only="handicap", **during(None))
    detail = f"Over nine {scope.game.hole_word}s{', set by an admin' if handicap.by_hand else ''}"
    return _fact("Handicap", handicap.in_brief(), behind, detail)


def _form(scope: Scope, figures: Standing) -> Iterator[Content]:
    who = figures.player_id
    yield tag("p", about_form(scope, who))
    if latest := form(scope.results, who):
        places = (anchor(scope.link("games", game_id=game_id), pips([place])) for game_id, place in latest)
        yield tag("div.latest", tag("span", "Latest"), places)
    games = scope.link("games", player=who)
    if figures.average is not None:
        detail = f"{number(figures.total)} strokes in all"
        yield _fact(f"Average a {scope.game.hole_word}", number(figures.average, ".2f"), games, detail)
    holes = scope.hole_totals(who)
    if holes.spread:
        for tile in scope.game.stats.of_player(holes.counts, holes.by_strokes()):
            yield _fact(tile.title, tile.value, scope.link("games", player=who, only=tile.only), tile.how)


def about_form(scope: Scope, who: int) -> str:
    games = scoring(scope.results, who)
    word = scope.game.hole_word
    if games.empty:
        return f"No average, since nobody noted how many {word}s were played."
    latest = "in one game" if len(games) == 1 else f"over the last {min(len(games), FORM_GAMES)} games"
    recent = f"{number(games['trend'].iloc[-1], '.2f')} strokes a {word} {latest}"
    return f"{recent}, against the club's {number(club_average(scope.results), '.2f')}."


def _rival(scope: Scope, who: int) -> Iterator[Content]:
    """The opponent with whom they have had the most games that cancel out."""
    pairs = scope.opponents(who)
    if not pairs:
        yield note(NO_OPPONENTS)
        return
    rival = max(pairs, key=lambda pair: (pair.games - abs(pair.ahead - pair.behind), pair.games))
    yield tag("div.rival", player_link(scope, rival.opponent_id))
    met = counted(rival.games, "game")
    yield tag("p", f"Ahead in {rival.ahead:,} of their {met}, and behind in {rival.behind:,}.")
    yield head_to_head(scope, rival)[0]
    for word, pair in zip(("Best", "Worst"), best_and_worst(pairs), strict=True):
        if pair:
            games = scope.link("games", player=who, versus=pair.opponent_id)
            label = f"{word} against {scope.name(pair.opponent_id)}"
            yield _fact(label, f"{pair.ahead:,}–{pair.behind:,}", games)


def _bests(scope: Scope, who: int) -> Iterator[Markup]:
    for feat in scope.records(who):
        yield _fact(feat.title, feat.figure, held_in(scope, feat.holders[0]), when_held(feat.holders[0]))


def against_par(pars: dict[int, Counter[int]]) -> Markup:
    def cells(par: int) -> Iterator[Content]:
        yield f"Par {par}"
        for mark in AGAINST_PAR:
            yield f"{pars[par][mark]:,}", tag("small", f"{pars[par][mark] / pars[par].total():.0%}")

    columns = {"Hole": "who"} | dict.fromkeys(AGAINST_PAR.values(), "")
    how = "Holes by their score against par. A pick-up counts as it scored."
    return Listing("Against par", how, columns, list(pars), cells).whole()


def events_played(scope: Scope, who: int) -> Markup | None:
    """Their latest of this game."""

    def cells(event: EventResult) -> Iterator[Content]:
        yield anchor(f"events?event={event.code}" if scope.actor.is_member else None, event.name)
        yield day_label(event.period.last_day)
        yield f"{place_label(event.places[who], event.places.values())} of {len(event.places)}"

    found = load_event_results(scope.database, scope.game.kind, ALL_TIME, who, _MOST_EVENTS)
    played = [event for event in found if who in event.places]
    listed = Listing("Events", "", {"Event": "who", "Day": "", "Place": "main"}, played, cells)
    return listed.whole(*(event for event in played if event.places[who] == 1)) if played else None
