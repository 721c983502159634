from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from golfcore.errors import IllegalMove, InvalidEntry, NotAllowed
from golfcore.games.hole_in_one.practice import LOOK
from golfcore.store import practice
from golfcore.store.club.settings import load_club
from golfcore.store.db.schema.games import games
from golfcore.store.db.schema.standings import results
from tests.games.test_practice import KINDS, next_step, setup_of
from tests.support import ADMIN, MEMBER, VISITOR


def play_to_the_end(database, code):
    while not (game := practice.load_practice(database, code)).is_over:
        revision = len(game.steps)
        practice.take_step(
            database, VISITOR, code, next_step(game), revision=revision, action_id=f"step{revision}"
        )
    return game


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_resumes_at_every_step_and_never_enters_the_standings(database, kind):
    revision = load_club(database).revision
    code = practice.start_practice(database, VISITOR, setup_of(kind))
    assert list(practice.unfinished_practice(database, VISITOR)) == [code]
    assert practice.unfinished_practice(database, MEMBER) == {}
    assert len(play_to_the_end(database, code).record.entries) == 6
    assert practice.unfinished_practice(database, VISITOR) == {}
    assert load_club(database).revision == revision
    with database.read() as connection:
        assert [connection.scalar(select(func.count()).select_from(t)) for t in (games, results)] == [0, 0]


def test_a_resent_step_counts_once_and_a_stale_one_is_refused(database):
    code = practice.start_practice(database, MEMBER, setup_of("hole-in-1"))
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(
                lambda _: practice.take_step(database, MEMBER, code, LOOK, revision=0, action_id="a"),
                range(4),
            )
        )
    with pytest.raises(IllegalMove, match="moved on"):
        practice.take_step(database, MEMBER, code, LOOK, revision=0, action_id="b")
    assert practice.load_practice(database, code).steps == (LOOK,)


@pytest.mark.parametrize("code", ["nosuchgame", "", "a\0b"])
def test_an_unknown_link_is_explained(database, code):
    with pytest.raises(InvalidEntry, match="no practice game"):
        practice.load_practice(database, code)


def test_an_admin_keeps_the_clubs_deck_and_a_wrong_one_changes_nothing(database):
    practice.save_club_deck(database, ADMIN, "hole-in-1", "10, 9, 8, 7, 6, 5, 4, 3, 2, 1")
    with pytest.raises(InvalidEntry, match="no card 11"):
        practice.save_club_deck(database, ADMIN, "hole-in-1", "11 " * 30)
    with pytest.raises(InvalidEntry, match="at least 10 cards"):
        practice.save_club_deck(database, ADMIN, "hole-in-1", "")
    with pytest.raises(NotAllowed):
        practice.save_club_deck(database, MEMBER, "hole-in-1", None)
    assert [practice.load_club_deck(database, kind) for kind in KINDS] == ["1 2 3 4 5 6 7 8 9 10", None]
    practice.save_club_deck(database, ADMIN, "hole-in-1", None)
    assert practice.load_club_deck(database, "hole-in-1") is None
