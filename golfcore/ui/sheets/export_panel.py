"""Downloads of one game, some games or all of them."""

from collections.abc import Callable, Iterable
from datetime import date

import streamlit as st

from golfcore.club.periods import Period
from golfcore.server.visit import Visit
from golfcore.sheets.export.scorecards import Scorecards
from golfcore.sheets.export.writing import XLSX_TYPE, as_csv, as_xlsx
from golfcore.store.club.own_games import load_table_games
from golfcore.store.club.roster import load_players
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.scorecards.exports import Selection, count_games, load_selection
from golfcore.store.scorecards.games import StoredGame, load_game
from golfcore.ui.downloads import download_button
from golfcore.wording import counted

_EARLIEST = date(1900, 1, 1)


def show(visit: Visit) -> None:
    st.write("Take the table games out as a spreadsheet, with every hand, penalty and house rule.")
    games = load_table_games(visit.database)
    players = {each.id: each.name for each in load_players(visit.database).values() if not each.merged_into}
    with st.container(horizontal=True):
        kind = st.selectbox(
            "Game",
            games,
            index=None,
            format_func=lambda kind: games[kind].title,
            placeholder="Every game",
            key="export-kind",
        )
        player = st.selectbox(
            "Player",
            players,
            index=None,
            format_func=players.__getitem__,
            placeholder="Everyone",
            key="export-player",
        )
    with st.container(horizontal=True):
        first = st.date_input("From", None, min_value=_EARLIEST, format="YYYY-MM-DD", key="export-from")
        last = st.date_input("To", None, min_value=_EARLIEST, format="YYYY-MM-DD", key="export-to")
    selection = Selection(kind, Period(first or date.min, last or date.max), player)
    if count := count_games(visit.database, selection):
        st.write(f"{counted(count, 'game')}. The workbook has their standings too.")
        name = f"clubhouse-{kind or 'games'}-{visit.club.today()}"
        _buttons(visit.database, name, "export", lambda: load_selection(visit.database, selection))
    else:
        st.info("No games yet." if selection == Selection() else "No games match.")


def game_downloads(database: Database, game: StoredGame) -> None:
    # Read again at the click, since scores arrive without the page being redrawn.
    name = f"{game.record.kind}-{game.day}"
    _buttons(database, name, f"export-{game.code}", lambda: [load_game(database, game.code)])


def _buttons(database: Database, name: str, key: str, games: Callable[[], Iterable[StoredGame]]) -> None:
    def cards() -> Scorecards:
        return Scorecards(games(), load_club(database))

    files: list[tuple[str, str, str, Callable[[], bytes]]] = [
        ("Excel workbook", "xlsx", XLSX_TYPE, lambda: as_xlsx(database, cards())),
        ("CSV", "csv", "text/csv", lambda: as_csv(cards())),
    ]
    with st.container(horizontal=True):
        for label, suffix, mime, make in files:
            download_button(label, make, f"{name}.{suffix}", mime, key=f"{key}-{suffix}")
