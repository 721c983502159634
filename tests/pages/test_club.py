import re

import pytest

from golfcore.store.club import access, merges, roster
from golfcore.store.club.settings import load_club
from tests.pages.support import component_props, labelled, open_page, page_text, rerun
from tests.store.tables import start
from tests.support import ADMIN, add_finished


def press(app, label):
    labelled(app.button, label).click()
    return rerun(app)


def edit(app, player_id):
    app.button(key=f"edit-{player_id}").click()
    return rerun(app)


def names(database):
    return [player.name for player in roster.load_players(database).values() if not player.merged_into]


def test_one_user_on_loopback_hears_nothing_of_roles(database):
    for section in ("Club night", "Roster"):
        app = open_page("club", section=section)
        assert not re.search("passphrase|invite|visitor", page_text(app), re.IGNORECASE)
    assert "Import" in open_page("club", section="Files").get("button_group")[1].options


@pytest.mark.parametrize(
    ("section", "says"), [("Import", "Bring in"), ("Export", "Download the"), ("Backup", "A backup is")]
)
def test_import_export_and_backup_keep_their_addresses_in_one_section(database, section, says):
    app = open_page("club", section=section)
    assert [group.value for group in app.get("button_group")[:2]] == ["Files", section]
    assert says in page_text(app)


def test_the_roster_is_searched_and_gives_each_players_games_and_handicap(database):
    add_finished(database, {"Zoë <b>": [20] * 9, "Bo": [10] * 9})
    for number in range(30):
        roster.add_player(database, ADMIN, f"Player {number}")
    app = open_page("club")
    assert "Zoë" not in page_text(app) and "32 players" in page_text(app)
    labelled(app.text_input, "Find or add a player").set_value("ZOE")
    [row] = [each.proto.body for each in rerun(app).get("html") if "standings" in each.proto.body[:24]]
    assert all(part in row for part in ("Zoë &lt;b&gt;", "1 game", "Hole in 1: 22"))


def test_a_name_that_differs_by_an_accent_is_queried_once(database):
    roster.add_player(database, ADMIN, "Zoë")
    app = open_page("club")
    labelled(app.text_input, "Find or add a player").set_value("Zoe")
    assert "Zoë is already on the roster" in page_text(press(app, "Add"))
    assert names(database) == ["Zoë"]
    press(app, "Add")
    assert names(database) == ["Zoë"], "a second tap is no answer"
    press(app, "Zoe is someone else")
    assert sorted(names(database)) == ["Zoe", "Zoë"]


def test_jo_anne_is_added_beside_joanne(database):
    roster.add_player(database, ADMIN, "Joanne")
    app = open_page("club")
    labelled(app.text_input, "Find or add a player").set_value("Jo Anne")
    assert "Jo Anne is on the roster." in page_text(press(press(app, "Add"), "Jo Anne is someone else"))
    assert sorted(names(database)) == ["Jo Anne", "Joanne"]


def test_each_change_lands_and_is_confirmed_though_another_phone_added_a_player(database):
    ann, bo = (roster.add_player(database, ADMIN, name) for name in ("Ann", "Bo"))
    app = open_page("club")
    labelled(app.text_input, "Find or add a player").set_value("Cy")
    roster.add_player(database, ADMIN, "Al")
    assert "Cy is on the roster." in page_text(press(app, "Add"))
    assert labelled(app.text_input, "Find or add a player").value == ""
    assert "Cy is on the roster." in page_text(press(app, "Add")) and not app.error

    labelled(edit(app, ann).text_input, "Name").set_value("Annie")
    roster.add_player(database, ADMIN, "Abe")
    assert "Ann is now Annie." in page_text(press(app, "Save"))

    labelled(edit(app, bo).selectbox, "Or merge into").set_value(ann)
    rerun(app)
    roster.add_player(database, ADMIN, "Ada")
    assert "Bo is merged into Annie." in page_text(press(app, "Merge"))
    assert names(database) == ["Abe", "Ada", "Al", "Annie", "Cy"]


def test_hiding_keeps_another_phones_rename_and_a_merge_that_is_too_late_says_so(database):
    ann, bo, cy = (roster.add_player(database, ADMIN, name) for name in ("Ann", "Bo", "Cy"))
    app = open_page("club")
    edit(app, ann).checkbox[0].check()
    roster.rename_player(database, ADMIN, ann, "Annie")
    assert "Annie (hidden)" in page_text(press(app, "Save"))

    labelled(edit(app, bo).selectbox, "Or merge into").set_value(ann)
    rerun(app)
    merges.merge_players(database, ADMIN, bo, cy)
    assert "both on the roster" in page_text(press(app, "Merge"))


def test_a_merge_is_previewed_made_and_undone(database):
    duplicate = add_finished(database, {"Bob": [5], "Ann": [6]}).player_ids[0]
    kept = roster.add_player(database, ADMIN, "Robert")
    app = open_page("club")
    labelled(edit(app, duplicate).selectbox, "Or merge into").set_value(kept)
    assert "1 table game will move from Bob to Robert" in page_text(rerun(app))
    press(app, "Merge")
    assert names(database) == ["Ann", "Robert"]
    press(app, "Undo the merge")
    assert names(database) == ["Ann", "Bob", "Robert"]


def test_the_club_takes_a_name_and_a_time_zone(database):
    app = open_page("club", section="Settings")
    labelled(app.text_input, "Club name").set_value("*The* Links")
    app.selectbox[0].select("Europe/Oslo")
    assert "*The* Links" in page_text(press(app, "Save"))
    assert load_club(database).zone.key == "Europe/Oslo"


def test_a_wrong_invite_leaves_a_visitor(database):
    access.set_passphrase(database, ADMIN, "long enough")
    app = open_page("club", invite="wrong")
    assert "no longer valid" in page_text(app) and "· visitor" in page_text(app)
    assert app.get("button_group")[0].options == ["Club night"]
    assert not open_page("club", section="Import").get("file_uploader")


def test_the_leaderboard_has_place_player_thru_and_score(database):
    add_finished(database, {"Old": [5], "Older": [6]})
    start(database, {"Ann": [9, 5], "Bo": [6]})
    [table] = component_props(open_page("leaderboard"), "leaderboard.js")["link"]["view"]["tables"]
    rows = [[row["place"], row["name"], *row["scores"]] for row in table["rows"]]
    assert rows == [["1", "Bo", "1", "6"], ["2", "Ann", "1", "9"]]


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        ("Hole in 1", "calling FORE is your whole turn"),
        ("Drives and Putts", "such a hand picks up"),
        ("Solitaire Golf", "Nothing goes on a King"),
    ],
)
def test_the_rules_have_a_picture_and_mark_our_rulings(game, rule):
    text = page_text(open_page("rules", game=game))
    assert rule in text and "data:image/svg+xml" in text and ":orange-badge[★ Our ruling]" in text


def test_a_list_of_names_becomes_a_player_each(database):
    app = open_page("club", section="Roster")
    labelled(app.text_input, "Find or add a player").set_value("Ann Lee, Bill Roe, Cath Fox")
    press(app, "Add")
    app.text_area[0].set_value("Cath Fox\nDi")
    press(app, "Add them")
    assert "Added Di. Already on the roster: Cath Fox." in page_text(press(app, "Add them")), "a second tap"
    assert names(database) == ["Ann Lee", "Bill Roe", "Cath Fox", "Di"]
