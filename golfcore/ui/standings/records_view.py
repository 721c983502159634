"""The records tab: the roll of honour, and the club's or one player's bests."""

from collections.abc import Iterator

from golfcore.club.records import Feat
from golfcore.display.address import ALL
from golfcore.display.pieces import heading, note
from golfcore.display.scope import Scope
from golfcore.display.standings import honours, record_cards
from golfcore.tags import tag
from golfcore.ui.standings import markup
from golfcore.ui.standings.markup import link


def show(scope: Scope) -> None:
    if champions := honours(scope):
        markup.show(heading("Champions", "Top of the table when each season ended."), champions)
    who = scope.address.player
    feats = scope.records(who)
    title = f"{scope.name(who)}’s bests" if who else "Club records"
    top = tag("div", heading(title, f"{scope.span.title}, from placed games only."))
    if scope.span.season:
        top += link(scope.link("records", season=ALL), "All time", kind="button", spoken="All time records")
    none = f"None yet. A record takes a game with a known number of {scope.game.hole_word}s, or a second win."
    markup.show(tag("div.top", top), record_cards(scope, who) if feats else note(none))
    if feats:
        markup.download(scope, "records", lambda: _csv(scope, feats))


def _csv(scope: Scope, feats: list[Feat]) -> Iterator[tuple[object, ...]]:
    yield "Record", "Figure", "Player", "From", "To"
    for feat in feats:
        for holder in feat.holders:
            days = holder.period.first_day, holder.period.last_day
            yield feat.title, feat.value, scope.name(holder.player_id), *days
