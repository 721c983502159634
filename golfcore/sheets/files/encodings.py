"""Bytes to text, when the file does not say how it was saved."""

import codecs
import re

import charset_normalizer

from golfcore.errors import InvalidEntry

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A score sheet has too few letters for a statistical guess, so each code page is tried on the names in it:
# a name should be spelt in one language. The likeliest comes first, and wins a tie.
_WESTERN = ("äöüßé", "àâæçéèêëîïôœùûüÿ", "áéíóúüñ", "áâãàçéêíóôõú", "àèéìòù", "æøåé", "åäöéšž", "áðéíóúýþæö")
_ALPHABETS = {
    "cp1252": _WESTERN,
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    "cp1254": ("çğıi̇öşüâ",),
    "cp1257": ("āčēģīķļņšūž", "ąčęėįšųūž", "õäöüšž"),
    "cp1251": ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўјљњћђџ",),
    "cp1253": ("αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",),
    "cp1255": ("אבגדהוזחטיךכלםמןנסעףפץצקרשת",),
    "cp1256": ("ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي",),
    "mac-roman": _WESTERN,
}
_NOT_LATIN = ("cp1251", "cp1253", "cp1255", "cp1256")
_EAST_ASIAN = ["cp932", "gb18030", "cp949", "cp950", "cp874"]
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_BETWEEN_WORDS = re.compile(r"^[‘“«]|^[£€]$|[’”»…]$|’|[\s–—]")
_WORDS_TRIED = 500


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str | None]:
    """The text, and the code page if one had to be guessed."""
    known = encoding or next((name for mark, name in _MARKS if data.startswith(mark)), None) or _wide(data)
    if known:
        try:
            return data.decode(known), None
        except LookupError as error:
            raise InvalidEntry(f"There is no encoding “{known}”. Name one such as cp1250.") from error
        except UnicodeError as error:
            raise InvalidEntry(f"The file is not valid {known} text. Save it again as CSV UTF-8.") from error
    try:
        return data.decode(), None
    except UnicodeDecodeError:
        data = data.removeprefix(codecs.BOM_UTF8)
    # Rows pasted together from two files may be part UTF-8.
    lines = data.splitlines(keepends=True)
    legacy = b"".join(line for line in lines if not _is_utf8(line))
    guess = _code_page(legacy)
    mixed = guess == "cp1252"
    return "".join(
        line.decode("utf-8" if mixed and _is_utf8(line) else guess, "replace") for line in lines
    ), guess


def _wide(data: bytes) -> str | None:
    """UTF-16 without its mark: digits and separators leave every other byte empty."""
    start = data[:2000]
    if start[1::2].count(0) > len(start) / 4 > start[::2].count(0):
        return "utf-16-le"
    return "utf-16-be" if start[::2].count(0) > len(start) / 4 > start[1::2].count(0) else None


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def _code_page(data: bytes) -> str:
    words = [word for word in dict.fromkeys(_WORD.findall(data[:1_000_000])) if not word.isascii()]
    words = words[:_WORDS_TRIED]
    fits = {page: sum(_is_spelt(word.decode(page, "replace"), page) for word in words) for page in _ALPHABETS}
    best = max(fits, key=fits.__getitem__)
    if fits[best] < len(words):  # names from several languages: at least let them be letters
        best = max(
            fits, key=lambda page: fits[page] + sum(w.decode(page, "replace").isalpha() for w in words)
        )
    if fits[best] * 3 > len(words) * 2:
        return best
    in_pairs = all(re.search(rb"[\x80-\xff].?[\x80-\xff]", word) for word in words)
    guess = in_pairs and charset_normalizer.from_bytes(b" ".join(words), cp_isolation=_EAST_ASIAN).best()
    return guess.encoding if guess else best


def _is_spelt(text: str, page: str) -> bool:
    for word in _BETWEEN_WORDS.split(text):
        if word.isascii():
            continue
        special = [letter for letter in word.lower() if not letter.isascii()]
        in_script = len(special) == len(word) if page in _NOT_LATIN else len(special) < max(len(word), 2)
        usual_case = word.isupper() or word[1:] == word[1:].lower() or word.startswith(("Mc", "Mac"))
        if not (in_script and usual_case and any(set(special) <= set(abc) for abc in _ALPHABETS[page])):
            return False
    return True
