"""Whatever our own parsers are given, they take it or refuse it in a sentence."""

import io
import json
from contextlib import suppress
from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from golfcore.errors import ClubhouseError, InvalidEntry
from golfcore.games import drives_and_putts, hole_in_one
from golfcore.games.practice.setup import practice_rules
from golfcore.games.registry import TABLE_GAMES
from golfcore.games.scorekeeping.entries import Entry
from golfcore.games.solitaire import Round
from golfcore.games.solitaire.game import Setup
from golfcore.server.device_cookie import device_secret
from golfcore.server.visit import visit_from
from golfcore.store.backup import backups
from golfcore.store.club.courses import parse_pars
from golfcore.store.practice import start_practice
from golfcore.store.solitaire import new_games
from tests.games.test_practice import setup_of
from tests.server.support import post
from tests.store.tables import start, totals
from tests.store.test_backups import backed_up, everything, fill, rewritten
from tests.store.test_events import night
from tests.support import ADMIN


def examples(most):
    return settings(max_examples=most, suppress_health_check=list(HealthCheck))


ODD_WORDS = ["", " ", "\0", "\ud83d", "\udc00x", "²", "٣", "ß", "İ", "-", "-1", "1e9", "1_0", "9" * 5000]
TEXT = st.sampled_from(ODD_WORDS) | st.text(max_size=8)
NUMBERS = st.sampled_from([-1, 0, 1, 2, 99, 2**31, 2**63, -(2**63) - 1, 10**400, 0.5, float("nan")])
DAYS = st.sampled_from(["0001-01-01", "9999-12-31", "00:00:00+23:59", "23:59:60"])
VALUES = st.recursive(
    TEXT | NUMBERS | DAYS | st.none() | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=3,
)


def places_in(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places_in(value[key])


def spoiled(data, good):
    """A copy with one or two of its parts replaced."""
    copy = json.loads(json.dumps(good))
    for _ in range(data.draw(st.integers(1, 2))):
        places = list(places_in(copy))
        parent, key = places[data.draw(st.integers(0, len(places) - 1))]
        alike = {str: TEXT | DAYS, int: NUMBERS}.get(type(parent[key]), VALUES)
        parent[key] = data.draw(alike | VALUES)
    return copy


START = {"type": "start", "kind": "drives-and-putts", "players": ["Al", "Bo"], "holes": 1, "pars": [4]}
EDIT = {"type": "edit", "hole": 1, "seat": 0, "seen": "", "undoes": None}
ACTIONS = [
    (
        "new",
        START | {"apart": ["Al"], "player_ids": [1, None], "first_seat": 0, "course": "Links", "net": True},
    ),
    ("new", START | {"day": "2026-03-06", "at": "19:30:00", "rules": {"countback": True}}),
    ("new", START | {"waited": 5, "scoring_version": 1}),
    ("game", EDIT | {"value": {"total": 12}, "seating": [1, "Bo"]}),
    ("game", EDIT | {"value": {"cards": "1 2 3 4", "penalty": None}}),
    ("game", EDIT | {"seat": None, "value": {"par": None, "fore_seat": 0, "deck_ran_out": False}}),
    ("game", {"type": "finish", "shown": None}),
    ("lobby", {"type": "join", "invite": "x"}),
    ("lobby", {"type": "save-course", "name": "Links", "pars": "3 4 5", "replaces": ""}),
    ("lobby", {"type": "remove-course", "name": "Links"}),
    ("event", {"type": "check-in", "player": 1, "present": True}),
    ("event", {"type": "check-in", "player": "Cy"}),
    ("event", {"type": "draw", "sitting": 1, "by_standing": False, "replacing": []}),
    ("event", {"type": "swap", "pair": [1, 2], "replacing": ["x"]}),
    ("practice", {"step": "look", "at": 0}),
    ("solitaire", {"do": 0, "after": ""}),
    ("pocket", {"do": "start", "size": "mini", "deal": 7}),
    ("question", {"kind": "layout", "moves": ["draw", 0], "hole": 1}),
]


def test_actions(database, caplog):
    cookie, ids = device_secret(), (f"fuzzing{number:04}" for number in count())
    actor = visit_from(cookie, is_local=True).actor
    keys = {
        "game": lambda: start(database),
        "lobby": lambda: "club",
        "event": lambda event=night(database, "ABC"): event,  # noqa: B008
        "practice": lambda game=start_practice(database, actor, setup_of("hole-in-1")): game,  # noqa: B008
        "solitaire": lambda: new_games.start_game(database, actor, Setup.numbered("mini", "7")),
    }

    @examples(80)
    @given(st.data(), st.sampled_from(ACTIONS))
    def check(data, chosen):
        caplog.clear()
        kind, sent = chosen[0], spoiled(data, chosen[1])
        if kind == "question":
            status, _ = post("solitaire", keys["solitaire"](), question=sent, cookie=cookie)
        else:
            channel = {"new": "game", "pocket": "solitaire"}.get(kind, kind)
            key = keys[kind]() if kind in keys else next(ids)
            status, _ = post(channel, key, sent | {"id": next(ids)}, cookie=cookie)
        assert status in (200, 422) and not caplog.text

    check()


def test_half_an_emoji_is_refused_and_blocks_nothing(database):
    code = start(database)
    broken = [{"value": {"cards": "\ud83d"}}, {"type": "\ud83d"}, {"\ud83d": 1}, {}]
    actions = [EDIT | {"id": f"editing{n}", "value": {"total": 12}} | each for n, each in enumerate(broken)]
    *refused, saved = post("game", code, *actions)[1]["outcomes"].values()
    assert refused == [{"status": "refused", "message": "That holds a broken character. Type it again."}] * 3
    assert (saved, totals(database, code)) == ({"status": "saved"}, {(0, 1): 12})


@pytest.mark.parametrize("vast", [{"holes": 2**62}, {"players": list(map(str, range(25_000)))}])
def test_a_vast_game_is_refused_without_being_counted_through(database, vast):
    assert post("game", "avastgame1", START | {"id": "starting", "course": "Links"} | vast)[0] == 422


@st.composite
def mistyped(draw, good):
    words = good.split(" ")
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(words) - 1))
        word, odd = words[at], draw(TEXT | st.sampled_from(words))
        words[at] = draw(st.sampled_from([odd, word + odd, word[:1] + odd, word[:-1] + odd, f"{word} {odd}"]))
    return " ".join(words)


def hand_of(kind, par=None):
    return lambda text: TABLE_GAMES[kind].check_entry(Entry(cards=text), par, {})


LAYOUT = Round.deal("mini", 7).replay(["draw"]).to_layout()
NOTATIONS = {
    "Hole in 1 hand": (hand_of("hole-in-1"), "1 2 3 4"),
    "Drives and Putts hand": (hand_of("drives-and-putts", 3), "D1 P1 PS0"),
    "Six-card hand": (hand_of("six-card-golf"), "K 5 7 K 3 9"),
    "Hole in 1 move": (hole_in_one.moves.parse_move, "swap 1"),
    "Drives and Putts move": (drives_and_putts.moves.parse_move, "discard D1 P1"),
    "Hole in 1 deck": (practice_rules("hole-in-1").parse_deck, setup_of("hole-in-1").deck),
    "Drives and Putts deck": (
        practice_rules("drives-and-putts").parse_deck,
        setup_of("drives-and-putts").deck,
    ),
    "pars": (parse_pars, "3 4 5"),
    "deal numbers": (lambda text: Setup.numbered("mini", text).start_of(1), "7, 8"),
    "layout": (lambda text: Round.from_layout(text).to_layout(), LAYOUT),
}


@pytest.mark.parametrize("name", NOTATIONS)
def test_notation(name):
    read, good = NOTATIONS[name]
    read(good)

    @examples(30)
    @given(mistyped(good))
    def check(text):
        with suppress(ClubhouseError):
            read(text)

    check()


def test_backups(database):
    fill(database)
    good = backed_up(database)

    def spoil_manifest(data, manifest, _members):
        manifest.update(spoiled(data, {key: manifest[key] for key in manifest if key != "tables"}))

    def spoil_listing(data, manifest, _members):
        table = data.draw(st.sampled_from(sorted(manifest["tables"])))
        manifest["tables"][table] = spoiled(data, manifest["tables"][table])

    def spoil_rows(data, _manifest, members):
        name = data.draw(st.sampled_from([name for name in members if members[name].startswith(b"[[")]))
        first, *rest = json.loads(members[name])
        members[name] = json.dumps([*spoiled(data, [first]), *rest]).encode()

    @examples(8)
    @given(st.data(), st.sampled_from([spoil_rows, spoil_manifest, spoil_listing, None]))
    def check(data, spoil):
        if spoil:
            file = rewritten(good, lambda *parts: spoil(data, *parts))
        else:
            file = bytearray(good)
            file[-data.draw(st.integers(1, len(good)))] ^= data.draw(st.integers(1, 255))
        with suppress(InvalidEntry), backups.checked_backup(io.BytesIO(file)) as checked:
            backups.restore(database, ADMIN, checked)
        everything(database)  # what was let in can be read

    check()
