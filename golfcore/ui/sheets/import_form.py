"""The user's answers about one sheet. They outlive the widgets, which come and go with its questions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

import streamlit as st
from babel import Locale

from golfcore.games.registry import table_game
from golfcore.sheets.choices import Answer, Choices
from golfcore.sheets.findings import Remarks
from golfcore.sheets.reading import Reading
from golfcore.sheets.report import about_game, decisions_for, result_of, what_changed
from golfcore.store.club.own_games import load_table_games
from golfcore.store.club.roster import load_players
from golfcore.store.db.database import Database
from golfcore.store.imports.matching import Plan
from golfcore.tags import tag
from golfcore.ui.html import show_html
from golfcore.ui.text import plain
from golfcore.wording import counted

_ENCODINGS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "gb18030": "Chinese",
    "cp949": "Korean",
    "mac-roman": "Western European (old Mac)",
    "cp850": "Western European (DOS)",
}
# For each choice, its question under More options if it has one, and the words for each answer.
_WORDS = {
    "order": ("Order of dates", {"day": "Day first", "month": "Month first", "year": "Year first"}),
    "zeros": ("A 0 at either end of a card means", {"blanks": "Did not play", "scores": "A real score"}),
    "running": ("The numbers are", {"yes": "Running totals", "no": "Separate scores"}),
    "rows": ("Rows with no hole number are", {"holes": "Holes", "games": "Whole games"}),
    "separator": ("", {",": "Commas", ";": "Semicolons", "\t": "Tabs"}),
    "if_changed": ("", {"replace": "Use all the sheet's", "skip": "Keep all the club's", "add": "Keep both"}),
    "tabs": ("", {"skip": "Leave the tab out"}),
}
_UNLABELLED: dict[str, Any] = {"label_visibility": "collapsed"}
_MOST_ASKED = 20
_MOST_SHOWN = 200
_GAMES_WITHOUT_SCROLLING = 6


@dataclass
class Form:
    identity: str  # of the upload, or of the very cells that were pasted
    choices: Choices = field(default_factory=Choices)
    earlier: list[Choices] = field(default_factory=list)  # as they were before each answer
    reading: Reading | None = None
    basis: object = None  # what the reading was made from

    def answer(self, answer: Answer) -> None:
        self.earlier.append(self.choices)
        self.choices = self.choices.answered(answer)

    def take_back(self) -> None:
        if self.earlier:
            self.choices = self.earlier.pop()

    def _bound(self, name: str, answer: Answer | None = None) -> dict[str, Any]:
        """Make a widget give `answer`, with its own value if that has none, or else the answer it picks."""
        key = f"import-{self.identity}-{name}-{hash(repr(self.choices))}"

        def changed() -> None:
            value = st.session_state[key]
            if answer:
                self.answer(answer._replace(value=value) if answer.value is None else answer)
            elif value:
                self.answer(value)

        return {"key": key, "on_change": changed}

    def ask(self, remarks: Remarks, section: str) -> None:
        """Each remark, with the answers that lead on from it."""
        for number, remark in enumerate(remarks.listed[:_MOST_ASKED]):
            with st.container(border=True):
                show_html(tag("div", str(remark)))
                if offered := [answer for answer in remark.answers if answer.value is not None]:
                    labels = {answer: _label(answer, offered) for answer in offered}
                    _pills("Answer", labels, **_UNLABELLED, **self._bound(f"{section}-{number}"))
                for answer in (answer for answer in remark.answers if answer.value is None):
                    self._supply(answer, f"{section}-{number}-own")
        if rest := remarks.lines()[_MOST_ASKED:]:
            with st.expander(f"{len(remarks) - _MOST_ASKED:,} more"):
                show_html(tag("ul", (tag("li", line) for line in rest)))

    def _supply(self, answer: Answer, name: str, date_label: str = "When was it played?") -> None:
        bound = self._bound(name, answer)
        if answer.choice == "day":
            st.date_input(date_label, self.choices.day, date(1900, 1, 1), format="YYYY-MM-DD", **bound)
        elif answer.choice == "encoding":
            index = list(_ENCODINGS).index(self.choices.encoding) if self.choices.encoding else None
            st.selectbox("The file's alphabet", _ENCODINGS, index, _ENCODINGS.__getitem__, **bound)
        elif answer.choice != "columns":  # those are chosen on the grid
            hint = "Type - to empty it" if answer.choice == "cells" else None  # an empty box sends nothing
            st.text_input(plain(f"Read {answer.subject} as"), placeholder=hint, **bound)

    def show_changes(self, plan: Plan) -> None:
        """The games that differ from the club's, each with its own choice, and then the new ones."""
        differing = [change for change in plan.changes if change.held]
        added = [change for change in plan.changes if not change.held]
        for change in differing[:_MOST_SHOWN]:
            why = f"What differs: {change.difference}." if change.sheet else "The sheet no longer has it."
            with st.container(border=True):
                about = tag("small", f"{what_changed(change)} · {about_game(change)}")
                show_html(tag("div", about, tag("br"), result_of(change, plan), tag("br"), why))
                bound = self._bound(change.key, Answer("decisions", None, change.key)) | _UNLABELLED
                _pills("What to do", decisions_for(change), default=change.decision, required=True, **bound)
        if added:
            st.write(f"**{counted(len(added), 'new game')}**")
            games = st.container(height=320 if len(added) > _GAMES_WITHOUT_SCROLLING else "content")
            for number, change in enumerate(added[:_MOST_SHOWN], start=1):
                answer = Answer("decisions", "keep" if change.is_stored else "take", change.key)
                with games.container(horizontal=True, wrap=False, vertical_alignment="center"):
                    bound = self._bound(f"new-{number}", answer) | _UNLABELLED
                    st.checkbox(f"Import new game {number}", change.is_stored, **bound)
                    about = tag("small", about_game(change))
                    show_html(tag("div", about, tag("br"), result_of(change, plan)))
        if max(len(added), len(differing)) > _MOST_SHOWN:
            st.caption(f"Only the first {_MOST_SHOWN} are shown.")

    def offer_names(self, plan: Plan, database: Database) -> None:
        roster = [each.name for each in load_players(database).values() if not each.merged_into]
        everyone = list(dict.fromkeys([*roster, *plan.players]))
        # The new ones come first, since they are the likeliest misspellings.
        written = sorted(plan.players, key=lambda name: name in roster)
        st.caption("Choose who a name means, or type another name.")
        if len(written) > _MOST_ASKED:
            written = st.multiselect("Names to change", written, key=f"import-{self.identity}-to-map")
        for name in written:
            meant = plan.name_of(name) + (", a new player" if isinstance(plan.players[name], str) else "")
            bound = self._bound(f"name-{name}", Answer("names", None, name))
            st.selectbox(plain(name), everyone, None, placeholder=meant, accept_new_options=True, **bound)

    def offer_options(self, reading: Reading, database: Database) -> None:
        titles = {kind: plain(game.title) for kind, game in load_table_games(database).items()}
        questions = {"kind": ("The game, if the sheet names none", titles), **_WORDS}
        for choice, (label, words) in questions.items():
            if label:
                bound = self._bound(choice, Answer(choice))
                _pills(label, words, default=getattr(self.choices, choice), **bound)
        self._supply(Answer("day"), "day", "The date, if the sheet has none")
        if reading.guessed_encoding or self.choices.encoding:
            self._supply(Answer("encoding"), "encoding")
        read = {block.tab.name for block in reading.blocks}
        for tab in reading.tabs[:_MOST_SHOWN] if len(reading.tabs) > 1 else []:
            answer = Answer("tabs", "skip" if tab in read else "keep", tab)
            st.checkbox(plain(f"Read the tab {tab}"), tab in read, **self._bound(f"tab-{tab}", answer))


def _pills(label: str, words: Mapping[Any, str], **options: Any) -> None:
    st.pills(label, words, format_func=words.__getitem__, wrap=True, **options)


def _label(answer: Answer, offered: list[Answer]) -> str:
    choice, value, subject = answer
    if choice == "kind":
        return plain(table_game(value).title)
    if choice == "language":
        return Locale.parse(value).english_name or str(value)
    if choice == "names":
        return plain("A different player" if value == subject else f"The same as {value}")
    if choice == "columns":
        is_one_subject = len({each.subject for each in offered}) == 1 and len(offered) > 1
        return plain(value if is_one_subject else f"{subject[:1].upper()}{subject[1:]}: {value}")
    return _WORDS[choice][1][value]
