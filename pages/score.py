import streamlit as st

from golfcore.ui.score import game_page
from golfcore.ui.visit import current_visit

game_page.show(current_visit(), st.query_params.get("game"))
