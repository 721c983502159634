"""The Explore tab: one measure, split one way, with the count behind every figure."""

from collections.abc import Iterator
from typing import Any

import pandas as pd
import streamlit as st

from golfcore.club.explore import FILTERS, Answer, Question, measures_of, splits_of
from golfcore.display.pieces import Listing, note
from golfcore.display.player_lists import player_link
from golfcore.display.scope import Scope
from golfcore.server.visit import serving_demo
from golfcore.store.standings.frames import batches_to_explore
from golfcore.tags import Content, tag
from golfcore.ui.charts import show_chart
from golfcore.ui.standings import markup
from golfcore.ui.standings.explore_chart import Group, explore_chart
from golfcore.ui.standings.filters import pick
from golfcore.wording import number

_ANY = ""
_THIN_UNDER = {"holes": 30, "results": 10}


def show(scope: Scope) -> None:
    question = _question(scope)
    batches = batches_to_explore(scope.database, scope.game.kind, scope.span.period, question)
    with st.spinner("Reading every score"):
        answer = scope.remember(question, lambda: question.answer(batches))
    groups = _groups(scope, question, answer)
    _show_controls(scope, question, answer.choices)
    if groups:
        _show_answer(scope, question, groups)
    else:
        text = "No score fits all of these choices."
        if question.measure.frame == "holes" and not answer.choices["hole"]:
            text = f"A game kept only as totals has no {scope.game.hole_word}s."
        again = markup.button(scope.link("explore", measure=scope.address.measure), "Clear the filters")
        markup.show_empty("Nothing to count", text, again if question.filters.keys() & FILTERS else None)
    with st.expander("The same in pandas"):
        source = "demo" if scope.address.club or serving_demo() else None
        st.code(question.in_pandas(scope.game.kind, scope.span.period, source), wrap_lines=True)
    if groups:
        heads = _name(scope, question.split), "Count", question.measure.label
        markup.download(scope, "table", heads, lambda: ((g.label, g.size, round(g.mean, 4)) for g in groups))


def _question(scope: Scope) -> Question:
    """What the address asks, less whatever this game or measure does not have."""
    address, measures = scope.address, measures_of(scope.game)
    measure = measures.get(address.measure or "", measures["strokes"])
    splits = splits_of(scope.game, measure)
    split = address.by if address.by in splits else "player"
    filters = {name: value for name in FILTERS if name in splits and (value := getattr(address, name))}
    if address.player and split != "player":
        filters["player"] = scope.name(address.player)
    return Question(measure, str(split), filters)


def _groups(scope: Scope, question: Question, answer: Answer) -> list[Group]:
    ids = {name: who for who, name in scope.ledger.names.items()}
    groups = []
    for value, count, mean in answer.table.itertuples():
        margin = 2 * answer.spread / count**0.5
        is_thin = count < _THIN_UNDER[question.measure.frame]
        who = ids.get(value) if question.split == "player" else None
        groups.append(Group(_label(scope, question.split, value), count, mean, margin, is_thin, who))
    return groups


def _name(scope: Scope, split: str) -> str:
    return (scope.game.hole_word if split == "hole" else split).title()


def _label(scope: Scope, split: str, value: Any) -> str:
    if pd.isna(value):
        return f"No {split}"
    if split == "month":
        return str(value.strftime("%b %Y"))
    return value if isinstance(value, str) else f"{_name(scope, split)} {value}"


def _show_controls(scope: Scope, question: Question, values: dict[str, list[Any]]) -> None:
    measures, splits = measures_of(scope.game), splits_of(scope.game, question.measure)

    def choose(label: str, name: str, choices: dict[Any, str], chosen: object) -> None:
        pick(label, choices, chosen, lambda value: scope.address.but(page=None, **{name: value}))

    with st.container(horizontal=True, gap="xsmall", key="standings-explore"):
        chosen = next(key for key, measure in measures.items() if measure == question.measure)
        choose("Measure", "measure", {key: measure.label for key, measure in measures.items()}, chosen)
        choose("Split by", "by", {key: f"By {_name(scope, key).lower()}" for key in splits}, question.split)
        for name in (name for name in FILTERS if name in splits):
            value, word = question.filters.get(name, _ANY), _name(scope, name)
            # A value from the link is offered even if nobody has it, so that it can be seen and cleared.
            choices = {each: _label(scope, name, each) for each in [*values[name], value] if each != _ANY}
            if value != _ANY or (choices if name == "course" else len(choices) > 1):
                choose(word, name, {_ANY: f"Any {word.lower()}"} | choices, value)


def _show_answer(scope: Scope, question: Question, groups: list[Group]) -> None:
    measure = question.measure
    unit = scope.game.hole_word if measure.frame == "holes" else "game"
    title = f"{measure.label}, by {_name(scope, question.split).lower()}"
    how = [*(_label(scope, name, value) for name, value in question.filters.items()), scope.span.title]

    def cells(group: Group) -> Iterator[Content]:
        yield player_link(scope, group.player_id) if group.player_id else tag("bdi", group.label)
        yield f"{group.size:,}", tag("small", "few") if group.is_thin else None
        yield tag("span.thin" if group.is_thin else "span", number(group.mean, measure.style))

    picked = {group.player_id: group for group in groups}.get(scope.address.player or 0)
    shown, pager = markup.page_of(groups, scope.address, picked)
    columns = {_name(scope, question.split): "who", f"{unit.title()}s counted": "", measure.label: "main"}
    left, right = st.columns([2, 3], gap="medium")
    with left:
        markup.show(Listing(title, " · ".join(how), columns, shown, cells).whole(picked), pager)
    with right:
        alt = f"{title}. The table gives the same figures."
        show_chart(explore_chart(shown, measure), key="standings-chart", alt=alt, height=90 + 38 * len(shown))
        hollow = f"A hollow mark rests on fewer than {_THIN_UNDER[measure.frame]} {unit}s."
        markup.show(note(f"Brackets hold the count. {hollow} A line is roughly how far luck could move it."))
