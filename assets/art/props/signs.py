"""Shapes in white, which the game tints: sparks, stains, motes of magic, and a caster's circle."""

from collections.abc import Callable

from ..canvas import Canvas
from ..palette import GREEN, LEAF, lit, rgb
from ..shapes import box, disc, line, oval, path, polar, polygon

WHITE = rgb(0xFFFFFF)


def star(c: Canvas) -> None:
    """The burst of a blow."""
    reaches = [c.luck.between(26, 46) if n % 2 else 11 for n in range(18)]
    c.wash(polygon(*(polar(far, 20 * n) for n, far in enumerate(reaches))), WHITE)


def splash(c: Canvas) -> None:
    c.wash(disc(0, 0, 25).rough(8, 17), WHITE, 1, 0.6)
    for degrees in range(0, 360, 50):
        at = polar(c.luck.between(31, 42), degrees + c.luck.within(20))
        c.wash(disc(*at, c.luck.between(1, 3.4)), WHITE)


def puff(c: Canvas) -> None:
    c.wash(disc(0, 0, 27).rough(7, 15), lit(WHITE, -0.15), 0.6, 13)
    for degrees in 20, 140, 260:
        c.wash(disc(*polar(14, degrees), 14).rough(3, 9), WHITE, 0.5, 8)


def circle(c: Canvas) -> None:
    """A ring of runes about a star."""
    for radius, width in (45, 1.3), (35, 0.9):
        c.wash(disc(0, 0, radius).rim(width), WHITE)
    c.wash(path([polar(35, 360 * 3 * n / 7) for n in range(8)], 0.6), WHITE, 0.7)
    for degrees in range(0, 360, 18):
        with c.at(*polar(40, degrees), degrees):
            strokes = [(c.luck.pick([-2.6, 0, 2.6]), c.luck.pick([-2.4, 2.4])) for _ in range(3)]
            c.wash(path([(-2.6, 0.1), *strokes, (2.6, -0.1)], 0.8), WHITE)


def sparkle(c: Canvas) -> None:
    c.wash(disc(0, 0, 14), WHITE, 0.5, 12)
    c.wash(polygon(*(polar(9 if n % 2 else 45, 45 * n) for n in range(8))), WHITE)


def shard(c: Canvas) -> None:
    c.wash(polygon((0, -45), (13, 8), (0, 40), (-13, 8)), lit(WHITE, -0.25))
    c.wash(polygon((0, -45), (0, 40), (-13, 8)), WHITE)


def bubble(c: Canvas) -> None:
    c.wash(disc(0, 0, 30), WHITE, 0.4)
    c.wash(disc(0, 0, 30).rim(7) | disc(-11, -11, 6), WHITE)


def cross(c: Canvas) -> None:
    c.wash(box(0, 0, 64, 20, 4) | box(0, 0, 20, 64, 4), WHITE)


def zed(c: Canvas) -> None:
    c.wash(path([(-22, -26), (22, -26), (-22, 26), (22, 26)], 13), WHITE)


def heart(c: Canvas) -> None:
    c.wash(
        disc(-16, -12, 19) | disc(16, -12, 19) | polygon((-31, 0), (0, -12), (31, 0), (0, 34)),
        WHITE,
    )


def skull(c: Canvas) -> None:
    holes = oval(-12, -5, 8.5, 9) | oval(12, -5, 8.5, 9) | polygon((0, 5), (5, 15), (-5, 15))
    gaps = box(-6.5, 31, 2.5, 14) | box(6.5, 31, 2.5, 14)
    c.wash((oval(0, -9, 30, 28) | box(0, 22, 36, 26, 5)) - holes - gaps, WHITE)


def note(c: Canvas) -> None:
    c.wash(oval(-10, 23, 16, 12) | path([(2, 22), (2, -34), (24, -14)], 8), WHITE)


def shield(c: Canvas) -> None:
    c.wash(disc(-22, -10, 50) & disc(22, -10, 50) & box(0, 6, 80, 72), WHITE)


def spiral(c: Canvas) -> None:
    c.wash(path([polar(2 + 0.8 * n, 18 * n) for n in range(44)], 7), WHITE)


def wave(c: Canvas) -> None:
    for radius in 22, 40, 58:
        c.wash(disc(0, 30, radius).rim(6) & polygon((0, 30), (-46, -36), (46, -36)), WHITE)


def hush(c: Canvas) -> None:
    """A note, struck out."""
    with c.at(-2, 0, 0, 0.7):
        note(c)
    c.wash(disc(0, 0, 42).rim(6) | line((-29, -29), (29, 29), 6), WHITE)


def vines(c: Canvas) -> None:
    """Creepers, in their own colours."""
    for start in 0, 125, 235:
        curl = [polar(3 + 2.3 * n, start + 11 * n + c.luck.within(3)) for n in range(17)]
        c.paint(path(curl[:11], 5.5) | path(curl[10:], 3.6), lit(GREEN, -0.1), 1.5, 1, 0.4)
        for x, y in curl[4::3]:
            dx, dy = polar(10, c.luck.between(0, 360))
            c.paint(line((x, y), (x + dx, y + dy), 9, 1), lit(LEAF, 0.4), 2, ink=0.35)


def flame(c: Canvas) -> None:
    """A tongue of fire, in its own colours."""
    for scale, colour in (1, 0xE2481A), (0.74, 0xFF9A24), (0.45, 0xFFF0B0):
        with c.at(0, 22 * (1 - scale), 0, scale):
            tongue = line((0, 16), (5, -10), 42, 22) | line((5, -10), (-4, -42), 22, 1)
            c.wash((tongue | line((-12, 12), (-19, -16), 16, 1)).rough(2, 9), rgb(colour), 0.95, 2)


SIGNS: dict[str, Callable[[Canvas], None]] = {
    sign.__name__: sign
    for sign in (
        star, splash, puff, circle, sparkle, shard, bubble, cross, zed, heart, skull, note, shield,
        spiral, wave, hush, vines, flame,
    )
}  # fmt: skip
