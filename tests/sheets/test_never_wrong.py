"""Random games, in random shapes, among columns and rows that nothing knows: never wrong in silence."""

import csv
import io
import random
from datetime import date, timedelta
from itertools import accumulate
from statistics import fmean

import pytest
from babel.dates import format_date

from golfcore.games.names import name_key
from golfcore.sheets.choices import Choices
from golfcore.sheets.reading import read_sheet
from tests.sheets.support import CLUB, DP, H1

NAMES = ["Zoë", "Søren", "O'Neil", "Mary Ann", "Raj", "Li", "Max", "Al Best"]
SCORES = {H1: (4, 40), DP: (1, 9), "six-card-golf": (-2, 30)}
# No word list knows the second heading of each.
FIGURES = [
    (["Sum", "Yhteensä"], sum),
    (["Low", "Pienin"], min),
    (["High", "Suurin"], max),
    (["Average", "Keskiarvo"], lambda scores: round(fmean(scores), 1)),
    (["Mean", "Átlag"], lambda scores: round(fmean(scores))),
    (["Margin", "Ero"], lambda scores: sorted(scores)[1] - min(scores)),
    (["Attendance", "Paikalla"], len),
]
SHAPES = ["game_rows", "pairs", "total_rows", "player_rows", "hole_rows", "score_rows"]


class Season:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.kind, self.shape = rng.choice(list(SCORES)), rng.choice(SHAPES)
        self.names, holes = rng.sample(NAMES, rng.randint(2, 4)), rng.choice([9, 9, 18])
        self.games = {}
        for night in range(rng.randint(4, 8)):
            seated = [name for name in self.names if rng.random() < 0.85]
            self.games[date(2026, 1, 16) + timedelta(7 * night)] = {
                name: [rng.randint(*SCORES[self.kind]) for _ in range(holes)]
                for name in (seated if len(seated) > 1 else self.names)
            }
        self.holes = range(holes)
        figures = rng.sample(FIGURES, rng.choice([0, 1, 1, 2, 3]))
        self.figures = {rng.choice(headings): figure for headings, figure in figures}
        self.language, self.date_style = rng.choice(["en", "pl", "fi", "it", "hu"]), rng.randrange(3)
        self.word = {
            meaning: rng.choice([meaning, meaning, other])
            for meaning, other in {
                "Date": "Päivä",
                "Player": "Pelaaja",
                "Hole": "Reikä",
                "Score": "Tulos",
            }.items()
        }

    def when(self, day):
        if self.date_style == 2:
            return {"Year": day.year, "Month": day.month, "Day": day.day}
        return {
            self.word["Date"]: format_date(day, "d MMMM y", self.language) if self.date_style else str(day)
        }

    def about(self, scores):
        return {heading: figure(list(scores)) for heading, figure in self.figures.items()}

    def game_rows(self):
        heading, rows = self.rng.choice(["{}", "{}", "{} Score", "Score ({})"]).format, []
        for day, game in self.games.items():
            totals = {name: sum(card) for name, card in game.items()}
            own = {heading(name): totals.get(name, "") for name in self.names}
            rows.append(self.when(day) | own | self.about(totals.values()))
        columns = [key for key in rows[0] if key not in self.when(day)]
        feet = [
            {key: figure([row[key] for row in rows if row[key] != ""] or [0, 0]) for key in columns}
            for figure in self.rng.sample([sum, min, max, FIGURES[3][1]], self.rng.randint(0, 2))
        ]
        return rows + feet

    def pairs(self):
        name, score = self.rng.choice(
            [("Player {}", "Score {}"), ("Pelaaja {}", "Tulos {}"), ("P{}", "P{} total")]
        )
        for day, game in self.games.items():
            row = self.when(day)
            for seat, (who, card) in enumerate(self.rng.sample(list(game.items()), len(game)), start=1):
                row |= {name.format(seat): who, score.format(seat): sum(card)}
            yield row | self.about([*map(sum, game.values())])

    def total_rows(self):
        points = self.rng.choice(["Points", "Pisteet", None])
        for day, game in self.games.items():
            totals = {name: sum(card) for name, card in game.items()}
            for name, total in (totals | self.about(totals.values())).items():
                reward = {points: 10 * sum(total < other for other in totals.values())} if points else {}
                yield self.when(day) | {self.word["Player"]: name, self.word["Score"]: total} | reward

    def player_rows(self):
        heading = self.rng.choice(["{}", "R{}", "Hand {}", "Väylä {}"]).format
        lines = self.rng.sample(["Blue", "Index", "Tasoitus"], self.rng.randint(0, 1))
        for day, game in self.games.items():
            cards = {
                line: self.rng.sample(
                    range(200, 500) if line == "Blue" else range(1, len(self.holes) + 1), len(self.holes)
                )
                for line in lines
            }
            by_hole = [self.about(scores) for scores in zip(*game.values(), strict=True)]
            for name, card in (
                cards | game | {key: [each[key] for each in by_hole] for key in self.figures}
            ).items():
                yield (
                    self.when(day)
                    | {self.word["Player"]: name}
                    | {heading(h + 1): card[h] for h in self.holes}
                )

    def hole_rows(self):
        extra = self.rng.choice([None, "{} running", "{} yht", "{} putts"])
        for day, game in self.games.items():
            for hole in self.holes:
                row = self.when(day) | {self.word["Hole"]: hole + 1}
                for name, card in game.items():
                    row[name] = card[hole]
                    if extra:
                        so_far = list(accumulate(card))[hole]
                        row[extra.format(name)] = self.rng.randint(0, 3) if "putts" in extra else so_far
                yield row | self.about([card[hole] for card in game.values()])

    def score_rows(self):
        for day, game in self.games.items():
            for minute, (hole, name) in enumerate((hole, name) for hole in self.holes for name in game):
                stamp = (
                    {"Sent": f"{day} {19 + minute // 60}:{minute % 60:02}:30"}
                    if self.date_style == 1
                    else self.when(day)
                )
                yield stamp | {
                    self.word["Player"]: name,
                    self.word["Hole"]: hole + 1,
                    self.word["Score"]: game[name][hole],
                }

    def made_up_word(self):
        return "Q" + "".join(self.rng.choices("bcdfgjklmvxz", k=6))

    def add_strangers(self, rows, headings):
        """Columns and rows under made-up words, holding numbers that would pass for scores, or words."""
        rng = self.rng
        self.strangers = []
        for _ in range(rng.randint(0, 2)):
            self.strangers.append(word := self.made_up_word())
            headings.insert(rng.randint(0, len(headings)), word)
            values = rng.choice([range(4, 30), range(90, 200), range(1, 4), ["x", ""], self.names])
            for row in rows:
                row[word] = rng.choice(values)
        label = self.word["Player"] if self.word["Player"] in headings else self.word["Hole"]
        label = next((each for each in (label, self.word["Date"]) if each in headings), None)
        for _ in range(rng.randint(0, 2) if label else 0):
            self.strangers.append(word := self.made_up_word())
            at = rng.randrange(len(rows))
            rows.insert(at + 1, rows[at] | {label: word})

    def sheet(self):
        rows = list(getattr(self, self.shape)())
        headings = list(dict.fromkeys(key for row in rows for key in row))
        for figure in (key for key in self.figures if key in headings and self.shape != "pairs"):
            headings.remove(figure)
            headings.insert(self.rng.randint(3 if self.date_style == 2 else 1, len(headings)), figure)
        self.add_strangers(rows, headings)
        text = io.StringIO()
        writer = csv.DictWriter(text, headings, delimiter=self.rng.choice(",;\t"))
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue().encode()

    def played(self):
        return [(day, {name: sum(card) for name, card in game.items()}) for day, game in self.games.items()]

    def answers(self):
        """What the sheet's keeper would say of each heading and label."""
        answers = {word: meaning for meaning, word in self.word.items() if word != meaning}
        left_out = [*self.strangers, *self.figures, "Points", "Pisteet", "Blue", "Index", "Tasoitus"]
        left_out += [f"{name} {extra}" for name in self.names for extra in ("running", "yht", "putts")]
        for seat in range(1, 5):
            answers |= {f"Pelaaja {seat}": "Player", f"P{seat}": "Player"}
            answers |= {f"Tulos {seat}": "Score", f"P{seat} total": "Score"}
        answers |= {f"Väylä {hole + 1}": f"Hole {hole + 1}" for hole in self.holes}
        return answers | dict.fromkeys(left_out, "Ignore")


def outcome(season, sheet, **choices):
    known = {name_key(name) for name in season.names}
    reading = read_sheet(sheet, Choices(season.kind, **choices), CLUB, known, (), lambda share: None)
    return reading, [(game.day, dict(zip(game.names, game.totals, strict=True))) for game in reading.arrivals]


@pytest.mark.parametrize("seed", range(200))
def test_a_sheet_is_right_or_waits_and_its_keepers_answers_make_it_right(seed):
    season = Season(seed)
    sheet = season.sheet()
    reading, games = outcome(season, sheet)
    new = {name for _, game in games for name in game} - set(season.names)
    problems = reading.findings.problems.listed
    assert not problems or problems[-1].answers
    if not (reading.findings.problems or reading.findings.doubts or (new and not reading.names_are_sure)):
        # With a date and a player on every row, a stranger's row cannot be told from a new player's.
        assert [
            (day, {n: t for n, t in game.items() if n not in new}) for day, game in games
        ] == season.played()
    reading, games = outcome(season, sheet, columns=season.answers(), zeros="scores", running="no")
    assert games == season.played(), (sheet.decode(), reading.findings.problems.lines())
