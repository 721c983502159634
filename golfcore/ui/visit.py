"""Who a page is being drawn for."""

import streamlit as st

from golfcore.server import binding
from golfcore.server.device_cookie import COOKIE, device_secret
from golfcore.server.visit import Visit, visit_from


def current_visit() -> Visit:
    """The visit of the browser that this page is being drawn for."""
    secret = device_secret(cookie := st.context.cookies.get(COOKIE))
    if secret != cookie:  # with no cookie, it is one device for as long as the page is open
        secret = st.session_state.setdefault(COOKIE, secret)
    return visit_from(secret, is_local=binding.is_local(st.context.headers))
