"""Whether a moment read from a file hangs together. The engine and its kernels trust their ids.

Only what a moment changes is checked. The rest stays sound, as no fighter is ever taken away.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from game.crowd.density import density_of
from game.crowd.people import NOWHERE, Kind, Mood
from game.crowd.walking import TICKS
from game.fight.actions.command import Command
from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.fight import Intel
from game.fight.state.fighter import Fighter
from game.fight.state.scene import TOWNSFOLK, Scene
from game.fight.state.snapshot import Snapshot, restore
from game.files.saves.sound_scenes import check_names, check_people, check_squares
from game.street.kernel import Array

_PEOPLE = "fighter", "target", "member", "animal", "spotted", "heard"
_SQUARES = "at", "fighter_at", "path", "area", "trail", "end", "to", "square"
"""The fields of events, commands and pending steps that hold ids, and those that hold squares."""


def check_moment(
    whole: Snapshot, changes: Snapshot, people: Array, happened: Iterable[Event]
) -> None:
    """Check the `changes` that led to the snapshot `whole`, whose crowd's rows are `people`."""
    scene, everyone = whole.values["scene"], range(len(people))
    if changes.people or "pending" in changes.values:
        _check_crowd(people, scene, whole.values["actor"] if whole.values["pending"] else None)
    check_squares(_squares(changes.values), scene.street)
    check_people(_fighters_referred_to(changes.values), whole.fighters)
    check_names(scene.sides, whole.intel, "side")
    _check_zones(changes.values, scene, everyone)
    for fighter in changes.fighters.values():
        _check_fighter(fighter, whole, everyone)
    for intel in changes.intel.values():
        _check_intel(intel, whole, everyone)
    for event in happened:
        _check_fields(event, scene, everyone)
        if isinstance(event, events.Crowd):
            _check_trails(event, scene, len(people))
    if whole.values["pending"]:
        _check_pending(whole, everyone)


def _check_crowd(people: Array, scene: Scene, walker: int | None) -> None:
    """The `walker`, whose action has paused, may be between squares."""
    squares, moods, density = people["at"], people["mood"], density_of(scene.street)
    placed = (moods == Mood.AWAY) | ((squares >= 0) & (squares < len(scene.street.terrain)))
    indoors, places = moods == Mood.INDOORS, len(density.places)
    homes = people["goal"][indoors]
    placed[indoors] = (
        (squares[indoors] == NOWHERE) & (homes >= 0) & (homes < len(density.doorsteps))
    )
    if walker is not None and squares[walker] == NOWHERE:
        placed[walker] = True
    goals = people["goal"][moods == Mood.BUSY]
    if not (
        placed.all()
        and moods.max() <= max(Mood)
        and people["kind"].max() <= Kind.NAMED
        and people["role"].max() < len(scene.commoners)
        and 0 <= people["leader"].min() <= people["leader"].max() < len(people)
        and people["facing"].max() < 8
        and (goals < max(1, places)).all()
    ):
        raise ValueError("something is off the map")


def _squares(values: dict[str, Any]) -> Iterator[int]:
    yield from values.get("smoke", ())
    yield from (show.at for show in values.get("spectacles", ()))
    yield from (at for zone in values.get("zones", ()) for at in (zone.at, *zone.squares))
    yield from (kept.at for kept in values.get("concentrations", ()))
    if alarm := values.get("alarm"):
        yield alarm[1]


def _fighters_referred_to(values: dict[str, Any]) -> Iterator[int | None]:
    yield values.get("actor")
    for name in "order", "waiting", "bodies", "routed", "readied":
        yield from values.get(name, ())
    yield from (person for person, _ in values.get("set_aside", ()))
    if "scene" in values:
        yield from values["scene"].named
    for secret in values.get("secrets", ()):
        yield from (secret.doer, secret.victim, *secret.witnesses)
    yield from (zone.owner for zone in values.get("zones", ()))
    yield from (kept.fighter for kept in values.get("concentrations", ()))
    yield from (person for person, _ in values.get("changed_looks", ()))


def _check_zones(values: dict[str, Any], scene: Scene, everyone: range) -> None:
    """A zone must be one of its power's own, whose effects and formulas have been checked."""
    check_names((kept.power for kept in values.get("concentrations", ())), scene.powers, "power")
    for zone in values.get("zones", ()):
        check_names([zone.power], scene.powers, "power")
        check_people(zone.occupants, everyone)
        if zone.area not in scene.powers[zone.power].zones:
            raise ValueError(f"'{zone.power}' lays no such zone")


def _check_fighter(fighter: Fighter, whole: Snapshot, everyone: range) -> None:
    scene, holds, cause = whole.values["scene"], fighter.holds, fighter.cause
    others = [fighter.harms.felled_by, holds.pinned_by, holds.leading, *holds.grappling]
    others += [effect.source for effect in fighter.effects]
    if cause:
        others += [cause.fighter, *cause.grudges]
    if fighter.social.favour:
        others.append(fighter.social.favour.to)
    if fighter.tainted_cup:
        check_names(fighter.tainted_cup[:1], scene.powers, "power")
        others.append(fighter.tainted_cup[1])
    check_people(others, whole.fighters)
    check_people([one for call in fighter.calls for one in call.volunteers], everyone)
    check_squares((fighter.at, fighter.dropped_at, *holds.tether), scene.street)
    check_squares((use.at for use in fighter.last_uses.values()), scene.street)
    check_people((use.target for use in fighter.last_uses.values()), everyone)
    if fighter.side != TOWNSFOLK:
        check_names([fighter.side], whole.intel, "side")
    if len(fighter.calls) not in (0, 2):
        raise ValueError("one of a fighter's queues is missing")


def _check_intel(intel: Intel, whole: Snapshot, everyone: range) -> None:
    check_people(intel.seen, everyone)
    check_people((*intel.foes, *intel.leads, *intel.bodies, *intel.vanished), whole.fighters)
    check_squares((*intel.leads.values(), intel.trouble), whole.values["scene"].street)


def _check_trails(walk: events.Crowd, scene: Scene, people: int) -> None:
    trails, size = walk.trails, len(scene.street.terrain)
    if trails.shape[1:] != (people,) or len(trails) <= TICKS or walk.moods.shape != (people,):
        raise ValueError("the number of people is impossible")
    if trails.min() < NOWHERE or trails.max() >= size or walk.moods.max() > max(Mood):
        raise ValueError("something is off the map")


def _check_pending(whole: Snapshot, everyone: range) -> None:
    fight = restore(whole)
    for step in fight.pending:
        commands = [
            part for part in _values(step, step.__struct_fields__) if isinstance(part, Command)
        ]
        for each in step, *commands:
            _check_fields(each, fight.scene, everyone)
        check_people([step.waits_for(fight)], fight.fighters)
    if fight.pending[0].waits_for(fight) is None:
        raise ValueError("an action has paused for nobody")


def _check_fields(value: Any, scene: Scene, everyone: range) -> None:
    """Check an event, a command or a pending step by the names of its fields."""
    people, squares, door, power = _fields_to_check(value.__struct_fields__)
    check_people(_values(value, people), everyone)
    if squares:
        check_squares(_values(value, squares), scene.street)
    if door and not 0 <= value.door < len(scene.street.doors):
        raise ValueError("there is no such door")
    if power and not (isinstance(value, events.Magic) and value.power in scene.effects):
        check_names([value.power], scene.powers, "power")


@cache
def _fields_to_check(names: tuple[str, ...]) -> tuple[list[str], list[str], bool, bool]:
    people, squares = ([name for name in names if name in some] for some in (_PEOPLE, _SQUARES))
    return people, squares, "door" in names, "power" in names


def _values(value: Any, names: Iterable[str]) -> Iterator[Any]:
    """What the fields of `value` called `names` hold, with any tuple taken apart."""
    for name in names:
        part = getattr(value, name)
        yield from part if isinstance(part, tuple) else (part,)
