"""What one use of a power does to each person whom it reaches, and to its user."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.crowd.people import NOBODY
from game.fight.combat import wounds, zone_shapes
from game.fight.combat.casting import delivery_of
from game.fight.combat.delivery import Delivery, works_on
from game.fight.combat.forecast import Outlook, after_ending, with_effect
from game.fight.combat.operations import deliver, foresee, roll_damage
from game.fight.combat.power_attacks import Volley, foresee_strikes, strike
from game.fight.state.bodies import squares_of
from game.fight.state.effects import end_effects, is_immune
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.parts import LastUse
from game.street.cover import Cover
from game.street.layout import Layout
from game.street.street import Square
from rules.attitude import HARMS, Deed
from rules.d20.injury import DYING
from rules.d20.operations import Damage, Heal, Impact
from rules.d20.powers import AimedAt, Case, Power, Shape
from rules.d20.saves import Save
from rules.d20.zones import Area
from rules.dice import Modifier, Modifiers, Roll
from rules.value import Value

__all__ = ["Cast", "area", "delivery_of", "people_in"]

Rolls = dict[Impact, list[Roll]]
"""The damage that one use of a power has rolled so far, for everyone in its area alike."""


class Cast(Value, frozen=True):
    """One use of a power, with its option chosen, by `user` at `centre`."""

    power: Power
    user: Fighter
    centre: Square
    target: int | None = None  # the first, if it is aimed at people
    dc: int | None = None  # that a check has set
    spent: int = 0  # the uses that it has cost, once they are paid

    def delivery(self, impact: Impact, rank: int = 1) -> Delivery:
        usual = delivery_of(self.power, self.user, impact, rank)
        return usual if self.dc is None else replace(usual, fixed_dc=self.dc)

    def case_for(self, fight: Fight, person: Fighter) -> Case | None:
        """What the power does to `person`, if anything."""
        for case in self.power.cases:
            if not case.impact.is_choosy or works_on(fight, self.delivery(case.impact), person):
                return case
        return None

    def aimed_at(self, fight: Fight, person: Fighter) -> tuple[Case, Delivery]:
        """What is tried on `person`, even if it cannot work."""
        case = self.case_for(fight, person) or self.power.usual
        return case, self.delivery(case.impact, self.points(case, person))

    def points(self, case: Case, person: Fighter) -> int:
        """The uses that are spent on `person`: one, or as many as he has need of."""
        if not self.power.by_the_point or self.spent:
            return self.spent or 1
        wounded = max(person.profile.hp - person.hp, person.nonlethal)
        return max(
            1, min(self.user.uses_left(self.power.name), person.hp if case.hostile else wounded)
        )

    def shelter(self, fight: Fight, case: Case, person: Fighter) -> Modifiers:
        """What cover adds to the save of `person`."""
        origin = self.centre if self.power.shape is Shape.BURST else self.user.at
        if case.impact.save is not Save.DODGE or origin == person.at:
            return ()
        sheltered = fight.ground_cover(origin, person.at) is Cover.HARD
        return (Modifier("cover", fight.rules.combat.cover_dodge),) if sheltered else ()

    def volley_at(self, fight: Fight, person: Fighter, missiles: int = 1) -> Volley | None:
        """What is sent at `person`, if he is picked out for harm and so must be found or hit."""
        if self.power.aim is not AimedAt.PERSON or self.power.radius or person.id == self.user.id:
            return None
        case, delivery = self.aimed_at(fight, person)
        if not case.hostile:
            return None
        cover = self.shelter(fight, case, person)
        return Volley(self.power, delivery, person, missiles, person.id == self.target, cover)

    def deed_toward(self, fight: Fight, person: Fighter) -> Deed | None:
        """What the mob would make of the power being used on `person`, short of a killing."""
        case = self.case_for(fight, person) or self.power.usual
        heals = case.impact.has(Heal)
        if heals and not case.impact.effects and not wounds.is_hurt(person):
            return None  # there is nothing to cure
        return Deed.SAVE_LIFE if heals and person.health is DYING else case.deed


def area(fight: Fight, power: Power, user: Fighter, centre: Square) -> list[Square]:
    """The squares that `power` covers when `user` aims it at `centre`. Walls shelter the rest."""
    layout = fight.layout
    if own := zone_shapes.own_shape(power):
        return zone_shapes.outline(layout, own, user.at, centre)
    cornered = power.bursts_from_a_corner
    start = centre if power.shape is Shape.BURST and not cornered else user.at
    return list(_covered(layout.bare, power.shape, power.radius, start, centre, cornered))


@lru_cache(maxsize=2048)
def _covered(
    layout: Layout, shape: Shape, feet: int, start: Square, centre: Square, cornered: bool
) -> tuple[Square, ...]:
    origin = centre if shape is Shape.BURST else start
    if cornered:
        squares = layout.around_corner(centre, start, feet)
    elif shape is Shape.BURST:
        squares = layout.within(centre, feet)
    else:
        squares = (layout.cone if shape is Shape.CONE else layout.ray)(start, centre, feet)
    return tuple(square for square in squares if layout.sees(origin, square))


def people_in(fight: Fight, squares: Collection[Square]) -> list[int]:
    """Those who stand on `squares`, and then those who lie there."""
    on = fight.crowd.on
    standing = [person for square in squares if (person := on[square]) != NOBODY]
    fallen = [one for one in fight.fighters.values() if one.fallen and one.present]
    covered = set(squares) if fallen else set()
    lying = [one.id for one in fallen if not covered.isdisjoint(squares_of(fight, one))]
    return list(dict.fromkeys(standing + lying))


def work_on(fight: Fight, cast: Cast, person: Fighter, rolls: Rolls, times: int = 1) -> None:
    """Let `cast` work on `person`, with so many of its missiles."""
    case, delivery = cast.aimed_at(fight, person)
    cover = cast.shelter(fight, case, person)
    if case.deed in HARMS:
        wounds.take_offence(fight, person)
    if volley := cast.volley_at(fight, person, times):
        strike(fight, volley)
        return
    for missile in range(times):
        if missile or case.impact not in rolls:
            rolls[case.impact] = roll_damage(fight, delivery)
        deliver(fight, delivery, person, rolls[case.impact], cover)


def foresee_on(
    fight: Fight, cast: Cast, person: Fighter, outlook: Outlook, times: int = 1
) -> list[Outlook]:
    """What `work_on` may make of one `outlook` for `person`."""
    case, delivery = cast.aimed_at(fight, person)
    cover = cast.shelter(fight, case, person)
    if case.deed in HARMS:
        outlook = after_ending(fight, person, outlook, "attacked")
    if volley := cast.volley_at(fight, person, times):
        return foresee_strikes(fight, volley, outlook)
    outlooks = [outlook]
    for _ in range(times):
        outlooks = foresee(fight, delivery, person, outlooks, cover)
    for zone in cast.power.zones:  # he saves before the zone has any hold on him
        if isinstance(zone, Area) and zone.inside and not is_immune(fight, person, zone.inside):
            outlooks = [with_effect(one, zone.inside) for one in outlooks]
    return outlooks


def is_an_attack(fight: Fight, cast: Cast, people: Sequence[Fighter]) -> bool:
    """Whether `cast` means harm to any of `people` but its user."""
    others = (one for one in people if one.id != cast.user.id)
    return any(cast.aimed_at(fight, one)[0].hostile for one in others)


def work_on_user(fight: Fight, cast: Cast, attacking: bool) -> None:
    """Do what `cast` does to its own user. A power that this grants him has just been used."""
    user, own = cast.user, cast.power.on_user
    if attacking and "attacks" in user.profile.ends:
        end_effects(fight, user, "attacks")
        wounds.reassess(fight, user)
    if own.operations and not user.dead:
        delivery = _for_user(fight, cast)
        deliver(fight, delivery, user, roll_damage(fight, delivery))
        granted = (name for effect in own.effects for name in fight.scene.effects[effect].grants)
        just_now = LastUse(fight.round + 1, cast.centre, cast.target)
        user.last_uses = {**user.last_uses, **dict.fromkeys(granted, just_now)}


def _for_user(fight: Fight, cast: Cast) -> Delivery:
    dc = cast.delivery(cast.power.impact).dc(fight)
    return replace(cast.delivery(cast.power.on_user.at_spell_dc), fixed_dc=dc)


def foresee_for_user(
    fight: Fight, cast: Cast, outlooks: list[Outlook], attacking: bool, hurts: float
) -> list[Outlook]:
    """The user's `outlooks` after `work_on_user`, given the chance that `cast` `hurts` anybody."""
    user, power = cast.user, cast.power
    if attacking:
        outlooks = [after_ending(fight, user, one, "attacks") for one in outlooks]
    if attacking and power.attack:
        outlooks = [after_ending(fight, user, one, "attack roll") for one in outlooks]
    for damage in (one for impact in power.impacts for one in impact.operations):
        if isinstance(damage, Damage) and damage.feeds:
            fed = [
                replace(with_effect(one, damage.feeds), chance=one.chance * hurts)
                for one in outlooks
            ]
            outlooks = fed + [replace(one, chance=one.chance * (1 - hurts)) for one in outlooks]
    if not power.on_user.operations:
        return outlooks
    return foresee(fight, _for_user(fight, cast), user, outlooks)
