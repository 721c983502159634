"""Cutting a font down to what a page uses. It is run as a program, since it would hold up a page for seconds.

Usage: python -m golfcore.ui.fonts FONT [ICON ...] > SMALL_FONT
"""

import sys
from typing import Any

from fontTools import subset

# Latin, Vietnamese, punctuation and symbols. A name in another script falls back on the phone's own font.
_LETTERS = [*range(0x20, 0x250), *range(0x1EA0, 0x1F00), *range(0x2000, 0x2700)]


def main(font_file: str, *icons: str) -> None:
    options = subset.Options(flavor="woff2", layout_closure=not icons)
    options.layout_features.append("*" if icons else "tnum")
    font, cutter = subset.load_font(font_file, options), subset.Subsetter(options)
    if icons:
        cutter.populate(glyphs=_glyphs_of(font, set(icons)))
    else:
        cutter.populate(unicodes=_LETTERS)
    cutter.subset(font)
    subset.save_font(font, sys.stdout.buffer, options)


def _glyphs_of(font: Any, icons: set[str]) -> list[str]:
    """Each icon is a ligature of the letters of its name."""
    letters = {glyph: chr(code).lower() for code, glyph in font.getBestCmap().items() if code < 128}
    tables = (
        getattr(each, "ExtSubTable", each)
        for lookup in font["GSUB"].table.LookupList.Lookup
        for each in lookup.SubTable
    )
    return [*letters] + [
        ligature.LigGlyph
        for table in tables
        for first, ligatures in getattr(table, "ligatures", {}).items()
        for ligature in ligatures
        if "".join(letters.get(glyph, "?") for glyph in [first, *ligature.Component]) in icons
    ]


if __name__ == "__main__":
    main(*sys.argv[1:])
