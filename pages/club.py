import streamlit as st

st.title("club")
