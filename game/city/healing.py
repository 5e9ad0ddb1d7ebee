"""Healing powers between fights: whom they work on, how many they reach, and what they spend."""

from game.city import gear, upkeep
from game.city.state import Campaign, Character
from rules.d20.creature import Casting
from rules.d20.formulas import Formula, evaluate
from rules.d20.operations import Heal, Impact
from rules.d20.powers import Affects, AimedAt, Power
from rules.d20.subjects import is_by_nature, is_meant_for
from rules.dice import Dice


class Healing:
    """A power in the hands of a healer, among those of the party who are in his ward."""

    def __init__(self, campaign: Campaign, healer: Character, power: Power) -> None:
        self.campaign, self.healer, self.power = campaign, healer, power

    def patients(self) -> list[Character]:
        """Those who are hurt, and whom the power would heal."""
        here = self.campaign.at_large_in(self.healer.ward)
        return [one for one in here if _lacks(one) and self._reaches(one) and self._cures(one)]

    def others(self, first: Character) -> list[Character]:
        """Who else is healed by a use on `first`. If not all can be, the worst hurt are."""
        rest = sorted(
            (one for one in self.patients() if one is not first), key=_lacks, reverse=True
        )
        if self.power.radius:
            return rest
        return rest[: max(0, self._amount(self.power.targets or "1").bonus - 1)]

    def uses(self, first: Character) -> int:
        """What a use on `first` spends: one, or one for each hit point that he lacks."""
        if not self.power.by_the_point:
            return 1
        return min(_lacks(first), gear.equipped(self.campaign, self.healer).powers[self.power.name])

    def heal(self, first: Character, uses: int) -> None:
        """Heal `first` and the `others`, with so many `uses` spent."""
        for patient in (first, *self.others(first)):
            cures = (self._amount(cure, uses) for cure in self._cures(patient))
            amount = max(0, sum(self.campaign.dice().roll(cure) for cure in cures))
            patient.nonlethal = max(0, patient.nonlethal - amount)
            upkeep.heal(self.campaign, patient, amount)

    def _reaches(self, patient: Character) -> bool:
        power = self.power
        within = patient is self.healer or power.aim is not AimedAt.SELF or power.radius > 0
        return within and power.affects in (Affects.ANYONE, Affects.ALLIES)

    def _cures(self, patient: Character) -> list[Formula]:
        """What the power heals `patient` by. As in a fight, the first case that fits is used."""
        impacts = (case.impact for case in self.power.cases)
        impact = next((one for one in impacts if self._works_on(one, patient)), Impact())
        return [one.amount for one in impact.operations if isinstance(one, Heal)]

    def _works_on(self, impact: Impact, patient: Character) -> bool:
        creature, profile = patient.creature, gear.profile(self.campaign, patient)
        if impact.most_hit_dice and creature.hit_dice > self._amount(impact.most_hit_dice).bonus:
            return False
        standing = {"ally": True, "self": patient is self.healer, "helpless": not patient.able}

        def he_is(word: str) -> bool:
            return standing.get(word) or is_by_nature(word, creature, profile, self.healer.creature)

        return profile.immunities.isdisjoint(impact.descriptors) and is_meant_for(impact, he_is)

    def _amount(self, formula: Formula, rank: int = 1) -> Dice:
        creature = self.healer.creature
        level = creature.casting.get(self.power.name, Casting()).caster_level
        rules = self.campaign.city.rules
        return evaluate(formula, rules, creature, rank, level or self.power.caster_level)


def _lacks(patient: Character) -> int:
    return max(patient.wounds, patient.nonlethal)
