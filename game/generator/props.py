"""Puts pieces on a site, never so as to cut any square off."""

from collections.abc import Iterable

from game.generator.blueprint import Prop, Surface
from game.generator.boxes import Box, Side, Spot
from game.generator.site import Site, Use
from game.street.street import MarkKind, Terrain

TRIES = 30
BRAZIER_FEET = 20


def fits(site: Site, piece: str, at: Spot, margin: int = 0) -> bool:
    """Whether `piece` fits with its top left `at`, and a `margin` of open ground round it."""
    box = site.stock.footprint(piece, at)
    if not all(map(site.is_free, box.spots())) or not site.is_all(box, site.use[at]):
        return False
    return all(map(site.can_walk, box.grown(margin).spots())) and not _cuts_off(site, piece, box)


def put(site: Site, piece: str, at: Spot, margin: int = 0) -> Box | None:
    """Put `piece` if it `fits`, and return its footprint."""
    if not fits(site, piece, at, margin):
        return None
    force(site, piece, at)
    return site.stock.footprint(piece, at)


def force(site: Site, piece: str, at: Spot) -> None:
    """Put `piece` whatever is there."""
    site.blueprint.props.append(Prop(piece, at))
    for spot, terrain in _terrain(site, piece, at):
        site.taken.add(spot)
        if terrain is not Terrain.OPEN:
            site.obstacles[spot] = terrain
    if piece in site.stock.names["lights"]:
        site.mark(MarkKind.LIGHT, Box(*at), radius=BRAZIER_FEET)


def lay_over(site: Site, piece: str, at: Spot) -> None:
    """Add a `piece` that takes up no room: paving underfoot, or washing overhead."""
    site.blueprint.props.append(Prop(piece, at))


def _terrain(site: Site, piece: str, at: Spot) -> Iterable[tuple[Spot, Terrain]]:
    kinds = [terrain for row in site.stock.pieces[piece] for terrain in row]
    if piece.endswith("tree"):  # the piece is its crown, and it is painted with a trunk
        kinds[len(kinds) // 2] = Terrain.WALL
    return zip(site.stock.footprint(piece, at).spots(), kinds, strict=True)


def _cuts_off(site: Site, piece: str, box: Box) -> bool:
    """Whether the squares in and round `box` would no longer all be joined, close by."""
    corner, around = (box.left, box.top), box.grown(1)
    blocked = {spot for spot, kind in _terrain(site, piece, corner) if kind >= Terrain.ROOF}
    before = site.reach(corner, lambda spot: around.holds(spot) and site.can_walk(spot))
    after = before - blocked
    if not after or not before.issuperset(box.spots()):
        return True
    return site.reach(min(after), after.__contains__) != after


def put_centred(site: Site, piece: str, middle: Spot, margin: int = 0) -> Box | None:
    return put(site, piece, site.stock.centred(piece, middle)[:2], margin)


def put_within(site: Site, piece: str, box: Box, margin: int = 0) -> Box | None:
    """Put `piece` anywhere in `box` that it fits."""
    size, luck = site.stock.footprint(piece), site.luck
    for _ in range(TRIES):
        column = luck.between(box.left, box.right - size.width)
        row = luck.between(box.top, box.bottom - size.height)
        if not _leaves_a_crack(site, size._replace(left=column, top=row)) and (
            placed := put(site, piece, (column, row), margin)
        ):
            return placed
    return None


def _leaves_a_crack(site: Site, box: Box) -> bool:
    """Whether `box` would make a passage one square wide, too tight for a large creature."""
    return any(
        sum(
            site.use.get(spot) is Use.STREET
            and site.can_walk(spot)
            and not site.can_walk(side.of(spot))
            for spot in box.beside(side).spots()
        )
        >= 2
        for side in Side
    )


def backed(size: Box, spot: Spot, back: Side) -> Box:
    """A box of that `size` which has `spot` on its `back` rim."""
    left = spot[0] - (size.width - 1) * (back is Side.EAST)
    return Box(left, spot[1] - (size.height - 1) * (back is Side.SOUTH), size.width, size.height)


def put_against(site: Site, piece: str, spot: Spot, wall: Side, passage: int = 2) -> Box | None:
    """Put `piece` on `spot` with its back to a `wall`, if that leaves a `passage` before it."""
    piece = site.stock.turned(piece, wall)
    box = backed(site.stock.footprint(piece), spot, wall)
    if not all(map(site.can_walk, box.beside(wall.opposite, passage).spots())):
        return None
    return put(site, piece, (box.left, box.top))


def put_at_edge(site: Site, piece: str, box: Box, sides: Iterable[Side] = Side) -> Box | None:
    """Put `piece` inside `box`, against one of these `sides`."""
    places = [(spot, side) for side in sides for spot in box.rim(side).spots()]
    for spot, side in site.luck.shuffled(places):
        if placed := put_against(site, piece, spot, side, passage=1):
            return placed
    return None


def spread(site: Site, box: Box, surface: Surface) -> None:
    """Cover a ragged oval in `box` with `surface`."""
    across, down = box.left + box.width / 2 - 0.5, box.top + box.height / 2 - 0.5

    def inside(spot: Spot) -> bool:
        x, y = 2 * (spot[0] - across) / box.width, 2 * (spot[1] - down) / box.height
        return x * x + y * y < 0.8 + 0.5 * site.luck.share()

    soft = Surface.COBBLES, Surface.DIRT, Surface.GRASS
    spots = (spot for spot in box.spots() if site.use.get(spot) not in (None, Use.WATER))
    ground = site.blueprint.ground
    site.pave([(x, y) for x, y in spots if ground[y][x] in soft and inside((x, y))], surface)
