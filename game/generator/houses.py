"""Fills whatever is left between the lanes with houses."""

from itertools import product

from game.generator import props
from game.generator.blueprint import Style, Surface
from game.generator.boxes import Box, Side, Spot
from game.generator.site import Site, Use

NARROWEST = 3


def build_houses(site: Site, heart: Spot) -> None:
    """Build on every vacant square. Street that does not lead to `heart` is built on too."""
    joined = site.reach(heart, site.can_walk)
    for spot in site.spots(site.bounds, Use.STREET):
        if spot not in joined and spot not in site.taken:
            site.use[spot] = Use.VACANT
    _clear_slivers(site, heart)
    plots = []
    for spot in site.bounds.spots():
        if site.use[spot] is Use.VACANT:
            plot = _best_plot(site, spot)
            site.assign(plot, Use.BUILT if _can_hold_a_house(plot) else Use.STREET)
            plots += [plot] * (site.use[spot] is Use.BUILT)
    for plot in plots:
        _build(site, plot)
    _plant_gaps(site, heart)


def _clear_slivers(site: Site, heart: Spot) -> None:
    """Make street of the vacant strips beside it that are too thin for a house."""
    vacant = set(site.spots(site.bounds, Use.VACANT))
    roomy = vacant | {spot for spot in site.bounds.grown(1).spots() if spot not in site.use}
    near = list(product(range(site.character.house_sides[0] - 1), repeat=2))
    cores = [(x, y) for x, y in roomy if all((x + i, y + j) in roomy for i, j in near)]
    thin = vacant - {(x + i, y + j) for x, y in cores for i, j in near}
    joined = site.reach(heart, lambda spot: spot in thin or site.can_walk(spot))
    site.use.update(dict.fromkeys(thin & joined, Use.STREET))


def _run(site: Site, spot: Spot, way: Side, most: int) -> int:
    """How many squares are vacant from `spot` on, up to `most`."""
    return next((n for n in range(most) if site.use.get(way.of(spot, n)) is not Use.VACANT), most)


def _best_plot(site: Site, corner: Spot) -> Box:
    """A plot with this top left `corner`, of a good size and leaving few slivers beside it."""
    (left, top), (least, most) = corner, site.character.house_sides
    far = most + 1 + NARROWEST
    rows = [_run(site, (left, top + n), Side.EAST, far) for n in range(most + 1)]
    columns = [_run(site, (left + n, top), Side.SOUTH, far) for n in range(min(rows[0], most + 1))]
    wanted = site.luck.between(least, most), site.luck.between(least, most - 1)

    def fault(size: tuple[int, int]) -> int:
        width, height = size
        spare = [run - width for run in rows[:height]] + [run - height for run in columns[:width]]
        slivers = sum(NARROWEST - gap for gap in spare if 0 < gap < NARROWEST)
        thin = max(0, least - min(size))
        return 3 * slivers + 5 * thin * thin + abs(width - wanted[0]) + abs(height - wanted[1])

    sizes = (
        (width, height)
        for width in range(1, len(columns) + 1)
        for height in range(1, min(*columns[:width], most + 1) + 1)
    )
    return Box(left, top, *min(sizes, key=fault))


def _can_hold_a_house(plot: Box) -> bool:
    return min(plot.width, plot.height) >= 2 and plot.area >= 6


def _build(site: Site, plot: Box) -> None:
    """Build on `plot`, often a little back from the street, so that no two fronts are in line."""
    luck, fronts = site.luck, [side for side in Side if site.is_all(plot.beside(side), Use.STREET)]
    front = luck.pick(fronts or list(Side))
    site.assign(plot, Use.STREET)
    if fronts and plot.depth(front) > 3 and luck.chance(0.55):
        back = luck.between(1, min(2, plot.depth(front) - 4))
        if not site.is_all(plot.beside(front, 4), Use.STREET):
            back = int(luck.chance(0.4))
        plot = plot.rim(front.opposite, plot.depth(front) - back)
    style = luck.pick(site.character.houses)
    if style in (Style.WAREHOUSE, Style.FLAT) and min(plot.width, plot.height) < 4:
        style = Style.HOUSE
    site.build(plot, style, front)


def _plant_gaps(site: Site, heart: Spot) -> None:
    """Fill with bushes any gap that the houses have shut in."""
    joined = site.reach(heart, site.can_walk)
    for spot in site.spots(site.bounds, Use.STREET):
        if spot not in joined and site.can_walk(spot):
            site.pave([spot], Surface.GRASS)
            props.force(site, site.luck.pick(("bush", "bush", "rose bush")), spot)
