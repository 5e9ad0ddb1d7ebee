"""Tells what kind of file it is, and reads it as that.

The readers of cities, saves and battle maps are slow to load, so each waits until it is needed.
"""

import tempfile
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from game.files.catalogue import BATTLE_MAPS, IMAGES, find_scene, is_toml, owner_of
from game.files.checking import reachability, reports
from game.files.checking.ledgers import check_ledger, missed_memories
from game.files.checking.reports import Report
from game.files.content.house_rules import with_house_rules
from game.files.content.library import LibraryForm, bundled_library
from game.files.errors import FileError, blame
from game.files.forms.form import fill, read_toml
from game.files.forms.spelling import snake
from game.files.kinds import is_city, is_save
from game.files.ledger.text import describes_a_ledger
from game.files.plans.reading import ScriptForm, open_plan
from game.files.scenario.form import CrowdForm, ScenarioForm
from game.files.scenario.reading import Scenario, open_scenario
from game.files.tiled import read_map
from rules.rulebook import standard_tables


def check_file(name: str, scene: str | None = None) -> Report:
    """The report on the file `name`.

    For a plan or standing orders, `scene` is what they are for.
    """
    if (owner := scene or owner_of(Path(name))) and is_city(owner):
        return _check_city(owner, name)
    if scene:
        return _check_plan(name, open_scenario(scene))
    if is_city(name):
        return _check_city(name)
    path = find_scene(name)
    suffix = path.suffix.casefold()
    if is_toml(path):
        return _check_toml(path)
    if is_save(path):
        return _check_save(path)
    if suffix in BATTLE_MAPS:
        return _check_battle_map(path)
    if suffix in IMAGES:
        raise FileError(path, "it is a picture. `huecry new --from` makes a map of one.")
    if suffix in (".txt", ".md"):
        raise FileError(path, "it is plain text. `huecry import` reads stat blocks from that.")
    return reports.of_map(read_map(path))


def _check_city(name: str | Path, orders: str | None = None) -> Report:
    from game.files.checking.cities import check_city

    return check_city(name, orders)


def _check_save(path: Path) -> Report:
    from game.files.saves import load

    return reports.of_save(load(path))


def _check_battle_map(path: Path) -> Report:
    from game.files.starting import battle_maps
    from game.files.uvtt import read_uvtt

    with tempfile.TemporaryDirectory(prefix="huecry-") as folder, blame(path):
        battle_maps.write_battle_map(read_uvtt(path), Path(folder))
        return reports.of_map(read_map(Path(folder, battle_maps.MAP)), "battle map")


def _check_toml(path: Path) -> Report:
    tables = read_toml(path)
    if not tables:
        raise FileError(path, 'it says nothing. A scenario begins with map = "FILE".')
    if describes_a_ledger(tables):
        return check_ledger(path)
    kind = _kind(tables, path)
    if kind == "house rules":
        return reports.of_rules(with_house_rules(tables, path))
    if kind == "creatures":
        form = fill(LibraryForm, tables, path)
        return reports.of_library(form, bundled_library().plus(form, path))
    if kind == "plan":
        return _check_plan(path, _scenario_of(path))
    scenario = open_scenario(path)
    scene = scenario.scene
    missed = missed_memories(scene.ledger, [scene.ward], scene.ids)
    return reports.of_scenario(scenario, reachability.check_scene(scene, path) + missed)


def _kind(tables: dict[str, Any], path: Path) -> str:
    """What kind of file has `tables`. Near misses of keys count, so a slip does not mislead."""
    sections = standard_tables().keys() - {"crowd"}
    known = sorted({*sections, *ScenarioForm.model_fields})
    meant = {(get_close_matches(snake(k[:80]), known, 1) or [k])[0]: v for k, v in tables.items()}
    if "map" in meant:
        return "scenario"
    if "order" in map(snake, tables):
        return "plan"
    if "fighter" in meant:
        fighters = meant["fighter"] if isinstance(meant["fighter"], list) else [meant["fighter"]]
        keys = {snake(key) for table in fighters if isinstance(table, dict) for key in table}
        scripted = keys & (ScriptForm.model_fields.keys() - {"name"})
        return "plan" if scripted or keys.isdisjoint({"template", "side"}) else "scenario"
    if meant.keys() & LibraryForm.model_fields.keys():
        return "creatures"
    crowd = meant.get("crowd")
    if meant.keys() & sections or (
        isinstance(crowd, dict) and CrowdForm.model_fields.keys().isdisjoint(map(snake, crowd))
    ):
        return "house rules"
    return "plan" if path.resolve().parent.parent.name == "plans" else "scenario"


def _scenario_of(plan: Path) -> Scenario:
    if owner := owner_of(plan):
        return open_scenario(owner)
    raise FileError(
        plan, "it is a plan. Give its scenario with --scene, or keep it in plans/SCENARIO/."
    )


def _check_plan(name: str | Path, scenario: Scenario) -> Report:
    plan = open_plan(name, scenario)
    reachability.check_plan(plan, scenario.scene, Path(name))
    return reports.of_plan(plan, scenario)
