"""The names of places, written quietly on the map."""

from functools import lru_cache, partial

from pygame import Rect, Surface, Vector2

from game.street.street import Mark, MarkKind
from game.ui.animation.stage import Stage
from game.ui.board.pen import Pen
from game.ui.kit import text
from game.ui.kit.theme import HELP, INK, WHITE, Colour, mixed
from game.ui.planning.places import named_places

SIZE, WIDEST, ALPHA = 12, 190, 225
_SHIFTS = 0, -1, 1, -2, 2, -3, 3, -4, 4
"""Lines up or down that a name may move by, to keep clear of something."""


def draw_place_names(pen: Pen, stage: Stage, taken: list[Rect]) -> list[Rect]:
    """Write each name that has room clear of `taken` and of the panels. Return where they are."""
    street, camera, written = stage.fight.scene.street, pen.camera, list[Rect]()
    whole = Rect(camera.origin, (street.width * pen.zoom, street.height * pen.zoom))
    shows = {show.at for show in stage.fight.spectacles}  # which are named already
    for mark in named_places(stage.fight.scene):
        middle = camera.pixel(_middle(stage, mark))
        if not camera.clear.collidepoint(middle) or not shows.isdisjoint(mark.squares):
            continue
        exit_ = mark.kind is MarkKind.EXIT
        label = _label(mark.name, mixed(HELP, WHITE, 0.4) if exit_ else INK, pen.scale)
        home, sign = label.get_rect(center=middle), [camera.cell(_middle(stage, mark))] * exit_
        rooms = (home.move(0, n * home.h).clamp(whole).clamp(camera.clear) for n in _SHIFTS)
        free = [room for room in rooms if room.collidelist(taken + written + sign) < 0]
        if room := min(free, key=partial(_is_off_its_level, pen, mark), default=None):
            pen.surface.blit(label, room)
            written.append(room)
    return written


def _is_off_its_level(pen: Pen, mark: Mark, room: Rect) -> bool:
    """Whether a name in `room` would put a roof in the street, or a street on the roofs."""
    level, under = pen.camera.street.open_ground, pen.camera.square_at(room.center)
    return under is None or bool(level[under] != level[mark.squares[0]])


def _middle(stage: Stage, mark: Mark) -> tuple[float, float]:
    """The middle of `mark`, whose squares are in reading order."""
    x, y = (Vector2(stage.place(mark.squares[0])) + stage.place(mark.squares[-1])) / 2
    return x, y


@lru_cache(maxsize=256)
def _label(name: str, ink: Colour, scale: float) -> Surface:
    pixels = max(1, round(SIZE * scale))
    words = text.shortened(name.upper(), pixels, "Bold", round(WIDEST * scale))
    label = text.outlined(words, pixels, ink).copy()
    label.set_alpha(ALPHA)
    return label
