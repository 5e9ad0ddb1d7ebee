"""How an escort and its ward keep together: who goes ahead, and who waits for whom."""

import numpy as np

from game.fight.actions import Lead, Move, Recall
from game.fight.actions.command import Command
from game.fight.actions.guarding import pestering
from game.fight.combat import holds
from game.fight.movement.movement_range import Reach
from game.fight.state.bodies import footing
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.fight.state.parts import Request
from game.fight.turns.budget import pace, walk_left
from game.street.kernel import Array
from game.street.paths import FAR
from game.street.street import Square
from game.tactics.hunting import next_stop
from game.tactics.memory import Scratch, notes_of
from game.tactics.moving import ADJACENT, disengaging, go_to, hurry_to, if_allowed, make_for_exit
from game.tactics.reacting import dangers
from game.tactics.ways_out import Way, in_the_way, way_of

# Each of these is in half-squares.
AT_HAND = 4  # between a guard and his ward, while all is quiet
A_FEW_STEPS = 6  # that a ward's only guard goes ahead of him
IN_COMPANY = 24  # within which a guard is of any use to his ward
WIDE_BERTH = 14  # that a ward would give to any foe

INDULGED = 3
"""Rounds for which a guard lets his ward do a favour that takes him nowhere."""

PATIENCE = 4
"""Rounds for which a ward waits on an escort that neither fights nor leads on."""


def escort_of(fight: Fight, ward: Fighter) -> list[Fighter]:
    """The guards of `ward` who are near him, and free to do their job."""
    return [
        one
        for one in fight.standing
        if one.role.ward == ward.id
        and one.side == ward.side
        and not (one.social.favour or one.holds.grappling or "peaceable" in one.profile.traits)
        and fight.layout.half_squares(one.at, ward.at) <= IN_COMPANY
    ]


def bound_for(fight: Fight, ward: Fighter) -> Way:
    """Where `ward` is going of his own accord, as his own side knows. It may be nowhere."""
    if not ward.active or ward.social.favour or ward.holds.grappling:
        return ()
    if fight.intel[ward.side].alerted:
        return way_of(fight, ward) if ward.role.tactic == "flee" else ()
    stop = next_stop(ward, notes_of(fight, ward))
    return stop.squares if stop else ()


def blocking(fight: Fight, ward: Fighter, way: Way) -> list[Fighter]:
    """The foes in sight who stand between `ward` and `way`."""
    foes = fight.visible_foes(ward)
    if not (way and foes):
        return []
    field = footing(fight, ward).toward(way, ward.at)
    squares = in_the_way(fight, ward.at, field, [foe.at for foe in foes])
    return [foe for foe in foes if foe.at in squares]


def is_bolting(fight: Fight, ward: Fighter, way: Way) -> bool:
    """Whether `ward` is hunted and has a clear run to `way`, so that his guards cover his back."""
    escorted = fight.scene.terms.wanted is Wanted.SAFE and ward.id == fight.scene.target
    return fight.intel[ward.side].alerted and not (escorted or blocking(fight, ward, way))


def take_station(fight: Fight, guard: Fighter, ward: Fighter) -> Command | None:
    """`guard`'s move to his place: ahead of `ward` if he is the stoutest, or else beside him."""
    way = bound_for(fight, ward) if ward.side == guard.side else ()
    escort = escort_of(fight, ward) if way else []
    first = max(escort, key=lambda one: (not one.creature.animal, one.profile.hp), default=None)
    if first is guard and not is_bolting(fight, ward, way):
        lead = 2 * pace(ward) + 2 if len(escort) > 1 else A_FEW_STEPS
        field = footing(fight, ward).toward(way, ward.at)
        if (ahead := _along(fight, ward, field, lead)) != ward.at:
            if field.item(guard.at) <= field.item(ahead) + 1:
                return go_to(fight, (ahead,), short=A_FEW_STEPS)
            return go_to(fight, (ahead,))
    if fight.intel[guard.side].alerted:
        return hurry_to(fight, (ward.at,), short=ADJACENT)
    return go_to(fight, (ward.at,), short=AT_HAND)


def _along(fight: Fight, walker: Fighter, field: Array, half_squares: int) -> Square:
    """The square that `walker` would reach in going `half_squares` down `field`."""
    at, steps = walker.at, footing(fight, walker).steps
    while field.item(walker.at) - field.item(at) < half_squares:
        onward = min(steps[at], key=field.item, default=at)
        if field.item(onward) >= field.item(at):
            break
        at = onward
    return at


def call_back(fight: Fight, guard: Fighter, ward: Fighter) -> Command | None:
    """`guard`'s word to a `ward` who is led off, kept or pestered, or his move to give it."""
    if guard.role.ward != ward.id or guard.creature.animal or not _is_astray(fight, ward):
        return None
    return if_allowed(fight, Recall(ward.id)) or hurry_to(fight, (ward.at,), short=AT_HAND)


def _is_astray(fight: Fight, ward: Fighter) -> bool:
    if (favour := ward.social.favour) is None:
        return bool(pestering(fight, ward))
    kept = fight.round - (favour.until - fight.rules.influence.favour_rounds)
    led_off = favour.request is Request.FOLLOW and ward.began_at != ward.at
    return led_off or kept >= INDULGED or fight.intel[ward.side].alerted


def carry_out(fight: Fight, guard: Fighter, ward: Fighter) -> Command | None:
    """`guard`'s part in bearing off a fallen `ward` who was trying to get away."""
    if guard.holds.leading == ward.id:
        return make_for_exit(fight, guard, way_of(fight, ward))
    leaving = ward.fallen and ward.role.tactic == "flee" and ward.side == guard.side
    if not leaving or not fight.scene.exits or holds.leader_of(fight, ward):
        return None
    return if_allowed(fight, Lead(ward.id))


def waits_for_escort(fight: Fight, ward: Fighter, notes: Scratch, way: Way) -> bool:
    """Whether `ward` should keep behind his escort this turn, on his way to the exit `way`."""
    escort = escort_of(fight, ward)
    if not (escort and way) or is_bolting(fight, ward, way):
        return False
    left = footing(fight, ward).toward(way, ward.at).item
    if left(ward.at) <= walk_left(fight) or 3 * fight.round > 2 * fight.scene.max_rounds:
        return False
    fighting = any(
        fight.layout.half_squares(foe.at, ward.at) <= IN_COMPANY for foe in fight.visible_foes(ward)
    )
    led = min(left(one.at) for one in escort) + ADJACENT < left(ward.at)
    if led or fighting or "escorted" not in notes:
        notes["escorted"] = fight.round
    return fight.round < notes["escorted"] + PATIENCE


def keep_behind(fight: Fight, ward: Fighter, way: Way) -> Command | None:
    """`ward`'s move toward `way`: behind his foremost guard, near the rest, and wide of foes."""
    if (budget := walk_left(fight)) < 2:
        return None
    guards = [one.at for one in escort_of(fight, ward)]
    left = footing(fight, ward).toward(way, ward.at).astype(np.int32)
    exposed = np.maximum(0, left[guards].min() + 2 - left)
    walks = [np.clip(fight.layout.field((at,), IN_COMPANY), ADJACENT, IN_COMPANY) for at in guards]
    apart = np.sum(walks, axis=0, dtype=np.int32) // len(guards)
    cost = left + 4 * exposed + apart // 2
    if foes := [foe.at for foe in fight.visible_foes(ward)]:
        near = WIDE_BERTH - np.minimum(fight.layout.field(foes, WIDE_BERTH), WIDE_BERTH)
        cost += 2 * near + (2 * apart if near[ward.at] else 0)
    within = Reach(fight, budget, dangers(fight, budget))
    square = within.best_along(np.minimum(cost, FAR).astype(np.uint16))
    return None if square == ward.at else disengaging(fight, Move(within.path(square)))
