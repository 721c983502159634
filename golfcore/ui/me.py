"""The control that says whose device this is."""

from golfcore.server.visit import Visit
from golfcore.ui.component import mount


def show_me(visit: Visit, question: str = "Who are you?", *, asking: bool = False) -> None:
    """The page is drawn again when the answer changes. With `asking`, the list of names starts open."""
    if visit.actor.is_member:
        props = {"me": visit.actor.player_id, "question": question, "asking": asking}
        mount("events/me.js", props, key=f"me-{asking}", styles=["events/controls.css"])
