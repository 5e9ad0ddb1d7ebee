"""Marks a finished layout's exits, crowd zones and named ground."""

from itertools import groupby

from game.generator.boxes import Box, Side, Spot
from game.generator.problem import Problem
from game.generator.site import MisfitError, Site
from game.street.street import MarkKind

FEWEST_EXITS = 2
SQUARES_A_HEAD = 6
CROWD_LIMITS = 30, 600


def mark_exits(site: Site) -> None:
    """Mark an exit wherever a lane runs off the map, and keep it clear."""
    lanes = {at: lane.name for lane in site.lanes for box in lane.boxes for at in box.spots()}
    count = 0
    for side in Side:
        border = site.bounds.rim(side).spots()
        for lane, run in groupby(border, lambda at: site.can_walk(at) and lanes.get(at)):
            spots = list(run)
            if lane and len(spots) >= 2:
                box = Box(*spots[0]).joined(Box(*spots[-1]))
                site.keep(box.rim(side, 2))
                site.mark(MarkKind.EXIT, box, site.name(f"{side} end of {lane}"))
                count += 1
    if count < FEWEST_EXITS:
        raise MisfitError("two exits")


def mark_ground(site: Site) -> int:
    """Name each square and lane, and spread a crowd over them. Return how large a crowd suits."""
    thickness: dict[Spot, int] = {}
    for space in *site.lanes, *site.squares:
        walked = [[at for at in box.spots() if site.can_walk(at)] for box in space.boxes]
        boxes = [box for box, spots in zip(space.boxes, walked, strict=True) if spots]
        for box in boxes:
            site.mark(MarkKind.CROWD_ZONE, box, weight=space.crowd)
        if boxes:
            site.mark(MarkKind.AREA, max(boxes, key=lambda box: box.area), space.name)
        thickness |= {at: round(100 * space.crowd) for spots in walked for at in spots}
    least, most = CROWD_LIMITS
    return max(least, min(most, sum(thickness.values()) // (1000 * SQUARES_A_HEAD) * 10))


def mark_problem(site: Site, problem: Problem) -> None:
    """Mark where the sides start, and the places that the scenario's description names."""
    for name, spot in ("party", problem.party), ("rivals", problem.rivals):
        site.mark(MarkKind.SPAWN_POINT, Box(*spot), name)
    named = {space.name for space in site.lanes}
    for name, box in (problem.choke_name, problem.choke), (problem.back_way_name, problem.back_way):
        if name not in named:
            site.mark(MarkKind.AREA, box, name)
