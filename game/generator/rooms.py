"""Interiors: a tavern, a warehouse, a chapel and their like."""

from dataclasses import replace

from game.generator import nooks, props
from game.generator.blueprint import Doorway, Room
from game.generator.boxes import Box, Side
from game.generator.site import Site, Space, Use
from game.generator.stock import Nook
from game.street.street import MarkKind

SMALLEST = 5, 4
LAMP_FEET = 20


def open_room(site: Site, square: Space, sort: str) -> bool:
    """Set a room of this `sort` among the houses round `square`. Return whether it fitted."""
    nook = site.stock.nooks[sort]
    wide, deep = nook.size
    scale = min(site.bounds.width, site.bounds.height, 48)
    wide, deep = site.luck.between(wide - 2, wide) * scale // 48, deep * scale // 48
    for less in range(4):
        size = max(SMALLEST[0], wide - less), max(SMALLEST[1], deep - less)
        if found := _find_plot(site, square.boxes[0], *size):
            _open(site, nook, *found)
            return True
    return False


def _find_plot(site: Site, square: Box, wide: int, deep: int) -> tuple[Box, Side] | None:
    """A plot that fronts on `square`, and may jut into it. Return its front too."""
    places = [(spot, side) for side in Side for spot in square.beside(side).spots()]
    for jut in range(4):
        for spot, side in site.luck.shuffled(places):
            size = Box(0, 0, wide, deep) if side.is_level else Box(0, 0, deep, wide)
            box = props.backed(size, side.of(spot, -jut), front := side.opposite)
            if (
                site.is_all(box.rim(side, deep - jut), Use.VACANT)
                and all(map(site.is_free, box.rim(front, jut).spots()))
                and site.is_all(box.beside(front, 3), Use.STREET)
                and site.is_all(box.beside(side), Use.VACANT, Use.BUILT, None)
            ):
                return box, front
    return None


def _open(site: Site, nook: Nook, box: Box, front: Side) -> None:
    name = site.name(*nook.names)
    middle = box.rim(front).spots()[site.luck.between(1, box.depth(front.flanks[0]) - 3)]
    door = Doorway(Box(*middle, 2, 2).within(box.rim(front)), front, f"door of {name}")
    site.assign(box, Use.INSIDE)
    nooks.enclose(site, box, [door], wall=True)
    site.blueprint.rooms.append(Room(box, nook.floor, (door,)))
    site.rooms.append((name, nook))


def furnish_rooms(site: Site) -> None:
    """Give each room its furniture, and a back door if a lane has come to pass it."""
    for index, (name, nook) in enumerate(site.rooms):
        room = site.blueprint.rooms[index] = _with_back_door(
            site, site.blueprint.rooms[index], name
        )
        box, front = room.box, room.doorways[0].side
        nooks.furnish(site, nook, box, front, name)
        site.mark(MarkKind.CROWD_ZONE, box, weight=0.5)
        for side in front.flanks:
            site.mark(MarkKind.LIGHT, Box(*box.rim(side).middle), wall=side, radius=LAMP_FEET)
        if nook.outside:
            outside = site.stock.nooks[nook.outside]
            nooks.settle(site, outside, box.beside(front, outside.size[1]), front)


def _with_back_door(site: Site, room: Room, name: str) -> Room:
    front = room.doorways[0].side
    for side in front.opposite, *front.flanks:
        for spot in site.luck.shuffled(room.box.rim(side).spots()[1:-1]):
            step = Box(*spot).beside(side, 2)
            if site.is_all(step, Use.STREET) and all(map(site.can_walk, step.spots())):
                door = Doorway(Box(*spot), side, f"back door of {name}", is_open=False)
                del site.parted[spot, side.of(spot)], site.parted[side.of(spot), spot]
                site.keep(step.joined(door.box))
                return replace(room, doorways=(*room.doorways, door))
    return room
