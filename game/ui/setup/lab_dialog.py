"""The lab, from the set-up: many fights of the draft, their results, and the report."""

import webbrowser
from functools import partial
from pathlib import Path

from pygame import FRect

from game.fight.state.left_out import omissions_in
from game.files.drafts import store
from game.files.saves.names import stamped_stem, stem_for
from game.files.starting import start_folder
from game.lab.background import Background
from game.lab.comparison import Comparison
from game.lab.intervals import Estimate
from game.lab.live_results import FIRST_SEED, live_results
from game.lab.measures import MEASURES, SUCCESS, Measure
from game.lab.quoting import shell_command
from game.lab.report import write_report
from game.lab.trials import FightTrial
from game.tactics.plans import NO_PLAN
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.percent import percent
from game.ui.kit.theme import BODY, FAINT, GOLD, SMALL, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.setup.odds import draw_range
from game.ui.setup.workbench import Workbench

COUNTS = 200, 1000, 5000
MOST_ENDINGS = 5


class LabDialog:
    """A popup. The screen beneath must call `update` while it is open, and `stop` afterwards."""

    def __init__(self, bench: Workbench, oracle: Background) -> None:
        self._bench, self._oracle = bench, oracle
        self._start(COUNTS[1])

    def _start(self, fights: int) -> None:
        trial = FightTrial(NO_PLAN.name, self._bench.reading.scene, traced=True)
        self._wanted = fights
        self._job = self._oracle.start(partial(live_results, trial, fights))
        self._stopped = False
        self._estimates: dict[Measure, Estimate] = {}
        self._endings: list[tuple[str, float]] = []

    def update(self) -> bool:
        if (news := self._oracle.poll()) and (results := self._job.latest):
            tally = results.tallies[0]
            self._estimates = {measure: tally.estimate(measure) for measure in MEASURES}
            commonest = tally.endings[:MOST_ENDINGS]
            self._endings = [(one.text, one.fights / tally.fights) for one in commonest]
        return news

    def stop(self) -> None:
        self._oracle.cancel(self._job)
        self._stopped = True

    def draw(self, gui: Gui, close: Action) -> None:
        gui.cover(150)
        rect = widgets.centred(gui, (860, 500))
        gui.panel(rect, theme.SOLID)
        box = rect.inflate(-48, -40)
        title = f"The lab: {self._bench.reading.scene.name}"
        gui.text(title, (box.x, box.y + 15), theme.TITLE, within=box.w - 260)
        counts = [Button(f"{n:,}", partial(self._start, n), lit=n == self._wanted) for n in COUNTS]
        widgets.switch(gui, FRect(box.right - 200, box.y, 200, 30), "Fights", counts)
        gui.text("Fights", (box.right - 210, box.y + 15), BODY, SOFT, align=1)
        self._draw_progress(gui, FRect(box.x, box.y + 46, box.w, 6))
        columns = FRect(box.x, box.y + 96, box.w / 2 - 20, 300)
        self._draw_endings(gui, columns)
        self._draw_measures(gui, columns.move_to(right=box.right))
        results, running = self._job.latest, self._job.running and not self._stopped
        about = "One page with charts, heat maps and fights to watch, opened in your browser."
        waiting = self._bench.doing if results else "No fight has ended yet."
        report = Button("Open the report", self._open_report, "graph", "", about, waiting)
        closing = Button("Back to the set-up", close, key="return", lit=True)
        widgets.button_row(gui, box, [Button("Stop", self.stop)] * running + [report, closing])

    def _draw_progress(self, gui: Gui, track: FRect) -> None:
        played = self._job.latest.fights if self._job.latest else 0
        widgets.meter(gui, track, ((played / self._wanted, GOLD),))
        words = f"{played:,} of {self._wanted:,} fights, with quick play on every side."
        words += " It has failed." if self._job.failed else " Stopped." * self._stopped
        gui.text(words, (track.x, track.y + 20), BODY, SOFT)

    def _draw_endings(self, gui: Gui, box: FRect) -> None:
        widgets.heading(gui, "The party wins", box.x, box.y, box.right)
        if odds := self._estimates.get(SUCCESS):
            used = gui.text(SUCCESS.show(odds.mean), (box.x, box.y + 38), theme.BANNER)
            gui.text(SUCCESS.span(odds), (box.x + used + 12, box.y + 46), BODY, SOFT)
        draw_range(gui, FRect(box.x, box.y + 70, box.w, 8), odds)
        widgets.heading(gui, "How it ends", box.x, box.y + 106, box.right)
        y = box.y + 120
        for words, share in self._endings:
            gui.text(percent(share), (box.x + 36, y + 9), STRONG, align=1)
            y += gui.paragraph(words, FRect(box.x + 46, y, box.w - 46, 36)) + 3

    def _draw_measures(self, gui: Gui, box: FRect) -> None:
        widgets.heading(gui, "On average, with 95% ranges", box.x, box.y, box.right)
        others = [pair for pair in self._estimates.items() if pair[0] != SUCCESS]
        for place, (measure, estimate) in enumerate(others):
            y = box.y + 28 + 30 * place
            gui.text(measure.label, (box.x, y))
            gui.text(measure.show(estimate.mean), (box.right - 124, y), STRONG, align=1)
            gui.text(measure.span(estimate), (box.right, y), SMALL, FAINT, align=1)
            gui.bar(FRect(box.x, y + 15, box.w, 1), theme.RULE)

    def _open_report(self) -> None:
        assert self._job.latest
        write = partial(self._write_report, self._job.latest)
        self._bench.work("Writing the report", "The report cannot be written", write, self._written)

    def _write_report(self, results: Comparison) -> Path:
        """Write it beside a copy of the scenario, so that its commands outlast the draft."""
        scenario = self._bench.reading.scenario
        scene = scenario.scene
        folder = store.data_folder("reports") / stamped_stem(stem_for(scene.name, "fight"))
        copy = start_folder(folder, str(scenario.path)).scenario
        path, command = (
            folder / "report.html",
            shell_command(["huecry", "play", str(copy), "--auto"]),
        )
        left_out = omissions_in(scene)
        write_report(path, scene.name, results, FIRST_SEED, [command], scenario.tiled, left_out)
        webbrowser.open(path.as_uri())
        return path

    def _written(self, path: Path) -> None:
        self._bench.host.say(f"Wrote {path}")
