"""The page's titled parts, and its lists, which stay short however large the club."""

from markupsafe import Markup

from golfcore.display.pieces import listing, note
from golfcore.display.player_lists import PlayerList
from golfcore.tags import Content, tag

_MOST_ROWS = 100
_ROWS_UNFOLDED = 25


def part(title: str, how: str, *content: Content) -> Markup:
    return tag("section.part", tag("h3", title), note(how), content)


def folded(listed: PlayerList) -> Markup:
    """The first rows, then more behind a fold, and the small print."""
    rows = [(cells, False) for cells in listed.rows(listed.players[:_MOST_ROWS])]
    html = listing(listed.title, listed.columns, rows[:_ROWS_UNFOLDED])
    if rest := rows[_ROWS_UNFOLDED:]:
        more = f"{len(rest)} more"
        if len(listed.players) > _MOST_ROWS:
            more += f", of {len(listed.players):,} players in all"
        continued = listing(f"{listed.title}, continued", listed.columns, rest)
        html += tag("details.game", tag("summary", more), continued)
    return html + note(listed.small_print)
