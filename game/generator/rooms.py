"""Interiors: a tavern, a warehouse, a chapel and their like."""

from dataclasses import replace
from itertools import product

from game.generator import nooks, props
from game.generator.blueprint import Doorway, Room
from game.generator.boxes import Box, Side, Spot, apart
from game.generator.lanes import BUSY, HOUSE_DEPTH, QUIET
from game.generator.site import Site, Space, Use
from game.generator.stock import Nook
from game.street.street import MarkKind

SMALLEST = 5, 4
LAMP_FEET = 20
TERRACED = 48
"""The area of the smallest room that has a nook before its door."""


def open_room(site: Site, square: Space, sort: str) -> bool:
    """Set a room of this `sort` among the houses round `square`. Return whether it fitted."""
    nook = site.stock.nooks[sort]
    wide, deep = nook.size
    scale = min(site.bounds.width, site.bounds.height, 48)
    wide, deep = site.luck.between(wide - 2, wide) * scale // 48, deep * scale // 48
    for behind, less in product((HOUSE_DEPTH, 0), range(3)):
        size = max(SMALLEST[0], wide - less), max(SMALLEST[1], deep - less)
        if found := _find_plot(site, square.boxes[0], size, behind):
            _open(site, nook, *found)
            return True
    return False


def _find_plot(site: Site, square: Box, sides: Spot, behind: int) -> tuple[Box, Side] | None:
    """A plot on `square`, which it may jut into, with room for houses `behind`. And its front."""
    wide, deep = sides
    places = [(spot, side) for side in Side for spot in square.beside(side).spots()]
    for jut in range(4):
        for spot, side in site.luck.shuffled(places):
            size = Box(0, 0, wide, deep) if side.is_level else Box(0, 0, deep, wide)
            box = props.backed(size, side.of(spot, -jut), front := side.opposite)
            if (
                site.is_all(box.rim(side, deep - jut).joined(box.beside(side, behind)), Use.VACANT)
                and (not behind or site.bounds.grown(-behind).within(box) == box)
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
        for side in front.flanks:
            _hang_lamp(site, box, side)
        nooks.furnish(site, nook, box, front, name)
        site.mark(MarkKind.CROWD_ZONE, box, weight=QUIET if index else BUSY)
        if nook.outside and box.area >= TERRACED:
            outside = site.stock.nooks[nook.outside]
            nooks.settle(site, outside, box.beside(front, outside.size[1]), front)


def _hang_lamp(site: Site, room: Box, wall: Side) -> None:
    for spot in room.rim(wall).spots()[2:]:
        if spot not in site.kept:
            site.mark(MarkKind.LIGHT, Box(*spot), wall=wall, radius=LAMP_FEET)
            site.taken.add(spot)
            return


def _with_back_door(site: Site, room: Room, name: str) -> Room:
    front = room.doorways[0].side
    for side in front.opposite, *front.flanks:
        for spot in site.luck.shuffled(room.box.rim(side).spots()[1:-1]):
            step = Box(*spot).beside(side, 2)
            behind_counter = side is front.opposite and apart(spot, room.box.rim(side).middle) <= 2
            if behind_counter:
                continue
            if site.is_all(step, Use.STREET) and all(map(site.can_walk, step.spots())):
                door = Doorway(Box(*spot), side, f"back door of {name}", is_open=False)
                del site.parted[spot, side.of(spot)], site.parted[side.of(spot), spot]
                site.keep(step.joined(door.box))
                return replace(room, doorways=(*room.doorways, door))
    return room
