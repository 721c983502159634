"""The user's answers about one sheet. They outlive the widgets, which come and go with its problems."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

import streamlit as st
from babel import Locale

from golfcore.games.scorekeeping.game import TableGame
from golfcore.server.visit import Visit
from golfcore.sheets.choices import Choices
from golfcore.sheets.findings import Question, Remark
from golfcore.sheets.importing import Preview, Reading
from golfcore.store.club.roster import load_players
from golfcore.store.imports.batches import IfChanged
from golfcore.ui.sheets.import_grid import COLUMN_ROLES
from golfcore.ui.text import plain

_ORDERS = {True: "Day first: 03/04 is 3 April", False: "Month first: 03/04 is 4 March"}
_IF_CHANGED = {
    IfChanged.REPLACE: "Replace the club's copy",
    IfChanged.SKIP: "Keep the club's copy",
    IfChanged.ADD: "Keep both: they are different games",
}
_ENCODINGS = {
    "cp1252": "Western European (Windows)",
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
_ZEROS = {"blanks": "Did not play", "scores": "A real score"}
_RUNNING = {"yes": "Totals so far", "no": "Separate scores"}
_ROWS = {"holes": "A hole", "games": "A whole game"}
_MOST_BOXES = 60


@dataclass
class Form:
    identity: str  # of the upload
    choices: Choices = field(default_factory=Choices)
    questions: set[Question] = field(default_factory=set)  # once asked, a question stays to be answered again
    doubts: dict[str, Remark] = field(default_factory=dict)  # those about a role or a language, by subject
    reading: Reading | None = None
    basis: object = None  # what the reading was made from

    def _bound(
        self, choice: str, convert: Callable[[Any], object] = lambda value: value, item: str = ""
    ) -> dict[str, Any]:
        """The arguments that make a widget write one of the choices."""
        key = f"import-{self.identity}-{choice}-{item}"

        def changed() -> None:
            update: dict[str, Any] = {choice: convert(st.session_state[key])}
            self.choices = replace(self.choices, **update)

        return {"key": key, "on_change": changed}

    def _bound_item(self, choice: str, item: str) -> dict[str, Any]:
        def with_item(value: str | None) -> Mapping[str, str]:
            items = {**getattr(self.choices, choice), item: value}
            return {key: meant for key, meant in items.items() if meant and meant.strip()}

        return self._bound(choice, with_item, item)

    def set_role(self, subject: str, meaning: str) -> None:
        """From a tap on the grid, which also answers any question about it."""
        self.choices = replace(self.choices, columns={**self.choices.columns, subject: meaning})
        self.doubts.pop(subject, None)

    def ask(self, preview: Preview, games: Iterable[TableGame]) -> None:
        self.doubts |= {each.subject: each for each in preview.problems.listed if each.answers}
        if preview.plan.missing:
            self.questions.add(Question.CHANGED)
        self.questions |= {problem.question for problem in preview.problems.listed if problem.question}
        with st.container():
            if Question.GAME in self.questions:
                self._pills("Which game is it?", {g.kind: plain(g.title) for g in games}, "kind")
            if Question.DATE in self.questions:
                self._date("When was it played?")
            if Question.DATE_ORDER in self.questions:
                self._pills("How are dates written?", _ORDERS, "day_first")
            for subject, doubt in list(self.doubts.items())[:_MOST_BOXES]:
                if doubt.question is Question.LANGUAGE:
                    languages = {code: Locale.parse(code).english_name or code for code in doubt.answers}
                    self._pills("Which language are the months in?", languages, "language")
                else:
                    roles = list(dict.fromkeys([*map(str, doubt.answers), *COLUMN_ROLES]))
                    self._box(subject, roles, "What does it hold?", "columns")
            if Question.ROWS in self.questions:
                self._pills("What is each row?", _ROWS, "rows")
            if Question.RUNNING in self.questions:
                self._pills("What are the numbers?", _RUNNING, "running")
            if Question.ZEROS in self.questions:
                self._pills("What do those zeros mean?", _ZEROS, "zeros")
            if Question.CHANGED in self.questions:
                self._pills("Some games differ a little from the club's", _IF_CHANGED, "if_changed")

    def _pills(self, question: str, answers: Mapping[Any, str], choice: str) -> None:
        st.pills(question, answers, format_func=answers.__getitem__, wrap=True, **self._bound(choice))

    def _date(self, label: str) -> None:
        st.date_input(label, self.choices.day, date(1900, 1, 1), format="YYYY-MM-DD", **self._bound("day"))

    def offer_mapping(self, visit: Visit, preview: Preview) -> None:
        with st.expander("Map names"):
            self._names(visit, preview)
        with st.expander("Tabs, dates, zeros and encoding"):
            self._rarely_needed(preview.reading)

    def _names(self, visit: Visit, preview: Preview) -> None:
        roster = [player.name for player in load_players(visit.database).values() if not player.merged_into]
        # The new ones first, since they are the likeliest misspellings.
        written = sorted(preview.plan.players, key=lambda name: name in roster)
        st.caption(
            "Choose who a name means, or type another."
            if written
            else "Names appear once the games can be read."
        )
        if len(written) > _MOST_BOXES:
            written = st.multiselect("Names to map", written, key=f"import-{self.identity}-to-map")
        options = list(dict.fromkeys([*roster, *preview.plan.players]))
        for name in written:
            is_new = isinstance(preview.plan.players[name], str)
            self._box(name, options, "A new player" if is_new else preview.plan.name_of(name), "names")

    def _box(self, item: str, options: list[str], as_it_stands: str, choice: str) -> None:
        st.selectbox(
            plain(item),
            options,
            index=None,
            placeholder=as_it_stands,
            accept_new_options=choice == "names",
            **self._bound_item(choice, item),
        )

    def _rarely_needed(self, reading: Reading) -> None:
        if len(reading.tabs) > 1:
            st.multiselect("Tabs to leave out", reading.tabs, **self._bound("skipped_tabs", frozenset))
        if Question.DATE not in self.questions:
            self._date("A date in place of the one in the title")
        if Question.ZEROS not in self.questions:
            self._pills("Zeros that start or end a card", _ZEROS, "zeros")
        if Question.DATE_ORDER not in self.questions:
            self._pills("The order of dates", _ORDERS, "day_first")
        if reading.guessed_encoding or self.choices.encoding:
            st.selectbox("Encoding", _ENCODINGS, None, _ENCODINGS.__getitem__, **self._bound("encoding"))
