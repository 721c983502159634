"""Whose device this is, and their table tonight."""

from golfcore.server.visit import Visit
from golfcore.store.events.saved_events import load_tonights_codes
from golfcore.ui.component import mount


def show_me(visit: Visit, question: str = "Who are you?", *, asking: bool = False) -> None:
    """The page is drawn again when the answer changes. With `asking`, the list of names starts open."""
    if visit.actor.is_member:
        props = {"me": visit.actor.player_id, "question": question, "asking": asking}
        mount("events/me.js", props, key=f"me-{asking}", styles=["events/controls.css"])


def show_my_table(visit: Visit) -> str | None:
    """With tonight's event, whose code it returns. The page is drawn again when another begins."""
    tonights = next(iter(load_tonights_codes(visit.database)), None)
    props = {"me": visit.actor.player_id, "event": tonights}
    mount("events/my-table.js", props, key="tonight", styles=["events/controls.css"])
    return tonights
