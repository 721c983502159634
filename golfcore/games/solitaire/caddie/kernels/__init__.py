"""The caddie's inner loops, written for numba. Only `compiler` imports them.

A board is one number: the column heights as digits, where `strides[column]` is a digit's weight.
Playing a card subtracts its column's stride, so the empty board is 0 and play only ever lowers the number.
`ranks[column, height]` is the uncovered rank at that height, and 0 for an empty column.
A place is how many cards have been drawn since the position being studied.

Hot loops cast their indices with `u`, since numba checks every signed index for being negative.

Each kernel allocates its own scratch, so any number of threads may run it. numba's cache notices changes
only to a kernel's own file, so each file keeps its helpers to itself.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

_Function = TypeVar("_Function", bound=Callable[..., object])

# Helpers allocate nothing, so they can skip counting references to their arrays.
_HELPER_OPTIONS: dict[str, Any] = {"_nrt": False, "forceinline": True}


def helper(function: _Function) -> _Function:
    """Compile a function into each kernel that calls it."""
    return cast(_Function, njit(**_HELPER_OPTIONS)(function))
