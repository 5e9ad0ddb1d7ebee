"""Opens a scenario file, a bundled scenario's name or a bare map as a scene."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from game.crowd.density import density_of
from game.crowd.gathering import Turnout
from game.fight.state.objective_spec import TERMS
from game.fight.state.scene import Role, Scene, Spectacle, TimeOfDay
from game.files.catalogue import (
    BATTLE_MAPS,
    CAMPAIGN_SAVE,
    FIGHT_SAVE,
    IMAGES,
    find_scene,
    is_toml,
    stem_of,
)
from game.files.content.house_rules import check_saves
from game.files.content.library import Library, LibraryForm, bundled_library
from game.files.content.references import named_file, named_library, named_rules
from game.files.content.tokens import find_token
from game.files.content.townsfolk import commoners
from game.files.content.vocabulary import check_matches
from game.files.errors import FileError, blame
from game.files.forms.form import fill, look_up, read_toml
from game.files.forms.spelling import snake
from game.files.kinds import describes_a_city
from game.files.ledger.scenes import from_ledger, usual_ward
from game.files.ledger.text import describes_a_ledger
from game.files.scenario.form import CrowdForm, FighterForm, ScenarioForm, SpectacleForm
from game.files.scenario.placing import Placer
from game.files.scenario.roles import RoleBuilder
from game.files.tiled import TiledStreet, read_map
from game.street.layout import lay_out
from game.street.paths import FAR
from game.street.street import Mark, MarkKind, Square, Street
from rules.d20.creature import Creature
from rules.rulebook import Rulebook, standard_tables

USUAL_CROWD = 200
SQUARES_A_HEAD = 6
"""A crowd whose size is not given is no thicker than this."""

STOCK_BRAWL = [
    {"template": "sergeant", "side": "party", "positive": 10},
    {"template": "guard", "side": "party", "count": 3, "positive": 6},
    {"template": "bruiser", "side": "thugs", "positive": 8},
    {"template": "thug", "side": "thugs", "count": 5, "positive": 4},
]

GATHERED = "gathered crowd"
"""The name of the zone that is made for a crowd around some spot."""


@dataclass(frozen=True)
class Scenario:
    path: Path
    scene: Scene
    tiled: TiledStreet
    sources: tuple[Path, ...] = ()  # every file of the user's or the map's that it was read from
    form: ScenarioForm | None = None  # as it was written
    own_creatures: Mapping[str, Creature] = field(default_factory=dict)  # that it defines, by name
    settings: tuple[str, ...] = ()  # changes made from the command line


def open_scenario(name: str | Path) -> Scenario:
    path = find_scene(str(name))
    return build(_form(path), path)


def open_map(name: str | Path) -> TiledStreet:
    """The map of the scene `name`, which need have no room for anybody."""
    path = find_scene(str(name))
    form = _form(path)
    return read_map(named_file(form.map, path, "map"), form.walls)


def with_ledger(scenario: Scenario, ledger: Path | None, ward: str | None = None) -> Scenario:
    """`scenario`, starting from what `ledger` says now in place of its own, or else from none."""
    return replace(scenario, scene=from_ledger(scenario.scene, ledger, ward))


def _form(path: Path) -> ScenarioForm:
    suffix = path.suffix.casefold()
    if is_toml(path):
        tables = read_toml(path)
        if "map" not in map(snake, tables) and (problem := _meant_for_another_use(tables)):
            raise FileError(path, problem)
        return fill(ScenarioForm, tables, path)
    if suffix == ".txt":
        raise FileError(path, "a scenario's name ends in .toml. For stat blocks: huecry import")
    if suffix in (FIGHT_SAVE, CAMPAIGN_SAVE):
        raise FileError(path, "it is a save, and this needs a scenario. `huecry play` opens it.")
    if suffix in BATTLE_MAPS | IMAGES:
        raise FileError(path, f'make a scenario of it first: huecry new FOLDER --from "{path}"')
    return ScenarioForm(map=path.name)


def _meant_for_another_use(tables: dict[str, Any]) -> str | None:
    """What to say if `tables` are another kind of file, in place of listing unknown keys."""
    if describes_a_ledger(tables):
        return "it is a ledger. Name a scenario here, and give this file with --ledger."
    if describes_a_city(tables):
        return "it is a city, and this needs a scenario or a map."
    fighters = tables["fighter"] if isinstance(tables.get("fighter"), list) else []
    if "order" in tables or any(isinstance(one, dict) and "orders" in one for one in fighters):
        return "it is a plan. Name its scenario or city here, and give this file with --plan."
    if tables and tables.keys() <= {*LibraryForm.model_fields, *standard_tables()} - {"crowd"}:
        return "it is not a scenario. Name it in one, by include or rules."
    return None


def build(form: ScenarioForm, path: Path, tiled: TiledStreet | None = None) -> Scenario:
    """The scenario that `form`, from `path`, describes. With no fighters it gets a stock brawl.

    `tiled` is its map, if that has been read already.
    """
    tiled = tiled or read_map(named_file(form.map, path, "map"), form.walls)
    rules, library = named_rules(form.rules, path), named_library(form.include, path)
    placer = Placer(_with_exits(tiled.street, form.exits, path), path)
    library = library.plus(form, path)
    scene, sources = _scene(form, placer, library, rules), [path, *tiled.drawing.files]
    ward = form.ward or usual_ward(tiled.path, path, scene.name)
    scene = from_ledger(
        scene, named_file(form.ledger, path, "ledger") if form.ledger else None, ward
    )
    sources += [Path(one.token) for one in library.templates.values() if one.token]
    sources += [find_token(one.token, path) for one in form.fighter if one.token]
    sources += [named_file(name, path, "include") for name in form.include]
    if isinstance(form.rules, str):
        sources.append(named_file(form.rules, path, "rules"))
    return Scenario(
        path, scene, tiled, tuple(dict.fromkeys(sources)), form, _own_creatures(library)
    )


def _own_creatures(library: Library) -> dict[str, Creature]:
    bundled = bundled_library().templates
    own = (
        name for name, template in library.templates.items() if template is not bundled.get(name)
    )
    return {library.name_for(name): library.creature(name) for name in own}


def _with_exits(street: Street, names: list[str], path: Path) -> Street:
    """`street` with only the exits in `names`. The others are still places that can be named."""
    if not names:
        return street
    exits = {mark.name: mark for mark in street.marked(MarkKind.EXIT) if mark.name}
    kept = [look_up(name, exits, "exit", path, "exits") for name in names]
    barred = [mark for mark in street.marked(MarkKind.EXIT) if mark not in kept]
    marks = (replace(mark, kind=MarkKind.AREA) if mark in barred else mark for mark in street.marks)
    return replace(street, marks=tuple(marks))


def _with_a_stock_brawl(form: ScenarioForm, placer: Placer) -> ScenarioForm:
    fighters = [FighterForm.model_validate(fighter) for fighter in STOCK_BRAWL]
    room, needed = int(placer.largest_area.sum()), sum(fighter.count for fighter in fighters)
    if room < needed:
        raise FileError(
            placer.path,
            f"there is no room for a stock brawl: it takes {needed} connected open squares, and "
            f"the map has {room}. Write a scenario with fewer fighters, or name its wall layers.",
        )
    return form.model_copy(update={"fighter": fighters, "crowd": form.crowd or CrowdForm()})


def _scene(written: ScenarioForm, placer: Placer, library: Library, rules: Rulebook) -> Scene:
    form = written if written.fighter else _with_a_stock_brawl(written, placer)
    builder, street, path = RoleBuilder(form, library, placer), placer.street, placer.path
    roles, crowd = builder.roles(), form.crowd or CrowdForm(size=0)
    _check_races_and_classes(roles, crowd, rules, path)
    heads = (crowd.size or USUAL_CROWD) * SQUARES_A_HEAD + len(roles)
    if crowd.around:
        street = _gathered(street, placer.standing_room(crowd.around, "crowd, around"), heads)
    elif not written.fighter and not street.marked(MarkKind.CROWD_ZONE):
        street = _gathered(street, (roles[0].at,), heads)
    if not street.exits and TERMS[form.objective].getaway:
        raise FileError(
            path, f'the objective "{form.objective}" needs a way out. Add an "exit" to the map.'
        )
    time = _time(form, path)
    return Scene(
        name=form.name or stem_of(path),
        description=form.description,
        street=street,
        rules=rules,
        roles=roles,
        commoners=commoners(library, crowd, path, "crowd"),
        powers=library.powers,
        effects=library.effects,
        objective=form.objective,
        target=builder.target,
        area=frozenset(placer.squares(form.area, "area") if form.area else ()),
        max_rounds=form.max_rounds,
        turnout=Turnout(_crowd_size(crowd, street, roles, path), crowd.errands, crowd.nerve),
        race=crowd.race,
        kinships=crowd.races,
        night=time is TimeOfDay.NIGHT,
        dusk=time is TimeOfDay.DUSK,
        sight=form.sight or rules.perception.sight,
        spectacles=tuple(_spectacle(show, placer) for show in form.spectacle),
    )


def _time(form: ScenarioForm, path: Path) -> TimeOfDay:
    time = form.time or (TimeOfDay.NIGHT if form.night else TimeOfDay.DAY)
    if form.night not in (None, time is TimeOfDay.NIGHT):
        raise FileError(path, f'night disagrees with time = "{time}". Keep only one of them.')
    return time


def _check_races_and_classes(
    roles: tuple[Role, ...], crowd: CrowdForm, rules: Rulebook, path: Path
) -> None:
    creatures = [role.creature for role in roles]
    with blame(path, "crowd, race and races"):
        check_matches((one.race for one in creatures), {crowd.race, *crowd.races}, "race")
    check_saves(creatures, rules, path)


def _gathered(street: Street, around: tuple[Square, ...], squares: int) -> Street:
    """`street` with one crowd zone: the number of `squares` that are nearest to `around`."""
    walk = np.where(street.open_ground, lay_out(street).field(around), FAR)
    nearest = np.argsort(walk, kind="stable")[:squares]
    zone = Mark(MarkKind.CROWD_ZONE, GATHERED, tuple(sorted(nearest[walk[nearest] < FAR].tolist())))
    others = [mark for mark in street.marks if mark.kind is not MarkKind.CROWD_ZONE]
    return replace(street, marks=(*others, zone))


def crowd_room(street: Street, roles: tuple[Role, ...]) -> int:
    """How many townsfolk can start on `street` beside `roles`."""
    thickness = density_of(street).thickness
    taken = sum(bool(thickness[role.at]) for role in roles if role.arrives is None)
    return int(np.count_nonzero(thickness)) - taken


def _crowd_size(crowd: CrowdForm, street: Street, roles: tuple[Role, ...], path: Path) -> int:
    room = crowd_room(street, roles)
    if crowd.size is None:
        return min(USUAL_CROWD, room // SQUARES_A_HEAD)
    if crowd.size > room:
        ground = "crowd zones have" if street.marked(MarkKind.CROWD_ZONE) else "open ground has"
        raise FileError(
            path, f"crowd, size: {crowd.size} will not fit. The map's {ground} room for {room}."
        )
    return crowd.size


def _spectacle(form: SpectacleForm, placer: Placer) -> Spectacle:
    name = form.name or (form.at if isinstance(form.at, str) else "spectacle")
    if form.last_round < form.first_round:
        raise FileError(placer.path, f"spectacle ({name}): last_round is before first_round.")
    square = placer.middle(placer.squares(form.at, f"spectacle ({name}), at"))
    return Spectacle(name, square, form.radius, form.first_round, form.last_round, form.look)
