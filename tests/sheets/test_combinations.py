"""Made-up seasons, written down with every habit combined at random, must read back as they were played."""

import csv
import io
import random
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

import pytest

from tests.sheets.support import DP, H1, arrivals, workbook

NAMES = ["Zoë", "Søren", "O'Neil", "Mary Ann", "NA", "007", "None", "Ash, Al"]
DATES = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%b %d, %Y", "%d %B %Y", "%a %d-%b-%y"]
TITLES = {H1: ["Hole in 1", "hole in one"], DP: ["Drives & Putts", "DRIVES AND PUTTS"]}


@dataclass
class Game:
    day: date
    number: int
    pars: list[int]
    scores: dict[str, list[int]]


def season(rng, kind):
    games = []
    for night in range(rng.randint(1, 3)):
        for number in range(rng.randint(1, 3)):
            holes, (least, most) = rng.choice([2, 3, 9, 18]), (4, 40) if kind == H1 else (0, 6)
            scores = {
                n: [rng.randint(least, most) for _ in range(holes)]
                for n in rng.sample(NAMES, rng.randint(2, 4))
            }
            games.append(
                Game(
                    date(2026, 3, 20) + timedelta(14 * night), number, rng.choices([3, 4, 5], k=holes), scores
                )
            )
    return games


class Scribe:
    """One club's habits."""

    def __init__(self, rng, kind):
        self.rng, self.kind, self.code_page = rng, kind, None
        self.shape = rng.choice([self.score_rows, self.player_rows, self.hole_rows, self.total_rows])
        self.totals, self.by_player, self.date_once, self.tabs, self.names_game, self.sloppy = (
            rng.random() < 0.5 for _ in range(6)
        )
        self.pars = kind == DP and rng.random() < 0.7
        self.date_format, self.hole_format = rng.choice(DATES), rng.choice(["{}", "R{}", "Hole {}", "Hole{}"])
        self.words = {"player": rng.choice(["Player", "Name"]), "hole": rng.choice(["Hole", "Round"])}
        restarts = self.shape == self.hole_rows or (self.shape == self.score_rows and not self.by_player)
        unaided = (
            restarts or (self.pars and self.shape == self.player_rows) or (self.date_once and not self.tabs)
        )
        self.mark = rng.choice(["Time", "Game no", "Table", *([None] * 3 if unaided else [])])

    def cell(self, score):
        if self.kind == H1 and self.rng.random() < 0.2:
            return "DQ" if score == 40 else "+".join(str((score + card) // 4) for card in range(4))
        return self.rng.choice([score, score, f"{score}.0"])

    def name(self, name):
        return self.rng.choice([name, name.upper(), f" {name} "]) if self.sloppy else name

    def score_rows(self, game):
        cells = [(name, hole) for name in game.scores for hole in range(len(game.pars))]
        for name, hole in cells if self.by_player else sorted(cells, key=lambda cell: cell[1]):
            row = {self.words["player"]: self.name(name), self.words["hole"]: hole + 1}
            yield row | {
                "Par": game.pars[hole] if self.pars else "",
                "Score": self.cell(game.scores[name][hole]),
            }

    def player_rows(self, game):
        for name, scores in [*([("Par", game.pars)] if self.pars else []), *game.scores.items()]:
            cells = [score if name == "Par" else self.cell(score) for score in scores] + [""] * 18
            row = {self.words["player"]: self.name(name)} | {
                self.hole_format.format(h + 1): cells[h] for h in range(18)
            }
            yield row | ({"OUT": sum(scores[:9]), "Total": sum(scores), "+/-": "+1"} if self.totals else {})

    def hole_rows(self, game):
        empty = dict.fromkeys(NAMES, "")
        for hole, par in enumerate(game.pars):
            row = {self.words["hole"]: self.hole_format.format(hole + 1), "Par": par if self.pars else ""}
            yield row | empty | {name: self.cell(scores[hole]) for name, scores in game.scores.items()}
        if self.totals:
            yield (
                {self.words["hole"]: "Total", "Par": ""} | empty | {n: sum(s) for n, s in game.scores.items()}
            )

    def total_rows(self, game):
        for name, scores in game.scores.items():
            count = {"Holes": len(scores)} if self.totals else {}
            yield {self.words["player"]: self.name(name), **count, "Total": sum(scores)}

    def table(self, games):
        rng, rows = self.rng, []
        for game in games:
            about = {} if self.tabs else {"Date": game.day.strftime(self.date_format)}
            about |= {"Game": rng.choice(TITLES[self.kind])} if self.names_game else {}
            about |= (
                {self.mark: f"{18 + game.number}:30" if self.mark == "Time" else game.number + 1}
                if self.mark
                else {}
            )
            for index, row in enumerate(self.shape(game)):
                rows.append(
                    (dict.fromkeys(about, "") if index and self.date_once else about)
                    | row
                    | {"Snack": rng.choice(["", "tea"])}
                )
        case, margin = rng.choice([str, str.upper, str.lower]), [""] * rng.randint(0, 2)
        lines = [[heading if heading in NAMES else case(heading) for heading in rows[0]]]
        for row in rows:
            lines += [[]] * (rng.random() < 0.05) + [list(row.values())]
        titles = rng.choice(
            [[], [["Our club"], []], [["Scores; kept by Al, mostly"], ["Printed 2026-12-01"]]]
        )
        return [*titles, *(margin + line for line in lines)]

    def file(self, games):
        if self.tabs:
            nights = groupby(games, lambda game: game.day.strftime(self.date_format).replace("/", "-"))
            return workbook({name: self.table(list(night)) for name, night in nights})
        text = io.StringIO()
        writer = csv.writer(
            text, delimiter=self.rng.choice(",;\t"), lineterminator=self.rng.choice(["\n", "\r\n", "\r"])
        )
        writer.writerows(self.table(games))
        encoding = self.rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
        self.code_page = encoding if encoding == "cp1252" else None  # no guess is safe on so few letters
        return text.getvalue().encode(encoding)


@pytest.mark.parametrize("seed", [*range(100), 136, 681])
def test_a_season_reads_back(seed):
    rng = random.Random(seed)
    kind = rng.choice([H1, DP])
    games, scribe = season(rng, kind), Scribe(rng, kind)
    read = [
        (
            game.record.kind,
            game.day,
            {s.name.upper(): t for s, t in zip(game.record.seats, game.totals, strict=True)},
        )
        for game in arrivals(
            scribe.file(games), None if scribe.names_game else kind, None, encoding=scribe.code_page
        )
    ]
    assert read == [(kind, game.day, {n.upper(): sum(s) for n, s in game.scores.items()}) for game in games]
