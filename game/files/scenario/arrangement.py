"""Writes the fighters of a fight, as they stand now, as a new scenario."""

import os
import tomllib
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Objective
from game.fight.state.scene import PARTY, Scene, SpectacleLook, TimeOfDay
from game.files.bundled import bundled
from game.files.catalogue import bundled_maps
from game.files.content.effect_tables import own_definitions
from game.files.content.tables import Table, house_rule_tables
from game.files.content.tokens import file_name
from game.files.errors import FileError
from game.files.forms.form import fill
from game.files.forms.toml_text import toml_comment, toml_key, toml_table
from game.files.saves.backdrop import is_stand_in
from game.files.scenario.fighter_tables import FighterTables
from game.files.scenario.form import ScenarioForm
from game.files.scenario.losses import losses, name_list
from game.files.scenario.reading import GATHERED, Scenario, build
from game.files.tiled import read_map
from game.files.writing import write_new
from game.street.street import MarkKind, Street

NAMES_SAID = 3
"""For each loss, in the message. The comment at the top of the file names everyone."""


def save_arrangement(fight: Fight, scenario: Scenario | None, path: Path) -> str | None:
    """Write `fight` to `path`, and return what a scenario could not keep of it, if anything.

    The file needs only the map, and any tokens, which are put in a folder beside it. Those out of
    the fight are left out, and the crowd is new.
    It is a `FileError` if `path` exists, or if what would be written would not open.
    """
    if path.suffix.casefold() != ".toml":
        raise FileError(path, "a scenario's name must end in .toml.")
    named = [fight.fighters[person] for person in range(len(fight.scene.roles))]
    kept = [one for one in named if one.present and not (one.fallen or one.captured)]
    if not any(fighter.side == PARTY for fighter in kept):
        raise FileError(path, "none of the party is standing, and a scenario needs one.")
    scene, writer = fight.scene, FighterTables(fight, kept)
    due = [f for f in named if f.role.arrives is not None and not (f.present or f.gone)]
    absent = [fighter.name for fighter in named if fighter not in kept + due]
    own = own_definitions(scene.powers, scene.effects)
    sections = [
        "".join(map(toml_comment, _remarks(fight, kept, absent, None))),
        toml_table("", _map(scene.street, scenario, path) | _heading(scene, kept)),
        toml_table("[crowd]", _crowd(scene, kept) | writer.crowd()),
        toml_table("[watch]", writer.watch(due)) if due else "",
        *(toml_table("[[spectacle]]", show) for show in _spectacles(fight)),
        *(toml_table("[[fighter]]", writer.table(fighter)) for fighter in kept),
        *(toml_table(f"[creature.{toml_key(n)}]", t) for n, t in writer.templates.items()),
        *(toml_table(f"[{kind}.{toml_key(n)}]", t) for kind in own for n, t in own[kind].items()),
        *(toml_table(f"[rules.{n}]", t) for n, t in house_rule_tables(fight.rules).items()),
    ]
    text = "\n".join(filter(None, sections))
    _write_tokens(scene, text, path)
    build(fill(ScenarioForm, tomllib.loads(text), path), path)
    write_new(path, text.encode())
    return " ".join(_remarks(fight, kept, absent, NAMES_SAID)) or None


def _write_tokens(scene: Scene, text: str, path: Path) -> None:
    """Write those tokens of `scene` that `text` names, unless an earlier scenario has done so."""
    for token in {role.creature.token for role in (*scene.roles, *scene.commoners)}:
        name = file_name(token)
        if name in text and not (path.parent / name).exists():
            write_new(path.parent / name, token)


def _remarks(
    fight: Fight, kept: list[Fighter], absent: list[str], most_names: int | None
) -> Iterator[str]:
    if absent:
        yield f"Left out, as out of the fight: {name_list(absent, most_names)}."
    if lost := losses(fight, kept, most_names):
        yield f"A scenario cannot keep: {'; '.join(lost)}."


def _map(street: Street, scenario: Scenario | None, path: Path) -> Table:
    if scenario and not is_stand_in(scenario.tiled) and _same(scenario.tiled.street, street):
        walls = scenario.form.walls if scenario.form else []
        return {"map": _reference(scenario.tiled.path, path), "walls": walls or None}
    for ours in bundled_maps().values():
        if _same(read_map(ours).street, street):
            return {"map": _reference(ours, path)}
    raise FileError(
        path, "this fight came from a save, and its map is gone or changed. Save the fight instead."
    )


def _same(one: Street, other: Street) -> bool:
    alike = (one.width, one.walls) == (other.width, other.walls)
    return alike and np.array_equal(one.terrain, other.terrain)


def _reference(map_path: Path, scenario: Path) -> str:
    """How `scenario` should name `map_path`. A bundled map's bare name outlasts an upgrade."""
    target = map_path.resolve()
    if target.parent == bundled("maps").resolve() and not scenario.with_name(target.name).exists():
        return target.name
    try:
        return Path(os.path.relpath(target, scenario.resolve().parent)).as_posix()
    except ValueError:  # on another drive
        return target.as_posix()


def _heading(scene: Scene, kept: list[Fighter]) -> Table:
    target = next((fighter.name for fighter in kept if fighter.id == scene.target), None)
    moot = target is None and scene.terms.wanted is not None
    areas = [mark.name for mark in scene.street.named.values() if {*mark.squares} == scene.area]
    exits = [mark.name for mark in scene.street.marked(MarkKind.EXIT)]
    return {
        "name": scene.name[:80],
        "description": scene.description or None,
        "ward": scene.ward or None,
        "objective": Objective.BRAWL if moot else scene.objective,
        "target": target,
        "area": areas[0] if areas else None,
        "exits": exits if all(exits) and exits else None,
        "max_rounds": scene.max_rounds,
        "time": None if scene.time is TimeOfDay.DAY else scene.time,
        "sight": None if scene.sight == scene.rules.perception.sight else scene.sight,
    }


def _crowd(scene: Scene, kept: list[Fighter]) -> Table:
    street, turnout = scene.street, scene.turnout
    zones = street.marked(MarkKind.CROWD_ZONE)
    gathered = len(zones) == 1 and zones[0].name == GATHERED
    return {
        "size": turnout.size,
        "around": street.xy(kept[0].at) if gathered else None,
        "race": scene.race,
        "races": scene.kinships or None,
        "errands": turnout.errands,
        "nerve": turnout.nerve,
    }


def _spectacles(fight: Fight) -> list[Table]:
    """The tables of `fight`'s present and coming spectacles, counting this round as the first."""
    past = max(0, fight.round - 1)
    coming = [show for show in fight.scene.spectacles if show.first > fight.round]
    return [
        {
            "name": show.name,
            "at": fight.scene.street.xy(show.at),
            "radius": show.radius,
            "first_round": max(1, show.first - past),
            "last_round": min(10_000, max(1, show.last - past)),
            "look": None if show.look is SpectacleLook.PLAIN else show.look,
        }
        for show in (*fight.spectacles, *coming)
    ]
