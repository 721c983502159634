from datetime import date

import pytest

from golfcore.club.periods import Period, Season
from golfcore.display.address import parse_address
from golfcore.errors import InvalidEntry, NotAllowed
from golfcore.store.club.seasons import change_season, load_seasons, remove_season
from golfcore.store.club.settings import load_club
from tests.support import ADMIN, MEMBER, add_season

MARCH, JUNE, JULY = (date(2026, month, 1) for month in (3, 6, 7))


def test_seasons_are_added_changed_and_removed_and_each_renews_the_standings(database):
    revisions = [load_club(database).revision]
    spring = add_season(database, ADMIN, " Spring  league", MARCH, JUNE)
    cup = add_season(database, ADMIN, "Cup", JUNE, JUNE)
    assert [season.name for season in load_seasons(database)] == ["Cup", "Spring league"]
    revisions.append(load_club(database).revision)
    change_season(database, ADMIN, Season(spring, "Spring League", Period(MARCH, JULY)))
    revisions.append(load_club(database).revision)
    remove_season(database, ADMIN, cup)
    assert load_seasons(database) == [Season(spring, "Spring League", Period(MARCH, JULY))]
    assert len({*revisions, load_club(database).revision}) == 4
    with pytest.raises(InvalidEntry, match="has been removed"):
        change_season(database, ADMIN, Season(cup, "Cup", Period(JUNE, JUNE)))


def test_a_bad_season_or_a_mere_member_is_refused(database):
    spring = add_season(database, ADMIN, "Spring", MARCH, JUNE)
    for name, days, cause in (
        (" ", (JUNE, JULY), "A season needs a name"),
        ("SPRING", (JUNE, JULY), "already a season called Spring"),
        ("Summer", (JULY, JUNE), "cannot end on Mon 1 Jun 2026, before it starts"),
    ):
        with pytest.raises(InvalidEntry, match=cause):
            add_season(database, ADMIN, name, *days)
    for write, arguments in (
        (add_season, ("Summer", JUNE, JULY)),
        (change_season, (Season(spring, "Summer", Period(JUNE, JULY)),)),
        (remove_season, (spring,)),
    ):
        with pytest.raises(NotAllowed):
            write(database, MEMBER, *arguments)
    assert load_seasons(database) == [Season(spring, "Spring", Period(MARCH, JUNE))]


def test_a_removed_seasons_id_is_never_given_to_another(database):
    ids = [add_season(database, ADMIN, "From release 1.0", MARCH, JUNE, season_id=1)]
    for name in ("Spring", "Cup", "Summer"):
        remove_season(database, ADMIN, ids[-1])
        ids.append(add_season(database, ADMIN, name, MARCH, JUNE))
    assert len(set(ids)) == 4
    assert [parse_address({"season": str(each)}, ())[0].season for each in ids] == ids
