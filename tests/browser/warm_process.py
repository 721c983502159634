"""Importing this does the slow work that every server would repeat. It leaves no database open."""

import gc
import pkgutil
from importlib import import_module
from tempfile import TemporaryDirectory

import plotly.graph_objects as go
from starlette.requests import Request

import golfcore
from golfcore.store.opening import open_database
from golfcore.ui import streamlit_insides
from tests.quicker import spare_repeated_work

_LIBRARIES = ["streamlit.web.cli", "streamlit.emojis", "pandas", "pyarrow", "uvicorn"]
# A page registers its components with the running server, so only that server can import it.
_ROOMS = ("cli", "server", "sheets", "display", "store", "club")


def _import_everything():
    for library in _LIBRARIES:
        import_module(library)
    for module in pkgutil.walk_packages(golfcore.__path__, "golfcore."):
        if module.name.split(".")[1] in _ROOMS and not module.name.endswith("__main__"):
            import_module(module.name)


def _compress_streamlits_files():
    files = streamlit_insides.StreamlitFiles(app=None)
    for path in streamlit_insides._files():
        headers = [(b"accept-encoding", b"gzip")]
        files._response(Request({"type": "http", "method": "GET", "path": path, "headers": headers}))


def _make_a_club():
    """So that the migrations' statements are remembered, and those of a new club compiled."""
    with TemporaryDirectory() as folder:
        open_database(f"sqlite:///{folder}/club.sqlite").close()


spare_repeated_work()
_import_everything()
_compress_streamlits_files()
_make_a_club()
go.Figure([go.Scatter(), go.Bar(), go.Heatmap()]).to_json()  # Plotly loads its parts on first use
gc.freeze()  # or each server's collector would walk all of this, and so copy it
