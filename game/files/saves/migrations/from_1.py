"""From version 1 to version 2. Both layouts are written out here, and are not to be updated."""

import base64
import zlib
from hashlib import blake2b
from typing import Any

import numpy as np

Json = dict[str, Any]

_MOST_PEOPLE = 250_000
_TRAIL_ROWS = 7
_PERSON = np.dtype(
    [
        ("at", "<i4"), ("kind", "u1"), ("mood", "u1"), ("facing", "u1"), ("spot", "i1"),
        ("nerve", "i1"), ("aware", "u1"), ("learned", "<i4"), ("absorbed", "?"), ("served", "?"),
        ("errands", "?"), ("goal", "<i2"), ("pause", "<i2"), ("stamina", "i1"), ("side", "u1"),
    ],
    align=True,
)  # fmt: skip

_SAME_VALUES = (
    "seed", "turn", "round", "turns", "order", "actor", "arisen", "alarm", "bodies", "secrets",
    "spectacles", "smoke", "routed", "unsettled", "outcome",
)  # fmt: skip
_FEATS = "sneak_attack", "death_attack", "combat_reflexes"
_FIGHTER_PARTS = {
    "reputation": ("regard", "recognised", "caught", "brawling", "blamed", "seen_to_kill"),
    "social": ("attitude", "heard_out", "favour", "talk"),
    "harms": ("harmed_by", "felled_by", "felled_in_sight", "wronged_in_sight_by"),
    "hiding": ("hidden", "hiding", "evaded"),
    "holds": (
        "grappling", "held", "pinned_by", "pinned_until", "surrendered", "bound", "leading",
        "tether",
    ),
}  # fmt: skip
_RENAMED_IN_PARTS = {
    "harmed_by": "by_sides",
    "wronged_in_sight_by": "in_sight_by",
    "hidden": "hidden_from_mob",
    "hiding": "hide_total",
}


def fight(data: Json) -> None:
    """Change a save or a replay in place."""
    moments = _Moments()
    data["scene"]["roles"] = data["moments"][0]["state"]["roles"]
    data["moments"] = [moments.convert(moment) for moment in data["moments"]]
    data["by_hand"] = any(moment["by_hand"] for moment in data["moments"])
    _scene(data["scene"])


def campaign(data: Json) -> None:
    """Change a campaign save in place, but for the fight that it may hold."""
    city, state = data.pop("city"), data["campaign"]
    data["file"] = {"path": city.pop("path"), "maps": city.pop("maps"), "city": city}
    _city(city)
    state["clashes"] = [
        _listed(clash, "cause", "name", "ward", "characters", "seed") for clash in state["clashes"]
    ]
    for character in state["characters"].values():
        _creature(character["creature"])
        character["order"] = character["order"] and _order(character["order"])
        character["memories"] = {
            ward: [_scores(memory["points"]), memory["since"]]
            for ward, memory in character["memories"].items()
        }


def _listed(record: Json, *names: str) -> list[Any]:
    return [record[name] for name in names]


def _scores(scores: Json) -> list[int]:
    return _listed(scores, "positive", "negative")


def _order(order: Json) -> list[str]:
    return _listed(order, "do", "target", "detail")


def _array(packed: str, *shape: int) -> Json:
    return {"shape": shape, "data": packed}


# What never changes


def _city(city: Json) -> None:
    _definitions(city)
    for street in city["streets"]:
        _street(street)
    for scene in city["scenes"]:
        _scene(scene)
    for ward in city["wards"].values():
        ward["troubles"] = [_listed(each, "trouble", "when") for each in ward["troubles"]]
        ward["bans"] = [_listed(each, "race", "when") for each in ward["bans"]]
    for line in city["orders"]["lines"]:
        line["order"] = _order(line["order"])
    _creature(city["watchman"])
    for owner in *city["party"], *city["people"].values():
        _creature(owner["creature"])
    _roles(city["commoners"])
    for meeting in city["meetings"].values():
        _roles(meeting["foes"])
    for job in city["jobs"].values():
        for twist in job["twists"]:
            _roles(twist["extra"])


def _scene(scene: Json) -> None:
    _definitions(scene)
    _street(scene["street"])
    _roles(scene["roles"] + scene["commoners"])


def _street(street: Json) -> None:
    street["terrain"] = _array(street["terrain"], street["width"] * street["height"])


def _roles(roles: list[Json]) -> None:
    for role in roles:
        _creature(role["creature"])
        role["remembered"] = _scores(role["remembered"])


def _creature(creature: Json) -> None:
    ranks = {feat.replace("_", " "): int(creature.pop(feat, 0)) for feat in _FEATS}
    creature["feats"] = {feat: rank for feat, rank in ranks.items() if rank}
    creature["character_class"] = creature.pop("calling", "")


def _definitions(owner: Json) -> None:
    owner["effects"] = {}  # there were only the bundled ones
    for power in owner["powers"].values():
        rounds = power.pop("rounds")
        power["impact"], power["zones"] = _impact(power, rounds), _zones(power, rounds)


def _impact(power: Json, rounds: int) -> Json:
    operations, half = [], power.pop("half_on_save")
    if damage := power.pop("damage"):
        operations.append({"operation": "damage", "amount": _dice(damage), "half_on_save": half})
    if heal := power.pop("heal"):
        operations.append({"operation": "heal", "amount": _dice(heal)})
    if condition := power.pop("condition"):
        operations.append({"operation": "apply", "effect": condition, "rounds": str(rounds)})
    return {"operations": operations, "save": power.pop("save"), "dc": str(power.pop("dc"))}


def _zones(power: Json, rounds: int) -> list[Json]:
    zones: list[Json] = []
    if power.pop("smoke"):
        zones.append({"zone": "smoke", "rounds": rounds})
    if radius := power.pop("spectacle"):
        zones.append({"zone": "show", "radius": radius, "rounds": rounds})
    if radius := power.pop("panic"):
        zones.append({"zone": "panic", "radius": radius})
    return zones


def _dice(dice: Json) -> str:
    count, sides, bonus = _listed(dice, "count", "sides", "bonus")
    return f"{count}d{sides}" + (f"{bonus:+}" if bonus else "") if count else str(bonus)


# What does


class _Moments:
    """Converts each moment in turn. In both versions, one holds only what has changed."""

    def __init__(self) -> None:
        self.parts: Json = {}  # of version 1, as they stand
        self.values: Json = {}  # of version 2, likewise
        self.notes: Json = {}

    def convert(self, moment: Json) -> Json:
        changed, first = moment["state"], not self.parts
        self.parts |= changed
        fighters = [
            self._fighter(changed[key])
            for person in self.parts["fighters"]
            if (key := f"fighter {person}") in changed
        ]
        values = self._changed_values()
        if "roles" in changed and not first:
            _roles(changed["roles"])
            values["roles"] = changed["roles"]
        moved = any(key.startswith("people ") for key in changed)
        return {
            "by_hand": bool(moment["by hand"]),
            "events": [_event(event, self.parts["crowd"]["count"]) for event in moment["events"]],
            "values": values,
            "fighters": fighters,
            "intel": changed.get("intel", {}),
            "people": _people(self.parts) if moved else None,
        }

    def _changed_values(self) -> Json:
        parts, before = self.parts, self.values
        self.values = {name: parts[name] for name in _SAME_VALUES if name in parts} | {
            "waiting": parts["waiting"][::-1],
            "open_doors": parts["open doors"],
            "crowd_key": parts["crowd"]["key"],
            "crowd_hop": parts["crowd"]["hop"],
            "dice_key": _dice_key(parts),
            "typed": _typed(parts),
            "notes": {person: notes for person, notes in self.notes.items() if notes},
        }
        changed = {
            name: part
            for name, part in self.values.items()
            if name not in before or before[name] != part
        }
        if "smoke" in changed:
            changed["open_doors"] = parts["open doors"]  # which has the street laid out again
        return changed

    def _fighter(self, old: Json) -> Json:
        self.notes[str(old["id"])] = old.pop("notes", {})
        roles = self.parts["roles"]
        fatigued = old["id"] < len(roles) and roles[old["id"]].get("fatigued", False)
        old["effects"] = _effects(old, fatigued)
        grudges = old.pop("grudges", [])
        if old["cause"]:
            old["cause"]["grudges"] = grudges
        if old["ledger"]:
            _ledger(old["ledger"])
        for part, names in _FIGHTER_PARTS.items():
            old[part] = {_RENAMED_IN_PARTS.get(it, it): old.pop(it) for it in names if it in old}
        return old


def _effects(fighter: Json, fatigued: bool) -> list[Json]:
    flags = {
        "flat-footed": fighter.pop("flat_footed"),
        "fatigued": fatigued,
        "prone": fighter.pop("prone"),
        "charged": fighter.pop("charged"),
        "grappling": fighter["grappling"],
        "pinned": fighter["pinned_by"] is not None,
    }
    timed = fighter.pop("conditions").items()
    return [
        *({"name": name} for name, holds in flags.items() if holds),
        *({"name": name, "turns_left": turns} for name, turns in timed),
    ]


def _ledger(ledger: Json) -> None:
    for name in "standing", "remembered":
        ledger[name] = _scores(ledger[name])
    ledger["entries"] = [
        [entry["deed"], entry["about"], _scores(entry["change"])] for entry in ledger["entries"]
    ]


def _dice_key(parts: Json) -> int:
    """A key made from the old generator's state, so that one save always plays on the same way."""
    state = f"{parts['dice words']} {parts['dice']['position']}"
    return int.from_bytes(blake2b(state.encode(), digest_size=7).digest())


def _typed(parts: Json) -> Json:
    """Queued faces were for whatever came next. They become the actor's d20, then his damage."""
    typed, queued = parts.get("typed", {}), parts["dice"].get("queued")
    if not queued:
        return dict(typed)
    d20s = 1 if queued[0] <= 20 else 0
    faces = {"attack": queued[:d20s], "damage": queued[d20s:]}
    return {str(parts["actor"]): {use: some for use, some in faces.items() if some}, **typed}


def _people(parts: Json) -> Json:
    """All the crowd's rows, from its columns."""
    count = parts["crowd"]["count"]
    if not 0 < count <= _MOST_PEOPLE:
        raise ValueError("the number of people is impossible")
    people = np.zeros(count, _PERSON)
    for name in _PERSON.names or ():
        packed, size = base64.b64decode(parts[f"people {name}"]), count * _PERSON[name].itemsize
        column = np.frombuffer(zlib.decompressobj().decompress(packed, size + 1), _PERSON[name])
        people[name] = column.reshape(count)
    rows = base64.b64encode(zlib.compress(people.tobytes(), 1)).decode()
    return {"runs": [[0, count]], "rows": _array(rows, count)}


def _event(event: Json, people: int) -> Json:
    match event["type"]:
        case "crowd":
            event["trails"] = _array(event["trails"], _TRAIL_ROWS, people)
            event["moods"] = _array(event["moods"], people)
        case "deed":
            event["change"] = _scores(event["change"])
        case "talk":
            event["patient"] = all(one["reason"] != "haste" for one in event["check"]["modifiers"])
        case "attack" if dice := event["aim"].pop("sneak_dice", 0):
            event["aim"]["extra"] = [
                {"reason": "sneak attack", "dice": {"count": dice, "sides": 6}}
            ]
    return event
