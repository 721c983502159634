"""Downloading a backup, and restoring one."""

import io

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
    if not visit.actor.is_admin:
        st.info("Only an admin can back up or restore the club.")
        return
    warn_of_trouble(visit)
    st.write("A backup is one file with the whole club: players, games, their history, and Solitaire.")
    download_button(
        "Download a backup",
        lambda: _backup_bytes(visit),
        f"clubhouse-{visit.club.today()}{SUFFIX}",
        "application/octet-stream",
        key="backup-download",
        look="primary",
    )
    st.caption(
        f"A copy is also made after play. Those of the last {DAYS_KEPT} days of play, and one a month, "
        f"are on this server, in {plain(copies_folder(visit.database))}, so keep a backup somewhere else."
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
    st.write(plain(f"This backup{made} is sound. It holds {contents}."))
    st.warning(plain(f"It replaces all of {backups.load_contents(visit.database)}, of which a copy is kept."))
    live = backups.load_live_games(visit.database)
    is_agreed = not live or _ask_to_go_on(live, file)
    if st.button("Replace the club with this backup", type="primary", disabled=not is_agreed) and is_agreed:
        with st.spinner("Restoring"), backups.checked_backup(file) as checked:
            st.session_state[_DONE] = backups.restore(visit.database, visit.actor, checked, agreed=live)
            st.session_state[_RESTORES] = st.session_state.get(_RESTORES, 0) + 1
        st.rerun()


def _ask_to_go_on(live: dict[str, str], file: UploadedFile) -> bool:
    games = "".join(f"\n- {plain(game)}" for game in live.values())
    st.warning(f"These games are still being played. A restore removes them, or sets them back:\n{games}")
    # The key changes with the games, so a tick does not cover one that begins later.
    return st.checkbox("Restore all the same", key=f"backup-live-{file.file_id}-{'-'.join(live)}")
