"""A server that starts sooner, from a process that has imported its libraries already."""

import multiprocessing
import os
import runpy
import sys
import time
from types import ModuleType

from pytest import MonkeyPatch

from tests.real_server import Server

_LIBRARIES = [
    "streamlit.web.cli",
    "pandas",
    "sqlalchemy",
    "alembic.command",
    "plotly.graph_objects",
    "uvicorn",
]
CAN_FORK = sys.platform == "linux"


def _serve(arguments, environment, log):
    os.environ.clear()
    os.environ.update(environment)
    time.tzset()
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    flag, program, *sys.argv[1:] = arguments
    if flag == "-c":
        exec(program, {})
    else:
        runpy.run_module(program, run_name="__main__")


class ForkedServer(Server):
    def launch(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_LIBRARIES)
        log = f"/proc/{os.getpid()}/fd/{self.output.fileno()}"
        self.forked = context.Process(target=_serve, args=[self.command[1:], self.environment, log])
        # The child would run `__main__`, which Streamlit's AppTest leaves as the last page that it drew.
        with MonkeyPatch.context() as patch:
            patch.setitem(sys.modules, "__main__", ModuleType("__main__"))
            self.forked.start()

    def is_running(self):
        return self.forked.is_alive()

    def kill(self):
        self.forked.kill()
        self.forked.join()
