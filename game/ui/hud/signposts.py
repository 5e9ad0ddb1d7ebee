"""Signs at the edge of the view, which point to the target and to the way out."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY
from game.street.paths import FAR
from game.street.street import MarkKind, Square
from game.ui.animation.stage import Stage
from game.ui.board.camera import Camera
from game.ui.hud.actions import WAIT
from game.ui.kit import rows, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import GAP, GOLD, HELP, SMALL, SOFT, STRONG, Colour, Point, faded
from game.ui.kit.widgets import Button
from game.ui.play.default_action import about_square
from game.ui.play.selection import Selection

HEIGHT, WIDEST, GO = 32, 260, 42
STRIDE = 12
"""Units between the places that are tried for a sign."""


class Signpost(NamedTuple):
    name: str
    place: Point
    colour: Colour
    note: str = ""
    exit: Square | None = None


def signposts(stage: Stage) -> Iterator[Signpost]:
    """The signposts to show. That of a target out of sight points to where he was last known."""
    fight, scene = stage.fight, stage.fight.scene
    target = scene.target
    known_dead = target is not None and stage.knows(target) and fight.fighters[target].dead
    if target is not None and not known_dead:
        name = scene.roles[target].name
        leads = fight.intel[stage.side].leads if stage.side in fight.intel else {}
        if stage.shows(target):
            yield Signpost(name, stage.where(target), GOLD)
        elif target in leads:
            yield Signpost(f"{name}?", stage.place(leads[target]), GOLD)
    leaver = stage.actor
    if scene.terms.wanted is Wanted.SAFE and target is not None:
        leaver = fight.fighters[target]
    leaving = scene.terms.retreat or (scene.terms.wanted is Wanted.DEAD and known_dead)
    if leaver and leaver.side == stage.side:
        exits = leaver.role.exit or (scene.street.exits if leaving and leaver.side == PARTY else ())
        if exits and (sign := _way_out(stage, leaver, exits)):
            yield sign


def _way_out(stage: Stage, leaver: Fighter, exits: Sequence[Square]) -> Signpost | None:
    """The sign to the nearest of `exits` on foot, or to the middle of the exit marked there."""
    layout = stage.fight.layout
    walks = layout.whole_field((leaver.at,)).take(exits)
    if walks.min() == FAR:
        return None
    nearest = exits[walks.argmin()]
    marks = stage.fight.scene.street.marked(MarkKind.EXIT)
    mark = next((mark for mark in marks if nearest in mark.squares), None)
    squares = [square for square in mark.squares if square in exits] if mark else [nearest]
    middle = squares[len(squares) // 2]
    name = f"Exit: {mark.name}" if mark and mark.name else "Exit"
    feet = layout.distance(leaver.at, nearest)
    return Signpost(name, stage.place(middle), HELP, f"{feet} ft", middle)


def draw_signposts(gui: Gui, room: FRect, selection: Selection) -> None:
    """Draw the signposts. Call it after the panels are drawn, so that it keeps clear of them."""
    stage, camera = selection.stage, selection.board.camera
    panels = [zone.rect for zone in gui.zones if zone.rect != gui.area]
    for signpost in signposts(stage):
        pixel = camera.pixel(signpost.place)
        goal = Vector2(pixel) / gui.scale
        if camera.clear.collidepoint(pixel) and not any(p.collidepoint(goal) for p in panels):
            continue
        width = gui.width(signpost.name, STRONG) + gui.width(f"  {signpost.note}", SMALL) + 44
        go = _go_button(selection, signpost)
        sign = (
            FRect(0, 0, min(WIDEST, width) + GO * bool(go), HEIGHT).move_to(center=goal).clamp(room)
        )
        sign = _clear_of(sign, room, panels + _figures(gui, stage, camera))
        panels.append(sign)
        gui.panel(sign, edge=faded(signpost.colour, 255))
        tip = rows.tip(signpost.name, "Click to look there. C brings you back.")
        gui.add(Zone(sign, f"Toward {signpost.name}", partial(camera.move_to, signpost.place), tip))
        _draw_sign(gui, FRect(sign.topleft, (sign.w - GO * bool(go), sign.h)), signpost, goal)
        if go:
            widgets.text_button(gui, FRect(sign.right - GO, sign.y + 4, GO - 4, HEIGHT - 8), go)


def _go_button(selection: Selection, signpost: Signpost) -> Button | None:
    """A button that does what a click on the exit would, unless there is still an ambush to lay."""
    if (square := signpost.exit) is None or selection.timetable.visits or selection.armed:
        return None
    wait = None if selection.session.awaiting else WAIT
    about = "Walk to this exit, over several turns if need be."
    return Button("Go", partial(_go, selection, square), about=about, refusal=wait)


def _go(selection: Selection, square: Square) -> None:
    fight = selection.session.fight
    selection.carry_out(about_square(fight, square, furtive=selection.furtive))


def _figures(gui: Gui, stage: Stage, camera: Camera) -> list[FRect]:
    shown = (one.id for one in stage.fighters() if one.named and stage.shows(one.id))
    return [gui.units(camera.cell(stage.where(one), stage.span(one))) for one in shown]


def _clear_of(sign: FRect, room: FRect, taken: list[FRect]) -> FRect:
    """`sign`, slid up or down within `room` by as little as clears it of `taken`."""
    shifts = sorted(range(-int(room.h), int(room.h), STRIDE), key=abs)
    tried = (sign.move(0, shift).clamp(room) for shift in [0, *shifts])
    return next((at for at in tried if at.inflate(GAP, GAP).collidelist(taken) < 0), sign)


def _draw_sign(gui: Gui, sign: FRect, signpost: Signpost, goal: Vector2) -> None:
    middle = Vector2(sign.right - 17, sign.centery)
    turn = Vector2(1, 0).angle_to(goal - middle)
    arrow = (9, 0), (-7, 7), (-3, 0), (-7, -7)
    corners = [(middle + Vector2(corner).rotate(turn)) * gui.scale for corner in arrow]
    pygame.draw.polygon(gui.surface, signpost.colour, corners)
    pygame.draw.aalines(gui.surface, signpost.colour, True, corners)
    noted = gui.text(signpost.note, (sign.right - 32, sign.centery + 1), SMALL, SOFT, align=1)
    at = sign.x + 10, sign.centery
    gui.text(signpost.name, at, STRONG, signpost.colour, within=sign.w - 42 - noted)
