"""Draws a preview on the map: its path, its aim, its area and those whom it would catch."""

from pygame import Vector2

from game.fight import actions as do
from game.fight.state.bodies import block_at
from game.ui.animation.stage import Stage
from game.ui.board.pen import Pen
from game.ui.kit import shapes
from game.ui.kit.theme import GOLD, HARM, HELP, HINDER, INK, VIOLET, WHITE, Point
from game.ui.planning.route_marks import draw_journey
from game.ui.play.caught import Caught
from game.ui.play.intents import Intent
from game.ui.play.selection import Selection
from rules.d20.powers import AimedAt, Shape

DANGER = 190, 16, 10

_RINGS = {Caught.FOE: GOLD, Caught.FRIEND: HARM, Caught.BYSTANDER: HINDER, Caught.HELPED: HELP}


def walk_of(selection: Selection, intent: Intent) -> list[Point]:
    actor = selection.session.fight.actor
    return [selection.stage.placement.middle(actor.id, at) for at in (actor.at, *intent.path)]


def goal_of(selection: Selection, intent: Intent) -> Point | None:
    """Where the arrow of `intent` points, if it has one."""
    fight, command = selection.session.fight, intent.commands[-1]
    if isinstance(command, do.Use) and (centre := command.centre(fight, fight.actor)) is not None:
        on_a_person = fight.scene.powers[command.power].aim in (AimedAt.PERSON, AimedAt.SELF)
        if intent.target is None or not on_a_person:
            return selection.stage.place(centre)
    return None if intent.target is None else selection.stage.where(intent.target)


def draw_intent(pen: Pen, selection: Selection, intent: Intent, caught: dict[int, Caught]) -> None:
    stage, fight, command = selection.stage, selection.session.fight, intent.commands[-1]
    way, goal = walk_of(selection, intent), goal_of(selection, intent)
    if intent.path:
        _draw_walk(pen, selection, intent, way)
    if intent.journey:
        colour = VIOLET if selection.furtive else INK
        draw_journey(pen, stage, intent.journey.legs, colour, len(intent.path))
    if isinstance(command, do.Use):
        pen.region(intent.previews[-1].area, VIOLET, 52, line=2)
        _draw_caught(pen, stage, caught)
        if fight.scene.powers[command.power].shape is not Shape.BURST:
            goal = None  # a cone or a line has a direction, and no centre to ring
    if goal and goal != way[-1]:
        span = 1
        if intent.target is not None and goal == stage.where(intent.target):
            span = stage.span(intent.target)
        if span > 1 or not intent.previews[-1].area:  # an area's own outline shows where it falls
            pen.halo(goal, GOLD, span)
        pen.arrow(way[-1], goal, GOLD, (stage.span(fight.actor.id), span))
    for foe in intent.provokes if intent.risk else ():
        pen.badge("threat", stage.corner(foe, -0.2, -0.24), DANGER, 0.52, WHITE)


def _draw_walk(pen: Pen, selection: Selection, intent: Intent, way: list[Point]) -> None:
    fight = selection.session.fight
    colour = HARM if intent.risk else VIOLET if selection.furtive else INK
    if fight.actor.profile.span > 1:
        pen.region(fight.layout.block(*block_at(fight, fight.actor, intent.path[-1])), colour, 50)
    rim = Vector2(way[0]).move_towards(way[1], 0.6)
    pen.line([(rim.x, rim.y), *way[1:]], colour)
    pen.stamp(shapes.emblem("circle", pen.size(0.6, 10), colour, 0.12, 90), way[-1])


def _draw_caught(pen: Pen, stage: Stage, caught: dict[int, Caught]) -> None:
    for person, how in caught.items():
        if not stage.shows(person):
            continue
        if how is Caught.BYSTANDER:
            ring = shapes.emblem("circle", pen.size(1.1), _RINGS[how], 0.07, 0)
            pen.stamp(ring, stage.where(person))
        else:
            pen.halo(stage.where(person), _RINGS[how], stage.span(person))
        if how is Caught.FRIEND:
            pen.badge("warn", stage.corner(person, 0.4, -0.38), WHITE, 0.5, DANGER)
