"""One game's part of the page. Its figures are worked out by the code that Standings uses."""

from collections.abc import Iterator
from itertools import groupby

from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.club.merit import merit_label
from golfcore.club.news import movement
from golfcore.club.profile import form
from golfcore.club.race import race
from golfcore.club.ratings import ratings
from golfcore.club.records import records
from golfcore.club.standings import leaders
from golfcore.display import standings as shared
from golfcore.display.pieces import arrow, note, pips
from golfcore.display.players import charted
from golfcore.display.scorecard import scorecard_html
from golfcore.games.scorekeeping.tally import tally
from golfcore.publish.chapter import MOST_ROWS, Chapter, first_rows, part, player
from golfcore.publish.race_chart import race_chart
from golfcore.scorecard import place_label
from golfcore.store.scorecards.search import Search, find_games
from golfcore.store.standings.handicaps import load_handicaps
from golfcore.tags import Content, tag
from golfcore.wording import counted, number

_MERIT = {
    "Place": "place",
    "Player": "who",
    "Form": "wide",
    "Games": "",
    "Wins": "",
    "Avg": "",
    "Merit": "main",
}
_RATINGS = {"Rank": "place", "Player": "who", "Likely range": "range", "Games": "", "Rating": "main"}
_RECENT_GAMES = 5
_ROOM_FOR_CARDS = 90_000  # characters, since a game may have any number of players and holes


def game_section(chapter: Chapter) -> Markup:
    games, nights = chapter.results[["game_id", "day"]].nunique().tolist()
    return tag(
        "section.chapter.of-a-game",
        tag("h2", chapter.game.title),
        shared.leader_banner(chapter.ranking, chapter.span, chapter.ledger.club, games, nights),
        tag("div.beside.uneven", _merit(chapter), _race(chapter)),
        tag("div.beside.uneven", _ratings(chapter), _handicaps(chapter)),
        _records(chapter),
        _champions(chapter),
        part("Recent scorecards", "", _scorecards(chapter)),
        id=chapter.game.kind,
    )


def _merit(chapter: Chapter) -> Markup:
    ranking, before = chapter.ranking, chapter.before_last_night
    moves, places = movement(before, ranking), [row.place for row in ranking]
    latest = form(chapter.results, [row.player_id for row in ranking[:MOST_ROWS]])
    rows: list[list[Content]] = []
    for row in ranking[:MOST_ROWS]:
        who = row.player_id
        move = tag("span.move", "new") if before and who not in moves else arrow(moves.get(who, 0), "place")
        average = "–" if row.average is None else number(row.average, ".2f")
        rows.append(
            [
                (place_label(row.place, places), move),
                player(who, row.player),
                pips([place for _, place in latest[who]]),
                f"{row.games:,}",
                f"{row.wins:,}",
                average,
                merit_label(row.merit),
            ]
        )
    how = f"Each player's best {counted(chapter.ledger.club.merit_games, 'game')}, at up to 10 merit a game."
    key = f"Avg is strokes a {chapter.game.hole_word}: low is good."
    key += " ▲ and ▼ are moves on the last night." if any(moves.values()) else ""
    return part("Order of merit", how, first_rows("Order of merit", _MERIT, rows, len(ranking)), note(key))


def _race(chapter: Chapter) -> Markup:
    shown = charted([row.player_id for row in chapter.ranking], None)
    run = race(chapter.results, shown, chapter.ledger.club.merit_games)
    how = "Merit after each night" + (", for the leaders." if len(shown) < len(chapter.ranking) else ".")
    return part(
        "The race", how, race_chart(run, chapter.ledger.names, f"{how} The table gives the latest figures.")
    )


def _ratings(chapter: Chapter) -> Markup | None:
    ledger = chapter.ledger
    ranking = ratings(ledger.rating_history(), chapter.span.period)
    ranking = [row for row in ranking if not ledger.players[row.player_id].hidden]
    if not (shown := ranking[:MOST_ROWS]):
        return None
    ranks = shared.rank_labels(ranking)
    low, high = min(row.rating - row.margin for row in shown), max(row.rating + row.margin for row in shown)
    rows: list[list[Content]] = [
        [
            ranks[row.player_id],
            player(row.player_id, ledger.names[row.player_id], "Provisional" if row.provisional else ""),
            shared.likely_range(row, low, high),
            f"{row.games:,}",
            f"{row.rating:.0f}",
        ]
        for row in shown
    ]
    how = "Where ranges overlap, the order may be luck."
    return part("Ratings", how, first_rows("Ratings", _RATINGS, rows, len(ranking)))


def _handicaps(chapter: Chapter) -> Markup | None:
    found, ledger = load_handicaps(chapter.database, chapter.game.kind), chapter.ledger
    listed = [row.player_id for row in chapter.ranking if row.player_id in found]
    listed = sorted(
        (who for who in listed if not ledger.players[who].hidden), key=lambda who: found[who].per_hole
    )
    rows = [
        [player(who, ledger.names[who]), found[who].in_brief().capitalize()] for who in listed[:MOST_ROWS]
    ]
    how = f"As they stand now, over nine {chapter.game.hole_word}s."
    columns = {"Player": "who", "Strokes": "main"}
    return part("Handicaps", how, first_rows("Handicaps", columns, rows, len(listed))) if rows else None


def _records(chapter: Chapter) -> Markup | None:
    cards = [shared.feat_card(feat, chapter.ledger.names) for feat in records(chapter.results, chapter.game)]
    return part("Records", chapter.span.title, tag("div.feats", cards)) if cards else None


def _champions(chapter: Chapter) -> Markup | None:
    honours = [
        tag("a", shared.champion_lines(season, top))
        for season in chapter.ledger.seasons
        if season.has_ended(chapter.ledger.club.today())
        and (top := leaders(chapter.ranking_over(season.period)))
    ]
    return part("Champions", "", tag("div.honours", honours)) if honours else None


def _scorecards(chapter: Chapter) -> Iterator[Markup]:
    latest = tuple(chapter.results["game_id"].drop_duplicates().tail(_RECENT_GAMES).tolist())
    recent = find_games(chapter.database, Search(chapter.game.kind, game_ids=latest), _RECENT_GAMES)
    room = _ROOM_FOR_CARDS
    for day, played in groupby(recent, key=lambda game: game.day):
        yield tag("h4.day", day_label(day))
        for game in played:
            card = tally(game.record)
            drawn = scorecard_html(game.record, card)
            if len(drawn) > room:
                drawn = note("There is no room here for this scorecard.")
            room -= len(drawn)
            summary = shared.game_summary(game, card, chapter.ledger.club.zone)
            yield tag("details.game", summary, drawn, open=game is recent[0])
