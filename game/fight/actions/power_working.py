"""One use of a power, from the moment that it goes off to the mob's judging of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.fight.combat import places, powers
from game.fight.combat.dispelling import dispel_zones
from game.fight.combat.operations import roll_damage
from game.fight.combat.power_forecasts import Reached
from game.fight.combat.power_targets import has_area, pool_chances, reached, spend_pool
from game.fight.combat.powers import Cast
from game.fight.mob import deeds
from game.fight.mob.deeds import Doing
from game.fight.state.fight import Fight
from game.fight.state.parts import LastUse
from rules.attitude import Deed
from rules.d20.powers import AimedAt


def spend(fight: Fight, cast: Cast) -> Cast:
    """Pay the uses that `cast` costs, and start any wait for the next. Return it as paid for."""
    power, user, uses = cast.power, cast.user, 1
    if power.by_the_point and cast.target is not None:
        uses = cast.aimed_at(fight, fight.person(cast.target))[1].rank
    for _ in range(uses):
        user.spend(power.name)
    if power.recharge or power.roams or power.keeps_target:
        wait = cast.delivery(power.impact).amount(fight, power.recharge or "0")
        ready = fight.round + fight.roller(user, "duration", "roll to recharge").roll(wait)
        user.last_uses = {**user.last_uses, power.name: LastUse(ready, cast.centre, cast.target)}
    return replace(cast, spent=uses)


def work(fight: Fight, cast: Cast, others: Sequence[int], furtive: bool) -> None:
    """Do all that `cast` does, and let whoever sees it judge."""
    user, felt = cast.user, cast.power.aim is not AimedAt.CUP
    doings = _displays(cast) + (_reach_people(fight, cast, others) if felt else _taint(fight, cast))
    if fight.zones:
        dispel_zones(fight, cast)
    if felt:
        places.screen(fight, cast)
    deeds.commit(fight, user, doings, furtive=furtive, unfelt=not felt)
    places.follow(fight, cast)


def _displays(cast: Cast) -> list[Doing]:
    return [Doing(Deed.DISPLAY, detail=cast.power.name)] * cast.power.display


def _taint(fight: Fight, cast: Cast) -> list[Doing]:
    assert cast.target is not None
    owner = fight.fighters[cast.target]
    owner.tainted_cup = cast.power.name, cast.user.id
    return [Doing(cast.power.deed, owner)] if cast.power.deed else []


def _reach_people(fight: Fight, cast: Cast, others: Sequence[int]) -> list[Doing]:
    power, aimed = cast.power, reached(fight, cast, others)
    rolls = (
        {power.impact: roll_damage(fight, cast.delivery(power.impact))} if has_area(power) else {}
    )
    people = [person for person, _ in aimed]
    taken = {person.id for person in people}
    if power.hit_dice_pool:
        # The deed is the same however the dice fall, to everyone whom they might have stretched to.
        at_risk = pool_chances(fight, cast, people)
        aimed = [(person, times) for person, times in aimed if person.id in at_risk]
        taken = {person.id for person in spend_pool(fight, cast, people)}
    attacking, doings = powers.is_an_attack(fight, cast, [person for person, _ in aimed]), []
    for likeness, times in aimed:
        person = fight.enlist(likeness.id)
        deed = cast.deed_toward(fight, person)
        if person.id in taken:
            powers.work_on(fight, cast, person, rolls, times)
        if deed := Deed.MURDER if person.dead else deed:
            doings.append(Doing(deed, person))
    powers.work_on_user(fight, cast, attacking)
    return doings


def meant(fight: Fight, cast: Cast, people: list[Reached]) -> list[Doing]:
    """The deeds of `cast` toward `people`, if it kills nobody."""
    toward = ((cast.deed_toward(fight, one.person), one.person) for one in people)
    return [Doing(deed, person) for deed, person in toward if deed] + _displays(cast)
