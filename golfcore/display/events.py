"""An event's leaderboard in words and figures."""

from typing import Any

from golfcore.club.events import Entrant, holes_compared
from golfcore.club.merit import merit_label
from golfcore.games.registry import table_game
from golfcore.scorecard import place_label
from golfcore.store.events.saved_events import Event, is_live
from golfcore.wording import counted, number


def about_event(event: Event) -> str:
    setup, game = event.setup, table_game(event.setup.kind)
    parts = [
        game.title,
        setup.course or counted(setup.holes, game.hole_word),
        f"{'net' if setup.net else 'gross'} {setup.decided_by}",
        setup.best_of and f"best {setup.best_of} of {setup.sittings}",
        setup.cut_to and f"top {setup.cut_to} after sitting {setup.cut_after}",
    ]
    return " · ".join(part for part in parts if part)


def board_through(event: Event) -> str:
    """What the leaderboard covers."""
    compared = len(event.leaderboard[0].outcomes) if event.leaderboard else 0
    while compared and not event.tables[compared - 1]:  # a sitting that is all void adds nothing
        compared -= 1
    word = table_game(event.setup.kind).hole_word
    if event.is_over:
        return "Final"
    if any(is_live(game) for sitting in event.sittings[:-1] for game in sitting):
        return "Not settled: an earlier game was reopened"
    if compared == len(event.sittings) and event.is_playing and (holes := holes_compared(event.tables[-1])):
        return f"Sitting {compared}, through {word} {holes}"
    return f"After sitting {compared}"


def board_columns(event: Event) -> list[str]:
    setup = event.setup
    return ["Gross", "Net"] if setup.net and setup.decided_by == "strokes" else [setup.decided_by.title()]


def board_rows(event: Event, names: dict[int, str]) -> list[dict[str, Any]]:
    """Each is a `Row` of web/events/types.js. There are none until someone has a score that counts."""
    has_scores = any(each.counted for each in event.leaderboard)
    return [_row(event, each, names) for each in event.leaderboard if has_scores]


def podium_steps(rows: list[dict[str, Any]]) -> list[list[dict[str, Any]]]:
    """The board's rows in second, first and third place, with everyone who shares each."""
    played = [row for row in rows if any(sitting["counted"] for sitting in row["sittings"])]
    steps = ([row for row in played if row["rank"] == rank] for rank in (2, 1, 3))
    return [step for step in steps if step]


def _row(event: Event, entrant: Entrant, names: dict[int, str]) -> dict[str, Any]:
    setup = event.setup
    parts = ["merit"] if setup.decided_by == "merit" else ["gross", "net"] if setup.net else ["gross"]

    def written(value: float) -> str:
        return merit_label(value) if setup.decided_by == "merit" else number(int(value), "d")

    return {
        "id": entrant.player_id,
        "name": names[entrant.player_id],
        "rank": entrant.place,
        "place": place_label(entrant.place, [each.place for each in event.leaderboard]),
        "scores": [written(entrant.total(part)) if entrant.counted else "–" for part in parts],
        "sittings": [
            {"score": written(getattr(each, parts[-1])) if each else "–", "counted": at in entrant.counted}
            for at, each in enumerate(entrant.outcomes)
        ],
        "note": _note(event, entrant),
    }


def _note(event: Event, entrant: Entrant) -> str:
    """Why a place is not the one that the total suggests."""
    if entrant.cut:
        return "cut"
    if entrant.short:
        return f"{counted(entrant.short, 'game')} short"
    in_hand = max(len(each.counted) for each in event.leaderboard) - len(entrant.counted)
    return f"{counted(in_hand, 'game')} to make up" if in_hand and event.setup.decided_by == "strokes" else ""
