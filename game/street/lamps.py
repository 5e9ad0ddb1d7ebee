"""A street's lights and strings of lanterns, and the squares that they reach."""

from functools import lru_cache
from typing import NamedTuple

from game.street import sight
from game.street.geometry import Grid, along_line
from game.street.ground import copied, survey
from game.street.kernel import with_arrays
from game.street.street import Mark, MarkKind, Square, Street


class Lamp(NamedTuple):
    at: Square
    radius: int  # feet
    strung: bool = False  # it is one square of a string of lanterns


@lru_cache(maxsize=4)
def lamps(street: Street) -> tuple[Lamp, ...]:
    lights, strings = street.marked(MarkKind.LIGHT), street.marked(MarkKind.LANTERNS)
    fixed = [Lamp(at, light.radius) for light in lights for at in light.squares[:1]]
    strung = [Lamp(at, one.radius, True) for one in strings for at in _under(street, one)]
    return tuple(dict.fromkeys(fixed + strung))


def _under(street: Street, string: Mark) -> list[Square]:
    """The squares between the ends of `string`. The ends are only what it is tied to."""
    grid, (start, end) = Grid(street.width, street.height), string.squares
    across, down = grid.offset(start, end)
    steps = range(1, max(abs(across), abs(down)))
    return list(grid.shifted(start, [along_line(across, down, step) for step in steps]))


def pools(street: Street, open_doors: frozenset[int], times: int = 1) -> dict[Lamp, list[Square]]:
    """The squares that each lamp lights, if it reaches so many `times` its radius."""
    grid, ground = Grid(street.width, street.height), copied(survey(street, open_doors))
    in_view = with_arrays(sight.sees, ground)

    def pool(lamp: Lamp) -> list[Square]:
        reach = times * lamp.radius
        near = grid.within(lamp.at, reach)
        return [at for at in near if in_view(street.width, lamp.at, at, reach, reach)]

    return {lamp: pool(lamp) for lamp in lamps(street)}


@lru_cache(maxsize=16)
def lit_squares(street: Street, open_doors: frozenset[int], times: int = 1) -> frozenset[Square]:
    """The squares of all the `pools`."""
    return frozenset(at for pool in pools(street, open_doors, times).values() for at in pool)
