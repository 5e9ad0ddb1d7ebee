"""What a scene is played by, apart from its place and its people.

Profiles and forecasts depend on nothing else, so scenes that are alike in this share them: the
mixes of a sweep, the fights of a campaign, and a scene before and after an edit.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakValueDictionary

from rules.d20.creature import Creature
from rules.d20.effects import ActiveEffect, Effect
from rules.d20.powers import Power
from rules.d20.profile import Profile
from rules.d20.profiling import profile_of
from rules.rulebook import Rulebook


@dataclass(frozen=True, eq=False, slots=True, weakref_slot=True)
class Ruleset:
    """The numbers and definitions in force. Get one from `shared_ruleset`."""

    rules: Rulebook
    effects: Mapping[str, Effect]
    powers: Mapping[str, Power]

    def __reduce__(self) -> tuple[object, ...]:
        return shared_ruleset, (self.rules, self.effects, self.powers)


# Caches tell these apart by identity, which is quick, so there is only ever one of each.
_RULESETS: WeakValueDictionary[Hashable, Ruleset] = WeakValueDictionary()
_CREATURES: WeakValueDictionary[Hashable, Creature] = WeakValueDictionary()


def shared_ruleset(
    rules: Rulebook, effects: Mapping[str, Effect], powers: Mapping[str, Power]
) -> Ruleset:
    """The one `Ruleset` with these `rules`, `effects` and `powers`."""
    key = repr(rules), tuple(effects.items()), tuple(powers.items())
    return _RULESETS.setdefault(key, Ruleset(rules, effects, powers))


def shared_creature(creature: Creature) -> Creature:
    """The one `Creature` that stands for all who are just like `creature`."""
    return _CREATURES.setdefault((repr(creature), creature.token), creature)


@lru_cache(maxsize=2048)
def profile_in(ruleset: Ruleset, creature: Creature, effects: tuple[ActiveEffect, ...]) -> Profile:
    """The index of `creature`'s feats and of the `effects` on him, by `ruleset`."""
    if (gist := bare(effects)) != effects:
        return profile_in(ruleset, creature, gist)
    return profile_of(ruleset.rules, ruleset.effects, creature, effects)


@lru_cache(maxsize=2048)
def bare(effects: tuple[ActiveEffect, ...]) -> tuple[ActiveEffect, ...]:
    """`effects` as a profile reads them: not whose they are, nor how long the timed have left."""
    return tuple(
        ActiveEffect(one.name, None, one.turns_left and 1, one.rank, None, one.level)
        for one in effects
    )
