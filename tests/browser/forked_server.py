"""A server that starts sooner, from a process that has imported Clubhouse and compressed its files."""

import multiprocessing
import os
import runpy
import sys
import time
from types import ModuleType

from pytest import MonkeyPatch

from tests.real_server import Server

CAN_FORK = sys.platform == "linux"


def _serve(arguments, environment, log):
    os.environ.clear()
    os.environ.update(environment)
    time.tzset()
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    sys.argv[1:] = arguments
    runpy.run_module("golfcore.cli", run_name="__main__")


class ForkedServer(Server):
    forked = None

    def launch(self):
        if self.command[1:3] != ["-m", "golfcore.cli"]:  # a test's own program must come before any import
            self.forked = None
            super().launch()
            return
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.browser.warm_process"])
        log = f"/proc/{os.getpid()}/fd/{self.output.fileno()}"
        self.forked = context.Process(target=_serve, args=[self.command[3:], self.environment, log])
        # The child would run `__main__`, which Streamlit's AppTest leaves as the last page that it drew.
        with MonkeyPatch.context() as patch:
            patch.setitem(sys.modules, "__main__", ModuleType("__main__"))
            self.forked.start()

    def is_running(self):
        return self.forked.is_alive() if self.forked else super().is_running()

    def kill(self):
        if self.forked:
            self.forked.kill()
            self.forked.join()
        else:
            super().kill()
