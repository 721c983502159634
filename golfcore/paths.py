"""Where the app's own files and the user's data are."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the top-level files inside the package; a checkout's own copy wins.
APP_ROOT = _PACKAGE.parent if (_PACKAGE.parent / "seeds" / "courses.toml").exists() else _PACKAGE / "_app"
SEEDS = APP_ROOT / "seeds"
WEB = _PACKAGE / "web"


def data_folder() -> Path:
    return platformdirs.user_data_path("clubhouse", appauthor=False)


def page_file(name: str) -> Path:
    """A page, as `st.page_link` and `st.switch_page` want it."""
    return APP_ROOT / "pages" / f"{name}.py"


def stylesheets(*names: str) -> str:
    """For HTML that leaves the app, and so must carry its own styles."""
    return "".join((WEB / f"{name}.css").read_text(encoding="utf-8") for name in names)
