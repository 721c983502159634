"""The top of the page: the last club night, and any event of that night or since."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.club.news import night_news
from golfcore.club.periods import Period
from golfcore.club.results import last_night, split_last_night, within
from golfcore.display.events import about_event, board_columns, board_rows, board_through
from golfcore.display.pieces import heading, note
from golfcore.publish.chapter import MOST_ROWS, Chapter, first_rows, part, player
from golfcore.store.club.roster import load_players
from golfcore.store.db.database import Database
from golfcore.store.events.saved_events import Event
from golfcore.store.standings.latest_events import load_latest_events
from golfcore.tags import Content, tag
from golfcore.wording import counted, few_names

_MOST_EVENTS = 2
_MOST_SITTINGS = 6  # more columns would not fit a phone


def latest_sections(database: Database, chapters: Sequence[Chapter], period: Period) -> Iterator[Markup]:
    night = max((last_night(each.results) for each in chapters), default=period.first_day)
    events = load_latest_events(database, replace(period, first_day=night), _MOST_EVENTS)
    names = {who: each.name for who, each in load_players(database).items()}
    finished_first = sorted(events, key=lambda event: not event.is_over)
    if shown := [_event(event, rows) for event in finished_first if (rows := board_rows(event, names))]:
        yield tag("div.chapter.beside", shown)
    if stories := [_news(each, night) for each in chapters if last_night(each.results) == night]:
        yield tag("section.chapter", heading("Last club night", day_label(night)), tag("div.beside", stories))


def _news(chapter: Chapter, night: date) -> Markup:
    history = within(chapter.ledger.results, Period(last_day=night))
    items = (
        tag("li", tag("a", tag("span.label", news.topic), tag("span", news.text)))
        for news in night_news(history, chapter.before_last_night, chapter.ranking, chapter.game)
    )
    games = counted(split_last_night(history)[1]["game_id"].nunique(), "game")
    return part(f"{chapter.game.title} · {games}", "", tag("div.news", tag("ul", items)))


def _event(event: Event, rows: list[dict[str, Any]]) -> Markup:
    count = max(len(row["sittings"]) for row in rows)
    sittings = range(count if 1 < count <= _MOST_SITTINGS else 0)
    *others, decider = board_columns(event)
    columns = {"Place": "place", "Player": "who"} | {str(at + 1): "sitting" for at in sittings}
    columns |= dict.fromkeys(others, "") | {decider: "main"}

    def cells(row: dict[str, Any]) -> Iterator[Content]:
        yield row["place"]
        yield player(row["id"], row["name"], row["note"])
        for at in sittings:
            each = row["sittings"][at] if at < len(row["sittings"]) else {"score": "–"}
            yield each["score"] if each.get("counted") or each["score"] == "–" else tag("s", each["score"])
        yield from row["scores"]

    return tag(
        "section",
        heading(event.setup.name, f"{board_through(event)} · {day_label(event.day)}"),
        _podium(rows, decider) if event.is_over else None,
        first_rows(event.setup.name, columns, [cells(row) for row in rows[:MOST_ROWS]], len(rows)),
        note(about_event(event)),
    )


def _podium(rows: list[dict[str, Any]], decider: str) -> Markup:
    steps = []
    for rank in (2, 1, 3):
        if on_it := [
            row for row in rows if row["rank"] == rank and any(s["counted"] for s in row["sittings"])
        ]:
            step = tag(
                "div", tag("strong", rank), tag("small", f"{on_it[0]['scores'][-1]} {decider.lower()}")
            )
            steps.append(tag(f"li.rank-{rank}", tag("b", few_names([row["name"] for row in on_it])), step))
    return tag("ol.podium", steps, aria_label="Podium")
