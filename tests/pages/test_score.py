from golfcore.display.scorecard import scorecard_html
from golfcore.server.score.lobby import LOBBY_CHANNEL
from golfcore.server.visit import Visit
from golfcore.store.club import access
from golfcore.store.club.settings import load_club
from tests.pages.support import component_props, open_page, page_text
from tests.store.tables import start
from tests.support import ADMIN, AWKWARD_NAMES, VISITOR, add_finished, record_of


def lobby_of(database, actor):
    return LOBBY_CHANNEL.view(Visit(database, actor, load_club(database), is_local=True), "club")


def test_the_set_up_offers_the_roster_the_courses_and_the_same_again(database):
    add_finished(database, {"Bo": [5], "Ann": [6]})
    lobby = lobby_of(database, ADMIN)
    assert [player["name"] for player in lobby["roster"]] == ["Bo", "Ann"]
    assert ([seat["name"] for seat in lobby["latest"]["seats"]], len(lobby["courses"])) == (["Bo", "Ann"], 3)


def test_a_card_marks_its_scores_and_keeps_names_as_text():
    scores = {AWKWARD_NAMES[0]: ["D1 P1 PS"], "NA": ["P0 P0 P0"]}
    card = scorecard_html(record_of(scores, "drives-and-putts", pars=[3, 4, 5]))
    assert "6, Picked up: no drive, +3 to par" in card
    assert "mark birdie won" in card and "<b>y" not in card


def test_an_eighteen_has_out_in_and_total_under_its_names():
    scores = {"Ann": [5] * 9 + [6] * 9, "Bo": [6] * 9 + [5] * 9}
    card = scorecard_html(record_of(scores, rules={"countback": True}, finished=True))
    for heading, ann, bo in [("OUT", 45, 54), ("IN", 54, 45), ("TOTAL", 99, 99), ("Place", 2, 1)]:
        assert f">{heading}</th><td>{ann}</td><td>{bo}</td>" in card
    assert '>Bo</th></tr><tr class="total">' in card


def test_a_nine_has_no_out_and_says_once_that_totals_went_unchecked():
    card = scorecard_html(record_of({"Ann": [5] * 9, "Bo": [6] * 9}, "drives-and-putts", pars=[4] * 9))
    assert "OUT" not in card and "?" not in card
    assert card.count("18 scores entered as a total, with no check of the cards") == 1


def test_a_stopped_game_says_so_and_has_the_par_of_the_holes_played():
    card = scorecard_html(
        record_of({"A": [3, 9], "B": [4]}, "drives-and-putts", pars=[3, 4, 5], finished=True)
    )
    assert '>TOTAL</th><td class="pars">3</td>' in card and "Stopped early, and scored over 1 hole." in card


def test_a_game_that_the_club_has_not_heard_of_is_left_to_the_phone(database):
    app = open_page("score", game="no\x00pe")
    assert (component_props(app, "score/page.js"), len(app.error)) == ({}, 0)


def test_a_visitor_is_told_the_way_in(database):
    code = start(database)
    access.set_passphrase(database, ADMIN, "long enough")
    assert not lobby_of(database, VISITOR)["is_member"]
    assert "open its invite link" in page_text(open_page("score", game=code))
