"""The obvious thing to do about a person or a square, which is what a plain click does."""

from collections.abc import Iterator
from dataclasses import replace

from game.fight import actions as do
from game.fight.actions.aid import needs_aid
from game.fight.actions.command import Command
from game.fight.actions.doors import doors_at
from game.fight.combat.reach import is_within, limits_of
from game.fight.movement import movement_range
from game.fight.movement.movement_range import known_threats
from game.fight.options import allowed
from game.fight.preview import Preview
from game.fight.state.bodies import block_at, footing, span_at, whole_span
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY, PEACEABLE
from game.fight.turns.budget import walk_left
from game.street.geometry import Path
from game.street.paths import FAR
from game.street.street import Square
from game.tactics.quick.ideas import attacks_on
from game.ui.planning.journeys import plan_journey
from game.ui.play.intents import Intent, direct, leaves_an_action, with_approach

DETOUR = 15
"""Feet that a click will add to a walk to provoke less."""


def is_foe(fight: Fight, other: Fighter) -> bool:
    actor, scene = fight.actor, fight.scene
    if other.side == actor.side:
        return False
    if other.id == scene.target and actor.side == PARTY:
        return scene.terms.wanted is not Wanted.SAFE
    rival = other.side not in PEACEABLE and other.role.suspected and other.reputation.recognised
    return rival or other.id in fight.foes_of(actor) or other.id in actor.holds.grappling


def can_reach(fight: Fight, other: Fighter) -> bool:
    """Whether `other` is no further from the actor than his melee weapon can strike."""
    actor = fight.actor
    blocks = block_at(fight, actor), block_at(fight, other)
    return is_within(fight.layout, *blocks, (0, limits_of(actor, actor.profile.melee)[1]))


def corner_for(fight: Fight, square: Square) -> Square:
    """The top left of where the actor would stand to cover `square`: roomy, then near."""
    actor, layout = fight.actor, fight.layout
    if (span := whole_span(actor)) == 1:
        return square
    corners = [
        corner
        for corner in layout.margin(square, 1, span - 1, 0)
        if fight.scene.street.can_stand(corner)
        and square in layout.block(*block_at(fight, actor, corner))
    ]

    def drawbacks(corner: Square) -> tuple[bool, int, int]:
        blocked = not movement_range.can_stop(fight, corner)
        return blocked, -span_at(fight, actor, corner), layout.half_squares(actor.at, corner)

    return min(corners, key=drawbacks, default=square)


def about_person(fight: Fight, person: int, *, furtive: bool) -> Intent | None:
    """What a plain click on `person` does, or None if nothing is obvious, as for a bystander."""
    actor, other = fight.actor, fight.person(person)
    if other is actor:
        urgent = do.StandUp(), do.Escape(), do.BreakFree(), do.PickUp(), do.Leave()
        own = (direct(fight, command) for command in urgent)
        return next((intent for intent in own if not intent.refusal), None)
    if not is_foe(fight, other):
        return with_approach(fight, do.Aid(person)) if needs_aid(other) else None
    tried = None
    for command in _against(fight, other, furtive):
        tried = with_approach(fight, command, furtive=furtive, press_on=True)
        if not tried.refusal:
            return tried
    far = tried and not (can_reach(fight, other) or fight.turn.blows)
    return (_toward(fight, other.at, furtive=furtive) if far else None) or tried


def _against(fight: Fight, foe: Fighter, furtive: bool) -> Iterator[Command]:
    """The commands to try on `foe`, best first. The last one's refusal is the one to tell."""
    actor, scene = fight.actor, fight.scene
    wanted_alive = foe.id == scene.target and scene.terms.wanted is Wanted.TAKEN
    if foe.dead or not (foe.active or foe.id == scene.target):
        return
    if foe.fallen and scene.terms.wanted is Wanted.DEAD:
        yield do.CoupDeGrace(foe.id, furtive)
    elif not foe.active:
        yield do.Lead(foe.id) if foe.captured else do.Manacle(foe.id)
        return
    gently = wanted_alive or None
    if fight.turn.blows:
        yield do.NextBlow(foe.id, gently)
        return
    if foe.id in actor.holds.grappling:
        yield from [do.Manacle(foe.id), do.Pin(foe.id)]
        return
    for attack in attacks_on(fight, foe):
        if not furtive or attack.quietly().furtive:
            yield attack.quietly() if furtive else attack
    yield do.Strike(foe.id, gently, furtive)


def about_square(fight: Fight, square: Square, *, furtive: bool) -> Intent:
    """What a plain click on `square` does: the safest sensible way there, or as near as can be."""
    if fight.actor.prone:
        return direct(fight, do.StandUp())
    square = corner_for(fight, square)
    paths, step = paths_to(fight, square, furtive=furtive), direct(fight, do.Step(square))
    if not paths:
        return set_out(fight, square, furtive=furtive) or _no_way(fight, square, step)
    walks = [direct(fight, do.Move(path, furtive)) for path in paths]
    ways = list(walks)
    if walks[0].provokes and not furtive:
        ways += [
            step,
            *(direct(fight, kind(path)) for kind in (do.Tumble, do.Withdraw) for path in paths),
        ]
    sensible = (way for way in ways if _is_sensible(fight, way, walks[0]))
    # Of equally safe ways the first wins: the shortest, and a walk, which may leave him an action.
    return min(sensible, key=lambda way: way.risk, default=walks[0])


def _is_sensible(fight: Fight, way: Intent, shortest: Intent) -> bool:
    """Whether `way` is near the `shortest`, or else provokes nobody and costs no further action."""
    if way.refusal or way.previews[0].feet <= shortest.previews[0].feet + DETOUR:
        return not way.refusal
    spares, plain = (leaves_an_action(fight, one.commands[0]) for one in (way, shortest))
    return not way.provokes and spares >= plain


def paths_to(fight: Fight, square: Square, *, furtive: bool) -> list[Path]:
    """The actor's paths to `square`: the shortest, the safest that leaves an action, the safest."""
    whole, one_move = (walk_left(fight, furtive=furtive, keep=keep) for keep in (0, 1))
    searches = (
        movement_range.Reach(fight, budget, known_threats(fight) if careful else [])
        for budget, careful in ((whole, False), (one_move, True), (whole, True))
    )
    return list(
        dict.fromkeys(
            found.path(square) for found in searches if square in found and square != fight.actor.at
        )
    )


def _no_way(fight: Fight, square: Square, step: Intent) -> Intent:
    if not step.refusal:
        return step
    if not fight.scene.street.can_stand(square):
        reason = "Nobody can stand there."
    elif fight.actor.holds.grappling:
        return step
    elif walk_left(fight) < 2:
        reason = "No movement is left this turn."
    else:
        reason = "There is no way nearer."
    return Intent("Move", step.commands, (Preview(reason),))


def set_out(fight: Fight, square: Square, *, furtive: bool) -> Intent | None:
    """This turn's way toward `square`, with the journey of several turns that it begins, if any."""
    first = _toward(fight, square, furtive=furtive)
    if first is None or first.refusal:
        return first
    return replace(first, journey=plan_journey(fight, first.commands[0], square, furtive=furtive))


def _toward(fight: Fight, square: Square, *, furtive: bool) -> Intent | None:
    actor, layout = fight.actor, fight.layout
    if not fight.scene.street.can_stand(square) or actor.prone or actor.holds.grappling:
        return None
    field = footing(fight, actor).toward((square,), actor.at)
    if field[actor.at] == FAR:
        return None
    within = movement_range.Reach(fight, walk_left(fight, furtive=furtive), known_threats(fight))
    best = within.nearest(field)
    if best != actor.at and field[best] < field[actor.at]:
        nearer = direct(fight, do.Move(within.path(best), furtive))
        return Intent(f"{nearer.name} nearer", nearer.commands, nearer.previews)
    shut = [door for door in doors_at(fight, actor.at) if door not in layout.open_doors]
    onward = sorted(
        (at for at in layout.steps[actor.at] if field[at] < field[actor.at]), key=field.item
    )
    ways = [*map(do.UseDoor, shut), *allowed(fight, [do.Elbow(at) for at in onward])]
    return direct(fight, ways[0]) if ways else None
