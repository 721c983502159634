from golfcore.store.club import access
from golfcore.store.scorecards import game_changes
from golfcore.store.scorecards.games import load_game
from tests.pages.support import component_props, labelled, open_page, page_text, rerun
from tests.store.tables import enter, start, totals
from tests.support import ADMIN, AWKWARD_NAMES, MEMBER, add_finished


def with_panel(code, icon):
    app = open_page("score", game=code)
    app.session_state[f"panel-{icon}"] = True
    return rerun(app)


def press(app, button, icon):
    button.click()
    app.session_state[f"panel-{icon}"] = True
    return rerun(app)


def test_home_offers_the_three_jobs_and_the_games_to_resume(database):
    start(database, {name: [9] for name in AWKWARD_NAMES})
    text = page_text(open_page())
    assert all(job in text for job in ("Keep score", "Play Solitaire Golf", "See the standings"))
    assert "Hole in 1, round 2 of 3 · *Al* :red[x] <b>y</b> $5 $6, 007, NA and Zoë" in text


def test_the_set_up_offers_the_roster_the_courses_and_the_same_again(database):
    add_finished(database, {"Bo": [5], "Ann": [6]})
    props = component_props(open_page("score"), "score/start.js")
    assert (props["roster"], props["again"]["who"], len(props["courses"])) == (["Bo", "Ann"], "Bo and Ann", 3)


def test_a_game_shows_its_card_and_race_with_names_as_text(database):
    code = start(
        database,
        {AWKWARD_NAMES[0]: ["D1 P1 PS"], "NA": ["P0 P0 P0"]},
        kind="drives-and-putts",
        pars=[3, 4, 5],
    )
    app = open_page("score", game=code)
    view = component_props(app, "score/table.js")["link"]["view"]
    assert view["hole_results"] == {"1": f"Hole 1: {AWKWARD_NAMES[0]} wins it with 2."}
    assert "NA, hole 1: 6, Picked up: no drive, +3 to par" in view["scorecard"]
    assert "mark birdie won" in view["scorecard"] and "<b>y" not in view["scorecard"]
    assert "lt;b" in app.get("plotly_chart")[0].proto.spec


def test_an_eighteen_has_out_in_and_total_and_copies_as_text(database):
    game = add_finished(
        database, {"Ann": [5] * 9 + [6] * 9, "Bo": [6] * 9 + [5] * 9}, rules={"countback": True}
    )
    view = component_props(open_page("score", game=game.code), "score/table.js")["link"]["view"]
    for heading, ann, bo in [("OUT", 45, 54), ("IN", 54, 45), ("TOTAL", 99, 99), ("Place", 2, 1)]:
        assert f">{heading}</th><td>{ann}</td><td>{bo}</td>" in view["scorecard"]
    assert view["result_text"].splitlines() == [
        "Clubhouse",
        "Hole in 1 · 18 rounds · Fri 6 Mar 2026",
        "Bo wins with 99, on countback.",
        "1  Bo  99",
        "2  Ann  99",
    ]


def test_a_wrong_link_gets_a_sentence(database):
    assert "This club has no game at that link." in page_text(open_page("score", game="no\x00pe"))


def test_the_history_names_each_change_and_puts_one_back(database):
    code = start(database)
    game_changes.join_late(database, MEMBER, code, "Cy", first_hole=2, fill=True)
    game_changes.set_length(database, MEMBER, code, 9)
    enter(database, code, 0, 1, 21, seen=enter(database, code, 0, 1, 12).uid)
    app = with_panel(code, "history")
    for line in (
        "Round 1, Ann: 12 → 21",
        "Table phone",
        "Length: 3 → 9 rounds",
        "Cy joined at round 2, with missed",
        "Game started",
    ):
        assert line in page_text(app)
    press(app, labelled(app.button, "Put back"), "history")
    assert totals(database, code) == {(0, 1): 12}


def test_a_player_joins_late_from_the_page(database):
    add_finished(database, {"Cy": [5], "Di": [6]})
    code = start(database, {"Ann": [5], "Bo": [6]})
    app = with_panel(code, "tune")
    labelled(app.selectbox, "Who joins?").select("Cy")
    press(app, labelled(app.button, "Add to the game"), "tune")
    assert [(seat.name, seat.first_hole) for seat in load_game(database, code).record.seats][2] == ("Cy", 2)


def test_a_visitor_watches_and_is_told_how_to_join(database):
    code = start(database)
    access.set_passphrase(database, ADMIN, "long enough")
    assert "scan the club's invite" in page_text(open_page("score"))
    view = component_props(open_page("score", game=code), "score/table.js")["link"]["view"]
    assert view["locked"].startswith("Only a member") and "<button" not in view["scorecard"]
