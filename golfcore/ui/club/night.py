"""Joining the club, naming a device, and becoming admin."""

import streamlit as st

from golfcore.server.addresses import invite_link
from golfcore.server.visit import Visit
from golfcore.store.club import access
from golfcore.tags import tag
from golfcore.ui.html import show_part
from golfcore.ui.me import show_me
from golfcore.ui.sharing import origin, show_link
from golfcore.ui.shell import JUST_JOINED
from golfcore.ui.text import plain, showing_errors


def show(visit: Visit) -> None:
    if visit.actor.is_member:
        _show_jobs()
    if not visit.has_roles:
        with st.expander("Score on everybody's phones"):
            st.markdown(
                "- **On this Wi-Fi, with live standings:** stop Clubhouse, and start it with `golf --lan`.\n"
                "- **Anywhere, with no computer:** put the site from **Files › Site** on any free web host. "
                "Add its games to the club under **Files › From a phone**."
            )
        return
    with st.grid(2, min_column_width=320, gap=("small", "large")):
        with st.container():
            _invite(visit)
        with st.container():
            st.subheader("This device")
            st.text(f"{visit.actor.device_name} · {visit.actor.role.name.lower()}")
            if visit.actor.is_member:
                show_me(visit)
                _name_device(visit)
            if visit.actor.is_admin:
                _admin(visit)
            else:
                _sign_in(visit)


def _show_jobs() -> None:
    jobs = (
        ("events", "Run a club night", "Draw the tables, and name a winner"),
        ("leaderboard", "Big screen", "Tonight's leaderboard, live"),
    )
    tiles = (tag("a.felt.job", tag("b", job), line, href=page) for page, job, line in jobs)
    show_part(tag("div.cards", tiles))


def welcome(visit: Visit) -> None:
    """Shown once the invite is accepted, until the device says whose it is."""
    if st.session_state.get(JUST_JOINED) and not visit.actor.player_id:
        st.success("Welcome. This device can now start and score games.")


def _invite(visit: Visit) -> None:
    st.subheader("Invite link")
    if not visit.actor.is_member:
        st.info(plain(visit.way_in))
        return
    st.caption("Whoever opens this link becomes a member. The big screen needs it too.")
    link = invite_link(origin(), access.current_invite(visit.database, visit.actor))
    show_link(link, alt="QR code of the invite link")
    if visit.actor.is_admin:
        with st.expander("Make a new invite link"), showing_errors():
            remove = st.checkbox("Also sign every member out, until they open the new link")
            if st.button("Replace the old link"):
                access.renew_invite(visit.database, visit.actor, remove_members=remove)
                st.rerun()


def _name_device(visit: Visit) -> None:
    with st.form("device-name", border=False), showing_errors():
        label = "This device's name, shown beside the scores it enters"
        name = st.text_input(label, placeholder="Such as Bar tablet")
        if st.form_submit_button("Save the name"):
            access.name_device(visit.database, visit.actor, name)
            st.rerun()


def _sign_in(visit: Visit) -> None:
    with st.form("sign-in", border=False), showing_errors():
        passphrase = st.text_input("Admin passphrase", type="password", autocomplete="current-password")
        if st.form_submit_button("Sign in as admin"):
            access.sign_in(visit.database, visit.actor, passphrase)
            st.rerun()


def _admin(visit: Visit) -> None:
    with st.expander("Change the passphrase"), st.form("passphrase", border=False), showing_errors():
        passphrase = st.text_input("New passphrase", type="password", autocomplete="new-password")
        if st.form_submit_button("Change it"):
            access.set_passphrase(visit.database, visit.actor, passphrase)
            st.success("Changed. Other admins must sign in again.")
    with showing_errors():
        if st.button("Sign out as admin"):
            access.sign_out(visit.database, visit.actor)
            st.rerun()
