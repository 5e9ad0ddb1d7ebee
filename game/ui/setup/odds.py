"""The party's odds in the draft as it stands, by quick play in another process."""

from functools import partial

from pygame import FRect

from game.files.drafts.reading import Reading
from game.lab.background import Job
from game.lab.comparison import Comparison
from game.lab.intervals import Estimate
from game.lab.live_results import live_results
from game.lab.measures import SUCCESS
from game.lab.trials import FightTrial
from game.tactics.plans import NO_PLAN
from game.ui.kit import rows, theme
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.percent import percent
from game.ui.kit.rows import Row
from game.ui.kit.theme import BODY, FAINT, GOLD, INK, SMALL, SOFT
from game.ui.setup.workbench import Workbench

FIGHTS = 200
SETTLED = 30
"""Fights after which odds are shown brightly, and are worth comparing the next with."""

ABOUT = (
    "How often the party wins when quick play takes every side. The true figure is in the range "
    "19 times in 20. A good player, or the expert, can do much better."
)


class DraftOdds:
    def __init__(self, bench: Workbench) -> None:
        self._bench, self._oracle = bench, bench.host.oracle
        self._about: Reading | None = None
        self._job: Job[Comparison] | None = None
        self.estimate: Estimate | None = None
        self.fights, self._ending = 0, ""
        self.before: float | None = None
        """The chance before the last change."""
        if self._oracle:
            self._oracle.wake()

    def update(self) -> bool:
        """Return whether there is anything new to show."""
        reading, oracle = self._bench.reading, self._oracle
        if oracle is None:
            return False
        if asking := reading is not self._about:
            self.close()
            if self.estimate and self.fights >= SETTLED:
                self.before = self.estimate.mean
            self._about, self.estimate, self.fights = reading, None, 0
            if not reading.missing:
                trial = FightTrial(NO_PLAN.name, reading.scene)
                self._job = oracle.start(partial(live_results, trial, FIGHTS))
        if (news := oracle.poll()) and self._job and (results := self._job.latest):
            self.estimate, self.fights = results.tallies[0].estimate(SUCCESS), results.fights
            commonest = results.tallies[0].endings[0]
            self._ending = f"{percent(commonest.fights / results.fights)}: {commonest.ending.text}"
        return news or asking

    def close(self) -> None:
        """Stop work. If it was not done, the next `update` begins it again."""
        if self._oracle and self._job and self._job.running:
            self._oracle.cancel(self._job)
            self._about = None

    def draw(self, gui: Gui, box: FRect) -> None:
        if missing := self._bench.reading.missing:
            gui.text("Before it can be played", (box.x, box.y + 10), theme.STRONG, SOFT)
            gui.paragraph(" ".join(missing), FRect(box.x, box.y + 22, box.w, 38), BODY, GOLD)
            return
        tip = (*rows.tip("The party's odds", ABOUT), *[Row(self._ending)] * bool(self.estimate))
        gui.add(Zone(box, "Odds", tip=tip))
        odds, track = self.estimate, FRect(box.x, box.y + 34, box.w, 8)
        figure = percent(odds.mean) if odds else "…"
        used = gui.text(
            figure, (box.x, box.y + 14), theme.TITLE, INK if self.fights >= SETTLED else FAINT
        )
        gui.text("the party wins", (box.x + used + 8, box.y + 17), BODY, SOFT)
        if self.before is not None:
            gui.text(f"was {percent(self.before)}", (box.right, box.y + 17), SMALL, FAINT, align=1)
        draw_range(gui, track, odds)
        words = "Playing it out…"
        if odds:
            words = f"{odds.low:.0%} to {odds.high:.0%}, from {self.fights} quick fight"
            words += "s" * (self.fights > 1)
            gui.text(self._ending, (box.x, box.y + 71), SMALL, FAINT, within=box.w)
        elif self._job and self._job.failed:
            words = "The odds could not be worked out."
        gui.text(words, (box.x, box.y + 54), SMALL, SOFT)


def draw_range(gui: Gui, track: FRect, odds: Estimate | None) -> None:
    """Draw a chance as a mark on `track`, within a band for its interval."""
    gui.box(track, theme.faded(theme.NIGHT, 255), theme.RULE, 3)
    if odds:
        band = FRect(
            track.x + odds.low * track.w, track.y, (odds.high - odds.low) * track.w, track.h
        )
        gui.box(band, theme.faded(GOLD, 130), radius=3)
        gui.bar(FRect(track.x + odds.mean * (track.w - 3), track.y - 3, 3, track.h + 6), GOLD)
