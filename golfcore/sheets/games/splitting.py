"""Telling games apart: by what the sheet says of each, and then by where its scores start again."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from dataclasses import replace
from itertools import pairwise

from golfcore.sheets.cells import added_up
from golfcore.sheets.choices import Choices, either
from golfcore.sheets.dates import read_time
from golfcore.sheets.files.grid import MAX_GAMES, check_limit
from golfcore.sheets.findings import Findings, place, row_answer
from golfcore.sheets.layout.captions import written_in
from golfcore.sheets.scores import Occasion, Score
from golfcore.sheets.words import Field, find_game

Scores = list[Score]
_LARGE = 40  # numbers that are mostly above this are whole games


def split_games(scores: Iterable[Score], choices: Choices, usual: Choices, found: Findings) -> list[Scores]:
    groups = _by_occasion(scores)
    gaps_part_games = len(groups) > 1 and all(g[0].row in g[0].game.source.after_gaps for g in groups[1:])
    games: list[Scores] = []
    for group in groups:
        source = group[0].game.source
        group = _numbered(group, choices, usual, found)
        if source.block.is_export and Field.ID in group[0].game.about:
            games.append(group)
        elif source.by_game and not any(score.hole for score in group):
            games += _cut(group, {score.row for score in group})
        else:
            for part in _if_whole(group, source.restated):
                for table in _at_restarts(part) if source.by_hole else _at_par_rows(part):
                    games += _at_repeats(table, gaps_part_games, found)
        check_limit(len(games), MAX_GAMES, "games")
    return games


def _keys(game: Occasion) -> tuple[Hashable, Hashable]:
    """When a game was played, and what else the sheet calls it, however each is spelt."""
    date, time = game.about.get(Field.DATE), game.about.get(Field.TIME)
    written = date and written_in(date)
    at = (read_time(time.text) or time.text) if time else written and written.at
    when = written.readings if written else date and date.text, None if game.source.is_stamped else at
    cells = map(game.about.get, (Field.GAME, Field.ID, Field.TABLE, Field.COURSE))
    kind, *named = (cell.text.casefold() if cell else "" for cell in cells)
    return when, (game.source.tab, kind and (find_game(kind)[0] or kind), *named)


def _by_occasion(scores: Iterable[Score]) -> list[Scores]:
    """Rows that say the same of their game belong together, wherever they stand."""
    groups: dict[Hashable, Scores] = {}
    group: Scores = []
    game = last = None  # `last` is the last score on a hole
    is_borrowed = False  # whether the group is that of an earlier date or header
    for score in scores:
        restarts = is_borrowed and last and score.game.source.by_hole and 0 < score.hole < last.hole
        if score.game is not game or restarts:
            game = score.game
            key = *_keys(game), game.source.block.span.start, game.part
            is_borrowed = key not in groups and last is not None and _carries_on(last, score)
            group = group if is_borrowed else groups.setdefault(key, [])
            check_limit(len(groups), MAX_GAMES, "games")
        group.append(score)
        last = score if score.hole else last
    return list(groups.values())


def _carries_on(last: Score, score: Score) -> bool:
    """Whether the holes go on where they were: on another day, or under a header for the back nine."""
    if score.hole < 2 or (before := _keys(last.game))[1] != (after := _keys(score.game))[1]:
        return False
    if score.game.source.by_hole:
        return score.hole - last.hole in (0, 1)
    return before == after and score.hole == last.hole + 1


def _numbered(scores: Scores, choices: Choices, usual: Choices, found: Findings) -> Scores:
    """Many small numbers for one player on one occasion may be holes that nobody numbered."""
    source = scores[0].game.source
    if choices.rows == "games" or any(score.hole for score in scores) or source.block.having(Field.COUNT):
        return scores
    roles = (Field.SCORE, Field.TOTAL) if choices.rows else (Field.SCORE,)
    numbers = [score for score in scores if score.role in roles]
    foot = [score for score in numbers if score.row == numbers[-1].row] if len(numbers) > 8 else []
    sums = ([added_up(each.text) or 0 for each in numbers if each.player == score.player] for score in foot)
    holes = {s: replace(s, role=Field.TOTAL) for s in foot} if all(sum(s) == 2 * s[-1] for s in sums) else {}
    numbers = [score for score in numbers if score not in holes]
    if not choices.rows:
        longest = max(Counter(score.key for score in numbers).values(), default=0)
        is_bare = source.by_game and not source.block.having(Field.DATE, Field.DAY, Field.ID, Field.GAME)
        is_large = sum((added_up(score.text) or 0) > _LARGE for score in numbers) * 2 > len(numbers)
        if is_large or longest < (2 if is_bare else 4) or usual.rows == "games":
            return scores
        where, answers = place(source.tab, scores[0].row), either("rows", "holes", "games")
        text = "These rows could be the holes of one game or the totals of several."
        if not usual.rows and is_bare and longest in (9, 18):
            found.doubts.add(where, f"{text} They are read as holes.", answers, "rows")
        elif not usual.rows:
            found.problems.add(where, f"{text} Which are they?", answers, "rows")
    rows: dict[str, dict[int, int]] = {}  # each player's, or the table's where a row has them all
    for score in numbers:
        own = rows.setdefault("" if source.by_game else score.key, {})
        holes[score] = replace(score, role=Field.SCORE, hole=own.setdefault(score.row, len(own) + 1))
    return [holes.get(score, score) for score in scores]


def _cut(scores: Scores, rows: Collection[int]) -> list[Scores]:
    """A new part starts with each of these rows."""
    steps = enumerate(pairwise(scores), start=1) if rows else ()
    starts = [at for at, (before, score) in steps if score.row in rows and score.row != before.row]
    return [scores[start:end] for start, end in pairwise([0, *starts, len(scores)])]


def _players(scores: Scores) -> list[str]:
    return list(dict.fromkeys(score.key for score in scores if score.player))


def _if_whole(scores: Scores, rows: Collection[int]) -> list[Scores]:
    """Cut at the rows, unless that leaves a part with one player, or one that starts mid-game."""
    parts = _cut(scores, rows)
    if len(parts) == 1 or len({min(score.hole or 999 for score in part) for part in parts}) > 1:
        return [scores]
    return parts if all(len(_players(part)) > 1 for part in parts) else [scores]


def _at_par_rows(scores: Scores) -> list[Scores]:
    first = min((score.hole for score in scores if score.role is Field.PAR), default=0)
    pars = [score.row for score in scores if score.role is Field.PAR and score.hole == first]
    if len(pars) > 1 and scores[-1].row == pars[-1]:  # each closes its game
        return _cut(scores, {below.row for score, below in pairwise(scores) if score.row in pars} - set(pars))
    return _cut(scores, pars if len(pars) > 1 else ())


def _at_restarts(scores: Scores) -> list[Scores]:
    """Where the rows go hole by hole, a game starts when the holes do."""
    roles = (Field.SCORE, Field.HAND)
    pairs = pairwise([score for score in scores if score.role in roles])
    steps = [(a, b) for a, b in pairs if a.row != b.row or a.player != b.player]  # a hand may fill a row
    back = [after for before, after in steps if after.hole < before.hole]
    if not back or any(score.hole != steps[0][0].hole for score in back) or back[-1] is scores[-1]:
        return [scores]
    across = sum(before.hole == after.hole for before, after in steps)
    down = sum(before.player == after.player for before, after in steps)
    return _cut(scores, {score.row for score in back} if across > down / 2 else ())


def _repeats(scores: Scores) -> Scores:
    """Each score of a player who has one on that hole already, since the last such."""
    roles = (Field.SCORE, Field.HAND, None if scores[0].game.source.by_hole else Field.TOTAL)
    seen: dict[tuple[str, int, Field], int] = {}
    repeats = []
    for score in [score for score in scores if score.role in roles]:
        slot = score.key, score.hole, score.role
        if seen.setdefault(slot, score.row) != score.row:
            repeats.append(score)
            seen = {slot: score.row}
    return repeats


def _at_repeats(scores: Scores, gaps_part_games: bool, found: Findings) -> list[Scores]:
    """Nobody has two scores on one hole of one game."""
    game = scores[0].game
    tab = game.source.tab
    repeats = _repeats(scores)
    parts = _if_whole(scores, {score.row for score in scores if score.row in score.game.source.after_gaps})
    if len(parts) > 1 and not any(map(_repeats, parts)):
        if repeats or (gaps_part_games and not game.about.keys() & {Field.ID, Field.TIME}):
            return parts
        row, text = parts[1][0].row, "The players above and below the gap are read as one game."
        key = f"{text} {_keys(game)} {_players(scores)}"
        found.doubts.add(place(tab, row), text, [row_answer(tab, row, "New game")], key)
    parts = _cut(scores, {score.row for score in repeats})
    for repeat, (one, other) in zip(repeats, pairwise(parts), strict=False):
        before, after = _players(one), _players(other)
        where, new_game = place(tab, repeat.row), row_answer(tab, repeat.row, "New game")
        if min(len(before), len(after)) < 2:
            text = f"{repeat.player} appears twice in this game. Correct the name, or say what this row is."
            found.problems.add(where, text, [row_answer(tab, repeat.row, "Ignore"), new_game])
            return []
        if len(before) > 2 and before[-1] not in after and before[0] != after[0]:
            stray = next(score for score in one if score.key == before[-1])
            text = f"{repeat.player} appears again, and {stray.player} could belong to either game."
            found.problems.add(where, text, [new_game, row_answer(tab, stray.row, "New game")])
    return parts
