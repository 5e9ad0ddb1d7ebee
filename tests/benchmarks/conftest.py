"""Timings, which are reported and never asserted. See docs/performance.md."""

import pytest

_FIGURES = {}


@pytest.fixture
def figure():
    """Report something that is not the time of one call."""
    return _FIGURES.__setitem__


def pytest_terminal_summary(terminalreporter):
    if _FIGURES:
        terminalreporter.section("figures")
    for name, value in _FIGURES.items():
        terminalreporter.line(f"{name}: {value}")
