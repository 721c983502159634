"""The records tab: the roll of honour, and the club's or one player's bests."""

from golfcore.display.address import ALL
from golfcore.display.pieces import heading, note
from golfcore.display.scope import Scope
from golfcore.display.standings import honours, record_cards
from golfcore.ui.standings import markup


def show(scope: Scope) -> None:
    if champions := honours(scope):
        markup.show(heading("Champions", "Top of the table when each season ended."), champions)
    who = scope.address.player
    title = f"{scope.name(who)}’s bests" if who else "Club records"
    how = f"{scope.span.title}, from games played to the end."
    all_time = markup.button(scope.link("records", season=ALL), "All time", "All time records")
    none = f"None yet. A record takes a game with a known number of {scope.game.hole_word}s, or a second win."
    rows = [
        (feat.title, feat.value, scope.name(by.player_id), by.period.first_day, by.period.last_day)
        for feat in scope.records(who)
        for by in feat.holders
    ]
    top = heading(title, how, all_time if scope.span.season else None)
    markup.show(top, record_cards(scope, who) if rows else note(none))
    if rows:
        markup.download(scope, "records", ["Record", "Figure", "Player", "From", "To"], lambda: rows)
