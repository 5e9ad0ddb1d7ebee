"""One row for each fight, as CSV."""

import csv
from codecs import getwriter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from game.files.writing import drafted, output_file
from game.lab.trials import Row, Trial

COLUMNS = (
    "seed", "outcome", "rounds", "turns", "unnoticed", "deaths", "bystander_casualties",
    "bystanders_killed", "arrivals", "notoriety", "dead", "mob_casualties", "mob_killed",
    "plan", "party", "foes", "ending", "why", "casualties", "party_losses",
)  # fmt: skip

CAMPAIGN_COLUMNS = (
    "seed", "outcome", "days", "turns", "deaths", "notoriety",
    "plan", "party", "foes", "ending", "why",
)  # fmt: skip


def as_text(text: str) -> str:
    """`text` as a cell, with an apostrophe first if a spreadsheet would run it as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


class Sheet:
    def __init__(self, file: BinaryIO, columns: tuple[str, ...]) -> None:
        text = getwriter("utf-8-sig")(file)  # with no byte-order mark, Excel garbles accents
        # Text is always quoted, so that no other separator can split a formula out of a name.
        self._writer: Any = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        self._columns = columns
        self._writer.writerow(columns)

    def add(self, trials: Sequence[Trial], rows: Sequence[Row]) -> None:
        for trial, row in zip(trials, rows, strict=True):
            values = row._asdict() | trial.levels._asdict() | {"plan": trial.name}
            values["ending"] = row.ending.kind if row.ending else ""
            values["why"] = row.ending.text if row.ending else ""
            self._writer.writerow([_cell(values[column]) for column in self._columns])


def _cell(value: int | str | tuple[str, ...]) -> int | str:
    if isinstance(value, tuple):
        return ", ".join(map(as_text, value))
    return as_text(value) if isinstance(value, str) else int(value)


@contextmanager
def open_sheet(path: Path, columns: tuple[str, ...]) -> Iterator[Sheet]:
    """Write a CSV file at `path`. Its rows are kept however a run stops, but for a full disk.

    A full disk leaves any older file as it was.
    """
    with output_file(path) as spare, ExitStack() as draft:
        file = draft.enter_context(drafted(spare))
        try:
            yield Sheet(file, columns)
        except BaseException as stop:
            if not isinstance(stop, OSError):
                draft.close()
            raise
