"""What answers a browser's own requests: channels, messages and files. It needs no Streamlit."""
