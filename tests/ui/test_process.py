"""What the app changes in the process that serves it."""

import socket
import sys
from importlib import import_module
from unittest.mock import MagicMock

import pytest
from streamlit.web.server.starlette.starlette_websocket import _is_origin_allowed

from golfcore.ui import streamlit_insides
from golfcore.ui.launch import prepare_process

resource = pytest.importorskip("resource")


def test_a_proxy_that_drops_the_host_sets_off_no_request(monkeypatch):
    import_module("app")  # which prepares the process
    outside = MagicMock()
    monkeypatch.setattr("requests.get", outside)
    monkeypatch.setattr(socket, "socket", outside)
    monkeypatch.setattr(streamlit_insides, "lan_addresses", lambda: ["192.0.2.7"])
    assert not _is_origin_allowed("https://club.test", "127.0.0.1:8501")
    assert _is_origin_allowed("https://club.test", "club.test")
    assert _is_origin_allowed("http://192.0.2.7", "127.0.0.1:8501")
    assert outside.mock_calls == []


def test_long_work_hands_over_to_a_save_every_millisecond():
    sys.setswitchinterval(0.005)
    prepare_process()
    assert sys.getswitchinterval() == pytest.approx(0.001)


@pytest.mark.parametrize(
    ("limits", "raised"),
    [
        ((256, resource.RLIM_INFINITY), [(10_240, resource.RLIM_INFINITY)]),
        ((256, 4096), [(4096, 4096)]),
        ((50_000, 50_000), []),
        ((resource.RLIM_INFINITY, resource.RLIM_INFINITY), []),
    ],
)
def test_the_limit_on_open_files_is_raised_and_never_lowered(monkeypatch, limits, raised):
    asked = []
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits)
    monkeypatch.setattr(resource, "setrlimit", lambda _, wanted: asked.append(wanted))
    prepare_process()
    assert asked == raised
