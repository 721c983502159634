import os
import subprocess
import sys
import tempfile

from golfcore.games.solitaire.caddie import compiler
from golfcore.paths import APP_ROOT


def run(script, **environment):
    command = [sys.executable, "-c", script]
    return subprocess.check_output(
        command, env={**os.environ, **environment}, cwd=APP_ROOT, text=True
    ).split()


def test_importing_the_caddie_leaves_numba_alone():
    script = """
import sys, golfcore.cli.solve
from golfcore.games.solitaire import caddie
print("numba" in sys.modules, caddie.is_ready())
"""
    assert run(script) == ["False", "False"]


def test_where_the_cache_cannot_be_written_a_child_still_does_the_compiling(tmp_path):
    (tmp_path / "file").touch()
    script = """
from numba.core import event
from golfcore.games.solitaire import Round, caddie
with event.install_recorder("numba:run_pass") as compiled_here:
    caddie.warm_up()
    caddie.warm_up()
    print(caddie.is_ready(), caddie.best_points(Round.deal("biggy", 1)).points, caddie.is_ready())
print(len(compiled_here.buffer), caddie.hint(Round.deal("mini", 1))[-1])
"""
    printed = run(
        script,
        # numba may use this folder only, and not even root can make a folder inside a file.
        NUMBA_CACHE_LOCATOR_CLASSES="UserProvidedCacheLocator",
        NUMBA_CACHE_DIR=str(tmp_path / "file" / "cache"),
        TMPDIR=str(tmp_path),
    )
    assert printed == ["False", "3820", "True", "0", "draw"]
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_with_nowhere_at_all_to_write_the_kernels_are_compiled_uncached(monkeypatch, tmp_path):
    def compile_(*, cache):
        if cache:
            raise RuntimeError("cannot cache function: no locator available")
        return "uncached kernels"

    monkeypatch.setattr(compiler, "_compile", compile_)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert compiler._load() == "uncached kernels"


def test_every_kernel_releases_the_gil():
    assert [kernel.targetoptions["nogil"] for kernel in compiler.kernels()] == [True] * 4


def test_home_and_the_first_solitaire_table_are_drawn_before_numba_is_imported(database_url):
    script = """
import sys
from golfcore.server.solitaire import first_hints
from tests.pages.support import open_page
first_hints.PAGE_SECONDS = 600
pages = [open_page("home"), open_page("solitaire"), open_page("solitaire", deal="1")]
print("numba" in sys.modules, any(page.exception for page in pages))
"""
    assert run(script, GOLF_DATABASE_URL=database_url) == ["False", "False"]
