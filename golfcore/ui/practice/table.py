"""A practice game in progress."""

from golfcore.store.practice import load_practice
from golfcore.ui.component import mount
from golfcore.ui.practice.channel import CHANNEL
from golfcore.ui.practice.lessons import show_lesson
from golfcore.ui.practice.setup_form import deal
from golfcore.ui.visit import Visit

_STYLES = ["cards.css", "scorecard.css", "practice/table.css"]


def show_table(visit: Visit, code: str) -> None:
    setup = load_practice(visit.database, code).setup
    game = setup.blank_record.game
    props = {"opening": CHANNEL.opening(visit, code), "kind": game.kind, "title": game.title}
    if mount("practice/table.js", props, key=f"practice-{code}", styles=_STYLES) == "again":
        deal(visit, setup)
    show_lesson(game)
