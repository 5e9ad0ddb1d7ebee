"""Generated streets. tests/benchmarks/test_streets.py makes the same checks of many more."""

import hashlib
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from game.files.streets.generating import design, stock, write_street
from game.generator.boxes import Box
from game.generator.options import KINDS
from game.generator.problem import measure
from game.generator.site import MisfitError
from game.street.street import Terrain
from tests.generator import proof

SIZES = (24, 24), (25, 43), (48, 48), (61, 24), (33, 31), (40, 47)


@pytest.mark.parametrize(("kind", "size"), list(zip(KINDS, SIZES, strict=True)))
def test_a_street_is_sound_and_its_fight_ends_with_the_mob_on_time(tmp_path, kind, size):
    scene = proof.make(tmp_path, kind, 1, size)
    counts = next(tally for n in range(10) if (tally := proof.tally(scene, n))["joins"])
    assert not counts["timeouts"]
    assert not counts["late"]


@pytest.mark.parametrize("kind", KINDS)
def test_seeds_differ_in_their_houses_even_at_the_smallest_size(kind):
    first, second = (
        {one.box for one in design(kind, n, (24, 24)).blueprint.buildings} for n in (1, 2)
    )
    assert len(first & second) < len(first) / 2


def test_a_large_map_is_streets_and_not_one_square():
    blueprint = design("market", 1, (96, 80)).blueprint
    built = {spot for building in blueprint.buildings for spot in building.box.spots()}
    for left in range(0, 96, 32):
        for top in 0, 40:
            assert 0.15 < len(built.intersection(Box(left, top, 32, 40).spots())) / (32 * 40) < 0.85


def test_the_same_seed_gives_the_same_street_in_another_process():
    """Strings hash differently there, so no layout can depend on the order of a set of them."""
    program = (
        "from game.files.streets.generating import KINDS, design\n"
        "print([design(kind, 7, (30, 30)) for kind in KINDS])"
    )
    env = os.environ | {"PYTHONHASHSEED": "12345"}
    done = subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, check=True)
    assert done.stdout.decode().strip() == str([design(kind, 7, (30, 30)) for kind in KINDS])


def test_a_seed_keeps_its_street():
    """A ward is its seed's street on every machine. A change needs a changelog line."""
    streets = [design(kind, 3, (32, 32)).blueprint for kind in KINDS]
    plans = [[tuple(one.box) for one in street.buildings] for street in streets]
    plans += [[(one.piece, one.at) for one in street.props] for street in streets]
    assert hashlib.sha256(repr(plans).encode()).hexdigest()[:12] == "8f284239b0c0"


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_tiled_saves_it_again_unchanged(tmp_path):
    write_street("bridge", 2, (34, 30), tmp_path)
    proof.check_resaved(tmp_path)


def test_a_street_without_its_problem_is_refused(tmp_path):
    scene, planned = proof.make(tmp_path, "gate", 1, (24, 24)), design("gate", 1, (24, 24))
    street, problem = scene.street, planned.problem

    def without(terrain, where):
        changed = street.terrain.copy()
        changed[where] = terrain
        return measure(replace(street, terrain=changed), problem, planned.high_ground)

    with pytest.raises(MisfitError, match="back way"):
        without(Terrain.WALL, [street.square(*spot) for spot in problem.back_way.spots()])
    with pytest.raises(MisfitError, match="choke point"):
        without(Terrain.OPEN, slice(None))
    with pytest.raises(MisfitError, match="high ground"):
        without(Terrain.OPEN, street.terrain == Terrain.LADDER)


def test_every_piece_and_nook_that_the_data_names_exists():
    made = stock()
    assert tuple(made.kinds) == KINDS
    pieces = [
        name
        for key in ("boats", "lights", "wares", "quayside", "scrub")
        for name in made.names[key]
    ]
    nooks = [*made.names["fields"], *(nook.outside for nook in made.nooks.values() if nook.outside)]
    for kind in made.kinds.values():
        pieces += [*kind.landmarks, *kind.clutter, *kind.strays]
        nooks += [*kind.rooms, *kind.nooks]
        assert set(kind.landmarks) <= made.names.keys()
    for nook in made.nooks.values():
        pieces += [*nook.middle, *nook.edge, *filter(None, (nook.centre, nook.counter))]
    assert set(pieces) <= made.pieces.keys()
    assert set(nooks) <= made.nooks.keys()
