"""Scenes made up from a number, for measuring the expert on what it was never tuned to."""

import os
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np

from game.files.bundled import bundled
from game.files.forms.form import fill
from game.files.scenario.form import ScenarioForm
from game.files.scenario.placing import Placer
from game.files.scenario.reading import build, open_map
from game.lab.trials import FightTrial
from game.street.layout import lay_out

MAPS = bundled("maps")
OBJECTIVES = "brawl", "protect", "arrest", "escape", "eliminate", "assassinate"
OWN_MAPS = "market.tmx", "docks.tmx", "festival.tmx", "rookery.tmx"
OUTSIDE_MAPS = (
    "tiled/tuxemon/mods/tuxemon/maps/taba_town.tmx",
    "tiled/kidscancode/tilemap/part 23/maps/level1.tmx",
    "tiled/tiled-examples/examples/perspective_walls.tmx",
)
WITHOUT_EXITS = (
    "tiled/mana-world/maps/009-1.tmx",
    "tiled/source-of-tales/maps/goldenfields/cave.tmx",
)
HEROES = "guard", "sergeant", "bodyguard", "duellist", "archer", "priest", "mage", "cutpurse"
VILLAINS = "thug", "thug", "docker", "hobgoblin", "cutpurse", "crossbowman", "bruiser", "mastiff"
TARGETS = {"protect": "merchant", "arrest": "smuggler", "assassinate": "noble"}

MOST_FOES = 12
EVEN, TRIED_ON = 0.5, range(24)
"""Foes are added until quick play wins no more than this share, on these seeds."""


def _map(number, objective, luck):
    """A bundled map, or for half of the numbers somebody else's, if those are at hand."""
    outside = os.environ.get("HUECRY_TEST_MAPS")
    if not outside or (number + number // len(OBJECTIVES)) % 2:
        return MAPS / luck.choice(OWN_MAPS)
    rout = objective in ("brawl", "eliminate")
    return Path(outside) / luck.choice(OUTSIDE_MAPS + WITHOUT_EXITS * rout)


def _places(street, path, runner_is_party, luck):
    """Squares for the party and its foes, with whoever must get out far from any exit."""
    layout, room = lay_out(street), Placer(street, path).elbow_room
    roomy = np.flatnonzero(Placer(street, path).largest_area & (room >= 2) & (room <= 8))
    out = layout.field(street.exits)
    inner = roomy[out[roomy] >= np.quantile(out[roomy], 0.85)]
    runner = int(luck.choice(inner))
    walk = layout.field([runner])[roomy]
    other = int(luck.choice(roomy[(walk >= 20) & (walk <= 40)]))
    pair = [list(street.xy(runner)), list(street.xy(other))]
    return pair if runner_is_party else pair[::-1]


def _side(side, templates, at):
    fighters = [
        {
            "name": f"{template.capitalize()} {side[0].upper()}{n}",
            "template": template,
            "side": side,
        }
        for n, template in enumerate(templates, 1)
    ]
    return [fighters[0] | {"at": at}, *fighters[1:]]


def _tables(number, foes):
    luck, objective = Random(number), OBJECTIVES[number % len(OBJECTIVES)]
    path = _map(number, objective, luck)
    ours, theirs = _places(open_map(path).street, path, objective in ("protect", "escape"), luck)
    heroes = ["assassin", "bard"] if objective == "assassinate" else luck.sample(HEROES, 4)
    villains, crowd = luck.choices(VILLAINS, k=MOST_FOES)[:foes], luck.choice((0, 60, 120))
    heroes += ["merchant"] * (objective == "escape")  # who cannot simply outrun them
    if objective in TARGETS:
        (heroes if objective == "protect" else villains).insert(0, TARGETS[objective])
    party, gang = _side("party", heroes, ours), _side("gang", villains, theirs)
    tables = {"name": f"Scene {number}", "map": str(path), "objective": objective}
    if objective in TARGETS:
        tables["target"] = (party if objective == "protect" else gang)[0]["name"]
    if objective in ("arrest", "assassinate"):
        gang[1:] = [one | {"ward": tables["target"]} for one in gang[1:]]
    return tables | {"crowd": {"size": crowd}, "fighter": party + gang}


def _scene(tables):
    path = MAPS / "made-up.toml"
    return build(fill(ScenarioForm, tables, path), path).scene


def made_up(number):
    """The tables and the scene of that `number`, with the fewest foes who make it an even fight."""
    for foes in range(1, MOST_FOES + 1):
        scene = _scene(tables := _tables(number, foes))
        if mean(row.success for row in FightTrial("", scene).rows(TRIED_ON)) <= EVEN:
            break
    return tables, scene
