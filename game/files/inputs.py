"""Keeps track of which files are read, so that no output is written over one of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_inputs: ContextVar[set[Path] | None] = ContextVar("inputs", default=None)


def note_inputs(*paths: Path) -> None:
    """Every reader of a user's files calls this with the `paths` that it depends on."""
    if (inputs := _inputs.get()) is not None:
        inputs.update(paths)


@contextmanager
def tracking_inputs() -> Iterator[set[Path]]:
    """A set that gains each file that is read inside the block."""
    inputs: set[Path] = set()
    token = _inputs.set(inputs)
    try:
        yield inputs
    finally:
        _inputs.reset(token)
