"""The games file: what the phone writes, both readers take, and neither is broken by anything else."""

import json
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path
from random import Random
from urllib.parse import parse_qsl

import pytest

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.record import check_record
from golfcore.games.scorekeeping.tally import tally
from golfcore.server.score.lobby import site_lobby
from golfcore.server.score.view import about_game
from golfcore.store.scorecards.entries import flat
from golfcore.store.scorecards.games_file import read_games_file
from tests.games_file import line_of
from tests.scripts.test_both_languages import VERSIONS, judged, some_record
from tests.support import AWKWARD_NAMES, record_of
from tests.test_docs import block

RELEASED = Path(__file__).parents[1] / "released" / "1.2" / "games.txt"
ODD_VALUES = [
    "",
    "0",
    "-1",
    "1e9",
    "9" * 30,
    "x",
    "\0",
    "<b>",
    "c",
    "_",
    "..",
    "c1 2",
    "2026-02-31",
    "٣",
    "7_x",
]
ODD_JSON = [None, True, -1, 1.5, 10**30, "x", "", [], [None], [[9]], {}, {"0": 1}, {"9": {"first_hole": 9}}]
ODD_JSON += [
    {"0": {name: value}} for name in ("first_hole", "away", "whole_total") for value in (-5, "x", [0])
]
ODD_JSON += [
    {"1": {"fore_seat": 7}},
    {"kind": "match", "sides": [[0], [5]]},
    {"kind": "x", "sides": []},
    "{}",
]
MORE = "rules first_seat course friendly net unfinished scoring_version definition side_game seats facts"


def lines_for(records):
    """As a phone writes them."""
    views = []
    for number, record in enumerate(records):
        cells = {f"{seat}:{hole}": entry for (seat, hole), entry in record.entries.items()}
        cells |= {f"hole:{hole}": facts for hole, facts in record.facts.items()}
        views.append(
            asdict(replace(record, entries={}, facts={}))
            | {"code": f"game{number:016}", "about": about_game(record.game), "date": "2026-03-06"}
            | {"time": "19:30", "net": record.is_net, "pars": [], "undoable": []}
            | {"cells": {key: {"value": flat(value)} for key, value in cells.items()}}
        )
    return judged("writeGame", None, views)


@pytest.fixture(scope="module")
def records():
    pick = Random(24)
    found = [some_record(game, pick) for game in VERSIONS for _ in range(25)]
    found = [record for record in found if tally(record).complete]
    awkward = record_of({name: [5, 6] for name in [*AWKWARD_NAMES, "a&b=c#d%20 +é"]}, finished=True)
    return [*found, check_record(awkward)]


def test_every_kind_of_game_comes_back_whole_in_both_readers(records):
    lines = lines_for(records)
    games, faults = read_games_file(
        "\r\n".join(f"Look: https://example.org/#{line}." for line in lines).encode()
    )
    assert faults == []
    for sent, record in zip(games, records, strict=True):
        assert sent.record == replace(record, seats=tuple(replace(s, handicap=None) for s in record.seats))
        assert (sent.played, sent.net) == (datetime(2026, 3, 6, 19, 30), record.is_net)
    again = judged("readGame", site_lobby(None), lines)
    assert [each["line"] for each in again] == lines
    assert [each["totals"] for each in again] == [[p.total for p in tally(r).players] for r in records]


def test_eighteen_holes_of_the_longest_cards_for_four_make_a_short_link():
    hands = ["D1 FW2 FW3 P1 PTY1", "D2 FW2 FW1 P1 PTY2", "D1 FW2 FW3 P1 PS0", "D1 FW2 FW3 P1 PS0"]
    scores = {f"Alexandra Christie {n}": [hand] * 18 for n, hand in enumerate(hands)}
    record = record_of(scores, "drives-and-putts", [5] * 18, course="Old Course", finished=True)
    assert len(lines_for([record])[0]) <= 1760


def test_the_released_file_opens_in_both_readers():
    text = RELEASED.read_text(encoding="utf-8")
    expected = json.loads(RELEASED.with_suffix(".json").read_text())
    games, faults = read_games_file(text.encode())
    assert ([[p.total for p in tally(game.record).players] for game in games], faults) == (
        expected,
        [],
    )
    lines = [line for line in text.splitlines() if "&game=" in line]
    assert [each["totals"] for each in judged("readGame", site_lobby(None), lines)] == expected


def test_the_manuals_example_is_a_game():
    [game], _ = read_games_file(block("phones.md", "text").encode())
    assert [player.total for player in tally(game.record).players] == [25, 52]


def python_says(text):
    try:
        _, faults = read_games_file(text.encode())
    except InvalidEntry as error:
        return str(error)
    return faults[0].removeprefix("Line 1 was left out. ") if faults else None


def test_a_damaged_oversized_or_newer_one_gets_the_same_sentence_from_both(records):
    [line] = lines_for(records[-1:])
    cases = {
        line[:-40]: "cut short",
        line.replace("scores=5", "scores=4", 1): "damaged",
        line.replace("clubhouse=1", "clubhouse=2"): "newer Clubhouse",
        line + "x" * 100_000: "too long",
        "clubhouse=1&a " * 20_001: "too large",
        " " * 10_000_001: "too large",
        "Player,Score": "no Clubhouse games",
    }
    in_script = judged("readGame", site_lobby(None), list(cases))
    for (text, cause), sentence in zip(cases.items(), in_script, strict=True):
        assert cause in sentence and python_says(text) == sentence


def test_no_change_to_a_line_breaks_either_reader(records):
    pick, cases = Random(7), []
    for line in pick.choices(lines_for(records), k=1500):
        fields = parse_qsl(line, keep_blank_values=True)[:-1]
        at = pick.randrange(1, len(fields))
        name, value = fields[at]
        cut = pick.randint(0, len(value))
        more = json.loads(fields[-1][1]) | {pick.choice(MORE.split()): pick.choice(ODD_JSON)}
        changes = [
            [*fields[:at], *fields[at + 1 :]],
            [*fields, fields[at]],
            [*fields[:at], (name, pick.choice(ODD_VALUES)), *fields[at + 1 :]],
            [*fields[:at], (name, value[:cut] + pick.choice(ODD_VALUES) + value[cut:]), *fields[at + 1 :]],
            *[[*fields[:-1], ("more", json.dumps(more))]] * 3,
        ]
        cases.append(line_of(pick.choice(changes)))
    in_script = judged("readGame", site_lobby(None), cases)
    in_python = list(map(python_says, cases))
    assert 100 < in_python.count(None) < 1000
    # Whatever the club takes, a phone shows with the same totals.
    for text, shown, refusal in zip(cases, in_script, in_python, strict=True):
        if refusal is None and isinstance(shown, dict):
            [game], _ = read_games_file(text.encode())
            assert shown["totals"] == [player.total for player in tally(game.record).players], text
