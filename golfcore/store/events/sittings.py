"""Drawing an event's tables, each of which is an ordinary game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from sqlalchemy import Connection, insert

from golfcore import clock
from golfcore.club.draws import draw_tables, table_sizes
from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.entries import Seat
from golfcore.store.club.roles import Actor
from golfcore.store.club.roster import read_players
from golfcore.store.club.settings import load_club
from golfcore.store.db.database import Database
from golfcore.store.db.schema.events import event_tables
from golfcore.store.events.running import setup_columns, take_back, touch
from golfcore.store.events.saved_events import Event, is_live, load_event, players_at
from golfcore.store.scorecards.change_log import log_change
from golfcore.store.scorecards.games import load_tonight, read_games
from golfcore.store.scorecards.new_games import NewGame, add_games
from golfcore.store.standings.handicaps import load_handicaps, read_event_handicaps
from golfcore.wording import listed

Seating = list[list[int]]  # the players of each table, whose first leads off

_MOST_PLANNED = 10  # sittings at once


def seating_of(event: Event) -> Seating:
    return list(filter(None, map(players_at, event.latest)))


def field_of(event: Event, sitting: int) -> list[int]:
    """Who is here, and has not been cut."""
    so_far = replace(event, sittings=event.sittings[: sitting - 1])
    return [who for who in event.present if not so_far.missed_the_cut(who, sitting)]


def draw_sitting(
    database: Database,
    actor: Actor,
    code: str,
    sitting: int,
    by_standing: bool = False,
    replacing: Sequence[str] = (),
) -> None:
    """Draw a sitting, unless another phone has. To redraw, name the games of the draw that was shown."""
    actor.require_member("draw the tables")
    # Worked out before the write, so that it holds up no save. A check-in meanwhile means starting again.
    while True:
        event = load_event(database, code)
        if not _is_due(event, sitting, replacing):
            return
        if event.is_over:
            actor.require_admin("redraw an event that is over")
        before = replace(event, sittings=event.sittings[: sitting - 1])
        players = field_of(event, sitting)
        if sitting == 1 and (event.setup.cut_to or 0) > len(players) >= 2:
            raise InvalidEntry(
                f"The cut keeps {event.setup.cut_to}, and only {len(players)} have checked in. "
                "Check more in, or change the cut under Set-up."
            )
        seating, *plan = (
            [_by_standing(before, players)]
            if by_standing
            else _mixed(before, players, afresh=bool(replacing))
        )
        if event.setup.net:
            load_handicaps(database, event.setup.kind)  # so that the write finds them worked out
        with database.write() as connection:
            now = load_event(connection, code)
            if now.revision == event.revision and _is_due(now, sitting, replacing):
                _seat(connection, actor, now, sitting, seating)
                touch(connection, now, plan=plan, active_at=clock.now(), announced=None)
                return


def swap_players(
    database: Database, actor: Actor, code: str, pair: Sequence[int], shown: Sequence[str]
) -> None:
    actor.require_member("swap players")
    with database.write() as connection:
        event = load_event(connection, code)
        if _is_due(event, len(event.sittings), shown):
            other = dict(zip(pair, reversed(pair), strict=True))
            if not other.keys() <= {who for players in seating_of(event) for who in players}:
                raise InvalidEntry("Only two players who are both seated can swap.")
            seating = [[other.get(who, who) for who in players] for players in seating_of(event)]
            _seat(connection, actor, event, len(event.sittings), seating)
            touch(connection, event, plan=[])


def undo_early_end(database: Database, actor: Actor, code: str) -> None:
    """The event gets its sittings back, and the draw that it had if the same players are still here."""
    actor.require_member("run an event")
    with database.write() as connection:
        event = load_event(connection, code)
        if event.early_end is None:
            return  # another phone has undone it
        if not event.can_undo_end:
            raise InvalidEntry("It ended on an earlier night. An admin can give it more games.")
        seating, sitting = event.early_end["seating"], len(event.sittings) + 1
        event = replace(event, setup=replace(event.setup, **event.early_end["setup"]))
        touch(connection, event, announced=None, early_end=None, **setup_columns(event.setup))
        seated = sorted(who for players in seating for who in players)
        if seated and seated == sorted(field_of(event, sitting)) and not event.is_playing:
            _seat(connection, actor, event, sitting, seating)


def _is_due(event: Event, sitting: int, replacing: Sequence[str]) -> bool:
    """False when another phone, or an earlier copy of this request, has done it."""
    if replacing:
        if list(replacing) != [game.code for game in event.latest] or sitting != len(event.sittings):
            return False
        if event.has_begun:
            raise InvalidEntry("A table has a score, so this draw stands. A latecomer can still join one.")
        return True
    if sitting != len(event.sittings) + 1 or sitting > event.setup.sittings:
        return False
    if event.is_playing:
        if reopened := [game for tables in event.sittings[:-1] for game in tables if is_live(game)]:
            raise InvalidEntry(f"The scorecard of {event.place_of(reopened[0])} was reopened. Finish it.")
        playing = [str(event.numbers[game.id]) for game in event.latest if is_live(game)]
        raise InvalidEntry(f"Still playing: table {listed(playing)}. Finish or stop those games first.")
    return True


def _mixed(before: Event, players: list[int], *, afresh: bool) -> list[Seating]:
    """This sitting and those to come. A plan is kept to, since another search might not find one as good."""
    setup, drawn = before.setup, len(before.sittings)
    if before.plan and not afresh and {who for each in before.plan[0] for who in each} == set(players):
        return before.plan
    last = setup.cut_after if setup.cut_after and drawn < setup.cut_after else setup.sittings
    played = [list(filter(None, map(players_at, sitting))) for sitting in before.sittings]
    seed = before.id * 1000 + before.revision
    return draw_tables(players, setup.table_size, min(last - drawn, _MOST_PLANNED), seed, played=played)


def _by_standing(before: Event, players: list[int]) -> Seating:
    """The leaders at table 1. At each, whoever has led off least does so."""
    ranks = {each.player_id: rank for rank, each in enumerate(before.leaderboard)}
    ranked = sorted(players, key=lambda who: ranks.get(who, len(ranks)))
    led = Counter(game.player_ids[game.record.first_seat] for sitting in before.sittings for game in sitting)
    return [sorted(table, key=led.__getitem__) for table in in_order(ranked, before.setup.table_size)]


def in_order(players: list[int], table_size: int) -> Seating:
    waiting = iter(players)
    return [list(islice(waiting, size)) for size in table_sizes(len(players), table_size)]


def _seat(connection: Connection, actor: Actor, event: Event, sitting: int, seating: Seating) -> None:
    """Make the sitting's games. On a redraw an unchanged table keeps its game, and the rest are voided."""
    earlier = event.sittings[sitting - 1] if sitting <= len(event.sittings) else []
    kept = {
        n: game
        for game in earlier
        for n, players in enumerate(seating)
        if event.numbers[game.id] == n + 1 and players == players_at(game) == list(game.player_ids)
    }
    take_back(connection, actor, [game for game in earlier if game not in kept.values()])
    new = {number: players for number, players in enumerate(seating) if number not in kept}
    add_tables(connection, actor, event, sitting, new)


def add_tables(
    connection: Connection, actor: Actor, event: Event, sitting: int, new: dict[int, list[int]]
) -> None:
    """`new` has the players of each table, by its number from 0."""
    roster = read_players(connection)
    _check_free(connection, {who: roster[who].name for players in new.values() for who in players})
    at = clock.now()
    seated = [who for players in new.values() for who in players] if event.setup.net else []
    handicaps = read_event_handicaps(connection, event.id, event.setup.kind, at, seated)
    records = [
        event.setup.record([Seat(roster[who].name, handicap=handicaps.get(who)) for who in each])
        for each in new.values()
    ]
    stored = add_games(connection, [NewGame(record, at) for record in records])
    for number, game in zip(new, stored, strict=True):
        place = {"event_id": event.id, "sitting": sitting, "number": number + 1}
        connection.execute(insert(event_tables).values(game_id=game.id, **place))
        log_change(connection, actor, game.id)


def _check_free(connection: Connection, names: dict[int, str]) -> None:
    live = [row.id for row in load_tonight(connection, load_club(connection)) if not row.finished_at]
    for game in read_games(connection, live):
        if busy := [names[who] for who, seat in game.seated if who in names and seat.last_hole is None]:
            verb = "is" if len(busy) == 1 else "are"
            raise InvalidEntry(
                f"{listed(busy)} {verb} still in a game of {game.record.game.title}. "
                "Finish or discard it on Score, or check them out."
            )
