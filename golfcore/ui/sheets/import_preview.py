"""What an import would do, and what stands in its way."""

import streamlit as st
from markupsafe import Markup

from golfcore.clock import day_label
from golfcore.sheets.findings import Remarks
from golfcore.sheets.importing import Preview
from golfcore.store.imports.arrivals import Arrival
from golfcore.tags import tag
from golfcore.ui.html import show_html
from golfcore.ui.text import plain
from golfcore.wording import counted, number

_GAMES_SHOWN = 200
_LINES_WITHOUT_SCROLLING = 6
_SCROLL_HEIGHT = 320


def show_problems(preview: Preview) -> None:
    with st.container():
        if count := preview.problems.count:
            st.error(f"{counted(count, 'thing')} to settle before anything is imported.")
            _remarks(preview.problems)


def show(preview: Preview) -> None:
    with st.container():
        if preview.games and not preview.problems.count:
            _games(preview)
        elif not preview.problems.count:
            st.info("Nothing new to import.")
        if preview.plan.known:
            st.write(f"**Already in the club:** {counted(preview.plan.known, 'game')}")
        if preview.new_players:
            st.write(f"**New players:** {plain(', '.join(preview.new_players))}")
        if ignored := preview.reading.findings.ignored:
            st.write(f"**Ignored columns:** {plain(', '.join(ignored))}")
        if preview.notes.count:
            st.write("**Worth a look**")
            _remarks(preview.notes)


def _remarks(remarks: Remarks) -> None:
    with st.container(height=_SCROLL_HEIGHT if remarks.count > _LINES_WITHOUT_SCROLLING else "content"):
        show_html(tag("ul", (tag("li", line) for line in remarks.lines())))


def _games(preview: Preview) -> None:
    games = preview.games
    st.write(f"**{counted(len(games), 'game')} to import**")
    with st.container(height=_SCROLL_HEIGHT if len(games) > _LINES_WITHOUT_SCROLLING else "content"):
        show_html(_game(preview, game) for game in games[:_GAMES_SHOWN])
    if len(games) > _GAMES_SHOWN:
        st.caption(f"These are the first {_GAMES_SHOWN}.")


def _game(preview: Preview, game: Arrival) -> Markup:
    record = game.setup
    when = day_label(game.day) + ("" if game.played == game.day else f", {game.played:%H:%M}")
    about = [when, record.game.title]
    about += [counted(record.holes, record.game.hole_word)] if record.holes else []
    about += ["totals only"] if record.totals_only else []
    totals = (
        f"{preview.plan.name_of(seat.name)}\N{NO-BREAK SPACE}"
        + tag("b", "–" if total is None else number(total, "d"))
        for seat, total in zip(record.seats, game.totals, strict=True)
    )
    return tag("p", tag("small", " · ".join(about)), tag("br"), Markup(", ").join(totals))
