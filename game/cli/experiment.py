"""What the lab's commands share: their options, a progress bar, Ctrl-C, and their output."""

import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.output import complain
from game.files.errors import FileError

if TYPE_CHECKING:
    from game.cli.subjects import Subject
    from game.lab.comparison import Comparison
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


class StoppedError(Exception):
    """Ctrl-C was pressed, and the rows so far are whole."""


@dataclass
class Bench:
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
def bench(jobs: int | None, cluster: str | None, fights: int) -> Iterator[Bench]:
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
        made = Bench(workers, lambda done: bar.advance(task, done))
        usual = signal.signal(signal.SIGINT, made.interrupt)
        try:
            yield made
        finally:
            signal.signal(signal.SIGINT, usual)


@dataclass
class Experiment:
    seeds: range
    jobs: int | None
    cluster: str | None
    csv: Path | None
    report: Path | None
    interrupted: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        """Find out before the work, and not after it, that its results cannot be kept."""
        for path, endings in (self.csv, (".csv",)), (self.report, (".html", ".htm")):
            if path and path.suffix.casefold() not in endings:
                raise FileError(path, f"its name must end in {endings[0]}.")
            if path and (path.is_dir() or not path.parent.is_dir()):
                raise FileError(path, "it cannot be written there. Check the folder's name.")

    def conduct(self, trials: Sequence["Trial"]) -> "Comparison":
        from game.lab.campaigns import CAMPAIGN_MEASURES, CampaignTrial
        from game.lab.comparison import Comparison
        from game.lab.sheet import CAMPAIGN_COLUMNS, COLUMNS, open_sheet
        from game.lab.tally import MEASURES

        in_a_city = isinstance(trials[0], CampaignTrial)
        measures, columns = (
            (CAMPAIGN_MEASURES, CAMPAIGN_COLUMNS) if in_a_city else (MEASURES, COLUMNS)
        )
        comparison = Comparison([trial.name for trial in trials], measures)
        with ExitStack() as stack:
            running = stack.enter_context(
                bench(self.jobs, self.cluster, len(self.seeds) * len(trials))
            )
            sheet = stack.enter_context(open_sheet(self.csv, columns)) if self.csv else None
            try:
                for rows in running.rows(trials, self.seeds):
                    comparison.add(rows)
                    if sheet:
                        sheet.add(trials, rows)
            except StoppedError:
                self.interrupted = comparison.fights < len(self.seeds)
        if self.interrupted:
            complain(
                f"Interrupted: these are the first {comparison.fights} of {len(self.seeds)} seeds."
            )
        return comparison

    def finish(self, comparison: "Comparison", subject: "Subject") -> None:
        if self.report:
            from game.lab.report import write_report

            seed = self.seeds.start
            write_report(
                self.report, subject.title, comparison, seed, subject.commands, subject.scenario
            )
            complain(f"Wrote {self.report}.")
        if self.interrupted:
            raise typer.Exit(INTERRUPTED)
