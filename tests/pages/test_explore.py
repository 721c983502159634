import re
from datetime import date
from html import unescape

import pandas as pd
import pytest

from golfcore.club.explore import Question, measures_of, splits_of
from golfcore.club.periods import Period
from golfcore.games.registry import TABLE_GAMES
from golfcore.games.scorekeeping.entries import Entry, Seat
from golfcore.notebook import open_club
from tests.pages.support import labelled, rerun
from tests.pages.test_standings import charts, follow, html, standings, words
from tests.support import AWKWARD_NAMES, add_finished

AL, COURSE = AWKWARD_NAMES[0], """O'Hare's "<b>y</b>"); 1/0 #\\"""


def run(code, **names):
    *lines, last = code.splitlines()
    exec("\n".join(lines), names)
    return eval(last, names)


def table(app):
    rows = re.findall("<tr.*?</tr>", html(app))[1:]
    return [
        [unescape(re.sub("<[^>]*>", "", cell)) for cell in re.findall("<t[hd].*?</t[hd]>", row)]
        for row in rows
    ]


def explore(**query):
    return standings(**{"game": "drives-and-putts", "view": "explore"} | query)


@pytest.fixture
def club(database):
    fields = {"kind": "drives-and-putts", "pars": [3, 5]}
    add_finished(
        database, {AL: ["D1 P1 PS0", 4], "Bo": [Entry(penalty="picked-up"), 7]}, course=COURSE, **fields
    )
    seats = Seat("Bo"), Seat(AL), Seat("Cy", first_hole=2, fill_missed=True), Seat("Di", first_hole=2)
    scores = {"Bo": [3, 3], AL: [3, 5], "Cy": [None, 9], "Di": [None, 6]}
    add_finished(database, scores, date(2026, 6, 5), seats=seats, **fields)
    add_finished(database, {"Bo": [2], "Cy": [4]}, date(2026, 6, 5), kind="drives-and-putts")  # with no par


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (
            {"measure": "to-par", "par": 5, "from": "2026-06-01"},
            {"Bo": (1, "−2.00"), AL: (1, "+0.00"), "Di": (1, "+1.00"), "Cy": (1, "+4.00")},
        ),
        ({"by": "par", "player": 2}, {"Par 3": (2, "4.50"), "Par 5": (2, "5.00"), "No par": (1, "2.00")}),
        ({"measure": "to-par", "by": "course"}, {"No course": (6, "+0.50"), COURSE: (4, "+0.75")}),
        ({"measure": "playable", "course": COURSE}, {AL: (1, "100.0%"), "Bo": (1, "0.0%")}),
        (
            {"measure": "wins", "by": "month", "player": 1, "par": 3},
            {"Mar 2026": (1, "100%"), "Jun 2026": (1, "0%")},
        ),
    ],
)
def test_the_table_the_chart_and_the_lines_of_pandas_agree(club, query, expected):
    app = explore(**query)
    assert table(app) == [[group, f"{count}few", mean] for group, (count, mean) in expected.items()]
    [chart], theirs = charts(app), run(app.code[0].value)
    assert chart["data"][0]["x"] == pytest.approx(theirs["mean"].tolist())
    assert theirs["count"].tolist() == [count for count, _ in expected.values()]
    assert [tick[-3:] for tick in chart["layout"]["yaxis"]["ticktext"]] == [f"({n})" for n in theirs["count"]]
    assert set(chart["data"][0]["marker"]["symbol"]) == {"circle-open"}
    assert "<b>y</b>" not in html(app) + str(chart)


@pytest.mark.parametrize("kind", ["hole-in-1", "drives-and-putts"])
def test_the_lines_of_pandas_answer_every_question(kind, monkeypatch):
    game, club = TABLE_GAMES[kind], open_club("demo")
    frames = {"holes": club.holes(kind), "results": club.results(kind)}
    for name, frame in frames.items():  # read once, and not for each question
        monkeypatch.setattr(club, name, {kind: frame}.get)
    monkeypatch.setattr("golfcore.notebook.open_club", {"demo": club}.get)
    for measure in measures_of(game).values():
        for split in splits_of(game, measure):
            question = Question(measure, split, {"seat": 2} if split == "player" else {})
            rows = frames[measure.frame]
            ours = question.answer([rows[:0], rows[:100], rows[100:]]).table
            assert len(ours) > 1
            pd.testing.assert_frame_equal(ours, run(question.in_pandas(kind, Period(), "demo")))


def test_the_address_holds_every_choice(club):
    app = explore()
    for label, choice in (("Measure", "holes-won"), ("Split by", "seat"), ("Hole", 2)):
        labelled(app.selectbox, label).set_value(choice)
        rerun(app)
    assert {"measure": "holes-won", "by": "seat", "hole": "2"}.items() <= dict(app.query_params).items()
    assert table(explore(**app.query_params)) == table(app) != []
    assert "Par" not in [box.label for box in explore(measure="wins").selectbox]


def test_a_link_that_fits_nothing_says_so(club):
    app = explore(course="Nowhere", measure="fore", by="__import__")
    assert "Nothing to count" in words(app) and "by=" in app.warning[0].value.replace("\\", "").replace(
        "\u2060", ""
    )
    assert "Strokes a hole, by player" in words(follow(app, "Clear the filters"))
