"""Solitaire's high scores, which stand in place of the tabs."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from golfcore.club.periods import Span
from golfcore.display.address import Address
from golfcore.display.pieces import heading
from golfcore.store.club.settings import Club
from golfcore.store.db.database import Database
from golfcore.ui.solitaire.high_scores import show_high_scores, show_player_bests
from golfcore.ui.standings import markup
from golfcore.ui.standings.filters import bound


def show(database: Database, club: Club, span: Span, address: Address, name: str) -> Address:
    """Returns the address with the tables that are on show spelled out."""
    shown: dict[str, Any] = {}

    def pick(part: str, label: str, options: Mapping[Any, str], usual: Any) -> Any:
        linked = getattr(address, part)
        shown[part] = linked if linked in options else usual
        binding = bound(part, shown[part], lambda choice: address.but(**shown | {part: choice}))
        st.selectbox(label, list(options), format_func=options.__getitem__, filter_mode=None, **binding)
        return shown[part]

    if address.player:
        markup.show(heading(f"{name}’s bests", "Their best score in each kind of ranked game, all time."))
        show_player_bests(database, address.player)
    markup.show(heading("High scores", f"{span.title}. Most points wins."))
    show_high_scores(database, club, span.period, pick)
    return address.but(**shown)
