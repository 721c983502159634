"""Whether a 0 is a score, or stands for a hole or a game that was not played."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from math import exp, lgamma, log

from golfcore.games.names import name_key
from golfcore.games.registry import table_game
from golfcore.sheets.cells import whole_number
from golfcore.sheets.choices import Choices
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.findings import Findings, Question, place
from golfcore.sheets.layout.model import Block, Game, Shape
from golfcore.sheets.words import Field

_LUCK = 0.01  # a run of zeros is asked about if fewer sheets than this would have it by chance
_ABUNDANT = 1000  # zeros in the middle of cards
_NEAR_ZERO = 12  # a total of 0 is believed beside one as low as this
_ZEROS = frozenset(["0", "0.0", "0,0", "0.00", "0,00"])

Card = list[str]
Whose = tuple[int, str]  # a card's first row, and its player


def settle_zeros(tab: Tab, block: Block, games: Sequence[Game], choices: Choices, findings: Findings) -> None:
    """Where a game cannot score 0 there is nothing to settle, and reading leaves such zeros out."""
    kinds = {game.kind for game in games if game.kind and table_game(game.kind).score_range(None, {})[0] <= 0}
    reader = _Cards(tab, block)
    for game in games if choices.zeros == "scores" else ():
        if (
            game.kind
            and game.kind not in kinds
            and not all(map(_ZEROS.isdisjoint, reader.cards(game).values()))
        ):
            title = table_game(game.kind).title
            findings.notes.add("", f"Zeros are not read as scores in {title}, where nobody can score 0.")
    games = [game for game in games if game.kind in kinds]
    if choices.zeros == "scores" or all(
        _ZEROS.isdisjoint(tab.rows[n - 1]) for game in games for n in game.rows
    ):
        return
    census = _Census()
    for game in games:
        cards = {whose: card for whose, card in reader.cards(game).items() if card}
        if not block.totals_only:
            census.count(cards, has_pars=reader.has_pars(game))
        elif absent := [whose for whose, card in cards.items() if card[0] in _ZEROS]:
            others = [total for card in cards.values() if (total := whole_number(card[0]))]
            if min(others, default=0) > _NEAR_ZERO:
                census.rows.setdefault(1, absent[0])
    block.padded = census.share**census.padding * len(games) < _LUCK
    unlikely = [length for length in census.rows if block.totals_only or census.is_unlikely(length)]
    if choices.zeros == "blanks":
        block.zeros, block.padded = min([*unlikely, 2 if census.inner else 1]), True
    elif unlikely:
        run = " ".join("0" * min(max(unlikely), 9))
        what = "A total of 0" if block.totals_only else f"A card that starts or ends with {run}"
        row, name = census.rows[max(unlikely)]
        text = f"{what}, such as {name}'s, could be a real score, or mean “did not play”. Say which."
        findings.problems.ask(Question.ZEROS, place(block.tab, row), text)
    elif (longest := max(census.rows, default=0)) > 1 and census.luck(longest) < 10 * _LUCK:
        row, name = census.rows[longest]
        text = f"{name}'s card starts or ends with {longest} zeros, which are read as scores."
        findings.notes.add(place(block.tab, row), text)


class _Census:
    """Runs of zeros at the ends of cards, against how common zeros are elsewhere."""

    def __init__(self) -> None:
        self.runs: Counter[int] = Counter()  # by length
        self.rows: dict[int, Whose] = {}  # the first card with each length
        self.cards = self.cells = self.inner = 0
        self.padding = 0  # the most zeros in closing holes that are 0 for everyone

    def count(self, cards: dict[Whose, Card], *, has_pars: bool) -> None:
        unused = min((_zeros_at_start(card[::-1]) for card in cards.values()), default=0)
        self.padding = max(self.padding, unused * len(cards) if unused > 1 else 0)
        for whose, card in cards.items():
            card = card[: len(card) - unused] if unused > 1 or has_pars else card
            run = max(_zeros_at_start(card), _zeros_at_start(card[::-1]))
            self.cards, self.cells = self.cards + 1, self.cells + len(card) - run
            self.inner += sum(map(_ZEROS.__contains__, card)) - run
            if run:
                self.runs[run] += 1
                self.rows.setdefault(run, whose)

    @property
    def share(self) -> float:
        """Where there are real zeros, one alone at the end of a card is mostly real too."""
        return (self.inner + (self.runs[1] if self.inner else 0) + 1) / (self.cells + 2)

    def luck(self, length: int) -> float:
        """At most the chance of so many runs this long, if they are real scores."""
        seen = sum(count for each, count in self.runs.items() if each >= length)
        expected = log(2 * self.cards) + length * log(self.share)
        return exp(min(0, seen * expected - lgamma(seen + 1)))

    def is_unlikely(self, length: int) -> bool:
        """A short run needs more proof in a sheet that has real zeros, and any run where they abound."""
        if self.inner > _ABUNDANT:
            return self.luck(length) < _LUCK**2
        return self.luck(length) < (2 * _LUCK if length > 3 or not self.inner else _LUCK / 5)


def _zeros_at_start(card: Card) -> int:
    return sum(1 for _ in takewhile(_ZEROS.__contains__, card))


class _Cards:
    def __init__(self, tab: Tab, block: Block) -> None:
        self.tab, self.block = tab, block
        holes = [column for _, column in sorted(block.numbered(Field.SCORE).items())]
        self.columns = (
            holes or block.having(Field.ONE_PLAYER) or block.having(Field.SCORE) or block.having(Field.TOTAL)
        )
        self.par_column = bool(block.having(Field.PAR))

    def has_pars(self, game: Game) -> bool:
        return self.par_column or any(self.block.row(number).role is Field.PAR for number in game.rows)

    def cards(self, game: Game) -> dict[Whose, Card]:
        """Each player's cells in order of hole, without the empty ones."""
        lines = [
            (n, mark, self.tab.rows[n - 1])
            for n in game.rows
            if (mark := self.block.row(n)).role is Field.SCORE
        ]
        lines.sort(key=lambda line: line[1].hole)
        cards: dict[Whose, Card] = {}
        if lines and self.block.shape in (Shape.HOLE, Shape.GAME):
            number, _, top = lines[0]
            for column in self.columns:
                player = self.block.columns[column]
                name = player.name if player.beside is None else top[player.beside]
                cards[number, name] = [row[column] for *_, row in lines if row[column]]
            return cards
        firsts: dict[str, Whose] = {}
        for number, mark, row in lines:
            whose = firsts.setdefault(name_key(mark.name), (number, mark.name))
            cards.setdefault(whose, []).extend(filter(None, map(row.__getitem__, self.columns)))
        return cards
