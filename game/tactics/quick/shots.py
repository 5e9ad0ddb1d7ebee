"""The options that a bow gives, and the squares to shoot or cast from."""

import numpy as np

from game.fight.actions.attacks import SINGLE
from game.fight.combat.attack_modifiers import aim
from game.fight.combat.reach import facing_squares
from game.fight.combat.readiness import furthest_shot
from game.fight.mob.deeds import Doing
from game.fight.state.bodies import as_if_at
from game.fight.state.fighter import Fighter
from game.street.compass import feet
from game.street.street import Square
from game.tactics.melee import by_distance
from game.tactics.quick.appraisal import FAR_SHOT, NEAR_SHOT
from game.tactics.quick.sheets import measure
from game.tactics.quick.situation import Option, Situation
from game.tactics.quick.temper import minds_the_mob, worth_of_deeds
from game.tactics.quick.worth import frailty
from rules.attitude import Deed
from rules.d20.attack import hit_chance

COVER_SOUGHT_WITHIN = 7
"""Half-squares."""

SOONER = 0.3
"""The share of a deed's cost that comes of doing it some rounds before he must."""

COVER_STOPS = 0.15
"""The share of an archer's damage that cover is reckoned to save, as he has other targets."""


def squares_with_a_line(situation: Situation, mark: Square, within: int) -> list[Square]:
    """Where the actor might aim at `mark` from: here or a step out of reach, or else a walk off."""
    layout, here = situation.fight.layout, situation.actor.at
    if layout.sees(here, mark, within):
        steps = situation.standing_squares() if situation.danger.get(here) else ()
        clear = (at for at in steps if layout.sees(at, mark, within))
        safest = min(clear, key=lambda at: situation.danger.get(at, 0), default=here)
        return [here] if safest == here else [safest, here]
    if situation.walk < 2 or layout.distance(here, mark) > within + feet(situation.walk):
        return []
    squares = np.array(situation.reach.others(), np.int64)
    clear = (at for at in squares[layout.sees_each(mark, squares, within)].tolist())
    costs = [(cost, at) for at in clear if (cost := situation.cost_of(at)) is not None]
    return [min(costs)[1]] if costs else []


def offer_shots(situation: Situation, foe: Fighter, far: int) -> None:
    """Offer the best shot at `foe`, `far` half-squares off, from each square worth a thought."""
    fight, actor, bow = situation.fight, situation.actor, situation.actor.creature.ranged
    if bow is None:
        return
    near = bow.thrown or feet(far) <= fight.rules.combat.sneak_attack_range
    found = situation.blows_at(foe)[NEAR_SHOT if near else FAR_SHOT]
    if not found or found[0].whole.worth <= situation.least:
        return
    single, whole = found[0].single, found[0].whole if fight.turn.actions > 1 else found[0].single
    mark = facing_squares(fight, actor, foe)[1]
    squares = dict.fromkeys(squares_with_a_line(situation, mark, furthest_shot(fight, bow)), 0.0)
    if foe is situation.near[0][2]:
        squares |= _cover(situation)
    blame = _blame_for_starting(situation, foe) if squares else 0
    for square, saved in squares.items():
        each, cost = whole if square in situation.standing else single, situation.cost_of(square)
        if each and cost is not None and each.to_hit and fight.layout.sees(square, mark):
            taken = aim(fight, as_if_at(fight, actor, square), foe, bow, bow.nonlethal, SINGLE)
            hits = float(hit_chance(taken))
            worth = each.worth * hits / each.to_hit
            cost += situation.pressure_at(square) - saved + blame * (1 - hits)
            situation.offer(Option(worth - cost, square, each.form.on_person(fight, foe.id)))


def _blame_for_starting(situation: Situation, foe: Fighter) -> float:
    """What it costs to anger the mob by a first shot at `foe` now, and not by a blow later."""
    fight, actor = situation.fight, situation.actor
    if actor.id in foe.harms.in_sight_by or not minds_the_mob(fight, actor):
        return 0
    return -SOONER * worth_of_deeds(fight, actor, [Doing(Deed.VIOLENCE, foe)])


def _cover(situation: Situation) -> dict[Square, float]:
    """A square nearby with cover from the nearest archer, and what it would save the actor."""
    fight, actor, scene = situation.fight, situation.actor, situation.scene
    archers = [foe for foe in situation.known if foe.named and foe.creature.ranged]
    if not archers or not fight.turn.fresh or situation.walk < 2 or situation.pressure:
        return {}
    archer = by_distance(fight, actor, archers)[0][2]
    if fight.ground_cover(archer.at, actor.at):
        return {}
    layout, saved = fight.layout, measure(scene.ruleset, archer.creature).shots * COVER_STOPS
    for square in layout.within(actor.at, feet(COVER_SOUGHT_WITHIN)):
        beside_something = len(layout.steps[square]) < len(layout.around[square])
        near = beside_something and square in situation.reach
        covered = near and fight.ground_cover(archer.at, square)
        if covered and not fight.ground_cover(square, situation.near[0][2].at):
            return {square: saved * frailty(situation.stake(actor))}
    return {}
