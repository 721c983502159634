"""Who may change a table game."""

from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, select

from golfcore import clock
from golfcore.errors import NotAllowed
from golfcore.store.club.roles import Actor
from golfcore.store.club.seasons import load_seasons
from golfcore.store.club.settings import load_club
from golfcore.store.db.schema.events import event_tables, events
from golfcore.store.db.schema.games import changes, seats
from golfcore.store.scorecards.games import StoredGame

# A table that finishes just before midnight must still be able to correct its card.
_TIME_TO_CORRECT = timedelta(hours=6)


def require_changeable(
    connection: Connection, actor: Actor, game: StoredGame | Row[Any], made_at: datetime | None = None
) -> None:
    """`made_at` is when the change was made on its phone, which may have had no connection since."""
    actor.require_member("score a game")
    if actor.is_admin:
        return
    if game.void:
        actor.require_admin("change a void game")
    if game.import_id is not None:
        actor.require_admin("change an imported game")
    require_open_day(connection, actor, game.day)
    if not game.finished_at:
        return
    club = load_club(connection)
    if club.day_of(game.finished_at) < club.today() and clock.now() - game.finished_at > _TIME_TO_CORRECT:
        actor.require_admin("change a game after its day")
    was_scoring = made_at is not None and made_at < game.finished_at
    if not (was_scoring or has_changed(connection, actor, game.id) or _is_theirs(connection, actor, game.id)):
        raise NotAllowed(
            "Only this game's players, a phone that scored it, its organiser or an admin can change it now. "
            "If you played in it, say who you are on Home."
        )


def why_locked(connection: Connection, actor: Actor, game: StoredGame | Row[Any]) -> str | None:
    try:
        require_changeable(connection, actor, game)
    except NotAllowed as refusal:
        return str(refusal)
    return None


def require_open_day(connection: Connection, actor: Actor, day: date) -> None:
    """A game in a season that has ended could change its champion."""
    open_day = load_club(connection).day_of(clock.now() - _TIME_TO_CORRECT)
    if actor.is_admin or day >= open_day:
        return
    for season in load_seasons(connection):
        if season.period.holds(day) and season.has_ended(open_day):
            actor.require_admin(f"add or change a game in {season.name}, which has ended")


def has_changed(connection: Connection, actor: Actor, game_id: int) -> bool:
    """Whether the device has a line in the game's history, as those that started, drew or scored it have."""
    theirs = select(changes.c.id).filter_by(game_id=game_id, device_id=actor.device_id)
    return connection.scalar(theirs.limit(1)) is not None


def _is_theirs(connection: Connection, actor: Actor, game_id: int) -> bool:
    sat = select(seats).filter_by(game_id=game_id, player_id=actor.player_id)
    ran_it = select(events).filter_by(device_id=actor.device_id).join(event_tables).filter_by(game_id=game_id)
    return any(connection.execute(each).first() for each in (sat, ran_it))
