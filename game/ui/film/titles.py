"""A film's lettering over the action: captions, names, the round and the tally."""

import pygame
from pygame import FRect, Surface, Vector2

from game.fight.state import events
from game.fight.state.scene import PARTY, is_enemy_side
from game.ui.board.sides import livery
from game.ui.film import cards, hide_roll, page
from game.ui.film.page import DETAIL, HEADLINE, NAME, NOTE, Instant
from game.ui.film.shots import Kind, Words
from game.ui.kit import shapes, theme
from game.ui.kit.gui import Gui
from game.ui.kit.theme import INK, SOFT

FACE = 76
MOST_PIPS = 12
"""A side with more fighters is counted in figures."""


def draw(surface: Surface, now: Instant) -> None:
    gui, shot = page.page_on(surface), now.shot
    if shot.kind is Kind.RESULT:
        foot = cards.draw_result(gui, now)
    elif shot.kind is Kind.OPENING:
        foot = cards.draw_opening(gui, now)
    else:
        foot = _draw_caption(gui, now, shot.words if now.landed else shot.prelude or shot.words)
        _draw_round(gui, now)
    _draw_tags(gui, now, FRect(8, 56, gui.area.w - 16, foot - 56))
    if shot.roll:
        hide_roll.draw(gui, now, shot.roll, now.pixel(shot.roll.fighter, gui.surface) / gui.scale)


def _draw_caption(gui: Gui, now: Instant, words: Words) -> float:
    """Draw `words` at the foot, between the faces of those whom they are about. Return its top."""
    area, faces = gui.area, now.shot.people[:2] if now.shot.kind is Kind.BLOW else ()
    room = area.w - 60 - 2 * (FACE + 20) * bool(faces)
    lines = gui.lines(words.headline, room, HEADLINE)[:3]
    notes = gui.lines(words.detail, room, DETAIL)[:2]
    height = len(lines) * HEADLINE.leading + len(notes) * DETAIL.leading
    box = FRect(area.centerx - room / 2, area.h - 20 - max(height, FACE), room, max(height, FACE))
    page.shade(gui, box.h - 6, 90)
    y = box.centery - height / 2
    y += gui.paragraph(
        words.headline, FRect(box.x, y, room, len(lines) * HEADLINE.leading), HEADLINE, INK, 0.5
    )
    gui.paragraph(
        words.detail, FRect(box.x, y, room, len(notes) * DETAIL.leading), DETAIL, words.colour, 0.5
    )
    widths = [gui.width(line, HEADLINE) for line in lines] + [
        gui.width(line, DETAIL) for line in notes
    ]
    for way, person in zip((-1, 1), faces, strict=False):
        centre = area.centerx + way * (max(widths, default=0) / 2 + 22 + FACE / 2), box.centery
        page.draw_face(gui, now, person, centre, FACE, down=now.stage.placement.is_down(person))
    return box.y - 16


def _draw_round(gui: Gui, now: Instant) -> None:
    words = f"Round {now.round}"
    plate = FRect(14, 14, gui.width(words, NAME) + 28, 36)
    gui.box(plate, theme.faded(page.SHADE, 190), None, 8)
    gui.text(words, plate.center, NAME, SOFT, align=0.5)
    if now.reel.scene.terms.rout:
        _draw_tally(gui, now)


def _draw_tally(gui: Gui, now: Instant) -> None:
    """Who is left standing on the party's side and the first of its enemies'."""
    scene, right = now.reel.scene, gui.area.w - 14
    for side in reversed([PARTY, *filter(is_enemy_side, scene.sides)][:2]):
        people = [one for one, role in enumerate(scene.roles) if role.side == side]
        up = sum(
            now.stage.fight.person(one).active and not now.stage.placement.is_down(one)
            for one in people
        )
        shape, colour = livery(scene, side)
        words = f"{cards.side_name(side)}: {up} of {len(people)} standing"
        plate = FRect(0, 14, min(gui.width(words, NOTE), gui.area.w / 2 - 130) + 50, 36).move_to(
            right=right
        )
        gui.box(plate, theme.faded(page.SHADE, 190), None, 8)
        gui.picture(shapes.emblem(shape, gui.px(20), colour, 0, 255), (plate.x + 20, plate.centery))
        gui.text(words, (plate.x + 36, plate.centery), NOTE, within=plate.w - 44)
        right = plate.x - 8


def _draw_tags(gui: Gui, now: Instant, room: FRect) -> None:
    """Name those whom the shot is about, each on the side of him that is away from the others."""
    stage, square = now.stage, now.framing.zoom / gui.scale
    spots = {
        one: now.pixel(one, gui.surface) / gui.scale for one in now.shot.people if stage.shows(one)
    }
    taken = [FRect(0, 0, square, square).move_to(center=spot) for spot in spots.values()]
    for person, spot in spots.items():
        words = now.reel.name(person)
        plate = FRect(0, 0, min(gui.width(words, NAME), 300) + 24, 32)
        reach = square * 0.5 * stage.span(person) + 6
        sides = [
            plate.move_to(
                center=spot
                + way.elementwise()
                * (Vector2(plate.size) / 2 + Vector2(reach * (0.6 if way.x and way.y else 1) + 12))
            )
            for way in _ways(now, person)
        ]
        free = (one for one in sides if one.clamp(room).collidelist(taken) < 0)
        plate = next(free, sides[0]).clamp(room)
        taken.append(plate.inflate(6, 6))
        _draw_pointer(gui, plate, spot, reach, now.colour_of(person))
        gui.box(plate, theme.faded(page.SHADE, 235), theme.faded(now.colour_of(person), 255), 7)
        gui.text(words, plate.center, NAME, align=0.5, within=plate.w - 20)


def _ways(now: Instant, person: int) -> list[Vector2]:
    """The sides of `person` on which his name may go, the best first. They last the whole shot."""
    xy, at = now.reel.scene.street.xy, now.shot.impact or now.shot.stop
    places = {one: Vector2(xy(now.reel.square(one, at))) for one in now.shot.people}
    aims = [Vector2(xy(use.at)) for _, use in now.reel.each(events.Use, now.shot.start, at + 1)]
    others = [*places.values(), *aims] if now.shot.kind is Kind.BLOW else [*places.values()]
    away = places[person] - sum(others, Vector2()) / len(others)
    ways = map(Vector2, ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)))
    if away.length() > 3:
        return list(ways)
    return sorted(ways, key=lambda way: -way.normalize().dot(away))


def _draw_pointer(
    gui: Gui, plate: FRect, spot: Vector2, reach: float, colour: theme.Colour
) -> None:
    """A wedge from `plate` toward whoever is at `spot`, even if he is out of the picture."""
    base = Vector2(FRect(spot, (0, 0)).clamp(plate.inflate(-16, -16)).topleft)
    if (apart := base.distance_to(spot)) > reach:
        along = (spot - base) / apart
        tip = base + along * min(apart - reach + 8, 34)
        corners = [
            point * gui.scale
            for point in (tip, base + along.rotate(90) * 13, base - along.rotate(90) * 13)
        ]
        pygame.draw.polygon(gui.surface, colour, corners)
        pygame.draw.aalines(gui.surface, colour, True, corners)
