"""Bringing a sheet in: choose it, answer its questions, look at the preview, import, and undo."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import streamlit as st

from golfcore.clock import day_label
from golfcore.paths import SEEDS
from golfcore.server.visit import Visit
from golfcore.sheets.files.grid import MAX_MEGABYTES
from golfcore.sheets.findings import Progress
from golfcore.sheets.importing import Preview, preview_import, read_for_club, run_import
from golfcore.sheets.reading import Reading
from golfcore.sheets.report import asides, outcome
from golfcore.store.imports.batches import load_imports, undo_import
from golfcore.store.imports.matching import PASTED
from golfcore.store.scorecards.games_file import is_games_file
from golfcore.tags import tag
from golfcore.ui.downloads import download_button
from golfcore.ui.html import show_html
from golfcore.ui.sheets import import_grid
from golfcore.ui.sheets.import_form import Form
from golfcore.ui.text import plain, showing_errors
from golfcore.wording import counted

_IMPORTS, _WORK, _DONE = "import-count", "import-work", "import-done"
_FILE, _PASTE = "Upload a file", "Paste cells"
# One sheet is read or stored at a time, so that several admins cannot use up the server's memory.
_AT_WORK = threading.Lock()
_PAST_SHOWN = 10


def show(visit: Visit) -> None:
    st.write("Bring in past games from the club's own spreadsheets. Nothing is saved until you say so.")
    with st.container():
        if done := st.session_state.pop(_DONE, None):
            st.success(plain(done))
    with st.container(), showing_errors():
        _choose_sheet(visit)
    _past_imports(visit)
    _templates()


def _choose_sheet(visit: Visit) -> None:
    count = st.session_state.get(_IMPORTS, 0)  # a new key empties the uploader
    ways = [_FILE, _PASTE]
    way = st.segmented_control("Source", ways, default=_FILE, required=True, label_visibility="collapsed")
    if way == _FILE:
        file = st.file_uploader("CSV, xlsx, xls or ods", max_upload_size=MAX_MEGABYTES, key=f"sheet-{count}")
        source, identity, data = (file.name, file.file_id, file.getvalue()) if file else ("", "", b"")
    else:
        text = st.text_area("Cells with their header row, or lines such as Ann 120", key=f"cells-{count}")
        st.button("Preview")  # leaving the box is what sends it, and a phone needs somewhere to tap
        data = text.encode(errors="replace")
        source, identity = PASTED, text and f"{count}-{hash(text)}"
    if is_games_file(data):
        st.info("That is a phone's games file, or a game's link. Add it under **From a phone**.")
    elif identity:
        _show_sheet(visit, source, identity, data)
    else:
        st.session_state.pop(_WORK, None)


def _show_sheet(visit: Visit, source: str, identity: str, data: bytes) -> None:
    form: Form | None = st.session_state.get(_WORK)
    if form is None or form.identity != identity:
        form = st.session_state[_WORK] = Form(identity)
    with st.container():
        if form.earlier:
            st.button("Undo my last answer", on_click=form.take_back, icon=":material/undo:")
        preview = preview_import(visit.database, source, _reading(visit, form, data), form.choices)
    findings = preview.findings
    with st.container():
        if findings.problems:
            st.error(f"{counted(len(findings.problems), 'thing')} to sort out before you can import.")
            form.ask(findings.problems, "problem")
    with st.container():
        if preview.reading.blocks:
            import_grid.show(preview.reading.blocks, form)
    with st.container():
        if findings.doubts:
            st.write("**Check before you import**")
            form.ask(findings.doubts, "doubt")
        if not findings.problems:
            form.show_changes(preview.plan)
            _offer_import(visit, preview)
    if preview.plan.players:
        with st.expander("Change names"):
            form.offer_names(preview.plan, visit.database)
    with st.expander("More options"):
        form.offer_options(preview.reading, visit.database)


def _reading(visit: Visit, form: Form, data: bytes) -> Reading:
    """A long sheet is read again only when something that bears on it has changed."""
    choices = replace(form.choices, names={}, if_changed=None, decisions={})
    basis = choices, visit.club.zone, visit.club.era
    if form.reading is None or form.basis != basis:
        form.reading = None  # so that two are never held at once
        with _working("Reading the sheet") as progress:
            form.reading = read_for_club(visit.database, data, choices, progress)
            form.basis = basis
    return form.reading


@contextmanager
def _working(label: str) -> Iterator[Progress]:
    bar = st.progress(0.0, label)
    try:
        with _AT_WORK:
            yield lambda share: bar.progress(share, label)
    finally:
        bar.empty()


def _offer_import(visit: Visit, preview: Preview) -> None:
    show_html(tag("div", (tag("div", line) for line in asides(preview))))
    if not preview.has_work:
        st.info("Nothing new to import.")
        return
    removed = sum(1 for change in preview.plan.changes if change.voids and not change.sheet)
    counts = {"import": len(preview.games), "void": removed}
    deeds = " and ".join(f"{deed} {counted(count, 'game')}" for deed, count in counts.items() if count)
    if st.button(deeds.capitalize() or "Remember my answers", type="primary", key="import-go"):
        with _working("Saving the games") as progress:
            stored, _ = run_import(visit.database, visit.actor, preview, progress)
            st.session_state[_DONE] = " ".join(outcome(stored, is_done=True))
            st.session_state[_IMPORTS] = st.session_state.get(_IMPORTS, 0) + 1
        st.rerun()


def _past_imports(visit: Visit) -> None:
    past = [each for each in load_imports(visit.database) if not each.undone]
    if not past:
        return
    st.subheader("Past imports", anchor=False)
    everything = len(past) > _PAST_SHOWN and st.toggle(f"Show all {len(past):,}", key="import-all")
    for each in past if everything else past[:_PAST_SHOWN]:
        with st.container(horizontal=True, wrap=False, vertical_alignment="center", border=True):
            when = f"{day_label(visit.club.day_of(each.at))}, {each.at.astimezone(visit.club.zone):%H:%M}"
            games = counted(each.games, "game")
            st.text(f"Import {each.id}: {each.source}\n{games} · {when}", width="stretch")
            with st.popover("Undo", key=f"import-undo-{each.id}"), showing_errors():
                st.write("This voids the games that it added, and puts back any that it replaced or removed.")
                st.caption("Its new players are hidden, unless they have played since.")
                if st.button("Undo this import", type="primary", key=f"import-undo-go-{each.id}"):
                    st.session_state[_DONE] = undo_import(visit.database, visit.actor, each.id)
                    st.rerun()


def _templates() -> None:
    with st.expander("Blank templates"):
        st.caption("Most sheets can be imported as they are. These are for starting a new one.")
        for path in sorted((SEEDS / "templates").glob("*.csv")):
            label = path.stem.replace("-", " ").capitalize().replace("putts", "Putts")
            download_button(label, path.read_bytes, path.name)
