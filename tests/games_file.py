"""Writing a line of a games file."""

from functools import reduce
from urllib.parse import urlencode


def line_of(fields: list[tuple[str, str]]) -> str:
    """Written from the manual's description alone."""
    written = "\n".join(part for field in fields for part in field).encode()
    check = reduce(lambda total, byte: (total * 31 + byte) % 1_000_003, written, 0)
    return urlencode([*fields, ("check", check)])
