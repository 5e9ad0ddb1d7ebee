"""A fight's state as JSON, in parts that mostly stay the same from one moment to the next."""

import typing
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from game.crowd.crowd import Crowd
from game.crowd.people import PERSON
from game.crowd.walking import TICKS
from game.fight import events
from game.fight.events import Event
from game.fight.fighter import Fighter
from game.fight.scene import Role, Scene
from game.fight.state import Fight
from game.files.saves.codec import dump, pack, parse, parse_fields, unpack
from game.files.saves.soundness import check_soundness
from game.street.layout import lay_out
from rules.dice import Roller

Snapshot = dict[str, Any]

MOST_PEOPLE = 250_000
_NOT_PLAIN = ("scene", "rules", "dice", "layout", "crowd", "fighters", "actor", "events", "calls")
_FIGHTER_LISTS = ("order", "waiting", "standing")
_EVENTS = {kind.__name__.lower(): kind for kind in typing.get_args(Event)}


@lru_cache(maxsize=4)
def _dump_roles(scene: Scene) -> Any:
    return dump(scene.roles)


def snapshot(fight: Fight) -> Snapshot:
    """Two fights are in the same state if, and only if, their snapshots are equal."""
    crowd, (_, words, _) = fight.crowd, fight.dice.stream.getstate()
    parts: Snapshot = dump(fight, skip=_NOT_PLAIN + _FIGHTER_LISTS)
    parts |= {name: [fighter.id for fighter in getattr(fight, name)] for name in _FIGHTER_LISTS}
    parts |= {
        f"fighter {at}": dump(one, skip=("role", "creature")) for at, one in fight.fighters.items()
    }
    parts |= {f"people {name}": pack(crowd.people[name]) for name in PERSON.names or ()}
    return parts | {
        "roles": _dump_roles(fight.scene),
        "fighters": list(fight.fighters),
        "actor": fight.actor.id,
        "open doors": sorted(fight.layout.open_doors),
        "crowd": {"count": len(crowd.people), "key": crowd.key, "hop": crowd.hop},
        "dice words": pack(np.array(words[:-1], np.uint32)),
        "dice": {"position": words[-1], "queued": list(fight.dice.queued)},
    }


class Restorer:
    """Turns a run of snapshots back into fights, parsing each part only when it changes."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.parts: Snapshot = {}
        self.fighters: dict[int, Fighter] = {}

    def restore(self, changed: Snapshot) -> Fight:
        parts = self.parts = self.parts | changed
        if "roles" in changed:
            self.scene = replace(self.scene, roles=parse(tuple[Role, ...], parts["roles"]))
        scene, crowd = self.scene, self._crowd()
        for person in parts["fighters"]:
            if f"fighter {person}" in changed:
                self.fighters[person] = self._fighter(crowd, parts[f"fighter {person}"])
        fighters = {person: self.fighters[person] for person in parts["fighters"]}
        plain = {key: part for key, part in parts.items() if key not in _NOT_PLAIN + _FIGHTER_LISTS}
        values = parse_fields(Fight, plain)
        values |= {name: [fighters[person] for person in parts[name]] for name in _FIGHTER_LISTS}
        doors, smoke = parse(frozenset[int], parts["open doors"]), frozenset(values["smoke"])
        layout = lay_out(scene.street, doors, smoke, night=scene.night)
        fight = Fight(
            scene, scene.rules, dice=self._dice(), layout=layout, crowd=crowd, fighters=fighters,
            actor=fighters[parts["actor"]], **values,
        )  # fmt: skip
        check_soundness(fight)
        return fight

    def _crowd(self) -> Crowd:
        about, scene = parse(dict[str, int], self.parts["crowd"]), self.scene
        if not 0 < about["count"] <= MOST_PEOPLE:
            raise ValueError("the number of people is impossible")
        people = np.zeros(about["count"], PERSON)
        for name in PERSON.names or ():
            people[name] = unpack(self.parts[f"people {name}"], PERSON[name], len(people))
        squares = len(scene.street.terrain)
        return Crowd(scene.rules, people, squares, about["key"], scene.sight, about["hop"])

    def _fighter(self, crowd: Crowd, data: dict[str, Any]) -> Fighter:
        values, scene = parse_fields(Fighter, data), self.scene
        named = values["id"] < len(scene.roles)
        role = scene.roles[values["id"]] if named else scene.commoners[crowd.kind(values["id"])]
        return Fighter(role=role, creature=role.creature, **values)

    def _dice(self) -> Roller:
        dice, words = Roller(0), unpack(self.parts["dice words"], np.uint32, 624).tolist()
        dice.stream.setstate((3, (*words, self.parts["dice"]["position"]), None))
        dice.queued = parse(list[int], self.parts["dice"]["queued"])
        return dice


def dump_event(event: Event) -> dict[str, Any]:
    kind = {"type": type(event).__name__.lower()}
    if isinstance(event, events.Crowd):
        return kind | {
            "round": event.round,
            "trails": pack(event.trails),
            "moods": pack(event.moods),
        }
    stored: dict[str, Any] = dump(event)
    return kind | stored


def parse_event(data: dict[str, Any], people: int) -> Event:
    if data["type"] == "crowd":
        trails = unpack(data["trails"], np.int32, (TICKS + 1) * people).reshape(TICKS + 1, people)
        return events.Crowd(int(data["round"]), trails, unpack(data["moods"], np.uint8, people))
    event: Event = parse(_EVENTS[data["type"]], {key: data[key] for key in data if key != "type"})
    return event
