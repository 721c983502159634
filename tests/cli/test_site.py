import gzip
import io
import re
import zipfile

from click.testing import CliRunner

from golfcore.cli import main
from golfcore.publish.site import site_files, site_zip
from golfcore.store.club import access, courses, roster
from tests.scripts.test_games_file import RELEASED
from tests.support import ADMIN, AWKWARD_NAMES, MEMBER, add_finished


def golf(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_the_plain_site_is_small_and_names_nobody(database, tmp_path):
    add_finished(database, {"Secret Sue": [5], "Bo": [6]})
    assert "It names nobody" in golf("site", tmp_path / "site").stdout
    files = files_in(tmp_path / "site")
    assert sum(len(gzip.compress(body)) for body in files.values()) <= 250_000
    assert not any(b"Secret Sue" in body for body in files.values())
    assert sorted(zipfile.ZipFile(io.BytesIO(site_zip(None))).namelist()) == sorted(files)


def test_the_clubs_site_has_its_members_and_courses_and_none_of_its_keys(database):
    add_finished(database, {AWKWARD_NAMES[0]: [5], "</script>Bo": [6]})
    courses.save_course(database, ADMIN, "Our Links", "435")
    roster.hide_player(database, ADMIN, roster.add_player(database, ADMIN, "Long Gone"), hidden=True)
    access.join(database, MEMBER, invite := access.current_invite(database, ADMIN))
    files = {name: body.decode() for name, body in site_files(database).items() if name.endswith(".html")}
    assert "Our Links" in files["index.html"] and "\\u003c/script>Bo" in files["index.html"]
    assert set(re.findall(r'href="(member-[^"]+)"', files["club/index.html"])) == {
        "member-1.html",
        "member-2.html",
    }
    assert all(words in files["club/member-1.html"] for words in ("Form", "Handicap", "Recent scorecards"))
    for secret in (invite, MEMBER.device_name, "Long Gone", "<b>y", "</script>Bo"):
        assert not any(secret in page for page in files.values()), secret


def test_writing_again_replaces_only_our_files_and_any_other_folder_is_refused(database, tmp_path):
    site = tmp_path / "site"
    add_finished(database, {"Secret Sue": [5], "Bo": [6]})
    golf("site", site, "--club")
    (site / "CNAME").write_text("mine")
    (tmp_path / "outside").write_text("mine")
    with (site / "clubhouse-files.txt").open("a") as listing:
        listing.write("\n../outside")
    golf("site", site)
    assert files_in(site) == site_files(None) | {"CNAME": b"mine"}
    assert (tmp_path / "outside").exists() and not (site / "club").exists()

    (site / "club").mkdir()
    (site / "club" / "index.html").write_text("mine")
    before = files_in(site)
    assert "was not written by Clubhouse" in golf("site", site, "--club").stderr
    assert "is not empty" in golf("site", site / "club").stderr
    assert files_in(site) == before


def test_a_games_file_shows_its_names_and_waits_and_then_lands_once(database, tmp_path):
    add_finished(database, {"Zoe": [5], "Ada": [6]})
    shown = golf("import", RELEASED)
    assert "Zoë: Zoe" in shown.stdout and "Bram: a new player" in shown.stdout
    assert (shown.exit_code, "--yes" in shown.stderr, len(roster.load_players(database))) == (1, True, 2)
    assert "Added" not in golf("import", RELEASED, "--yes", "--dry-run").stdout
    assert "Added 4 games." in golf("import", RELEASED, "--yes", "--name", "Zoë=Zoë").stdout
    assert {"Zoe", "Zoë"} < {player.name for player in roster.load_players(database).values()}
    (tmp_path / "again.txt").write_text(RELEASED.read_text() + "clubhouse=2&more")
    again = golf("import", tmp_path / "again.txt")
    assert "had 4 games already" in again.stdout and "newer Clubhouse" in again.stderr
