import threading
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from golfcore.errors import IllegalMove
from golfcore.server.solitaire import first_hints
from golfcore.server.workers import QUESTIONS, STUDIES, Busy, Worker
from tests.solitaire_support import occupied


def test_work_that_is_turned_away_is_never_done():
    done = []
    with occupied(STUDIES):
        with pytest.raises(Busy):
            STUDIES.do(lambda: done.append("plain"))
        with pytest.raises(Busy):
            STUDIES.do_showing(done.append, lambda share: None)
    assert STUDIES.do(lambda: done) == []


def test_work_that_has_begun_is_waited_for_and_shows_its_progress():
    seen = threading.Event()

    def work(progress):
        progress(0.5)
        return seen.wait(30)

    assert Worker("test", 0.1, "Busy.").do_showing(work, lambda share: share == 0.5 and seen.set())


def test_a_page_that_stops_frees_the_worker():
    def endless(progress):
        while True:
            progress(0.5)
            threading.Event().wait(0.01)

    def leave(share):
        raise IllegalMove("Gone.")

    with pytest.raises(IllegalMove):
        STUDIES.do_showing(endless, leave)
    assert STUDIES.do(lambda: "free") == "free"


@pytest.fixture
def advised(monkeypatch):
    """What the caddie was asked about. Numbers stand for positions, apart from other tests' real ones."""
    asked, real = SimpleQueue(), first_hints.caddie.advise

    def advise(position):
        if not isinstance(position, int):
            return real(position)
        asked.put(position)
        return 10 / position

    monkeypatch.setattr(first_hints, "caddie", SimpleNamespace(advise=advise))
    return asked


def test_a_prepared_hint_is_worked_out_once(advised):
    hints = first_hints.FirstHints()
    hints.prepare(5)
    assert advised.get(timeout=30) == 5
    hints.prepare(5)
    assert hints.advise(5) == 2 and advised.empty()


def test_preparing_gives_way_to_questions_and_is_bounded(advised, monkeypatch):
    monkeypatch.setattr(first_hints, "_MOST_WAITING", 4)
    monkeypatch.setattr(first_hints, "_MOST_KEPT", 2)
    hints = first_hints.FirstHints()
    with occupied(QUESTIONS):
        for start in range(1, 7):
            hints.prepare(start)
        assert hints.advise(5) == 2
    assert [advised.get(timeout=30) for _ in range(4)] == [5, 3, 4, 6]
    hints.advise(6), hints.advise(4)
    assert advised.empty()
    hints.advise(3)
    assert advised.get_nowait() == 3


def test_a_hint_that_fails_stops_no_other_and_fails_for_whoever_asks(advised):
    hints = first_hints.FirstHints()
    hints.prepare(0)
    hints.prepare(1)
    assert [advised.get(timeout=30) for _ in range(2)] == [0, 1]
    with pytest.raises(ZeroDivisionError):
        hints.advise(0)
