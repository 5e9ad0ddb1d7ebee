"""What must be true of every generated street. It is judged from the files, as a fight reads it."""

import os
import subprocess
from collections import Counter
from dataclasses import replace

import numpy as np

from game.fight.setup import start
from game.fight.state import events
from game.files.checking import check_file
from game.files.scenario.reading import open_scenario
from game.files.streets.folder import start_street_folder
from game.files.streets.generating import design
from game.files.tiled import read_map
from game.street.layout import lay_out
from game.street.paths import FAR
from game.street.street import MarkKind, Terrain
from game.tactics.choice import play_out
from game.tactics.plans import NO_PLAN

NEEDED = (
    MarkKind.CROWD_ZONE,
    MarkKind.EXIT,
    MarkKind.HOUSE,
    MarkKind.LIGHT,
    MarkKind.PLACE,
    MarkKind.POST,
    MarkKind.SPAWN_POINT,
)


def make(folder, kind, seed, size):
    """Make a street's folder, see that it is sound, and return its scene."""
    path = start_street_folder(folder, kind, seed, size).scenario
    scenario, planned = open_scenario(path), design(kind, seed, size)
    street = scenario.scene.street
    assert (street.width, street.height) == size
    assert not check_file(str(path)).warnings
    assert not scenario.tiled.doubts
    check_contents(street, planned)
    check_reach(street)
    check_problem(street, planned, " ".join(scenario.scene.description.split()))
    return scenario.scene


def check_contents(street, planned):
    assert all(street.marked(kind) for kind in NEEDED)
    assert len(street.marked(MarkKind.EXIT)) >= 2
    assert street.doors
    assert street.walls
    assert {Terrain.ROOF, Terrain.LADDER} <= set(street.terrain.tolist())
    assert planned.landmark.casefold() in street.named
    assert any(mark.name.endswith(" stall") for mark in street.marked(MarkKind.PLACE))
    names = Counter(mark.name.casefold() for mark in street.marks if mark.name)
    assert not [name for name, count in names.items() if count > 1]


def check_reach(street):
    """Every mark can be walked to, and so can every square that can be stood on."""
    reached = lay_out(street).field(street.named["party"].squares) < FAR
    assert not [street.xy(at) for at in np.flatnonzero((street.terrain <= Terrain.ROOF) & ~reached)]
    unlit = (mark for mark in street.marks if mark.kind not in (MarkKind.LIGHT, MarkKind.LANTERNS))
    assert not [mark for mark in unlit if not reached[list(mark.squares)].any()]


def check_problem(street, planned, description):
    """The description's choke point, back way and high ground are what it says they are."""
    problem, sizes = planned.problem, planned.measures
    names = problem.choke_name, problem.back_way_name, planned.high_ground_name
    assert all(name in description and name.casefold() in street.named for name in names)
    [party], [rivals] = street.named["party"].squares, street.named["rivals"].squares
    choke = [street.square(*spot) for spot in problem.choke.spots()]
    terrain = street.terrain.copy()
    terrain[choke] = Terrain.WALL
    direct = lay_out(street).field([party])[rivals] // 2 * 5
    detour = lay_out(replace(street, terrain=terrain)).field([party])[rivals] // 2 * 5
    assert f"{direct} ft apart" in description
    assert direct + 20 <= detour <= sizes.back_way <= 400
    assert sizes.choke_width <= 20
    high = street.named[planned.high_ground_name.casefold()].squares
    roof = [at for at in high if street.terrain[at] == Terrain.ROOF]
    assert any(lay_out(street).sees(at, street.square(*problem.choke.middle), 60) for at in roof)


def tally(scene, seed):
    """Play a fight in `scene`. Count how it ended, who joined it, and who of them was late."""
    fight = start(scene, seed)
    happened = list(play_out(fight, NO_PLAN))
    joins = [event for event in happened if isinstance(event, events.Join)]
    return Counter(
        fights=1,
        timeouts=happened[-1].outcome == "timeout",
        joins=len(joins),
        late=sum(isinstance(event, events.Late) for event in happened),
    )


def check_resaved(folder):
    """Tiled opens the map in `folder`, and what it saves is the same street."""
    home = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(folder)}
    command = ["tiled", "--export-map", "tmx", folder / "street.tmx", folder / "again.tmx"]
    subprocess.run(command, env=os.environ | home, check=True, capture_output=True)
    before, after = (read_map(folder / name).street for name in ("street.tmx", "again.tmx"))
    assert (after.terrain == before.terrain).all()
    assert (after.walls, after.fences) == (before.walls, before.fences)
    assert (after.doors, after.marks) == (before.doors, before.marks)
