"""Signs at the edge of the view, which point to the target and to the way out."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.fight.scene import Objective
from game.street.street import MarkKind
from game.ui.board.camera import Camera
from game.ui.kit import rows
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import GOLD, HELP, LABEL, Colour, Point
from game.ui.show.stage import Stage

HEIGHT = 26


class Bearing(NamedTuple):
    name: str
    place: Point
    colour: Colour


def bearings(stage: Stage) -> Iterator[Bearing]:
    """Only to what the viewer knows: a target out of sight is where he was last heard of."""
    fight, scene = stage.fight, stage.fight.scene
    if (target := scene.target) is not None and not fight.fighters[target].dead:
        name = scene.roles[target].name
        leads = fight.intel[stage.side].leads if stage.side in fight.intel else {}
        if stage.shows(target):
            yield Bearing(name, stage.where(target), GOLD)
        elif target in leads:
            yield Bearing(f"{name}?", stage.place(leads[target]), GOLD)
    leaver = stage.actor
    if scene.objective is Objective.PROTECT and target is not None:
        leaver = fight.fighters[target]
    if leaver and leaver.side == stage.side and leaver.role.exit:
        for mark in scene.street.marked(MarkKind.EXIT):
            if leaver.role.exit[0] in mark.squares:
                middle = stage.place(mark.squares[len(mark.squares) // 2])
                yield Bearing(f"Exit: {mark.name}" if mark.name else "Exit", middle, HELP)


def draw_bearings(gui: Gui, room: FRect, stage: Stage, camera: Camera) -> None:
    taken = FRect()
    for bearing in bearings(stage):
        pixel = camera.pixel(bearing.place)
        if camera.clear.inflate(2, 2).collidepoint(pixel):
            continue
        goal = Vector2(pixel) / gui.scale
        sign = FRect(0, 0, min(200, gui.width(bearing.name, LABEL) + 38), HEIGHT)
        sign.center = goal
        sign.clamp_ip(room)
        if sign.colliderect(taken):
            sign.y = taken.y + (HEIGHT + 4) * (1 if taken.y < room.centery else -1)
        taken = sign
        gui.panel(sign)
        tip = rows.tip(bearing.name, "Click to look there. C brings you back.")
        gui.add(Zone(sign, f"Toward {bearing.name}", partial(camera.move_to, bearing.place), tip))
        _draw_sign(gui, sign, bearing, goal)


def _draw_sign(gui: Gui, sign: FRect, bearing: Bearing, goal: Vector2) -> None:
    middle = Vector2(sign.right - 14, sign.centery)
    turn = Vector2(1, 0).angle_to(goal - middle)
    arrow = (7, 0), (-5, 5), (-2, 0), (-5, -5)
    corners = [(middle + Vector2(corner).rotate(turn)) * gui.scale for corner in arrow]
    pygame.draw.polygon(gui.surface, bearing.colour, corners)
    pygame.draw.aalines(gui.surface, bearing.colour, True, corners)
    gui.text(bearing.name, (sign.x + 9, sign.centery), LABEL, bearing.colour, within=sign.w - 34)
