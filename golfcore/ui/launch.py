"""Starting Streamlit on our app, from a checkout or an installed wheel."""

import ctypes
import gc
import os
import platform
import signal
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress

import click

from golfcore.paths import APP_ROOT
from golfcore.scratch import remove_abandoned
from golfcore.ui.streamlit_insides import look_for_no_components, never_look_up_our_address, run_streamlit

_OPEN_FILES = 10_240  # the most that every macOS allows; it starts a process with 256
_M_ARENA_MAX = -8  # from glibc's malloc.h


def prepare_process() -> None:
    """Called by the app itself, so that it holds however the server was started."""
    never_look_up_our_address()
    look_for_no_components()
    _allow_more_open_files()
    _share_one_heap()
    _stop_when_the_terminal_closes()
    gc.set_threshold(50_000)  # as usual it would stop to look for cycles several times in each save
    # A save gives up the GIL at each row, and beside an import would wait the usual 5 ms to get it back.
    sys.setswitchinterval(0.001)
    remove_abandoned()


def _stop_when_the_terminal_closes() -> None:
    """A hang-up would end the process without closing the club. Under `nohup` it stays ignored."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        return
    if signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, and each would grow to fit the largest page drawn in it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _allow_more_open_files() -> None:
    if sys.platform != "win32":  # which has no such limit on sockets
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def run_server(*, address: str, port: int, open_browser: bool) -> None:
    # Streamlit opens no browser for an st.App. On Linux with no display, one would take over the terminal.
    if open_browser and (sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()):
        threading.Thread(target=_open_when_listening, args=[port], daemon=True).start()
    flags = [f"--server.address={address}", f"--server.port={port}"]
    flags += ["--server.headless=true", "--logger.hideWelcomeMessage=true"]
    try:
        run_streamlit(["run", str(APP_ROOT / "app.py"), *flags])
    except click.Abort:
        # Ctrl+C is the way to stop, not a failure. A second one ends the process without a traceback.
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def _open_when_listening(port: int) -> None:
    for _ in range(600):
        try:
            socket.create_connection(("127.0.0.1", port)).close()
        except OSError:
            time.sleep(0.1)
        else:
            webbrowser.open(f"http://localhost:{port}")
            return
