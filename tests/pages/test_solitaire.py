from datetime import UTC, date, datetime
from html import escape
from urllib.parse import parse_qsl

import pytest

from golfcore import clock
from golfcore.errors import NotAllowed
from golfcore.games.solitaire import DRAW, Round, caddie
from golfcore.games.solitaire.game import Setup
from golfcore.server.solitaire.words import standing
from golfcore.server.workers import QUESTIONS, STUDIES
from golfcore.store.club.access import set_passphrase
from golfcore.store.club.roles import Actor, Role
from golfcore.store.club.roster import add_player
from golfcore.store.identity import become
from golfcore.store.solitaire.saved_games import load_game
from golfcore.store.solitaire.voids import set_void
from tests.pages.support import (
    component_props,
    identify_page,
    labelled,
    open_page,
    page_text,
    readable,
    rerun,
)
from tests.solitaire_support import first_moves, occupied, send, start_game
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


def test_the_guided_hole_is_offered_until_this_device_has_played():
    app = open_page("solitaire")
    assert 'href="solitaire?guide=1"' in page_text(app)
    view = table(follow(app, guide="1"))["view"]
    assert (view["title"], view["guided"], view["practice"], view["holes"]) == ("Guided hole", True, True, 1)
    assert "guide=1" not in page_text(follow(app))
    assert not table(press(app, "Deal"))["view"]["guided"]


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
        ({"daily": "mini", "day": "Friday"}, "not “Friday”"),
        ({"daily": "mini", "day": "9999-12-31"}, "has not been dealt yet"),
        ({"game": "no\0pe"}, "no Solitaire game with that link"),
    ],
)
def test_a_wrong_link_says_why_above_the_lobby(query, cause):
    text = page_text(open_page("solitaire", **query))
    assert cause in text
    assert "Solitaire Golf" in text


def test_a_wrong_layout_is_refused_with_its_line_and_stays_in_the_box():
    app = open_page("solitaire", section="More ways to play")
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
    replay = component_props(app, "solitaire/review.js")
    yours, honest, best = replay["lines"]
    assert (yours["points"], best["points"]) == (2075, caddie.best_points(start).points)
    assert start.replay(honest["moves"]).points == honest["points"]
    assert replay["mistakes"][0]["why"]
    assert "You scored 2,075 to the caddie’s 6,330, and move 29 is the one" in page_text(app)
    assert not app.get("plotly_chart")
    app.session_state["solitaire-figures"] = True
    assert "Luck of the draws" in page_text(rerun(app))
    assert len(app.get("plotly_chart")) == 1
    assert app.code[0].value.endswith("/solitaire?size=biggy&deal=617&beat=2075")
    play(app, database, "next-hole", "give-up")
    assert "You finished 925 points behind your friend." in table(app)["view"]["result"]["notes"]


def test_a_link_asks_before_it_gives_up_the_daily(database):
    app = open_page("solitaire", daily="mini")
    daily = table(app)["key"]
    assert table(follow(app, daily="mini"))["key"] == daily
    assert "Starting another game gives it up" in page_text(follow(app, deal="5"))
    assert table(press(app, "Keep it"))["key"] == daily
    assert not load_game(database, daily).finished
    follow(follow(app), deal="5")
    assert table(press(app, "Give it up and play"))["view"]["title"] == "Biggy, deal 5"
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
    assert all(f">{escape(name)}</th>" in text for name in AWKWARD_NAMES)
    assert text.count(">T1<") == len(AWKWARD_NAMES)


def test_a_busy_caddie_is_a_sentence_on_each_page_that_needs_it(database):
    app = open_page("solitaire")
    labelled(app.toggle, "Only deals that can be cleared").set_value(True)
    with occupied(QUESTIONS):
        assert "The caddie is busy" in readable(press(app, "Deal").error[0].value)
    game = table(follow(app, daily="mini"))["key"]
    with occupied(STUDIES):
        play(app, database, "give-up")
        assert "The caddie is busy" in app.info[0].value
        assert "Your trend will be here" in follow(app, section="Your statistics").info[0].value
        follow(app, game=game)
    assert "to the caddie’s" in page_text(press(app, "Ask for the review again"))


def test_a_visitor_plays_unranked_and_has_statistics_but_no_daily(database):
    set_passphrase(database, ADMIN, "a long passphrase")
    app = open_page("solitaire")
    assert not app.selectbox and not any("Daily" in button.label for button in app.button)
    assert table(press(app, "Deal"))["view"]["standing"] == "Unranked"
    play(app, database, "give-up")
    assert ">+26.0<" in page_text(follow(app, section="Your statistics"))


def test_a_daily_with_no_name_has_a_picture_a_streak_and_statistics(database):
    app = press(open_page("solitaire"), "Play the Daily Mini")
    code = play(app, database, DRAW, "give-up").code
    picture = component_props(follow(app, game=code), "lib/share.js")
    assert picture["headline"] == "I scored 0 points" and "Daily Mini" in picture["about"]
    assert [row[2] for row in picture["rows"]] == ["+26", "No", "0", "1 day"]
    text = page_text(follow(app))
    assert "No Solitaire high scores yet" in text
    assert not app.get("plotly_chart")
    assert component_props(app, "solitaire/days.js")["streak"] == {"current": 1, "longest": 1}
    text = page_text(follow(app, section="Your statistics"))
    assert ">+26.0<" in text
    assert "Your decisions cost about" in text
    assert len(app.get("plotly_chart")) == 2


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


def set_clock(monkeypatch, day, hour):
    monkeypatch.setattr(clock, "now", lambda: datetime(2026, 3, day, hour, 30, tzinfo=UTC))


def be(app, database, name):
    become(database, identify_page(app, database), name)
    return rerun(app)


def test_every_way_into_another_game_asks_before_it_gives_up_the_daily(database):
    app = open_page("solitaire")
    app.segmented_control(key="holes").set_value(1)
    earlier = play(press(app, "Deal"), database, "give-up").code
    daily = table(follow(app, daily="mini"))["key"]
    for label in ("Deal", "Play the Daily Biggy"):
        assert "Starting another game gives it up" in page_text(press(follow(app), label))
        press(app, "Keep it")
    for key, told in (
        (f"solitaire-table-{earlier}", {"wish": "again"}),
        (f"solitaire-replay-{earlier}-1-x", {"moves": []}),
    ):
        follow(app, game=earlier).session_state[key] = {"told": {"nonce": 1, **told}}
        assert "Starting another game gives it up" in page_text(rerun(app))
    assert not load_game(database, daily).finished
    assert table(press(app, "Give it up and play"))["view"]["standing"] == "Practice"
    assert load_game(database, daily).current.given_up


def test_a_dailys_lines_layout_and_number_wait_for_its_day_to_end(database, monkeypatch):
    set_clock(monkeypatch, 6, 12)
    app = open_page("solitaire", daily="mini")
    number = str(play(app, database, "give-up").setup.deals[0])

    def shown():
        parts = [*app.code, *app.get("bidi_component"), *app.expander]
        sent = page_text(app) + "".join(str(part.proto) for part in parts)
        return [secret in sent for secret in (number, "Talon", "Best play")]

    assert shown() == [False] * 3 and "kept back" in page_text(app)
    assert app.code[0].value.endswith("/solitaire?daily=mini&day=2026-03-06")
    set_clock(monkeypatch, 7, 1)
    rerun(app)
    assert shown() == [True] * 3
    assert app.code[0].value.endswith(f"/solitaire?size=mini&deal={number}&beat=0")


def test_a_link_to_a_daily_keeps_its_day(database, monkeypatch):
    def opened(**query):
        return load_game(database, table(open_page("solitaire", daily="mini", **query))["key"])

    daily = Setup.daily("mini", date(2026, 3, 6))
    set_clock(monkeypatch, 6, 12)
    assert opened(day="2026-03-06").setup == daily
    set_clock(monkeypatch, 7, 0)
    assert "an hour after midnight" in page_text(open_page("solitaire", daily="mini", day="2026-03-06"))
    set_clock(monkeypatch, 7, 1)
    past = opened(day="2026-03-06")
    assert (past.setup.deals, past.ranked) == (daily.deals, False)
    assert opened().setup.day == date(2026, 3, 7)


def test_the_calendar_shows_days_played_and_opens_a_missed_one_as_practice(database, monkeypatch):
    app = open_page("solitaire")
    for day in (3, 5, 6):
        set_clock(monkeypatch, day, 12)
        code = start_game(
            database, Actor("", "Phone", Role.MEMBER), Setup.daily("mini", date(2026, 3, day)), "Al"
        )
        send(database, Actor("", "Phone", Role.MEMBER), code, DRAW, "give-up")
    set_clock(monkeypatch, 7, 12)
    play(press(be(app, database, "Al"), "Play the Daily Mini"), database, DRAW, "give-up")
    assert "Streak: 3 days in a row, your best yet." in table(app)["view"]["result"]["notes"]
    assert component_props(app, "solitaire/days.js")["streak"]["current"] == 3

    missed = component_props(follow(app), "solitaire/days.js")["practice"] + "2026-03-04"
    view = table(follow(app, **dict(parse_qsl(missed[1:]))))["view"]
    assert (view["title"], view["standing"]) == ("Daily Mini, Wed 4 Mar 2026", "Practice")
    play(app, database, "give-up")
    calendar = component_props(follow(app), "solitaire/days.js")
    states = {day[-1]: facts["state"] for day, facts in calendar["days"].items()}
    assert states == dict.fromkeys("3567", "played") | {"4": "practised"}
    assert calendar["streak"] == {"current": 3, "longest": 3}


def test_puzzles_are_the_devices_own_unless_the_address_names_a_player(database):
    add_player(database, ADMIN, "Al")
    app = open_page("solitaire")
    assert 'href="solitaire?puzzles=1"' in page_text(app)
    assert component_props(follow(app, puzzles="1"), "solitaire/puzzle.js")["key"] == "device"
    assert component_props(follow(app, puzzles="1", name="al"), "solitaire/puzzle.js")["key"] == "1"


def test_a_player_carries_on_their_game_and_their_daily_on_another_device(database):
    phone, laptop = (be(open_page("solitaire"), database, "Al") for _ in range(2))
    code = play(press(phone, "Deal"), database, DRAW).code
    assert table(press(rerun(laptop), "Resume Mini, 9 holes (Al), on hole 1"))["key"] == code
    daily = play(follow(phone, daily="mini"), database, DRAW).code
    assert table(follow(laptop, daily="mini"))["key"] == daily
    assert "on another device" in page_text(follow(be(laptop, database, "Bo"), game=code))


def test_an_abandoned_daily_ends_with_its_day(database, monkeypatch):
    set_clock(monkeypatch, 6, 12)
    app = follow(be(open_page("solitaire"), database, "Al"), daily="mini")
    code = play(app, database, DRAW).code
    assert "Al (unfinished)" in page_text(open_page("solitaire"))
    set_clock(monkeypatch, 7, 12)
    assert "unfinished" not in page_text(open_page("solitaire"))
    assert "Al played this game" in page_text(open_page("solitaire", game=code))
    assert component_props(follow(app), "solitaire/days.js")["days"]["2026-03-06"]["points"] == 0
    assert "Al took place 1 of 1 in the club." in table(follow(app, game=code))["view"]["result"]["notes"]


def test_a_link_deals_once_however_often_its_page_is_drawn_and_afresh_when_followed_again(database):
    app = open_page("solitaire", deal="617", beat="10")
    code = play(app, database, "give-up").code
    assert (table(app)["key"], "game" in app.query_params) == (code, False)
    assert table(follow(follow(app), deal="617", beat="10"))["key"] != code


def test_a_second_person_on_one_phone_is_not_shown_the_firsts_daily_as_theirs(database):
    app = press(be(open_page("solitaire"), database, "Ann"), "Play the Daily Mini")
    first = play(app, database, "give-up")
    assert labelled(follow(app).button, "Daily Mini: Ann scored 0")
    press(be(app, database, "Bo"), "Practise the Daily Mini, which Ann has had on this device")
    second = load_game(database, table(app)["key"])
    assert (second.player, second.practice, second.finished) == ("Bo", "seen", False)
    assert table(press(be(follow(app), database, "ann"), "Daily Mini: Ann scored 0"))["key"] == first.code


def test_like_unfinished_games_are_told_apart_and_one_is_discarded_after_a_question(database):
    def offered():
        return [readable(button.label) for button in app.button if button.label.startswith("Resume")]

    app = open_page("solitaire")
    older, _ = (table(press(follow(app), "Deal"))["key"] for _ in range(2))
    press(press(follow(app), "Discard"), "Keep it")
    assert offered() == ["Resume Mini, 9 holes, on hole 1", "Resume Mini, 9 holes, on hole 1 (2)"]
    press(press(app, "Discard"), "Discard it")
    assert len(offered()) == 1
    assert table(press(app, offered()[0]))["key"] == older


def test_voiding_an_older_score_stays_on_that_game(database):
    codes = [start_game(database, MEMBER, Setup("mini", (deal,), "random"), "Al") for deal in (1, 2)]
    app = open_page("solitaire")
    labelled(app.selectbox, "Whose score?").set_value(1)
    labelled(rerun(app).selectbox, "Which game?").set_value(codes[0])
    press(rerun(app), "Void this score")
    assert labelled(app.selectbox, "Which game?").value == codes[0]
    assert labelled(app.button, "Void this score").disabled
    assert [load_game(database, code).ranked for code in codes] == [False, True]
