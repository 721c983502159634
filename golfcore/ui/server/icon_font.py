"""An icon font cut down to the icons that are used."""

import io
import re
from collections.abc import Iterable
from pathlib import Path


def icons_named_in(paths: Iterable[Path]) -> set[str]:
    return {name.decode() for path in paths for name in re.findall(rb":material/(\w+):", path.read_bytes())}


def with_only(font_file: Path, icons: set[str]) -> bytes:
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
    cutter = subset.Subsetter(options)
    cutter.populate(glyphs=[*glyphs, *letters])
    cutter.subset(font)
    subset.save_font(font, file := io.BytesIO(), options)
    return file.getvalue()
