"""Write demo_club.json by letting the bots play two seasons: `python seeds/make_demo_club.py`.

The club, its members and its dates are made up. Every hand is one that the game engines dealt and played.
It takes a few minutes, most of them the caddie's.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random
from typing import Any

from golfcore.games import hole_in_one, solitaire
from golfcore.games.drives_and_putts.game import GAME as DRIVES_AND_PUTTS
from golfcore.games.hole_in_one.game import GAME as HOLE_IN_ONE
from golfcore.games.hole_in_one.scoring import LOOKED, PEEKED
from golfcore.games.practice.game import NEXT, Practice
from golfcore.games.practice.kit import BEGINNER, PRO, STEADY, house_deck_text
from golfcore.games.practice.setup import Setup
from golfcore.games.scorekeeping.game import TableGame
from golfcore.games.scorekeeping.record import Record
from golfcore.games.solitaire import caddie
from golfcore.games.solitaire.game import Hole
from golfcore.paths import SEEDS

Json = dict[str, Any]

# Skill from 0 (beginner) through 0.5 (steady) to 1 (pro) on the first night and the last, and attendance.
MEMBERS = {
    "Ada": (0.95, 0.95, 0.85),
    "Bram": (0.75, 0.8, 0.9),
    "Chidi": (0.2, 0.95, 0.85),
    "Dot": (0.6, 0.6, 0.95),
    "Emeka": (0.85, 0.55, 0.7),
    "Fen": (0.35, 0.45, 0.75),
    "Gita": (0.7, 0.85, 0.65),
    "Hal": (0.15, 0.3, 0.8),
    "Inés": (0.5, 0.7, 0.7),
    "Jun": (0.45, 0.4, 0.6),
    "Kofi": (0.9, 0.9, 0.35),
    "Zoë": (0.3, 0.65, 0.7),
}
FIRST_NIGHT = date(2026, 1, 8)
WEEKS = [*range(20), *range(28, 46)]  # with a break between the seasons
SEASONS = {"First season": (0, 23), "Second season": (28, 51)}  # first and last week
COURSES = tomllib.loads((SEEDS / "courses.toml").read_text(encoding="utf-8"))
# The size, holes and dealing of each high-score table, and how many members have a game in it.
SOLITAIRE_BOARDS = [
    (size, *board)
    for size in ("mini", "biggy")
    for board in [(9, "random", 9), (3, "random", 6), (1, "random", 6), (3, "clearable", 4)]
]
PENALTY_CHANCE = 0.008  # for one player in one round


def skill_of(name: str, day: date) -> float:
    first, last, _ = MEMBERS[name]
    return first + (last - first) * (day - FIRST_NIGHT) / timedelta(weeks=WEEKS[-1])


def level_for_a_hole(skill: float, chance: Random) -> str:
    form = skill + chance.uniform(-0.3, 0.3)
    return BEGINNER if form < 0.25 else STEADY if form < 0.7 else PRO


def set_up(game: TableGame, names: list[str], chance: Random) -> Setup:
    course = chance.choices(list(COURSES), [8, 1, 2])[0] if game.has_par else None
    pars = COURSES[course] if course else ()
    return Setup(
        kind=game.kind,
        names=names,
        levels=[STEADY] * len(names),
        holes=len(pars) or chance.choices([9, 18, 6], [8, 1, 1])[0],
        deck=house_deck_text(game.kind),
        seed=chance.randrange(10**9),
        pars=pars,
        course=course,
        rules=[rule.key for rule in game.house_rules if chance.random() < 0.12],
        first_seat=chance.randrange(len(names)),
    )


def play(setup: Setup, day: date, chance: Random) -> Record:
    game = Practice.replay(setup)
    while True:
        levels = [level_for_a_hole(skill_of(name, day), chance) for name in setup.names]
        for seat in range(len(levels)):
            if isinstance(game.deal.round, hole_in_one.Round) and chance.random() < PENALTY_CHANCE:
                looked = game.deal.round.look(seat, chance.choice([LOOKED, LOOKED, PEEKED]))
                game = replace(game, deal=replace(game.deal, round=looked))
        while game.due is not None:
            game = game.step(game.deal.bot_step(levels[game.due]))
        if game.is_over:
            return game.record
        game = game.step(NEXT)


def written(record: Record, played: datetime) -> Json:
    """A `Record`'s own fields, with its facts as `noted` and its entries as `hands`."""
    return {
        "kind": record.kind,
        "played": played.isoformat(timespec="minutes"),
        "seats": [{"name": seat.name} for seat in record.seats],
        "holes": record.holes,
        "rules": record.rules,
        "first_seat": record.first_seat,
        "course": record.course,
        "noted": [record.facts_of(hole).flat() for hole in record.hole_numbers],
        "finished": True,
        "hands": [[*cell, entry.cards, entry.penalty] for cell, entry in record.entries.items()],
    }


def club_night(day: date, chance: Random) -> Iterator[Json]:
    present = [name for name, (*_, attendance) in MEMBERS.items() if chance.random() < attendance]
    for game, starts, seats in ((HOLE_IN_ONE, time(19), 5), (DRIVES_AND_PUTTS, time(20, 15), 4)):
        chance.shuffle(present)
        tables = -(-len(present) // seats)
        for number in range(tables):
            record = play(set_up(game, present[number::tables], chance), day, chance)
            yield written(record, datetime.combine(day, starts) + timedelta(minutes=4 * number))


def solitaire_hole(size: str, deal: int, skill: float, chance: Random) -> str:
    """The better the player, the more of their moves are the caddie's. The rest take any card that fits."""
    hole = Hole(solitaire.Round.deal(size, deal))
    while not hole.now.is_over:
        columns = [move for move in hole.now.legal_moves() if move != solitaire.DRAW]
        if not columns:
            hole = hole.play(solitaire.DRAW)
        else:
            hole = hole.play(caddie.hint(hole.now)[0] if chance.random() < skill else chance.choice(columns))
    return hole.text


def solitaire_games(nights: list[date], chance: Random) -> Iterator[Json]:
    for size, holes, dealing, players in SOLITAIRE_BOARDS:
        for name in chance.sample(list(MEMBERS), players):
            # Mostly in the second season, which the standings open on.
            [day] = chance.choices(nights, range(1, len(nights) + 1))
            deals = [chance.randrange(10**9, 9 * 10**9) for _ in range(holes)]
            if dealing == "clearable":
                deals = [caddie.next_clearable_deal(size, deal) for deal in deals]
            yield {
                "player": name,
                "played": datetime.combine(day, time(21, 30)).isoformat(timespec="minutes"),
                "size": size,
                "dealing": dealing,
                "deals": deals,
                "moves": [solitaire_hole(size, deal, skill_of(name, day), chance) for deal in deals],
            }


def main() -> None:
    chance = Random(19)
    nights = [FIRST_NIGHT + timedelta(weeks=week) for week in WEEKS]
    club = {
        "about": "A made-up club. Its games were played by bots; make_demo_club.py writes this file.",
        "name": "Demo Club (made up)",
        "last_night": str(nights[-1]),
        "seasons": {
            name: [str(FIRST_NIGHT + timedelta(weeks=week)) for week in weeks]
            for name, weeks in SEASONS.items()
        },
        "games": [game for night in nights for game in club_night(night, chance)],
        "solitaire": list(solitaire_games(nights, chance)),
    }
    # A line for each game keeps the file small, and its changes readable.
    text = json.dumps(club, ensure_ascii=False, separators=(",", ":"))
    text = re.sub(r'{"(kind|player)"', r"\n\g<0>", text)
    (SEEDS / "demo_club.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
