"""Each game in a minute, for someone who has never played it. The Rules page has the rest."""

import streamlit as st

from golfcore.games.scorekeeping.entries import TableGame
from golfcore.paths import page_file

PITCHES = {
    "hole-in-1": "Four cards face down, and you see only two. Swap your way to the lowest total.",
    "drives-and-putts": "Build each hole from a drive, fairway shots and putts, in the fewest strokes.",
}
_LESSONS = {
    "hole-in-1": """
1. You have four cards face down, each from 1 to 10. **The lowest total wins.**
2. Look once at the near two, and remember them. Looking again costs 40.
3. On your turn, take the top card of either pile. **Swap** it for one of your four, or **discard** it.
4. Think you are lowest? Call **FORE** instead. Everyone else has one more turn, and the cards are shown.
   The round also ends when the face-down pile runs out.

Keys: **D** draw, **T** take, **1** **2** swap a near card, **3** **4** a far one, **X** discard, **F** FORE,
**L** look again, **C** coach, **Enter** carry on or skip.
""",
    "drives-and-putts": """
1. Each card is a shot worth 0 to 4 strokes. You end with as many cards as par. **The lowest total wins.**
2. Your hand needs a drive (**D**), a putt (**P**) and, on a par 4 or 5, a fairway shot (**FW**).
   A wild card stands for any one of them.
3. Discard one card. Twice, draw a Future Swing and discard one. Then take two more, and discard two.
4. A hand that lacks a shot **picks up**: it scores double par, or one more than the worst playable hand
   if that is higher.

Keys: **1** to **7** choose a card, **C** coach, **Enter** discard, carry on or skip.
""",
}


def show_lesson(game: TableGame) -> None:
    with st.expander(f"How to play {game.title}"):
        st.markdown(_LESSONS[game.kind])
        st.page_link(page_file("rules"), label="The full rules")
