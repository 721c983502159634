import pytest

from golfcore.errors import InvalidEntry
from golfcore.games.names import split_names
from golfcore.store.club.roster import add_player, add_players, load_players
from tests.support import MEMBER


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee, Bill Roe, Cath Fox",
        "Ann Lee, Bill Roe and Cath Fox",
        "Ann Lee, Bill Roe, and Cath Fox,",
        "Ann Lee\r\n\r\nBill  Roe\nCath Fox\n",
        "1. Ann Lee\n2) Bill Roe\n- Cath Fox",
        "Ann Lee\tBill Roe\tCath Fox",
        '"Ann Lee" <ann@example.org>; Bill Roe <bill@example.org>; Cath Fox',
    ],
)
def test_a_list_is_read_however_it_was_pasted(text):
    assert split_names(text) == ["Ann Lee", "Bill Roe", "Cath Fox"]


def test_a_comma_in_a_name_takes_quotes_and_two_columns_are_asked_about():
    assert split_names('"Lee, Ann", Bo') == ["Lee, Ann", "Bo"]
    assert split_names("Salt and Pepper") == ["Salt and Pepper"]
    for text in ("Lee, Ann\nRoe, Bill", "Ann\tLee\nMary Jo\tRoe"):
        with pytest.raises(InvalidEntry, match="one player or two"):
            split_names(text)


def test_only_the_new_are_added_and_a_lookalike_is_told(database):
    for name in ("Zoë", "Bo"):
        add_player(database, MEMBER, name)
    said = add_players(database, MEMBER, ["Ann", "bo", "Zoe", "ANN"])
    assert said.startswith("Added Ann. Already on the roster: bo and ANN. Zoe looks like Zoë")
    assert [player.name for player in load_players(database).values()] == ["Ann", "Bo", "Zoë"]
