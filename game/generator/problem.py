"""The tactical problem that a street poses, and its measurement by the fight's own rules."""

from dataclasses import dataclass, replace

import numpy as np

from game.generator.boxes import Box, Side, Spot
from game.generator.site import MisfitError, Site, Use
from game.street.layout import lay_out
from game.street.paths import FAR
from game.street.street import Square, Street, Terrain

WIDEST_CHOKE = 20
LEAST_DETOUR = 20
"""Feet that are added to the walk between the sides by holding the choke point."""

LONGEST_BACK_WAY = 400
LOOKOUT_RANGE = 60


@dataclass(frozen=True)
class Problem:
    """Two sides, the narrow place between them, and the way round it."""

    party: Spot
    rivals: Spot
    choke: Box
    through: Side  # the way that the choke point is passed
    choke_name: str
    back_way: Box
    back_way_name: str


@dataclass(frozen=True)
class Measures:
    """A problem's sizes, in feet."""

    choke_width: int
    direct: int  # from the party to their rivals
    detour: int  # the shortest walk that avoids the choke point
    back_way: int  # the walk by the back way
    climb: int  # from the party to the nearest square of the high ground that sees the choke point


def measure(street: Street, problem: Problem, high_ground: Box) -> Measures:
    """Measure `problem` on `street`. If that does not truly pose it, raise a `MisfitError`."""
    party, rivals = street.square(*problem.party), street.square(*problem.rivals)
    choke, layout = _squares(street, problem.choke), lay_out(street)
    terrain = street.terrain.copy()
    terrain[choke] = Terrain.WALL
    held = lay_out(replace(street, terrain=terrain))
    walk, round_about, back = layout.field([party]), held.field([party]), held.field([rivals])
    middle = street.square(*problem.choke.middle)
    posts = [at for at in _squares(street, high_ground) if layout.sees(at, middle, LOOKOUT_RANGE)]
    by_back_way = (
        int(round_about[at]) + int(back[at]) for at in _squares(street, problem.back_way)
    )
    found = Measures(
        5 * _narrowest(street, problem),
        _feet(walk[rivals]),
        _feet(round_about[rivals]),
        _feet(max(min(by_back_way), round_about[rivals])),  # walked back, a toll can be missed
        _feet(min((walk[at] for at in posts), default=FAR)),
    )
    if found.choke_width > WIDEST_CHOKE or found.detour < found.direct + LEAST_DETOUR:
        raise MisfitError("a choke point")
    if found.back_way > LONGEST_BACK_WAY:
        raise MisfitError("a back way")
    if found.climb >= _feet(FAR):
        raise MisfitError("a view from the high ground")
    return found


def _squares(street: Street, box: Box) -> list[Square]:
    return [street.square(*spot) for spot in box.spots()]


def _feet(half_squares: int) -> int:
    return int(half_squares) // 2 * 5


def _narrowest(street: Street, problem: Problem) -> int:
    """How many can stand shoulder to shoulder in the choke point, where it is tightest."""
    box = problem.choke
    grid = street.open_ground.reshape(street.height, street.width)
    part = grid[box.top : box.bottom, box.left : box.right]
    lines = part if problem.through.is_level else part.T
    return min(max(map(len, line.tobytes().split(b"\0"))) for line in lines)


def as_street(site: Site) -> Street:
    """The ground of `site` as a fight will find it, with every door open."""
    width, height = site.bounds.width, site.bounds.height
    solid = {Use.WATER: Terrain.WATER, Use.BUILT: Terrain.WALL}
    kinds = [site.obstacles.get(at) or solid.get(use, Terrain.OPEN) for at, use in site.use.items()]
    terrain = np.array(kinds, np.uint8).reshape(height, width)
    for building in site.blueprint.buildings:
        if building.climbable:
            box = building.box
            terrain[box.top : box.bottom, box.left : box.right] = Terrain.ROOF
    edges = {
        (a[1] * width + a[0], b[1] * width + b[0]): wall
        for (a, b), wall in site.parted.items()
        if a < b
    }
    walls = frozenset(edge for edge, wall in edges.items() if wall)
    return Street(width, height, terrain.ravel(), walls, frozenset(edges) - walls)
