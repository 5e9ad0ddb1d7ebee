"""Opens a scenario file, a bundled scenario's name or a bare map as a scene."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from game.crowd.gathering import Turnout
from game.crowd.haunts import haunts
from game.fight.scene import Objective, Role, Scene, Spectacle
from game.files.casting import Casting, commoners
from game.files.catalogue import find_scene
from game.files.errors import FileError
from game.files.forms import fill, read_toml
from game.files.house_rules import read_house_rules
from game.files.library import bundled_library
from game.files.placing import Placer
from game.files.scenario_form import CrowdForm, FighterForm, ScenarioForm, SpectacleForm
from game.files.tiled import TiledStreet, read_map
from game.street.layout import lay_out
from game.street.paths import FAR
from game.street.street import Mark, MarkKind, Street
from rules.rulebook import standard_rules

USUAL_CROWD = 200
SQUARES_A_HEAD = 6
"""A crowd whose size is not given is no thicker than this."""

STOCK_BRAWL = [
    {"template": "sergeant", "side": "party", "positive": 10},
    {"template": "guard", "side": "party", "count": 3, "positive": 6},
    {"template": "bruiser", "side": "thugs", "positive": 8},
    {"template": "thug", "side": "thugs", "count": 5, "positive": 4},
]


@dataclass(frozen=True)
class Scenario:
    path: Path
    scene: Scene
    tiled: TiledStreet


def open_scenario(name: str | Path) -> Scenario:
    path = find_scene(str(name))
    if path.suffix.casefold() == ".toml":
        return build(fill(ScenarioForm, read_toml(path), path), path)
    return build(ScenarioForm(map=path.name), path)


def build(form: ScenarioForm, path: Path) -> Scenario:
    """Files that the form names are beside `path`. With no fighters, it gets a stock brawl."""
    tiled = read_map(path.parent / form.map, form.walls)
    rules = read_house_rules(path.parent / form.rules) if form.rules else standard_rules()
    library = bundled_library()
    for included in form.include:
        library = library.including(path.parent / included)
    library, placer = library.plus(form, path), Placer(tiled.street, path)
    stock = not form.fighter
    if stock:
        fighters = [FighterForm.model_validate(fighter) for fighter in STOCK_BRAWL]
        form = form.model_copy(update={"fighter": fighters, "crowd": form.crowd or CrowdForm()})
    casting = Casting(form, library, placer)
    roles, crowd = casting.roles(), form.crowd or CrowdForm(size=0)
    street = _with_a_crowd_zone(placer, roles, crowd.size or USUAL_CROWD) if stock else tiled.street
    if not street.exits and form.objective in (
        Objective.ASSASSINATE,
        Objective.ARREST,
        Objective.ESCAPE,
    ):
        raise FileError(
            path,
            f'the objective "{form.objective}" needs a way out. Add an "exit" to the map.',
        )
    scene = Scene(
        name=form.name or path.stem,
        description=form.description,
        street=street,
        rules=rules,
        roles=roles,
        commoners=commoners(library),
        powers=library.powers,
        objective=form.objective,
        target=casting.target,
        area=frozenset(placer.squares(form.area, "area") if form.area else ()),
        max_rounds=form.max_rounds,
        turnout=Turnout(_crowd_size(crowd, street, roles, path), crowd.errands, crowd.nerve),
        race=crowd.race,
        kinships=crowd.races,
        night=form.night,
        sight=form.sight or rules.perception.sight,
        spectacles=tuple(_spectacle(show, placer) for show in form.spectacle),
    )
    return Scenario(path, scene, tiled)


def _with_a_crowd_zone(placer: Placer, roles: tuple[Role, ...], size: int) -> Street:
    """On a map not made for a crowd, gather it around the stock brawl."""
    street = placer.street
    if street.marked(MarkKind.CROWD_ZONE):
        return street
    walk = np.where(street.open_ground, lay_out(street).field([roles[0].at]), FAR)
    nearest = np.argsort(walk, kind="stable")[: size * SQUARES_A_HEAD + len(roles)]
    zone = Mark(MarkKind.CROWD_ZONE, "", tuple(sorted(nearest[walk[nearest] < FAR].tolist())))
    return replace(street, marks=(*street.marks, zone))


def _crowd_size(crowd: CrowdForm, street: Street, roles: tuple[Role, ...], path: Path) -> int:
    thickness = haunts(street).thickness
    room = np.count_nonzero(thickness) - sum(
        bool(thickness[role.at]) for role in roles if role.arrives is None
    )
    if crowd.size is None:
        return min(USUAL_CROWD, int(room) // SQUARES_A_HEAD)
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
    return Spectacle(name, square, form.radius, form.first_round, form.last_round)
