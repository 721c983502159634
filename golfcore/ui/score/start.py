"""Setting up a game."""

from dataclasses import replace
from datetime import datetime

import streamlit as st

from golfcore.errors import ClubhouseError, InvalidEntry
from golfcore.games.names import name_key
from golfcore.games.registry import TABLE_GAMES
from golfcore.games.scorekeeping.entries import HoleFacts, Seat
from golfcore.games.scorekeeping.record import Record, check_setup
from golfcore.store.club import courses, roster
from golfcore.store.scorecards import games
from golfcore.store.scorecards.new_games import rematch_of, start_game
from golfcore.ui.component import mount, told_once
from golfcore.ui.score import words
from golfcore.ui.score.about import about_game
from golfcore.ui.server.messages import Json, StartGame
from golfcore.ui.visit import Visit

_KEY = "new-game"


def show(visit: Visit) -> None:
    players = roster.load_players(visit.database)
    reply: Json = {}
    if request := told_once(_KEY, StartGame):
        try:
            reply = _lookalike_question(request, players) or {"code": _start(visit, request)}
        except ClubhouseError as error:
            reply = {"error": str(error)}
        if "code" in reply:
            open_game(reply["code"])
        reply["to"] = request.nonce
    latest = games.latest_game(visit.database, visit.actor)
    again = latest and rematch_of(latest.record)
    usual_first = dict.fromkeys([*games.recent_players(visit.database), *players])
    props = {
        "games": [about_game(game) for game in TABLE_GAMES.values()],
        "roster": [p.name for p in map(players.get, usual_first) if p and not p.hidden and not p.merged_into],
        "courses": list(courses.load_courses(visit.database).items()),
        "again": latest
        and again
        and {"code": latest.code, "game": words.describe(again), "who": words.players(again)},
        "reply": reply,
    }
    mount("score/start.js", props, key=_KEY, styles=["score/start.css"])


def open_game(code: str) -> None:
    st.query_params["game"] = code
    st.rerun()


def start_rematch(visit: Visit, code: str) -> str:
    return start_game(visit.database, visit.actor, rematch_of(games.load_game(visit.database, code).record))


def _lookalike_question(request: StartGame, players: dict[int, roster.Player]) -> Json | None:
    for name in request.players:
        if name not in request.confirmed and (known := roster.lookalike(name, players.values())):
            return {"typed": name, "known": known.name, "may_differ": name_key(name) != name_key(known.name)}
    return None


def _start(visit: Visit, request: StartGame) -> str:
    if request.again:
        return start_rematch(visit, request.again)
    course, new_course = request.course, request.new_course
    if new_course:
        pars = courses.parse_pars(new_course.pars)
    else:
        pars = courses.load_courses(visit.database).get(course or "", [])
    record = Record(
        kind=request.kind,
        seats=tuple(map(Seat, request.players)),
        holes=len(pars) or _whole_number(request.holes),
        rules=request.rules,
        first_seat=request.first_seat,
        facts={hole: HoleFacts(par) for hole, par in enumerate(pars, start=1)},
    )
    check_setup(record)
    played = _moment(request.played) if request.played else None
    if new_course:
        course = courses.save_course(visit.database, visit.actor, new_course.name, new_course.pars)
    return start_game(visit.database, visit.actor, replace(record, course=course), played)


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise InvalidEntry(f"The length of the game is a whole number, not “{text}”.") from None


def _moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise InvalidEntry(f"“{text}” is not a date and time.") from None
