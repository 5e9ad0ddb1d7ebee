"""Changes to a street, as they are painted by hand. Each gives a new street."""

from collections.abc import Collection
from dataclasses import replace

from game.street.street import Door, Edge, Mark, MarkKind, Square, Street, Terrain


def with_terrain(street: Street, squares: Collection[Square], kind: Terrain) -> Street:
    terrain = street.terrain.copy()
    terrain[list(squares)] = kind
    painted = replace(street, terrain=terrain)
    return painted if kind < Terrain.ROOF else _without_exits(painted, squares)


def with_walls(street: Street, edges: Collection[Edge]) -> Street:
    cleared = without_lines(street, edges)
    return replace(cleared, walls=cleared.walls | set(edges))


def with_door(street: Street, edges: Collection[Edge]) -> Street:
    """`street` with one door along `edges`, in place of any wall there."""
    cleared = without_lines(street, edges)
    new = (Door("", tuple(sorted(edges))),) if edges else ()
    return replace(cleared, doors=cleared.doors + new)


def without_lines(street: Street, edges: Collection[Edge]) -> Street:
    """`street` with no thin wall or fence along `edges`, and no door that has one of them."""
    gone = frozenset(edges)
    doors = tuple(door for door in street.doors if gone.isdisjoint(door.edges))
    return replace(street, walls=street.walls - gone, fences=street.fences - gone, doors=doors)


def with_exit(street: Street, squares: Collection[Square]) -> Street:
    """`street` with a way out on those of `squares` where somebody can stand."""
    cleared = _without_exits(street, squares)
    if not (ground := sorted(at for at in squares if street.terrain[at] <= Terrain.ROOF)):
        return street
    mark = Mark(MarkKind.EXIT, _exit_name(cleared, ground[len(ground) // 2]), tuple(ground))
    return replace(cleared, marks=(*cleared.marks, mark))


def lines_of(street: Street) -> frozenset[Edge]:
    """The edges that have a thin wall, a fence or a door."""
    return street.walls | street.fences | {edge for door in street.doors for edge in door.edges}


def erased(street: Street, squares: Collection[Square]) -> Street:
    """`street` with `squares` bare, and no line between any two of them."""
    inside = set(squares)
    bare = _without_exits(with_terrain(street, squares, Terrain.OPEN), squares)
    return without_lines(bare, [edge for edge in lines_of(street) if inside.issuperset(edge)])


def _without_exits(street: Street, squares: Collection[Square]) -> Street:
    gone = frozenset(squares)
    marks = (
        replace(mark, squares=tuple(at for at in mark.squares if at not in gone))
        if mark.kind is MarkKind.EXIT
        else mark
        for mark in street.marks
    )
    return replace(street, marks=tuple(mark for mark in marks if mark.squares))


def _exit_name(street: Street, square: Square) -> str:
    """Such as "north exit", for the nearest side of the map, with a number if that is taken."""
    x, y = street.xy(square)
    sides = {"north": y, "south": street.height - 1 - y, "west": x, "east": street.width - 1 - x}
    name = f"{min(sides, key=sides.__getitem__)} exit"
    names = [name, *(f"{name} {number}" for number in range(2, len(street.marks) + 3))]
    return next(one for one in names if one not in street.named)
