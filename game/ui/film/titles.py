"""A film's lettering: which cards a shot has, and its caption, round and tally."""

from pygame import FRect, Surface

from game.fight.state.scene import PARTY, is_enemy_side
from game.ui.board.sides import livery
from game.ui.film import cards, hide_roll, name_tags, page
from game.ui.film.page import DETAIL, HEADLINE, NAME, NOTE, Instant, Written
from game.ui.film.shots import Kind, Words
from game.ui.kit import shapes, theme
from game.ui.kit.gui import Gui
from game.ui.kit.theme import INK, SOFT

FACE = 76
INSET, PLATE = 14, 36
"""Units from the edge of the picture to the plates along its top, and their height."""


def draw(surface: Surface, now: Instant) -> None:
    gui, shot = page.page_on(surface), now.shot
    if shot.kind is Kind.RESULT:
        foot = cards.draw_result(gui, now)
    elif shot.kind is Kind.OPENING:
        foot = cards.draw_opening(gui, now)
    else:
        foot = _draw_caption(gui, now, shot.words if now.landed else shot.prelude or shot.words)
        _draw_round(gui, now)
    top = cards.TITLE if shot.kind is Kind.OPENING else INSET + PLATE + 6
    name_tags.draw(gui, now, FRect(8, top, gui.area.w - 16, foot - top))
    if shot.roll:
        hide_roll.draw(gui, now, shot.roll, now.pixel(shot.roll.fighter, gui.surface) / gui.scale)


def _draw_caption(gui: Gui, now: Instant, words: Words) -> float:
    """Draw `words` at the foot, between the faces of those whom they are about. Return its top."""
    area, faces = gui.area, now.shot.people[:2] if now.shot.kind is Kind.BLOW else ()
    room = area.w - 60 - 2 * (FACE + 20) * bool(faces)
    text = Written(gui, room, (words.headline, HEADLINE, INK), (words.detail, DETAIL, words.colour))
    height = max(text.height, FACE)
    middle = area.h - 20 - height / 2
    page.shade(gui, height - 6, 90)
    text.draw(middle - text.height / 2)
    for way, person in zip((-1, 1), faces, strict=False):
        centre = area.centerx + way * (text.width / 2 + 22 + FACE / 2), middle
        page.draw_face(gui, now, person, centre, FACE, down=now.is_out(person))
    return middle - height / 2 - 16


def _draw_round(gui: Gui, now: Instant) -> None:
    words = f"Round {now.round}"
    plate = FRect(INSET, INSET, gui.width(words, NAME) + 28, PLATE)
    gui.box(plate, theme.faded(page.SHADE, 190), None, 8)
    gui.text(words, plate.center, NAME, SOFT, align=0.5)
    scene, right = now.reel.scene, gui.area.w - INSET
    sides = [PARTY, *filter(is_enemy_side, scene.sides)][:2] if scene.terms.rout else []
    for side in reversed(sides):
        right = _draw_tally(gui, now, side, right) - 8


def _draw_tally(gui: Gui, now: Instant, side: str, right: float) -> float:
    """Draw how many of `side` are still in the fight, ending at `right`. Return where it begins."""
    scene = now.reel.scene
    people = [one for one, role in enumerate(scene.roles) if role.side == side]
    standing = sum(not now.is_out(one) for one in people)
    words = f"{cards.side_name(side)}: {standing} of {len(people)} standing"
    width = min(gui.width(words, NOTE), gui.area.w / 2 - 130) + 50
    plate, (shape, colour) = FRect(right - width, INSET, width, PLATE), livery(scene, side)
    gui.box(plate, theme.faded(page.SHADE, 190), None, 8)
    gui.picture(shapes.emblem(shape, gui.px(20), colour, 0, 255), (plate.x + 20, plate.centery))
    gui.text(words, (plate.x + 36, plate.centery), NOTE, within=plate.w - 44)
    return plate.x
