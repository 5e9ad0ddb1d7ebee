"""Puts the folder together out of sight, and moves it into place only once it opens."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.files.bundled import bundled
from game.files.catalogue import BATTLE_MAPS, IMAGES, find_scene, is_toml, plans_for
from game.files.content.references import named_file
from game.files.content.tables import Table
from game.files.errors import FileError, blame
from game.files.forms.form import read_text
from game.files.ledger.scenes import ledger_path
from game.files.scenario.reading import open_scenario
from game.files.starting import battle_maps
from game.files.starting.copying import copy_map, free_name
from game.files.starting.project import write_project
from game.files.starting.rock import start_inside
from game.files.starting.starter import adapted, starter
from game.files.starting.tokens import FOLDER, TokenCopier
from game.files.tiled import images
from game.files.uvtt import BattleMap, check_grid, read_uvtt

SCENARIO = "scenario.toml"
MOST_STRETCH = 1.05

Grid = tuple[int, int]


class Started(NamedTuple):
    scenario: Path
    notes: list[str]


def start_folder(folder: Path, source: str | None = None, grid: Grid | None = None) -> Started:
    """Make a scenario of `source` in the new or empty `folder`. `grid` is an image's squares."""
    path = find_scene(source) if source else bundled("maps") / "market.tmx"
    if (path.suffix.casefold() in IMAGES) != (grid is not None):
        wrong = "are only for a plain image" if grid else "must say how many squares it shows"
        raise FileError(path, f"--columns and --rows {wrong}.")
    return make_folder(folder, lambda draft: _draft(draft, path, grid, _title(folder)))


def make_folder(folder: Path, write: Callable[[Path], list[str]]) -> Started:
    """Fill the new or empty `folder` with what `write` puts in a draft. That returns its notes."""
    check_new_folder(folder)
    try:
        with tempfile.TemporaryDirectory(prefix="huecry-") as name:
            notes = write(Path(name))
            _move_in(Path(name), folder)
    except OSError as error:
        raise FileError(folder, f"it cannot be made: {error.strerror}.") from None
    return Started(folder / SCENARIO, notes)


def check_new_folder(folder: Path) -> None:
    try:
        taken = os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir()))
    except OSError as error:
        raise FileError(folder, f"it cannot be made: {error.strerror}.") from None
    if taken:
        raise FileError(folder, "it exists already, and is never overwritten. Name a new folder.")


def _title(folder: Path) -> str:
    name = "".join(filter(str.isprintable, folder.resolve().name))[:80].strip()
    return name or "A new street"


def _draft(draft: Path, source: Path, grid: Grid | None, title: str) -> list[str]:
    suffix = source.suffix.casefold()
    notes: list[str] = []
    if is_toml(source):
        tokens = TokenCopier(draft)
        text = tokens.rewritten(adapted(source, _copy_scenario(source, draft, tokens)), source)
    elif grid or suffix in BATTLE_MAPS:
        with blame(source):
            battle = _plain_image(source, grid, notes) if grid else read_uvtt(source)
            battle_maps.write_battle_map(battle, draft)
            notes += start_inside(battle, draft)
        text = starter(draft / battle_maps.MAP, title, source)
    else:
        text = starter(source, title, source)
        copy_map(source, draft)
    write_project(draft)
    (draft / SCENARIO).write_text(text, encoding="utf-8")
    tiled = open_scenario(draft / SCENARIO).tiled
    notes += tiled.doubts
    if not tiled.wall_sources:
        notes.append(
            "No walls were found. Paint or draw some, or name their layers in the scenario."
        )
    return notes


def _plain_image(path: Path, grid: Grid, notes: list[str]) -> BattleMap:
    check_grid(*grid)
    images.measure(str(path), None)
    battle = BattleMap(*grid, path.read_bytes())
    width, height = battle_maps.upright(battle).size
    across, down = width / battle.columns, height / battle.rows
    if max(across / down, down / across) > MOST_STRETCH:
        notes.append(
            f"Squares of {across:.0f} by {down:.0f} pixels were stretched square. "
            "Are --columns and --rows right?"
        )
    return battle


def _copy_scenario(path: Path, draft: Path, tokens: TokenCopier) -> Table:
    """Copy to `draft` all that the scenario at `path` names, and give the new settings."""
    scenario, taken = open_scenario(path), {SCENARIO, FOLDER}
    assert scenario.form

    def copied(name: str, key: str) -> str:
        original = named_file(name, path, key)
        copy = draft / free_name(original.name, taken)
        text = read_text(original)
        renamed = tokens.rewritten(text, original)
        copy.write_bytes(original.read_bytes() if renamed == text else renamed.encode())
        return copy.name

    files: Table = {"map": copy_map(scenario.tiled.path, draft)}
    if isinstance(scenario.form.rules, str):
        files["rules"] = copied(scenario.form.rules, "rules")
    if scenario.form.include:
        files["include"] = [copied(name, "include") for name in scenario.form.include]
    if ledger := ledger_path(scenario.scene):  # a copy would no longer follow the original
        files["ledger"] = ledger.as_posix()
    for plan in plans_for(path).values():
        (plans := draft / "plans" / Path(SCENARIO).stem).mkdir(parents=True, exist_ok=True)
        (plans / plan.name).write_bytes(plan.read_bytes())
    return files


def _move_in(draft: Path, folder: Path) -> None:
    folder = folder.resolve()
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    items = sorted(draft.iterdir())
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for item in items:
            shutil.move(item, folder)
    except BaseException:  # a full disk, or Ctrl-C
        for made in missing[-1:] or [folder / item.name for item in items]:
            if made.is_dir():
                shutil.rmtree(made, ignore_errors=True)
            elif made.exists():
                made.unlink()
        raise
