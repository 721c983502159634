"""Solitaire's high scores, daily tables and a player's bests, for this page and the standings."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

import streamlit as st

from golfcore.clock import day_label
from golfcore.club.periods import ALL_TIME, Period
from golfcore.games.solitaire.scoring import SIZES
from golfcore.scorecard import to_par_label, with_whole_ties
from golfcore.server.solitaire.words import RANKING, board_title, placed
from golfcore.store.club.settings import Club, load_club
from golfcore.store.db.database import Database
from golfcore.store.solitaire import scoreboards
from golfcore.store.solitaire.saved_games import first_open_day
from golfcore.store.solitaire.scoreboards import Board, Score
from golfcore.ui.asking import choose
from golfcore.ui.solitaire.score_sheet import show_score_sheet

_MOST_ROWS = 25

# Draws one choice of table, given its name in an address, a label, the options and the usual one.
Picker = Callable[[str, str, Mapping[Any, str], Any], Any]


def _pick(name: str, label: str, options: Mapping[Any, str], usual: Any) -> Any:
    return choose(label, options, usual, key=f"solitaire-scores-{name}", filter_mode=None)


def show_high_scores(database: Database, club: Club, period: Period = ALL_TIME, pick: Picker = _pick) -> None:
    boards = scoreboards.boards_played(database, club, period)
    days = scoreboards.daily_days(database, period)
    if not boards and not days:
        when = "yet" if period == ALL_TIME else "in this period"
        st.info(f"No Solitaire high scores {when}. Finish a game under your name to set the first.")
    for size, column in zip(SIZES, st.columns(len(SIZES)), strict=True):
        with column:
            if played := {board: count for board, count in boards.items() if board.size == size}:
                _show_board(database, club, _choose_board(played, pick), period)
    if days:
        day = pick("day", "Daily deal", {day: day_label(day) for day in days}, days[0])
        for size, column in zip(SIZES, st.columns(len(SIZES)), strict=True):
            with column:
                _show_daily(database, size, day, is_over=day < first_open_day(club))
    with st.expander("What is ranked"):
        st.write(RANKING)


def show_player_bests(database: Database, player_id: int) -> None:
    bests = scoreboards.player_bests(database, player_id)
    if not bests:
        st.caption("No ranked Solitaire games yet.")
        return
    club = load_club(database)
    rows = [(board_title(board), *_result(score), _day(club, score)) for board, score in bests.items()]
    show_score_sheet("Best Solitaire games", ["Game", "Points", "To par", "Day"], rows)


def _choose_board(played: dict[Board, int], pick: Picker) -> Board:
    boards = {
        f"{board.holes}{'-clearable' if board.dealing == 'clearable' else ''}": board
        for board in sorted(played, key=lambda board: (board.dealing == "clearable", board.holes))
    }
    busiest = max(boards, key=lambda name: played[boards[name]])
    size = SIZES[boards[busiest].size]
    titles = {name: board_title(board) for name, board in boards.items()}
    return boards[pick(size.name, f"{size.title} high scores", titles, busiest)]


def _show_board(database: Database, club: Club, board: Board, period: Period) -> None:
    scores = scoreboards.high_scores(database, club, board, period)
    rows = [(place, score.name, *_result(score), _day(club, score)) for place, score in placed(scores)]
    headings = ["Place", "Player", "Points", "To par", "Day"]
    show_score_sheet(board_title(board), headings, with_whole_ties(rows, _MOST_ROWS))


def _show_daily(database: Database, size: str, day: date, *, is_over: bool) -> None:
    title = board_title(Board(size, "daily", 1))
    rows = [
        (place, score.name if score.finished_at or is_over else f"{score.name} (unfinished)", *_result(score))
        for place, score in placed(scoreboards.daily_scores(database, size, day))
    ]
    if rows:
        show_score_sheet(title, ["Place", title, "Points", "To par"], rows)
    else:
        st.caption(f"{title}: no scores on this day.")


def _result(score: Score) -> tuple[str, str]:
    return f"{score.points:,}", to_par_label(score.golf_score)


def _day(club: Club, score: Score) -> str:
    return day_label(club.day_of(score.finished_at)).partition(" ")[2] if score.finished_at else ""
