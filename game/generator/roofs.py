"""Ladders, and the roofs that they lead to."""

from dataclasses import replace

from game.generator import props
from game.generator.blueprint import Style
from game.generator.boxes import Box, Side, Spot, apart
from game.generator.site import MisfitError, Site, Use

ROOFS_A_LADDER = 4
SQUARES_A_LADDER = 900
_WALLS = Style.TOWER, Style.BATTLEMENTS


def raise_lookout(site: Site, choke: Box) -> int:
    """Put a ladder to the building that is nearest to `choke`, or a tower. Return its index."""
    buildings = site.blueprint.buildings

    def distance(index: int) -> int:
        box, bonus = buildings[index].box, 3 * (buildings[index].style is Style.TOWER)
        return apart(box.nearest(choke.middle), choke.middle) - bonus

    for index in sorted(range(len(buildings)), key=distance)[:3]:
        building = buildings[index]
        roomy = min(building.box.width, building.box.height) >= 3
        if roomy and building.style is not Style.TEMPLE and _raise_ladder(site, index, choke):
            if building.style not in _WALLS:
                buildings[index] = replace(buildings[index], style=Style.FLAT)
            return index
    raise MisfitError("high ground")


def raise_ladders(site: Site) -> None:
    """Put ladders to the town wall, to every tower, and to a few other roofs."""
    buildings, wanted = site.blueprint.buildings, site.bounds.area // SQUARES_A_LADDER
    for index in site.luck.shuffled(range(len(buildings))):
        building = buildings[index]
        if building.climbable or building.style is Style.TEMPLE:
            continue
        if building.style in _WALLS:
            _raise_ladder(site, index)
        elif wanted > 0:
            wanted -= _raise_ladder(site, index)


def _raise_ladder(site: Site, index: int, shunned: Box | None = None) -> bool:
    """Lean a ladder on a building, on its front if that is possible. Return whether it was."""
    building = site.blueprint.buildings[index]
    front = building.front
    for side in [front] if building.style in _WALLS else [front, *front.flanks, front.opposite]:
        for spot in site.luck.shuffled(building.box.beside(side).spots()[1:-1]):
            if _can_lean(site, spot, side) and not (shunned and shunned.holds(spot)):
                props.force(site, f"ladder {side.opposite}", spot)
                site.keep(Box(*side.of(spot)))
                _open_roofs(site, index)
                return True
    return False


def _can_lean(site: Site, spot: Spot, away: Side) -> bool:
    """Whether a ladder on `spot` has room at its foot, and only the one roof beside it."""
    beside = (side.of(spot) for side in (away, *away.flanks))
    outside = site.use.get(spot) is Use.STREET and site.is_free(spot)
    return outside and all(site.can_walk(at) and (spot, at) not in site.parted for at in beside)


def _open_roofs(site: Site, first: int) -> None:
    """Let people walk on a building, and on from it: along a whole wall, or to a few houses."""
    buildings, run = site.blueprint.buildings, [first]
    is_wall = buildings[first].style in _WALLS
    for index in run:
        buildings[index] = replace(buildings[index], climbable=True)
        sides = [buildings[index].box.beside(side) for side in Side]
        for other, building in enumerate(buildings):
            alike = (building.style in _WALLS) == is_wall and building.style is not Style.TEMPLE
            wanted = alike and other not in run and (is_wall or len(run) < ROOFS_A_LADDER)
            if wanted and any(side.within(building.box).area >= 2 for side in sides):
                run.append(other)
