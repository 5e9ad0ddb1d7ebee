"""Events as the JSON that outside scripts read: fighters by name, squares as [column, row].

The tables here are that JSON's schema. A key stays as it is when a field is renamed, by being
written `key=field`, and a new field is not shown until it is listed.
"""

from collections.abc import Callable, Mapping
from functools import cache
from operator import attrgetter
from typing import Any

from game.crowd.people import FIGHTING
from game.fight.state import events
from game.fight.state.casualties import Casualties
from game.fight.state.events import Event
from game.fight.state.scene import Scene
from rules.attitude import Scores
from rules.d20.attack import Aim, Blow
from rules.d20.creature import Weapon
from rules.d20.damage import ExtraDice
from rules.dice import Check, Dice, Modifier, Roll

EVENTS: Mapping[type, tuple[str, str]] = {
    events.Round: ("round", ""),
    events.Initiative: ("initiative", "fighter check"),
    events.Turn: ("turn", "fighter"),
    events.End: ("end", "outcome reason casualties"),
    events.Move: ("move", "fighter path manner"),
    events.Door: ("door", "fighter door open"),
    events.Enter: ("enter", "fighter at"),
    events.Leave: ("leave", "fighter at"),
    events.Attack: ("attack", "fighter target manner hit=blow.hit damage=blow.damage aim blow"),
    events.Harm: ("harm", "fighter damage nonlethal source damage_type resisted roll"),
    events.Heal: ("heal", "fighter amount roll source"),
    events.Health: ("health", "fighter health"),
    events.Condition: ("condition", "fighter condition begins rank"),
    events.Save: ("save", "fighter save against check success"),
    events.Act: ("act", "fighter act target success check against friend"),
    events.Use: (
        "use",
        "fighter power target at radius check success felt area option others defensively",
    ),
    events.Magic: ("magic", "fighter what power target success check dc"),
    events.Zone: ("zone", "name at begins"),
    events.Talk: ("talk", "fighter target request check before after success earlier_try_stands"),
    events.Notice: ("notice", "fighter hide spot inside interval hide_check spot_check known"),
    events.Spot: ("spot", "fighter target hide check success"),
    events.Alarm: ("alarm", "at reason"),
    events.Spectacle: ("spectacle", "name at begins"),
    events.Deed: ("deed", "fighter deed target positive negative change animal"),
    events.Muster: ("muster", "fighter stance d20 score called interval dice"),
    events.Join: ("join", "fighter stance member due at fighter_at"),
    events.Late: ("late", "fighter stance due"),
    events.Disperse: ("disperse", "fighter stance number reason"),
    events.Quit: ("quit", "member reason"),
    events.Cry: ("cry", "spotted heard"),
    events.Crowd: ("crowd", ""),
    events.Ruling: ("ruling", "kind fighter subject value rounds told_to"),
}
"""Each event's `type`, and its keys after `round`."""

_PARTS: Mapping[type, str] = {
    Modifier: "reason value type",
    Check: "d20 modifiers total",
    Roll: "dice total",
    ExtraDice: "reason dice type",
    Scores: "positive negative",
    Casualties: "bystanders_hurt bystanders_killed mob_hurt mob_killed",
    Weapon: "name attack damage threat multiplier range nonlethal light unarmed damage_type thrown",
    Aim: "weapon attack defence nonlethal miss_chance damage extra",
    Blow: "check hit confirmation critical concealed damage resisted regenerated foiled",
}


def record(event: Event, scene: Scene) -> dict[str, Any]:
    """The JSON object for `event`, which happened in `scene`."""
    name, keys = EVENTS[type(event)]
    result: dict[str, Any] = {"type": name, "round": event.round} | with_keys(event, keys)
    for key in result.keys() & {"fighter", "target", "member", "animal"}:
        result[key] = _named(result[key], scene)
    if isinstance(event, events.Use):
        result["others"] = [_named(person, scene) for person in event.others]
    for key in result.keys() & {"at", "fighter_at"}:
        result[key] = scene.street.xy(result[key])
    for key in result.keys() & {"path", "area"}:
        result[key] = [scene.street.xy(square) for square in result[key]]
    if isinstance(event, events.Crowd):
        result["at"] = _footsteps(event, scene)
    return result


def _named(person: int | None, scene: Scene) -> str | int | None:
    """The name of a fighter from the scenario, or else the id of `person`."""
    return (
        scene.roles[person].name
        if person is not None and 0 <= person < len(scene.roles)
        else person
    )


def _footsteps(event: events.Crowd, scene: Scene) -> dict[str, tuple[int, int]]:
    squares, moods = event.trails[-1].tolist(), event.moods.tolist()
    members = range(len(scene.roles), len(squares))
    return {str(at): scene.street.xy(squares[at]) for at in members if moods[at] <= FIGHTING}


def with_keys(value: object, keys: str) -> dict[str, Any]:
    """`value` as a JSON object with `keys`, which are written as in the tables above."""
    return {key: plain(field(value)) for key, field in _getters(keys)}


@cache
def _getters(keys: str) -> list[tuple[str, Callable[[object], object]]]:
    pairs = (key.partition("=") for key in keys.split())
    return [(key, attrgetter(field or key)) for key, _, field in pairs]


def plain(value: Any) -> Any:
    """`value` in JSON's own types. Dice are written as at the table."""
    if isinstance(value, Aim):
        sneak = sum(extra.dice.count for extra in value.extra if extra.reason == "sneak attack")
        return with_keys(value, _PARTS[Aim]) | {"sneak_dice": sneak}
    if type(value) in _PARTS:
        return with_keys(value, _PARTS[type(value)])
    if isinstance(value, Dice):
        return str(value)
    return [plain(item) for item in value] if isinstance(value, tuple) else value
