"""What `check` says of each kind of file that is sound."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from game.files.library import Library, LibraryForm
from game.files.saves import Saved
from game.files.scenario import Scenario
from game.files.tables import Table, creature_table, house_rule_tables, power_table
from game.files.tiled import TiledStreet
from game.files.toml_text import toml_value
from game.street.street import MarkKind, Terrain
from game.tactics.plans import Plan
from rules.creature import Creature
from rules.rulebook import Rulebook

NO_WALLS = 'No walls were found. A scenario can name its wall layers: walls = ["NAME"].'


@dataclass(frozen=True)
class Report:
    kind: str
    facts: dict[str, Any]  # as JSON
    lines: list[str]  # the same in words
    warnings: list[str] = field(default_factory=list)


def of_map(tiled: TiledStreet, kind: str = "map") -> Report:
    street, sources = tiled.street, list(tiled.wall_sources)
    facts: Table = {
        "width": street.width,
        "height": street.height,
        "blocked": int(np.count_nonzero(street.terrain > Terrain.ROOF)),
        "wall_edges": len(street.walls),
        "wall_sources": sources,
        "doors": len(street.doors),
        "lights": len(street.marked(MarkKind.LIGHT)),
        "layers": list(dict.fromkeys(layer.style.name for layer in tiled.drawing.layers)),
        "places": [mark.name for mark in street.named.values()],
    }
    lines = [
        f"Size: {street.width} by {street.height} squares, {facts['blocked']} of them blocked",
        f"Walls from: {'; '.join(sources) or 'nowhere'}",
        f"Walls between squares: {len(street.walls)}. Doors: {len(street.doors)}. "
        f"Lights: {facts['lights']}",
        f"Layers: {', '.join(facts['layers']) or 'none'}",
        f"Named places: {', '.join(facts['places']) or 'none'}",
    ]
    return Report(kind, facts, lines, [*tiled.doubts, *([] if sources else [NO_WALLS])])


def of_scenario(scenario: Scenario, warnings: list[str]) -> Report:
    scene, ground, rules = scenario.scene, of_map(scenario.tiled), of_rules(scenario.scene.rules)
    target = None if scene.target is None else scene.roles[scene.target].name
    fighters = [
        {"name": role.name, "template": role.creature.template, "side": role.side}
        | {"at": scene.street.xy(role.at), "tactic": role.tactic}
        | creature_table(role.creature)
        for role in scene.roles
    ]
    facts: Table = {"name": scene.name, "map": str(scenario.tiled.path), **ground.facts}
    facts |= {"objective": scene.objective, "target": target, "max_rounds": scene.max_rounds}
    facts |= {"crowd": scene.turnout.size, "fighters": fighters, **rules.facts}
    lines = [
        f"{scene.name}: {scene.objective}{f' {target}' if target else ''}, "
        f"within {scene.max_rounds} rounds, in a crowd of {scene.turnout.size}",
        f"Map: {scenario.tiled.path}",
        *ground.lines,
        *(
            f"{role.name} ({role.side}, {role.tactic}) at {list(scene.street.xy(role.at))}: "
            f"{in_brief(role.creature)}"
            for role in scene.roles
        ),
        *(f"House rule: {line}" for line in rules.lines),
    ]
    return Report("scenario", facts, lines, ground.warnings + warnings)


def in_brief(creature: Creature) -> str:
    weapons = filter(None, (creature.melee, creature.ranged))
    attacks = ", ".join(f"{arm.name} {arm.attack:+} ({arm.damage})" for arm in weapons)
    return f"{creature.hp} hp, AC {creature.ac}, {attacks}"


def of_rules(rules: Rulebook) -> Report:
    changes = house_rule_tables(rules)
    warnings = [] if changes else ["It changes nothing: these are the standard values."]
    return Report("house rules", {"house_rules": changes}, list(_settings(changes)), warnings)


def _settings(tables: Table) -> Iterator[str]:
    for section, table in tables.items():
        yield from (f"{section}.{key} = {toml_value(value)}" for key, value in table.items())


def of_library(form: LibraryForm, library: Library) -> Report:
    creatures = {name: library.creature(name) for name in form.creature}
    powers = {name: power_table(library.powers[name]) for name in form.power}
    facts = {"creatures": {n: creature_table(c) for n, c in creatures.items()}, "powers": powers}
    lines = [f"Creature {name}: {in_brief(creature)}" for name, creature in creatures.items()]
    lines += [f"Power {name}: {toml_value(table)}" for name, table in powers.items()]
    return Report("creatures", facts, lines)


def of_plan(plan: Plan, scenario: Scenario) -> Report:
    orders = {
        scenario.scene.roles[person].name: [order.do for order in script.orders]
        for person, script in plan.scripts.items()
    }
    lines = [f"{name}: {', '.join(list_) or 'no orders'}" for name, list_ in orders.items()]
    facts = {"name": plan.name, "scenario": scenario.scene.name, "orders": orders}
    return Report("plan", facts, [f"{plan.name}, for {scenario.scene.name}", *lines])


def of_save(saved: Saved) -> Report:
    fight = saved.moments[saved.now].fight
    facts: Table = {"name": fight.scene.name, "seed": fight.seed, "round": fight.round}
    facts |= {"moments": len(saved.moments), "outcome": fight.outcome}
    state = fight.outcome or "under way"
    line = f"{fight.scene.name}, seed {fight.seed}, round {fight.round}: {state}"
    return Report("replay" if saved.replay else "save", facts, [line])
