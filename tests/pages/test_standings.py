import csv
import io
import json
import re
from dataclasses import astuple, replace
from datetime import UTC, date, datetime, timedelta
from html import unescape
from urllib.parse import parse_qsl

import pytest
from streamlit.testing.v1 import AppTest

from golfcore import clock
from golfcore.club.league import League
from golfcore.display.address import VIEWS
from golfcore.games.scorekeeping.entries import Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.games.solitaire.game import Setup
from golfcore.store.club import access
from golfcore.store.club.merges import merge_players
from golfcore.store.club.roster import enrol, hide_player
from golfcore.store.club.seasons import change_season, load_seasons
from golfcore.store.events.running import change_event
from golfcore.store.events.saved_events import load_event
from golfcore.store.scorecards.new_games import NewGame, add_games
from golfcore.store.solitaire.new_games import add_finished_game
from golfcore.ui import downloads
from tests.game_changes import set_void
from tests.pages.support import component_props, labelled, open_page, readable, rerun
from tests.store.test_events import night, play
from tests.support import ADMIN, AWKWARD_NAMES, VISITOR, add_finished, add_season, record_of, start_game

ANN, BO, CY = 1, 2, 3


def standings(**query):
    app = open_page("standings", **{key: str(value) for key, value in query.items()})
    assert not app.error
    return app


def html(app):
    return "".join(part.proto.body for part in app.get("html") if not part.proto.body.startswith("<style"))


def words(app):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html(app))).split())


def follow(app, label):
    """Open the first link whose text or spoken name holds `label`."""
    links = re.findall(r'<a [^>]*?href="\?([^"]*)"(.*?)</a>', html(app))
    query = next(query for query, rest in links if label in unescape(rest))
    return standings(**dict(parse_qsl(unescape(query))))


def charts(app):
    return [json.loads(chart.proto.spec) for chart in app.get("plotly_chart")]


@pytest.fixture
def club(database):
    """Ann won the winter. In the spring Cy led, until Bo's last night."""
    for day, totals in (
        (date(2025, 1, 10), (5, 9, 12)),
        (date(2025, 4, 4), (9, 7, 6)),
        (date(2025, 4, 11), (8, 4, 9)),
    ):
        add_finished(database, dict(zip(["Ann", "Bo", "Cy"], ([n] for n in totals), strict=True)), day)
    add_season(database, ADMIN, "Winter", date(2025, 1, 1), date(2025, 3, 31))
    add_season(database, ADMIN, "Spring", date(2025, 4, 1), date(2199, 1, 1))
    return database


def test_the_page_leads_with_the_seasons_leader_and_what_changed(club):
    app = standings()
    assert "Leader · Spring Bo 15.0 points, 5.0 ahead of Cy 2 games over 2 nights" in words(app)
    assert "Fri 11 Apr 2025 · 1 game Lead Bo took the lead from Cy." in words(app)
    assert "1 ▲1 Bo 2 1 2 1 5.50 11 15.0 2 ▼1 Cy" in words(app)
    assert [(line["name"], line["y"]) for line in charts(app)[0]["data"]] == [
        ("Bo", [5, 15]),
        ("Cy", [10, 10]),
        ("Ann", [0, 5]),
    ]
    [places] = charts(follow(app, ">Place"))
    assert places["data"][0]["y"] == [2, 1]
    assert places["layout"]["yaxis"]["range"] == [3.5, 0.5]


def test_an_ended_season_shows_its_champion(club):
    assert "Champion · Winter Ann 10.0 points" in words(follow(standings(view="records"), "Winter"))


def test_filters_are_read_from_the_url_and_written_to_it(club):
    app = standings(**{"from": "2025-01-01", "to": "2025-04-04"})
    assert "Joint leaders · Wed 1 Jan 2025 to Fri 4 Apr 2025 Ann, Cy and Bo" in words(app)
    rerun(labelled(app.selectbox, "Period").set_value("all").run())
    assert "Leader · All time Bo 20.0" in words(app)
    app = follow(app, "Players")
    rerun(labelled(app.selectbox, "Player").set_value(CY).run())
    assert "Cy 3rd of 3 in the order of merit · All time" in words(app)
    assert dict(app.query_params) == {"game": "hole-in-1", "season": "all", "player": "3", "view": "player"}


def test_figures_lead_to_the_games_behind_them(club):
    wins = follow(standings(season="all"), "1 win of Ann")
    assert "1 game Ann · Wins · All time Clear Fri 10 Jan 2025" in words(wins)
    assert 'href="score?game=' in html(wins)
    assert "2 games Bo against Ann · Spring" in words(
        follow(standings(view="rivals"), "Bo ahead of, level with and behind Ann")
    )
    assert "Points: Ann 5.0, Bo 10.0, Cy 0.0." in words(follow(standings(view="records"), "11 Apr 2025"))
    assert "3 games Bo · All time" in words(follow(standings(view="ratings"), "3 games of Bo"))


def test_the_history_is_searched(club):
    app = standings(view="games", season="all")
    rerun(app.text_input[0].set_value("april").run())
    assert "2 games All time" in words(app)
    assert app.query_params["q"] == "april"


def test_only_an_admin_finds_void_games(database, monkeypatch):
    set_void(database, ADMIN, add_finished(database, {"Ann": [5], "Bo": [9]}).code, void=True)
    assert "Void · 1 round 1 Ann 5" in words(follow(standings(), "Find a void game"))
    access.set_public(database, ADMIN, public=True)
    monkeypatch.setattr(access, "identify", lambda *_, **__: VISITOR)
    app = standings(view="games", only="void")
    assert "No games found" in words(app)
    assert "Only an admin" in app.info[0].value


def test_hidden_players_leave_only_the_ratings_and_the_picker_and_merged_ones_leave_everything(club):
    annie = add_finished(club, {"Annie": [5], "Bo": [9]}, date(2025, 4, 18)).player_ids[0]
    merge_players(club, ADMIN, annie, ANN)
    hide_player(club, ADMIN, CY, hidden=True)
    app = standings(player=annie)
    assert re.search(r"Points .* Cy [\d ]+\.\d\d ", words(app))
    assert labelled(app.selectbox, "Player").options == ["Everyone", "Ann", "Bo"]
    assert labelled(app.selectbox, "Player").value == ANN
    assert "Cy" not in words(standings(view="ratings"))


def test_a_newcomer_has_a_page_during_their_first_game(club):
    standings()
    start_game(club, ADMIN, record_of({"Ann": [None], "Di": [None]}))
    assert "Di No Hole in 1 in this period" in words(standings(view="player", player=4))
    assert "No games against anyone" in words(standings(view="rivals", player=4))


def test_a_broken_link_says_what_is_wrong_and_still_draws(club):
    app = standings(season=99, player=99, page="-1", view="nope", **{"id": "9" * 30, "to": "31/12"})
    warnings = " ".join(readable(warning.value) for warning in app.warning)
    for cause in ("season in this link", "not on this club's roster", "page=-1", "view=nope", "2026-03-31"):
        assert cause in warnings
    assert "Leader · Spring" in words(app)
    assert "not in the standings" in words(standings(view="games", id=99))
    assert "Nothing in this period" in words(standings(**{"from": "2025-05-01", "to": "2025-01-01"}))


@pytest.mark.parametrize("kind", ["hole-in-1", "drives-and-putts"])
def test_every_view_draws_one_tied_game_of_bare_totals_and_keeps_names_as_text(database, kind):
    seats = tuple(Seat(name, whole_total=40) for name in AWKWARD_NAMES)
    with database.write() as connection:
        add_games(connection, [NewGame(Record(kind, seats, None, finished=True), date(2026, 3, 6))])
    app = standings()
    assert "5.0 points, and everyone is level" in words(app)
    assert charts(app)[0]["data"][0]["x"] == [5] * 4
    for view in VIEWS:
        app = standings(view=view, player=1, measure="wins")
        assert AWKWARD_NAMES[0] in words(app)
        assert "<b>y</b>" not in html(app) + json.dumps(charts(app))
        assert "nan" not in words(app).split()


def test_a_large_table_is_paged_keeps_the_chosen_player_and_downloads_whole(database, monkeypatch):
    for day in (6, 13):
        add_finished(database, {f"=P{n}": [4 + n] for n in range(30)}, date(2026, 3, day))
    files = []
    monkeypatch.setattr(downloads.st, "download_button", lambda _, data, *__, **___: files.append(data()))
    app = standings(player=30)
    assert re.findall(r"=P(\d+) [\d ]+\.\d\d ", words(app)) == [*map(str, range(25)), "29"]
    assert [line["name"] for line in charts(app)[0]["data"]] == ["=P0", "=P1", "=P2", "=P3", "=P4", "=P29"]
    assert "26–30 of 30" in words(follow(app, "Next"))
    assert len(charts(standings(view="rivals"))[0]["data"][0]["z"]) == 12
    for view in ("ratings", "records", "games"):
        standings(view=view)
    tables = (file for file in files if not file.startswith(b"<!doctype"))
    merit, _, rivals, ratings, records, games = (
        list(csv.reader(io.StringIO(file.decode("utf-8-sig")))) for file in tables
    )
    assert merit[1] == ["1", "'=P0", "2", "2", "4.0", "8", "20.0"]
    assert records[1] == ["Lowest 1-round game", "4", "'=P0", "2026-03-06", "2026-03-06"]
    assert [len(rows) - 1 for rows in (merit, rivals, ratings, games)] == [30, 30 * 29, 30, 60]


def test_the_demo_club_is_one_tap_from_empty_standings_and_stays_apart(database):
    app = follow(standings(), "demo club")
    assert "Every name and score here is made up" in words(app)
    assert html(app).count('href="?') - html(app).count('href="?club=demo') == 1  # the way back
    assert "score?game=" not in html(standings(club="demo", view="games"))
    player = words(standings(club="demo", game="drives-and-putts", view="player", player=1))
    for heading in ("Playable hands", "Form", "Rating 1", "Rival", "Bests", "Against par", "each opponent"):
        assert heading in player
    assert "High scores" in words(standings(club="demo", game="solitaire"))
    assert "No Hole in 1 results yet" in words(follow(app, "Back to your club"))


def test_a_club_that_has_played_only_solitaire_opens_on_its_high_scores(database):
    with database.write() as connection:
        setup = Setup("mini", deals=(617,), dealing="random")
        add_finished_game(connection, setup, [[]], enrol(connection, "Zoë"), clock.now())
    assert re.search("High scores .* Zoë", words(standings()))


def seasons_panel():
    script = "from golfcore.ui import visit\nfrom golfcore.ui.standings import seasons_panel\n"
    return rerun(
        AppTest.from_string(script + "seasons_panel.show(visit.current_visit())", default_timeout=30)
    )


def test_a_new_season_is_a_league_set_up_in_one_form_with_its_members(database):
    app = seasons_panel()
    labelled(app.text_input, "Name").set_value("Winter")
    labelled(app.date_input, "First night").set_value(date(2027, 1, 7))
    labelled(app.number_input, "Best nights").set_value(11)
    app.toggle[0].set_value(True)
    app.text_input[1].set_value("10, 6, 4")
    app.text_area[0].set_value("Ann Lee, Bill Roe\nCath Fox")
    labelled(app.button, "Add season").click().run()
    assert "best 11 of 10 nights" in app.error[0].value
    labelled(app.number_input, "Best nights").set_value(8)
    labelled(app.button, "Add season").click().run()
    [season] = load_seasons(database)
    assert season.league == League("hole-in-1", "week", 8, True, (10, 6, 4))
    assert (len(season.planned_nights()), season.period.last_day) == (10, date(2027, 3, 11))
    assert readable(app.success[0].value).endswith("Added Ann Lee, Bill Roe and Cath Fox.")


def test_a_running_season_is_turned_into_a_league_and_keeps_its_days(database):
    first = clock.now().date() - timedelta(days=10)
    days = first - timedelta(days=3), first + timedelta(days=13)  # its last weekly night is already past
    add_season(database, ADMIN, "Year", *days)
    add_finished(database, {"Cy": [5], "Di": [9]}, days[0], kind="six-card-golf")
    add_finished(database, {"Ann": [5], "Bo": [9]}, first)
    app = seasons_panel()
    app.segmented_control[0].set_value("League").run()
    labelled(app.button, "Save season").click().run()
    [season] = load_seasons(database)
    assert (astuple(season.period), season.planned_nights()) == (days, [first, first + timedelta(weeks=1)])
    assert "Leader · Year Ann 25 points, 5 ahead of Bo" in words(standings())
    assert "Leader · Year Cy 10.0 points" in words(standings(game="six-card-golf"))
    labelled(app.number_input, "Nights").set_value(3)
    labelled(app.button, "Save season").click().run()
    assert astuple(load_seasons(database)[0].period) == (days[0], first + timedelta(weeks=2))


def test_a_league_has_a_column_a_night_and_every_old_address_has_its_tab(club):
    spring = load_seasons(club)[0]
    change_season(club, ADMIN, replace(spring, league=League("hole-in-1", best_of=1)))
    app = standings()
    assert "Place Player 4 Apr 11 Apr Points T1 ▲1 Bo 20 25 25 T1 Cy 25 16 25 3 Ann 16 20 20" in words(app)
    assert re.findall('<s [^>]*aria-label="(.*?)"', html(app)) == [
        "20 for 2nd, dropped",
        "16 for 3rd, dropped",
        "16 for 3rd, dropped",
    ]
    assert html(app).count('class="pip won"') == 2
    assert "Winner Bo won the night." in words(app)
    assert [line["y"] for line in charts(app)[0]["data"]] == [[20, 25], [25, 25], [16, 20]]
    profile = words(follow(app, "<bdi>Ann"))
    assert "Ann 3rd of 3 in the league · Spring Where they stand 5 points behind Bo and Cy." in profile
    assert "Nights won 0 of 2" in profile and "Rival Cy Ahead in 1 of their 2 games" in profile
    current = {view: re.search('aria-current="true">(.*?)<', html(standings(view=view)))[1] for view in VIEWS}
    assert list(current.values()) == ["Table", "Players", "Players", "Stats", "Games", "Players", "Stats"]


def test_seasons_are_edited_on_their_panel(database):
    app = seasons_panel()
    app.segmented_control[0].set_value("Order of merit").run()
    app.text_input[0].set_value("*Winter*")
    app.date_input[1].set_value(date(2001, 1, 1))
    labelled(app.button, "Add season").click().run()
    assert "cannot end on" in app.error[0].value
    app.date_input[0].set_value(date(2000, 10, 1))
    labelled(app.button, "Add season").click().run()
    assert readable(app.expander[0].label) == "*Winter*: Sun 1 Oct 2000 to Mon 1 Jan 2001"
    app.text_input[0].set_value("Autumn")
    labelled(app.button, "Save season").click().run()
    assert [season.name for season in load_seasons(database)] == ["Autumn"]
    labelled(app.button, "Remove season").click().run()
    labelled(app.button, "Keep it").click().run()
    assert len(load_seasons(database)) == 1
    labelled(app.button, "Remove season").click().run()
    labelled(app.button, "Remove it").click().run()
    assert load_seasons(database) == []


def test_void_games_are_offered_only_to_a_club_that_has_some(database):
    assert "Import old scores" in words(standings())
    assert "void" not in words(standings())
    set_void(database, ADMIN, add_finished(database, {"Ann": [5], "Bo": [9]}).code, void=True)
    assert "1 game Void games" in words(follow(standings(), "Find a void game"))


def test_past_games_keep_up_with_a_friendly_and_with_an_events_new_name(database):
    code = night(database, "AB", sittings=1)
    play(database, code, 1)
    assert "1 game" in words(standings(view="games"))
    change_event(database, ADMIN, code, replace(load_event(database, code).setup, name="Spring cup"))
    assert "Spring cup" in words(standings(view="games"))
    friendly = add_finished(database, {"A": [5], "B": [9]}, friendly=True)
    assert "2 games" in words(standings(view="games"))
    set_void(database, ADMIN, friendly.code, void=True)
    assert "1 game" in words(standings(view="games"))


def test_a_gap_of_one_point_is_not_plural(database):
    day = date(2026, 3, 6)
    add_season(database, ADMIN, "Spring", day, day, league=League("hole-in-1", points=(2, 1)))
    add_finished(database, {"Ann": [5], "Bo": [9]}, day)
    assert "1 point behind Ann." in words(standings(view="player", player=BO))


def test_one_level_game_reads_and_charts_sensibly(database):
    add_finished(database, {"Ann": [9], "Bo": [9]})
    assert charts(standings(view="ratings"))[0]["layout"]["yaxis"]["range"] == [1480, 1520]
    assert "9.00 strokes a round in one game" in words(standings(view="player", player=ANN))


def test_players_are_offered_by_name_and_not_by_place(database):
    add_finished(database, {"Zoë": [4], "Émile": [5], "ann": [6], "Fen": [7]})
    assert words(standings(view="player")).endswith("ann Émile Fen Zoë")


def address_of(app):
    return dict(parse_qsl(component_props(app, "standings/links.js")["address"].removeprefix("?")))


def test_the_address_names_the_default_season_and_so_outlasts_it(club):
    sent = address_of(standings())
    assert sent == {"game": "hole-in-1", "season": str(load_seasons(club)[0].id)}
    add_season(club, ADMIN, "Cup", date(2025, 5, 1), date(2025, 5, 2))
    add_finished(club, {"Ann": [5], "Bo": [9]}, date(2025, 5, 1))
    assert "Champion · Cup" in words(standings())
    assert "Joint leaders · Spring" in words(standings(**sent))


def test_a_game_opens_on_a_season_in_which_it_was_played(club):
    add_finished(club, {"Ann": [3], "Bo": [9]}, date(2025, 2, 7), kind="drives-and-putts", pars=[3])
    with club.write() as connection:
        add_finished_game(
            connection, Setup("mini", (617,), "random"), [[]], CY, datetime(2025, 2, 7, tzinfo=UTC)
        )
    assert "Champion · Winter" in words(standings(game="drives-and-putts"))

    def choose(app, kind):
        return rerun(labelled(app.selectbox, "Game").set_value(kind).run())

    assert "Champion · Winter" in words(drives := choose(standings(), "drives-and-putts"))
    assert "Champion · Winter" in words(choose(drives, "hole-in-1"))
    assert re.search("High scores Winter.* Cy", words(choose(standings(), "solitaire")))


def test_solitaires_tables_are_in_the_address(database):
    with database.write() as connection:
        for name, setup in {
            "Ann": Setup("mini", (617,), "random"),
            "Bo": Setup("mini", (1, 2, 3), "clearable"),
            "Cy": Setup.daily("biggy", date(2026, 3, 5)),
            "Di": Setup.daily("biggy", date(2026, 3, 6)),
        }.items():
            add_finished_game(connection, setup, [[]] * setup.holes, enrol(connection, name), clock.now())
    app = standings()
    assert address_of(app) == {"game": "solitaire", "season": "all", "mini": "1", "day": "2026-03-06"}
    rerun(labelled(app.selectbox, "Mini high scores").set_value("3-clearable").run())
    rerun(labelled(app.selectbox, "Daily deal").set_value(date(2026, 3, 5)).run())
    assert re.findall(r"\b(Ann|Bo|Cy|Di)\b", words(standings(**app.query_params))) == ["Bo", "Cy"]


def test_long_names_that_begin_and_end_alike_get_different_labels(database):
    names = ["Margaret Anderson", "Margaret Atkinson", "Wolfeschlegel-Ash-Jones", "Wolfeschlegel-Elm-Jones"]
    scores = {name: [5 + seat] for seat, name in enumerate(names)}
    add_finished(database, scores)
    assert charts(standings())[0]["layout"]["yaxis"]["ticktext"] == ["M. Anderson", "M. Atkinson", *names[2:]]
    add_finished(database, scores, date(2026, 3, 13))
    for view in ("merit", "ratings"):
        assert len({line["name"] for line in charts(standings(view=view))[0]["data"]}) == 4
    assert len(set(charts(standings(view="rivals"))[0]["layout"]["xaxis"]["ticktext"])) == 4
