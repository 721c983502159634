import os
import queue
import re
import signal
import socket
import sqlite3
import sys
import time
from contextlib import closing, suppress
from urllib.request import Request, urlopen

import pytest
from click.testing import CliRunner

from golfcore.cli import club_night, main
from golfcore.store.club import access
from golfcore.store.db.database import open_unchanging
from golfcore.ui import launch, shell
from tests.real_server import Server
from tests.support import ADMIN, VISITOR, add_finished


@pytest.fixture
def served(monkeypatch):
    calls = []
    monkeypatch.setattr(launch, "run_server", lambda **options: calls.append(options))
    monkeypatch.setattr(club_night, "lan_addresses", lambda: ["192.0.2.7"])
    return calls


def golf(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_by_default_it_serves_loopback_alone(served, database):
    assert "passphrase" not in golf("--no-browser").stdout
    assert (served[0]["address"], served[0]["open_browser"], access.has_passphrase(database)) == (
        "127.0.0.1",
        False,
        False,
    )


def test_lan_prints_the_invite_its_qr_code_and_once_the_passphrase(served, database):
    output = golf("--lan").stdout
    assert f"http://192.0.2.7:{served[0]['port']}/?invite={access.current_invite(database, ADMIN)}" in output
    assert served[0]["address"] == "0.0.0.0" and "█" in output
    passphrase = re.search("Admin passphrase: (.+)", output)[1]
    assert passphrase not in golf("--lan").stdout
    access.sign_in(database, VISITOR, passphrase)


def test_a_lost_passphrase_can_be_replaced_or_removed(database):
    access.sign_in(database, VISITOR, golf("passphrase").stdout)
    golf("passphrase", "--clear")
    assert not access.has_passphrase(database)


def test_the_demo_leaves_the_real_club_alone(served, tmp_path, monkeypatch):
    monkeypatch.setenv("GOLF_DEMO", "")
    assert "made-up" in golf("--demo").stdout
    assert str(tmp_path) not in os.environ["GOLF_DATABASE_URL"] and not (tmp_path / "club.sqlite").exists()


def test_lan_says_so_where_the_qr_code_cannot_be_drawn(served, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "cannot draw the QR code" in CliRunner(charset="cp1252").invoke(main, ["--lan"]).stdout


def test_ctrl_c_stops_the_server_quietly_and_leaves_one_whole_file(database_url, tmp_path):
    server = Server(database_url).start()
    try:
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
    finally:
        server.kill()
    assert "Abort" not in server.log() and [path.name for path in tmp_path.iterdir()] == ["club.sqlite"]


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows has no hang-up")
def test_the_file_alone_is_whole_soon_after_play_and_once_the_terminal_closes(
    database, database_url, tmp_path
):
    def games_in_the_file_alone():
        with closing(open_unchanging(database.path)) as file, suppress(sqlite3.DatabaseError):
            return file.execute("SELECT count(*) FROM games").fetchone()[0]

    server = Server(database_url).start()
    try:
        first_request = Request(
            f"{server.url}/_clubhouse/lobby/all", b"{}", {"Content-Type": "application/json"}
        )
        urlopen(first_request).close()
        add_finished(database, {"Al": [5], "Bo": [6]})
        deadline = time.monotonic() + 30
        while games_in_the_file_alone() != 1:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        add_finished(database, {"Al": [5], "Bo": [6]})
        server.process.send_signal(signal.SIGHUP)
        server.process.wait(30)
    finally:
        server.kill()
    assert games_in_the_file_alone() == 2


def test_the_browser_opens_on_the_port_that_is_served(monkeypatch):
    opened = queue.Queue()
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("streamlit.web.cli.main", lambda *_, **__: None)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        launch.run_server(address="127.0.0.1", port=port, open_browser=True)
        assert opened.get(timeout=30) == f"http://localhost:{port}"


def test_a_taken_port_or_a_damaged_database_is_one_message(served, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = golf("--port", str(taken.getsockname()[1]))
    assert result.exit_code == 1 and "Choose another with --port" in result.stderr
    (tmp_path / "club.sqlite").write_text("not a database" * 20)
    result = golf()
    assert (result.exit_code, result.stderr.count("\n"), served) == (1, 1, []) and "damaged" in result.stderr


def test_a_club_night_never_moves_to_another_port(served, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(sys.modules["golfcore.cli.serve"], "_USUAL_PORT", taken.getsockname()[1])
        result = golf("--lan")
    assert (result.exit_code, served) == (1, []) and "may be another Clubhouse" in result.stderr


def test_the_port_that_a_host_names_is_used(served, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    monkeypatch.setenv("PORT", str(port))
    golf()
    assert served[0]["port"] == port
    monkeypatch.setenv("PORT", "web")
    assert "PORT is “web”" in golf().stderr


def test_a_sub_path_is_refused_with_a_sentence(monkeypatch):
    monkeypatch.setattr("streamlit.get_option", {"server.baseUrlPath": "golf"}.get)
    with pytest.raises(SystemExit, match="a host name of its own"):
        shell.refuse_sub_path()
