import threading
from functools import cache
from queue import SimpleQueue

import pytest

from golfcore.errors import IllegalMove
from golfcore.games.solitaire import Round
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
    """A queue of two for this test, and what the caddie was asked about. Numbers stand for positions."""
    asked = SimpleQueue()

    def advise(position):
        if isinstance(position, int):  # and not another test's hole
            asked.put(position)
        return 10 / position

    monkeypatch.setattr(first_hints, "advise", advise)
    monkeypatch.setattr(first_hints, "_MOST_WAITING", 2)
    monkeypatch.setattr(first_hints, "_waiting", cache(first_hints._waiting.__wrapped__))
    return asked


def test_a_prepared_hint_is_worked_out_once():
    start = Round.deal("mini", 5)
    assert first_hints.advise(start) is first_hints.advise(Round.deal("mini", 5))
    assert first_hints.advise.cache.maxsize == 1024


def test_preparing_gives_way_to_reviews_holds_up_no_question_and_is_bounded(advised):
    with occupied(STUDIES, longest_wait=60):
        for start in range(1, 7):
            first_hints.prepare(start)
        assert first_hints._waiting().qsize() <= 2
        assert QUESTIONS.do(advised.empty)
    assert [advised.get(timeout=30) for _ in range(2)] == [1, 2]


def test_a_hint_that_fails_stops_no_other(advised):
    first_hints.prepare(0)
    first_hints.prepare(1)
    assert [advised.get(timeout=30) for _ in range(2)] == [0, 1]
