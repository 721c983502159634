"""Downloads of one game, some games or all of them."""

from collections.abc import Callable, Iterable
from datetime import date

import streamlit as st

from golfcore.club.periods import Period
from golfcore.server.visit import Visit
from golfcore.sheets.export.scorecards import Scorecards
from golfcore.sheets.export.writing import as_csv, as_xlsx
from golfcore.store.club.own_games import load_table_games
from golfcore.store.club.roster import load_players
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.scorecards.games import StoredGame, load_game
from golfcore.store.scorecards.search import Search, count_games, load_in_order
from golfcore.ui.downloads import download_button
from golfcore.wording import counted

_EARLIEST = date(1900, 1, 1)


def show(visit: Visit) -> None:
    st.write("Download the scorecards as a spreadsheet, with every hand, penalty and house rule.")
    games = {kind: game.title for kind, game in load_table_games(visit.database).items()}
    players = {each.id: each.name for each in load_players(visit.database).values() if not each.merged_into}
    with st.container(horizontal=True):
        kind = st.selectbox("Game", games, None, games.__getitem__, "export-kind", placeholder="Every game")
        who = st.selectbox("Player", players, None, players.__getitem__, "export-who", placeholder="Everyone")
    with st.container(horizontal=True):
        first = st.date_input("From", None, min_value=_EARLIEST, format="YYYY-MM-DD", key="export-from")
        last = st.date_input("To", None, min_value=_EARLIEST, format="YYYY-MM-DD", key="export-to")
    search = Search(kind, Period(first or date.min, last or date.max), who)
    if count := count_games(visit.database, search):
        st.write(f"{counted(count, 'game')}. The workbook has their standings too.")
        name = f"clubhouse-{kind or 'games'}-{visit.club.today()}"
        _buttons(visit.database, name, lambda: load_in_order(visit.database, search))
    else:
        st.info("No games yet." if search == Search() else "No games match.")


def game_downloads(database: Database, game: StoredGame) -> None:
    # Read again at the click, since scores arrive without the page being redrawn.
    name = f"{game.record.kind}-{game.day}"
    _buttons(database, name, lambda: [load_game(database, game.code)])


def _buttons(database: Database, name: str, games: Callable[[], Iterable[StoredGame]]) -> None:
    def cards() -> Scorecards:
        return Scorecards(games(), load_club(database))

    with st.container(horizontal=True):
        download_button("Excel workbook", lambda: as_xlsx(database, cards()), f"{name}.xlsx")
        download_button("CSV", lambda: as_csv(cards()), f"{name}.csv")
