"""Getting the kernels compiled without holding up anyone's card.

numba's compiler keeps the GIL for seconds. So a cold cache is filled by a child process, and the caller
only loads from it. numba is not imported until the kernels are first wanted.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple

from golfcore.games.solitaire.caddie.lookups import Ints, Shorts
from golfcore.scratch import scratch_folder

_CHILD_SECONDS = 600


class Kernels(NamedTuple):
    fewest_strokes: Callable[..., tuple[int, Ints]]
    most_points: Callable[..., tuple[int, Ints]]
    board_values: Callable[..., Shorts]
    trial_points: Callable[..., float]


class _ColdCache(BaseException):
    """Stops a compilation as it starts. It is no Exception, so that numba lets it through."""


# numba raises RuntimeError when it finds no folder to write to.
_UNUSABLE = (_ColdCache, RuntimeError, OSError, subprocess.SubprocessError)
_DAMAGED = (EOFError, ValueError, pickle.UnpicklingError)
_loading = threading.Lock()
_loaded: Kernels | None = None


def kernels() -> Kernels:
    """The compiled kernels, after a wait if this is their first use."""
    global _loaded
    with _loading:
        if _loaded is None:
            _loaded = _load()
        return _loaded


def is_ready() -> bool:
    """Whether the caddie can answer without first waiting for its kernels."""
    return _loaded is not None


def warm_up(after_seconds: float = 0) -> None:
    """Start loading the kernels in the background. It returns at once, and may be called again."""
    if not is_ready() and not _loading.locked():
        loader = threading.Timer(after_seconds, kernels)
        loader.daemon = True
        loader.start()


def _load() -> Kernels:
    """Use numba's own cache; failing that a temporary one; failing that, compile here after all."""
    config: Any = import_module("numba.core.config")
    usual_folder = config.CACHE_DIR
    with suppress(*_UNUSABLE, *_DAMAGED):
        return _through_cache(usual_folder)
    try:
        with suppress(*_UNUSABLE), scratch_folder() as folder:
            config.CACHE_DIR = str(folder)
            return _through_cache(str(folder))
    finally:
        config.CACHE_DIR = usual_folder
    return _compile(cache=False)


def _through_cache(folder: str) -> Kernels:
    with suppress(_ColdCache):
        return _from_cache()
    subprocess.run(
        [sys.executable, "-P", "-m", __name__],
        env={**os.environ, "NUMBA_CACHE_DIR": folder, "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=_CHILD_SECONDS,
        check=True,
    )
    return _from_cache()


def _from_cache() -> Kernels:
    from numba.core import event

    loader = threading.get_ident()

    class RefuseToCompile(event.Listener):
        def on_start(self, event: object) -> None:
            if threading.get_ident() == loader:
                raise _ColdCache

        def on_end(self, event: object) -> None:
            pass

    with event.install_listener("numba:compile", RefuseToCompile()):
        return _compile(cache=True)


def _compile(*, cache: bool) -> Kernels:
    from numba import njit

    from golfcore.games.solitaire.caddie.kernels import blind, exact

    return Kernels(
        njit(exact.STROKES_SIGNATURE, cache=cache, nogil=True)(exact.fewest_strokes),
        njit(exact.POINTS_SIGNATURE, cache=cache, nogil=True)(exact.most_points),
        njit(blind.VALUES_SIGNATURE, cache=cache, nogil=True, fastmath=True)(blind.board_values),
        njit(blind.TRIALS_SIGNATURE, cache=cache, nogil=True)(blind.trial_points),
    )


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)  # the server's pages come first
    _compile(cache=True)
