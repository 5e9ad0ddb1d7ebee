"""Puts effects on a fighter and takes them off. `combat.wounds` sees to any fall that follows."""

from msgspec.structs import replace

from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import profile_in
from rules.d20.effects import ActiveEffect, Ending


def attach(
    fight: Fight, fighter: Fighter, name: str, source: int | None = None, turns: int | None = None
) -> None:
    """Put an effect on `fighter`. If he has it already, the longer of the two stands."""
    new, effects = ActiveEffect(name, source, turns), fighter.effects
    for place, old in enumerate(effects):
        if old.name == name:
            if old.turns_left is not None and (turns is None or turns > old.turns_left):
                _set(fight, fighter, (*effects[:place], new, *effects[place + 1 :]))
            return
    _set(fight, fighter, (*effects, new))


def detach(fight: Fight, fighter: Fighter, name: str) -> None:
    """Take an effect off `fighter`, if he has it. The end of one that was timed is an event."""
    for place, effect in enumerate(effects := fighter.effects):
        if effect.name == name:
            _set(fight, fighter, effects[:place] + effects[place + 1 :])
            if effect.turns_left is not None and not fighter.dead:
                fight.events.append(events.Condition(fight.round, fighter.id, name, False))


def end_effects(fight: Fight, fighter: Fighter, ending: Ending) -> None:
    """Take off `fighter` whatever `ending` ends."""
    for name in fighter.profile.ends.get(ending, ()):
        detach(fight, fighter, name)


def count_down(fight: Fight, fighter: Fighter) -> None:
    """Count one of `fighter`'s turns against each of his timed effects."""
    fighter.effects = tuple(
        one if one.turns_left is None else replace(one, turns_left=one.turns_left - 1)
        for one in fighter.effects
    )
    for effect in fighter.effects:
        if effect.turns_left is not None and effect.turns_left <= 0:
            detach(fight, fighter, effect.name)


def _set(fight: Fight, fighter: Fighter, effects: tuple[ActiveEffect, ...]) -> None:
    fighter.effects, fighter.profile = effects, profile_in(fight.scene, fighter.creature, effects)
