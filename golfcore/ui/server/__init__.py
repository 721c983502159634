"""What the web server does beside Streamlit: the device cookie, and the routes our components call."""
