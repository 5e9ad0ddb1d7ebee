"""Events as the JSON that outside scripts read: fighters by name, squares as [column, row]."""

from typing import Any

from msgspec.structs import asdict

from game.crowd.people import FIGHTING
from game.fight import events
from game.fight.events import Event
from game.fight.scene import Scene
from game.files.saves.codec import parts_of
from rules.dice import Dice


def record(event: Event, scene: Scene) -> dict[str, Any]:
    result: dict[str, Any] = {"type": type(event).__name__.lower()}
    if isinstance(event, events.Crowd):
        return result | {"round": event.round, "at": _footsteps(event, scene)}
    for key, value in asdict(event).items():
        if key in ("fighter", "target", "member"):
            named = value is not None and 0 <= value < len(scene.roles)
            result[key] = scene.roles[value].name if named else value
        elif key in ("at", "fighter_at"):
            result[key] = scene.street.xy(value)
        elif key == "path":
            result[key] = [scene.street.xy(square) for square in value]
        else:
            result[key] = _plain(value)
    return result


def _footsteps(event: events.Crowd, scene: Scene) -> dict[str, tuple[int, int]]:
    squares, moods = event.trails[-1].tolist(), event.moods.tolist()
    members = range(len(scene.roles), len(squares))
    return {str(at): scene.street.xy(squares[at]) for at in members if moods[at] <= FIGHTING}


def _plain(value: Any) -> Any:
    """As a save has it, but for dice, which are written as at the table."""
    if isinstance(value, Dice):
        return str(value)
    if (parts := parts_of(value)) is not None:
        return {name: _plain(part) for name, part in parts.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
