"""A practice game in progress."""

from golfcore.store.practice import load_practice
from golfcore.ui.component import mount, told_once
from golfcore.ui.practice.channel import CHANNEL
from golfcore.ui.practice.lessons import show_lesson
from golfcore.ui.practice.setup_form import deal
from golfcore.ui.visit import Visit

_STYLES = ["lib/cards.css", "scorecard.css", "practice/table.css"]


def show_game(visit: Visit, code: str) -> None:
    setup = load_practice(visit.database, code).setup
    game, key = setup.blank_record.game, f"practice-{code}"
    if told_once(key):  # Play again
        deal(visit, setup)
    props = {"opening": CHANNEL.opening(visit, code), "kind": game.kind, "title": game.title}
    mount("practice/table.js", props, key=key, styles=_STYLES)
    show_lesson(game)
