"""The records tab: the roll of honour, and the club's or one player's bests."""

from collections.abc import Iterator

from markupsafe import Markup

from golfcore.club.records import Feat, Holder, records
from golfcore.club.standings import leaders
from golfcore.display.address import ALL, Address
from golfcore.display.pieces import heading, note
from golfcore.display.scope import Scope
from golfcore.display.standings import champion_lines, feat_card, when_held
from golfcore.tags import tag
from golfcore.ui.standings import markup
from golfcore.ui.standings.markup import link


def show(scope: Scope) -> None:
    if honours := list(_champions(scope)):
        title = heading("Champions", "Top of the order of merit when each season ended.")
        markup.show(title, tag("div.honours", honours))
    if scope.address.player:
        show_bests(scope, scope.address.player)
    else:
        feats = scope.remember("records", lambda: records(scope.results, scope.game))
        cards = (feat_card(f, scope.ledger.names, lambda by: _games_of(scope, by).href()) for f in feats)
        _show_feats(scope, "Club records", feats, tag("div.feats", cards))


def show_bests(scope: Scope, player_id: int) -> None:
    feats = scope.remember(("bests", player_id), lambda: records(scope.results, scope.game, player_id))
    tiles = (
        markup.tile(f.title, f.figure, f"{f.how}\n{when_held(f.holders[0])}", _games_of(scope, f.holders[0]))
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


def _champions(scope: Scope) -> Iterator[Markup]:
    for season in scope.ledger.seasons:
        if season.has_ended(scope.ledger.club.today()) and (top := leaders(scope.ranking(season.period))):
            to = scope.link("merit", season=season.id, first_day=None, last_day=None)
            yield link(to, champion_lines(season, top))


def _games_of(scope: Scope, holder: Holder) -> Address:
    if holder.game_id:
        return scope.game_link(holder.game_id)
    days = {"season": None, "first_day": holder.period.first_day, "last_day": holder.period.last_day}
    return scope.link("games", player=holder.player_id, only="wins", **days)


def _csv(scope: Scope, feats: list[Feat]) -> Iterator[tuple[object, ...]]:
    yield "Record", "Figure", "Player", "From", "To"
    for feat in feats:
        for holder in feat.holders:
            days = holder.period.first_day, holder.period.last_day
            yield feat.title, feat.value, scope.name(holder.player_id), *days
