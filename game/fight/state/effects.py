"""Puts effects on a fighter and takes them off. `combat.wounds` sees to any fall that follows."""

from math import inf

from msgspec.structs import replace

from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.ruleset import profile_in
from game.fight.state.zones import LOOKS
from rules.d20.bonuses import Statistic
from rules.d20.effects import ActiveEffect, Ending


def attach(
    fight: Fight, fighter: Fighter, name: str, source: int | None = None, turns: int | None = None
) -> None:
    """Put an effect on `fighter` at its first rank."""
    put_on(fight, fighter, ActiveEffect(name, source, turns))


def put_on(fight: Fight, fighter: Fighter, new: ActiveEffect) -> None:
    """Put a `new` effect on `fighter`, in the place of any of its name that he has already."""
    effects = fighter.effects
    for place, old in enumerate(effects):
        if old.name == new.name:
            if (standing := _combined(fight, old, new)) is not old:
                set_effects(fight, fighter, (*effects[:place], standing, *effects[place + 1 :]))
            return
    set_effects(fight, fighter, (*effects, new))


def is_immune(fight: Fight, fighter: Fighter, effect: str) -> bool:
    return not fighter.profile.immunities.isdisjoint(fight.scene.effects[effect].descriptors)


def _combined(fight: Fight, old: ActiveEffect, new: ActiveEffect) -> ActiveEffect:
    """Of two of one effect the stronger stands, or else the longer, unless their ranks add up."""
    if fight.scene.effects[new.name].stacks:
        return replace(new, rank=old.rank + new.rank)
    return max(
        old, new, key=lambda one: (one.rank, inf if one.turns_left is None else one.turns_left)
    )


def detach(fight: Fight, fighter: Fighter, name: str) -> None:
    """Take an effect off `fighter`, if he has it. The end of one that was timed is an event."""
    for place, effect in enumerate(effects := fighter.effects):
        if effect.name == name:
            set_effects(fight, fighter, effects[:place] + effects[place + 1 :])
            if effect.turns_left is not None and not fighter.dead:
                fight.events.append(events.Condition(fight.round, fighter.id, name, False))
                after = fight.scene.effects[name].followed_by
                if after and not is_immune(fight, fighter, after):
                    fight.events.append(events.Condition(fight.round, fighter.id, after, True))
                    attach(fight, fighter, after)


def weaken(fight: Fight, fighter: Fighter, name: str, ranks: int) -> None:
    """Take some `ranks` off an effect that is on `fighter`. With none left, it ends."""
    for place, effect in enumerate(effects := fighter.effects):
        if effect.name == name and effect.rank <= ranks:
            detach(fight, fighter, name)
        elif effect.name == name:
            weaker = replace(effect, rank=effect.rank - ranks)
            set_effects(fight, fighter, (*effects[:place], weaker, *effects[place + 1 :]))


def giving(fighter: Fighter, statistic: Statistic) -> str:
    """The name of the effect that gives `fighter` the most of a `statistic` that he has."""
    best = max(fighter.profile.bonuses[statistic], key=lambda bonus: bonus.modifier.value)
    return best.modifier.reason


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


def set_effects(fight: Fight, fighter: Fighter, effects: tuple[ActiveEffect, ...]) -> None:
    """Give `fighter` just these `effects`, and the profile that they and his sheet make."""
    old, new = fighter.profile, profile_in(fight.scene.ruleset, fighter.creature, effects)
    fighter.effects, fighter.profile = effects, new
    if new.hp != old.hp and not fighter.dead:
        fighter.hp += new.hp - old.hp
    if (old.bears_on_attacks or new.bears_on_attacks) and (
        changed := LOOKS & (old.traits.keys() ^ new.traits.keys())
    ):
        fight.changed_looks += tuple((fighter.id, trait) for trait in sorted(changed))
        fight.unsettled = True
    if new.span != old.span and fighter.present:
        fight.refit(fighter)
