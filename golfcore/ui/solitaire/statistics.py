"""A player's own Solitaire record."""

import streamlit as st

from golfcore.games.solitaire.scoring import SIZES
from golfcore.store.club import roster
from golfcore.store.solitaire import dailies, saved_games, scoreboards
from golfcore.store.solitaire.owners import Owner
from golfcore.store.solitaire.scoreboards import Statistics
from golfcore.ui.solitaire import starting, words
from golfcore.ui.solitaire.high_scores import show_player_bests
from golfcore.ui.solitaire.score_sheet import show_score_sheet
from golfcore.ui.text import plain
from golfcore.ui.visit import Visit
from golfcore.wording import counted

_RECENT = 5


def show_statistics(visit: Visit, name: str | None) -> None:
    """Of that player, or with no name, of this device's games that have none."""
    database, device = visit.database, visit.actor.device_id
    with database.read() as connection:
        player_id = roster.find_player(connection, name) if name else None
    left, right = st.columns(2)
    with left:
        st.caption(plain(f"Played as {name}." if name else "Played on this device without a name."))
        with_practice = st.toggle("Count practice too", key="solitaire-with-practice")
        is_new = name is not None and player_id is None
        sizes = (
            {} if is_new else scoreboards.statistics(database, player_id, device, with_practice=with_practice)
        )
        if sizes:
            columns = {SIZES[size].title: _figures(sizes[size]) for size in SIZES if size in sizes}
            labels = next(iter(columns.values()))
            rows = [(label, *(figures[label] for figures in columns.values())) for label in labels]
            show_score_sheet("Your statistics", ["Record", *columns], rows)
            streak = dailies.load_streak(database, Owner(player_id, device), visit.club.today())
            st.write(f"Daily streak: **{counted(streak.current, 'day')}** (longest {streak.longest}).")
        else:
            st.info("Finish a hole, and your record starts here.")
    with right:
        if player_id is not None:
            st.subheader("Best games")
            show_player_bests(database, player_id)
        _recent_games(visit)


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
        st.subheader("Recent games on this device")
    for game in games:
        label = f"{words.whose_game(game)}: {game.points:,}" + (" (practice)" if game.practice else "")
        if st.button(plain(label), key=f"solitaire-recent-{game.code}", width="stretch"):
            starting.open_game(game.code)
