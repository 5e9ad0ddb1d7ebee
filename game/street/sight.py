"""Line of sight, from the centre of one square to the centre of another."""

from game.street.compass import EAST, NORTH, SOUTH, WEST, feet, halves
from game.street.ground import ROOF, WALL
from game.street.kernel import Array, helper, kernel

EAVES = 1
"""Someone on a roof can see the street, and be seen from it, over this many squares of roof."""


@helper
def _opaque(ground: Array, square: int, ceiling: int) -> bool:
    """Whether a square stops a line. `ceiling` is ROOF if roofs do, and otherwise WALL."""
    terrain = ground[square]["terrain"]
    return bool(terrain == WALL or terrain == ceiling)  # noqa: SIM109


@helper
def _walled(ground: Array, square: int, way: int) -> bool:
    return bool(ground[square]["walls"] >> way & 1)


@helper
def line_is_clear(ground: Array, width: int, a: int, b: int) -> bool:
    """Whether no wall, roof or shut door is in the way. It is the same from either end."""
    if (ground[b]["terrain"] == ROOF, b) > (ground[a]["terrain"] == ROOF, a):
        a, b = b, a
    dx, dy = b % width - a % width, b // width - a // width
    across, down = (1 if dx > 0 else -1), (width if dy > 0 else -width)
    way_x, way_y = (EAST if dx > 0 else WEST), (SOUTH if dy > 0 else NORTH)
    dx, dy = abs(dx), abs(dy)
    aloft, overlooking = ground[b]["terrain"] == ROOF, ground[a]["terrain"] == ROOF
    x = y = 0
    while a != b:
        ceiling = WALL if aloft or (overlooking and max(x, y) < EAVES) else ROOF
        lean = (2 * x + 1) * dy - (2 * y + 1) * dx
        if lean < 0:
            blocked, a, x = _walled(ground, a, way_x), a + across, x + 1
        elif lean > 0:
            blocked, a, y = _walled(ground, a, way_y), a + down, y + 1
        else:
            # Through a corner: one wall may be grazed, but two that touch leave no gap.
            beside, below = a + across, a + down
            blocked = (
                _walled(ground, a, way_x)
                or _walled(ground, beside, way_y)
                or _opaque(ground, beside, ceiling)
            ) and (
                _walled(ground, a, way_y)
                or _walled(ground, below, way_x)
                or _opaque(ground, below, ceiling)
            )
            a, x, y = a + across + down, x + 1, y + 1
        if blocked or (a != b and (_opaque(ground, a, ceiling) or ground[a]["smoke"])):
            return False
    return True


@helper
def in_view(ground: Array, width: int, eye: int, seen: int, sight: int, in_dark: int) -> bool:
    """Line of sight within range, which is `in_dark` feet for an unlit square."""
    distance = feet(halves(seen % width - eye % width, seen // width - eye // width))
    if distance > (min(sight, in_dark) if ground[seen]["dark"] else sight):
        return False
    if distance > 5 and (ground[eye]["smoke"] or ground[seen]["smoke"]):
        return False
    return line_is_clear(ground, width, eye, seen)


@kernel
def sees(ground: Array, width: int, eye: int, seen: int, sight: int, in_dark: int) -> bool:
    return in_view(ground, width, eye, seen, sight, in_dark)


@kernel
def sees_each(
    ground: Array, width: int, eye: int, squares: Array, sight: int, in_dark: int, seen: Array
) -> None:
    """Fill `seen` with whether each of `squares` is in view from `eye`."""
    for index in range(len(squares)):
        seen[index] = in_view(ground, width, eye, squares[index], sight, in_dark)
