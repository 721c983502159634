"""Downloading a backup, and restoring one."""

import io
from functools import partial

import streamlit as st
from streamlit.typing import UploadedFile

from golfcore.clock import day_label
from golfcore.server.club_database import club_keeper
from golfcore.server.visit import Visit
from golfcore.store.backup import backups
from golfcore.store.backup.backup_file import SUFFIX
from golfcore.store.backup.copies import DAYS_KEPT, copies_folder
from golfcore.ui.downloads import download_button
from golfcore.ui.text import plain, showing_errors

_RESTORES = "backup-restores"
_CHECKED = "backup-checked"
_DONE = "backup-done"


def warn_of_trouble(visit: Visit) -> None:
    """Tell an admin if the club is damaged, or cannot be copied for another reason."""
    if visit.actor.is_admin and (trouble := club_keeper().trouble):
        st.error(plain(trouble))


def show(visit: Visit) -> None:
    warn_of_trouble(visit)
    st.write("A backup is one file with the whole club: players, games, their history, and Solitaire.")
    name, make = f"clubhouse-{visit.club.today()}{SUFFIX}", partial(_backup_bytes, visit)
    download_button("Download a backup", make, name, look="primary")
    st.caption(
        f"Clubhouse also copies itself after play, and keeps the last {DAYS_KEPT} days and one a month. "
        f"They are on its computer, in {plain(copies_folder(visit.database))}, so keep a backup elsewhere."
    )
    st.subheader("Restore", anchor=False)
    if copy := st.session_state.pop(_DONE, None):
        st.success("The club is restored. What it replaced is kept in this file on the server:")
        st.code(str(copy), language=None, wrap_lines=True)
        st.info(backups.about_passphrase(visit.database))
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
    st.write(plain(f"This backup{made} is in good order. It holds {contents}."))
    st.warning(plain(f"It replaces {backups.load_contents(visit.database)}. A copy of that is kept."))
    live = backups.load_live_games(visit.database)
    if live:
        st.warning("\n- ".join([backups.STILL_PLAYING, *map(plain, live.values())]))
    # The key changes with the games, so a tick does not cover one that begins later.
    is_agreed = not live or st.checkbox("Restore anyway", key=f"backup-live-{file.file_id}-{'-'.join(live)}")
    if st.button("Replace the club with this backup", type="primary", disabled=not is_agreed) and is_agreed:
        with st.spinner("Restoring"), backups.checked_backup(file) as checked:
            st.session_state[_DONE] = backups.restore(visit.database, visit.actor, checked, agreed=live)
            st.session_state[_RESTORES] = st.session_state.get(_RESTORES, 0) + 1
        st.rerun()
