"""The words that sheets use for their columns, their holes and the games."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache

from golfcore.games.names import lookalike_key
from golfcore.games.registry import TABLE_GAMES
from golfcore.sheets.dates import read_date


class Field(StrEnum):
    """What a column holds. Each value is also a heading that means it."""

    DATE = "Date"
    TIME = "Time"
    GAME = "Game"
    ID = "Game ID"
    TABLE = "Table"
    COURSE = "Course"
    RULES = "House rules"
    PLAYER = "Player"
    SURNAME = "Surname"
    HOLE = "Hole"
    PAR = "Par"
    SCORE = "Score"
    HAND = "Hand"
    PENALTY = "Penalty"
    FORE = "FORE"
    COUNT = "Holes"
    OUT = "Out"
    IN = "In"
    TOTAL = "Total"
    YEAR = "Year"
    MONTH = "Month"
    DAY = "Day of the month"
    # Only an export has these.
    OFFSET = "UTC offset"
    STATUS = "Status"
    SEAT = "Seat"
    LEADS = "Leads off"
    JOINED = "Joined at"
    LEFT = "Left after"
    FILLED = "Missed holes filled"
    RAN_OUT = "Pile ran out"
    KNOCKED = "Knocked"
    AWAY = "Away for"
    VERSION = "Scoring version"
    DEFINITION = "Own game"
    EVENT = "Club event"
    FRIENDLY = "Friendly"
    HANDICAP = "Handicap a hole"
    SIDE = "Side game played"
    WINNER = "Winner"  # only checked against the scores
    # A column of these kinds holds no scores.
    STANDING = "Wins"
    IGNORE = "Ignore"
    # For a player whose name would pass for a heading.
    ONE_PLAYER = "One player's scores"
    # Only a row is one of these.
    HEADER = "Header"
    NEW_GAME = "New game"
    CAPTION = "(caption)"


ABOUT = (Field.DATE, Field.TIME, Field.GAME, Field.ID, Field.TABLE, Field.COURSE, Field.RULES)
DATE_PARTS = (Field.YEAR, Field.MONTH, Field.DAY)
SUMS = (Field.OUT, Field.IN, Field.TOTAL)
SCORING = (Field.SCORE, Field.HAND, Field.ONE_PLAYER, *SUMS)
ABOUT_COLUMNS = (*(role for role in ABOUT if role is not Field.RULES), *DATE_PARTS, Field.OFFSET)
SEATING: tuple[Field, ...] = (Field.SEAT, Field.LEADS, Field.JOINED, Field.LEFT, Field.FILLED, Field.FORE)
SEATING += (Field.RAN_OUT, Field.KNOCKED, Field.AWAY, Field.VERSION, Field.DEFINITION)
SEATING += (Field.EVENT, Field.FRIENDLY, Field.HANDICAP, Field.SIDE)
FINISHED, IN_PROGRESS, VOID = "finished", "in progress", "void"

# Squeezed, and the surest first: where two columns could be the same thing, the earlier word wins.
_SYNONYMS = {
    Field.DATE: "gamedate dateplayed playedon playedat startdate datetime dateandtime rounddate matchdate "
    "datum dato fecha data timestamp played started when night evening day",
    Field.TIME: "starttime teetime timeplayed gametime uhrzeit zeit heure hora tijd start",
    Field.GAME: "gametype gamename typeofgame cardgame spiel jeu juego spel kind type format",
    Field.ID: "gameno gamenumber gamenum gamenr gamecode matchid matchno matchnumber match "
    "scorecard session week event",
    Field.TABLE: "tableno tablenumber group flight tisch",
    Field.COURSE: "coursename",
    Field.RULES: "houserule",
    Field.PLAYER: "playername playersname name fullname players names golfer member competitor who "
    "firstname spieler joueur jugador speler spiller nom nombre naam navn",
    Field.SURNAME: "lastname familyname",
    Field.HOLE: "holeno holenumber holenum holenr round roundno roundnumber roundnum roundnr rnd rd "
    "loch runde trou manche hoyo ronda ronde hul",
    Field.PAR: "pars holepar coursepar",
    Field.SCORE: "strokes scores holescore roundscore shots points pts result punkte puntos punten",
    Field.HAND: "cards",
    Field.PENALTY: "penalties dq",
    Field.FORE: "calledfore forecaller forecall",
    Field.COUNT: "rounds holesplayed roundsplayed numberofholes numberofrounds noofholes noofrounds "
    "holecount roundcount numholes numrounds ofholes ofrounds thru",
    Field.OUT: "front front9 frontnine f9 outtotal",
    Field.IN: "back back9 backnine b9 intotal",
    Field.TOTAL: "totals tot ttl totalscore totalstrokes finalscore gametotal gross grossscore final sum "
    "subtotal totalpoints grandtotal gesamt summe totaal totale",
    Field.WINNER: "winners winnername wonby sieger gewinner gagnant vainqueur ganador winnaar",
    Field.STANDING: "games gamesplayed merit won losses",
    Field.IGNORE: "topar vspar overunder plusminus diff net note notes comment comments remarks place pos "
    "position rank holeswon dealer starter scorer average avg mean best worst lowest "
    "highest hcp hcap handicap strokeindex index yards yardage yds metres meters distance "
    "length rating roundrating layout layoutname enddate endtime venue location weather "
    "runningtotal seasontotal season weekday id no nr putts running cumulative "
    "minimum maximum median tee tees",
}
_MEANINGS = {
    word: (field, rank)
    for field in Field
    if field not in (Field.HEADER, Field.NEW_GAME, Field.CAPTION)
    for rank, word in enumerate([re.sub(r"\W", "", field.lower()), *_SYNONYMS.get(field, "").split()])
}
_TO_PAR = re.compile(r"'?(\+\s*/?\s*[-−–]|±|[-−–]\s*/\s*\+)\s*(par)?", re.IGNORECASE)
_HOLE_WORD = r"(?:hole|round|rnd|rd|h|r|loch|runde|trou|hoyo|ronde|hul|no)"
_HOLE = re.compile(
    rf"(?:{_HOLE_WORD}(?:no)?0*(\d{{1,3}})(?:score|strokes)?|(\d{{1,3}})(?:st|nd|rd|th)(?:hole|round)?)"
    r"(?:par\d)?"
)
_BARE_HOLE = re.compile(r"#? ?(0?[1-9]|[1-9]\d\d?)(?:[.,]0*)?")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
# Headings that are also people's names.
NAMES_TOO = ("best", "day", "hand", "in", "won", "net", "tee", "place")
_YES = frozenset(["yes", "y", "true", "x", "1", "✓", "✔"])
_CACHED = 20_000
_LONGEST = 200  # letters of a heading that are read


@lru_cache(maxsize=_CACHED)
def squeeze(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return re.sub(r"[\W_]", "", lookalike_key(text[:_LONGEST]))


@lru_cache(maxsize=_CACHED)
def meaning_of(text: str) -> tuple[Field, int] | None:
    """What a heading means, and how surely: 0 is the surest."""
    text = unicodedata.normalize("NFKC", text[:_LONGEST])
    if _TO_PAR.fullmatch(text) or text in ("#", "SI", "S.I."):  # Si is a name
        return Field.IGNORE, 0
    whole, bare = squeeze(text), squeeze(_BRACKETS.sub("", text))
    return _MEANINGS.get(f"{whole}no" if text.endswith("#") else whole) or _MEANINGS.get(bare)


def field_of(text: str) -> Field | None:
    meaning = None if text[:1].isdigit() else meaning_of(text)  # spares the cache a long sheet's dates
    return meaning[0] if meaning else None


@lru_cache(maxsize=_CACHED)
def named_hole(text: str) -> int | None:
    """The hole in `R1`, `Hole 1 (par 4)` or `1st`."""
    match = _HOLE.fullmatch(squeeze(_BRACKETS.sub("", unicodedata.normalize("NFKC", text))))
    return int(match[1] or match[2]) or None if match else None


@lru_cache(maxsize=_CACHED)
def hole_number(text: str) -> int | None:
    """A named hole, or a bare number."""
    bare = _BARE_HOLE.fullmatch(_BRACKETS.sub("", unicodedata.normalize("NFKC", text)).strip())
    return int(bare[1]) if bare else named_hole(text)


@lru_cache(maxsize=_CACHED)
def numbered(text: str) -> tuple[str, int]:
    """The word and number in `Deal 3` or `3. Deal`. Otherwise the number is 0."""
    match = re.fullmatch(r"(\D+)(\d{1,2})|(\d{1,2})(\D+)", squeeze(text))
    return (match[1] or match[4], int(match[2] or match[3])) if match else ("", 0)


def hand_number(text: str) -> int | None:
    match = re.fullmatch(r"(?:hand|cards?)(\d{1,3})", squeeze(text))
    return int(match[1]) if match else None


def is_label(text: str) -> bool:
    """A heading that names a game or a night, such as `Game 2` or `6 Mar 2026`."""
    counted = re.fullmatch(r"(game|match|table|week|night|g)\d{1,3}", squeeze(text))
    return bool(counted or find_game(text)[0] or (re.search(r"\D", text) and read_date(text)))


def par_in_heading(text: str) -> str | None:
    match = re.search(r"par\W*(\d)", text, re.IGNORECASE)
    return match[1] if match else None


def find_game(text: str) -> tuple[str | None, str]:
    """The one game that a text names, if any, and the rest of the text."""
    for kind, game in TABLE_GAMES.items():
        if squeeze(text) and squeeze(text) in (squeeze(game.title), squeeze(kind)):
            return kind, ""
    text = unicodedata.normalize("NFKC", text[:_LONGEST])
    kinds = []
    for kind, game in TABLE_GAMES.items():
        text, found = re.subn(rf"(?<![^\W_])(?:{game.cells.spellings})(?![^\W_])", " ", text, flags=re.I)
        if found:
            kinds.append(kind)
    return kinds[0] if len(kinds) == 1 else None, text


def role_named(text: str) -> tuple[Field, int] | None:
    """The role that an answer names, with the hole in one such as `Hole 3`."""
    if hole := named_hole(text):
        return Field.SCORE, hole
    if hole := hand_number(text):
        return Field.HAND, hole
    for role in (Field.HEADER, Field.NEW_GAME):
        if squeeze(text) == squeeze(role):
            return role, 0
    meaning = field_of(text)
    return (meaning, 0) if meaning else None


def says_yes(text: str) -> bool:
    return text.casefold() in _YES
