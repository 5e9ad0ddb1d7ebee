"""The chances that a full attack kills, when it stops as soon as its target falls."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from game.fight.combat.attack_forecast import Hits, after_swing
from game.fight.combat.forecast import (
    Outlook,
    as_left,
    failure_chance,
    fatal_damage,
    merged,
)
from game.fight.combat.spread import NOTHING, Spread, added, at_least
from game.fight.combat.wounds import can_die_of_shock
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.turn import Swing
from rules.d20.injury import fights_on
from rules.d20.saves import Save


def fates_when_he_stops(
    fight: Fight, attacker: Fighter, target: Fighter, swings: Sequence[Swing], gently: bool | None
) -> tuple[float, float] | None:
    """The chances that `swings` leave `target` dying and dead, if none is aimed at him once down.

    It is None if any of them may do nonlethal damage, as the two kinds are not followed together.
    """
    standing: dict[Hits, list[Outlook]] = {fight.turn.hits: [Outlook(1)]}
    dying = dies = 0.0
    for swing in swings:
        later: dict[Hits, list[Outlook]] = {}
        for hits, before in ((hits, one) for hits, some in standing.items() for one in some):
            alone = [replace(before, lethal=NOTHING)]  # since shock is by the one blow
            for key, blow in after_swing(fight, attacker, target, swing, gently, hits, alone):
                if len(blow.nonlethal) > 1:
                    return None
                wounds = added(before.lethal, _survived(fight, target, blow))
                bleeding, falling, fatal = _thresholds(fight, target, blow)
                dies += blow.chance * (1 - float(wounds[:fatal].sum()))
                dying += blow.chance * at_least(wounds[:fatal], max(bleeding, falling))
                if (up := float(wounds[:falling].sum())) > 0:
                    still = replace(blow, chance=blow.chance * up, lethal=wounds[:falling] / up)
                    later.setdefault(key, []).append(still)
        standing = {hits: merged(outlooks) for hits, outlooks in later.items()}
    return dying, max(0.0, dies)


def _survived(fight: Fight, target: Fighter, blow: Outlook) -> Spread:
    """The chance of each amount of a `blow`'s damage, and that nothing else about it kills."""
    rules, left = fight.rules.injury, as_left(fight, target, blow)
    if blow.slain or left.profile.sheet.constitution <= 0 < target.creature.constitution:
        return np.zeros(1)
    if len(blow.lethal) <= rules.massive_damage or not can_die_of_shock(target):
        return blow.lethal
    shock = failure_chance(fight, target, Save.ENDURE, rules.massive_damage_dc).chance
    massive = np.arange(len(blow.lethal)) >= rules.massive_damage
    return blow.lethal * (1 - float(shock) * massive)


def _thresholds(fight: Fight, target: Fighter, outlook: Outlook) -> tuple[int, int, int]:
    """The least damage in all that leaves `target` bleeding, that fells him, and that kills him."""
    left = as_left(fight, target, outlook).profile
    spare = target.profile.amount("temporary hp") + left.hp - target.profile.hp
    fatal = max(0, fatal_damage(fight, target) + spare)
    falling = target.hp - target.nonlethal + 1 + spare
    if fights_on(target.profile.traits) and not target.nonlethal:
        falling = fatal
    falling = 0 if "helpless" in left.traits else min(max(0, falling), fatal)
    return target.hp + 1 + spare, falling, fatal
