"""An empty yard, in which any action can be forecast between two sheets and nothing else.

What is worked out here holds wherever those two meet, so it need be worked out only once.
"""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from game.crowd.people import Kind
from game.fight.setup import set_scene
from game.fight.state.fight import Fight, Intel
from game.fight.state.fighter import Fighter
from game.fight.state.ruleset import Ruleset, profile_in
from game.fight.state.scene import PARTY, TOWNSFOLK, Role, Scene
from game.street.compass import SQUARE_FEET
from game.street.street import Street
from game.tactics.quick.sheets import Sheet
from rules.attitude import Ledger
from rules.d20.creature import Creature, Weapon
from rules.dice import Dice

_WIDTH, _HEIGHT = 48, 12
_YARD = Street(_WIDTH, _HEIGHT, np.zeros(_WIDTH * _HEIGHT, np.uint8))
_SIDES = PARTY, "rivals", PARTY
_FRIEND = Creature("friend", "guard", 1, 10, Weapon("sword", 0, Dice(1, 8)))

ACTOR, TARGET = 0, 1
"""Their ids."""

UNFELLABLE = 1_000_000
"""The hit points of everyone in the yard, so that no forecast depends on anybody's wounds."""


@lru_cache(maxsize=16)
def _yard(ruleset: Ruleset) -> Fight:
    """A fight under `ruleset`, with places for an actor, his target and his friend."""
    roles = tuple(Role(str(at), _FRIEND, side, at) for at, side in enumerate(_SIDES))
    folk = tuple(Role("", _FRIEND, TOWNSFOLK, kind=kind) for kind in Kind)
    rules, effects, powers = ruleset.rules, ruleset.effects, ruleset.powers
    return set_scene(Scene("yard", _YARD, rules, roles, folk, powers, effects=effects), seed=0)


def bout(
    ruleset: Ruleset,
    mine: Sheet,
    his: Sheet,
    feet: int,
    *,
    flanking: bool = False,
    allied: bool = False,
) -> Fight:
    """A fight, only to be read, with its actor and his target so many `feet` apart."""
    fight = _yard(ruleset).clone()
    fight.round, column = 1, 0
    for fighter in fight.fighters.values():
        fight.lift(fighter)
    sheets = mine, his, *[(_FRIEND, ())] * flanking
    for person, sheet in enumerate(sheets):
        fighter = _step_in(fight, person, sheet, column, PARTY if allied else _SIDES[person])
        column += fighter.profile.span + (0 if person else max(0, feet // SQUARE_FEET - 1))
    everyone = frozenset(range(len(sheets)))
    for side in fight.intel:
        foes = frozenset(one.id for one in fight.order if one.side != side)
        fight.intel[side] = Intel(everyone, foes, alerted=True)
    fight.recount(*fight.order)
    fight.actor = fight.fighters[ACTOR]
    return fight


def _step_in(fight: Fight, person: int, sheet: Sheet, column: int, side: str) -> Fighter:
    creature, effects = sheet
    profile, square = (
        profile_in(fight.scene.ruleset, creature, effects),
        _WIDTH + min(column, _WIDTH - 9),
    )
    fighter = replace(
        fight.fighters[person], creature=creature, effects=effects, profile=profile, side=side,
        at=square, began_at=square, hp=UNFELLABLE, nonlethal=profile.hp, ledger=Ledger(),
        fallen="helpless" in profile.traits, opportunities=profile.opportunities,
    )  # fmt: skip
    fight.fighters[person] = fighter
    fight.order.append(fighter)
    fight.place(fighter, square)
    return fighter
