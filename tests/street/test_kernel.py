"""Kernels are kept between runs where they can be, and still work where they cannot."""

import errno
import os
import shutil
import subprocess
import sys

import pytest
from numba.core import caching

from game.street import kernel as kernels
from game.street.kernel import kernel


def double(number):
    return 2 * number


@pytest.fixture(autouse=True)
def _empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))


def no_space(*arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_kernel_is_compiled_only_once():
    first, second = kernel(double), kernel(double)
    assert first(2) == second(2) == 4
    assert (len(first.stats.cache_hits), len(second.stats.cache_hits)) == (0, 1)


def test_a_kept_kernel_is_loaded_without_the_compiler(monkeypatch):
    kernel(double)(2)
    monkeypatch.delattr("numba.core.base.BaseContext.refresh")
    assert kernel(double)(2) == 4


def test_it_works_with_a_full_disk(monkeypatch):
    monkeypatch.setattr(caching.IndexDataCacheFile, "save", no_space)
    assert kernel(double)(2) == 4


def test_it_works_with_nowhere_to_write(monkeypatch):
    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", no_space)
    assert kernel(double)(2) == 4


HELPER = """
from game.street.kernel import helper

@helper
def pace():
    return {}
"""

KERNEL = """
from game.street.kernel import kernel
from game.street.pace import pace

@kernel
def walk():
    return pace()

print(walk())
"""


def test_an_edited_helper_is_compiled_again_in_the_users_own_cache_folder(tmp_path):
    street, cache = tmp_path / "game" / "street", tmp_path / "chosen"
    street.mkdir(parents=True)
    (street.parent / "__init__.py").touch()
    shutil.copy(kernels.__file__, street)
    (street / "walk.py").write_text(KERNEL)
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(cache)}
    for pace in 1, 22:
        (street / "pace.py").write_text(HELPER.format(pace))
        command = [sys.executable, "-m", "game.street.walk"]
        assert int(subprocess.check_output(command, cwd=tmp_path, env=environment)) == pace
    assert list(cache.rglob("*.nbi"))
