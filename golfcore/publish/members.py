"""The club's part of a site: the published page, and a page for each member."""

from markupsafe import Markup

from golfcore.display.profile import profile
from golfcore.display.scope import Scope, played_scopes
from golfcore.paths import stylesheets
from golfcore.publish.game_section import scorecards
from golfcore.publish.page import STYLES, club_page, member_address, whole_page
from golfcore.publish.parts import part
from golfcore.store.club.roster import load_players
from golfcore.store.db.database import Database
from golfcore.tags import tag


def club_pages(database: Database) -> dict[str, bytes]:
    pages = {"club.css": stylesheets(*STYLES).encode()}
    look = tag("link", rel="stylesheet", href="club.css")
    back = tag("nav.switch", tag("a", "Standings", href="./"), tag("a", "Keep score", href="../"))
    scopes = played_scopes(database, href=member_address)
    played = [set(scope.ledger.results["player_id"]) for scope in scopes]
    for who, player in load_players(database).items():
        if sections := [_game(scope, who) for scope, ids in zip(scopes, played, strict=True) if who in ids]:
            masthead = tag("header.top", tag("h1", player.name), back)
            page = whole_page(player.name, "Form, handicap and cards", look, masthead, tag("main", sections))
            pages[f"member-{who}.html"] = page
    return pages | {"index.html": club_page(database, in_a_site=True)}


def _game(scope: Scope, who: int) -> Markup:
    theirs = scope.ledger.results[scope.ledger.results["player_id"] == who]
    cards = part("Recent scorecards", "", scorecards(scope, theirs))
    return tag("section.chapter.of-a-game", tag("h2", scope.game.title), profile(scope, who), cards)
