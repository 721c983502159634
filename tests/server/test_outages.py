"""What a phone is told when the database cannot be used, and what only the server's log is."""

import pytest

from tests.pages.support import open_page, page_text
from tests.server.support import post


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///{}", "is damaged"),
        ("sqlite:///{}/club.sqlite", "needs a folder"),
        ("postgresql://golf:hush@/golf?host={}&password=hush", "cannot be used just now"),
    ],
)
def test_only_the_log_says_where_the_database_is(tmp_path, monkeypatch, caplog, url, cause):
    (place := tmp_path / "whereabouts").write_text("not a database" * 20)
    monkeypatch.setenv("GOLF_DATABASE_URL", url.format(place))
    status, reply = post("lobby", "club")
    for shown in (reply["error"], page_text(open_page())):
        assert cause in shown and "whereabouts" not in shown
    assert status == 503 and "whereabouts" in caplog.text and "hush" not in caplog.text
