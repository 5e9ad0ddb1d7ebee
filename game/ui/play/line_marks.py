"""Draws on the map what some fighters mean to do, or did: their paths, squares and targets."""

from collections.abc import Collection, Sequence
from math import ceil, dist

from pygame import Vector2

from game.expert.advisor import Mark
from game.fight.actions import Use
from game.fight.actions.command import Command
from game.fight.preview import preview
from game.fight.state.bodies import block_at
from game.fight.state.fight import Fight
from game.street.street import Square
from game.ui.animation.stage import Stage
from game.ui.board.pen import Pen
from game.ui.kit.theme import GOLD, HARM, HELP, VIOLET, WHITE, Colour, Point, mixed
from game.ui.play.intents import supposing

OTHERS = mixed(GOLD, WHITE, 0.7)


def area_of(fight: Fight, commands: Sequence[Command]) -> tuple[Square, ...]:
    """The squares that a spell among the actor's `commands` would cover, after any walk."""
    for command in commands:
        seen = preview(fight, command)
        if seen.refusal or isinstance(command, Use):
            return seen.area
        if seen.path:
            fight = supposing(fight, command, seen.path[-1])
    return ()


def _way(stage: Stage, mark: Mark) -> list[Point]:
    squares = stage.fight.person(mark.fighter).at, *mark.path
    return [stage.placement.middle(mark.fighter, square) for square in squares]


def _is_plain(stage: Stage, person: int) -> bool:
    """Whether `person` can be pointed at without giving him away."""
    return stage.shows(person) and stage.knows(person)


def along_arrow(start: Point, goal: Point) -> list[Point]:
    """The places between `start` and `goal`, a square apart."""
    steps = range(1, ceil(dist(start, goal)))
    return [(at.x, at.y) for at in (Vector2(start).move_towards(goal, far) for far in steps)]


def places_of(stage: Stage, marks: Sequence[Mark]) -> list[Point]:
    """Every place that `marks` are drawn through."""
    places = list[Point]()
    for mark in (mark for mark in marks if stage.shows(mark.fighter)):
        places += _way(stage, mark)
        if mark.target is not None and _is_plain(stage, mark.target):
            places += [*along_arrow(places[-1], goal := stage.where(mark.target)), goal]
    return places


def draw_marks(pen: Pen, stage: Stage, marks: Sequence[Mark], area: Collection[Square]) -> None:
    """Draw the actor's mark in gold, over those of the rest of his side, and an `area`."""
    pen.region(area, VIOLET, 52, line=2)
    actor = stage.fight.actor.id
    for mark in sorted(marks, key=lambda mark: mark.fighter == actor):
        if stage.shows(mark.fighter):
            _draw_mark(pen, stage, mark, GOLD if mark.fighter == actor else OTHERS)


def draw_better(pen: Pen, stage: Stage, mark: Mark) -> None:
    """Draw what a fighter would have done better to do."""
    if stage.shows(mark.fighter):
        _draw_mark(pen, stage, mark, HELP)


def _draw_mark(pen: Pen, stage: Stage, mark: Mark, colour: Colour) -> None:
    """A mark with neither path nor target means to hold his square."""
    fight, way, target = stage.fight, _way(stage, mark), mark.target
    fighter = fight.person(mark.fighter)
    if mark.path or target is None:
        stand = block_at(fight, fighter, mark.path[-1] if mark.path else fighter.at)
        pen.region(fight.layout.block(*stand), colour, 80 * bool(mark.path), line=2)
    if mark.path:
        rim = Vector2(way[0]).move_towards(way[1], 0.55)
        width = 0.06 if colour == OTHERS else max(0.1, 3.5 * pen.scale / pen.zoom)
        pen.line([(rim.x, rim.y), *way[1:]], colour, width)
    if target is not None and target != mark.fighter and _is_plain(stage, target):
        friendly = fight.person(target).side == fighter.side
        pen.halo(stage.where(target), colour if friendly else HARM, stage.span(target))
        if stage.where(target) != way[-1]:
            spans = 0 if mark.path else stage.span(mark.fighter), stage.span(target)
            pen.arrow(way[-1], stage.where(target), colour, spans)
