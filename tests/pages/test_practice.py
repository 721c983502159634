import json
from dataclasses import replace

import pytest

from golfcore.errors import IllegalMove, NotAllowed
from golfcore.games import hole_in_one
from golfcore.games.drives_and_putts.cards import Card
from golfcore.games.hole_in_one.practice import HIDE, LOOK
from golfcore.games.hole_in_one.scoring import PENALTY_ADDS
from golfcore.games.practice.game import Practice
from golfcore.games.practice.setup import Setup
from golfcore.server import resume
from golfcore.server.messages import Message
from golfcore.server.practice.channel import CHANNEL
from golfcore.server.practice.frames import view_of
from golfcore.server.visit import Visit
from golfcore.store.club.settings import load_club
from golfcore.store.practice import load_club_deck, load_practice, save_club_deck, start_practice
from tests.games.test_practice import KINDS, every_state, next_step, setup_of
from tests.pages.support import component_props, labelled, open_page, page_text, rerun
from tests.support import ADMIN, AWKWARD_NAMES, MEMBER


def press(app, label):
    labelled(app.button, label).click()
    return rerun(app)


def setup_page(kind):
    return open_page("practice", kind=kind)


def dealt_setup(database, app):
    code = component_props(press(app, "Deal"), "practice/table.js")["opening"]["key"]
    return load_practice(database, code).setup


def last_frame(game):
    return view_of(game)["frames"][-1]


@pytest.mark.parametrize("kind", KINDS)
def test_one_press_deals_a_game_that_is_then_offered_for_resuming(database, kind):
    app = setup_page(kind)
    setup = dealt_setup(database, app)
    assert (setup.kind, setup.names, setup.holes) == (kind, ["You", "Steady 1", "Steady 2"], 9)
    assert "1 of 9" in page_text(press(app, "Set up another game"))


def test_the_opening_line_reads_well_of_a_player_called_you(database):
    setup = dealt_setup(database, setup_page("hole-in-1"))
    assert last_frame(Practice.replay(setup))["said"] == "You will start."


def test_after_a_resumed_game_the_form_is_for_the_same_kind(database):
    app = setup_page("drives-and-putts")
    dealt_setup(database, app)
    del app.query_params["kind"]
    assert "<h1>Drives and Putts</h1>" in page_text(press(rerun(app), "Set up another game"))


def test_games_that_read_alike_are_each_offered_the_latest_first(database):
    codes = [start_practice(database, MEMBER, setup_of("hole-in-1", holes=holes)) for holes in (9, 3, 3)]
    assert list(resume.practice(Visit(database, MEMBER, load_club(database), is_local=True)).items()) == [
        (codes[2], "Hole in 1 practice, round 1 of 3"),
        (codes[1], "Hole in 1 practice, round 1 of 3 (2)"),
        (codes[0], "Hole in 1 practice, round 1 of 9"),
    ]


def test_seats_course_and_house_rules_are_chosen_and_a_mistake_loses_nothing(database):
    app = setup_page("drives-and-putts")
    labelled(app.selectbox, "Course").select("Another course: type its pars")
    labelled(app.selectbox, "Seat 2").select("Person")
    labelled(app.selectbox, "Seat 3").select("Pro bot")
    rerun(app).text_input(key="practice-setup-name-0").input(AWKWARD_NAMES[0])
    labelled(app.checkbox, "Break ties by countback").check()
    labelled(rerun(app).text_input, "Pars").input("4 6")
    assert "Hole 2 has par “6”" in page_text(press(app, "Deal"))
    labelled(app.text_input, "Pars").input("4 5")
    setup = dealt_setup(database, app)
    assert (setup.names, setup.levels) == ([AWKWARD_NAMES[0], "Player 2", "Pro bot"], [None, None, "pro"])
    assert (setup.pars, setup.rules) == ([4, 5], ["countback"])


def test_the_form_comes_back_after_a_game_as_it_was_left(database):
    app = setup_page("drives-and-putts")
    labelled(app.selectbox, "Players").select(4)
    labelled(app.selectbox, "Seat 2").select("Pro bot")
    labelled(app.text_input, "Name").input("Zoë")
    labelled(app.checkbox, "Break ties by countback").check()
    first = dealt_setup(database, rerun(app))
    second = dealt_setup(database, press(app, "Set up another game"))
    assert first.names == ["Zoë", "Pro bot", "Steady 1", "Steady 2"]
    assert replace(second, seed=first.seed) == first


def test_the_clubs_deck_is_checked_and_then_dealt_from(database):
    app = setup_page("drives-and-putts")
    assert "our house deck" in page_text(app)
    labelled(app.text_input, "Values of the 10 drives (D)").input("1 1 1")
    assert "holds 10 drives (D), not 3" in page_text(press(app, "Save as the club's deck"))
    assert load_club_deck(database, "drives-and-putts") is None
    labelled(app.text_input, "Values of the 10 drives (D)").input("D3 d3, 3333 3333")
    assert "the club's own deck" in page_text(press(app, "Save as the club's deck"))
    assert dealt_setup(database, app).deck.startswith("D3 " * 10)


@pytest.mark.parametrize("typed", ["1 1 1 1 1 1 1 1 10", "1 1 1 1 1 1 1 1 1 10", "D1D1 111111 D10"])
def test_a_ten_in_the_deck_is_refused_and_not_read_as_one_and_nought(database, typed):
    app = setup_page("drives-and-putts")
    labelled(app.text_input, "Values of the 10 drives (D)").input(typed)
    assert "D10" in press(app, "Save as the club's deck").error[0].value
    assert load_club_deck(database, "drives-and-putts") is None


def test_the_clubs_deck_is_erased_only_after_a_question(database):
    save_club_deck(database, ADMIN, "hole-in-1", "3 " * 30)
    app = press(press(open_page("practice"), "Go back to the house deck"), "Keep it")
    assert "the club's own deck" in page_text(app)
    assert "our house deck" in page_text(press(press(app, "Go back to the house deck"), "Erase it"))


def test_play_again_deals_from_the_deck_now_in_use(database):
    app = press(open_page("practice"), "Deal")
    first = app.query_params["game"]
    save_club_deck(database, ADMIN, "hole-in-1", "3 " * 30)
    app.session_state[f"practice-{first}"] = {"told": {"nonce": 1}}
    assert load_practice(database, rerun(app).query_params["game"]).setup.deck.split() == ["3"] * 30
    assert "10" in load_practice(database, first).setup.deck.split()


def test_the_starter_stays_when_names_are_typed(database):
    app = setup_page("hole-in-1")
    labels = app.selectbox(key="practice-setup-first-hole-in-1-3").set_value(2).options
    labelled(rerun(app).text_input, "Name").input("Zoë")
    assert rerun(app).selectbox(key="practice-setup-first-hole-in-1-3").options == labels
    setup = dealt_setup(database, app)
    assert (setup.names[0], setup.first_seat) == ("Zoë", 2)


@pytest.mark.parametrize("kind", KINDS)
def test_another_device_sees_the_scorecard_and_no_cards_and_cannot_move(database, kind):
    code = start_practice(database, MEMBER, setup_of(kind))
    before, app = load_practice(database, code), open_page("practice", game=code)
    assert "Only the device" in page_text(app) and "<table" in page_text(app)
    with pytest.raises(StopIteration):
        component_props(app, "practice/table.js")
    other = Visit(database, ADMIN, load_club(database), is_local=True)
    step = {"id": "a", "step": next_step(before), "at": len(before.steps)}
    for attempt in (
        lambda: CHANNEL.sync(other, code, Message([step])),
        lambda: CHANNEL.view(other, code),
        lambda: CHANNEL.answer(other, code, {}),
    ):
        with pytest.raises(NotAllowed):
            attempt()
    assert load_practice(database, code).steps == before.steps


def test_the_coach_has_no_move_once_a_penalty_has_replaced_the_hand():
    replaced, added = (
        Practice.replay(setup_of("hole-in-1", rules=rules), [LOOK, HIDE] * 2).deal.advice()
        for rules in ([], [PENALTY_ADDS.key])
    )
    assert replaced["step"] is None and "40 for you, whatever you play" in replaced["reason"]
    assert added["step"] in ("draw", "take", "fore")


def test_an_unknown_link_is_explained(database):
    assert "no practice game at that link" in page_text(open_page("practice", game="nosuchgame"))


def disguised(game):
    """The same position, with every card changed that the screen has no right to."""
    table = game.deal.round
    if not isinstance(table, hole_in_one.Round):
        held = [
            hand if n == game.viewer else (Card("R", 0),) * len(hand) for n, hand in enumerate(table.held)
        ]
        return replace(table, held=tuple(held), future_swings=table.future_swings[::-1])
    squares = tuple(
        tuple(
            card if seat == game.viewer and slot in game.deal.showing else 99
            for slot, card in enumerate(square)
        )
        for seat, square in enumerate(table.squares)
    )
    secret = table.opening is hole_in_one.Action.DRAW and table.to_move != game.viewer
    return replace(
        table, squares=squares, face_down=(99,) * len(table.face_down), held=99 if secret else table.held
    )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("levels", [(None, "pro", "steady"), (None, "steady", None)])
def test_no_hidden_card_reaches_the_browser(kind, levels, monkeypatch):
    states = [game for game in every_state(setup_of(kind, levels, seed=987654321)) if game.hole < 3]
    honest = [view_of(game) for game in states]
    assert "987654321" not in json.dumps(honest)
    twins = [
        game if game.deal.round.is_over else replace(game, deal=replace(game.deal, round=disguised(game)))
        for game in states
    ]
    monkeypatch.setattr(Practice, "replay", lambda setup: twins[0])
    monkeypatch.setattr(Practice, "step", lambda game, step: twins[len(game.steps) + 1])
    assert [view_of(game) for game in twins] == honest


def test_a_waiting_person_is_sent_nothing_of_the_last_persons_hand():
    for game in every_state(setup_of("drives-and-putts", (None, "steady", None))):
        if game.needs_passing:
            seats = [seat for frame in view_of(game)["frames"] for seat in frame["seats"]]
            assert {card for seat in seats for card in seat["cards"]} == {None}


def test_the_near_cards_are_sent_only_while_they_are_turned_up():
    game = Practice.replay(setup_of("hole-in-1"))
    shown = [
        last_frame(state)["seats"][0]["cards"]
        for state in (game, game.step(LOOK), game.step(LOOK).step(HIDE))
    ]
    assert shown == [[None] * 4, [*game.deal.round.squares[0][:2], None, None], [None] * 4]


def test_the_checklist_covers_every_selection(monkeypatch):
    setup = setup_of("drives-and-putts", first_seat=1)
    hand = (Card("D", 2), Card("P", 1), Card("WC", 1), Card("R", 3), Card("PS", 0))
    deal = replace(setup.deal(1), round=replace(setup.deal(1).round, held=(hand, hand)))
    monkeypatch.setattr(Setup, "deal", lambda setup, hole: deal)
    choices = last_frame(Practice.replay(setup))["choices"]
    states = {key: [state for *_, state in choice["checklist"]] for key, choice in choices.items()}
    assert states[""] == states["3"] == ["held", "wild", "held"]
    assert (states["0"], states["2"]) == (["wild", "missing", "held"], ["held", "missing", "held"])
    assert (choices["3"]["step"], choices["3"]["strokes"]) == ("discard R3", 4)


@pytest.mark.parametrize("kind", KINDS)
def test_the_coach_says_nothing_behind_the_screen_between_turns(database, kind):
    code = start_practice(database, MEMBER, setup_of(kind, (None, None)))
    with pytest.raises(IllegalMove, match="only when it is your move"):
        CHANNEL.answer(Visit(database, MEMBER, load_club(database), is_local=True), code, {})
