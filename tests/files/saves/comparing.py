"""Fights and events as plain data. One read from a file has another scene, so `==` will not do."""

from collections.abc import Mapping
from dataclasses import is_dataclass

from msgspec import Struct

from game.fight.state.snapshot import snapshot
from game.files.saves.forms import fields_of
from game.files.saves.moments import EVENT, dump_moment


def plain(value):
    """`value` with its records as tables, since some of those are equal only to themselves."""
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields_of(type(value))}
    if isinstance(value, Struct):
        return type(value), {name: plain(getattr(value, name)) for name in value.__struct_fields__}
    if isinstance(value, Mapping):
        return {key: plain(part) for key, part in value.items()}
    return [plain(part) for part in value] if isinstance(value, tuple | list) else value


def plain_state(fight):
    return plain((dump_moment(snapshot(fight)), fight.scene.roles))


def plain_events(happened):
    return plain([EVENT.dump(event) for event in happened])
