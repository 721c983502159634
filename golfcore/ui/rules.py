"""What the app's Rules page adds to the manual's text."""

import re

from golfcore.games.card_golf.definition import JOKER, read_definition
from golfcore.games.scorekeeping.game import TableGame
from golfcore.ui.text import plain
from golfcore.wording import counted, number


def with_badges(markdown: str) -> str:
    return re.sub(r"\*\*(★ [\w ]+):\*\*", r":orange-badge[\1]", markdown)


def own_rules(game: TableGame) -> str:
    """How a club's own game is scored today, in Markdown."""
    own = read_definition(str(game.definition))
    lines = [f"### {plain(game.title)}", ""]
    if own.size:
        cancels = "A column of one rank scores 0." if own.cancels else "Nothing cancels."
        lines += [
            f"A hand is {counted(own.rows, 'row')} of {counted(own.columns, 'card')}. {cancels}",
            "",
            f"| Card | {' | '.join(own.values).replace(JOKER, 'Joker')} |",
            "|---" * (len(own.values) + 1),
            f"| Scores | {' | '.join(map(number, own.values.values()))} |",
        ]
    else:
        lines.append("It takes totals alone, from −99 to 999 a hole.")
    return "\n".join([*lines, "", f"A missed hole is filled with {game.missed_words}."])
