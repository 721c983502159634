"""The top of the page: the last club night, and any event of that night or since."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.club.periods import Period
from golfcore.display.events import about_event, board_columns, board_rows, board_through, podium
from golfcore.display.pieces import Listing, heading, player_label
from golfcore.display.scope import Scope, on_last_night
from golfcore.display.standings import last_night_games, stories
from golfcore.publish.parts import folded, part
from golfcore.store.club.roster import load_names
from golfcore.store.db.database import Database
from golfcore.store.events.saved_events import Event
from golfcore.store.standings.event_results import load_latest_events
from golfcore.tags import Content, tag

_MOST_EVENTS = 2
_MOST_SITTINGS = 6  # more columns would not fit a phone


def latest_sections(database: Database, scopes: list[Scope], period: Period) -> Iterator[Markup]:
    played = on_last_night(scopes)
    night = played[0].last_night if played else period.first_day
    events = load_latest_events(database, replace(period, first_day=night), _MOST_EVENTS)
    names = load_names(database)
    finished_first = sorted(events, key=lambda event: not event.is_over)
    if shown := [_event(event, rows) for event in finished_first if (rows := board_rows(event, names))]:
        yield tag("div.chapter.beside", shown)
    if news := [part(f"{each.game.title} · {last_night_games(each)}", "", stories(each)) for each in played]:
        yield tag("section.chapter", heading("Last club night", day_label(night)), tag("div.beside", news))


def _event(event: Event, rows: list[dict[str, Any]]) -> Markup:
    count = max(len(row["sittings"]) for row in rows)
    sittings = range(count if 1 < count <= _MOST_SITTINGS else 0)
    *others, decider = board_columns(event)
    columns = {"Place": "place", "Player": "who"} | {str(at + 1): "sitting" for at in sittings}
    columns |= dict.fromkeys(others, "") | {decider: "main"}

    def cells(row: dict[str, Any]) -> Iterator[Content]:
        yield row["place"]
        yield player_label(row["id"], row["name"], row["note"])
        for at in sittings:
            each = row["sittings"][at] if at < len(row["sittings"]) else {"score": "–"}
            yield each["score"] if each.get("counted") or each["score"] == "–" else tag("s", each["score"])
        yield from row["scores"]

    how = f"{board_through(event)} · {day_label(event.day)}"
    board = Listing(event.setup.name, how, columns, rows, cells, about_event(event))
    steps = podium(rows, decider) if event.is_over else None
    return tag("section", heading(board.title, board.how), steps, folded(board))
