"""Which scripts `make lint` leaves out, and which files may know Streamlit's insides."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_biome_and_tsc_exempt_the_same_scripts_each_by_name():
    by_biome = json.loads((ROOT / "biome.json").read_text())["files"]["includes"]
    by_tsc = json.loads((ROOT / "tsconfig.json").read_text())["exclude"]
    assert [name[1:] for name in by_biome if name.startswith("!")] == by_tsc
    assert [name for name in by_tsc if not (ROOT / name).is_file()] == []


def test_only_four_files_know_streamlits_insides():
    insides = re.compile(r"data-test|testConnection|stApp|st-key|_stcore|from streamlit\.(?!typing)")
    sources = [path for folder in ("golfcore", "pages") for path in (ROOT / folder).rglob("*")]
    knowing = {
        path.name
        for path in sources
        if path.suffix in (".py", ".js", ".css") and insides.search(path.read_text(encoding="utf-8"))
    }
    assert knowing == {"streamlit_insides.py", "host.js", "page.css", "choices.css"}
