"""What people type in a score's cell."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from golfcore.errors import InvalidEntry
from golfcore.games.registry import TABLE_GAMES, table_game
from golfcore.games.scorekeeping.entries import Entry
from golfcore.games.scorekeeping.game import TableGame
from golfcore.sheets.words import squeeze
from golfcore.wording import listed

_BLANKS = {"", "-", "--", "---", "—", ".", "n/a", "na", "dnp", "dns"}
_BLANKS |= {"absent", "away", "did not play", "didn't play", "no show"}
_FORMULA_ERROR = re.compile(r"#[a-z/0]{3,12}[!?]|#n/a|err:\d{3}", re.IGNORECASE)
_NUMBER = re.compile(r"['=]?\s*([+-]?[0-9]{1,9})(?:[.,](?:0{0,2}|0{4,}))?(?: ?(?:pts?|points|strokes))?")
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]+)?e\+?0*[0-9]")
_TERMS = r"[0-9]{1,9}(?:(?:\s*[+,;]\s*|\s+)[0-9]{1,9})+"
_SUM = re.compile(rf"['=+]*\s*(?:sum)?\(?\s*({_TERMS})\s*\)?(?:\s*=\s*([0-9]{{1,9}}))?")
_PENALTY = re.compile(
    r"\b(?:d\.?s?q\b\.?|disqualified|penalty|pen|looked|peeked|pick(?:ed)?[ -]?up|pu)(?!\w)"
)
WhichGame = tuple[str, int | None, str | None]  # its kind, scoring version and definition
_CACHED = 50_000
_LONGEST = 200  # letters; no longer text is a score


@lru_cache(maxsize=_CACHED)
def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("−", "-").replace("–", "-")


@lru_cache(maxsize=_CACHED)
def is_blank(text: str) -> bool:
    return _plain(text) in _BLANKS


@lru_cache(maxsize=_CACHED)
def whole_number(text: str) -> int | None:
    """`12`, `12.0` or `12,0`. Not `1.000`, which may be a thousand."""
    match = _NUMBER.fullmatch(_plain(text))
    if not match and _EXPONENT.fullmatch(_plain(text)) and float(_plain(text)).is_integer():
        return int(float(_plain(text)))
    return int(match[1]) if match else None


def is_formula_error(text: str) -> bool:
    return bool(_FORMULA_ERROR.fullmatch(text))


@lru_cache(maxsize=_CACHED)
def added_up(text: str) -> int | None:
    """A total: a number, or a typed sum such as `70+66`."""
    match = _SUM.fullmatch(_plain(text)) if "+" in text else None
    return sum(_terms(match[1])) if match else whole_number(text)


@lru_cache(maxsize=_CACHED)
def amount(text: str) -> float | None:
    """A total, or a figure with decimals."""
    is_decimal = re.fullmatch(r"-?[0-9]{1,9}[.,][0-9]+(e-[0-9]+)?", text, re.IGNORECASE)
    return float(text.replace(",", ".")) if is_decimal else added_up(text)


@lru_cache(maxsize=_CACHED)
def looks_like_score(text: str) -> bool:
    """Whether it was meant as one, right or wrong."""
    plain = _plain(text) if len(text) <= _LONGEST else ""
    if whole_number(plain) is not None or _SUM.fullmatch(plain) or _is_hand(plain) or is_formula_error(plain):
        return True
    is_penalty = _PENALTY.search(plain) and not re.search(r"[a-z]{4}", _PENALTY.sub("", plain))
    return bool(is_penalty or re.fullmatch(r"-?[0-9]+\.[0-9]+", plain))


def largest_hole(kind: str | None) -> int:
    """The most that one hole can score in a game, or in any game."""
    games = [table_game(kind)] if kind else TABLE_GAMES.values()
    return max(game.score_range(None, {r.key: not r.amount for r in game.house_rules})[1] for game in games)


def _is_hand(plain: str) -> bool:
    return any(game.cells.hand and game.cells.hand.fullmatch(plain) for game in TABLE_GAMES.values())


def _terms(text: str) -> list[int]:
    return [int(term) for term in re.findall(r"[0-9]+", text)]


@lru_cache(maxsize=_CACHED)
def read_entry(which: WhichGame, rules: frozenset[str], score: str, hand: str, par: int | None) -> Entry:
    """A checked entry. Where a sheet gives the hand or a penalty apart, `score` is what they came to."""
    game, house_rules = table_game(*which), dict.fromkeys(rules, True)
    entry = _parse(game, hand or score)
    if hand and score and (stated := whole_number(score)) is None:
        other = _parse(game, score)
        if entry.cards and other.cards and entry.cards != other.cards:
            raise InvalidEntry("The hand is given twice, with different cards.")
        entry = Entry(entry.cards or other.cards, entry.total or other.total, entry.penalty or other.penalty)
    elif hand and score and entry.cards is None and entry.total is None:
        entry = game.cells.behind_penalty(Entry(total=stated, penalty=entry.penalty), house_rules)
    elif not hand:
        entry = game.cells.behind_penalty(entry, house_rules)
    return game.check_entry(entry, par, house_rules)


def _parse(game: TableGame, text: str) -> Entry:
    plain, penalty = _plain(text) if len(text) <= _LONGEST else "", None
    if _PENALTY.search(plain):
        penalty = game.cells.read_penalty(plain)
        plain = re.sub(r"[()]", " ", _PENALTY.sub("", plain)).strip(" :,+/=")
        if not plain:
            return Entry(penalty=penalty)
    if (number := whole_number(plain)) is not None:
        return Entry(total=number, penalty=penalty)
    if game.cells.hand and (match := game.cells.hand.fullmatch(plain)):
        return Entry(cards=match[1].upper(), total=int(match[2]) if match[2] else None, penalty=penalty)
    if match := _SUM.fullmatch(plain):
        terms, total = _terms(match[1]), int(match[2]) if match[2] else None
        if len(terms) == 2 and re.fullmatch(r"[0-9]+,[0-9]+", plain):
            raise InvalidEntry("A score is a whole number.")
        if total not in (None, sum(terms)):
            raise InvalidEntry(f"The cards add up to {sum(terms)}, not {total}.")
        return replace(game.cells.read_sum(terms), penalty=penalty)
    if is_formula_error(text):
        raise InvalidEntry("A formula has failed here, so the score is unknown.")
    raise InvalidEntry(f"That is not a {game.title} score: write a whole number, {game.cells.example}.")


def read_rules(game: TableGame, text: str) -> dict[str, bool]:
    """The house rules that a cell lists."""
    rest = "" if squeeze(text) in ("none", "standard", "default", "no") else squeeze(text)
    spellings = {squeeze(words): rule for rule in game.house_rules for words in (rule.label, rule.key)}
    rules = {}
    for spelling in sorted(spellings, key=len, reverse=True):
        rule = spellings[spelling]
        if found := re.search(spelling.replace(str(rule.amount), "([0-9]{1,4})"), rest):
            rest = rest.replace(found[0], "")
            rules[rule.with_amount(int(found[1])).key if rule.amount else rule.key] = True
    if rest.replace("and", ""):
        known = listed([f"“{rule.key.replace('_', ' ')}”" for rule in game.house_rules])
        raise InvalidEntry(f"The house rules of {game.title} are {known}.")
    return rules
