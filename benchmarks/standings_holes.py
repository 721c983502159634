"""`open_club(...).holes()` for 20,000 nine-hole games of four players, which is 720,000 scores, on SQLite.

Its time depends on how many hands there are to read. So there is a club that keeps totals, and one
for each game in which every hand is entered as cards, dealt at random and in any order. No game is a copy of
another. Drives and Putts hands are dealt again until nine in ten are playable, as in real play.
Each time is the median of three, by the clock, and includes opening the club.
"""

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.report import Report
from benchmarks.standings_club import HOLES, SEATS
from golfcore.games.drives_and_putts import check_hand
from golfcore.games.drives_and_putts.cards import DECK_COUNTS, PRACTICE_SWING
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.entries import Entry, HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record
from golfcore.notebook import open_club
from golfcore.store.opening import open_database
from golfcore.store.scorecards.new_games import NewGame, add_games

GAMES, PLAYERS, RUNS, LIMIT = 20_000, 100, 3, 3.0
PARS = (4, 3, 5, 4, 4, 3, 4, 5, 4)
_RANKS = [*"A23456789JQK", "10"] * 4
_SHOTS = [
    f"{code}{0 if code == PRACTICE_SWING else number % 5}"
    for code, count in DECK_COUNTS.items()
    for number in range(count)
]

Deal = Callable[[Random, int], list[Entry]]


def _totals(chance: Random, _par: int) -> list[Entry]:
    return [Entry(total=chance.randint(5, 25)) for _ in range(SEATS)]


def _fours(chance: Random, _par: int) -> list[Entry]:
    return [Entry(" ".join(map(str, chance.choices(range(1, 11), k=4)))) for _ in range(SEATS)]


def _sixes(chance: Random, _par: int) -> list[Entry]:
    return [Entry(" ".join(chance.sample(_RANKS, 6))) for _ in range(SEATS)]


def _shots(chance: Random, par: int) -> list[Entry]:
    deck, hands = list(_SHOTS), []
    for _ in range(SEATS):
        playable, hand = chance.random() < 0.9, chance.sample(deck, par)
        while check_hand(par, " ".join(hand)).playable != playable:
            hand = chance.sample(deck, par)
        hands.append(Entry(" ".join(hand)))
        for card in hand:
            deck.remove(card)
    return hands


CLUBS: dict[str, tuple[str, Deal]] = {
    "Totals": ("hole-in-1", _totals),
    "Hole in 1, as cards": ("hole-in-1", _fours),
    "Drives and Putts, as cards": ("drives-and-putts", _shots),
    "Six-card Golf, as cards": ("six-card-golf", _sixes),
}


def build(path: Path, kind: str, deal: Deal) -> None:
    chance, names = Random(1), [f"Player {number}" for number in range(PLAYERS)]
    facts = {hole: HoleFacts(par) for hole, par in enumerate(PARS, 1) if table_game(kind).has_par}

    def game(number: int) -> NewGame:
        entries = {
            (seat, hole): entry
            for hole, par in enumerate(PARS, 1)
            for seat, entry in enumerate(deal(chance, par))
        }
        seats = tuple(map(Seat, chance.sample(names, SEATS)))
        record = Record(kind, seats, HOLES, facts=facts, entries=entries, finished=True)
        return NewGame(record, date(2016, 1, 1) + timedelta(days=number // 10))

    with closing(open_database(f"sqlite:///{path}")) as database, database.write() as connection:
        for start in range(0, GAMES, 500):
            add_games(connection, [game(number) for number in range(start, start + 500)])


def seconds(path: Path) -> float:
    started = time.perf_counter()
    if len(open_club(path).holes()) != GAMES * SEATS * HOLES:
        raise SystemExit("Some scores are missing.")
    return time.perf_counter() - started


def main() -> None:
    report = Report(f"holes() for {GAMES:,} games")
    for name, (kind, deal) in CLUBS.items():
        with tempfile.TemporaryDirectory() as folder:
            build(path := Path(folder, "club.sqlite"), kind, deal)
            taken = median(seconds(path) for _ in range(RUNS))
        report.target(name, f"{taken:.1f} s", f"under {LIMIT:.0f} s", taken < LIMIT)
    report.finish()


if __name__ == "__main__":
    main()
