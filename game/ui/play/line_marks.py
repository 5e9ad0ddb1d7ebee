"""Draws on the map what some fighters mean to do, or did: their paths, squares and targets."""

from collections.abc import Collection, Sequence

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
from game.ui.kit.theme import GOLD, HARM, SKY, VIOLET, Colour, Point
from game.ui.play.intents import supposing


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


def places_of(stage: Stage, marks: Sequence[Mark]) -> list[Point]:
    """Every place that `marks` are drawn through."""
    shown = [mark for mark in marks if stage.shows(mark.fighter)]
    targets = [mark.target for mark in shown if mark.target is not None]
    ways = [place for mark in shown for place in _way(stage, mark)]
    return ways + [stage.where(target) for target in targets if _is_plain(stage, target)]


def draw_marks(pen: Pen, stage: Stage, marks: Sequence[Mark], area: Collection[Square]) -> None:
    """Draw the actor's mark in gold, over those of the rest of his side, and an `area`."""
    pen.region(area, VIOLET, 52, line=2)
    actor = stage.fight.actor.id
    for mark in sorted(marks, key=lambda mark: mark.fighter == actor):
        if stage.shows(mark.fighter):
            _draw_mark(pen, stage, mark, GOLD if mark.fighter == actor else SKY)


def _draw_mark(pen: Pen, stage: Stage, mark: Mark, colour: Colour) -> None:
    """A mark with neither path nor target means to hold his square."""
    fight, way, target = stage.fight, _way(stage, mark), mark.target
    fighter = fight.person(mark.fighter)
    if mark.path or target is None:
        stand = block_at(fight, fighter, mark.path[-1] if mark.path else fighter.at)
        pen.region(fight.layout.block(*stand), colour, 80, line=2)
    if mark.path:
        rim = Vector2(way[0]).move_towards(way[1], 0.55)
        pen.line([(rim.x, rim.y), *way[1:]], colour, 0.1 if colour == GOLD else 0.06)
    if target is not None and target != mark.fighter and _is_plain(stage, target):
        friendly = fight.person(target).side == fighter.side
        pen.halo(stage.where(target), colour if friendly else HARM, stage.span(target))
        if stage.where(target) != way[-1]:
            spans = 0 if mark.path else stage.span(mark.fighter), stage.span(target)
            pen.arrow(way[-1], stage.where(target), colour, spans)
