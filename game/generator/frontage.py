"""What lines a street's walls: house doors, lanterns, beggars, clutter and washing."""

from game.generator import props, stalls
from game.generator.blueprint import Style
from game.generator.boxes import Box, Side, Spot
from game.generator.site import Site, Use
from game.street.street import MarkKind

LANTERN_FEET = 20
LANTERNS_APART = 7
WALL_A_HEAP = 9
"""Squares of wall for each heap of clutter."""

_LIVED_IN = Style.HOUSE, Style.HOVEL, Style.FLAT, Style.WAREHOUSE


def add_house_doors(site: Site) -> None:
    """Give each house on a street a door: in its front if that can be done."""
    for house in site.blueprint.buildings:
        if house.style not in _LIVED_IN:
            continue
        for side in house.front, *house.front.flanks, house.front.opposite:
            steps = [
                spot
                for spot in house.box.beside(side).spots()[1:-1]
                if site.use.get(spot) is Use.STREET and site.can_walk(spot)
                if spot not in site.taken and site.can_walk(side.of(spot))
            ]
            if steps:
                step, residents = Box(*site.luck.pick(steps)), site.luck.between(2, 5)
                site.keep(step)
                site.mark(MarkKind.HOUSE, step, wall=side.opposite, residents=residents)
                break


def dress_walls(site: Site) -> None:
    """Hang lanterns, seat beggars and pile goods along the walls."""
    walls = site.luck.shuffled(site.frontage(site.bounds))
    _hang_lanterns(site, walls)
    _seat_beggars(site)
    corners = [(spot, wall) for spot, wall in walls if _is_corner(site, spot, wall)]
    heaps = len(walls) // WALL_A_HEAP
    for spot, wall in corners[: heaps // 2] + walls[-heaps:]:
        if site.luck.chance(0.15):
            stalls.put_shop(site, spot, wall)
        along = site.luck.pick(wall.flanks)
        for n in range(site.luck.pick((1, 1, 2, 2, 3))):
            if site.use.get(wall.of(along.of(spot, n))) is not Use.STREET:
                props.put_against(
                    site, site.luck.pick(site.character.clutter), along.of(spot, n), wall
                )


def _is_corner(site: Site, spot: Spot, wall: Side) -> bool:
    return any(site.use.get(side.of(spot)) is Use.BUILT for side in wall.flanks)


def _hang_lanterns(site: Site, walls: list[tuple[Spot, Side]]) -> None:
    lit: set[Spot] = set()
    for spot, wall in walls:
        if spot not in lit and site.is_free(spot):
            site.mark(MarkKind.LIGHT, Box(*spot), wall=wall, radius=LANTERN_FEET)
            site.taken.add(spot)
            lit.update(Box(*spot).grown(LANTERNS_APART).spots())


def _seat_beggars(site: Site) -> None:
    for square in site.squares[:3]:
        walls = site.frontage(square.boxes[0].grown(1))
        if seats := [spot for spot, _ in walls if site.is_free(spot)]:
            site.keep(seat := Box(*site.luck.pick(seats)))
            site.mark(MarkKind.POST, seat, site.name("beggar"), keeper="beggar")


def hang_washing(site: Site) -> None:
    """String washing over some lanes, where the walls are just a line's length apart."""
    houses = (house for house in site.blueprint.buildings if house.style in _LIVED_IN)
    homes = {spot for house in houses for spot in house.box.spots()}
    for lane in site.lanes:
        if not site.luck.chance(site.character.washing):
            continue
        walls = (wall for box in lane.boxes for wall in site.frontage(box.grown(1)))
        for spot, wall in site.luck.shuffled(walls):
            piece = site.stock.turned("washing", wall.flanks[0])
            line = props.backed(site.stock.footprint(piece), spot, wall)
            tied = homes.issuperset([wall.of(spot), line.beside(wall.opposite).middle])
            if tied and site.is_all(line, Use.STREET) and site.taken.isdisjoint(line.spots()):
                props.lay_over(site, piece, (line.left, line.top))
                site.taken.update(line.spots())
                homes.difference_update(line.grown(4).spots())
                break
