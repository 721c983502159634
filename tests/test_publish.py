import re
from datetime import UTC, date, datetime
from html import unescape
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from golfcore import clock
from golfcore.cli import main
from golfcore.club.events import EventSetup
from golfcore.games.scorekeeping.entries import Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.publish.page import club_page
from golfcore.store.club.roster import hide_player
from golfcore.store.club.settings import save_club
from golfcore.store.db.schema import metadata
from golfcore.store.demo import open_demo
from golfcore.store.events.running import check_in, create_event
from golfcore.store.scorecards.new_games import NewGame, add_games
from golfcore.ui.standings import merit_view
from tests.pages import test_standings as app
from tests.store.test_events import play
from tests.support import ADMIN, add_finished, add_season

HOSTILE = '"><script>x</script></style></svg>'


def words(html):
    return " ".join(unescape(re.sub("<style>.*?</style>|<[^>]*>", " ", html, flags=re.DOTALL)).split())


def assert_self_contained(html):
    class Checker(HTMLParser):
        def handle_starttag(self, name, attributes):
            assert name not in ("script", "img", "iframe", "form")
            for key, value in attributes:
                assert key != "src" and not key.startswith("on")
                assert key != "href" or value.startswith(("#", "data:"))

    Checker().feed(html)
    assert not re.search(r"://|url\(|@import", html)
    assert html.count("</style>") == 1 and html.count("</svg>") == html.count("<svg ")


def publish(tmp_path, *options, name="club.html"):
    result = CliRunner().invoke(main, ["publish", str(tmp_path / name), *options], catch_exceptions=False)
    return result.stderr if result.exit_code else (tmp_path / name).read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def demo():
    return club_page(open_demo()).decode()


def test_the_demo_club_is_whole_small_and_holds_no_way_in(demo):
    assert len(demo.encode()) < 300_000
    assert_self_contained(demo)
    for title in (
        "The race",
        "Ratings",
        "Handicaps",
        "Records",
        "Champions",
        "Recent scorecards",
    ):
        assert demo.count(f"<h3>{title}</h3>") == 2
    assert demo.count("<h3>League table</h3>") == demo.count("<h3>Order of merit</h3>") == 1
    assert "Club Championship Final" in words(demo) and "Last club night" in demo and "Podium" in demo
    assert "places gained and lost on the last night" in demo
    with open_demo().read() as connection:
        for table, column in (
            ("access", "invite"),
            ("games", "code"),
            ("events", "code"),
            ("changes", "device_name"),
        ):
            secrets = set(connection.scalars(select(metadata.tables[table].c[column])))
            assert secrets and not any(secret in demo for secret in secrets)


def test_its_figures_are_those_of_standings(demo):
    def rows(html, title):
        table = re.search(f'aria-label="{title}"><table>.*?</table>', html)[0]
        return [words(row) for row in table.split("<tr")[2:]]

    section = demo[demo.index('id="drives-and-putts"') :]
    merit, ratings, records = (
        app.html(app.standings(club="demo", game="drives-and-putts", view=view))
        for view in ("merit", "ratings", "records")
    )
    assert words(re.search('<a class="felt leader.*?</a>', merit)[0]) in words(section)
    assert rows(section, "Order of merit") == rows(merit, "Order of merit")
    assert len(rows(section, "Order of merit")) == 12
    assert rows(demo, "League table") == rows(app.html(app.standings(club="demo")), "League table")
    assert rows(section, "Ratings") == rows(ratings, "Ratings")
    assert words(re.search('<div class="cards">.*', records)[0]) in words(section)


def test_its_race_is_the_chart_of_standings(demo):
    [chart] = app.charts(app.standings(club="demo", game="drives-and-putts"))
    section = demo[demo.index('id="drives-and-putts"') :]
    drawn = re.findall(r'<g color="(.*?)"><polyline points="(.*?)".*?class="name".*?>(.*?)<', section)
    lines = [(colour, len(points.split()), name) for colour, points, name in reversed(drawn[:6])]
    assert lines == [
        (line["line"]["color"], sum(merit is not None for merit in line["y"]), line["name"])
        for line in chart["data"]
    ]


def test_a_season_can_be_chosen_and_mistakes_get_a_sentence(database, tmp_path, monkeypatch):
    assert "No results yet" in publish(tmp_path)
    add_finished(database, {"Ann": [5], "Bo": [9]}, date(2025, 1, 10))
    add_finished(database, {"Ann": [9], "Bo": [5]}, date(2025, 4, 4))
    add_season(database, ADMIN, "Winter", date(2025, 1, 1), date(2025, 3, 31))
    add_season(database, ADMIN, "Spring", date(2025, 4, 1), date(2025, 6, 30))
    save_club(database, ADMIN, name="Ours", time_zone="Europe/London", merit_games=10)
    monkeypatch.setattr(clock, "now", lambda: datetime(2025, 4, 4, 23, 30, tzinfo=UTC))
    latest = words(publish(tmp_path))
    assert "places gained and lost on the last night" not in latest
    assert "Made Sat 5 Apr 2025, 00:30 BST" in latest
    assert "Leader · Spring Bo 10.0 points" in latest and "Champions Winter Ann 10.0 points" in latest
    winter = words(publish(tmp_path, "--season", "winter"))
    assert "Champion · Winter Ann" in winter and "Last club night Fri 10 Jan 2025" in winter
    assert "Joint leaders · All time" in words(publish(tmp_path, "--season", "all"))
    assert "no season “Summer”. Choose “Spring” or “Winter”." in publish(tmp_path, "--season", "Summer")
    assert "ends in .html" in publish(tmp_path, name="club.sqlite")
    assert "cannot be written" in publish(tmp_path, name="nowhere/club.html")


def test_every_name_stays_text(database):
    save_club(database, ADMIN, name=f"Club {HOSTILE}", time_zone="UTC", merit_games=10)
    add_season(database, ADMIN, f"Season {HOSTILE}", date(2020, 1, 1), date(2199, 1, 1))
    scores = {HOSTILE: [3], "</svg><img>": [4]}
    add_finished(database, scores, clock.now(), kind="drives-and-putts", course=f"Course {HOSTILE}")
    html = club_page(database).decode()
    assert_self_contained(html)
    assert all(f"{what} {HOSTILE}" in words(html) for what in ("Club", "Season", "Course", "1"))


def test_an_event_leads_until_a_later_night(database, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime(2026, 3, 6, 19, tzinfo=UTC))
    code = create_event(database, ADMIN, EventSetup(HOSTILE, "hole-in-1", holes=1, sittings=1))
    for name in "ABC":
        check_in(database, ADMIN, code, name)
    play(database, code, 1)
    monkeypatch.setattr(clock, "now", lambda: datetime(2026, 3, 14, tzinfo=UTC))
    html = club_page(database).decode()
    assert_self_contained(html)
    assert f"{HOSTILE} Final · Fri 6 Mar 2026 B 2 6 strokes A 1 5 strokes C 3 7 strokes" in words(html)
    add_finished(database, {"A": [5], "B": [6]}, date(2026, 3, 13))
    assert "Podium" not in club_page(database).decode()


def test_a_crowd_and_an_endless_game_stay_small_and_the_hidden_are_left_off_ratings_and_handicaps(database):
    add_finished(database, {"Ann": [5] * 400, "Bo": [6] * 400})
    seats = tuple(Seat(f"P{number}", whole_total=40 + number) for number in range(130))
    with database.write() as connection:
        for half in (seats[:65], seats[65:]):
            add_games(
                connection, [NewGame(Record("hole-in-1", half, None, finished=True), date(2026, 3, 13))]
            )
    hide_player(database, ADMIN, 1, hidden=True)
    html = club_page(database).decode()
    assert len(html) < 300_000 and "nan" not in words(html).split()
    assert "75 more, of 132 players in all" in html and "no room here for this scorecard" in html
    assert ">Ann<" not in html[html.index("<h3>Ratings") : html.index("<h3>Records")]


def test_the_button_makes_the_page_only_when_it_is_pressed(database, monkeypatch):
    add_finished(database, {"Ann": [5], "Bo": [9]})
    offered = {}
    monkeypatch.setattr(
        merit_view.st, "download_button", lambda label, data, *_, **__: offered.update({label: data})
    )
    with monkeypatch.context() as drawing:
        drawing.setattr(merit_view, "club_page", None)
        app.standings(to="2026-03-31")
    assert "Leader · Up to Tue 31 Mar 2026 Ann" in words(offered["Publish as one web page"]().decode())


def test_a_net_game_says_that_its_folded_result_is_gross(database):
    add_finished(database, {"Ann": [5], "Bo": [6]}, seats=(Seat("Ann", handicap=0), Seat("Bo", handicap=3)))
    assert "net game, shown gross 1 Ann 5 2 Bo 6" in words(club_page(database).decode())
