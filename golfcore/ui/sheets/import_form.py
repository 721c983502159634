"""The user's answers about one sheet. They outlive the widgets, which come and go with its questions."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

import streamlit as st
from babel import Locale

from golfcore.games.registry import table_game
from golfcore.sheets.choices import Answer, Choices
from golfcore.sheets.findings import Remarks
from golfcore.sheets.importing import Preview
from golfcore.sheets.reading import Reading
from golfcore.sheets.report import about_game, decisions_for, result_of, what_changed
from golfcore.store.club.own_games import load_table_games
from golfcore.store.club.roster import load_players
from golfcore.store.db.database import Database
from golfcore.store.imports.batches import Decided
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
_LABELS = {
    "order": {"day": "Day first", "month": "Month first", "year": "Year first"},
    "zeros": {"blanks": "Did not play", "scores": "A real score"},
    "running": {"yes": "Totals so far", "no": "Separate scores"},
    "rows": {"holes": "Holes", "games": "Whole games"},
    "separator": {",": "Commas", ";": "Semicolons", "\t": "Tabs"},
    "if_changed": {
        "replace": "Take all the sheet's",
        "skip": "Keep all the club's",
        "add": "Keep both of each",
    },
    "tabs": {"skip": "Leave the tab out"},
}
_OPTIONS = {
    "order": "The order of dates",
    "zeros": "Zeros that start or end a card",
    "running": "What the numbers are",
    "rows": "Rows that nothing numbers",
}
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
        """The arguments that make a widget give an answer: its value, or the answer that it picks."""
        key = f"import-{self.identity}-{name}-{hash(repr(self.choices))}"

        def changed() -> None:
            value = st.session_state[key]
            if answer:
                self.answer(answer._replace(value=value))
            elif value:
                self.answer(value)

        return {"key": key, "on_change": changed}

    def ask(self, remarks: Remarks, section: str) -> None:
        """Each remark, with the answers that lead on from it."""
        for number, remark in enumerate(remarks.listed[:_MOST_ASKED]):
            name = f"{section}-{number}"
            with st.container(border=True):
                show_html(tag("div", str(remark)))
                if offered := [answer for answer in remark.answers if answer.value is not None]:
                    labels = {answer: _label(answer, offered) for answer in offered}
                    st.pills(
                        "Answer",
                        labels,
                        format_func=labels.__getitem__,
                        wrap=True,
                        label_visibility="collapsed",
                        **self._bound(name),
                    )
                for answer in (answer for answer in remark.answers if answer.value is None):
                    self._supply(answer, f"{name}-own")
        if rest := remarks.lines()[_MOST_ASKED:]:
            with st.expander(f"{len(remarks) - _MOST_ASKED:,} more"):
                show_html(tag("ul", (tag("li", line) for line in rest)))

    def _supply(self, answer: Answer, name: str) -> None:
        bound = self._bound(name, answer)
        if answer.choice == "day":
            st.date_input(
                "When was it played?", self.choices.day, date(1900, 1, 1), format="YYYY-MM-DD", **bound
            )
        elif answer.choice == "encoding":
            index = list(_ENCODINGS).index(self.choices.encoding) if self.choices.encoding else None
            st.selectbox("Encoding", _ENCODINGS, index, _ENCODINGS.__getitem__, **bound)
        elif answer.choice != "columns":  # those are chosen on the grid
            st.text_input(plain(f"Read {answer.subject} as"), **bound)

    def show_changes(self, preview: Preview) -> None:
        """The games that differ from the club's, each with its own choice, and then the new ones."""
        differing = [each for each in preview.decided if each.change.held]
        for change, decision, _ in differing[:_MOST_SHOWN]:
            assert change.club
            labels = decisions_for(change)
            with st.container(border=True):
                about = tag("small", f"{what_changed(change)} · {about_game(change.club)}")
                difference = (
                    f"What differs: {change.difference}." if change.sheet else "The sheet no longer has it."
                )
                show_html(
                    tag("div", about, tag("br"), result_of(change, preview.plan), tag("br"), difference)
                )
                st.pills(
                    "What to do",
                    labels,
                    default=decision,
                    required=True,
                    format_func=labels.__getitem__,
                    wrap=True,
                    label_visibility="collapsed",
                    **self._bound(change.key, Answer("decisions", None, change.key)),
                )
        if added := [each for each in preview.decided if not each.change.held]:
            st.write(f"**{counted(len(added), 'new game')}**")
            with st.container(height=320 if len(added) > _GAMES_WITHOUT_SCROLLING else "content"):
                for number, each in enumerate(added[:_MOST_SHOWN]):
                    self._new_game(preview, each, number)
        if max(len(added), len(differing)) > _MOST_SHOWN:
            st.caption(f"Only the first {_MOST_SHOWN} are shown.")

    def _new_game(self, preview: Preview, decided: Decided, number: int) -> None:
        change = decided.change
        about = about_game(change.game)
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            st.checkbox(
                f"Import new game {number + 1}",
                decided.is_stored,
                key=self._bound(f"new-{number}")["key"],
                on_change=self.answer,
                args=(Answer("decisions", "keep" if decided.is_stored else "take", change.key),),
                label_visibility="collapsed",
            )
            show_html(tag("div", tag("small", about), tag("br"), result_of(change, preview.plan)))

    def offer_options(self, preview: Preview, database: Database) -> None:
        roster = [each.name for each in load_players(database).values() if not each.merged_into]
        with st.expander("Map names"):
            # The new ones come first, since they are the likeliest misspellings.
            written = sorted(preview.plan.players, key=lambda name: name in roster)
            st.caption(
                "Choose who a name means, or type another."
                if written
                else "Names appear once the games can be read."
            )
            if len(written) > _MOST_ASKED:
                written = st.multiselect("Names to map", written, key=f"import-{self.identity}-to-map")
            for name in written:
                is_new = isinstance(preview.plan.players[name], str)
                st.selectbox(
                    plain(name),
                    list(dict.fromkeys([*roster, *preview.plan.players])),
                    index=None,
                    placeholder=preview.plan.name_of(name) + (", a new player" if is_new else ""),
                    accept_new_options=True,
                    **self._bound(f"name-{name}", Answer("names", None, name)),
                )
        with st.expander("More options"):
            titles = {kind: plain(game.title) for kind, game in load_table_games(database).items()}
            self._option("kind", "The game, where the sheet names none", titles)
            for choice, label in _OPTIONS.items():
                self._option(choice, label, _LABELS[choice])
            st.date_input(
                "A date, where the sheet has none",
                self.choices.day,
                date(1900, 1, 1),
                format="YYYY-MM-DD",
                **self._bound("day", Answer("day")),
            )
            if preview.reading.guessed_encoding or self.choices.encoding:
                self._supply(Answer("encoding"), "encoding")
            read = {block.tab.name for block in preview.reading.blocks}
            for tab in preview.reading.tabs[:_MOST_SHOWN] if len(preview.reading.tabs) > 1 else []:
                is_read = tab in read
                answer = Answer("tabs", "skip" if is_read else "keep", tab)
                key = self._bound(f"tab-{tab}")["key"]
                st.checkbox(
                    plain(f"Read the tab {tab}"), is_read, key=key, on_change=self.answer, args=(answer,)
                )

    def _option(self, choice: str, label: str, labels: dict[str, str]) -> None:
        chosen = getattr(self.choices, choice)
        st.pills(
            label,
            labels,
            default=chosen,
            format_func=labels.__getitem__,
            wrap=True,
            **self._bound(choice, Answer(choice)),
        )


def _label(answer: Answer, offered: list[Answer]) -> str:
    if answer.choice == "kind":
        return plain(table_game(answer.value).title)
    if answer.choice == "language":
        return Locale.parse(answer.value).english_name or str(answer.value)
    if answer.choice == "names":
        return plain(
            "A different player" if answer.value == answer.subject else f"The same as {answer.value}"
        )
    if answer.choice == "columns":
        is_one_subject = len({each.subject for each in offered}) == 1 and len(offered) > 1
        return plain(
            answer.value
            if is_one_subject
            else f"{answer.subject[:1].upper()}{answer.subject[1:]}: {answer.value}"
        )
    return _LABELS[answer.choice][answer.value]
