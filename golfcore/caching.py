"""The one way to keep something that was worked out from the club."""

from collections.abc import Callable, Hashable
from threading import Condition
from typing import Any, TypeVar, cast

from cachetools import LRUCache, cached

Function = TypeVar("Function", bound=Callable[..., Any])


def remembered(most: int, key: Callable[..., Hashable]) -> Callable[[Function], Function]:
    """Keep a function's last `most` answers. Whoever asks first works one out, and the rest wait for it.

    Nothing is ever cleared, so `key` must give a new value whenever the answer would change.
    It is called with the function's own arguments. A restored club shares its revision with the original,
    so a key names the database too: by `weakref.ref`, which lets a temporary one be deleted.
    """
    return cast(Callable[[Function], Function], cached(LRUCache(most), key, condition=Condition()))
