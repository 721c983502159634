"""Everyone at a club night, as the server meets them. Each is timed against a fixed schedule."""

import secrets
import time
from dataclasses import dataclass, field
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from benchmarks.phone import Phone, entry
from benchmarks.standings_club import KIND
from golfcore.games import solitaire
from golfcore.games.scorekeeping.entries import Entry
from golfcore.store.db.database import Database
from golfcore.store.scorecards.change_log import read_changes
from golfcore.store.scorecards.games import load_game

ROUNDS = 18
REDRAW_SECONDS, HINT_SECONDS = 5, 2


def wait_until(moment: float) -> None:
    time.sleep(max(0, moment - time.monotonic()))


def action(**fields: Any) -> dict[str, Any]:
    return {"id": secrets.token_hex(10), **fields}


class Page:
    """A Streamlit session."""

    def __init__(self, port: int, cookie: str) -> None:
        address = f"ws://127.0.0.1:{port}/_stcore/stream"
        self.socket = connect(address, additional_headers={"Cookie": cookie}, proxy=None, max_size=None)

    def draw(self, name: str, query: str, expected: bytes) -> None:
        request, drawn = BackMsg(), b""
        request.rerun_script.page_name, request.rerun_script.query_string = name, query
        self.socket.send(request.SerializeToString())
        while True:
            drawn += (data := self.socket.recv(timeout=120, decode=False))
            if ForwardMsg.FromString(data).WhichOneof("type") == "script_finished":
                assert expected in drawn and b"Something went wrong" not in drawn
                return


@dataclass
class Scorer:
    """One phone at a table. `games` has each game's code, and the second at which it ends."""

    seat: int
    players: list[str]
    games: list[tuple[str, int]]
    seconds: list[float] = field(default_factory=list)
    sent: dict[str, float] = field(default_factory=dict)  # when each entry was due, by its id
    heard: dict[str, float] = field(default_factory=dict)  # when each entry first reached this phone
    latest: dict[tuple[str, int], dict[str, Any]] = field(default_factory=dict)

    def keep_score(self, phone: Phone, begin: float, duration: int) -> None:
        for tick in range(duration):
            code, end = next(game for game in self.games if tick < game[1])
            hole = tick % ROUNDS + 1
            seen = self.latest.get((code, hole), {}).get("id", "")
            edit = self.latest[code, hole] = entry(
                self.seat, hole, 4 + (tick * 7 + self.seat * 11) % 37, seen
            )
            self.sent[edit["id"]] = begin + tick
            wait_until(begin + tick)
            if code != phone.code:  # as Rematch does, on each phone
                assert phone.send(code, action(type="start", kind=KIND, players=self.players, holes=ROUNDS))
            assert phone.send(code, edit)
            self.seconds.append(time.monotonic() - begin - tick)
            if tick + 1 == end and self.seat == 0:
                wait_until(begin + tick + 0.5)
                assert phone.send(code, action(type="finish"))

    def hear(self, reply: dict[str, Any], now: float) -> None:
        for cell in (reply.get("patch") or reply["view"] or {}).get("cells", {}).values():
            self.heard.setdefault(cell["version"], now)

    def keep_page(self, page: Page, begin: float, duration: int) -> None:
        """The page around a keypad is redrawn when its game ends, and again as the next one opens."""
        for (code, end), (following, _) in zip(self.games, self.games[1:], strict=False):
            for tick, shown in ((end, code), (end + 2, following)):
                if tick < duration:
                    wait_until(begin + tick)
                    page.draw("score", f"game={shown}", b"score/page.js")

    def lost(self, database: Database) -> int:
        """Entries that are not in the history, and cells that do not hold the last one sent."""
        with database.read() as connection:
            games = {code: load_game(connection, code) for code in {code for code, _ in self.latest}}
            logged = {change.uid for game in games.values() for change in read_changes(connection, game.id)}
        wrong = sum(
            games[code].record.entries.get((self.seat, hole)) != Entry(**edit["value"])
            for (code, hole), edit in self.latest.items()
        )
        return len(set(self.sent) - logged) + wrong


def read_standings(page: Page, begin: float, duration: int, expected: bytes) -> list[float]:
    seconds = []
    for tick in range(0, duration, REDRAW_SECONDS):
        wait_until(begin + tick)
        page.draw("standings", "", expected)
        seconds.append(time.monotonic() - begin - tick)
    return seconds


def follow_hints(phone: Phone, first_deal: int, begin: float, duration: int) -> list[float]:
    """Plays one Biggy hole after another, asking at every turn."""
    seconds: list[float] = []
    moves: list[solitaire.Move] = []
    position, deal = None, first_deal
    for tick in range(0, duration, HINT_SECONDS):
        if position is None or position.is_over:
            deal, code, moves = deal + 1, secrets.token_hex(10), []
            position, last = solitaire.Round.deal("biggy", deal), action(do="start", size="biggy", deal=deal)
            assert phone.send(code, last)
        wait_until(begin + tick)
        hint = phone.post(code, {"question": {"kind": "hint", "moves": moves, "hole": 1}})
        seconds.append(time.monotonic() - begin - tick)
        for move in hint["moves"]:
            last = action(do=move, after=last["id"])
            assert phone.send(code, last)
            position, moves = position.play(move), [*moves, move]
    return seconds
