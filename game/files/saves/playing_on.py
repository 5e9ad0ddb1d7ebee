"""A save as a place to play on from, with other dice or other orders."""

from dataclasses import replace
from pathlib import Path

from game.files.catalogue import bundled_scenarios, find, listings, plans_for
from game.files.errors import FileError
from game.files.forms.form import read_written
from game.files.plans.reading import plan_from
from game.files.saves.archive import Saved
from game.tactics.plans import NO_PLAN, Plan

NONE = "none"
"""Names no plan at all, where the name of a plan is asked for."""


def to_play_on(
    saved: Saved, path: Path, plan: str | Path | None = None, seed: int | None = None
) -> Saved:
    """`saved`, from `path`, with no future, and with the `plan` and dice of `seed` if given.

    A fighter whose orders are new starts them from the first. Any other keeps his place in his.
    """
    history = saved.history()
    fight = history.fight
    if fight.outcome:
        mend = "Go back along its timeline in the window and save there, or see: huecry review"
        raise FileError(path, f"that fight is over, so there is nothing to play on. {mend}")
    history.forget_the_future()
    orders = saved.plan if plan is None else _open_plan(plan, saved)
    fight.notes = {
        person: notes
        for person, notes in fight.notes.items()
        if orders.scripts.get(person) == saved.plan.scripts.get(person)
    }
    if fight.notes != history.view().notes:
        history.keep_changes()
    if seed is not None:
        history.use_fresh_dice(seed)
    moments = tuple(history.moments)
    return replace(saved, moments=moments, now=history.now, plan=orders, replay=False, origin=None)


def _open_plan(name: str | Path, saved: Saved) -> Plan:
    """A plan file, or by name a plan of the bundled scenario that has the saved fight's title."""
    if str(name).casefold() == NONE:
        return NO_PLAN
    scene = saved.history().fight.scene
    source = next((one.name for one in listings() if one.title == scene.name), None)
    known = plans_for(bundled_scenarios()[source]) if source else {}
    path = find(str(name), known, "plan for this fight")
    return plan_from(read_written(path), scene, path)
