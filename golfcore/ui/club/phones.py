"""The club and phones that have no server: taking their games in, and the site that they use."""

from functools import partial

import streamlit as st

from golfcore.publish.site import site_zip
from golfcore.server.visit import Visit
from golfcore.store.club.roster import load_players
from golfcore.store.scorecards.games_file import MOST_BYTES, read_games_file
from golfcore.store.scorecards.handing_in import hand_in, match_names
from golfcore.ui.asking import choose
from golfcore.ui.downloads import download_button
from golfcore.ui.text import plain, showing_errors
from golfcore.wording import counted, listed

_MOST_FAULTS = 10
_MOST_ASKED = 200


def show_handing_in(visit: Visit) -> None:
    links = st.text_area("Paste the links of games that were scored on a phone", max_chars=100_000)
    file = st.file_uploader("Or choose a phone's games file", "txt", max_upload_size=MOST_BYTES // 10**6)
    st.button("Look at the games")  # a phone has no other way to say that the pasting is over
    if file or links.strip():
        with showing_errors():
            _show_games(visit, b"\n".join([file.getvalue() if file else b"", links.encode(errors="replace")]))


def _show_games(visit: Visit, data: bytes) -> None:
    sent, faults = read_games_file(data)
    _warn(faults)
    names = match_names(visit.database, sent)
    if same := [name for name, meant in names.items() if name == meant]:
        st.text(f"On the roster: {listed(same)}.")
    known = sorted(player.name for player in load_players(visit.database).values() if not player.merged_into)
    choices = {None: "A new player"} | {name: name for name in known}
    for name in [name for name in names if name not in same][:_MOST_ASKED]:
        names[name] = choose(plain(f"Who is {name}?"), choices, names[name])
    if sent and st.button(f"Add {counted(len(sent), 'game')} to the club", type="primary"):
        outcome, refusals = hand_in(visit.database, visit.actor, sent, names)
        st.success(outcome)
        _warn(refusals)


def _warn(faults: list[str]) -> None:
    for fault in faults[:_MOST_FAULTS]:
        st.warning(plain(fault))
    if len(faults) > _MOST_FAULTS:
        st.warning(f"{len(faults):,} were left out in all.")


def show_site(visit: Visit) -> None:
    st.markdown(
        "A site is Clubhouse as plain files. Unzip one onto any free web host, and phones can keep score "
        "and play Solitaire with no computer in reach. **With the club**, anyone who has its address can "
        "read your members' names and results."
    )
    for label, database in (("Plain site", None), ("Site with the club", visit.database)):
        download_button(label, partial(site_zip, database), "clubhouse-site.zip")
