import streamlit as st

from golfcore.ui import home
from golfcore.ui.score import game_page, resume, start
from golfcore.ui.visit import current_visit

visit = current_visit()
if code := st.query_params.get("game"):
    game_page.show(visit, code)
else:
    st.title("Keep score")
    if visit.actor.is_member:
        start.show(visit)
    else:
        st.info("To start a game, scan the club's invite on a member's Club page. You can watch any game.")
    home.show_resumable({"score": resume.resumable(visit)})
