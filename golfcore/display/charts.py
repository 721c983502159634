"""The standings' charts. In every one that ranks or scores, better is higher up."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from html import escape
from typing import Any

import pandas as pd

from golfcore.club.profile import FORM_GAMES, club_average, scoring
from golfcore.club.ratings import by_night
from golfcore.club.results import within
from golfcore.club.rivals import Rivalry
from golfcore.display.pieces import short_day
from golfcore.display.players import MOST_LINES, player_colour, player_symbol, short_names
from golfcore.display.scope import Scope

Chart = dict[str, Any]  # Plotly's "data" and "layout"

_MOST_GAMES = 40
_MOST_MARKS = 12
_LEAST_RATING_ROOM = 20  # above and below the lines, so that level ratings get no axis in fractions
_GREY = "#8a8a8a"
_BEHIND_TO_AHEAD = [[0, "#e69f00"], [0.5, "#f4f0e4"], [1, "#56b4e9"]]  # all light enough for dark figures


def chart_text(text: str) -> str:
    """Plotly reads tags in its labels, and shows a quote's entity as it is written."""
    return escape(text, quote=False)


def labels(players: Iterable[int], names: Mapping[int, str], most: int = 14) -> dict[int, str]:
    return {who: chart_text(name) for who, name in short_names(players, names, most).items()}


def _charted(best_first: Sequence[Any], picked: int | None) -> list[Any]:
    """The leaders, the last of whom makes way for the chosen player."""
    chosen = [row for row in best_first[MOST_LINES:] if row.player_id == picked]
    return [*best_first[: MOST_LINES - len(chosen)], *chosen]


def race_chart(scope: Scope, *, by_place: bool = False) -> Chart:
    return _points_bars(scope) if not scope.table_before() else race_lines(scope, by_place=by_place)


def race_lines(scope: Scope, *, by_place: bool = False) -> Chart:
    """Of the leaders and the chosen player."""
    race = scope.race()
    picked = scope.address.player
    series = {
        row.player_id: [table.get(row.player_id, (None, None))[by_place] for table in race.values()]
        for row in _charted(scope.table(), picked)
    }
    hover = "%{y}" if by_place else "%{y:.1f}"
    short = labels(series, scope.ledger.names)
    lines = [_line(who, short[who], list(race), values, picked, hover) for who, values in series.items()]
    axis: dict[str, Any] = {"title": "Points", "rangemode": "tozero"}
    if by_place:
        last = max(place or 1 for places in series.values() for place in places)
        step = 1 + int(last) // 13
        axis = {"title": "Place", "range": [last + step / 2, 1 - step / 2], "tick0": 1, "dtick": step}
    return _over_time(lines, list(race), axis | {"zeroline": False})


def _points_bars(scope: Scope) -> Chart:
    """For a race that is one night old."""
    ranking = _charted(scope.table(), scope.address.player)
    rows = list(range(len(ranking)))
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": [row.points for row in ranking],
        "y": rows,
        "marker": {"color": [player_colour(row.player_id) for row in ranking]},
        "texttemplate": "%{x:.1f}",
        "textposition": "outside",  # no one ink reads on every player's colour
        "hoverinfo": "skip",
    }
    short = labels([row.player_id for row in ranking], scope.ledger.names)
    names = {"tickvals": rows, "ticktext": list(short.values()), "autorange": "reversed"}
    with_label = 1.15 * max(1, *(row.points for row in ranking))
    return chart([bars], {"title": "Points", "range": [0, with_label]}, names)


def ratings_chart(scope: Scope) -> Chart:
    picked = scope.address.player
    history = within(scope.ledger.rating_history(), scope.span.period)
    nightly = {row.player_id: by_night(history, row.player_id) for row in _charted(scope.ratings(), picked)}
    short = labels(nightly, scope.ledger.names)
    lines = [
        _line(who, short[who], _days(rows), rows["rating"].tolist(), picked, "%{y:.0f}")
        for who, rows in nightly.items()
    ]
    shown = pd.concat(nightly.values())
    low = shown["rating"].min()
    high = shown["rating"].max()
    room = max((high - low) / 15, _LEAST_RATING_ROOM)
    return _over_time(lines, _days(shown), {"title": "Rating", "range": [low - room, high + room]})


def rating_chart(scope: Scope, player_id: int) -> Chart:
    nightly = by_night(within(scope.ledger.rating_history(), scope.span.period), player_id)
    days = _days(nightly)
    rating = nightly["rating"]
    margin = nightly["margin"]
    line = _line(player_id, "Rating", days, rating.tolist(), None, "%{y:.0f} ± %{customdata:.0f}")
    line["customdata"] = margin.tolist()
    if len(days) == 1:
        line["error_y"] = {"array": margin.tolist()}
    band = {
        "x": days + days[::-1],
        "y": (rating + margin).tolist() + (rating - margin).tolist()[::-1],
        "name": "Likely range",
        "mode": "none",
        "fill": "toself",
        "fillcolor": player_colour(player_id),
        "opacity": 0.2,
        "hoverinfo": "skip",
    }
    return _over_time([band, line], days, {"title": "Rating"})


def form_chart(scope: Scope, player_id: int) -> Chart:
    played = scoring(scope.results, player_id)
    rows = played.tail(_MOST_GAMES)
    colour = player_colour(player_id)
    numbers = list(range(len(played) - len(rows) + 1, len(played) + 1))
    games = {
        "x": numbers,
        "y": rows["average"].tolist(),
        "text": [short_day(day) for day in _days(rows)],
        "name": "Game",
        "mode": "markers",
        "marker": {"color": colour, "symbol": player_symbol(player_id), "size": 10, "opacity": 0.8},
        "hovertemplate": "%{text}: %{y:.2f}<extra></extra>",
    }
    trend = _guide(f"Last {FORM_GAMES}", numbers, rows["trend"].tolist(), color=colour)
    ends = [numbers[0] - 0.5, numbers[-1] + 0.5]
    club = _guide("Club", ends, [club_average(scope.results)] * 2, color=_GREY, dash="dot")
    return chart(
        [games, trend, club],
        {"title": "Game", "dtick": 1 + len(rows) // 8},
        {"title": f"Strokes a {scope.game.hole_word} (low is good)", "autorange": "reversed"},
    )


def _guide(name: str, x: Sequence[float], y: Sequence[float], **line: str) -> dict[str, Any]:
    return {"name": name, "x": x, "y": y, "mode": "lines", "line": line, "hoverinfo": "skip"}


def spread_chart(holes: Counter[int], player_id: int, word: str) -> Chart:
    bars = {
        "type": "bar",
        "x": sorted(holes),
        "y": [holes[strokes] for strokes in sorted(holes)],
        "width": 0.8,
        "marker": {"color": player_colour(player_id)},
        "hovertemplate": f"Scored %{{x}}: %{{y}} of {holes.total():,} {word}s<extra></extra>",
    }
    return chart(
        [bars],
        {"title": f"Strokes in a {word} (low is good)", "dtick": 1 + (max(holes) - min(holes)) // 12},
        {"title": f"{word.title()}s", "dtick": 1 if max(holes.values()) < 6 else None},
    )


def rivals_chart(scope: Scope) -> Chart:
    players, pairs = scope.rivals()
    names = scope.ledger.names
    met = {(pair.player_id, pair.opponent_id): pair for pair in pairs}
    grid = [[met.get((row, column)) for column in players] for row in players]
    short = labels(players, names)

    def told(pair: Rivalry) -> str:
        who = f"{short[pair.player_id]} against {short[pair.opponent_id]}"
        return f"{who}<br>ahead {pair.ahead}, level {pair.level}, behind {pair.behind}"

    cells = {
        "type": "heatmap",
        "z": [[pair and 100 * pair.share for pair in row] for row in grid],
        "text": [[f"{100 * pair.share:.0f}" if pair else "" for pair in row] for row in grid],
        "hovertext": [[told(pair) if pair else "" for pair in row] for row in grid],
        "hovertemplate": "%{hovertext}<extra></extra>",
        "hoverongaps": False,
        "texttemplate": "%{text}",
        "textfont": {"color": "#1d2a22", "size": 11 if len(players) > 8 else 15},
        "colorscale": _BEHIND_TO_AHEAD,
        "zmin": 0,
        "zmax": 100,
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
    }
    # Numbered axes, since Plotly would read a name such as 007 as a number.
    ticks = list(labels(players, names, 11).values())
    axis = {"tickvals": list(range(len(players))), "ticktext": ticks, "showgrid": False, "zeroline": False}
    across = {"side": "top", "tickangle": -90 if len(players) > 4 else 0}
    return chart([cells], axis | across, axis | {"autorange": "reversed"})


def _line(
    who: int, label: str, days: list[date], values: Sequence[float | None], picked: int | None, hover: str
) -> dict[str, Any]:
    # Marks tell the lines apart without colour, so a long line keeps a few, its last among them.
    every = 1 + len(days) // _MOST_MARKS
    marked = list(range(len(days) - 1, -1, -every))
    return {
        "x": list(map(str, days)),  # Plotly copies each date, slowly
        "y": values,
        "name": label,
        "mode": "lines+markers",
        "line": {"color": player_colour(who), "width": 4 if who == picked else 2},
        "marker": {"symbol": player_symbol(who), "size": 8},
        "selectedpoints": marked,
        "unselected": {"marker": {"opacity": 0}},
        "hovertemplate": hover,
    }


def _over_time(traces: list[dict[str, Any]], days: list[date], y_axis: dict[str, Any]) -> Chart:
    lines = [trace["line"] for trace in traces if "line" in trace]
    for at, line in enumerate(lines):  # there are more players than colours, so one that is taken is broken
        if taken := sum(other["color"] == line["color"] for other in lines[:at]):
            line["dash"] = "4px,3px" if taken == 1 else "9px,3px"
    first, last = min(days), max(days)
    room = timedelta(days=1 + (last - first).days // 30)
    x_axis = {
        "type": "date",
        "range": [first - room, last + room],
        "tickformat": "%-d %b" if (last - first).days < 300 else "%b %Y",
        "hoverformat": "%a %-d %b %Y",
        "nticks": 5,
        "tickvals": sorted(set(days)) if len(set(days)) <= 2 else None,
    }
    return chart(traces, x_axis, y_axis, hovermode="x unified", showlegend=True)


def chart(
    traces: list[dict[str, Any]], x_axis: dict[str, Any], y_axis: dict[str, Any], **layout: Any
) -> Chart:
    fixed = {"fixedrange": True, "automargin": True}
    for name, axis in (("xaxis", x_axis), ("yaxis", y_axis)):
        layout[name] = axis | fixed | {"title": {"text": axis.get("title", "")}}
    return {"data": traces, "layout": layout}


def _days(rows: pd.DataFrame) -> list[date]:
    return [date.fromordinal(day) for day in rows["day"]]
