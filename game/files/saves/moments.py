"""The stored form of a moment: its events, and the parts of the fight that it changed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

import msgspec
import numpy as np
from msgspec import NODEFAULT, UNSET, Raw, Struct, structs

from game.crowd.people import PERSON
from game.fight.actions import ACTIONS
from game.fight.actions.charge import ChargingBlow
from game.fight.actions.command import Command
from game.fight.game_master.sheet_numbers import amended
from game.fight.history import Moment
from game.fight.state import events
from game.fight.state.fight import Fight, Intel, PendingStep
from game.fight.state.fighter import Fighter
from game.fight.state.naming import name_among
from game.fight.state.ruleset import profile_in
from game.fight.state.scene import Role, Scene
from game.fight.state.snapshot import PAGE_BYTES, PLAIN_FIELDS, Snapshot
from game.fight.state.turn import Turn
from game.fight.state.zones import overlay_of
from game.files.saves.arrays import Packed, array_of, pack, unpack
from game.files.saves.forms import Field, Form, fields_of, one_of, record, several, struct_of
from game.files.saves.sound_scenes import check_names, check_people, check_scene, check_squares
from game.files.saves.soundness import check_moment
from game.street.layout import lay_out
from rules.d20.effects import Effect
from rules.d20.powers import Power

MOST_PEOPLE = 250_000

COMMANDS: tuple[type[Command], ...] = (*ACTIONS, ChargingBlow)
"""Every command that a paused action can hold."""


def _commands_in(step: type[PendingStep]) -> dict[str, Form]:
    return {
        field.name: one_of(kind for kind in COMMANDS if issubclass(kind, field.type))
        for field in fields_of(step)
        if field.type in (Command, *COMMANDS)
    }


def _arrays_in(event: type) -> dict[str, Form]:
    arrays = {"trails": array_of(np.int32), "moods": array_of(np.uint8)}
    return arrays if event is events.Crowd else {}


EVENT = one_of(get_args(events.Event), _arrays_in)
PENDING = several(one_of(PendingStep.__subclasses__(), _commands_in))
FIGHTER = record(Fighter, without=("role", "creature", "profile"))

_DEFINITIONS = "powers", "effects"
_SETTINGS = "max_rounds", "former_sides"
_DERIVED = "scene", "rules", "layout"
_PLAIN = [f for f in fields_of(Fight) if f.name in PLAIN_FIELDS and f.name not in _DERIVED]
_OTHER_TYPES = {
    "actor": int,
    "turn": Turn,
    "order": tuple[int, ...],
    "crowd_key": int,
    "crowd_hop": int,
    "roles": tuple[Role, ...],  # all of them, when the game master has changed the scene
    "powers": dict[str, Power],  # with the roles, those that the first scene did not have
    "effects": dict[str, Effect],
    "max_rounds": int,  # with the roles too
    "former_sides": tuple[str, ...],
    "open_doors": frozenset[int],
}

Values = struct_of(
    "Values",
    [
        Field(name, PENDING.stored if name == "pending" else kind, stored_name, UNSET)
        for name, kind, stored_name in [
            *(field[:3] for field in _PLAIN),
            *((name, kind, name) for name, kind in _OTHER_TYPES.items()),
        ]
    ],
)
"""Those of a snapshot's `values` that have changed."""


class People(Struct):
    """Those of the crowd's rows that have changed."""

    runs: list[tuple[int, int]]  # each a first id, and how many follow from it
    rows: Packed


class StoredMoment(Struct, omit_defaults=True):
    by_hand: bool = False
    events: tuple[EVENT.stored, ...] = ()  # type: ignore[name-defined]
    values: Values | None = None  # type: ignore[valid-type]
    fighters: tuple[FIGHTER.stored, ...] = ()  # type: ignore[name-defined]
    intel: dict[str, Intel] = {}
    people: People | None = None


_DECODER = msgspec.json.Decoder(StoredMoment)


def encode_moments(moments: Sequence[Moment]) -> list[Raw]:
    """The JSON of each of `moments`. Each keeps its own, so an autosave encodes only new ones."""
    for moment in moments:
        if moment.stored is None:
            first = moments[0].changes.values["scene"]
            stored = dump_moment(moment.changes, moment.events, moment.by_hand, first)
            moment.stored = _on_its_own_line(msgspec.json.encode(stored))
    return [moment.stored for moment in moments]


def _on_its_own_line(encoded: bytes | Raw) -> Raw:
    return Raw(b"".join((b"\n", encoded)))


def dump_moment(
    changes: Snapshot,
    happened: Sequence[events.Event] = (),
    by_hand: bool = False,
    first: Scene | None = None,
) -> StoredMoment:
    """One moment as it is stored. `first` is the scene as the fight began."""
    return StoredMoment(
        by_hand,
        tuple(map(EVENT.dump, happened)),
        _dump_values(changes.values, first),
        tuple(map(FIGHTER.dump, changes.fighters.values())),
        changes.intel,
        _dump_people(changes.people) if changes.people else None,
    )


def _dump_values(changed: dict[str, Any], first: Scene | None) -> Any:
    values = dict(changed)
    # Only the first moment has the rules, and its roles are stored with the scene.
    if (scene := values.pop("scene", None)) and not values.pop("rules", None):
        values |= {name: getattr(scene, name) for name in ("roles", *_SETTINGS)}
        for kind in _DEFINITIONS:
            known = getattr(first, kind, ())
            if added := {
                name: it for name, it in getattr(scene, kind).items() if name not in known
            }:
                values[kind] = added
    if layout := values.pop("layout", None):
        values["open_doors"] = layout.open_doors
    if "pending" in values:
        values["pending"] = PENDING.dump(values["pending"])
    return Values(**values)


def _dump_people(pages: dict[int, bytes]) -> People:
    size = PERSON.itemsize
    runs = [(at // size, len(page) // size) for at, page in pages.items()]
    return People(runs, pack(np.frombuffer(b"".join(pages.values()), PERSON)))


def decode_moments(encoded: Sequence[Raw], scene: Scene) -> tuple[Moment, ...]:
    """The moments of a fight that began in `scene`. Anything unsound raises an error."""
    reader, moments = _Reader(scene), list[Moment]()
    for raw in encoded:
        stored = _DECODER.decode(raw)
        changes, happened = reader.read(stored), tuple(map(EVENT.parse, stored.events))
        check_moment(reader.whole, changes, reader.people, happened)
        moments.append(
            Moment.after(moments[-1] if moments else None, changes, happened, stored.by_hand)
        )
        moments[-1].stored = _on_its_own_line(raw)
    return tuple(moments)


class _Reader:
    """Turns each stored moment in turn into its changes, and works out what was not stored."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.whole = Snapshot()
        self._rows = bytearray()

    @property
    def people(self) -> Any:
        return np.frombuffer(self._rows, PERSON)

    def read(self, stored: StoredMoment) -> Snapshot:
        values = self._values(stored.values or Values())
        pages = self._pages(stored.people) if stored.people else {}
        key = (self.whole.values | values)["crowd_key"]
        fighters = {one.id: self._fighter(one, key) for one in stored.fighters}
        changes = Snapshot(values, fighters, stored.intel, pages)
        self.whole.update(changes)
        return changes

    def _values(self, stored: Struct) -> dict[str, Any]:
        values = {name: part for name, part in structs.asdict(stored).items() if part is not UNSET}
        if not self.whole.values:
            values = self._opening(values)
        if "pending" in values:
            values["pending"] = PENDING.parse(values["pending"])
        if "roles" in values:
            powers, effects = (
                {**getattr(self.scene, k), **values.pop(k, {})} for k in _DEFINITIONS
            )
            changed = {name: values.pop(name) for name in ("roles", *_SETTINGS) if name in values}
            values["scene"] = self.scene = replace(
                self.scene, powers=powers, effects=effects, **changed
            )
            check_scene(self.scene)
        if values.keys() & _DEFINITIONS:
            raise ValueError("it defines powers or effects for nobody")
        if values.keys() & _SETTINGS:
            raise ValueError("it changes a scene that has nobody in it")
        if "open_doors" in values:
            street, doors = self.scene.street, values.pop("open_doors")
            now = self.whole.values | values
            overlay = overlay_of(now["zones"], now["smoke"])
            check_squares(overlay.smoke | overlay.darkness | overlay.difficult, street)
            if not doors <= set(range(len(street.doors))):
                raise ValueError("there is no such door")
            values["layout"] = lay_out(street, doors, night=self.scene.night).under(overlay)
        return values

    def _opening(self, stored: dict[str, Any]) -> dict[str, Any]:
        """The first moment's values. One added to fights since it was saved takes its default."""
        values = {f.name: f.default for f in _PLAIN if f.default is not NODEFAULT} | stored
        if missing := set(Values.__struct_fields__) - {"roles", *_DEFINITIONS, *_SETTINGS, *values}:
            raise ValueError(f"its {min(missing)} is missing")
        return values | {"scene": self.scene, "rules": self.scene.rules}

    def _pages(self, stored: People) -> dict[int, bytes]:
        """Lay the `stored` rows over the crowd's, and return the pages that they fall in."""
        size, rows, total = PERSON.itemsize, self._rows, sum(count for _, count in stored.runs)
        if not 0 < total <= MOST_PEOPLE or stored.rows.shape != (total,):
            raise ValueError("the number of people is impossible")
        if not rows:
            rows.extend(bytes(total * size))
        new, taken, touched = unpack(stored.rows, PERSON).tobytes(), 0, set[int]()
        for first, count in stored.runs:
            start, length = first * size, count * size
            if min(start, length) < 0 or start + length > len(rows):
                raise ValueError("the number of people is impossible")
            rows[start : start + length], taken = new[taken : taken + length], taken + length
            touched.update(range(start - start % PAGE_BYTES, start + length, PAGE_BYTES))
        if not self.whole.people:
            touched.update(range(0, len(rows), PAGE_BYTES))
        return {at: bytes(rows[at : at + PAGE_BYTES]) for at in sorted(touched)}

    def _fighter(self, stored: Any, crowd_key: int) -> Fighter:
        scene, person, people = self.scene, stored.id, self.people
        check_people([person], range(len(people)))
        check_names([effect.name for effect in stored.effects], scene.effects, "effect")
        named = person < len(scene.roles)
        role = scene.roles[person] if named else scene.commoners[people["role"][person]]
        creature = amended(scene.rules, role.creature, stored.amendments)
        profile = profile_in(scene.ruleset, creature, stored.effects)
        fighter: Fighter = FIGHTER.parse(stored, role=role, creature=creature, profile=profile)
        if not fighter.name:  # an older save had only a number for a townsperson
            fighter.name = role.name if named else name_among(scene, people, crowd_key, person)
        return fighter
