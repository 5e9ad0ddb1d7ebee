"""Ground that is good to hold: corners, narrow ways, doorways, roofs, and where no crowd looks."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from game.crowd.density import density_of
from game.expert.repertoire.outlook import Outlook
from game.street.layout import Layout
from game.street.paths import FAR
from game.street.street import Square, Terrain

WALKS = 14, 34, 70
"""Half-squares. The best ground of each kind is found within each of these of the team."""

APART = 10
"""Half-squares between two places that are worth trying separately."""

CROWD_RADIUS = 6
"""Squares."""


class Stronghold(NamedTuple):
    kind: str
    posts: tuple[Square, ...]  # one for each of the team, the most exposed first


def strongholds(outlook: Outlook) -> list[Stronghold]:
    """The best few places of each kind that the team can get to."""
    found: list[Stronghold] = []
    for kind, sites in (
        ("roof", _roofs(outlook)),
        ("doorway", _doorways(outlook)),
        ("corner", _corners(outlook)),
        ("quiet spot", _quiet_spots(outlook)),
    ):
        for posts in _best_within_each_walk(outlook, sites):
            if all(
                outlook.layout.half_squares(posts[0], one.posts[0]) > APART or one.kind != kind
                for one in found
            ):
                found.append(Stronghold(kind, posts))
    return found


Site = tuple[float, tuple[Square, ...]]
"""How badly some posts would be exposed, and the posts."""


def _best_within_each_walk(outlook: Outlook, sites: Iterable[Site]) -> Iterator[tuple[Square, ...]]:
    ours, theirs = outlook.from_team.item, outlook.from_foes.item
    rated = [
        # Ground that the foes would reach first is worth little.
        (flaw + ours(posts[0]) / 40 + max(0, ours(posts[0]) - theirs(posts[0])) / 4, posts)
        for flaw, posts in sites
        if len(posts) == len(outlook.team)
    ]
    for walk in WALKS:
        if near := [site for site in rated if ours(site[1][0]) <= walk]:
            yield min(near)[1]


def outward(layout: Layout, start: Square, barred: Iterable[Square] = ()) -> Iterator[Square]:
    """The squares from `start`, the fewest steps away first, by no way through the `barred`."""
    queue, found = [start], {start, *barred}
    for square in queue:
        yield square
        fresh = sorted((cost, at) for at, cost in layout.steps[square].items() if at not in found)
        found.update(at for _, at in fresh)
        queue += (at for _, at in fresh)


def _within_reach(outlook: Outlook, where: np.ndarray) -> list[Square]:
    squares: list[Square] = np.flatnonzero(where & (outlook.from_team <= WALKS[-1])).tolist()
    return squares


def _behind(outlook: Outlook, gap: Square, inside: Square) -> tuple[Square, ...]:
    """Posts round the `inside` of a `gap`, so that whoever stands in that faces several."""
    layout, beyond = outlook.layout, outlook.layout.half_squares
    near_side = [at for at in layout.steps[gap] if beyond(at, inside) > 3]
    room = islice(outward(layout, inside, [gap, *near_side]), 3 * len(outlook.team))
    return tuple(sorted(room, key=lambda at: beyond(at, gap))[: len(outlook.team)])


def _roofs(outlook: Outlook) -> Iterator[Site]:
    terrain = outlook.street.terrain
    for ladder in _within_reach(outlook, terrain == Terrain.LADDER):
        for top in outlook.layout.steps[ladder]:
            if terrain[top] == Terrain.ROOF:
                yield 0, _behind(outlook, ladder, top)
                break


def _doorways(outlook: Outlook) -> Iterator[Site]:
    """Doors and gaps one square wide, held from the side that is further from the foes."""
    layout, theirs = outlook.layout, outlook.from_foes.item
    ways = np.frombuffer(layout.moves, np.uint8)
    gaps = _within_reach(outlook, (ways == 0b00010001) | (ways == 0b01000100))
    crossings = [(gap, max(layout.steps[gap], key=theirs)) for gap in gaps]
    edges = (edge for door in outlook.street.doors for edge in door.edges[:1])
    for a, b in edges:
        crossings += (
            [(a, b), (b, a)] if theirs(a) == FAR else [(a, b) if theirs(a) < theirs(b) else (b, a)]
        )
    for gap, inside in crossings:
        if outlook.from_team[inside] <= WALKS[-1]:
            posts = _behind(outlook, gap, inside)
            yield -sum(at in layout.around[gap] for at in posts), posts


def _corners(outlook: Outlook) -> Iterator[Site]:
    """Places where walls leave the fewest squares from which the team can be struck."""
    layout, terrain = outlook.layout, outlook.layout.terrain
    ways = np.unpackbits(np.frombuffer(layout.moves, np.uint8)).reshape(-1, 8).sum(axis=1)
    for nook in _within_reach(outlook, (ways <= 3) & outlook.street.open_ground):
        posts = list(islice(outward(layout, nook), len(outlook.team)))
        faces = {
            post: {
                at for at in layout.around[post]
                if at not in posts and terrain[at] < Terrain.ROOF and layout.sees(post, at)
            }
            for post in posts
        }  # fmt: skip
        posts.sort(key=lambda post: -len(faces[post]))
        yield len(set().union(*faces.values())), tuple(posts)


def crowding(outlook: Outlook) -> np.ndarray:
    """For each square, how much crowd there usually is round it, from 0 to 1."""
    street, side = outlook.street, 2 * CROWD_RADIUS + 1
    grid = density_of(street).thickness.reshape(street.height, street.width)
    sums = np.pad(grid, (CROWD_RADIUS + 1, CROWD_RADIUS)).cumsum(axis=0).cumsum(axis=1)
    boxes = sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side]
    return np.asarray(boxes.ravel() / max(1, boxes.max()))


def _quiet_spots(outlook: Outlook) -> Iterator[Site]:
    """Places far from the crowd, which joins no fight that it does not see."""
    if not outlook.scene.turnout.size:
        return
    thick = crowding(outlook)
    for walk in WALKS[1:]:
        near = np.flatnonzero(outlook.street.open_ground & (outlook.from_team <= walk))
        if len(near):
            spot = int(near[np.argmin(thick[near] + outlook.from_team[near] / 1000)])
            yield 10 * thick[spot], tuple(islice(outward(outlook.layout, spot), len(outlook.team)))
