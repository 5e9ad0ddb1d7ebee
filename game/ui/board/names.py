"""Name tags on the map, each set where it hides no fighter and no other tag."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface, Vector2

from game.fight.state.fighter import Fighter
from game.ui.animation.stage import Stage
from game.ui.board.effects import words
from game.ui.board.pen import Pen
from game.ui.board.sides import livery
from game.ui.kit import labels, shapes, text
from game.ui.kit.theme import GOLD, INK, SOLID, Colour, Point, faded

SIZE, WIDEST = 12, 150
_WAYS = (0, 1), (1, 0), (-1, 0), (0, -1), *labels.CORNERS
_GAPS = 0, 0.5, 1, 1.5, 2, 3
"""Squares between a figure and its tag."""


def draw(
    pen: Pen, stage: Stage, fighters: list[Fighter], path: Sequence[Point], *, everyone: bool
) -> dict[int, Rect]:
    """Draw the target's tag, or a tag for `everyone`. Return where each one's tag is."""
    if stage.filmed:
        return {}
    scene, placed = stage.fight.scene, _tags(pen, stage, fighters, path, everyone=everyone)
    if stage.public:  # everyone has a tag there, so each gives way to a word over its owner
        spoken = {one.who for one in stage.effects if one.kind in words.KINDS}
        placed = [each for each in placed if each[0].id not in spoken]
    for fighter, _, room in placed:
        at, colour = stage.where(fighter.id), livery(scene, fighter.side).colour
        toward = Vector2(pen.camera.place(Rect(pen.camera.pixel(at), (0, 0)).clamp(room).topleft))
        rim = Vector2(at).move_towards(toward, 0.52 * stage.span(fighter.id))
        pen.line([(rim.x, rim.y), (toward.x, toward.y)], colour, 0.04)
    pen.surface.fblits([(tag, room.topleft) for _, tag, room in placed])
    return {fighter.id: room for fighter, _, room in placed}


def _tags(
    pen: Pen, stage: Stage, fighters: list[Fighter], path: Sequence[Point], *, everyone: bool
) -> list[tuple[Fighter, Surface, Rect]]:
    """The tags to draw, in a fixed order so that they do not change places as the turn passes."""
    scene, placed = stage.fight.scene, []
    cells = {one.id: pen.camera.cell(stage.where(one.id), stage.span(one.id)) for one in fighters}
    taken = [cells[one.id] for one in fighters if one.named or one.active]
    taken += map(pen.camera.cell, path)
    coming = (person for one in fighters for call in one.calls for person in call.volunteers)
    pips = (stage.where(person) for person in coming if stage.shows(person))
    taken += [pen.camera.cell((x + 0.2, y - 0.2)) for x, y in pips]
    tagged = [one for one in fighters if one.id == scene.target or (everyone and one.active)]
    tagged.sort(key=lambda one: (one.id != scene.target, one.id))
    wanted = {one.id: one for one in tagged if one.named and not one.dead}
    # Near places go first, or a tag from deep in a heap would take that of a figure at its edge.
    for gap in _GAPS:
        for one in list(wanted.values()):
            ink = GOLD if one.id == scene.target else INK
            tag = _tag(one.name, ink, livery(scene, one.side).colour, pen.scale)
            if room := _room(pen, cells[one.id], tag.get_rect(), gap, taken):
                taken.append(room.inflate(2, 2))
                placed.append((wanted.pop(one.id), tag, room))
    return placed


def _room(pen: Pen, cell: Rect, tag: Rect, gap: float, taken: list[Rect]) -> Rect | None:
    """A place for `tag`, a `gap` from the figure in `cell`: under a panel only if that is too."""
    clear = pen.camera.clear
    rooms = labels.around(tag, cell, pen.size(0.14, 3) + gap * cell.w, _WAYS)
    allowed = filter(clear.contains, rooms) if clear.contains(cell) else rooms
    return labels.first_free(allowed, taken)


@lru_cache(maxsize=128)
def _tag(name: str, ink: Colour, edge: Colour, scale: float) -> Surface:
    pixels = max(1, round(SIZE * scale))
    letters = text.lettering(
        text.shortened(name, pixels, "Bold", round(WIDEST * scale)), pixels, "Bold", ink
    )
    size = letters.width + pixels, round(pixels * 1.55)
    tag = shapes.plate(size, SOLID, faded(edge, 255), pixels // 3, max(1, round(scale))).copy()
    tag.blit(letters, letters.get_rect(center=tag.get_rect().center))
    return tag
