"""Downloading a backup, and restoring one."""

import io

import streamlit as st
from streamlit.typing import UploadedFile

from golfcore.clock import day_label
from golfcore.server.visit import Visit
from golfcore.store.backup import backups
from golfcore.store.backup.copies import KEPT, copies_folder
from golfcore.ui.text import plain, showing_errors

_RESTORES, _CHECKED, _DONE = "backup-restores", "backup-checked", "backup-done"


def show(visit: Visit) -> None:
    if not visit.actor.is_admin:
        st.info("Only an admin can back up or restore the club.")
        return
    st.write("A backup is one file with the whole club: players, games, their history, and Solitaire.")
    st.download_button(
        "Download a backup",
        lambda: _backup_bytes(visit),
        f"clubhouse-{visit.club.today()}{backups.SUFFIX}",
        "application/octet-stream",
        on_click="ignore",
        type="primary",
        icon=":material/download:",
    )
    if visit.database.path:
        st.caption(
            f"A copy is also made on each day of use. The last {KEPT} are on this server, in "
            f"{plain(copies_folder(visit.database.path))}, so keep a backup somewhere else."
        )
    st.subheader("Restore", anchor=False)
    if copy := st.session_state.pop(_DONE, None):
        st.success("The club is restored. What it replaced is kept in this file on the server:")
        st.code(copy, language=None, wrap_lines=True)
    restores = st.session_state.get(_RESTORES, 0)  # a new key empties the uploader
    if file := st.file_uploader("A backup, or an automatic copy", key=f"backup-file-{restores}"):
        with showing_errors():
            _offer_restore(visit, file)


def _backup_bytes(visit: Visit) -> bytes:
    file = io.BytesIO()
    backups.back_up(visit.database, visit.actor, file)
    return file.getvalue()


def _offer_restore(visit: Visit, file: UploadedFile) -> None:
    file_id, contents = st.session_state.get(_CHECKED, (None, None))
    if file_id != file.file_id:
        with st.spinner("Checking the backup"), backups.checked_backup(file) as checked:
            contents = checked.contents
        st.session_state[_CHECKED] = file.file_id, contents
    made = f", made on {day_label(visit.club.day_of(contents.made_at))}," if contents.made_at else ""
    st.write(plain(f"This backup{made} is sound. It holds {contents}."))
    st.warning(plain(f"It replaces all of {backups.load_contents(visit.database)}, of which a copy is kept."))
    if st.button("Replace the club with this backup", type="primary"):
        with st.spinner("Restoring"), backups.checked_backup(file) as checked:
            copy = backups.restore(visit.database, visit.actor, checked)
            st.session_state[_DONE] = str(copy)
            st.session_state[_RESTORES] = st.session_state.get(_RESTORES, 0) + 1
        st.rerun()
