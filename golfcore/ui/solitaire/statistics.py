"""A player's own Solitaire record."""

from itertools import groupby
from statistics import fmean

import streamlit as st

from golfcore.games.solitaire.scoring import SIZES
from golfcore.server.solitaire import words
from golfcore.server.visit import Visit
from golfcore.store.solitaire import saved_games
from golfcore.store.solitaire.owners import Owner
from golfcore.store.solitaire.reviews import PlayedHole, recent_holes
from golfcore.tags import tag
from golfcore.ui.html import show_part
from golfcore.ui.solitaire.high_scores import show_player_bests
from golfcore.ui.solitaire.score_sheet import show_score_sheet
from golfcore.ui.solitaire.trend import show_trend
from golfcore.wording import number

_RECENT = 5


def show_statistics(visit: Visit) -> None:
    database, owner = visit.database, Owner.of(visit.actor)
    controls, trend = st.container(horizontal=True, vertical_alignment="bottom"), st.container()
    with_practice = controls.toggle("Count practice too", key="solitaire-with-practice")
    holes = recent_holes(database, owner, with_practice=with_practice)
    sizes = {size: played for size in SIZES if (played := [hole for hole in holes if hole.size == size])}
    left, right = st.columns(2)
    with left:
        if sizes:
            st.subheader("Your record" if owner.player_id else "This device’s record")
            columns = [figures(played) for played in sizes.values()]
            rows = [(label, *(column[label] for column in columns)) for label in columns[0]]
            show_score_sheet("Your statistics", ["Record", *(SIZES[size].title for size in sizes)], rows)
        else:
            st.info(f"Finish a {'hole' if with_practice else 'ranked hole'}, and your record starts here.")
    with right:
        if owner.player_id is not None:
            st.subheader("Best games")
            show_player_bests(database, owner.player_id)
        _recent_games(visit)
    if sizes:
        size = max(sizes, key=lambda size: len(sizes[size]))
        if len(sizes) > 1:
            with controls:
                size = choose_size("solitaire-trend-size", size)
        with trend:  # last, since the caddie may have holes to catch up on
            show_trend(visit, sizes[size])


def choose_size(key: str, default: str) -> str:
    titles = {name: size.title for name, size in SIZES.items()}
    return st.segmented_control(
        "Size", titles, default=default, required=True, format_func=titles.__getitem__, key=key
    )


def figures(holes: list[PlayedHole]) -> dict[str, str]:
    runs = [len(list(run)) for cleared, run in groupby(hole.cleared for hole in holes) if cleared]
    return {
        "Holes played": f"{len(holes):,}",
        "Cleared": f"{sum(runs) / len(holes):.0%}",
        "Average golf score": number(fmean(hole.golf_score for hole in holes), "+.1f"),
        "Average points": f"{fmean(hole.points for hole in holes):,.0f}",
        "Best hole": f"{max(hole.points for hole in holes):,}",
        "Longest chain": str(max(hole.longest_chain for hole in holes)),
        "Most cleared in a row": str(max(runs, default=0)),
    }


def _recent_games(visit: Visit) -> None:
    links = []
    for game in saved_games.recent_games(visit.database, visit.actor, _RECENT, finished=True):
        label = f"{words.whose_game(game)}: {game.points:,}" + (" (practice)" if game.practice else "")
        links.append(tag("a.going", label, href=f"solitaire?game={game.code}"))
    if links:
        st.subheader("Recent games")
        show_part(links)
