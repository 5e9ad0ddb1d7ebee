"""All of one creature's effects, indexed, so that one who has none pays nothing for them."""

from collections.abc import Mapping

from rules.d20.bonuses import Circumstances, Circumstantial, Statistic, stacked
from rules.d20.creature import Creature
from rules.d20.damage import Defences, ExtraDice, Qualities
from rules.d20.effects import Activity, Ending, FollowUp, Occasion, Trait, Trigger
from rules.d20.weapon import Routine, Weapon
from rules.dice import Modifier, Modifiers, total
from rules.value import Value

Limits = tuple[int, int]
"""The nearest and the furthest that somebody can strike, in feet."""


def reach_with(weapon: Weapon, reach: int, on_sheet: int) -> Limits:
    """How far `weapon` strikes for one whose `reach` may differ from that `on_sheet`."""
    if not weapon.reach:
        return 0, reach
    furthest = weapon.reach * max(5, reach) // max(5, on_sheet)
    return 0 if weapon.adjacent else min(reach + 5, furthest), furthest


class WorkedBonus(Circumstantial, frozen=True):
    """A bonus whose formula has been worked out for its owner."""

    modifier: Modifier


class WorkedExtra(Circumstantial, frozen=True):
    dice: ExtraDice
    of_weapon: bool = False  # the weapon's own dice take the place of these


class RankedTrigger(Value, frozen=True):
    effect: str
    rank: int
    trigger: Trigger


class Profile(Value, frozen=True, kw_only=True):
    """A creature as his effects leave him. See `profiling.profile_of`."""

    names: frozenset[str]
    ranks: Mapping[str, int]
    sheet: Creature  # with his ability scores as they are now; its totals are unchanged
    kinds: frozenset[str]
    as_target: Circumstances  # of any attack on him...
    as_attacker: Circumstances  # ...and by him
    bonuses: Mapping[Statistic, tuple[WorkedBonus, ...]]
    extra_damage: tuple[WorkedExtra, ...]
    counts_as: Qualities  # what his effects make of his weapons
    defences: Defences | None
    immunities: frozenset[str]
    forbids: Mapping[Activity, str]  # each with what to say of one who tries it
    grants: frozenset[str]
    stances: Mapping[str, int]  # that he may adopt, each with its highest rank
    follow_ups: Mapping[FollowUp, str]  # each with the name of an effect that gives it
    traits: Mapping[Trait, str]  # likewise
    triggers: tuple[RankedTrigger, ...]
    ends: Mapping[Ending, tuple[str, ...]]  # the names of the effects that each ends
    wearing: tuple[str, ...]  # those of his effects that wear out as they stop damage
    melee: Weapon  # in hand
    routines: tuple[Routine, ...]  # his full attacks, without any extra attacks
    hp: int  # when unhurt
    size: int  # steps above Medium
    span: int  # squares a side
    reach: int  # feet
    limits: Limits  # of his `melee` weapon; one with no reach darts in, and has 5 ft
    speed: int  # feet
    opportunities: int  # attacks of opportunity in a round
    has_powers: bool  # spent or not
    has_arts: bool  # a full attack, a stance, a follow-up, or a power that might better an attack
    has_upkeep: bool  # something may happen to him as his turn starts
    timed: bool  # some of the effects will wear off
    bears_on_attacks: bool  # by or on its owner

    def modifiers(
        self, statistic: Statistic, base: Modifiers = (), circumstances: Circumstances = ()
    ) -> Modifiers:
        """The `base` modifiers to `statistic`, and those from effects that hold and stack."""
        if (bonuses := self.bonuses.get(statistic)) is None:
            return base
        return stacked(base + tuple([one.modifier for one in bonuses if one.holds(circumstances)]))

    def bonus(self, statistic: Statistic, circumstances: Circumstances = ()) -> int:
        """What his effects add to `statistic`."""
        return total(self.modifiers(statistic, (), circumstances))

    def amount(self, statistic: Statistic, circumstances: Circumstances = ()) -> int:
        """The best that he has of something that does not add up, such as spell resistance."""
        if (bonuses := self.bonuses.get(statistic)) is None:
            return 0
        return max([0, *(one.modifier.value for one in bonuses if one.holds(circumstances))])

    def reach_with(self, weapon: Weapon) -> Limits:
        """The nearest and the furthest that he can strike with `weapon`, in feet."""
        return reach_with(weapon, self.reach, self.sheet.reach)

    def triggered(
        self, occasions: tuple[Occasion, ...], circumstances: Circumstances = ()
    ) -> list[RankedTrigger]:
        """The triggers that any of `occasions` sets off."""
        return [
            each
            for each in self.triggers
            if each.trigger.on in occasions and each.trigger.holds(circumstances)
        ]
