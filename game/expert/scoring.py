"""How well a finished fight went for a side. A margin tells plans apart sooner than wins do."""

from game.fight.objectives.common import named, target
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY, is_enemy_side

MARGIN = 0.5
"""The part of a score that is for the margin. The rest is for winning."""

ON_HIS_FEET = 0.3
"""What a fighter on his last hit point is worth, against a whole one."""

STALEMATE = 0.7
"""The part of their score that foes keep when the party only runs out of time."""


def has_won(fight: Fight, side: str) -> bool:
    return (fight.outcome is Outcome.WON) == (side == PARTY)


def score(fight: Fight, side: str) -> float:
    """From 0 for a rout to 1 for a win that cost nothing."""
    party = (1 - MARGIN) * (fight.outcome is Outcome.WON) + MARGIN * _margin(fight)
    if side == PARTY:
        return party
    return (1 - party) * (STALEMATE if fight.outcome is Outcome.TIMEOUT else 1)


def _margin(fight: Fight) -> float:
    """How far the party came toward its objective, and how safely, from 0 to 1."""
    terms, everyone = fight.scene.terms, named(fight)
    party = [one for one in everyone if one.side == PARTY]
    won, left = fight.outcome is Outcome.WON, _strength(party)
    if terms.rout:
        enemies = [one for one in everyone if is_enemy_side(one.side)]
        return (1 + left) / 2 if won else (1 - _strength(enemies)) / 2
    if terms.flight:
        return (1 + min(map(_health, party))) / 2 if won else left / 4
    his = target(fight)
    if terms.wanted is Wanted.SAFE:
        return (2 + _health(his) + left) / 4 if won else 0.1
    # A kill with no getaway is no nearer to a win than a miss is.
    return (3 + left) / 4 if won else his.captured / 4


def _health(fighter: Fighter) -> float:
    if fighter.fallen or fighter.captured:
        return 0
    share = (fighter.hp - fighter.nonlethal) / max(1, fighter.profile.hp)
    return ON_HIS_FEET + (1 - ON_HIS_FEET) * max(0, min(1, share))


def _strength(fighters: list[Fighter]) -> float:
    """The share that `fighters` have left of their hit points."""
    whole = sum(one.creature.hp for one in fighters)
    return sum(_health(one) * one.creature.hp for one in fighters) / max(1, whole)
