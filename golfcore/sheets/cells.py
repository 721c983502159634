"""What people type in a score's cell."""

import re
import unicodedata
from functools import lru_cache

from golfcore.errors import InvalidEntry
from golfcore.games.drives_and_putts.cards import SHOT_VALUES
from golfcore.games.drives_and_putts.scoring import PICKED_UP
from golfcore.games.hole_in_one.scoring import LOOKED, PEEKED, PENALTY, PENALTY_ADDS, UNSTATED
from golfcore.games.registry import table_game
from golfcore.games.scorekeeping.entries import Entry

_BLANKS = frozenset(["", "-", "--", "---", "–", "—", "−", ".", "n/a", "na", "dnp", "dns"]) | {
    "absent",
    "away",
    "did not play",
    "didn't play",
    "no show",
}
_FORMULA_ERROR = re.compile(r"#[a-z/0]{3,12}[!?]|#n/a|err:\d{3}", re.IGNORECASE)
_NUMBER = re.compile(r"['=]?\s*([+-]?[0-9]{1,9})(?:[.,](?:0{0,2}|0{4,}))?(?: ?(?:pts?|points|strokes))?")
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]+)?e\+?0*[0-9]")
_TERMS = r"[0-9]{1,9}(?:(?:\s*[+,;]\s*|\s+)[0-9]{1,9})+"
_SUM = re.compile(rf"['=+]*\s*(?:sum)?\(?\s*({_TERMS})\s*\)?(?:\s*=\s*([0-9]{{1,9}}))?")
_CARD = r"(?:[a-z]{1,3}-?[0-9]{1,9}|ps)"
_HAND = re.compile(rf"({_CARD}(?:[\s,+]+{_CARD})+)(?:\s*=\s*([0-9]{{1,9}}))?")
_PENALTY = re.compile(
    r"\b(?:d\.?s?q\b\.?|disqualified|penalty|pen|looked|peeked|pick(?:ed)?[ -]?up|pu)(?!\w)"
)
_CACHED = 50_000


@lru_cache(maxsize=_CACHED)
def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("−", "-")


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


def added_up(text: str) -> int | None:
    """A total: a number, or a typed sum such as `70+66`."""
    match = _SUM.fullmatch(_plain(text)) if "+" in text else None
    return sum(_terms(match[1])) if match else whole_number(text)


@lru_cache(maxsize=_CACHED)
def looks_like_score(text: str) -> bool:
    """Whether it was meant as one, right or wrong."""
    plain = _plain(text)
    if whole_number(text) is not None or _SUM.fullmatch(plain) or _HAND.fullmatch(plain):
        return True
    if is_formula_error(text):
        return True
    return bool(re.fullmatch(r"-?[0-9]+\.[0-9]+", plain)) or (
        bool(_PENALTY.search(plain)) and not re.search(r"[a-z]{4}", _PENALTY.sub("", plain))
    )


def _terms(text: str) -> list[int]:
    return [int(term) for term in re.findall(r"[0-9]+", text)]


@lru_cache(maxsize=_CACHED)
def read_entry(kind: str, score: str, hand: str, par: int | None, rules: frozenset[str]) -> Entry:
    """A checked entry. Where a sheet gives the hand or a penalty apart, `score` is what they came to."""
    entry = _parse(kind, hand or score)
    if hand and score and (stated := whole_number(score)) is None:
        other = _parse(kind, score)
        if entry.cards and other.cards and entry.cards != other.cards:
            raise InvalidEntry("The hand is given twice, with different cards.")
        entry = Entry(entry.cards or other.cards, entry.total or other.total, entry.penalty or other.penalty)
    elif hand and score and entry.cards is None and entry.total is None:
        entry = _behind_penalty(Entry(total=stated, penalty=entry.penalty), rules)
    elif not hand:
        entry = _behind_penalty(entry, rules)
    return table_game(kind).check_entry(entry, par, dict.fromkeys(rules, True))


def _behind_penalty(entry: Entry, rules: frozenset[str]) -> Entry:
    """The 40 in `40 DQ` is the penalty itself, and not four tens."""
    if entry.penalty in (None, PICKED_UP) or entry.total is None or entry.total < PENALTY:
        return entry
    if PENALTY_ADDS.key in rules:
        return Entry(total=entry.total - PENALTY or None, penalty=entry.penalty)
    return Entry(penalty=entry.penalty) if entry.total == PENALTY else entry


def _parse(kind: str, text: str) -> Entry:
    plain, penalty, has_par = _plain(text), None, bool(table_game(kind).pars)
    if _PENALTY.search(plain):
        stated = next((word for word in (LOOKED, PEEKED) if word in plain), None)
        penalty = stated or (PICKED_UP if has_par or re.search("pick|pu", plain) else UNSTATED)
        plain = re.sub(r"[()]", " ", _PENALTY.sub("", plain)).strip(" :,+/=")
        if not plain:
            return Entry(penalty=penalty)
    if (number := whole_number(plain)) is not None:
        return Entry(total=number, penalty=penalty)
    if match := _SUM.fullmatch(plain):
        terms, total = _terms(match[1]), int(match[2]) if match[2] else None
        if len(terms) == 2 and re.fullmatch(r"[0-9]+,[0-9]+", plain):
            raise InvalidEntry("A score is a whole number.")
        if total not in (None, sum(terms)):
            raise InvalidEntry(f"The cards add up to {sum(terms)}, not {total}.")
        if not has_par:
            return Entry(cards=" ".join(map(str, terms)), penalty=penalty)
        if max(terms) > SHOT_VALUES[-1]:
            raise InvalidEntry(f"Shot values run from 0 to {SHOT_VALUES[-1]}, and not to {max(terms)}.")
        return Entry(total=sum(terms), penalty=penalty)
    if has_par and (match := _HAND.fullmatch(plain)):
        return Entry(cards=match[1].upper(), total=int(match[2]) if match[2] else None, penalty=penalty)
    if is_formula_error(text):
        raise InvalidEntry("A formula has failed here, so the score is unknown.")
    example = "a hand such as D1 FW2 P1 PS0" if has_par else "a sum such as 3+1+10+2"
    raise InvalidEntry(
        f"That is not a {table_game(kind).title} score: write a whole number, {example}, or DQ."
    )


def write_hand(entry: Entry) -> str:
    """What an entry holds beyond its strokes, in words that `read_entry` reads back."""
    cards = entry.cards or ""
    hand = cards.replace(" ", "+") if cards[:1].isdigit() else cards
    if entry.penalty is None:
        return hand
    penalty = {UNSTATED: "DQ", PICKED_UP: "picked up"}.get(entry.penalty, f"DQ {entry.penalty}")
    return f"{penalty} {hand or entry.total or ''}".strip()
