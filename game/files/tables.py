"""Creatures, powers and rules as the tables that a user would write for them."""

from collections.abc import Mapping
from dataclasses import asdict, fields
from typing import Any

from game.files.creatures import SIZE_BONUS, Statistics
from game.files.house_rules import NUMBERED
from rules.creature import Creature, Weapon
from rules.powers import Power
from rules.rulebook import Rulebook, standard_rules

Table = dict[str, Any]


def changed(table: Mapping[str, Any], usual: Mapping[str, Any]) -> Table:
    return {key: value for key, value in table.items() if value != usual.get(key)}


def creature_table(creature: Creature) -> Table:
    shared = [key for key in Statistics.model_fields if key in Creature.__dataclass_fields__]
    table = {key: getattr(creature, key) for key in shared if key != "template"}
    table["class"] = table.pop("calling")
    table["size"] = {bonus: size for size, bonus in SIZE_BONUS.items()}[creature.size_bonus]
    if bow := creature.ranged:
        table["ranged"] = _weapon_table(bow) | {"range": bow.range}
    return table | _weapon_table(creature.melee) | {"light": creature.melee.light}


def _weapon_table(weapon: Weapon) -> Table:
    threat = f"{weapon.threat}-20/" if weapon.threat < 20 else ""
    return {
        "weapon": weapon.name,
        "attack": weapon.attack,
        "damage": str(weapon.damage),
        "critical": f"{threat}x{weapon.multiplier}",
        "nonlethal": weapon.nonlethal,
    }


def power_table(power: Power) -> Table:
    values = {field.name: getattr(power, field.name) for field in fields(power)}
    return changed(values, vars(Power(power.name)))


def house_rule_tables(rules: Rulebook) -> Table:
    """Only what differs from the standard rules."""
    return _differences(asdict(rules), asdict(standard_rules()), "")


def _differences(table: Table, usual: Table, place: str) -> Table:
    return {
        key: _differences(value, usual.get(key, {}), f"{place}{key}.")
        if isinstance(value, dict) and f"{place}{key}" not in NUMBERED
        else value
        for key, value in changed(table, usual).items()
    }
