"""The only Streamlit in the package: widgets, charts, and our own components."""
