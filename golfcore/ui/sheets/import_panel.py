"""Bringing a sheet in: choose it, answer its questions, look at the preview, import, and undo."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import streamlit as st

from golfcore.clock import day_label
from golfcore.errors import InvalidEntry
from golfcore.paths import SEEDS
from golfcore.server.visit import Visit
from golfcore.sheets.choices import Choices
from golfcore.sheets.files.grid import MAX_MEGABYTES
from golfcore.sheets.findings import Progress
from golfcore.sheets.importing import Preview, Reading, preview_import, read_for_club, run_import
from golfcore.store.club.own_games import load_table_games
from golfcore.store.imports.batches import load_imports, undo_import
from golfcore.ui.sheets import import_form, import_grid, import_preview
from golfcore.ui.text import plain, showing_errors
from golfcore.wording import counted

_IMPORTS, _WORK, _DONE = "import-count", "import-work", "import-done"
_FILE, _PASTE = "Upload a file", "Paste cells"
_PAST_SHOWN = 10


def show(visit: Visit) -> None:
    if visit.actor.is_admin:
        st.write("Bring in past games from the club's own spreadsheets. Nothing is stored until you say so.")
        with st.container():
            if done := st.session_state.pop(_DONE, None):
                st.success(plain(done))
        with st.container(), showing_errors():
            _import(visit)
        _past_imports(visit)
    else:
        st.info("Only an admin can import games.")
    _templates()


def _import(visit: Visit) -> None:
    count = st.session_state.get(_IMPORTS, 0)  # a new key empties the uploader
    way = st.segmented_control(
        "Source",
        [_FILE, _PASTE],
        default=_FILE,
        required=True,
        label_visibility="collapsed",
        key="import-way",
    )
    if way == _FILE:
        file = st.file_uploader(
            "CSV, TSV, xlsx, xls or ods", max_upload_size=MAX_MEGABYTES, key=f"import-file-{count}"
        )
        source, identity, data = (file.name, file.file_id, file.getvalue()) if file else ("", "", b"")
    else:
        text = st.text_area(
            "Cells copied from a spreadsheet, with their header row", key=f"import-text-{count}"
        )
        st.button("Preview")  # leaving the box is what sends it, and a phone needs somewhere to tap
        source, identity, data = "Pasted cells", text and f"pasted-{count}", text.encode(errors="replace")
    if not identity:
        st.session_state.pop(_WORK, None)
        return
    form: import_form.Form = st.session_state.get(_WORK) or import_form.Form(identity)
    if form.identity != identity:
        form = import_form.Form(identity)
    st.session_state[_WORK] = form
    if change := import_grid.changed():
        form.set_role(change.subject, change.meaning)
    with st.container():
        preview = preview_import(visit.database, _reading(visit, form, data), form.choices)
    import_preview.show_problems(preview)
    form.ask(preview, load_table_games(visit.database).values())
    with st.container():
        import_grid.show(preview.reading.excerpts, form.choices.columns, form.identity)
    import_preview.show(preview)
    with st.container():
        if preview.changes_the_club and not preview.problems.count:
            _offer_import(visit, source, preview)
    form.offer_mapping(visit, preview)


def _reading(visit: Visit, form: import_form.Form, data: bytes) -> Reading:
    """A long sheet is read again only when something that bears on it has changed."""
    choices: Choices = replace(form.choices, names={}, if_changed=None)
    basis = hash(data), choices, visit.club.zone
    if form.reading is None or form.basis != basis:
        try:
            with _progress("Reading the sheet") as progress:
                form.reading, form.basis = read_for_club(visit.database, data, choices, progress), basis
        except InvalidEntry as error:
            if form.reading is None or form.choices.encoding is None:
                raise
            st.error(plain(error))  # the last reading stays, and with it the choice of another encoding
    return form.reading


@contextmanager
def _progress(label: str) -> Iterator[Progress]:
    bar = st.progress(0.0, label)

    def report(share: float) -> None:
        bar.progress(share, label)

    try:
        yield report
    finally:
        bar.empty()


def _offer_import(visit: Visit, source: str, preview: Preview) -> None:
    verb, count = ("Import", len(preview.games)) if preview.games else ("Void", preview.dropped)
    if st.button(f"{verb} {counted(count, 'game')}", type="primary", key="import-go"):
        with _progress("Storing the games") as progress:
            stored, _ = run_import(visit.database, visit.actor, source, preview, progress)
            st.session_state[_DONE] = f"Imported {counted(len(stored.games), 'game')}." + (
                f" Voided {counted(stored.dropped, 'game')}." if stored.dropped else ""
            )
            st.session_state[_IMPORTS] = st.session_state.get(_IMPORTS, 0) + 1
        st.rerun()


def _past_imports(visit: Visit) -> None:
    past = [each for each in load_imports(visit.database) if not each.undone]
    if not past:
        return
    st.subheader("Past imports", anchor=False)
    everything = len(past) > _PAST_SHOWN and st.toggle(f"Show all {len(past):,}", key="import-all")
    for each in past if everything else past[:_PAST_SHOWN]:
        games = counted(each.games, "game")
        with st.container(horizontal=True, wrap=False, vertical_alignment="center", border=True):
            when = f"{day_label(visit.club.day_of(each.at))}, {each.at.astimezone(visit.club.zone):%H:%M}"
            st.text(f"Import {each.id}: {each.source}\n{games} · {when}", width="stretch")
            with st.popover("Undo", key=f"import-undo-{each.id}"):
                st.write(f"This voids its {games}, and hides any new player who has no other game.")
                if st.button("Undo this import", type="primary", key=f"import-undo-go-{each.id}"):
                    with showing_errors():
                        voided = undo_import(visit.database, visit.actor, each.id)
                        st.session_state[_DONE] = f"Undone: {counted(voided, 'game')} voided."
                        st.rerun()


def _templates() -> None:
    with st.expander("Blank templates"):
        st.caption("Most sheets can be imported as they are. These are for starting a new one.")
        for path in sorted((SEEDS / "templates").glob("*.csv")):
            label = path.stem.replace("-", " ").capitalize().replace("putts", "Putts")
            st.download_button(
                label, path.read_bytes(), path.name, "text/csv", on_click="ignore", icon=":material/download:"
            )
