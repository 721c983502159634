"""An event's leaderboard in words and figures."""

from collections import Counter
from typing import Any

from markupsafe import Markup

from golfcore.club.events import Entrant, holes_compared
from golfcore.club.merit import merit_label
from golfcore.games.registry import table_game
from golfcore.scorecard import place_label
from golfcore.store.events.saved_events import Event, is_live
from golfcore.tags import tag
from golfcore.wording import counted, number


def about_event(event: Event) -> str:
    setup, game = event.setup, table_game(event.setup.kind)
    parts = [
        game.title,
        setup.course or counted(setup.holes, game.hole_word),
        f"{'net' if setup.net else 'gross'} {_decider(event)}",
        setup.best_of and f"best {setup.best_of} of {setup.sittings}",
        setup.cut_to and f"top {setup.cut_to} after game {setup.cut_after}",
    ]
    return " · ".join(part for part in parts if part)


def _decider(event: Event) -> str:
    return "points" if event.setup.decided_by == "merit" else "strokes"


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
        return f"Game {compared}, through {word} {holes}"
    return f"After game {compared}"


def board_columns(event: Event) -> list[str]:
    setup = event.setup
    return ["Gross", "Net"] if setup.net and setup.decided_by == "strokes" else [_decider(event).title()]


def board_rows(event: Event, names: dict[int, str], *, by_sitting: bool = True) -> list[dict[str, Any]]:
    """Each is a `Row` of web/events/types.js. There are none until someone has a score that counts."""
    setup, board = event.setup, event.leaderboard
    parts = ["merit"] if setup.decided_by == "merit" else ["gross", "net"] if setup.net else ["gross"]
    most_counted = max((len(each.counted) for each in board), default=0)
    sharing = Counter(each.place for each in board)

    def written(value: float) -> str:
        return merit_label(value) if setup.decided_by == "merit" else number(int(value), "d")

    def sittings(entrant: Entrant) -> list[dict[str, Any]]:
        return [
            {"score": written(getattr(each, parts[-1])) if each else "–", "counted": at in entrant.counted}
            for at, each in enumerate(entrant.outcomes)
        ]

    return [
        {
            "id": entrant.player_id,
            "name": names[entrant.player_id],
            "rank": entrant.place,
            "place": place_label(entrant.place, [entrant.place] * sharing[entrant.place]),
            "scores": [written(entrant.total(part)) if entrant.counted else "–" for part in parts],
            "sittings": sittings(entrant) if by_sitting else [],
            "note": _note(event, entrant, most_counted),
        }
        for entrant in board
        if most_counted
    ]


def podium(rows: list[dict[str, Any]], decider: str) -> Markup:
    """Second, first and third place, with everyone who shares each. `decider` heads the last column."""
    steps = []
    for rank in (2, 1, 3):
        if tied := [row for row in rows if row["rank"] == rank and row["scores"][-1] != "–"]:
            score = tag("small", f"{tied[0]['scores'][-1]} {decider.lower()}")
            step = tag("div", tag("strong", tied[0]["place"]), score)
            steps.append(tag(f"li.rank-{rank}", [tag("b", row["name"]) for row in tied], step))
    return tag("ol.podium", steps, aria_label="Podium")


def _note(event: Event, entrant: Entrant, most_counted: int) -> str:
    """Why a place is not the one that the total suggests."""
    if entrant.cut:
        return "cut"
    if entrant.short:
        return f"{counted(entrant.short, 'game')} short"
    in_hand = most_counted - len(entrant.counted)
    return f"{counted(in_hand, 'game')} to make up" if in_hand and event.setup.decided_by == "strokes" else ""
