"""A table game's scorecard as HTML: holes across on a wide screen, holes down on a phone.

The keypad must draw its own with no connection: web/score/scorecard.js, which a test holds to this.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup, escape
from tabulate import tabulate

from golfcore import scorecard
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.side_games import side_game_line
from golfcore.games.scorekeeping.tally import Tally, tally
from golfcore.tags import tag
from golfcore.wording import counted, listed, number

_NINE = 9
_ROWS_IN_VIEW = 4  # below more, a phone has lost sight of the names
# Golf's own marks, by strokes against par.
_MARKS = {-2: "eagle", -1: "birdie", 0: "par", 1: "bogey", 2: "double-bogey"}


@dataclass(frozen=True)
class _Strip:
    """One hole or one sum, for every player: a column of the wide card, and a row of the narrow one."""

    heading: str
    par: str
    cells: list[str]
    kind: str = "sum"


def scorecard_html(record: Record, card: Tally | None = None) -> Markup:
    card = card or tally(record)
    strips = [*_hole_strips(record, card), *_result_strips(record, card)]
    names = [seat.name for seat in record.seats]
    corner, has_par = _head(record.game.hole_word.title()), any(strip.par for strip in strips)

    across = [tag("tr", corner, (_head(strip.heading, strip.kind) for strip in strips))]
    if has_par:
        across.append(tag("tr.pars", _side("Par"), (tag(f"td.{strip.kind}", strip.par) for strip in strips)))
    for seat, name in enumerate(names):
        cells = (tag(f"td.{strip.kind}", strip.cells[seat]) for strip in strips)
        across.append(tag("tr", _side(name), cells))
    heads = _head("Par") if has_par else None, [_head(name, "name") for name in names]
    down = [tag("tr", corner, heads)]
    for at, strip in enumerate(strips):
        if strip.kind == "total" and at > _ROWS_IN_VIEW:
            down.append(tag("tr", corner, heads))
        par = tag("td.pars", strip.par) if has_par else None
        cells = (tag("td", cell) for cell in strip.cells)
        down.append(tag(f"tr.{strip.kind}", _side(strip.heading), par, cells))
    width = "short" if len(strips) <= 15 else "long" if len(strips) <= 25 else "endless"
    notes = (tag("p.note", note) for note in _notes(record, card))
    tables = tag("table.across", across), tag("table.down", down)
    both = tag("div.sheet", tables, tabindex=0, role="group", aria_label="Scorecard")
    key = tag("p.key", _key(record))
    return tag(f"div.scorecard.{width}", both, notes, key, style=f"--players: {len(names)}")


def _key(record: Record) -> str:
    """What the marks mean, and how many scores went unchecked."""
    if record.totals_only:
        return "Only the totals of this game were kept."
    totals = sum(record.game.hands_compete and entry.total is not None for entry in record.entries.values())
    unchecked = f" · {counted(totals, 'score')} entered as a total, with no check of the cards"
    return record.game.scorecard_key + (unchecked if totals else "")


def scorecard_text(record: Record) -> str:
    """Holes across, for a console."""
    card = tally(record)
    strips = [*_hole_strips(record, card), *_result_strips(record, card)]
    rows = [[record.game.hole_word.title(), *(strip.heading for strip in strips)]]
    if any(strip.par for strip in strips):
        rows.append(["Par", *(strip.par for strip in strips)])
    for at, seat in enumerate(record.seats):
        rows.append([seat.name, *(escape(strip.cells[at]).striptags() for strip in strips)])
    text = tabulate(rows, tablefmt="plain", disable_numparse=True, stralign="right", colalign=["left"])
    return "\n".join([text, *_notes(record, card)])


def _hole_strips(record: Record, card: Tally) -> Iterator[_Strip]:
    last = max([0 if record.finished else card.length, *(hole for _, hole in record.entries)])
    holes = record.hole_numbers[:last]
    for start in range(0, len(holes), _NINE):
        nine = holes[start : start + _NINE]
        for hole in nine:
            cells: list[str] = [_score(record, card, seat, hole) for seat in range(len(record.seats))]
            yield _Strip(str(hole), _text(record.facts_of(hole).par), cells, "hole")
        if len(holes) > _NINE:
            heading = ("OUT", "IN")[start // _NINE] if len(holes) <= 2 * _NINE else f"{nine[0]}–{nine[-1]}"
            scored = ([each.scores[at].strokes for at in nine if at in each.counted] for each in card.players)
            sums = [_text(scorecard.total(strokes)) for strokes in scored]
            yield _Strip(heading, _par_of(record, card, nine), sums)


def _result_strips(record: Record, card: Tally) -> Iterator[_Strip]:
    totals = [_text(player.total) for player in card.players]
    yield _Strip("TOTAL", _par_of(record, card, record.hole_numbers), totals, "total")
    if record.game.has_par and not record.totals_only:
        to_par = ["" if each.to_par is None else scorecard.to_par_label(each.to_par) for each in card.players]
        yield _Strip("To par", "", to_par)
        yield _Strip("Won", "", [str(player.holes_won) for player in card.players])
    places = [player.place for player in card.players]
    if record.is_net:
        yield _Strip("Gross place", "", [scorecard.place_label(place, places) for place in places])
        seats = zip(record.seats, card.players, strict=True)
        allowances = [str(seat.allowance(player.holes or 0)) for seat, player in seats]
        yield _Strip("Handicap", "", [each.replace("-", "+") for each in allowances])  # as golf writes it
        yield _Strip("NET", "", [_text(player.net) for player in card.players], "total.net")
        places = [player.net_place for player in card.players]
    yield _Strip("Place", "", [scorecard.place_label(place, places) for place in places])


def _score(record: Record, card: Tally, seat: int, hole: int) -> Markup:
    score, facts = card.players[seat].scores.get(hole), record.facts_of(hole)
    present = record.seats[seat].plays(hole)
    shown, spoken = ([""], "not entered") if present else (["–"], "not at the table")
    if score:
        classes, notes = ["mark"], [_text(score.strokes), score.note]
        if facts.par:
            classes.append(_MARKS[max(-2, min(2, score.strokes - facts.par))])
            notes.append(scorecard.to_par_label(score.strokes - facts.par) + " to par")
        if record.game.hands_compete and seat in card.winners.get(hole, ()):
            classes.append("won")
            notes.append("won the hole")
        if hole not in card.players[seat].counted:
            classes.append("uncounted")
            notes.append("not counted")
        theirs = [fact for fact in record.game.facts if fact.names_seat and facts.noted.get(fact.key) == seat]
        flags = ("" if score.can_win else "*") + "".join(f.mark for f in theirs)
        shown = [tag(".".join(["span", *classes]), _text(score.strokes)), tag("sup", flags) if flags else ""]
        spoken = ", ".join(filter(None, [*notes, *(fact.deed for fact in theirs)]))
    return tag("span.score", shown, title=spoken)


def _par_of(record: Record, card: Tally, holes: range) -> str:
    played = (hole for hole in holes if not record.finished or hole in card.winners)
    return _text(scorecard.total(record.facts_of(hole).par for hole in played))


def _notes(record: Record, card: Tally) -> Iterator[str]:
    """Any side game, and why the result is not what the totals alone suggest."""
    word = record.game.hole_word
    if side_game := side_game_line(record, card):
        yield side_game
    if record.friendly:
        yield "A friendly, which counts toward nothing."
    if card.enders:
        names = listed([record.seats[seat].name for seat in card.enders])
        yield f"{names} reached {record.ends_at} on {word} {card.length}."
    if record.ends_at and any(seat.fill_missed for seat in record.seats):
        yield f"Missed {word}s do not count towards {record.ends_at}."
    if record.finished and len(card.complete) < card.length:
        # A correction can take back the total that ended a game, and then nobody stopped it.
        is_taken_back = record.ends_at and not card.enders
        how = f"Ended with nobody at {record.ends_at}" if is_taken_back else "Stopped early"
        yield f"{how}, and scored over {counted(len(card.complete), word)}."
    for seat, player in zip(record.seats, card.players, strict=True):
        if card.complete and player.place is None:
            absences = [f"joined at {word} {seat.first_hole}"] if seat.first_hole > 1 else []
            if seat.last_hole is not None:
                absences.append(f"left after {word} {seat.last_hole}" if seat.last_hole else "left")
            yield f"{seat.name} {' and '.join(absences)}, so has no place."


def _text(value: int | None) -> str:
    return "" if value is None else number(value, "d")


def _head(text: str, kind: str = "") -> Markup:
    return tag(f"th.{kind}", text, scope="col")


def _side(text: str) -> Markup:
    return tag("th", text, scope="row")
