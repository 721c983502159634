"""A real Clubhouse process on loopback, for browser journeys and benchmarks."""

import os
import socket
import subprocess
import sys
import tempfile
import time
import weakref
from urllib.request import urlopen


class Server:
    def __init__(self, database_url: str, *flags: str) -> None:
        # While this connection is open, the system gives the port to nobody who asks for a free one.
        # The server, which asks for it by number, can bind it, and bind it again after a restart.
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.port: int = listener.getsockname()[1]
            for end in (socket.create_connection(listener.getsockname()), listener.accept()[0]):
                weakref.finalize(self, end.close)
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [
            sys.executable,
            "-m",
            "golfcore.cli",
            "--no-browser",
            "--port",
            str(self.port),
            *flags,
        ]
        self.environment = os.environ | {"GOLF_DATABASE_URL": database_url}
        self.output = tempfile.TemporaryFile("a+")  # noqa: SIM115

    def launch(self) -> None:
        self.process = subprocess.Popen(
            self.command, env=self.environment, stdout=self.output, stderr=self.output
        )

    def is_running(self) -> bool:
        return self.process.poll() is None

    def start(self) -> "Server":
        self.launch()
        for _ in range(1200):
            assert self.is_running(), self.log()
            try:
                urlopen(f"{self.url}/_stcore/health", timeout=5).close()
            except OSError:
                time.sleep(0.05)
            else:
                return self
        self.kill()
        raise TimeoutError(self.log())

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        self.kill()
        self.start()

    def log(self) -> str:
        self.output.seek(0)
        return self.output.read()
