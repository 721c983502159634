"""One game's scores gathered into a card for each player, before they are checked."""

from dataclasses import dataclass, field, replace

from golfcore.sheets.cells import added_up, whole_number
from golfcore.sheets.findings import Findings, place, quoted
from golfcore.sheets.scores import Occasion, Score
from golfcore.sheets.words import SUMS, Field, says_yes

_NO = ("no", "n", "false", "0", "none")


@dataclass(slots=True)
class Card:
    name: str
    first: Score
    scores: dict[int, Score] = field(default_factory=dict)  # by hole; a whole game's total is under 0
    hands: dict[int, str] = field(default_factory=dict)  # cards and penalties given apart from the score
    sums: list[Score] = field(default_factory=list)  # each with the hole that it follows
    said: dict[Field, Score] = field(default_factory=dict)  # such as an export's Seat


@dataclass(slots=True)
class Draft:
    game: Occasion
    row: int
    cards: dict[str, Card] = field(default_factory=dict)  # by the name's key
    pars: dict[int, Score] = field(default_factory=dict)
    said: dict[Field, list[Score]] = field(default_factory=dict)  # all else, such as its length or winner
    is_exported: bool = False  # and so leaves nothing to be worked out
    kind: str | None = None
    definition: str | None = None  # of a game that the club made up

    @property
    def where(self) -> str:
        return place(self.game.source.tab, self.row)

    @property
    def holes(self) -> set[int]:
        return {hole for card in self.cards.values() for hole in card.scores} - {0}

    def saying(self, role: Field) -> list[Score]:
        return self.said.get(role, [])


def draft_of(scores: list[Score], findings: Findings) -> Draft:
    game = next((score for score in scores if score.player), scores[0]).game
    draft = Draft(game, scores[0].row)
    for score in scores:
        if score.role is Field.PAR:
            _put(draft.pars, score, findings)
        elif score.player or score.role is Field.SCORE:
            card = draft.cards.get(score.key) or draft.cards.setdefault(score.key, Card(score.player, score))
            if score.role is Field.SCORE:
                _put(card.scores, score, findings)
            else:
                _add_beside(draft, card, score)
        else:
            draft.said.setdefault(score.role, []).append(score)
    draft.pars = draft.pars or {score.hole: score for score in game.source.pars if score.role is Field.PAR}
    draft.is_exported = bool(draft.saying(Field.STATUS))
    has_holes = bool(draft.holes)
    is_scorecard = (game.source.by_hole or game.source.block.holes_across) and not draft.is_exported
    for key, card in list(draft.cards.items()):
        totals = [cell for cell in card.sums if cell.role is Field.TOTAL]
        if is_scorecard and not card.scores and not any(added_up(cell.text) for cell in totals):
            del draft.cards[key]  # an absent player's formula adds up to 0
        elif not has_holes and totals and not card.scores:
            card.scores[0] = replace(totals[-1], hole=0)
    if game.source.block.having(Field.ONE_PLAYER):  # they sit in the order of their columns
        draft.cards = dict(sorted(draft.cards.items(), key=lambda each: each[1].first.column))
    return draft


def _put(by_hole: dict[int, Score], score: Score, findings: Findings) -> None:
    earlier = by_hole.setdefault(score.hole, score)
    if earlier is score or (not score.player and whole_number(earlier.text) == whole_number(score.text)):
        return
    if earlier.role is Field.SCORE or score.role is Field.PAR:
        text = f"{score.player or 'Par'} already has {quoted(earlier.text)} for this, in row {earlier.row}."
        findings.fault(score.game.source.tab, score, text)
    by_hole[score.hole] = score


def _add_beside(draft: Draft, card: Card, score: Score) -> None:
    hand = card.hands.get(score.hole, "")
    if score.role in SUMS:
        card.sums.append(replace(score, hole=score.hole or max(card.scores, default=0)))
    elif score.role is Field.HAND and score.hole:
        card.hands[score.hole] = f"{hand} {score.text}".strip()  # each card may have a column
        card.scores.setdefault(score.hole, score)
    elif score.role is Field.PENALTY and score.hole and score.text.casefold() not in _NO:
        kind = "" if says_yes(score.text) or score.text.isdecimal() else score.text
        card.hands[score.hole] = f"DQ {kind} {hand}".strip()
        card.scores.setdefault(score.hole, score)
    else:
        card.said[score.role] = score
        draft.said.setdefault(score.role, []).append(score)
