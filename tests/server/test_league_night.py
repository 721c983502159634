from datetime import timedelta

from golfcore import clock
from golfcore.club.league import League
from golfcore.server.events import EVENT_CHANNEL
from golfcore.server.messages import CheckIn
from golfcore.server.visit import visit_from
from tests.store.test_events import night, play
from tests.support import ADMIN, add_season


def test_a_pasted_list_checks_in_and_the_finished_night_is_shared_with_the_table(database):
    today = clock.now().date()
    add_season(database, ADMIN, "Winter", today, today + timedelta(weeks=9), league=League("hole-in-1"))
    code = night(database, "", sittings=1)

    def view():
        return EVENT_CHANNEL.view(visit_from(None, is_local=True), code)

    pasted = CheckIn(id="pasted123456", player="A, B and C", present=True)
    EVENT_CHANNEL.apply(visit_from(None, is_local=True), code, pasted)
    assert [player["name"] for player in view()["roster"]] == ["A", "B", "C"]
    assert (len(view()["present"]), view()["picture"]) == (3, None)
    play(database, code, 1)
    picture = view()["picture"]
    assert (picture["headline"], picture["rows"][0]) == ("A wins the night", ("1", "A", "25"))
