"""Ways across the map: to each exit, round the foes, and to where a runner can be headed off."""

from typing import NamedTuple

import numpy as np

from game.expert.repertoire.ground import crowding
from game.expert.repertoire.outlook import Outlook
from game.expert.wording import quarter
from game.fight.state.fighter import Fighter
from game.street.compass import stride
from game.street.kernel import Array
from game.street.layout import Layout
from game.street.paths import FAR
from game.street.street import MarkKind, Square

MOST_EXITS, MOST_DOORS = 4, 3

HIS_DOORS = 30
"""Half-squares from somebody within which a door is one that he might use."""

EXITS_APART = 30
"""Half-squares between two stretches of an open border that count as different exits."""

DETOURS = 1.25, 1.7
"""How many times as long as the straight way a way round may be."""


TURNINGS, STRAIGHT_ENOUGH = 2, 3
"""How often a way is split to find its turnings, and the half-squares that are no detour."""


class Exit(NamedTuple):
    name: str
    squares: tuple[Square, ...]


def exits_from(outlook: Outlook, start: Square) -> list[Exit]:
    """The ways out that can be reached from `start`, the nearest first."""
    street, walk = outlook.street, outlook.layout.field([start]).item
    marked = {at: one for one in street.marked(MarkKind.EXIT) for at in one.squares}
    found: list[Exit] = []
    for square in sorted((at for at in street.exits if walk(at) < FAR), key=walk):
        mark = marked.get(square)
        if mark and mark.name and street.named[mark.name.casefold()] is mark:
            way = Exit(f"the {mark.name}", tuple(filter(street.can_stand, mark.squares)))
            found += [way] if way not in found else []
        elif all(
            outlook.layout.half_squares(square, one.squares[0]) > EXITS_APART for one in found
        ):
            found.append(Exit(f"the way out in the {quarter(street, square)}", (square,)))
        if len(found) == MOST_EXITS:
            break
    return found


def way_down(layout: Layout, field: Array, start: Square) -> list[Square]:
    """The squares of the shortest walk from `start` to a goal of `field`, through any door."""
    path, ways = [start], layout.ground["ways"]
    while 0 < field.item(here := path[-1]) < FAR:
        steps = (here + stride(way, layout.width) for way in range(8) if ways.item(here) >> way & 1)
        there = min(
            steps, key=lambda at: (field.item(at) + layout.half_squares(here, at), at), default=here
        )
        if field.item(there) >= field.item(here):
            break
        path.append(there)
    return path[1:]


def ways_round(outlook: Outlook, start: Square, goal: tuple[Square, ...]) -> list[Square]:
    """Squares to go by from `start` to `goal`: on either hand, wide of foes and crowd."""
    layout = outlook.layout
    out, on = layout.field([start]).astype(int), layout.field(goal).astype(int)
    if on[start] == FAR:
        return []
    rows, columns = np.divmod(np.arange(len(out)), layout.width)
    (x, y), (dx, dy) = outlook.street.xy(start), layout.offset(start, goal[0])
    aside = ((columns - x) * dy - (rows - y) * dx) / max(1, abs(dx), abs(dy))
    merit = np.minimum(outlook.from_foes, 60) / 8 - 4 * crowding(outlook)
    found: list[Square] = []
    for detour in DETOURS:
        midway = (out + on <= detour * on[start]) & (out <= 2 * on) & (on <= 2 * out)
        for hand in 1, -1:
            squares = np.flatnonzero(midway & (hand * aside > 3) & outlook.street.open_ground)
            if len(squares):
                best = int(squares[np.argmax((merit + hand * aside / 2)[squares])])
                found += [best] if all(layout.half_squares(best, at) > 8 for at in found) else []
    return found


def way_out_of(outlook: Outlook, runner: Fighter) -> list[Square]:
    """The squares by which `runner` would most likely get away."""
    exits = runner.role.exit or outlook.street.exits
    return way_down(outlook.layout, outlook.layout.field(exits), runner.at) if exits else []


def unseen_way(outlook: Outlook, start: Square, goal: Square) -> list[Square]:
    """A few squares to go by from `start` to `goal`, that keep out of the sight of the foes."""
    layout, fight = outlook.layout, outlook.fight
    if outlook.terms.covert or all(fight.intel[foe.side].alerted for foe in outlook.foes):
        return []  # being seen does no harm
    way = way_down(layout, outlook.watched.toward((goal,), start), start)
    return _turnings(layout, [start, *way], TURNINGS)


def _turnings(layout: Layout, way: list[Square], depth: int) -> list[Square]:
    """The squares at which `way` strays furthest from the shortest walk between its ends."""
    if not depth or len(way) < 3:
        return []
    out, on = (layout.field([end]).item for end in (way[0], way[-1]))
    turn = max(range(len(way)), key=lambda step: out(way[step]) + on(way[step]))
    if out(way[turn]) + on(way[turn]) <= on(way[0]) + STRAIGHT_ENOUGH:
        return []
    before, after = (_turnings(layout, part, depth - 1) for part in (way[: turn + 1], way[turn:]))
    return [*before, way[turn], *after]


def doors_round(outlook: Outlook, inmate: Fighter) -> list[Square]:
    """The square outside each door near `inmate`, the furthest from the team first."""
    walk = outlook.layout.field([inmate.at]).item
    steps = (max(door.edges[0], key=walk) for door in outlook.street.doors if door.edges)
    near = sorted((at for at in steps if walk(at) <= HIS_DOORS), key=walk)[:MOST_DOORS]
    return sorted(near, key=lambda at: -outlook.from_team.item(at))
