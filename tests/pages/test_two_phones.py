"""Forms that two phones have open, and pages that know whose phone this is."""

from dataclasses import replace
from datetime import date

from golfcore.club.periods import Period, Season
from golfcore.store.club.seasons import change_season, load_seasons
from golfcore.store.club.settings import load_club, save_club
from golfcore.store.events.running import change_event
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting
from golfcore.store.identity import become
from tests.pages.support import identify_page, labelled, open_page, page_text, rerun
from tests.store.test_events import night, play
from tests.support import ADMIN, MEMBER, add_finished, add_season


def press(app, label):
    labelled(app.button, label).click()
    return rerun(app)


def test_an_edit_to_the_settings_outlasts_another_phones_save(database):
    app = open_page("club", section="Settings")
    labelled(app.text_input, "Club name").set_value("Mine")
    save_club(database, ADMIN, name="Theirs", time_zone="Europe/Oslo", merit_games=7)
    assert "changed the name to “Theirs”. Save again" in page_text(press(app, "Save"))
    assert (load_club(database).name, app.text_input[0].value) == ("Theirs", "Mine")
    press(app, "Save")
    club = load_club(database)
    assert (club.name, club.zone.key, club.merit_games) == ("Mine", "Europe/Oslo", 7)
    assert app.number_input[0].value == 7


def test_an_edit_to_a_season_outlasts_another_phones_save(database):
    season = add_season(database, ADMIN, "Winter", date(2090, 1, 1), date(2090, 3, 1))
    app = open_page("club", section="Seasons")
    labelled(app.text_input, "Name").set_value("Cold")
    change_season(database, ADMIN, Season(season, "Winter", Period(date(2090, 1, 1), date(2090, 4, 1))))
    press(app, "Save season")
    assert [(each.name, each.period.last_day) for each in load_seasons(database)] == [
        ("Cold", date(2090, 4, 1))
    ]


def test_an_edit_to_an_event_outlasts_another_phones_save(database):
    code = night(database)
    app = open_page("events", event=code)
    labelled(app.text_input, "Name").set_value("Cup")
    change_event(database, MEMBER, code, replace(load_event(database, code).setup, sittings=5))
    assert "Another phone has changed this" in page_text(rerun(app))
    press(app, "Save the set-up")
    setup = load_event(database, code).setup
    assert (setup.name, setup.sittings, labelled(app.number_input, "Games").value) == ("Cup", 5, 5)


def test_the_second_to_change_a_field_is_told_each_time_and_may_insist(database):
    code = night(database)
    app = open_page("events", event=code)
    labelled(app.number_input, "Games").set_value(4)
    labelled(app.text_input, "Name").set_value("Cup")
    for theirs in (5, 6):
        change_event(database, MEMBER, code, replace(load_event(database, code).setup, sittings=theirs))
        assert f"changed the number of games to “{theirs}”." in page_text(press(app, "Save the set-up"))
        assert load_event(database, code).setup.name == "Night"
    press(app, "Save the set-up")
    setup = load_event(database, code).setup
    assert (setup.name, setup.sittings) == ("Cup", 4)
    labelled(app.number_input, "Games").set_value(2)
    press(app, "Save the set-up")
    assert load_event(database, code).setup.sittings == 2


def test_the_second_to_change_a_seasons_day_is_told(database):
    season = add_season(database, ADMIN, "Winter", date(2090, 1, 1), date(2090, 3, 1))
    app = open_page("club", section="Seasons")
    labelled(app.text_input, "Name").set_value("Cold")
    labelled(app.date_input, "Last day").set_value(date(2090, 5, 1))
    change_season(database, ADMIN, Season(season, "Cold", Period(date(2090, 1, 1), date(2090, 4, 1))))
    assert "changed the last day to Sat 1 Apr 2090. Save" in page_text(press(app, "Save season"))
    press(app, "Save season")
    assert load_seasons(database)[0].period.last_day == date(2090, 5, 1)


def test_an_edit_that_the_draw_came_before_is_not_left_on_show(database):
    code = night(database)
    app = open_page("events", event=code)
    labelled(app.number_input, "Rounds").set_value(6)
    draw_sitting(database, MEMBER, code, 1)
    assert "are fixed" in page_text(rerun(app))
    assert labelled(app.number_input, "Rounds").value == 1


def test_ending_an_event_early_asks_first_and_can_be_undone(database):
    code = night(database, "AB", sittings=2)
    play(database, code, 1)
    draw_sitting(database, MEMBER, code, 2)
    app = press(open_page("events", event=code), "End it after game 1")
    assert "The draw for game 2 is taken back" in page_text(app)
    assert not load_event(database, code).is_over
    press(app, "End it")
    assert load_event(database, code).is_over
    press(app, "Undo the early end, and play on")
    assert len(load_event(database, code).sittings) == 2


def test_home_and_standings_pick_out_the_devices_player(database):
    add_finished(database, {"Ann": [5], "Bo": [6], "Cy": [7]}, date(2026, 3, 5))
    add_finished(database, {"Ann": [5], "Cy": [9]})
    home, standings = open_page(), open_page("standings")
    assert "Your place" not in page_text(home) and 'class="picked"' not in page_text(standings)
    for app in (home, standings):
        become(database, identify_page(app, database), "Cy")
    text = page_text(rerun(home))
    assert "Your place</span><b>3rd of 3" in text
    assert "Your last game</span><b>2nd of 2</b><span>9 strokes · Fri 6 Mar 2026" in text
    assert ">Cy<" in page_text(rerun(standings)).partition('class="picked"')[2].partition("</tr>")[0]
