"""Who a page is being drawn for."""

import streamlit as st

from golfcore.server import binding
from golfcore.server.device_cookie import COOKIE, new_secret, secret_in
from golfcore.server.visit import Visit, visit_from


def current_visit() -> Visit:
    """The visit of the browser that this page is being drawn for."""
    cookie = secret_in(st.context.cookies.get(COOKIE))
    secret = cookie or st.session_state.setdefault(COOKIE, new_secret())
    return visit_from(secret, is_local=binding.is_local(st.context.headers))
