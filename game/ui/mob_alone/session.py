"""A scene of the mob alone as it is played: its undo, its file, and what it tells the ledger."""

import os
import secrets
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from game.files.errors import FileError
from game.files.ledger.model import MOST_SCENES, Memory, WardLedger
from game.files.ledger.store import LedgerFile
from game.files.mob_scene import MobScene, read_scene, scene_beside, usual_townsfolk, write_scene
from game.files.saves.origin import Origin
from game.mob_alone import roster
from game.mob_alone.state import Tally, Townsperson
from game.mob_alone.step import Step
from rules.attitude import Scores
from rules.d20.creature import Creature
from rules.dice import any_seed
from rules.rulebook import Rulebook

FIRST_WARD = "Market"  # as the bundled fights there call it, so that they share its memory
SCENE_NAME = "The mob alone"

Change = Callable[[Step], object]


class MobSession:
    """Goes on with the scene that was left beside the `ledger`, or begins one with `seed`.

    Every change is saved at once. `unsaved` says why, if the last could not be.
    """

    def __init__(self, ledger: Path | None = None, seed: int | None = None) -> None:
        self.file = LedgerFile(ledger)
        self.path = scene_beside(self.file.path)
        self.commoners = usual_townsfolk()
        self.unsaved = ""
        self.scene: MobScene
        self._caught_up = False
        self._ledger_origin: Origin | None = None  # as it was last caught up with
        if os.path.lexists(self.path):
            self._take(read_scene(self.path))
        else:
            ward = next(iter(self.file.ledger.wards), FIRST_WARD)
            tally = Tally(id=_new_id(), seed=any_seed(), ward=ward)
            self._take(MobScene(tally=tally, hours_passed=self.file.ledger.hours_passed))
        if seed is not None:
            self.scene = replace(self.scene, tally=replace(self.tally, seed=seed))

    def _take(self, scene: MobScene) -> None:
        self.scene, self._scene_origin = scene, Origin.of(self.path)
        self.earlier: list[Tally] = []
        self.undone: list[Tally] = []

    @property
    def tally(self) -> Tally:
        return self.scene.tally

    @property
    def rules(self) -> Rulebook:
        return self.file.ledger.rules

    def sheet_of(self, person: Townsperson) -> Creature:
        return next(it.creature for it in self.commoners if it.creature.template == person.trade)

    def do(self, change: Change, typed: Sequence[int | None] | None = None) -> None:
        """Make `change` as one step, with its dice as `Step` says. If it raises, none is made."""
        step = Step(self.tally, self.rules, self.commoners, typed)
        change(step)
        if step.tally != self.tally:
            self.earlier.append(self.tally)
            self.undone.clear()
            self._turn_to(step.tally)

    def undo(self) -> None:
        self.undone.append(self.tally)
        self._turn_to(self.earlier.pop())

    def redo(self) -> None:
        self.earlier.append(self.tally)
        self._turn_to(self.undone.pop())

    def let_table_roll(self, rolls: bool) -> None:
        self.scene = replace(self.scene, table_rolls=rolls)
        self.save()

    def _turn_to(self, tally: Tally) -> None:
        self.scene = replace(self.scene, tally=tally)
        self.save()

    def save(self) -> None:
        """Write the scene and the ledger. Either is written even if the other cannot be."""
        self.unsaved, changed_elsewhere = "", Origin.of(self.file.path) != self._ledger_origin
        for write in self._write_scene, lambda: self.file.change(self._counted):
            try:
                write()
            except FileError as error:
                self.unsaved = str(error)
        if not changed_elsewhere:
            self._ledger_origin = Origin.of(self.file.path)

    def _write_scene(self) -> None:
        write_scene(self.path, self.scene)
        self._scene_origin = Origin.of(self.path)

    def _counted(self, ledger: WardLedger) -> WardLedger:
        """`ledger` with what has been scored here, in place of what it knew of this scene."""
        tally = self.tally
        visits = [one.visit(self.rules) for one in tally.fighters if one.entries]
        if visits or any(scene.id == tally.id for scene in ledger.scenes):
            return ledger.with_scene(tally.id, SCENE_NAME, tally.ward, visits)
        return ledger

    def remembered(self, name: str, tally: Tally | None = None) -> Scores:
        """The deed points that the ward holds for `name`, apart from those of this scene."""
        tally = tally or self.tally
        before = self.file.ledger.with_scene(tally.id, SCENE_NAME, tally.ward, ())
        return before.recall(tally.ward, name).points

    def absent(self) -> list[Memory]:
        """Those whom the ward remembers, and who are not in the scene."""
        ledger, ward = self.file.ledger, self.tally.ward
        here = {ledger.recall(ward, one.name).key for one in self.tally.fighters}
        return [one for one in ledger.in_ward(ward) if one.key not in here]

    def recall(self, step: Step) -> None:
        roster.recall(step, lambda name: self.remembered(name, step.tally))

    def move_to(self, step: Step, ward: str) -> None:
        step.update(ward=ward)
        self.recall(step)

    def begin_again(self, step: Step) -> None:
        roster.new_scene(step, _new_id())
        self.recall(step)

    @property
    def is_stale(self) -> bool:
        """Whether the ledger or the scene's file has changed, other than by a step made here."""
        origins = Origin.of(self.file.path), Origin.of(self.path)
        return origins != (self._ledger_origin, self._scene_origin) or not self._caught_up

    def catch_up(self) -> bool:
        """Take in what has changed on the disk. Return whether time has ended the scene."""
        self._caught_up = True
        theirs = Origin.of(self.path) not in (None, self._scene_origin)
        self._ledger_origin, self._scene_origin = Origin.of(self.file.path), Origin.of(self.path)
        if theirs:
            self._take(read_scene(self.path))
        if not (forgotten := self._is_too_old()):
            self.file.change(self._counted)  # in case a crash came between the two files
        self._ledger_origin, hours = Origin.of(self.file.path), self.file.ledger.hours_passed
        over = forgotten or (hours != self.scene.hours_passed and bool(self.tally.log))
        self.scene = replace(self.scene, hours_passed=hours)
        self.do(self.begin_again if over else self.recall)
        return over

    def _is_too_old(self) -> bool:
        """Whether so many scenes have come since that the ledger would count this one again."""
        known = {scene.id for scene in self.file.refresh().scenes}
        scored = any(one.entries for one in self.tally.fighters)
        return scored and len(known) >= MOST_SCENES and self.tally.id not in known


def _new_id() -> str:
    return secrets.token_hex(6)
