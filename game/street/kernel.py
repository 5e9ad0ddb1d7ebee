"""Compiles the few functions that run for every square or every townsperson."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
from platformdirs import user_cache_path

Array: TypeAlias = Any
"""A NumPy array, or one record of one, as a kernel sees it."""

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> str:
    # Numba notices a change only in a kernel's own file, and ours call each other across files.
    game = Path(__file__).parents[1]
    sources = sorted([*game.glob("street/*.py"), *game.glob("crowd/*.py")])
    edition = zlib.crc32(b"".join(source.read_bytes() for source in sources))
    return str(user_cache_path("hue-and-cry") / f"kernels-{edition:08x}")


_CACHE_FOLDER = _cache_folder()


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep the machine code for later runs."""
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, numba.config.CACHE_DIR or _CACHE_FOLDER
    try:
        return cast(Function, numba.njit(cache=True, error_model="numpy")(function))
    finally:
        numba.config.CACHE_DIR = usual


def helper(function: Function) -> Function:
    """Compile a function that only kernels call. It allocates nothing, so counts no references."""
    options = {
        "no_cpython_wrapper": True,
        "no_cfunc_wrapper": True,
        "_nrt": False,
        "forceinline": True,
    }
    return cast(Function, numba.njit(error_model="numpy", **options)(function))
