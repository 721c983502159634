"""Running a page without a browser."""

import json

from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from golfcore.server.device_cookie import COOKIE
from golfcore.store.club.access import identify


def open_page(path="", **query):
    app = AppTest.from_string("import app; app.main()", default_timeout=30)
    if path:
        app._page_hash = calc_hash(path)  # switch_page only knows files beside the script
    app.query_params.update(query)
    return rerun(app)


def rerun(app):
    app.run()
    assert not app.exception
    return app


def identify_page(app, database):
    with database.read() as connection:
        return identify(connection, app.session_state[COOKIE], is_local=True)


def readable(markdown):
    """What `plain` text looks like on the page."""
    return markdown.replace("\u2060", "").replace("\\", "")


def page_text(app):
    kinds = [
        "title",
        "header",
        "subheader",
        "markdown",
        "caption",
        "text",
        "error",
        "warning",
        "info",
        "success",
    ]
    words = [readable(element.value) for kind in kinds for element in app.get(kind)]
    words += [readable(link.proto.label) for link in app.get("page_link")]
    return "\n".join(words + [element.proto.body for element in app.get("html")])


def component_props(app, module):
    mounted = [json.loads(element.proto.json)[0] for element in app.get("bidi_component")]
    return next(data["props"] for data in mounted if data["module"] == module)


def labelled(widgets, label):
    return next(widget for widget in widgets if readable(widget.label) == label)
