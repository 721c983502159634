"""`golf solve`: exact answers for a Solitaire deal or position."""

import json
import sys
import threading
from typing import BinaryIO

import click

from golfcore.errors import InvalidEntry
from golfcore.games.solitaire import Round, caddie
from golfcore.games.solitaire.drawing import chains_text
from golfcore.games.solitaire.scoring import SIZES

_LONGEST_LAYOUT = 10_000  # bytes; a real one has about 200
_PATIENCE_SECONDS = 4
_SIZE = click.Choice(list(SIZES), case_sensitive=False)


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--size", type=_SIZE, help="The size of the deal [default: biggy].")
@click.option("--deal", type=int, help="A deal number, in place of FILE.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, in which columns count from 0.")
def solve(file: BinaryIO | None, size: str | None, deal: int | None, as_json: bool) -> None:
    """Solve a Solitaire deal, or the layout in FILE or on standard input.

    Prints whether the board can be cleared, the best golf score and the most points, with their moves.
    """
    position = _position(file, size, deal)
    notice = threading.Timer(_PATIENCE_SECONDS, click.echo, ["Compiling the solver…"], {"err": True})
    if sys.stderr.isatty():
        notice.start()
    try:
        golf, points = caddie.best_golf(position), caddie.best_points(position)
    finally:
        notice.cancel()

    if as_json:
        answers = {
            "size": position.size,
            "deal": deal,
            "layout": position.to_layout(),
            "winnable": golf.is_cleared,
            "best_golf_score": golf.golf_score,
            "max_points": points.points,
            "best_golf": _as_json(golf),
            "best_points": _as_json(points),
        }
        click.echo(json.dumps(answers))
        return
    name = f"{SIZES[position.size].title} {'layout' if deal is None else f'deal {deal}'}"
    click.echo(f"{name}: the board {'can' if golf.is_cleared else 'cannot'} be cleared.")
    click.echo(f"\nBest golf score: {_signed(golf.golf_score)} ({golf.points:,} points)")
    click.echo(_moves(golf))
    click.echo(f"\nMost points: {points.points:,} (golf score {_signed(points.golf_score)})")
    click.echo(_moves(points))
    click.echo("\nEach card played is followed by its column, 1 to 7.")


def _position(file: BinaryIO | None, size: str | None, deal: int | None) -> Round:
    if deal is not None:
        if file is not None:
            raise InvalidEntry("Give a layout file or --deal, not both.")
        return Round.deal(size or "biggy", deal)
    text = _read(file or sys.stdin.buffer) if file or not sys.stdin.isatty() else ""
    if file is None and not text.strip():
        raise InvalidEntry("Give a layout file, or a deal such as --size biggy --deal 617.")
    position = Round.from_layout(text)
    if size not in (None, position.size):
        raise InvalidEntry(f"The layout is a {SIZES[position.size].title} board, but --size says {size}.")
    return position


def _read(file: BinaryIO) -> str:
    data = file.read(_LONGEST_LAYOUT + 1)
    if len(data) > _LONGEST_LAYOUT:
        raise InvalidEntry("That file is too long to be a layout.")
    try:
        return data.decode(json.detect_encoding(data))  # Windows shells write UTF-16
    except UnicodeDecodeError:
        raise InvalidEntry("That file is not plain text, so it cannot be a layout.") from None


def _signed(golf_score: int) -> str:
    return f"{golf_score:+}" if golf_score else "0"


def _as_json(line: caddie.Line) -> dict[str, object]:
    return {name: getattr(line, name) for name in ("moves", "golf_score", "points", "is_cleared")}


def _moves(line: caddie.Line) -> str:
    return chains_text(line.chains(), first_column=1) if line.moves else "  The hole is over."
