from contextlib import closing

import pytest
from sqlalchemy import insert

from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.games.names import name_key
from golfcore.store.club import courses, merges, roster
from golfcore.store.db.database import Database
from golfcore.store.db.schema.club import players
from golfcore.store.db.versions import migrate
from golfcore.store.opening import database_url
from golfcore.store.scorecards.games import load_game
from tests import game_changes
from tests.store.tables import result_rows, start
from tests.support import ADMIN, AWKWARD_NAMES, MEMBER, VISITOR, add_finished


def names(database):
    return [player.name for player in roster.load_players(database).values()]


def seated(database, code):
    return [seat.name for seat in load_game(database, code).record.seats]


def test_names_stay_text_and_match_whatever_their_case_or_spacing(database):
    awkward = [*AWKWARD_NAMES, "x'); DROP TABLE games;--"]
    assert seated(database, start(database, {name: [] for name in awkward})) == awkward
    assert seated(database, start(database, {"n a": [], "ZOE\u0308": []})) == ["NA", "Zoë"]
    assert len(names(database)) == 5


@pytest.mark.parametrize("pair", [("Joanne", "Jo Anne"), ("Jo Anne", "Joanne")])
def test_names_that_differ_by_a_space_can_be_two_players_at_one_table(database, pair):
    first, second = (roster.add_player(database, MEMBER, name) for name in pair)
    assert seated(database, start(database, {name.upper(): [] for name in pair})) == list(pair)
    for name in pair:
        with pytest.raises(InvalidEntry, match=f"{name} is on the roster already"):
            roster.add_player(database, MEMBER, f" {name.lower().replace(' ', '  ')}")
    roster.rename_player(database, MEMBER, first, "Jo")
    with pytest.raises(InvalidEntry, match="on the roster already"):
        roster.rename_player(database, MEMBER, first, pair[1])
    roster.rename_player(database, MEMBER, first, pair[0])
    assert load_game(database, start(database, {name: [] for name in pair})).player_ids == (first, second)


def test_a_name_is_enrolled_apart_from_its_namesake_only_when_told_and_only_once(database):
    joanne = roster.add_player(database, MEMBER, "Joanne")
    with database.write() as connection:
        found = [roster.enrol(connection, "Jo Anne", apart=apart) for apart in (False, True, True, False)]
    assert found == [joanne, *[joanne + 1] * 3]


@pytest.mark.parametrize("blank", ["\u200b", " \ufeff \u2060", "\u3164", "\u2800", "\u200d\u0301"])
def test_a_name_must_show_something(database, blank):
    with pytest.raises(InvalidEntry, match="needs a name"):
        roster.add_player(database, MEMBER, blank)


def test_an_invisible_character_makes_no_new_player(database):
    start(database, {"Ann": [], "B\u200bo": []})
    assert seated(database, start(database, {"Ann\u200b": [], "Bo": []})) == ["Ann", "B\u200bo"]
    with pytest.raises(InvalidEntry, match="Ann is on the roster already"):
        roster.add_player(database, MEMBER, "\ufeffAnn")


def test_keys_that_release_1_stored_still_match(engine_url):
    stored = {"Mary Ann": "maryann", "Bo\u200b": "bo\u200b", "Bo": "bo", "C\u200by": "c\u200by"}
    assert {name: name_key(name) for name in stored} == stored
    rows = [{"name": name, "name_key": name_key(name), "hidden": False} for name in [*stored, "\ufeffBo"]]
    with closing(Database(database_url(engine_url))) as old, old.write() as connection:
        migrate(connection, "0006")
        connection.execute(insert(players), rows)
        migrate(connection)
        found = [roster.find_player(connection, name) for name in [*stored, "Cy", "Bo (5)"]]
    assert found == [1, 2, 3, 4, 4, 5]


def test_a_phones_curly_apostrophe_makes_no_new_player(database):
    start(database, {"O'Neil": [], "Bo": []})
    assert seated(database, start(database, {"O’Neil": [], "Bo": []})) == ["O'Neil", "Bo"]


def test_lookalikes_are_found_by_case_accents_or_spaces(database):
    start(database, {"Zoë": [], "Søren": [], "Mary Ann": []})
    everyone = roster.load_players(database).values()
    found = [roster.lookalike(name, everyone) for name in ("zoe", "Soren", "maryann", "Zoë", "Zed")]
    assert [player and player.name for player in found] == ["Zoë", "Søren", "Mary Ann", None, None]


def test_a_rename_follows_into_old_games_and_cannot_take_anothers_name(database):
    game = add_finished(database, {"Ann": [5], "Bo": [6]})
    roster.rename_player(database, MEMBER, game.player_ids[0], "Annie")
    assert seated(database, game.code) == ["Annie", "Bo"]
    with pytest.raises(InvalidEntry, match="Bo is on the roster already"):
        roster.rename_player(database, MEMBER, game.player_ids[0], "BO")


def test_a_merge_is_previewed_and_undone_exactly(database):
    old, new = (
        add_finished(database, {"Zoe": [5], "Bo": [6]}),
        add_finished(database, {"Zoë": [5], "Bo": [6]}),
    )
    live = start(database, {"Zoe": [7], "Bo": [8]})
    duplicate, kept = old.player_ids[0], new.player_ids[0]
    assert [
        merges.preview_merge(database, duplicate, kept).count(each) for each in ("seats", "solitaire_games")
    ] == [2, 0]
    merges.merge_players(database, ADMIN, duplicate, kept)
    game_changes.finish_game(database, MEMBER, live)
    add_finished(database, {"zoe": [5], "Bo": [6]})
    assert result_rows(database, "player_id")[::2] == [(kept,)] * 4
    with pytest.raises(InvalidEntry, match="one player on the roster"):
        start(database, {"Zoe": [], "Zoë": []})
    merges.undo_merge(database, ADMIN, duplicate)
    assert result_rows(database, "player_id")[::2] == [(duplicate,), (kept,), (duplicate,), (kept,)]
    assert seated(database, live) == ["Zoe", "Bo"]


def test_two_who_sat_in_one_game_cannot_be_merged(database):
    game = add_finished(database, {"Ann": [5], "Bo": [6]})
    with pytest.raises(InvalidEntry, match="both played in one game on Fri 6 Mar 2026"):
        merges.merge_players(database, ADMIN, *game.player_ids)


def test_roster_writes_check_the_role(database):
    ann, bo = (roster.add_player(database, MEMBER, name) for name in ("Ann", "Bo"))
    for write in (
        lambda: roster.add_player(database, VISITOR, "Cy"),
        lambda: roster.rename_player(database, VISITOR, ann, "Cy"),
        lambda: roster.hide_player(database, VISITOR, ann, hidden=True),
        lambda: merges.merge_players(database, MEMBER, ann, bo),
        lambda: merges.undo_merge(database, MEMBER, ann),
        lambda: courses.save_course(database, VISITOR, "Links", "3"),
    ):
        with pytest.raises(NotAllowed):
            write()
    assert names(database) == ["Ann", "Bo"]


def test_a_typed_course_is_saved_beside_the_starters(database):
    courses.save_course(database, MEMBER, "Links", "4, 3 54")
    saved = courses.load_courses(database)
    assert (saved["Links"], sum(saved["Clubhouse Eighteen"])) == ([4, 3, 5, 4], 72)
    for name, pars, cause in [
        ("links", "33", "other pars"),
        ("New", "436", "Hole 3 has par “6”"),
        ("New", "4" * 19, "19 pars"),
    ]:
        with pytest.raises(InvalidEntry, match=cause):
            courses.save_course(database, MEMBER, name, pars)
