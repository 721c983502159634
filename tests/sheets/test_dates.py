from datetime import date, datetime, time

import pytest

from tests.sheets.support import arrivals, asked, doubts, problems, workbook


def dated(*dates):
    return "Date\tPlayer\tR1\n" + "".join(f"{day}\tAl\t5\n{day}\tBo\t6\n" for day in dates)


def played(sheet, **choices):
    return [str(game.played) for game in arrivals(sheet, **{"day": None} | choices)]


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-13", "2026/3/13", "2026.03.13", "20260313", "2026-03-13 00:00:00", "2026-03-13T00:00:00Z"),
        *(
            "13/03/2026",
            "3/13/2026",
            "13.3.26",
            "13-03-2026",
            "13. 3. 2026",
            "46094",
            "46094.0",
            "2026年3月13日",
        ),
        *("13 March 2026", "Mar 13, 2026", "13-Mar-26", "Friday, 13th of March 2026", "March 13th 2026"),
        *("13Mar2026", "Fri 13/03/2026", "13. März 2026", "13 mars 2026", "2026-Mar-13", "MAR. 13, 2026"),
    ],
)
def test_spellings_of_a_date(text):
    assert played(dated(text)) == ["2026-03-13"]


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-13 19:30", "2026-03-13T19:30:00", "2026-03-13 1930", "13/03/2026 19.30", "46094.8125"),
        *(
            "3/13/26 7:30 PM",
            "Mar 13, 2026 at 7:30pm",
            "2026-03-13T19:30:00.000Z",
            "2026-03-14T01:00:00+05:30",
        ),
        "2026-03-13 14:30:00 -0500",
    ],
)
def test_spellings_of_a_moment(text):
    assert played(dated(text)) == ["2026-03-13 19:30:00+00:00"]


def test_a_time_is_in_the_clubs_zone():
    assert played(dated("2026-07-03 19:30")) == ["2026-07-03 19:30:00+01:00"]


def test_a_workbooks_own_dates_and_times():
    rows = [
        ["Date", "Time", "Player", "R1"],
        [date(2026, 4, 3), time(19, 30), "Al", 5],
        [None, None, "Bo", 6],
    ]
    rows += [[datetime(2026, 4, 4, 20, 10), None, "Al", 5], [None, None, "Bo", 6]]
    assert played(workbook({"Scores": rows})) == ["2026-04-03 19:30:00+01:00", "2026-04-04 20:10:00+01:00"]


def test_day_or_month_first_is_asked_and_never_guessed():
    assert problems(dated("03/04/2026")) == [
        "Row 2, column A: “03/04/2026” could be 3 April 2026 or 4 March 2026. "
        "Say whether dates are day first or month first."
    ]
    assert played(dated("03/04/2026"), order="day") == ["2026-04-03"]
    assert played(dated("03/04/2026"), order="month") == ["2026-03-04"]
    assert played(dated("04/04/2026")) == ["2026-04-04"]


def test_one_date_that_can_only_go_one_way_settles_the_file():
    assert played(dated("03/04/2026", "03/20/2026")) == ["2026-03-04", "2026-03-20"]


@pytest.mark.parametrize("gap", ["", "-", ".", "/"])
def test_a_short_year_may_come_first(gap):
    sheet = dated(*(gap.join(["24", "03", day]) for day in ("13", "20")))
    assert asked(sheet, day=None) == ["order"]
    assert played(sheet, order="year") == ["2024-03-13", "2024-03-20"]
    assert played(sheet, order="day") == ["2013-03-24", "2020-03-24"]
    assert "year first" in doubts(dated(gap.join(["24", "03", "13"]), gap.join(["24", "05", "31"])))


@pytest.mark.parametrize(
    ("dates", "choices", "said"),
    [
        (["20/03/2026", "03/21/2026"], {}, "when read day first"),
        (["03/20/2026"], {"order": "day"}, "not a real date when read day first"),
        (["2026-02-30"], {}, "not a real date"),
        (["31/31/2026"], {}, "not a real date"),
        (["13 March"], {}, "has no year"),
        (["2206-03-13"], {}, "cannot have been played"),
        (["0001-01-01 00:30+05:00"], {}, "cannot have been played"),
        (["2026-03-13 25:00"], {}, "not a real date"),
    ],
)
def test_bad_dates(dates, choices, said):
    found = problems(dated(*dates), day=None, **choices)
    assert found
    assert all(said in problem and "column A" in problem for problem in found)


def test_the_users_date_fills_in_only_what_is_missing():
    assert played(dated("2026-03-06"), day=date(2025, 1, 1)) == ["2026-03-06"]
    assert played(dated("6 Mar", "Mar 20"), day=date(2025, 1, 1)) == ["2025-03-06", "2025-03-20"]


@pytest.mark.parametrize(
    "title", ["Exported 2026-05-01", "1 Jan 2026 to 31 Mar 2026", "Hole in 1 March 2026"]
)
def test_a_title_that_only_mentions_a_date_does_not_date_the_game(title):
    [problem] = problems(f"{title}\nPlayer,R1\nAl,5\nBo,6", day=None)
    assert "no date" in problem


@pytest.mark.parametrize(
    "title",
    ["Night 1 13-03-2026", "Night 1 March 13 2026", "Season 2026 13.03.26", "2026_03_13 (2)", "13 03 2026"],
)
def test_other_numbers_in_a_title_are_not_part_of_its_date(title):
    assert played(f"{title}\nPlayer,R1\nAl,5\nBo,6") == ["2026-03-13"]


def test_a_title_that_disagrees_with_its_tab():
    book = workbook({"2026-03-20": [["Night of 6 March 2026"], ["Player", "R1"], ["Al", 5], ["Bo", 6]]})
    [problem] = problems(book, day=None)
    assert "the tab's name gives another date" in problem
