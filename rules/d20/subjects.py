"""Whom an impact is meant for: the words of `only` and `never`, in a fight or out of one."""

from collections.abc import Callable

from rules.d20.creature import Creature
from rules.d20.operations import Impact
from rules.d20.profile import Profile

WITLESS = 2
"""The most Intelligence that a creature can have, and still understand no word."""


def is_by_nature(word: str, creature: Creature, profile: Profile, user: Creature) -> bool:
    """Whether `word` is true of `creature`, whose `profile` this is, whatever side he is on."""
    if word == "witless" and (creature.animal or creature.intelligence <= WITLESS):
        return True
    if word == "another type" and creature.creature_type != user.creature_type:
        return True
    return word in profile.kinds or word in profile.traits or word in profile.names


def is_meant_for(impact: Impact, he_is: Callable[[str], bool]) -> bool:
    """Whether somebody is all of the `only` of `impact`, and none of its `never`."""
    return all(map(he_is, impact.only)) and not any(map(he_is, impact.never))
