"""A street within a Universal VTT file: the lines that any program reads, and our own record.

The format has only lines that stop sight, doors and lights. So that water, roofs, cover and named
places come back too, an export also holds the whole street, under a key that others pass over.
"""

import re
from itertools import pairwise
from typing import Annotated, Self

import numpy as np
from pydantic import BaseModel, Field, model_validator

from game.street.street import Door, Edge, Mark, Street, Terrain
from game.street.tracing import Corner, border_walls, lines_along, side_of, sides_around

KEY = "hue_and_cry"


def sight_lines(street: Street) -> list[list[Corner]]:
    """What stops the sight of somebody in the street: walls thin and thick, and roofed houses."""
    solid = np.isin(street.terrain, (Terrain.WALL, Terrain.ROOF))
    thin = {side_of(street, edge) for edge in street.walls} | border_walls(street)
    doorways = {side_of(street, edge) for door in street.doors for edge in door.edges}
    return lines_along((sides_around(solid.reshape(street.height, -1)) | thin) - doorways)


class StreetRecord(BaseModel):
    terrain: Annotated[list[str], Field(min_length=1)]  # a row to each, and a digit to a square
    walls: list[Edge]
    fences: list[Edge]
    doors: list[Door]
    marks: list[Mark]
    walled_in: list[int]

    @classmethod
    def of(cls, street: Street) -> "StreetRecord":
        digits = (street.terrain + ord("0")).reshape(street.height, -1)
        return cls(
            terrain=[row.tobytes().decode() for row in digits],
            walls=sorted(street.walls),
            fences=sorted(street.fences),
            doors=list(street.doors),
            marks=list(street.marks),
            walled_in=sorted(street.walled_in),
        )

    @model_validator(mode="after")
    def _is_on_its_map(self) -> Self:
        width = len(self.terrain[0])
        row = re.compile(f"[0-{max(Terrain):d}]{{{width}}}")
        edges = [*self.walls, *self.fences, *(edge for door in self.doors for edge in door.edges)]
        named = [*edges, *(mark.squares for mark in self.marks), self.walled_in]
        sound = (
            all(map(row.fullmatch, self.terrain))
            and all(other - one in (1, width) for one, other in edges)
            and all(0 <= at < width * len(self.terrain) for squares in named for at in squares)
            and all(mark.squares for mark in self.marks)
        )
        if not (width and sound):
            raise ValueError("it does not describe a street")
        return self

    def street(self) -> Street:
        terrain = np.frombuffer("".join(self.terrain).encode(), np.uint8) - np.uint8(ord("0"))
        return Street(
            len(self.terrain[0]),
            len(self.terrain),
            terrain,
            frozenset(self.walls),
            frozenset(self.fences),
            tuple(self.doors),
            tuple(self.marks),
            frozenset(self.walled_in),
        )


def door_leaves(street: Street) -> list[tuple[Corner, Corner, bool]]:
    """Each straight stretch of a door, with whether it is shut."""
    return [
        (start, end, not door.starts_open)
        for door in street.doors
        for line in lines_along(side_of(street, edge) for edge in door.edges)
        for start, end in pairwise(line)
    ]
