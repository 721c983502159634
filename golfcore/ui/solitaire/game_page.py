"""The page of one game: the table, its scorecard, the review, and ways to share it."""

import streamlit as st

from golfcore.games.solitaire.game import GUIDED_HOLE
from golfcore.scorecard import to_par_label
from golfcore.server.solitaire import words
from golfcore.server.solitaire.channel import SOLITAIRE_CHANNEL
from golfcore.server.solitaire.view import STYLES, is_one_off, rules_facts
from golfcore.server.visit import Visit
from golfcore.store.solitaire import dailies
from golfcore.store.solitaire.saved_games import Game, HoleScore
from golfcore.ui.component import mount
from golfcore.ui.me import show_me
from golfcore.ui.sharing import origin, share_button, show_link
from golfcore.ui.solitaire import starting
from golfcore.ui.solitaire.days import show_days
from golfcore.ui.solitaire.review import show_review
from golfcore.ui.solitaire.score_sheet import show_score_sheet
from golfcore.ui.text import plain, showing_errors
from golfcore.wording import counted

_NINE = 9


def show_game(visit: Visit, game: Game) -> None:
    if not game.belongs_to(visit.actor):
        _show_from_afar(visit, game)
        return
    table, side = st.columns([5, 2])
    with table:
        above = st.container()
        props = {"opening": SOLITAIRE_CHANNEL.opening(visit, game.code), "rules": rules_facts()}
        if told := mount("solitaire/play.js", props, key=f"solitaire-table-{game.code}", styles=STYLES):
            with above, showing_errors():
                _grant(visit, game, told.get("wish"))
    with side:
        # The table says "Ranked", the result says the rest, and the guided hole needs no excuse.
        if not game.finished and not game.ranked and game.setup != GUIDED_HOLE:
            st.caption(plain(words.standing(game)[1]))
        if game.finished and game.setup.day:
            share_button(_daily_picture(visit, game))
            with st.container(border=True):
                show_days(visit, game.owner, with_links=False)
        with st.container(key="solitaire-naming"):  # always there, or what follows would show twice
            if game.needs_name:
                show_me(visit, "Who are you, for the high scores?", asking=True)
        if game.setup.holes > 1:
            _show_scorecard(game)
        if game.played and game.setup.deals:
            _share(visit, game)
    with st.container(key="solitaire-review"):
        if game.played:
            show_review(visit, game)


def _grant(visit: Visit, game: Game, wish: str | None) -> None:
    if wish == "again" and not is_one_off(game):
        setup = game.setup
        starting.deal_afresh(visit, setup.size, setup.holes, clearable=setup.dealing == "clearable")
    elif wish:
        starting.open_game(None)


def _show_from_afar(visit: Visit, game: Game) -> None:
    visit.require_invite()
    st.title(plain(words.game_title(game.setup)))
    who = game.player or "Someone"
    is_over = game.finished or game.has_lapsed(visit.club)
    st.write(plain(f"{who} {'played' if is_over else 'is playing'} this game on another device."))
    _show_scorecard(game)
    st.caption("Only its own player can see the cards and play on.")
    show_me(visit, "Is it yours? Say who you are")
    if st.button("Play your own game", type="primary"):
        starting.open_game(None)


def _show_scorecard(game: Game) -> None:
    holes, played = game.setup.holes, game.played
    rows: list[tuple[object, ...]] = []
    for hole in range(1, holes + 1):
        score = played[hole - 1 : hole]
        cleared = "Yes" if score and score[0].cleared else "No"
        rows.append((hole, *_sums(score), cleared if score else ""))
        if holes > _NINE and hole in (_NINE, holes):
            nine = played[:_NINE] if hole == _NINE else played[_NINE:]
            rows.append(("OUT" if hole == _NINE else "IN", *_sums(nine), ""))
    rows.append(("TOTAL", *_sums(played), sum(score.cleared for score in played) if played else ""))
    show_score_sheet("Scorecard", ["Hole", "To par", "Points", "Cleared"], rows, totalled=True)


def _sums(scores: tuple[HoleScore, ...]) -> tuple[str, str]:
    if not scores:
        return "", ""
    golf, points = sum(score.golf_score for score in scores), sum(score.points for score in scores)
    return to_par_label(golf), f"{points:,}"


def _daily_picture(visit: Visit, game: Game) -> dict[str, object]:
    [hole] = game.played
    streak = dailies.load_streak(visit.database, game.owner, game.setup.day or visit.club.today()).current
    figures = {
        "To par": to_par_label(hole.golf_score),
        "Board cleared": "Yes" if hole.cleared else "No",
        "Longest chain": str(hole.longest_chain),
        "Streak": counted(streak, "day"),
    }
    return {
        "club": visit.club.name,
        "headline": f"{game.player or 'I'} scored {game.points:,} points",
        "about": f"Solitaire Golf · {words.game_title(game.setup)}{' · practice' if game.practice else ''}",
        "rows": [("", *figure) for figure in figures.items()],
    }


def _share(visit: Visit, game: Game) -> None:
    setup = game.setup
    page = f"{origin()}/solitaire"
    with st.expander("Challenge a friend"):
        if game.is_sealed(visit.club):
            st.caption("They play the same deal, as their daily.")
            show_link(f"{page}?daily={setup.size}&day={setup.day}", alt="QR code of the daily deal")
        else:
            # Only the holes that are over, since a deal's number gives its draw pile away.
            deals = ",".join(map(str, setup.deals[: len(game.played)]))
            st.caption(f"They play the same cards, with your {game.points:,} points to beat.")
            show_link(f"{page}?size={setup.size}&deal={deals}&beat={game.points}", alt="QR code of the deals")
