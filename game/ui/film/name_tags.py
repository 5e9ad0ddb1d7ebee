"""The names of those whom a shot is about, each with a wedge that points to him."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Vector2

from game.fight.state import events
from game.ui.film import page
from game.ui.film.page import NAME, Instant
from game.ui.film.shots import Kind
from game.ui.kit import labels
from game.ui.kit.gui import Gui
from game.ui.kit.theme import Colour, Point, faded

HEIGHT, WIDEST, WEDGE = 32, 320, 13
APART = 3
"""Squares beyond which one person's name need not keep out of another's way."""

_WAYS = (0, -1), (0, 1), (-1, 0), (1, 0), (-0.8, -0.8), (0.8, -0.8), (-0.8, 0.8), (0.8, 0.8)


def draw(gui: Gui, now: Instant, room: FRect) -> None:
    """Draw each tag in `room`, on the side of its owner that is away from the others."""
    square, shown = now.framing.zoom / gui.scale, filter(now.stage.shows, now.shot.people)
    spots = {person: now.pixel(person, gui.surface) / gui.scale for person in shown}
    taken = [FRect(0, 0, square, square).move_to(center=spot) for spot in spots.values()]
    for person, spot in spots.items():
        name, colour = now.reel.name(person), now.colour_of(person)
        tag = FRect(0, 0, min(gui.width(name, NAME), WIDEST) + 24, HEIGHT)
        radius = square * now.stage.span(person) / 2 + 6
        sides = labels.around(tag, FRect(spot, (0, 0)), radius + WEDGE, _ways(now, person))
        places = [place.clamp(room) for place in sides]
        tag = labels.first_free(places, taken) or places[0]
        taken.append(tag.inflate(6, 6))
        _draw_wedge(gui, tag, spot, radius, colour)
        gui.box(tag, faded(page.SHADE, 235), faded(colour, 255), 7)
        gui.text(name, tag.center, NAME, align=0.5, within=tag.w - 20)


def _ways(now: Instant, person: int) -> Sequence[Point]:
    """The sides of `person` on which his name may go, the best first. They last the whole shot."""
    reel, shot = now.reel, now.shot
    at = shot.impact if shot.kind is Kind.BLOW else shot.stop
    squares = [reel.square(one, at) for one in shot.people]
    if shot.kind is Kind.BLOW:
        squares += [use.at for _, use in reel.each(events.Use, shot.start, shot.stop)]
    xy = reel.scene.street.xy
    middle = sum((Vector2(xy(square)) for square in squares), Vector2()) / len(squares)
    away = Vector2(xy(reel.square(person, at))) - middle
    if away.length() > APART:
        return _WAYS
    return sorted(_WAYS, key=lambda way: -Vector2(way).normalize().dot(away))


def _draw_wedge(gui: Gui, tag: FRect, spot: Vector2, radius: float, colour: Colour) -> None:
    """A wedge from `tag` toward whoever is at `spot`, even if he is out of the picture."""
    base = Vector2(FRect(spot, (0, 0)).clamp(tag.inflate(-16, -16)).topleft)
    if (apart := base.distance_to(spot)) > radius:
        along = (spot - base) / apart
        tip, side = base + along * min(apart - radius + 8, 34), along.rotate(90) * WEDGE
        corners = [point * gui.scale for point in (tip, base + side, base - side)]
        pygame.draw.polygon(gui.surface, colour, corners)
        pygame.draw.aalines(gui.surface, colour, True, corners)
