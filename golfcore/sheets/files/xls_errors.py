"""The reader gives an xls file's errors as blanks, so they are turned into values before it sees them."""

import re
import struct

_NAMES = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}
_STAND_INS = {code: -1e300 * (code + 1) for code in _NAMES}
ERROR_NAMES = {number: _NAMES[code] for code, number in _STAND_INS.items()}

_CODE = b"([" + re.escape(bytes(_NAMES)) + b"])"
# Each record has its kind, length, row, column and format, and then its value.
_FORMULA = re.compile(rb"(\x06\x00.[\x00-\x20]...\x00)..\x02\x00" + _CODE + rb"...\xff\xff", re.DOTALL)
_PASTED = re.compile(rb"(\x05\x02\x08\x00...\x00..)" + _CODE + rb"\x01", re.DOTALL)


def with_errors_as_values(data: bytes) -> bytes:
    """Every record keeps its length. A pasted error has no room for a number, and becomes True."""
    data = _FORMULA.sub(lambda found: found[1] + struct.pack("<Hd", 0, _STAND_INS[found[2][0]]), data)
    return _PASTED.sub(lambda found: found[1] + b"\x01\x00", data)
