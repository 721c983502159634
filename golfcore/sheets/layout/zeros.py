"""Whether a 0 is a score, or stands for a hole or a game that was not played."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from golfcore.games.names import name_key
from golfcore.games.registry import TABLE_GAMES
from golfcore.sheets.cells import whole_number
from golfcore.sheets.choices import Choices
from golfcore.sheets.files.grid import Tab
from golfcore.sheets.findings import Findings, Question, place
from golfcore.sheets.layout.model import Block, Game, Shape
from golfcore.sheets.words import Field

_LUCK = 0.01  # a run of zeros is asked about if fewer sheets than this would have it by chance
_NEAR_ZERO = 12  # a total of 0 is believed beside one as low as this
_ZEROS = frozenset(["0", "0.0", "0,0", "0.00", "0,00"])

Card = list[str]


def settle_zeros(tab: Tab, block: Block, games: Sequence[Game], choices: Choices, findings: Findings) -> None:
    """Where a game cannot score 0 there is nothing to settle, and reading leaves such zeros out."""
    if choices.zeros == "scores":
        return
    runs: dict[int, int] = {}  # each length of run that opens or closes a card, and a row that has it
    cells = cards_seen = inner = lone = padding = 0
    rows, reader = tab.rows, _Cards(tab, block)
    kinds = {kind for kind, game in TABLE_GAMES.items() if game.score_range(None, {})[0] <= 0}
    for game in (game for game in games if game.kind in kinds):
        if all(_ZEROS.isdisjoint(rows[number - 1]) for number in game.rows):
            cells, cards_seen = cells + len(game.rows) * len(reader.columns), cards_seen + 2
            continue
        cards = [card for card in reader.cards(game) if card]
        if block.totals_only:
            others = [total for card in cards if (total := whole_number(card[0]))]
            if any(card[0] in _ZEROS for card in cards) and min(others, default=0) > _NEAR_ZERO:
                runs.setdefault(1, game.rows[0])
            continue
        unused = min(map(_zeros_at_start, (card[::-1] for card in cards)), default=0)
        padding = max(padding, unused * len(cards) if unused > 1 else 0)
        for card in cards:
            card = card[: len(card) - unused] if unused > 1 or reader.has_pars(game) else card
            ends = {_zeros_at_start(card), _zeros_at_start(card[::-1])}
            zeros = sum(text in _ZEROS for text in card)
            cells, cards_seen, inner = (
                cells + len(card) - max(ends),
                cards_seen + 1,
                inner + zeros - max(ends),
            )
            lone += max(ends) == 1
            for length in ends - {0}:
                runs.setdefault(length, game.rows[0])
    # How common real zeros are. One alone at the end of a card is mostly real too.
    share = (inner + (lone if inner else 0) + 1) / (cells + 2)
    block.padded = share**padding * len(games) < _LUCK
    # A short run needs more proof in a sheet that has real zeros.
    limits = {n: _LUCK * (5 if n > 3 else 1 if not inner else 0.1) for n in runs}
    unlikely = [n for n in runs if block.totals_only or share**n * cards_seen < limits[n]]
    if choices.zeros == "blanks":
        block.zeros, block.padded = min([*unlikely, 2 if inner else 1]), True
    elif unlikely:
        what = (
            "A total of 0"
            if block.totals_only
            else f"A card that starts or ends with {' '.join('0' * min(max(unlikely), 9))}"
        )
        text = f"{what} in this game could be a real score, or mean “did not play”. Say which."
        findings.problems.ask(Question.ZEROS, place(block.tab, runs[max(unlikely)]), text)
    elif (longest := max(runs, default=0)) > 1 and share**longest * cards_seen < 5 * _LUCK:
        text = f"A card in this game starts or ends with {longest} zeros, which are read as scores."
        findings.notes.add(place(block.tab, runs[longest]), text)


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

    def cards(self, game: Game) -> Iterator[Card]:
        """Each player's cells in order of hole, without the empty ones."""
        lines = [
            (mark, self.tab.rows[n - 1]) for n in game.rows if (mark := self.block.row(n)).role is Field.SCORE
        ]
        lines.sort(key=lambda line: line[0].hole)
        if self.block.shape in (Shape.HOLE, Shape.GAME):
            return ([row[column] for _, row in lines if row[column]] for column in self.columns)
        cards: dict[str, Card] = {}
        for mark, row in lines:
            cards.setdefault(name_key(mark.name), []).extend(filter(None, map(row.__getitem__, self.columns)))
        return iter(cards.values())
