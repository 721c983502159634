"""A player's own Solitaire record."""

import streamlit as st

from golfcore.games.solitaire.scoring import SIZES
from golfcore.server.solitaire import words
from golfcore.server.visit import Visit
from golfcore.store.solitaire import saved_games, scoreboards
from golfcore.store.solitaire.owners import Owner
from golfcore.store.solitaire.scoreboards import Statistics
from golfcore.ui.solitaire import starting
from golfcore.ui.solitaire.high_scores import show_player_bests
from golfcore.ui.solitaire.score_sheet import show_score_sheet
from golfcore.ui.solitaire.trend import show_trend
from golfcore.ui.text import plain

_RECENT = 5


def show_statistics(visit: Visit) -> None:
    database, owner = visit.database, Owner.of(visit.actor)
    controls, trend = st.container(horizontal=True, vertical_alignment="bottom"), st.container()
    with_practice = st.session_state.get("solitaire-with-practice", False)
    sizes = scoreboards.statistics(database, owner, with_practice=with_practice)
    left, right = st.columns(2)
    with left:
        if sizes:
            st.subheader("Your record" if owner.player_id else "This device’s record")
            columns = {SIZES[size].title: _figures(sizes[size]) for size in SIZES if size in sizes}
            labels = next(iter(columns.values()))
            rows = [(label, *(figures[label] for figures in columns.values())) for label in labels]
            show_score_sheet("Your statistics", ["Record", *columns], rows)
        else:
            st.info(f"Finish a {'hole' if with_practice else 'ranked hole'}, and your record starts here.")
    with right:
        if owner.player_id is not None:
            st.subheader("Best games")
            show_player_bests(database, owner.player_id)
        _recent_games(visit)
    with controls:
        size = max(sizes, key=lambda size: sizes[size].holes, default=None)
        if size and len(sizes) > 1:
            size = choose_size("solitaire-trend-size", size)
        st.toggle("Count practice too", key="solitaire-with-practice")
    if size:
        with trend:  # last, since the caddie may have holes to catch up on
            show_trend(visit, owner, size, with_practice=with_practice)


def choose_size(key: str, default: str) -> str:
    titles = {name: size.title for name, size in SIZES.items()}
    return st.segmented_control(
        "Size", titles, default=default, required=True, format_func=titles.__getitem__, key=key
    )


def _figures(record: Statistics) -> dict[str, str]:
    return {
        "Holes played": f"{record.holes:,}",
        "Clear rate": f"{record.cleared / record.holes:.0%}",
        "Average golf score": f"{record.average_golf_score:+.1f}".replace("-", "−"),
        "Average points": f"{record.average_points:,.0f}",
        "Best hole": f"{record.best_points:,}",
        "Longest chain": str(record.longest_chain),
        "Most cleared in a row": str(record.cleared_in_a_row),
    }


def _recent_games(visit: Visit) -> None:
    games = saved_games.recent_games(visit.database, visit.actor, _RECENT, finished=True)
    if games:
        st.subheader("Recent games")
    for game in games:
        label = f"{words.whose_game(game)}: {game.points:,}" + (" (practice)" if game.practice else "")
        if st.button(plain(label), key=f"solitaire-recent-{game.code}", width="stretch"):
            starting.open_game(game.code)
