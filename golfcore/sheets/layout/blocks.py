"""Finding a tab's headers, and so its blocks."""

from itertools import compress, pairwise

from golfcore.sheets.cells import is_blank, looks_like_score
from golfcore.sheets.files.grid import MAX_GAMES, Row, Tab, check_limit
from golfcore.sheets.findings import Cell
from golfcore.sheets.layout.model import Answers, Block, is_export
from golfcore.sheets.words import NAMES_TOO, Field, field_of, hole_number, is_label, named_hole, role_named

_CANDIDATES = 6  # rows above the scores, among which their header is looked for


def find_blocks(tab: Tab, answers: Answers) -> list[Block]:
    headers = _headers(tab, answers) or ([(0, [])] if any(map(any, tab.rows)) else [])
    blocks = []
    for (header, above), (end, below) in pairwise([*headers, (len(tab.rows) + 1, [])]):
        cells = [Cell(text, n, c) for n in above for c, text in enumerate(tab.rows[n - 1]) if text]
        for span in _side_by_side(tab.rows[max(header - 1, 0)]):
            # A title over the first scorecard may be meant for them all.
            titles = sorted((c for c in cells if c.column < span.stop), key=lambda c: c.column in span)
            blocks.append(Block(tab, header, span, range(header + 1, end), titles, min([end, *below])))
    return blocks


def _headers(tab: Tab, answers: Answers) -> list[tuple[int, list[int]]]:
    """Each header, with the rows of titles above it. It is the likeliest row of words just above scores."""
    headers: list[tuple[int, list[int]]] = []
    above: list[int] = []
    headings: Row = ()
    for number, row in enumerate(tab.rows, start=1):
        answer = answers.rows.get(number)
        found = number if answer and role_named(answer) == (Field.HEADER, 0) else None
        if not any(row) or (answer and not found):
            continue
        if not headers and is_export(row):
            return [(number, above)]  # whose players may be called anything
        if not found and not _has_scores(row, headings):
            above.append(number)
            continue
        if not found and above:
            ranked = [(_likelihood(tab.rows[n - 1], row, headings), n) for n in above[-_CANDIDATES:]]
            found = max(ranked)[1] if max(ranked)[0] else None
        if found:
            headers.append((found, [each for each in above if each < found]))
            headings = tab.rows[found - 1]
            check_limit(len(headers), MAX_GAMES, "games")
        above = [] if headers else [*above[-20:], number]
    return headers


def _opens(text: str) -> bool:
    """Whether a heading is one that only a header has."""
    return field_of(text) in (Field.DATE, Field.PLAYER, Field.HOLE) and text.casefold() not in NAMES_TOO


def _has_scores(row: Row, headings: Row) -> bool:
    """Whether it has numbers that are neither the numbers of holes, nor a name such as 007 in a header."""
    numbers = list(filter(looks_like_score, row))
    if not numbers or row == headings:
        return False
    if headings and not _counts_holes(numbers):
        return True
    if any(_opens(text) for text in row):
        return False
    if not headings:
        return not _counts_holes(numbers)
    # Scores of 1, 2 and 3 are possible too, but they have a name beside them, or a header of words.
    words = [(text, old) for text, old in zip(row, headings, strict=True) if text and text not in numbers]
    return any(field_of(old) or not is_label(text) for text, old in words) or numbers[0] not in headings


def _counts_holes(texts: list[str]) -> bool:
    if len(texts) < 2 or (hole_number(texts[0]), hole_number(texts[1])) not in ((1, 2), (10, 11)):
        return False
    holes = [hole_number(text) or 0 for text in texts]
    return all(after in (before + 1, 1) for before, after in pairwise(holes))


def _likelihood(row: Row, scores: Row, earlier: Row) -> int:
    """How many of its cells are known headings or stand over something. 0 if it cannot be a header."""
    texts = [text for text in row if not is_blank(text)]
    over = set(compress(row, map(looks_like_score, scores))) & set(texts)
    if len(texts) < 2 or not over or (len(texts) == 2 and field_of(texts[0]) and is_label(texts[1])):
        return 0
    if not any(_opens(text) or named_hole(text) for text in over | {texts[0]}):
        # Under another header, new names or holes head scores only with no player or date beside them.
        fits = (
            (is_label(text) and not field_of(old)) or (text in over and (text[0].isalpha() or text.isdigit()))
            for text, old in zip(row, earlier, strict=False)
            if text
        )
        is_worded = any(_opens(text) for text in texts)
        if not is_worded and (_has_scores(row, earlier) or (earlier and (len(over) < 2 or not all(fits)))):
            return 0
    if _counts_holes(texts):
        return 999  # the holes' numbers have a row of their own, perhaps under the other headings
    covering = set(compress(row, scores)) - {""}
    return len(covering) + len({text for text in texts if field_of(text) or hole_number(text)}) + len(over)


def _side_by_side(headings: Row) -> list[range]:
    """Another scorecard starts where the first heading comes again, after a column with none."""
    first = next(filter(None, headings), "")
    again = [column for column, text in enumerate(headings) if text == first][1:]
    starts = [column for column in again if not headings[column - 1] and _opens(first)]
    return [range(start, end) for start, end in pairwise([0, *starts, len(headings)])]
