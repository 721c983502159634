"""A table game's scorecard as HTML: holes across on a wide screen, holes down on a phone."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from golfcore import scorecard
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import PlayerTally, Tally, tally

_NINE = 9
# Golf's own marks, by strokes against par.
_MARKS = {-2: "eagle", -1: "birdie", 0: "par", 1: "bogey", 2: "double-bogey"}


@dataclass(frozen=True)
class _Strip:
    """One hole or one sum, for every player: a column of the wide card, and a row of the narrow one."""

    heading: str
    par: str
    cells: list[str]
    kind: str = "sum"


def scorecard_html(record: Record, card: Tally | None = None, *, tappable: bool = False) -> str:
    """With `tappable`, each score is a button that carries `data-seat` and `data-hole`."""
    card = card or tally(record)
    strips = [*_hole_strips(record, card, tappable), *_result_strips(record, card)]
    names = [escape(seat.name) for seat in record.seats]
    word, has_par = record.game.hole_word.title(), any(strip.par for strip in strips)

    across = [_row(_head(word) + "".join(_head(strip.heading, strip.kind) for strip in strips))]
    if has_par:
        across.append(_row(_side("Par") + "".join(_cell(strip.par, strip.kind) for strip in strips), "pars"))
    across += (
        _row(_side(name) + "".join(_cell(strip.cells[seat], strip.kind) for strip in strips))
        for seat, name in enumerate(names)
    )
    down = [_row(_head(word) + _head("Par") * has_par + "".join(_head(name, "name") for name in names))]
    down += (
        _row(
            _side(strip.heading) + _cell(strip.par, "pars") * has_par + "".join(map(_cell, strip.cells)),
            strip.kind,
        )
        for strip in strips
    )
    width = "short" if len(strips) <= 15 else "long" if len(strips) <= 25 else "endless"
    return (
        f'<div class="scorecard {width}" style="--players: {len(names)}">'
        '<div class="sheet" tabindex="0" role="group" aria-label="Scorecard">'
        f'<table class="across">{"".join(across)}</table><table class="down">{"".join(down)}</table>'
        f"</div>{_key(record)}</div>"
    )


def _hole_strips(record: Record, card: Tally, tappable: bool) -> Iterator[_Strip]:
    holes = record.hole_numbers
    for start in range(0, len(holes), _NINE):
        nine = holes[start : start + _NINE]
        for hole in nine:
            cells = [_score(record, card, seat, hole, tappable) for seat in range(len(record.seats))]
            yield _Strip(str(hole), _text(record.facts_of(hole).par), cells, "hole")
        if len(holes) >= _NINE:
            heading = ("OUT", "IN")[start // _NINE] if len(holes) <= 2 * _NINE else f"{nine[0]}–{nine[-1]}"
            yield _Strip(
                heading, _par_of(record, nine), [_sum(record, card, player, nine) for player in card.players]
            )


def _result_strips(record: Record, card: Tally) -> Iterator[_Strip]:
    yield _Strip(
        "TOTAL",
        _par_of(record, record.hole_numbers),
        [_text(player.total) for player in card.players],
        "total",
    )
    if record.game.has_par and not record.totals_only:
        to_par = [
            "" if player.to_par is None else scorecard.to_par_label(player.to_par) for player in card.players
        ]
        yield _Strip("To par", "", to_par)
        yield _Strip("Won", "", [str(player.holes_won) for player in card.players])
    places = [player.place for player in card.players]
    yield _Strip("Place", "", [scorecard.place_label(place, places) for place in places])


def _score(record: Record, card: Tally, seat: int, hole: int, tappable: bool) -> str:
    score, facts = card.players[seat].scores.get(hole), record.facts_of(hole)
    present = record.seats[seat].plays(hole)
    shown, spoken = ("", "not entered") if present else ("–", "not at the table")
    if score:
        classes, notes = ["mark"], [str(score.strokes), score.note]
        if facts.par:
            mark = _MARKS[max(-2, min(2, score.strokes - facts.par))]
            classes.append(mark)
            notes.append(scorecard.to_par_label(score.strokes - facts.par) + " to par")
        if record.game.hands_compete and seat in card.winners.get(hole, ()):
            classes.append("won")
            notes.append("won the hole")
        if record.finished and hole not in card.winners:
            classes.append("uncounted")
            notes.append("not counted")
        theirs = [fact for fact in record.game.facts if fact.names_seat and facts.noted.get(fact.key) == seat]
        flags = ("*" if not score.can_win else "?" if score.note else "") + "".join(f.mark for f in theirs)
        notes += [fact.deed for fact in theirs]
        shown = f'<span class="{" ".join(classes)}">{score.strokes}</span>' + (
            flags and f"<sup>{flags}</sup>"
        )
        spoken = ", ".join(filter(None, notes))
    if not (tappable and present):
        return f'<span class="score" title="{escape(spoken)}">{shown}</span>'
    label = escape(f"{record.seats[seat].name}, {record.game.hole_word} {hole}: {spoken}")
    return (
        f'<button class="score" data-seat="{seat}" data-hole="{hole}" aria-label="{label}">{shown}</button>'
    )


def _key(record: Record) -> str:
    if record.totals_only:
        return '<p class="key">Only the totals of this game were kept.</p>'
    return f'<p class="key">{record.game.scorecard_key}</p>'


def _sum(record: Record, card: Tally, player: PlayerTally, holes: range) -> str:
    counted = (
        hole for hole in holes if hole in player.scores and (not record.finished or hole in card.winners)
    )
    return _text(scorecard.total(player.scores[hole].strokes for hole in counted))


def _par_of(record: Record, holes: range) -> str:
    return _text(scorecard.total(record.facts_of(hole).par for hole in holes))


def _text(number: int | None) -> str:
    return "" if number is None else str(number)


def _row(cells: str, kind: str = "") -> str:
    return f'<tr class="{kind}">{cells}</tr>'


def _head(text: str, kind: str = "") -> str:
    return f'<th scope="col" class="{kind}">{text}</th>'


def _side(text: str) -> str:
    return f'<th scope="row">{text}</th>'


def _cell(html: str, kind: str = "") -> str:
    return f'<td class="{kind}">{html}</td>' if kind else f"<td>{html}</td>"
