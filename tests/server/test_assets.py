import gzip
import json
import re

from starlette.requests import HTTPConnection

from golfcore.server import assets, pocket

# What Safari 15.4 lacks, and our scripts might reach for.
TOO_NEW = r"toReversed|toSorted|toSpliced|\.with\(|groupBy|AbortSignal\.|withResolvers"
TOO_NEW += r"|\(\?<[=!]|light-dark|color-mix"


def test_a_file_is_compressed_once_and_only_for_a_browser_that_asks(monkeypatch):
    asset, times = assets.Asset("a.js", b"let a;" * 100), []
    monkeypatch.setattr(gzip, "compress", lambda body, **_: times.append(1) or b"small")
    asks = HTTPConnection({"type": "http", "headers": [(b"accept-encoding", b"gzip, br")]})
    assert ([asset.response(asks).body for _ in range(3)], times) == ([b"small"] * 3, [1])
    assert asset.response(HTTPConnection({"type": "http", "headers": []})).body == asset.body


def test_any_change_to_a_file_changes_every_address(monkeypatch):
    before = assets.build.__wrapped__()
    monkeypatch.setitem(assets.our_assets(), "theme.css", assets.Asset("theme.css", b""))
    assert assets.build.__wrapped__() != before


def offline_files():
    listed = json.loads(
        re.match(r"const SETTINGS = (.*);", pocket._served()["pocket-worker.js"].body.decode())[1]
    )
    return [address.removeprefix(assets.address_of("")) for address in listed["files"]]


def test_the_offline_copy_has_every_script_that_the_pocket_page_can_reach():
    rooms = ("score/", "games/", "lib/", "pocket/")
    scripts = {
        name for name in assets.our_assets() if name.startswith(rooms) and name.endswith((".js", ".css"))
    }
    unused = {name for name in scripts - set(offline_files()) if "types" not in name}
    in_the_page = set(re.findall(r'<template id="([^"]+)"', pocket._served()["pocket"].body.decode()))
    assert unused - in_the_page == {"pocket/worker.js", "pocket/page.css"}


def test_the_pocket_page_uses_nothing_newer_than_safari_15_4():
    names = [*pocket.pocket_files(is_site=True), *pocket.SCOREKEEPER, "theme.css", "pocket/worker.js"]
    names = [name for name in names if not name.endswith(".png")]
    assert [(name, new) for name in names for new in re.findall(TOO_NEW, assets.static_text(name))] == []
