"""What hit points and nonlethal damage leave a creature able to do."""

from enum import StrEnum

from rules.rulebook import InjuryRules


class Health(StrEnum):
    FIT = "fit"
    STAGGERED = "staggered"
    DISABLED = "disabled"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    STABLE = "stable"
    DEAD = "dead"


CONSCIOUS = frozenset({Health.FIT, Health.STAGGERED, Health.DISABLED})


def health(rules: InjuryRules, hp: int, nonlethal: int, *, stable: bool = False) -> Health:
    """The state of a creature with so many hit points left.

    >>> from rules.rulebook import standard_rules
    >>> print(health(standard_rules().injury, hp=4, nonlethal=4))
    staggered
    """
    if hp > nonlethal:
        return Health.FIT
    if hp <= rules.dead_at:
        return Health.DEAD
    if hp < 0:
        return Health.STABLE if stable else Health.DYING
    if nonlethal > hp:
        return Health.UNCONSCIOUS
    return Health.DISABLED if hp == 0 else Health.STAGGERED
