"""What `check` says of each kind of file that is sound."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from game.fight.state.left_out import omission_lines, omission_records, omissions, omissions_in
from game.files.checking.sheets import in_brief, particulars
from game.files.content.creature_tables import creature_table
from game.files.content.effect_tables import effect_table, own_definitions
from game.files.content.library import Library, LibraryForm
from game.files.content.power_tables import power_table
from game.files.content.tables import Table, house_rule_tables
from game.files.forms.spelling import respelt
from game.files.forms.toml_text import toml_value
from game.files.ledger.scenes import what_is_recalled
from game.files.scenario.reading import Scenario
from game.files.tiled import TiledStreet
from game.street.street import MarkKind, Terrain
from game.tactics.plans import Plan
from rules.d20.creature import Creature
from rules.rulebook import Rulebook

if TYPE_CHECKING:
    from game.files.saves import Saved

NO_WALLS = 'No walls were found. A scenario can name its wall layers: walls = ["NAME"].'


@dataclass(frozen=True)
class Report:
    kind: str
    facts: dict[str, Any]  # as JSON
    lines: list[str]  # the same in words
    warnings: list[str] = field(default_factory=list)


def of_map(tiled: TiledStreet, kind: str = "map") -> Report:
    street, sources = tiled.street, list(tiled.wall_sources)
    houses = street.marked(MarkKind.HOUSE)
    facts: Table = {
        "width": street.width,
        "height": street.height,
        "blocked": int(np.count_nonzero(street.terrain > Terrain.ROOF)),
        "wall_edges": len(street.walls),
        "wall_sources": sources,
        "doors": len(street.doors),
        "lights": len(street.marked(MarkKind.LIGHT) + street.marked(MarkKind.LANTERNS)),
        "house_doors": len(houses),
        "residents": sum(house.residents for house in houses),
        "layers": list(dict.fromkeys(layer.style.name for layer in tiled.drawing.layers)),
        "places": [mark.name for mark in street.named.values()],
    }
    lines = [
        f"Size: {street.width} by {street.height} squares, {facts['blocked']} of them blocked",
        f"Walls from: {'; '.join(sources) or 'nowhere'}",
        f"Walls between squares: {len(street.walls)}. Doors: {len(street.doors)}. "
        f"Lights: {facts['lights']}",
        f"House doors: {len(houses)}. Residents: {facts['residents']}",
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
    ledger = scene.ledger.path if scene.ledger else None
    facts |= {"ward": scene.ward, "ledger": ledger}
    left_out = omissions_in(scene)
    facts["left_out"] = omission_records(left_out)
    own = of_definitions(own_definitions(scene.powers, scene.effects))
    lines = [
        f"{scene.name}: {scene.objective}{f' {target}' if target else ''}, "
        f"within {scene.max_rounds} rounds, in a crowd of {scene.turnout.size}",
        f"Map: {scenario.tiled.path}",
        *ground.lines,
        f"Ledger: {ledger}. {what_is_recalled(scene)}" if ledger else f"Ward: {scene.ward}",
        *_sheets(
            (
                f"{role.name} ({role.side}, {role.tactic}) at {list(scene.street.xy(role.at))}",
                role.creature,
            )
            for role in scene.roles
        ),
        *own.lines,
        *(f"House rule: {line}" for line in rules.lines),
        *omission_lines(left_out),
    ]
    return Report("scenario", facts | own.facts, lines, ground.warnings + warnings)


def _sheets(creatures: Iterable[tuple[str, Creature]]) -> Iterator[str]:
    for title, creature in creatures:
        yield f"{title}: {in_brief(creature)}"
        yield from (f"  {line}" for line in particulars(creature))


def of_rules(rules: Rulebook) -> Report:
    changes = house_rule_tables(rules)
    warnings = [] if changes else ["It changes nothing: these are the standard values."]
    return Report("house rules", {"house_rules": changes}, list(_settings(changes)), warnings)


def _settings(tables: Table) -> Iterator[str]:
    for section, table in tables.items():
        yield from (f"{section}.{key} = {toml_value(value)}" for key, value in table.items())


def of_definitions(tables: Mapping[str, Table]) -> Report:
    """The report on powers and effects, whose `tables` are by heading and then by name."""
    lines = [
        f"{heading.capitalize()} {name}: {toml_value(table)}"
        for heading, named in tables.items()
        for name, table in named.items()
    ]
    return Report("definitions", {f"{heading}s": named for heading, named in tables.items()}, lines)


def of_library(form: LibraryForm, library: Library) -> Report:
    """The report on what the included file `form` defines, which is all in `library`."""
    creatures = {name: library.creature(name) for name in form.creature}
    effects = [respelt(name, library.effects) for _, name, _ in form.effect_forms()]
    own = of_definitions(
        {
            "power": {name: power_table(library.powers[name]) for name in form.power},
            "effect": {name: effect_table(library.effects[name]) for name in effects},
        }
    )
    facts = {"creatures": {n: creature_table(c) for n, c in creatures.items()}, **own.facts}
    lines = _sheets((f"Creature {name}", creature) for name, creature in creatures.items())
    left_out = omission_lines(omissions(creatures.items(), library.powers))
    return Report("creatures", facts, [*lines, *own.lines, *left_out])


def of_plan(plan: Plan, scenario: Scenario) -> Report:
    orders = {
        scenario.scene.roles[person].name: [order.do for order in script.orders]
        for person, script in plan.scripts.items()
    }
    lines = [f"{name}: {', '.join(list_) or 'no orders'}" for name, list_ in orders.items()]
    facts = {"name": plan.name, "scenario": scenario.scene.name, "orders": orders}
    return Report("plan", facts, [f"{plan.name}, for {scenario.scene.name}", *lines])


def of_save(saved: "Saved") -> Report:
    fight = saved.moments[saved.now].fight
    facts: Table = {"name": fight.scene.name, "seed": fight.seed, "round": fight.round}
    facts |= {"moments": len(saved.moments), "outcome": fight.outcome}
    state = fight.outcome or "under way"
    line = f"{fight.scene.name}, seed {fight.seed}, round {fight.round}: {state}"
    return Report("replay" if saved.replay else "save", facts, [line])
