"""The Play tab's switch, between Solitaire and the table games that have a practice table."""

from urllib.parse import quote

from markupsafe import Markup

from golfcore.games.registry import TABLE_GAMES
from golfcore.tags import tag
from golfcore.ui.html import show_part

SOLITAIRE = "Solitaire Golf"
PRACTISED = {kind: game for kind, game in TABLE_GAMES.items() if game.practice}


def show_games(here: str) -> None:
    """`here` is the title of the game on show."""
    pages = {SOLITAIRE: "solitaire"}
    pages |= {game.title: f"practice?kind={kind}" for kind, game in PRACTISED.items()}
    links = (tag("a", game, href=page, aria_current=game == here and "true") for game, page in pages.items())
    rules = tag("a.plain", "Rules", href=f"rules?game={quote(here)}")
    show_part(tag("h1", here), tag("div.top.play", tag("nav.switch", links, aria_label="Games"), rules))


def solitaire_tile(label: str, headline: str, below: str, query: str) -> Markup:
    """A link to Solitaire, on felt with a fan of cards."""
    cards = (tag("i", card, tag("span", card[-1])) for card in ("7♠", "8♥", "9♣"))
    words = tag("span.label", label), tag("b", headline), tag("span", below)
    return tag("a.felt.daily", words, tag("span.fan", cards, aria_hidden="true"), href=f"solitaire?{query}")
