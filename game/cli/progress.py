"""Shows on standard error how far some long work has got."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.cli.output import complain

STUDYING = "The expert studies the scene"

STEPS = 4
"""Lines that are written where there is no terminal to draw a bar on."""


@contextmanager
def showing_progress(work: str) -> Iterator[Callable[[float], None]]:
    """A function to call with the share of `work` that is done. Until it is, nothing is shown."""
    if not sys.stderr.isatty():
        yield _in_lines(work)
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, refresh_per_second=4
    ) as bar:
        task = bar.add_task(work, total=1, visible=False)
        yield lambda done: bar.update(task, completed=done, visible=True)


def _in_lines(work: str) -> Callable[[float], None]:
    told = -1

    def tell(done: float) -> None:
        nonlocal told
        if (step := int(STEPS * done)) > told:
            told = step
            complain(f"{work}: {step / STEPS:.0%}")

    return tell
