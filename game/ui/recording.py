"""Records a fight as an animation with captions, or as a replay. It needs no display."""

import io
import math
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

from PIL import Image
from pygame import FRect, Surface

from game.expert.levels import ALL_QUICK, Levels
from game.fight.history import History
from game.fight.state import events
from game.fight.state.scene import PARTY
from game.files.errors import FileError
from game.files.saves import SUFFIX, Saved, is_save, save
from game.files.tiled import TiledStreet
from game.files.writing import output_file, write_whole
from game.tactics.plans import Plan
from game.ui.animation.animator import Animator
from game.ui.animation.stage import Caption
from game.ui.board.board import Board
from game.ui.hud.captions import draw_captions
from game.ui.kit import theme
from game.ui.kit.gui import Gui
from game.ui.kit.shapes import image_of
from game.ui.kit.theme import Point
from game.ui.play.camera_control import of_interest

SIZE, ZOOM = (800, 450), 28
FRAME_MS = 80
MOST_FRAMES = 500
"""A longer fight is played faster, to keep to about this many frames."""

LEAST_SPEED = 1.5
CLOSING_FRAMES = 30
ANIMATIONS = {".gif": "GIF", ".webp": "WEBP"}
CAPTION = theme.Style(22)


def check_name(path: Path) -> None:
    if not (is_save(path) or path.suffix.casefold() in ANIMATIONS):
        raise FileError(path, f"a recording's name must end in .gif, .webp or {SUFFIX}.")


def record(
    history: History, tiled: TiledStreet, plan: Plan, path: Path, levels: Levels = ALL_QUICK
) -> None:
    check_name(path)
    with output_file(path) as spare:
        if is_save(path):
            save(Saved.of(history, tiled, plan=plan, replay=True, levels=levels), spare)
        else:
            write_whole(spare, encode(Frames(history, tiled), ANIMATIONS[path.suffix.casefold()]))


def _performance(history: History, speed: float) -> Iterator[Animator]:
    """Animate `history` at `speed` with nothing hidden, and give the animator for each frame."""
    opening = History(history.moments, 0)
    animator = Animator(opening, None)
    animator.open_with(opening)
    rest = iter(history.moments[1:])
    while True:
        while not animator.busy and (moment := next(rest, None)):
            # Without the overrun, each of thousands of short turns would take a whole frame.
            overrun = animator.overrun
            animator.play(moment.events, moment.fight)
            animator.run(overrun)
        if not animator.busy:
            break
        yield animator
        animator.advance(FRAME_MS / 1000, speed)
    ends = [event for event in history.moments[-1].events if isinstance(event, events.End)]
    animator.captions = [(Caption(end.reason, theme.GOLD, "tactics"), math.inf) for end in ends]
    for _ in range(CLOSING_FRAMES):
        yield animator
        animator.advance(FRAME_MS / 1000, speed)


class Frames:
    """The frames of an animation of `history`, each drawn only when it is asked for."""

    def __init__(self, history: History, tiled: TiledStreet, size: tuple[int, int] = SIZE) -> None:
        self._history, self._tiled, self._size = history, tiled, size
        length = sum(1 for _ in _performance(history, LEAST_SPEED))
        self._speed = LEAST_SPEED * max(1, length / MOST_FRAMES)

    def __len__(self) -> int:
        return sum(1 for _ in _performance(self._history, self._speed))

    def __iter__(self) -> Iterator[Image.Image]:
        return _draw_frames(self._history, self._tiled, self._size, self._speed)


def _draw_frames(
    history: History, tiled: TiledStreet, size: tuple[int, int], speed: float
) -> Iterator[Image.Image]:
    gui, board = Gui(Surface(size, 0, 32)), Board(tiled, size)
    follow = _camera_follower(board, ZOOM * size[0] / SIZE[0])
    for animator in _performance(history, speed):
        follow(animator)
        gui.begin(gui.surface)
        board.draw(gui.surface, animator.stage, gui.scale * 1.4)
        fight = animator.stage.fight
        heading = f"{fight.scene.name} · Round {fight.round}"
        plate = FRect(12, gui.area.h - 56, min(900, gui.width(heading, theme.TITLE)) + 32, 44)
        gui.box(plate, theme.PANEL, theme.EDGE, 8)
        gui.text(heading, plate.center, theme.TITLE, align=0.5, within=902)
        draw_captions(gui, gui.area.move(0, 12), (text for text, _ in animator.captions), CAPTION)
        yield image_of(gui.surface)


def _camera_follower(board: Board, zoom: float) -> Callable[[Animator], None]:
    """A function that keeps the action in view. It cuts, as panning would bloat the file."""
    camera, held = board.camera, -1

    def follow(animator: Animator) -> None:
        nonlocal held
        if held < 0:
            camera.frame(of_interest(animator.stage), zoom, zoom)
        held += 1
        subject = _subject(animator)
        if (
            subject
            and held > 15
            and not camera.window.scale_by(0.72).collidepoint(camera.pixel(subject))
        ):
            camera.move_to(subject)
            held = 0

    return follow


def _subject(animator: Animator) -> Point | None:
    """Where to look: at the target while he lives, and otherwise at the party's actor."""
    stage = animator.stage
    target = stage.fight.scene.target
    if target is not None and stage.shows(target) and not stage.fight.fighters[target].dead:
        return stage.where(target)
    actor = stage.actor
    leading = actor is not None and actor.named and actor.side == PARTY and stage.shows(actor.id)
    return stage.where(actor.id) if actor and leading else None


class _Stream(Image.Image):
    """`count` `pictures` as the frames of one image, which can only be read once and in order.

    Pillow's WebP writer makes a list of separate images, and 500 of them would take 700 MB.
    """

    def __init__(self, pictures: Iterator[Image.Image], count: int) -> None:
        super().__init__()
        self._pictures, self.n_frames = pictures, count

    def seek(self, frame: int) -> None:
        picture = next(self._pictures)
        self.im, self._mode, self._size = picture.im, picture.mode, picture.size


def encode(frames: Frames, kind: str) -> bytes:
    """`frames` as a GIF or WEBP file. A GIF has one palette, so what is still is stored once."""
    file, pictures = io.BytesIO(), iter(frames)
    first = next(pictures)
    rest: Iterable[Image.Image]
    if kind == "GIF":
        palette = _palette(first)
        rest = (
            picture.quantize(palette=palette, dither=Image.Dither.NONE)
            for picture in chain([first], pictures)
        )
        first = next(rest)
    else:
        rest = [_Stream(pictures, len(frames) - 1)]
    first.save(
        file, kind, save_all=True, append_images=rest, duration=FRAME_MS, loop=0,
        quality=60, method=2, kmin=1000, kmax=2000,
    )  # fmt: skip
    return file.getvalue()


def _palette(sample: Image.Image) -> Image.Image:
    """The first frame's colours, and a spread of others for what comes into view later."""
    methods = Image.Quantize.MEDIANCUT, Image.Quantize.FASTOCTREE  # for the ground, and for dress
    own = [part for way in methods for part in (sample.quantize(90, way).getpalette() or [])[:270]]
    levels = 20, 95, 170, 245
    spread = [part for r in levels for g in levels for b in levels for part in (r, g, b)]
    inks = theme.INK, theme.GOLD, theme.HELP, theme.HINDER, theme.HARM, theme.VIOLET, theme.SOLID
    palette = Image.new("P", (1, 1))
    palette.putpalette([*own, *spread, *(part for ink in inks for part in ink[:3])])
    return palette
