"""A table game in plain sentences."""

from golfcore import clock, scorecard
from golfcore.games.scorekeeping.record import Record
from golfcore.games.scorekeeping.tally import Tally
from golfcore.store.club.settings import Club
from golfcore.store.scorecards.games import StoredGame
from golfcore.wording import counted, listed, number


def describe(record: Record) -> str:
    length = counted(record.holes, record.game.hole_word) if record.holes else None
    return " · ".join(filter(None, [record.game.title, record.course, length]))


def players(record: Record) -> str:
    return listed([seat.name for seat in record.seats])


def when(game: StoredGame, club: Club) -> str:
    time = f", {game.played_at.astimezone(club.zone):%H:%M}" if game.time_known else ""
    return clock.day_label(game.day) + time


def house_rules(record: Record) -> list[str]:
    return [rule.label for rule in record.game.house_rules if record.rules.get(rule.key)]


def hole_result(record: Record, card: Tally, hole: int) -> str:
    heading, winners = f"{record.game.hole_word.title()} {hole}", sorted(card.winners[hole])
    if not winners:
        return f"{heading}: nobody wins it."
    names = listed([record.seats[seat].name for seat in winners])
    strokes = card.players[winners[0]].scores[hole].strokes
    return f"{heading}: {names} {'wins' if len(winners) == 1 else 'share'} it with {number(strokes)}."


def headline(record: Record, card: Tally) -> str:
    first = [seat for seat, player in enumerate(card.players) if player.place == 1]
    if not first:
        return "Nobody played every hole, so nobody is placed." if card.complete else ""
    names, best = listed([record.seats[seat].name for seat in first]), card.players[first[0]]
    total = best.total if record.finished else sum(best.scores[hole].strokes for hole in card.complete)
    if len(first) > 1:
        return f"{names} share the {'win' if record.finished else 'lead'} with {number(total or 0, 'd')}."
    level = any(other.place not in (None, 1) and other.total == total for other in card.players)
    how = ", on countback" if level and record.finished else ""
    return f"{names} {'wins' if record.finished else 'leads'} with {number(total or 0, 'd')}{how}."


def result_text(game: StoredGame, card: Tally, club: Club) -> str:
    """The result, to paste into a chat."""
    record, places = game.record, [player.place for player in card.players]
    rows = [f"{describe(record)} · {clock.day_label(game.day)}", headline(record, card)]
    for seat in card.order:
        player = card.players[seat]
        to_par = "" if player.to_par is None else f" ({scorecard.to_par_label(player.to_par)})"
        total = "no score" if player.total is None else number(player.total, "d")
        rows.append(
            f"{scorecard.place_label(player.place, places)}  {record.seats[seat].name}  {total}{to_par}"
        )
    if card.enders:
        enders = listed([record.seats[seat].name for seat in card.enders])
        rows.append(f"{enders} reached {record.ends_at} on {record.game.hole_word} {card.length}.")
    if len(card.complete) < card.length:
        rows.append(f"Scored over {counted(len(card.complete), record.game.hole_word)}.")
    return "\n".join([club.name, *rows])
