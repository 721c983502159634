from html import escape

import pytest

from golfcore.errors import NotAllowed
from golfcore.games.solitaire import DRAW, Round, caddie
from golfcore.games.solitaire.game import Setup
from golfcore.store.club.access import set_passphrase
from golfcore.store.club.roles import Actor, Role
from golfcore.store.solitaire.new_games import start_game
from golfcore.store.solitaire.saved_games import load_game
from golfcore.store.solitaire.voids import set_void
from golfcore.ui.solitaire.words import standing
from tests.pages.support import component_props, labelled, open_page, page_text, rerun
from tests.solitaire_support import first_moves, send
from tests.support import ADMIN, AWKWARD_NAMES, MEMBER


def table(app):
    return component_props(app, "solitaire/play.js")["opening"]


def press(app, label):
    labelled(app.button, label).click()
    return rerun(app)


def play(app, database, *steps):
    game = load_game(database, table(app)["key"])
    game = send(database, Actor(game.device_id, "Phone", Role.MEMBER), game.code, *steps)
    rerun(app)
    return game


def follow(app, **query):
    app.query_params.clear()
    app.query_params.update(query)
    return rerun(app)


def test_one_tap_deals_nine_holes_and_keeps_the_deal_numbers_back(database):
    opening = table(press(open_page("solitaire"), "Deal"))
    assert (opening["view"]["title"], opening["view"]["standing"]) == ("Mini, hole 1 of 9", "Ranked")
    assert not any(str(deal) in str(opening) for deal in load_game(database, opening["key"]).setup.deals)


def test_a_deal_link_opens_that_hole_and_then_resumes_it(database):
    app = open_page("solitaire", size="biggy", deal="617")
    assert table(app)["view"]["start"]["columns"][0] == ["7D", "AH", "AS", "8D", "8S"]
    assert "Practice, because the deal was picked by number" in page_text(app)
    play(app, database, 0, DRAW)
    assert table(follow(app, size="biggy", deal="617"))["view"]["moves"] == [0, DRAW]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"deal": "*x*"}, "“*x*” is not a deal number"),
        ({"deal": "1", "beat": "lots"}, "not “lots”"),
        ({"daily": "huge"}, "no size “huge”"),
        ({"game": "no\0pe"}, "no Solitaire game with that link"),
    ],
)
def test_a_wrong_link_says_why_above_the_lobby(query, cause):
    text = page_text(open_page("solitaire", **query))
    assert cause in text
    assert "Solitaire Golf" in text


def test_a_wrong_layout_is_refused_with_its_line_and_stays_in_the_box():
    app = open_page("solitaire")
    layout = Round.deal("biggy", 617).to_layout()
    wrong = layout.replace("7D", "8S")
    app.text_area[0].set_value(wrong)
    assert "Line 3: 8S appears twice" in page_text(press(app, "Play this layout"))
    assert app.text_area[0].value == wrong
    app.text_area[0].set_value(layout)
    assert table(press(app, "Play this layout"))["view"]["title"] == "Biggy, pasted layout"


def test_the_review_sets_your_play_beside_the_caddies_and_the_best(database):
    app = open_page("solitaire", size="biggy", deal="617,618", beat="3000")
    start = Round.deal("biggy", 617)
    play(app, database, *first_moves(start))
    result = table(app)["view"]["result"]
    assert result["items"] == [
        ["Chains (longest 8)", "1,075"],
        ["Golf score E", "1,000"],
        ["This hole", "2,075"],
    ]
    assert result["notes"] == ["One card fewer, and the golf bonus would have been 2,500."]
    replay = component_props(app, "solitaire/replay.js")
    yours, honest, best = replay["lines"]
    assert (yours["points"], best["points"]) == (2075, caddie.best_points(start).points)
    assert start.replay(honest["moves"]).points == honest["points"]
    assert replay["mistakes"][0]["why"]
    assert len(app.get("plotly_chart")) == 1
    assert app.code[0].value.endswith("/solitaire?size=biggy&deal=617&beat=2075")
    play(app, database, "next-hole", "give-up")
    assert "You finished 925 points behind your friend." in table(app)["view"]["result"]["notes"]


def test_a_link_asks_before_it_gives_up_the_daily(database):
    app = open_page("solitaire", daily="mini")
    daily = table(app)["key"]
    assert table(follow(app, daily="mini"))["key"] == daily
    assert "Leaving it is giving up" in page_text(follow(app, deal="5"))
    assert not load_game(database, daily).finished
    assert table(press(app, "Give it up and play Biggy, deal 5"))["view"]["title"] == "Biggy, deal 5"
    assert load_game(database, daily).current.given_up


def test_clearable_deals_can_be_cleared(database):
    app = open_page("solitaire", size="biggy")
    labelled(app.toggle, "Only deals that can be cleared").set_value(True)
    setup = load_game(database, table(press(app, "Deal"))["key"]).setup
    assert (setup.size, setup.dealing) == ("biggy", "clearable")
    assert all(caddie.is_winnable(setup.start_of(hole)) for hole in range(1, 10))


def test_another_device_sees_the_scorecard_and_no_cards(database):
    code = start_game(database, MEMBER, Setup("biggy", (617, 618, 619), "random"), AWKWARD_NAMES[0])
    app = open_page("solitaire", game=code)
    assert f"{AWKWARD_NAMES[0]} is playing this game on another device." in page_text(app)
    with pytest.raises(StopIteration):
        table(app)


def test_high_scores_keep_names_as_text_and_share_places(database):
    for device, name in enumerate(AWKWARD_NAMES):
        actor = Actor(str(device), "Phone", Role.MEMBER)
        send(
            database, actor, start_game(database, actor, Setup("biggy", (617,), "random"), name), 0, "give-up"
        )
    text = page_text(open_page("solitaire"))
    assert all(f">{escape(name)}</td>" in text for name in AWKWARD_NAMES)
    assert text.count(">T1<") == len(AWKWARD_NAMES)


def test_a_visitor_plays_unranked_and_still_has_statistics(database):
    set_passphrase(database, ADMIN, "a long passphrase")
    app = open_page("solitaire")
    assert not app.selectbox
    assert table(press(app, "Play the Daily Mini"))["view"]["standing"] == "Unranked"
    play(app, database, "give-up")
    text = page_text(follow(app))
    assert "No Solitaire high scores yet" in text
    assert ">+26.0<" in text
    assert "Daily streak: **1 day**" in text


def test_only_an_admin_voids_a_score_and_it_can_be_brought_back(database):
    code = start_game(database, MEMBER, Setup("biggy", (617,), "random"), "Al")
    send(database, MEMBER, code, *first_moves(Round.deal("biggy", 617)))
    with pytest.raises(NotAllowed):
        set_void(database, MEMBER, code, void=True)
    app = open_page("solitaire")
    labelled(app.selectbox, "Whose score?").set_value(1)
    assert "2,075" in page_text(rerun(app))
    assert "No Solitaire high scores yet" in page_text(press(app, "Void this score"))
    assert standing(load_game(database, code))[0] == "Void"
    assert "2,075" in page_text(press(app, "Bring this score back"))
