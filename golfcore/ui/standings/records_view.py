"""The records tab: the roll of honour, and the club's or one player's bests."""

from collections.abc import Iterator

from markupsafe import Markup

from golfcore.club.records import Feat
from golfcore.display.address import ALL
from golfcore.display.pieces import heading, note
from golfcore.display.scope import Scope
from golfcore.display.standings import held_in, honours, record_cards, when_held
from golfcore.tags import tag
from golfcore.ui.standings import markup
from golfcore.ui.standings.markup import link


def show(scope: Scope) -> None:
    if champions := honours(scope):
        markup.show(heading("Champions", "Top of the order of merit when each season ended."), champions)
    if scope.address.player:
        show_bests(scope, scope.address.player)
    else:
        _show_feats(scope, "Club records", scope.records(), record_cards(scope))


def show_bests(scope: Scope, player_id: int) -> None:
    feats = scope.records(player_id)
    tiles = (
        markup.tile(f.title, f.figure, f"{f.how}\n{when_held(f.holders[0])}", held_in(scope, f.holders[0]))
        for f in feats
    )
    _show_feats(scope, f"{scope.name(player_id)}’s bests", feats, tag("div.tiles", tiles))


def _show_feats(scope: Scope, title: str, feats: list[Feat], html: Markup) -> None:
    top = tag("div", heading(title, f"{scope.span.title}, from placed games only."))
    if scope.span.season:
        all_time = scope.link(scope.address.view or "records", season=ALL)
        top += link(all_time, "All time", kind="button", spoken="All time records")
    none = f"None yet. A record takes a game with a known number of {scope.game.hole_word}s, or a second win."
    markup.show(tag("div.top", top), html if feats else note(none))
    if feats:
        markup.download(scope, "records", lambda: _csv(scope, feats))


def _csv(scope: Scope, feats: list[Feat]) -> Iterator[tuple[object, ...]]:
    yield "Record", "Figure", "Player", "From", "To"
    for feat in feats:
        for holder in feat.holders:
            days = holder.period.first_day, holder.period.last_day
            yield feat.title, feat.value, scope.name(holder.player_id), *days
