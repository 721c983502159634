"""The puzzles' line to the caddie. The pile's order stays here."""

from dataclasses import replace

from golfcore.clock import day_label
from golfcore.errors import InvalidEntry
from golfcore.games.solitaire import caddie
from golfcore.games.solitaire.caddie.hints import moves_for
from golfcore.server.channel import Channel
from golfcore.server.messages import Json, NextPuzzle, PuzzleAnswer
from golfcore.server.solitaire.view import position_of
from golfcore.server.visit import Visit
from golfcore.store.club import roster
from golfcore.store.club.visitors import count_new_game
from golfcore.store.solitaire import puzzles, reviews, saved_games
from golfcore.store.solitaire.owners import Owner
from golfcore.store.solitaire.puzzles import Puzzle

OWN = "device"
_HOLES_SEARCHED = 200
_HOLES_STUDIED = 6  # for one puzzle, which keeps the wait to a few seconds


def _owner(visit: Visit, key: str) -> Owner:
    """The key is `OWN`, or a player's id."""
    if key == OWN:
        return Owner.of(visit.actor)
    visit.actor.require_member("solve puzzles under a name")
    players = roster.load_players(visit.database)
    if key not in map(str, players):
        raise InvalidEntry("That player is not on the roster.")
    return Owner(roster.kept_player(players, int(key)), visit.actor.device_id)


def _consult(visit: Visit, key: str, question: NextPuzzle | PuzzleAnswer) -> Json:
    owner = _owner(visit, key)
    if isinstance(question, PuzzleAnswer):
        reply = _verdict(visit, owner, question)
    else:
        reply = _puzzle_view(visit, _next_puzzle(visit, owner))
    return reply | {"progress": puzzles.progress(visit.database, visit.club, owner)._asdict()}


def _next_puzzle(visit: Visit, owner: Owner) -> Puzzle:
    database, club = visit.database, visit.club
    puzzle = puzzles.due_puzzle(database, club, owner)
    recent = reviews.recent_holes(database, owner, _HOLES_SEARCHED)
    for hole in [hole for hole in recent if hole.points_lost is None][:_HOLES_STUDIED]:
        if puzzle and (puzzle.played_at or puzzle.misses):
            break
        reviews.study(database, hole)
        puzzle = puzzles.due_puzzle(database, club, owner)
    while puzzle is None:
        count_new_game(database, visit.actor)
        puzzles.add_numbered_puzzle(database, owner, saved_games.last_dealt(database, visit.actor).size)
        puzzle = puzzles.due_puzzle(database, club, owner)
    return puzzle


def _puzzle_view(visit: Visit, puzzle: Puzzle) -> Json:
    """It names no deal number, since that would give the pile away too."""
    source = "From a numbered deal"
    if puzzle.played_at:
        source = f"From your game of {day_label(visit.club.day_of(puzzle.played_at))}"
    blind = replace(puzzle.position, draw_pile=tuple(sorted(puzzle.position.draw_pile)))
    return {
        "id": puzzle.id,
        "start": position_of(blind),
        "source": source,
        "again": puzzle.misses > 0,
        "own": puzzle.played_at is not None,
        "firstTry": moves_for(blind, puzzle.first_try),
    }


def _verdict(visit: Visit, owner: Owner, answer: PuzzleAnswer) -> Json:
    database, club = visit.database, visit.club
    puzzle = puzzles.load_puzzle(database, club, owner, answer.puzzle)
    verdict = caddie.judge(puzzle.position, answer.moves, puzzle.first_try)
    puzzles.record_try(database, club, puzzle, solved=verdict.is_right)
    due_day = puzzles.load_puzzle(database, club, owner, puzzle.id).due_day
    return {
        "grade": verdict.grade,
        "best": verdict.best,
        "why": verdict.why,
        "returnsIn": due_day and (due_day - club.today()).days,
    }


PUZZLE_CHANNEL = Channel(
    "puzzles", lambda *_: {}, consult=_consult, questions=NextPuzzle | PuzzleAnswer, takes_visitors=True
)
