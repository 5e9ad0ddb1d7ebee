"""A scenario and its plan, read again with some values changed."""

import re
import tomllib
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import fields, replace
from typing import Any

import numpy as np

from game.fight.state.scene import Scene
from game.files.catalogue import is_toml
from game.files.content.references import named_file
from game.files.content.townsfolk import shares_of
from game.files.errors import FileError, suggestion
from game.files.forms.form import fill, read_toml
from game.files.forms.spelling import joined, plain, respelt, snake
from game.files.forms.toml_text import toml_value
from game.files.plans.reading import find_plan, open_plan, plan_from
from game.files.scenario.form import ScenarioForm
from game.files.scenario.reading import Scenario, build
from game.tactics.plans import NO_PLAN, Plan

MOST_VALUES = 200

_SAYS_THE_SAME = {"night": "time", "time": "night"}
"""Setting either of these keys replaces the other."""

_PLAIN_SIGNS = str.maketrans(
    {"\u201c": '"', "\u201d": '"', "\u2018": "'", "\u2019": "'", "\u2212": "-", "\u2026": ".."}
)
"""What a word processor makes of quotes, a minus and two dots, in a command copied from notes."""

_RANGE = re.compile(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})(?:\s*:\s*([1-9]\d{0,8}))?")


def parse_setting(text: str) -> tuple[str, list[Any]]:
    """The key and the values in `text`, which was given to `--set`.

    >>> parse_setting("crowd.size=50,100..300:100")
    ('crowd.size', [50, 100, 200, 300])
    """
    key, _, listed = text.translate(_PLAIN_SIGNS).rpartition("=")
    if not key.strip() or not listed.strip():
        raise FileError(f"--set {text}", "write it like crowd.size=100,200 or Vesper.hide=8..14:2.")
    if re.search(r"=\s*\{", text):
        raise FileError(f"--set {text}", "set one key of a table, as in crowd.trades.porter=3.")
    if re.search(r"\d,0\d\d\b", listed):
        raise FileError(f"--set {text}", "commas part values. Write thousands with no separator.")
    values: list[Any] = []
    for item in re.findall(r"\[[^\]]*\]|[^,\s][^,]*", listed):
        if span := _RANGE.fullmatch(item.strip()):
            first, last, step = int(span[1]), int(span[2]), int(span[3] or 1)
            way = 1 if last >= first else -1
            values += range(first, last + way, step * way)[: MOST_VALUES + 1]
        else:
            values.append(_value(item.strip()))
    if not 0 < len(values) <= MOST_VALUES:
        raise FileError(f"--set {text}", f"it must list from 1 to {MOST_VALUES} values.")
    return key.strip(), values


def setting_text(key: str, value: Any) -> str:
    return f"{key}={value if isinstance(value, str) else toml_value(value)}"


def _value(text: str) -> Any:
    """A number, true, false or a square as TOML has them. Anything else is a word."""
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return text
    return value if isinstance(value, int | str | list) else text


def with_settings(
    scenario: Scenario, plan: str | None, settings: list[str]
) -> tuple[Scenario, Plan]:
    """`scenario` and its `plan`, changed by `settings` of one value each."""
    if not settings:
        return scenario, open_plan(plan, scenario)
    parsed = dict(map(parse_setting, settings))
    if several := [key for key, values in parsed.items() if len(values) > 1]:
        raise FileError(
            f"--set {several[0]}", "give one value here, or try many with huecry sweep."
        )
    scene, orders = vary(scenario, plan, {key: values[0] for key, values in parsed.items()})
    return replace(scenario, scene=scene, settings=tuple(settings)), orders


def vary(scenario: Scenario, plan: str | None, settings: Mapping[str, Any]) -> tuple[Scene, Plan]:
    """The scene and `plan` with `settings`, whose keys are like `crowd.size` or `plan.Ann.2.to`."""
    path = scenario.path
    tables = read_toml(path) if is_toml(path) else {"map": path.name}
    plan_path = find_plan(plan, scenario) if plan else None
    orders = read_toml(plan_path) if plan_path else None
    for key, value in settings.items():
        first, *rest = key.split(".")
        if snake(first) in _SAYS_THE_SAME:
            tables.pop(_key(tables, _SAYS_THE_SAME[snake(first)]), None)
        if snake(first) != "plan":
            _set(tables, _route_in_scenario(tables, [first, *rest], scenario), value, key)
        elif orders is None:
            raise FileError(f"--set {key}", "there is no plan to change. Give --plan.")
        else:
            _set(orders, _route_in_plan(orders, rest), value, key)
    form, old = fill(ScenarioForm, tables, path), scenario.form
    same_map = old is not None and (form.map, form.walls) == (old.map, old.walls)
    varied = build(form, path, scenario.tiled if same_map else None)
    scene = _on_the_same_street(varied.scene, scenario.scene)
    return scene, plan_from(orders, scene, plan_path) if orders and plan_path else NO_PLAN


def _route_in_scenario(tables: dict[str, Any], route: list[str], scenario: Scenario) -> list[str]:
    rules = _key(tables, "rules")
    if snake(route[0]) == "rules" and isinstance(tables.get(rules), str) and route[1:]:
        tables[rules] = read_toml(named_file(tables[rules], scenario.path, "rules"))
    if len(route) == 3 and snake(route[0]) == "crowd":
        _spell_out_mix(tables, snake(route[1]), scenario.scene)
    is_a_key = snake(route[0]) in ScenarioForm.model_fields or len(route) == 1
    return route if is_a_key else ["fighter", *route]


def _spell_out_mix(tables: dict[str, Any], key: str, scene: Scene) -> None:
    """Write the mix under `key` as a table, so that setting one trade's share keeps the others."""
    mix, crowd = shares_of(scene.commoners), tables.setdefault(_key(tables, "crowd"), {})
    if key in mix and not isinstance(crowd.get(_key(crowd, key)), dict):
        crowd[_key(crowd, key)] = mix[key]


def _single_out(scripts: Any, name: str) -> None:
    """Give the fighter `name` his own copy of any orders in `scripts` that he shares."""
    for script in scripts[:] if isinstance(scripts, list) else ():
        names = _names_of(script)
        others = [one for one in names if joined(str(one)) != joined(name)]
        if 0 < len(others) < len(names):
            scripts.append(deepcopy(script) | {_key(script, "name"): name})
            script[_key(script, "name")] = others


def _route_in_plan(orders: dict[str, Any], route: list[str]) -> list[str]:
    route = route if route[:1] == ["fighter"] else ["fighter", *route]
    if route[1:]:
        _single_out(orders.get(_key(orders, "fighter")), route[1])
    return [*route[:2], "orders", *route[2:]] if route[2:] and route[2].isdecimal() else route


def _key(table: dict[str, Any], name: str) -> str:
    return next((key for key in table if snake(key) == snake(name)), name)


def _set(tables: Any, route: list[str], value: Any, setting: str) -> None:
    name, *rest = route
    if isinstance(tables, dict):
        keys: list[Any] = [_key(tables, name)]
    elif tests := _conditions_with(tables, name):
        for test in tests:
            _set(test, route, value, setting)
        return
    else:
        keys = _indices(tables, name, setting)
    for key in keys:
        if not rest:
            tables[key] = deepcopy(value)
            continue
        inner = tables.setdefault(key, {}) if isinstance(tables, dict) else tables[key]
        if not isinstance(inner, dict | list):
            raise FileError(f"--set {setting}", f"'{name}' is a value, not a table.")
        _set(inner, rest, value, setting)


def _names_of(item: Any) -> list[str]:
    """What the `item` of a list goes by: its name or names, or else its template."""
    if not isinstance(item, dict):
        return []
    names = item.get(_key(item, "name")) or item.get(_key(item, "template"), [])
    return names if isinstance(names, list) else [names]


def _conditions_with(items: list[Any], key: str) -> list[dict[str, Any]]:
    """Those of `items` that have `key`, if all are nameless tables, as a plan's conditions are."""
    if any(_names_of(item) or not isinstance(item, dict) for item in items):
        return []
    return [item for item in items if _key(item, key) in item]


def _indices(items: list[Any], name: str, setting: str) -> list[int]:
    """Where in `items` is that with the number `name`, from 1, or else all that go by `name`."""
    if name.isdecimal() and len(name) < 9 and 1 <= int(name) <= len(items):
        return [int(name) - 1]
    known: dict[str, list[int]] = {}
    for at, item in enumerate(items):
        for one in _names_of(item):
            known.setdefault(plain(str(one)), []).append(at)
    if found := known.get(respelt(name, known)):
        return found
    hint = suggestion(name, known) if known else f"Give a number from 1 to {len(items)}."
    raise FileError(f"--set {setting}", f"there is no '{name}' there. {hint}")


def _on_the_same_street(scene: Scene, original: Scene) -> Scene:
    """`scene` on the street of `original` if they are alike, to share what is cached for it."""
    new, old = scene.street, original.street
    parts = [part.name for part in fields(old) if part.name != "terrain"]
    alike = all(getattr(new, part) == getattr(old, part) for part in parts)
    same = alike and np.array_equal(new.terrain, old.terrain)
    return replace(scene, street=old) if same else scene
