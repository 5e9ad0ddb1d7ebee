"""Greens, pens, yards and terraces: the corners of a square that have a use of their own."""

from game.generator import props
from game.generator.blueprint import Doorway, Pen, Surface
from game.generator.boxes import Box, Side
from game.generator.site import Site, Use
from game.generator.stock import Nook
from game.street.street import MarkKind


def add_nook(site: Site, area: Box, sort: str, *, in_the_open: bool = False) -> bool:
    """Find a place in `area` for a nook of this `sort`. Return whether there was one."""
    nook, luck = site.stock.nooks[sort], site.luck
    places = list(site.frontage(area))
    if in_the_open:
        places += [(spot, luck.pick(list(Side))) for spot in area.spots()]
    for less in range(2):
        wide, deep = (side - less for side in nook.size)
        for spot, wall in luck.shuffled(places)[:80]:
            size = Box(0, 0, wide, deep) if wall.is_level else Box(0, 0, deep, wide)
            box = props.backed(size, spot, wall)
            if _has_room(site, nook, box, wall.opposite):
                settle(site, nook, box, wall.opposite)
                return True
    return False


def _has_room(site: Site, nook: Nook, box: Box, front: Side) -> bool:
    if not all(map(site.is_free, box.spots())) or not site.is_all(box, Use.STREET):
        return False
    if site.bounds.grown(-1).within(box) != box:
        return False
    if not all(map(site.can_walk, box.beside(front, 2).spots())):
        return False
    if not nook.fenced:
        return True
    if site.spots(box.grown(3), Use.INSIDE):
        return False
    # A fence must not shut anything in behind it, nor leave a mere crack to squeeze through.
    for width in 1, 2:
        ring = {s for s in box.grown(width).spots() if site.can_walk(s) and not box.holds(s)}
        if site.reach(box.beside(front).middle, ring.__contains__) != ring:
            return False
    return True


def settle(site: Site, nook: Nook, box: Box, front: Side) -> None:
    """Make `box` a nook."""
    if nook.surface is Surface.BRICKS:
        site.pave(site.spots(box, Use.STREET), nook.surface)
    elif nook.surface:
        if site.blueprint.ground[box.middle[1]][box.middle[0]] is not Surface.GRASS:
            props.spread(site, box.grown(1), Surface.DIRT)
        props.spread(site, box.grown(nook.fenced), nook.surface)
    if nook.fenced:
        gap = Doorway(Box(*box.rim(front).middle), front)
        site.assign(box, Use.INSIDE)
        enclose(site, box, [gap], wall=False)
        site.blueprint.pens.append(Pen(box, (gap,)))
    furnish(site, nook, box, front, site.name(*nook.names) if nook.names else "")
    site.taken.update(box.spots())


def enclose(site: Site, box: Box, doorways: list[Doorway], *, wall: bool) -> None:
    """Note the wall or fence round `box`, and keep its `doorways` clear."""
    for side in Side:
        gaps = [spot for door in doorways if door.side is side for spot in door.box.spots()]
        site.part(box.rim(side), side, wall=wall, gaps=gaps)
    for door in doorways:
        site.keep(door.box.joined(door.box.beside(door.side, 2)))


def furnish(site: Site, nook: Nook, box: Box, front: Side, name: str) -> None:
    """Put a nook's pieces in `box`, as many as fit, and mark it as a place if it has a `name`."""
    place = box.beside(front) if nook.fenced else box.rim(front)
    if name and (spots := [spot for spot in place.spots() if site.can_walk(spot)]):
        site.keep(entry := Box(*spots[len(spots) // 2]))
        site.mark(MarkKind.PLACE, box if nook.floor else entry, name)
    if nook.keeper:
        _add_counter(site, nook, box, front)
    if nook.centre and not props.put_centred(site, nook.centre, box.middle):
        props.put_within(site, nook.centre, box)
    # With no wall to stand against, benches and barrels would look as if they had been dropped.
    backed = nook.floor or nook.fenced or not site.is_all(box.beside(front.opposite), Use.STREET)
    edge = nook.edge[: 1 + box.area // 5] if backed else ()
    sides = [front.opposite, *(front.flanks if nook.floor or nook.fenced else ())]
    for piece in edge[:1]:
        props.put_at_edge(site, piece, box, sides)
    for piece in nook.middle:
        piece = site.stock.turned(piece, front)
        if (
            not props.put_within(site, piece, box.grown(-bool(nook.floor)), margin=1)
            and not nook.floor
        ):
            props.put_within(site, piece, box)
    for piece in edge[1:]:
        props.put_at_edge(site, piece, box, sides)


def _add_counter(site: Site, nook: Nook, box: Box, front: Side) -> None:
    """Post a room's keeper at its back wall, behind his counter."""
    back, post = front.opposite, Box(*box.rim(front.opposite).middle)
    if not site.is_free(post.middle):
        return
    site.keep(post)
    site.mark(MarkKind.POST, post, site.name(nook.keeper))
    piece = site.stock.turned(nook.counter, back)
    props.put_centred(site, piece, front.of(post.middle))
