"""What the app, the published page and a notebook all show, with no Streamlit."""
