"""Clubhouse as plain files for any web host: the pocket page with no club behind it."""

import io
import zipfile
from pathlib import Path

from golfcore.errors import InvalidEntry
from golfcore.publish.members import club_pages
from golfcore.server.assets import build, our_assets
from golfcore.server.pocket import Place, pocket_files, pocket_pages
from golfcore.server.score.lobby import site_lobby
from golfcore.store.backup.files import whole_file
from golfcore.store.db.database import Database

_LIST = "clubhouse-files.txt"  # names what we wrote, so that a later run replaces nothing else


def site_files(database: Database | None) -> dict[str, bytes]:
    """By path. What a page needs comes before the page, so that a site is whole at every moment."""
    links = {"Games": "?show=games", "Solitaire": "?show=solitaire", "Rules": "rules/"}
    if database:
        links["Club"] = "club/"
    place = Place("./", "rules/", f"static/{build()}/", links, site_lobby(database))
    files = {place.static + name: our_assets()[name].body for name in pocket_files(is_site=True)}
    if database:
        files |= {f"club/{name}": page for name, page in club_pages(database).items()}
    for address, page in pocket_pages(place).items():
        files[address.removeprefix("./") + ("index.html" if address.endswith("/") else "")] = page
    return files | {_LIST: "\n".join(files).encode()}


def site_zip(database: Database | None) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, body in site_files(database).items():
            archive.writestr(name, body)
    return packed.getvalue()


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()) and not (folder / _LIST).is_file():
        raise InvalidEntry(f"{folder} is not empty, and holds no Clubhouse site. Choose another folder.")
    listed = (folder / _LIST).read_text("utf-8", "replace").splitlines() if any(folder.iterdir()) else []
    ours = {name for name in listed if folder.resolve() in (folder / name).resolve().parents} | {_LIST}
    if theirs := next((name for name in files if name not in ours and (folder / name).exists()), None):
        raise InvalidEntry(f"{folder / theirs} was not written by Clubhouse. Move it, and try again.")
    # Listed first, so that a run that is cut short leaves only files that the next knows for its own.
    _write(folder / _LIST, "\n".join(sorted(ours | files.keys())).encode())
    for name in files:
        if name != _LIST:
            _write(folder / name, files[name])
    _remove(folder, ours - files.keys())
    _write(folder / _LIST, files[_LIST])


def _write(path: Path, body: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with whole_file(path) as file:
        file.write(body)


def _remove(folder: Path, names: set[str]) -> None:
    for name in names:
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            if (folder / parent).is_dir() and not any((folder / parent).iterdir()):
                (folder / parent).rmdir()
