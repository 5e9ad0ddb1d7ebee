"""Kernels are kept between runs where they can be, and still work where they cannot."""

import errno

import pytest
from numba.core import caching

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


def test_it_works_with_a_full_disk(monkeypatch):
    monkeypatch.setattr(caching.IndexDataCacheFile, "save", no_space)
    assert kernel(double)(2) == 4


def test_it_works_with_nowhere_to_write(monkeypatch):
    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", no_space)
    assert kernel(double)(2) == 4
