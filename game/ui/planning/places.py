"""The places of a scene that are worth naming, and what to call a square."""

import re
from functools import lru_cache

from game.fight.state.scene import Scene
from game.street.geometry import Grid
from game.street.street import Mark, MarkKind, Square

ALWAYS = MarkKind.EXIT, MarkKind.SPECTACLE
IF_MENTIONED = MarkKind.AREA, MarkKind.PLACE, MarkKind.SPAWN_POINT

NEAR = 20
"""Feet from a place within which a square goes by its name."""


@lru_cache(maxsize=4)
def named_places(scene: Scene) -> tuple[Mark, ...]:
    """The exits and spectacles of `scene`, and the other places that its story mentions.

    A spawn point on which somebody starts is left out, as its name might give him away.
    """
    story, starts = " ".join(scene.description.casefold().split()), {one.at for one in scene.roles}

    def matters(name: str, mark: Mark) -> bool:
        if mark.kind is MarkKind.SPAWN_POINT and not starts.isdisjoint(mark.squares):
            return False
        mentioned = mark.kind in IF_MENTIONED and re.search(rf"\b{re.escape(name)}\b", story)
        return bool(mark.squares and (mentioned or mark.kind in ALWAYS))

    marks = [mark for name, mark in scene.street.named.items() if matters(name, mark)]
    return tuple(sorted(marks, key=lambda mark: (mark.kind in ALWAYS, mark.squares)))


@lru_cache(maxsize=256)
def place_at(scene: Scene, square: Square) -> str | None:
    """What the nearest of `named_places` on the level of `square` is called, if one is near."""
    street = scene.street
    grid, level = Grid(street.width, street.height), street.open_ground
    near = set(grid.within(square, NEAR)) | {square}
    found = (
        (grid.half_squares(square, at), len(mark.squares), mark.name)
        for mark in named_places(scene)
        for at in near.intersection(mark.squares)
        if level[at] == level[square]
    )
    name = min(found, default=(0, 0, ""))[-1]
    return with_article(name) if name else None


def with_article(name: str) -> str:
    """`name` as it stands in a sentence.

    >>> [with_article(name) for name in ("arcade", "the stage", "Gin Lane")]
    ['the arcade', 'the stage', 'Gin Lane']
    """
    return f"the {name}" if name[0].islower() and not name.startswith("the ") else name
