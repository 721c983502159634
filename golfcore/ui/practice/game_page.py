"""A practice game in progress."""

from golfcore.games.practice.setup import practice_rules
from golfcore.store.practice import load_practice
from golfcore.ui.component import mount, told_once
from golfcore.ui.practice.channel import CHANNEL
from golfcore.ui.practice.lessons import show_lesson
from golfcore.ui.practice.setup_form import deal
from golfcore.ui.server.messages import Told
from golfcore.ui.visit import Visit

_STYLES = ["lib/cards.css", "scorecard.css", "practice/table.css"]


def show_game(visit: Visit, code: str) -> None:
    setup = load_practice(visit.database, code).setup
    game, key = setup.blank_record.game, f"practice-{code}"
    if told_once(key, Told):  # Play again
        deal(visit, setup)
    script = practice_rules(game.kind).script
    props = {
        "opening": CHANNEL.opening(visit, code),
        "kind": game.kind,
        "title": game.title,
        "script": script,
    }
    mount("practice/table.js", props, key=key, styles=[*_STYLES, f"practice/{script}.css"])
    show_lesson(game)
