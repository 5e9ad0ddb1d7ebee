"""Water, and what crosses it, juts into it and floats on it."""

from collections.abc import Sequence

from game.generator import props
from game.generator.blueprint import Span, Surface
from game.generator.boxes import Box, Side, Spot
from game.generator.site import Site, Use

TRIES = 600


def flood(site: Site, box: Box) -> None:
    site.pave(box.spots(), Surface.WATER)
    site.assign(box, Use.WATER)


def add_bridge(site: Site, deck: Box, towards: Side, *, stone: bool) -> None:
    """Lay a bridge, whose `deck` takes in a square of each bank."""
    site.assign(deck, Use.STREET)
    for side in towards.flanks:
        site.part(deck.rim(side), side, wall=False)
        site.taken.update(site.spots(deck.beside(side, 1 + stone), Use.WATER))  # for its piers
    site.blueprint.bridges.append(Span(deck, towards, stone))


def add_planks(site: Site, box: Box) -> None:
    """Make a jetty of the water in `box`."""
    spots = site.spots(box, Use.WATER)
    site.use.update(dict.fromkeys(spots, Use.STREET))
    site.pave(spots, Surface.PLANKS)


def moor(site: Site, boats: Sequence[str], *, alongside: bool = True) -> None:
    """Float each of `boats`: `alongside` a quay or a jetty, or else in open water."""
    water = site.spots(site.bounds, Use.WATER)
    for boat in boats:
        for _ in range(TRIES if water else 0):
            box = site.stock.footprint(boat, spot := site.luck.pick(water))
            if _is_a_berth(site, box, alongside):
                props.force(site, boat, spot)
                site.taken.update(site.spots(box.grown(1), Use.WATER))
                break


def _is_a_berth(site: Site, box: Box, alongside: bool) -> bool:
    if not site.taken.isdisjoint(box.spots()) or not site.is_all(box, Use.WATER):
        return False
    if not alongside:
        return site.is_all(box.grown(1), Use.WATER)
    length = max(box.width, box.height)
    beams = Side.NORTH.flanks if box.height > box.width else Side.EAST.flanks
    return any(3 * len(site.spots(box.beside(side), Use.STREET)) >= 2 * length for side in beams)


def line_the_edge(site: Site, area: Box, pieces: Sequence[str], every: int) -> None:
    """Put one of `pieces` about `every` so many squares along the water's edge in `area`."""
    done: set[Spot] = set()
    for spot in site.spots(area, Use.STREET):
        for side in Side:
            at_edge = site.use.get(side.of(spot)) is Use.WATER
            bare = at_edge and spot not in done and (spot, side.of(spot)) not in site.parted
            if bare and props.put_against(site, site.luck.pick(pieces), spot, side):
                done.update(Box(*spot).grown(site.luck.between(every - 1, every + 1)).spots())
