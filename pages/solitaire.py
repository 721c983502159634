import streamlit as st

st.title("solitaire")
