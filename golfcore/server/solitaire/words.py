"""What the Solitaire page calls things."""

from collections.abc import Sequence
from datetime import date

from golfcore import clock
from golfcore.clock import day_label
from golfcore.games.solitaire.deals import earlier_dailies
from golfcore.games.solitaire.game import GUIDED_HOLE, Setup
from golfcore.games.solitaire.scoring import SIZES
from golfcore.scorecard import place_label, places
from golfcore.store.solitaire.saved_games import Game, Practice, deal_numbers
from golfcore.store.solitaire.scoreboards import Board, Score
from golfcore.wording import counted

RANKING = (
    "Deals that the club picks are ranked, with a list for each size and length. A game is practice if you "
    "pick the deal, have had it before, or use Undo, Hint, Layout or the “can be cleared” check."
)

_PRACTICE: dict[Practice, str] = {
    "chosen": "the deal was picked by number",
    "pasted": "the layout was pasted in",
    "pocket": "this phone dealt it",
    "retry": "it is a second try",
    "seen": "you have had this deal before, or someone on this device has",
    "undo": "a move was undone",
    "hint": "a hint was taken",
    "light": "the “can be cleared” check was switched on",
    "layout": "the layout was copied",
    "visitor": "it was played as a visitor",
    "discarded": "it was discarded",
}


def board_title(board: Board) -> str:
    size = SIZES[board.size].title
    if board.dealing == "daily":
        return f"Daily {size}"
    return f"{size}, {counted(board.holes, 'hole')}" + (", clearable" if board.dealing == "clearable" else "")


def board_of(setup: Setup) -> Board:
    return Board(setup.size, setup.dealing, setup.holes)


def game_title(setup: Setup) -> str:
    if setup == GUIDED_HOLE:
        return "Guided hole"
    if day := setup.day or _day_practised(setup):
        return f"{board_title(Board(setup.size, 'daily', 1))}, {day_label(day)}"
    if setup.dealing == "chosen" and setup.holes == 1:
        return f"{SIZES[setup.size].title}, " + (f"deal {setup.deals[0]}" if setup.deals else "pasted layout")
    return board_title(board_of(setup))


def _day_practised(setup: Setup) -> date | None:
    return earlier_dailies(setup.size, clock.now().date()).get(deal_numbers(setup))


def whose_game(game: Game) -> str:
    """With its player, since a device may be shared."""
    return game_title(game.setup) + (f" ({game.player})" if game.player else "")


def standing(game: Game) -> tuple[str, str]:
    """Whether the game counts, as a word and as a sentence."""
    if game.practice == "chosen" and _day_practised(game.setup):
        return "Practice", "Practice, because its day is over."
    if game.setup == GUIDED_HOLE:
        return "Practice", "That was practice. Next, try today’s deal."
    if game.practice:
        return "Practice", f"Practice, because {_PRACTICE[game.practice]}."
    if game.player is not None and not game.ranked:
        return "Void", "This game is void, unless an admin brings it back."
    if not game.ranked:
        return "Unranked", "Visitors play unranked. Open the club’s invite link to go on the high scores."
    if game.player is None:
        when = "" if game.finished else " at the end"
        return "Ranked", f"Add your name{when} to put this game on the high scores."
    return "Ranked", f"Ranked, as {game.player}."


def placed(scores: Sequence[Score]) -> list[tuple[str, Score]]:
    """Each with its place, from scores that are best first. Ties share a place."""
    numbers = list(places({at: [-score.points] for at, score in enumerate(scores)}).values())
    return [(place_label(number, numbers), score) for number, score in zip(numbers, scores, strict=True)]
