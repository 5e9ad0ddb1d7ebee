"""What the lab's commands share: their options, a progress bar, Ctrl-C, and their output."""

import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.left_out import left_out_json
from game.cli.output import complain
from game.cli.progress import STUDYING, showing_progress
from game.expert.levels import ALL_QUICK, Levels
from game.files.errors import FileError
from game.files.writing import WriteError, output_file

if TYPE_CHECKING:
    from game.cli.subjects import Subject
    from game.lab.comparison import Comparison
    from game.lab.measures import Measure
    from game.lab.trials import Trial
    from game.lab.workers import Rows, Workers

Fights = Annotated[int, typer.Option("-n", min=1, max=10**9, metavar="N", help="How many fights.")]
FirstSeed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="The first fight's seed.")
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, metavar="N", help="Cores to use. [default: all]")
]
ClusterAddress = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster there.")
]
CsvFile = Annotated[
    Path | None, typer.Option("--csv", metavar="OUT.csv", help="Write a row for each fight.")
]
ReportFile = Annotated[
    Path | None, typer.Option("--report", metavar="OUT.html", help="Write a page with charts.")
]

INTERRUPTED = 130


def check_ending(path: Path | None, *endings: str) -> None:
    """Refuse an output whose name has none of `endings`, or whose folder is missing."""
    if path and path.suffix.casefold() not in endings:
        raise FileError(path, f"its name must end in {endings[0]}.")
    if path and (path.is_dir() or not path.parent.is_dir()):
        raise FileError(path, "it cannot be written there. Check the folder's name.")


class StoppedError(Exception):
    """Ctrl-C was pressed, and the rows so far are whole."""


@dataclass
class TrialRunner:
    """Plays trials, with a progress bar, until they are done or Ctrl-C is pressed."""

    workers: "Workers"
    advance: Any
    stopping: bool = False

    def rows(self, trials: Sequence["Trial"], seeds: range) -> Iterator["Rows"]:
        for rows in self.workers.rows(trials, seeds):
            yield rows
            self.advance(len(rows))
            if self.stopping:
                raise StoppedError

    def interrupt(self, *signal_details: object) -> None:
        if self.stopping:
            raise KeyboardInterrupt
        self.stopping = True


@contextmanager
def bench(jobs: int | None, cluster: str | None, fights: int) -> Iterator[TrialRunner]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from game.lab.api import workers_for
    from game.lab.workers import all_cores

    columns = BarColumn(), MofNCompleteColumn(), "fights", TimeRemainingColumn()
    bar = Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
        refresh_per_second=4,
    )
    with workers_for(jobs or all_cores(), cluster) as workers, bar:
        task = bar.add_task("", total=fights)
        made = TrialRunner(workers, lambda done: bar.advance(task, done))
        usual = signal.signal(signal.SIGINT, made.interrupt)
        try:
            yield made
        finally:
            signal.signal(signal.SIGINT, usual)


def prepared(trials: Sequence["Trial"]) -> list["Trial"]:
    """`trials` with each expert's opening worked out here, so that no worker has to."""
    ready = []
    for number, trial in enumerate(trials, 1):
        which = f" ({number} of {len(trials)})" if trials[1:] else ""
        with showing_progress(f"{STUDYING}{which}") as progress:
            ready.append(trial.prepared(progress))
    return ready


@dataclass
class Experiment:
    seeds: range
    jobs: int | None
    cluster: str | None
    csv: Path | None
    report: Path | None
    levels: Levels = ALL_QUICK
    interrupted: bool = field(default=False, init=False)
    sheet_error: WriteError | None = field(default=None, init=False)  # told after the results

    def __post_init__(self) -> None:
        """Find out before the work, and not after it, that its results cannot be kept."""
        check_ending(self.csv, ".csv")
        check_ending(self.report, ".html", ".htm")

    def checking_outputs(self) -> AbstractContextManager[None]:
        """The block in which to open the subject, so that no output replaces one of its files."""
        from game.files.overwriting import checking_outputs

        return checking_outputs(self.csv, self.report)

    def conduct(self, trials: Sequence["Trial"], goal: "Measure | None" = None) -> "Comparison":
        from game.lab.campaigns import CampaignTrial
        from game.lab.comparison import Comparison
        from game.lab.csv_sheet import CAMPAIGN_COLUMNS, COLUMNS
        from game.lab.measures import CAMPAIGN_MEASURES, MEASURES, SUCCESS

        in_a_city = isinstance(trials[0], CampaignTrial)
        measures, columns = (
            (CAMPAIGN_MEASURES, CAMPAIGN_COLUMNS) if in_a_city else (MEASURES, COLUMNS)
        )
        comparison = Comparison.of(trials, measures, goal or SUCCESS)
        trials = prepared(trials)
        try:
            self._play(trials, comparison, columns)
        except WriteError as error:
            if not comparison.fights:
                raise
            self.sheet_error = error
        self.interrupted = comparison.fights < len(self.seeds)
        if self.interrupted:
            complain(
                f"Interrupted: these are the first {comparison.fights} of {len(self.seeds)} seeds."
            )
        return comparison

    def _play(
        self, trials: Sequence["Trial"], comparison: "Comparison", columns: tuple[str, ...]
    ) -> None:
        from game.lab.csv_sheet import open_sheet

        with (
            bench(self.jobs, self.cluster, len(self.seeds) * len(trials)) as running,
            open_sheet(self.csv, columns) if self.csv else nullcontext() as sheet,
            suppress(StoppedError),
        ):
            for rows in running.rows(trials, self.seeds):
                comparison.add(rows)
                if sheet:
                    sheet.add(trials, rows)

    def played_by(self) -> str:
        from game.lab.level_names import levels_in_words

        return levels_in_words(self.levels)

    def about(self, subject: "Subject") -> dict[str, Any]:
        """The keys that the JSON of every experiment has."""
        from game.lab.level_names import levels_json

        about = {"seed": self.seeds.start, "interrupted": self.interrupted}
        return about | levels_json(self.levels) | left_out_json(subject.left_out)

    def finish(self, comparison: "Comparison", subject: "Subject") -> None:
        """Call once the results are printed: it writes the report, and tells what went wrong."""
        try:
            if self.report:
                _write_report(self.report, comparison, subject, self.seeds.start)
        except WriteError:
            if self.sheet_error:
                complain(f"huecry: {self.sheet_error}")
            raise
        if self.sheet_error:
            raise self.sheet_error
        if self.interrupted:
            raise typer.Exit(INTERRUPTED)


def _write_report(path: Path, comparison: "Comparison", subject: "Subject", seed: int) -> None:
    from game.lab.report import write_report

    with output_file(path) as spare:
        write_report(
            spare,
            subject.title,
            comparison,
            seed,
            subject.commands,
            subject.tiled,
            subject.left_out,
        )
    complain(f"Wrote {path}.")
