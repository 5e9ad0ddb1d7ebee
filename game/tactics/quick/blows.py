"""The options that a weapon or a bare hand gives: blows, tricks and charges."""

from collections.abc import Iterator, Sequence

from game.fight.actions import Charge, Manacle, SpringAttack, Strike
from game.fight.combat.flanking import flanks
from game.fight.combat.opportunity import openings_along
from game.fight.combat.reach import limits_of
from game.fight.movement.movement_range import squares_to_flank
from game.fight.state.bodies import span_at
from game.fight.state.fighter import Fighter
from game.fight.state.scene import WATCH
from game.street.cover import HARD_COVER, melee_cover
from game.street.street import Square
from game.tactics.moving import if_safe
from game.tactics.quick.appraisal import Best
from game.tactics.quick.prospects import Manner
from game.tactics.quick.situation import Option, Situation
from game.tactics.reacting import is_risky

HAMPERED = 0.65
"""What is left of a blow's worth when it is struck round a corner, or by one who is squeezing."""

FOR_A_FRIEND = 0.6
"""What it is worth to give a friend the flank as well."""


CHARGING = 0.25
"""How much more a charger has to fear, for his lower AC."""


def in_melee(situation: Situation, foe: Fighter) -> Iterator[Option]:
    """The best blow at `foe` for each reach that the actor has, from the best square for it."""
    fight, actor = situation.fight, situation.actor
    plain, flanking = situation.best_blows(foe, Manner.MELEE), []
    if situation.engaged and flanks(fight, actor, actor.at, foe):
        flanking = [actor.at]
    elif situation.walk or situation.steps:
        flanking = squares_to_flank(fight, actor, foe)
    for best in situation.best_blows(foe, Manner.FLANKING) if flanking else ():
        if best.whole.worth + FOR_A_FRIEND > situation.least:
            squares = situation.squares_reaching(foe, best.limits)
            there = [square for square in flanking if square in squares]
            yield from _from_best_square(situation, foe, best, there, FOR_A_FRIEND)
    for best in plain:
        if best.whole.worth > situation.least:
            squares = situation.squares_reaching(foe, best.limits)
            yield from _from_best_square(
                situation, foe, best, (actor.at,) if foe.at == actor.at else squares, 0
            )


def _from_best_square(
    situation: Situation, foe: Fighter, blows: Best, squares: Sequence[Square], extra: float
) -> Iterator[Option]:
    fight, here, danger = situation.fight, situation.actor.at, situation.danger.get
    whole = blows.whole if fight.turn.actions > 1 else blows.single
    walking, steps = blows.single if situation.walk else None, situation.steps
    least, best = situation.least, None
    for square in squares:
        blow = whole if square == here or square in steps else walking
        if blow is None or blow.worth + extra - danger(square, 0) <= least:
            continue
        if (cost := situation.cost_of(square)) is None:
            continue
        worth = (
            blow.worth * (HAMPERED if _is_hampered(situation, square, foe) else 1) + extra - cost
        )
        if worth > least:
            least, best = worth, (square, blow.form)
    if best:
        yield Option(least, best[0], best[1].on_person(fight, foe.id))


def _is_hampered(situation: Situation, square: Square, foe: Fighter) -> bool:
    if situation.span > 1:
        return span_at(situation.fight, situation.actor, square) < situation.span
    return (
        foe.profile.span == 1 and melee_cover(situation.fight.layout, square, foe.at) is HARD_COVER
    )


def charging(situation: Situation, foe: Fighter) -> Iterator[Option]:
    """A charge at `foe`, if there is a safe run."""
    fight, actor = situation.fight, situation.actor
    pounces = "pounce" in actor.profile.traits
    found = situation.best_blows(foe, Manner.MELEE if pounces else Manner.CHARGE)
    if not found or (blow := found[0].whole).worth <= situation.least:
        return
    charge = Charge(foe.id, getattr(blow.form, "nonlethal", None))
    path = charge.route(fight, actor)
    if (
        path
        and situation.is_allowed(path[-1])
        and not is_risky(fight, openings_along(fight, actor, path))
    ):
        yield Option(
            blow.worth - (1 + CHARGING) * situation.danger.get(path[-1], 0), actor.at, charge
        )


def springing(situation: Situation, foe: Fighter) -> Iterator[Option]:
    """A Spring Attack on `foe`, which leaves the actor out of his reach."""
    fight, actor = situation.fight, situation.actor
    found = situation.best_blows(foe, Manner.MELEE)
    if found and (blow := found[0].single) and isinstance(blow.form, Strike):
        spring = SpringAttack(foe.id, blow.form.nonlethal)
        if not spring.refusal(fight, actor) and if_safe(fight, spring):
            yield Option(blow.worth, actor.at, spring)


def binding(situation: Situation, foe: Fighter) -> Iterator[Option]:
    """Manacles for a `foe` who is pinned or helpless, which put him out of the fight for good."""
    stake = situation.stake(foe)
    if stake.killing <= 0 or not foe.named or (not foe.fallen and situation.actor.side != WATCH):
        return
    for square in situation.squares_reaching(foe, limits_of(situation.actor, None)):
        if (cost := situation.cost_of(square)) is not None:
            yield Option(
                stake.weight * (stake.left + stake.felling) - cost, square, Manacle(foe.id)
            )
