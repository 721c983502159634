"""What a phone needs to start a game, kept there for when the club is out of reach."""

from dataclasses import replace

from golfcore import clock
from golfcore.display.players import COLOURS
from golfcore.games.card_golf.game import OWN
from golfcore.games.registry import TABLE_GAMES, table_game
from golfcore.server import messages, resume
from golfcore.server.channel import Channel
from golfcore.server.events import event_summary
from golfcore.server.messages import Json, LobbyAction, checksum
from golfcore.server.score.view import about_game, setup_view
from golfcore.server.visit import Visit, serving_demo
from golfcore.store.club import access, courses, own_games, roster
from golfcore.store.club.settings import Club, load_club
from golfcore.store.db.database import Connection, Database
from golfcore.store.events.saved_events import AN_EVENING, load_tonights_codes
from golfcore.store.identity import become
from golfcore.store.scorecards import games


def _of_any_club() -> Json:
    return {
        "games": [about_game(game) for game in TABLE_GAMES.values()],
        "own_game": about_game(table_game(OWN)),  # all that a phone needs to make one up, but its definition
        "colours": COLOURS,
        "roster": [],
        "courses": [{"name": name, "pars": pars} for name, pars in courses.starter_courses().items()],
        "latest": None,
        "live": [],
    }


def site_lobby(database: Database | None) -> Json:
    """What a phone with no server starts from. Whoever holds that phone may do anything on it."""
    lobby: Json = _of_any_club() | {"club": "Clubhouse", "is_member": True, "is_admin": True, "solitaire": []}
    if database is None:
        return lobby
    lobby |= _of_this_club(database) | {"club": load_club(database).name}
    offered = [each for each in lobby["roster"] if not (each["hidden"] or each["merged_into"])]
    fixed = [each | {"typed": False} for each in lobby["courses"]]  # a phone cannot change the site's
    return lobby | {"roster": [{"name": each["name"]} for each in offered], "courses": fixed}


def _of_this_club(database: Database) -> Json:
    players = roster.load_players(database)
    usual_first = dict.fromkeys([*games.recent_players(database), *players])
    with database.read() as connection:
        return {
            "games": [about_game(game) for game in own_games.load_table_games(connection).values()],
            "played": own_games.read_kinds_played(connection),
            "roster": [vars(players[who]) for who in usual_first],
            "courses": [
                {"name": name, "pars": pars, "typed": name not in courses.starter_courses()}
                for name, pars in courses.load_courses(database).items()
            ],
        }


def _view(visit: Visit, _key: str) -> Json:
    """A visitor is told nothing of the club's people or games."""
    visit = replace(visit, actor=access.as_it_is_now(visit.database, visit.actor))
    for_anyone = _of_any_club() | {
        "club": visit.club.name,
        "zone": visit.club.zone.key,
        "demo": serving_demo(),
        "is_member": visit.actor.is_member,
        "me": visit.actor.player_id,
        "is_admin": visit.actor.is_admin,
        "solitaire": [{"label": label, "code": code} for code, label in resume.solitaire(visit).items()],
    }
    if visit.actor.is_member:
        return for_anyone | _for_members(visit)
    return for_anyone | {"way_in": visit.way_in}


def _for_members(visit: Visit) -> Json:
    latest = games.latest_game(visit.database, visit.actor)
    events = load_tonights_codes(visit.database)
    event = events[0] if events else None
    tables = event_summary(visit.database, event)["tables"] if event else []
    playing = [each for table in tables if not table["done"] for each in table["players"]]
    live = resume.table_games(visit, but_events=bool(event))
    return _of_this_club(visit.database) | {
        "event": event,
        "events": events,
        "events_until": (clock.now() + AN_EVENING).timestamp() * 1000,
        "seated": [each["name"] for each in playing if not each["left"]],
        "latest": latest and setup_view(latest),
        "live": [{"label": label, "code": code} for code, label in live.items()],
    }


def _apply(visit: Visit, _key: str, action: LobbyAction) -> None:
    match action:
        case messages.Join():
            access.join(visit.database, visit.actor, action.invite)
        case messages.ThisIsMe():
            become(visit.database, visit.actor, action.player, recalled=action.recalled)
        case messages.SaveCourse():
            courses.save_course(visit.database, visit.actor, action.name, action.pars, action.replaces)
        case messages.RemoveCourse():
            courses.remove_course(visit.database, visit.actor, action.name)
        case messages.SaveOwnGame():
            own_games.save_own_game(visit.database, visit.actor, action.name, action.definition)
        case messages.RemoveOwnGame():
            own_games.remove_own_game(visit.database, visit.actor, action.kind)


def _stamps(connection: Connection, _club: Club, keys: list[str]) -> dict[str, str]:
    """A lobby is told when an event begins. The rest can wait for the phone's own check."""
    return dict.fromkeys(keys, str(checksum(load_tonights_codes(connection))))


LOBBY_CHANNEL = Channel("lobby", _view, _apply, LobbyAction, takes_visitors=True, stamps=_stamps, pace=1)
