"""Results without a database."""

from datetime import date, timedelta

from golfcore.club.merit import merit
from golfcore.club.results import COLUMNS, results_frame
from golfcore.club.standings import standings
from golfcore.scorecard import places

NAMES = dict(enumerate(["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"], start=1))
ANN, BO, CY, DI, ED = range(1, 6)


def night(number):
    return date(2026, 1, 2) + timedelta(weeks=number)


def game(totals, on=0, holes=9, unplaced=(), **figures):
    """`totals` is by player, as is each of `figures`."""
    placing = places({who: [total] for who, total in totals.items() if who not in unplaced})
    return [
        {"holes_won": 0, "under_par": 0, "fore_wins": 0, "day": night(on), "holes": holes}
        | {"player_id": who, "total": total, "place": placing.get(who)}
        | {"merit": merit(placing[who], list(placing.values())) if who in placing else None}
        | {name: values[who] for name, values in figures.items()}
        for who, total in totals.items()
    ]


def results_of(*games):
    rows = [row | {"game_id": number} for number, seats in enumerate(games, start=1) for row in seats]
    return results_frame([[[row.get(column) for column in COLUMNS] for row in rows]] if rows else [])


def table_of(results, merit_games=10):
    return standings(results, NAMES, merit_games)


def random_games(chance, count):
    tables = (chance.sample(list(NAMES), chance.randint(2, 5)) for _ in range(count))
    return [game({who: chance.randint(1, 6) for who in table}, on=n // 3) for n, table in enumerate(tables)]
