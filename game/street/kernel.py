"""Compiles the few functions that run for every square or every townsperson."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import register_jitable
from platformdirs import user_cache_path

Array: TypeAlias = Any
"""A NumPy array, or one record of one, as a kernel sees it."""

SQUARES = np.dtype(np.int64)
"""What a kernel is given a list of squares as."""

small = cast(Callable[[int], int], np.int32)
"""Twice as many of these are worked on at once."""

signed = cast(Callable[[int], int], np.int64)
unsigned = cast(Callable[[int], int], np.uint64)
"""An index of this type is not tested for counting from the end, which tells in an inner loop."""

lowest_bit = cast(Callable[[int], int], trailing_zeros)
"""The place of the lowest bit that is set."""

Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])


def _edition() -> str:
    # Numba notices a change only in a kernel's own file, and ours call each other across files.
    game = Path(__file__).parents[1]
    sources = sorted([*game.glob("street/*.py"), *game.glob("crowd/*.py")])
    checksum = zlib.crc32(b"".join(source.read_bytes() for source in sources))
    return f"kernels-{checksum:08x}"


_EDITION = _edition()
"""The cache's subfolder for the kernels as they are now written, wherever the cache is kept."""

_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
"""Compiled code makes no arrays and counts no references, which halves the cost of a short call."""


class _Cache(FunctionCache):  # type: ignore[misc]
    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba would first load its whole compiler, which takes a quarter of a second.
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):  # a full disk costs only the time to compile it again
            super().save_overload(signature, compiled)


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep the machine code for later runs."""
    compiled, usual = numba.njit(**_OPTIONS)(function), numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(Path(usual or user_cache_path("hue-and-cry"), _EDITION))
    with suppress(RuntimeError):  # there is nowhere that can be written to
        compiled._cache = _Cache(function)
    numba.config.CACHE_DIR = usual
    return cast(Function, compiled)


def with_arrays(compiled: Callable[..., Result], *arrays: Array) -> Callable[..., Result]:
    """A kernel with its first arguments fixed as `arrays`. All its others must be whole numbers.

    Numba then need not work out the arguments' types at each call, which is half of a short one.
    """
    kinds = tuple((array.dtype, array.ndim) for array in arrays)
    assert all(array.flags.c_contiguous for array in arrays)
    return partial(_entry_point(compiled, kinds), *arrays)


@cache
def _entry_point(compiled: Any, kinds: tuple[tuple[Any, int], ...]) -> Any:
    arrays = [numba.types.Array(numba.from_dtype(dtype), ndim, "C") for dtype, ndim in kinds]
    numbers = [numba.int64] * (compiled.py_func.__code__.co_argcount - len(arrays))
    return compiled.compile((*arrays, *numbers))


def helper(function: Function) -> Function:
    """Compile a function that only kernels call."""
    compiled = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function)
    return cast(Function, compiled)


def shared(function: Function) -> Function:
    """Let kernels call a function that Python also runs as it is."""
    return cast(Function, register_jitable(forceinline=True)(function))
