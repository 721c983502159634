"""The page's titled parts, and its lists, which stay short however large the club."""

from markupsafe import Markup

from golfcore.display.pieces import Listing, note
from golfcore.tags import Content, tag

_MOST_ROWS = 100
_ROWS_UNFOLDED = 25


def part(title: str, how: str, *content: Content) -> Markup:
    return tag("section.part", tag("h3", title), note(how), content)


def folded(listed: Listing) -> Markup:
    """The first rows, then more behind a fold, and the small print."""
    rows = [listed.row(key) for key in listed.keys[:_MOST_ROWS]]
    html = listed.table(rows[:_ROWS_UNFOLDED])
    if rest := rows[_ROWS_UNFOLDED:]:
        in_all = f", of {len(listed.keys):,} players in all" if len(listed.keys) > _MOST_ROWS else ""
        continued = listed.table(rest, f"{listed.title}, continued")
        html += tag("details.game", tag("summary", f"{len(rest)} more{in_all}"), continued)
    return html + note(listed.small_print)
