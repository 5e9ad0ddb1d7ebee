"""The options that a weapon or a bare hand gives: blows, tricks and charges."""

from collections.abc import Iterable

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
from game.tactics.quick.appraisal import CHARGE, FLANKING, MELEE, Best
from game.tactics.quick.situation import Option, Situation
from game.tactics.reacting import is_risky

HAMPERED = 0.65
"""What is left of a blow's worth when it is struck round a corner, or by one who is squeezing."""

FOR_A_FRIEND = 0.6
"""What it is worth to give a friend the flank as well."""

CHARGING = 0.25
"""How much more a charger has to fear, for his lower AC."""


def offer_in_melee(situation: Situation, foe: Fighter) -> None:
    """Offer the best blow at `foe` for each reach that the actor has, from the best square."""
    fight, actor, blows = situation.fight, situation.actor, situation.blows_at(foe)
    flanking = []
    if situation.engaged and flanks(fight, actor, actor.at, foe):
        flanking = [actor.at]
    elif situation.walk or situation.can_step:
        flanking = squares_to_flank(fight, actor, foe)
    for best in blows[FLANKING] if flanking else ():
        if best.whole.worth + FOR_A_FRIEND > situation.least:
            squares = situation.squares_reaching(foe, best.limits)
            there = filter(squares.__contains__, flanking)
            _offer_best_square(situation, foe, best, there, FOR_A_FRIEND)
    for best in blows[MELEE]:
        if best.whole.worth > situation.least:
            on_top = foe.at == actor.at
            squares = (actor.at,) if on_top else situation.squares_reaching(foe, best.limits)
            _offer_best_square(situation, foe, best, squares, 0)


def _offer_best_square(
    situation: Situation, foe: Fighter, blows: Best, squares: Iterable[Square], extra: float
) -> None:
    standing, danger = situation.standing, situation.danger.get
    whole = blows.whole if situation.fight.turn.actions > 1 else blows.single
    least, best = situation.least, None
    for square in squares if situation.walk else filter(standing.__contains__, squares):
        blow = whole if square in standing else blows.single
        if blow is None or blow.worth + extra - danger(square, 0) <= least:
            continue
        if (cost := situation.cost_of(square)) is None or blow.worth + extra - cost <= least:
            continue
        share = HAMPERED if _is_hampered(situation, square, foe) else 1
        if (worth := blow.worth * share + extra - cost) > least:
            least, best = worth, (square, blow.form)
    if best:
        situation.offer(Option(least, best[0], best[1].on_person(situation.fight, foe.id)))


def _is_hampered(situation: Situation, square: Square, foe: Fighter) -> bool:
    if situation.span > 1:
        return span_at(situation.fight, situation.actor, square) < situation.span
    return (
        foe.profile.span == 1 and melee_cover(situation.fight.layout, square, foe.at) is HARD_COVER
    )


def charging(situation: Situation, foe: Fighter) -> Option | None:
    """A charge at `foe`, if there is a safe run."""
    fight, actor = situation.fight, situation.actor
    found = situation.blows_at(foe)[MELEE if "pounce" in actor.profile.traits else CHARGE]
    if not found or (blow := found[0].whole).worth <= situation.least:
        return None
    charge = Charge(foe.id, getattr(blow.form, "nonlethal", None))
    if not (path := charge.route(fight, actor)):
        return None
    worth = blow.worth - (1 + CHARGING) * situation.danger.get(path[-1], 0)
    if worth <= situation.least or not situation.is_allowed(path[-1]):
        return None
    safe = not is_risky(fight, openings_along(fight, actor, path))
    return Option(worth, actor.at, charge) if safe else None


def springing(situation: Situation, foe: Fighter) -> Option | None:
    """A Spring Attack on `foe`, which leaves the actor out of his reach."""
    fight, actor, found = situation.fight, situation.actor, situation.blows_at(foe)[MELEE]
    if not (found and (blow := found[0].single) and isinstance(blow.form, Strike)):
        return None
    spring = SpringAttack(foe.id, blow.form.nonlethal)
    safe = not spring.refusal(fight, actor) and if_safe(fight, spring)
    return Option(blow.worth, actor.at, spring) if safe else None


def offer_binding(situation: Situation, foe: Fighter) -> None:
    """Offer manacles for a `foe` who is pinned or helpless. They put him out of the fight."""
    stake = situation.stake(foe)
    if stake.killing <= 0 or not foe.named or (not foe.fallen and situation.actor.side != WATCH):
        return
    worth = stake.weight * (stake.left + stake.felling)
    for square in situation.squares_reaching(foe, limits_of(situation.actor, None)):
        if (cost := situation.cost_of(square)) is not None:
            situation.offer(Option(worth - cost, square, Manacle(foe.id)))
