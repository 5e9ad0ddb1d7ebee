"""The edges between squares, as lines along the grid from corner to corner."""

from collections import defaultdict
from collections.abc import Collection, Iterable

import numpy as np

from game.street.kernel import Array
from game.street.street import Edge, Square, Street

Corner = tuple[int, int]
Side = tuple[Corner, Corner]
"""One square's length of a grid line, from its upper or left end."""


def side_of(street: Street, edge: Edge) -> Side:
    (x, y), below = street.xy(edge[1]), edge[1] - edge[0] == street.width
    return (x, y), ((x + 1, y) if below else (x, y + 1))


def edge_of(street: Street, side: Side) -> Edge | None:
    """The two squares that `side` parts, or None if it is on the border or beyond."""
    (x, y), (to_x, _) = side
    before = (x, y - 1) if to_x > x else (x - 1, y)
    inside = street.contains(x, y) and street.contains(*before)
    return (street.square(*before), street.square(x, y)) if inside else None


def sides_around(inside: Array) -> set[Side]:
    """The outline of the squares that are true in the rows of `inside`."""
    padded = np.pad(inside, 1)
    level = np.argwhere(padded[1:, 1:-1] != padded[:-1, 1:-1]).tolist()
    upright = np.argwhere(padded[1:-1, 1:] != padded[1:-1, :-1]).tolist()
    return {((x, y), (x + 1, y)) for y, x in level} | {((x, y), (x, y + 1)) for y, x in upright}


def outline_of(street: Street, squares: Collection[Square]) -> set[Side]:
    sides: set[Side] = set()
    for x, y in map(street.xy, squares):
        corners = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)
        sides ^= {(corners[a], corners[b]) for a, b in ((0, 1), (2, 3), (0, 2), (1, 3))}
    return sides


def border_walls(street: Street) -> set[Side]:
    """The sides along the map's border by which nobody may leave."""

    def on_the_border(side: Side) -> bool:
        return edge_of(street, side) is None

    return set(filter(on_the_border, outline_of(street, street.walled_in)))


def lines_along(sides: Iterable[Side]) -> list[list[Corner]]:
    """`sides` joined end to end, with a point only where a line ends or turns."""
    links: dict[Corner, list[Corner]] = defaultdict(list)
    for one, other in sorted(sides):
        links[one].append(other)
        links[other].append(one)
    lines = []
    # Loose ends come first, so that no line begins in the middle of another.
    for start in sorted(links, key=lambda corner: (len(links[corner]) % 2 == 0, corner)):
        while links[start]:
            lines.append(_followed(links, start))
    return lines


def _followed(links: dict[Corner, list[Corner]], start: Corner) -> list[Corner]:
    """The line from `start` as far as it goes, which is taken out of `links`."""
    line, heading = [start], (0, 0)
    while ways := links[here := line[-1]]:
        ahead = here[0] + heading[0], here[1] + heading[1]
        there = ahead if ahead in ways else ways[0]
        ways.remove(there)
        links[there].remove(here)
        line[len(line) - (there == ahead) :] = [there]
        heading = there[0] - here[0], there[1] - here[1]
    return line
