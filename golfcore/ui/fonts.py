"""Fonts cut down to what a page uses."""

import io
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

# Latin, Vietnamese, punctuation and symbols. A name in another script falls back on the phone's own font.
_LETTERS = [*range(0x20, 0x250), *range(0x1EA0, 0x1F00), *range(0x2000, 0x2700)]


def with_latin(font_file: Path) -> bytes:
    from fontTools import subset  # slow to import, and needed once

    options = subset.Options(flavor="woff2")
    options.layout_features.append("tnum")
    return _cut(subset.load_font(font_file, options), options, unicodes=_LETTERS)


def icons_named_in(paths: Iterable[Path]) -> set[str]:
    return {name.decode() for path in paths for name in re.findall(rb":material/(\w+):", path.read_bytes())}


def with_icons(font_file: Path, icons: set[str]) -> bytes:
    from fontTools import subset  # slow to import, and needed once

    options = subset.Options(layout_closure=False, layout_features=["*"], flavor="woff2")
    font = subset.load_font(font_file, options)
    letters = {glyph: chr(code).lower() for code, glyph in font.getBestCmap().items() if code < 128}
    # Each icon is a ligature of the letters of its name.
    tables = (
        getattr(each, "ExtSubTable", each)
        for lookup in font["GSUB"].table.LookupList.Lookup
        for each in lookup.SubTable
    )
    glyphs = [
        ligature.LigGlyph
        for table in tables
        for first, ligatures in getattr(table, "ligatures", {}).items()
        for ligature in ligatures
        if "".join(letters.get(glyph, "?") for glyph in [first, *ligature.Component]) in icons
    ]
    return _cut(font, options, glyphs=[*glyphs, *letters])


def _cut(font: Any, options: Any, **kept: list[Any]) -> bytes:
    from fontTools import subset

    cutter = subset.Subsetter(options)
    cutter.populate(**kept)
    cutter.subset(font)
    subset.save_font(font, file := io.BytesIO(), options)
    return file.getvalue()
