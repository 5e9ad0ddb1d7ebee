"""What may become of one person through one action, worked out with no die rolled."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.fight.combat.spread import (
    NOTHING,
    Spread,
    above_0,
    added,
    at_least,
    mapped,
    mean_of,
    mixed,
)
from game.fight.combat.wounds import can_die_of_shock
from game.fight.state.effects import giving, is_immune
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import save_chance, save_modifiers, skill_modifiers
from game.fight.state.ruleset import profile_in
from rules import odds
from rules.d20.bonuses import Circumstances
from rules.d20.effects import ActiveEffect, Ending
from rules.d20.injury import fights_on
from rules.d20.saves import Save, shown_name
from rules.dice import Modifiers, total
from rules.value import Value

MOST_OUTLOOKS = 128

_ROUNDING = 1e-12


class Chance(NamedTuple):
    """The chance of one roll, with its modifiers and those of any roll against it."""

    of: str  # such as "to hit"
    chance: Fraction
    modifiers: Modifiers = ()
    against: Modifiers = ()
    saver: int | None = None  # whose saving throw it is, if it is one


def skill_chance(actor: Fighter, skill: str, dc: int) -> Chance:
    modifiers = skill_modifiers(actor, skill)
    return Chance(f"to reach {dc}", odds.reaches(total(modifiers), dc), modifiers)


def failure_chance(
    fight: Fight,
    victim: Fighter,
    save: Save,
    dc: int,
    extra: Modifiers = (),
    about: Circumstances = (),
) -> Chance:
    """The chance that `victim` fails a save."""
    rules, modifiers = fight.rules.saves, save_modifiers(fight, victim, save, dc, about) + extra
    label = f"that {victim.name} fails {shown_name(rules, save)}"
    return Chance(
        label, 1 - save_chance(fight, victim, save, total(modifiers)), (), modifiers, victim.id
    )


class Outlook(Value, frozen=True):
    """One way that an action's d20s may fall, and what the person would then suffer."""

    chance: float
    lethal: Spread = NOTHING
    nonlethal: Spread = NOTHING
    healing: Spread = NOTHING
    slain: bool = False
    gains: tuple[str, ...] = ()  # effects
    loses: tuple[str, ...] = ()
    ranks: tuple[tuple[str, int], ...] = ()  # of those effects whose rank has changed, and matters

    @property
    def most_damage(self) -> int:
        return len(self.lethal) + len(self.nonlethal) - 2

    @property
    def matters(self) -> bool:
        changed = self.slain or self.gains or self.loses or self.ranks
        return bool(changed or self.most_damage or len(self.healing) > 1)


def as_left(fight: Fight, person: Fighter, outlook: Outlook) -> Fighter:
    """A likeness of `person` with the effects that `outlook` leaves him, for what comes next."""
    if not (outlook.gains or outlook.loses or outlook.ranks):
        return person
    kept = [one for one in person.effects if one.name not in outlook.loses + outlook.gains]
    effects = (*kept, *map(ActiveEffect, outlook.gains))
    if ranks := dict(outlook.ranks):
        effects = tuple(replace(one, rank=ranks.get(one.name, one.rank)) for one in effects)
    profile = profile_in(fight.scene.ruleset, person.creature, effects)
    return replace(person, effects=effects, profile=profile)


def with_effect(outlook: Outlook, effect: str) -> Outlook:
    """`outlook`, once `effect` has been put on its person."""
    loses = tuple(name for name in outlook.loses if name != effect)
    return replace(outlook, gains=(*outlook.gains, effect), loses=loses)


def with_rank(fight: Fight, person: Fighter, outlook: Outlook, effect: str, rank: int) -> Outlook:
    """`outlook`, once an `effect` that `person` has by then is at `rank`. Below 1, it ends."""
    if rank < 1:
        return without_effects(fight, person, outlook, effect)
    return replace(outlook, ranks=tuple(sorted({**dict(outlook.ranks), effect: rank}.items())))


def without_effects(fight: Fight, person: Fighter, outlook: Outlook, *effects: str) -> Outlook:
    """`outlook`, once `person` is rid of any of `effects` that he has by then."""
    if not effects:
        return outlook
    if not person.prone and _is_helpless(fight, person, outlook):
        gains = tuple(name for name in (*outlook.gains, "prone") if name not in effects)
        woken = not _is_helpless(fight, person, replace(outlook, gains=gains))
        outlook = with_effect(outlook, "prone") if woken else outlook  # where he had dropped
    gains = tuple(name for name in outlook.gains if name not in effects)
    lost = [one for one in person.effects if one.name in effects]
    timed = (fight.scene.effects[one.name] for one in lost if one.turns_left is not None)
    following = (one.followed_by for one in timed if one.followed_by)
    gains += tuple(name for name in following if not is_immune(fight, person, name))
    return replace(outlook, gains=gains, loses=(*outlook.loses, *(one.name for one in lost)))


def after_ending(fight: Fight, person: Fighter, outlook: Outlook, ending: Ending) -> Outlook:
    """`outlook`, once `person` is rid of whatever `ending` ends."""
    ended = as_left(fight, person, outlook).profile.ends.get(ending)
    return without_effects(fight, person, outlook, *ended) if ended else outlook


def wounded(
    fight: Fight, person: Fighter, outlook: Outlook, damage: Spread, nonlethal: bool
) -> list[Outlook]:
    """`outlook` with more `damage` to `person`. It splits in two if being hurt ends an effect."""
    if len(damage) == 1:
        return [outlook]
    hurt, unhurt = after_ending(fight, person, outlook, "hurt"), []
    if hurt is not outlook and (none := float(damage[0])):
        unhurt = [replace(outlook, chance=outlook.chance * none)]
        hurt = replace(hurt, chance=outlook.chance * (1 - none))
        damage = above_0(damage)
    if nonlethal:
        return [*unhurt, replace(hurt, nonlethal=added(hurt.nonlethal, damage))]
    return [*unhurt, replace(hurt, lethal=added(hurt.lethal, damage))]


def suffering(
    fight: Fight, target: Fighter, outlook: Outlook, lethal: Spread, nonlethal: Spread
) -> list[Outlook]:
    """`outlook` with both kinds of damage of one blow."""
    cut = wounded(fight, target, outlook, lethal, False)
    return [later for each in cut for later in wounded(fight, target, each, nonlethal, True)]


def split_by_fall(person: Fighter, outlook: Outlook) -> Iterator[tuple[Outlook, bool]]:
    """`outlook` in parts, each with whether its damage fells `person`."""
    if outlook.most_damage <= (vigour := person.hp - person.nonlethal):
        yield outlook, False
        return
    wounds = np.maximum(0, np.arange(len(outlook.lethal)) - person.profile.amount("temporary hp"))
    for bruises in np.flatnonzero(outlook.nonlethal).tolist():
        dogged = fights_on(person.profile.traits) and not (person.nonlethal or bruises)
        falls = (wounds + bruises > vigour) & (not dogged)
        for felled in False, True:
            if len(lethal := np.trim_zeros(outlook.lethal * (falls == felled), "b")):
                share = float(lethal.sum())
                chance = outlook.chance * share * float(outlook.nonlethal[bruises])
                part = replace(outlook, chance=chance, lethal=lethal / share)
                yield replace(part, nonlethal=np.pad(NOTHING, (bruises, 0))), felled


def pooled(outlooks: list[Outlook]) -> list[Outlook]:
    """`outlooks`, or if a great many saves have split them, one for the slain and one for the rest.

    A pool has every effect that any of its members has, so it overstates their chances.
    """
    if len(outlooks) <= MOST_OUTLOOKS or len(outlooks := merged(outlooks)) <= MOST_OUTLOOKS:
        return outlooks
    pools = [[one for one in outlooks if one.slain is slain] for slain in (False, True)]
    return [_as_one(pool) for pool in pools if any(one.chance for one in pool)]


def merged(outlooks: list[Outlook]) -> list[Outlook]:
    """`outlooks`, with those that differ only in their amounts made into one."""
    alike: dict[object, list[Outlook]] = {}
    for one in outlooks:
        if one.chance:
            kind = one.slain, frozenset(one.gains), frozenset(one.loses), one.ranks
            alike.setdefault(kind, []).append(one)
    return [_as_one(pool) for pool in alike.values()]


def _as_one(pool: list[Outlook]) -> Outlook:
    chances = [one.chance for one in pool]
    return Outlook(
        sum(chances),
        mixed([one.lethal for one in pool], chances),
        mixed([one.nonlethal for one in pool], chances),
        mixed([one.healing for one in pool], chances),
        pool[0].slain,
        tuple(dict.fromkeys(name for one in pool for name in one.gains)),
        tuple(dict.fromkeys(name for one in pool for name in one.loses)),
        max(one.ranks for one in pool),
    )


def _is_helpless(fight: Fight, person: Fighter, outlook: Outlook) -> bool:
    return "helpless" in as_left(fight, person, outlook).profile.traits


class Forecast(Value, frozen=True):
    """What an action may do to one person, over all the ways that its dice may fall."""

    person: int
    damage: float = 0  # on average, counting misses and saves
    most_damage: int = 0
    healing: float = 0  # on average
    falls: float = 0  # the chance that he is left helpless or dead...
    dying: float = 0  # ...that he is left bleeding...
    dies: float = 0  # ...and that he dies at once
    may_kill: bool = False  # at once or by bleeding, however unlikely it is
    gains: Mapping[str, float] = {}  # the chance of each effect being put on him
    loses: Mapping[str, float] = {}
    untouched: float = 1  # the chance that he is neither hurt nor healed
    amounts: Sequence[float] = (1,)  # the chance of each amount of damage, from 0...
    lethal_amounts: Sequence[float] = (1,)  # ...and of lethal damage

    @property
    def matters(self) -> bool:
        return bool(self.most_damage or self.healing or self.may_kill or self.gains or self.loses)


def summarise(fight: Fight, person: Fighter, outlooks: Iterable[Outlook]) -> Forecast:
    """The forecast for `person`, given every way that things may go for him."""
    damage = healing = falls = dying = dies = touched = 0.0
    gains: dict[str, float] = {}
    loses: dict[str, float] = {}
    possible = [outlook for outlook in outlooks if outlook.chance > 0]
    for outlook in possible:
        chance, (fallen, bleeding, dead) = outlook.chance, _fates(fight, person, outlook)
        damage += chance * (mean_of(outlook.lethal) + mean_of(outlook.nonlethal))
        healing += chance * mean_of(outlook.healing)
        spared = float(outlook.lethal[0] * outlook.nonlethal[0] * outlook.healing[0])
        touched += chance * (1 if outlook.slain else 1 - spared)
        falls, dying, dies = (
            falls + chance * fallen,
            dying + chance * bleeding,
            dies + chance * dead,
        )
        for tally, names in (gains, outlook.gains), (loses, outlook.loses):
            for name in dict.fromkeys(names) if names else ():
                tally[name] = tally.get(name, 0) + chance * (1 - dead)
        for name, gone in _spent_with_temporary_hp(person, outlook):
            loses[name] = loses.get(name, 0) + chance * max(0, gone - dead)
    most = max((one.most_damage for one in possible), default=0)
    deadly = (
        max(
            0,
            min(person.hp, fight.rules.injury.massive_damage - 1, fatal_damage(fight, person) - 1),
        )
        + 1
    )
    may_kill = dying + dies > _ROUNDING or any(
        one.slain or len(one.lethal) > deadly for one in possible
    )
    return Forecast(
        person.id, damage, most, healing, falls, dying, dies, may_kill, gains, loses, 1 - touched,
        *(_amounts(possible) if most else ()),
    )  # fmt: skip


def _amounts(outlooks: list[Outlook]) -> list[Sequence[float]]:
    """The chance of each amount of damage over all of `outlooks`, and of lethal damage."""
    chances = [one.chance for one in outlooks]
    both = [added(one.lethal, one.nonlethal) for one in outlooks]
    lethal = [one.lethal for one in outlooks]
    return [tuple(mixed(spreads, chances).tolist()) for spreads in (both, lethal)]


def _spent_with_temporary_hp(person: Fighter, outlook: Outlook) -> list[tuple[str, float]]:
    """The effect that gives `person` temporary hit points, with the chance that all are lost."""
    if not (spare := person.profile.amount("temporary hp")) or len(outlook.lethal) <= spare:
        return []
    name = giving(person, "temporary hp")
    return [] if name in outlook.loses else [(name, at_least(outlook.lethal, spare))]


def also_to(
    forecasts: list[Forecast], person: Fighter, change: Callable[[Forecast], Forecast]
) -> list[Forecast]:
    """`forecasts`, with a `change` to the one for `person`, which is added if he has none."""
    if all(one.person != person.id for one in forecasts):
        forecasts = [*forecasts, Forecast(person.id)]
    return [change(one) if one.person == person.id else one for one in forecasts]


def _fates(fight: Fight, person: Fighter, outlook: Outlook) -> tuple[float, float, float]:
    """The chances that `person` is left fallen, bleeding and dead, in one `outlook`.

    Healing that comes with damage is not counted against it.
    """
    left = as_left(fight, person, outlook)
    if outlook.slain or left.profile.sheet.constitution <= 0 < person.creature.constitution:
        return 1, 0, 1
    rules, lethal = fight.rules.injury, outlook.lethal
    if spare := person.profile.amount("temporary hp"):
        lethal = mapped(lethal, lambda amount: max(0, amount - spare))
    if (frailer := person.profile.hp - left.profile.hp) > 0:  # he has lost Constitution
        lethal = np.pad(lethal, (frailer, 0))
    elif frailer:
        person = replace(person, hp=person.hp - frailer)
    fatal, bleeding = fatal_damage(fight, person), max(1, person.hp + 1)
    alive, dies = lethal[:fatal], at_least(lethal, fatal)
    if len(alive) > rules.massive_damage and can_die_of_shock(person):
        shock = failure_chance(fight, person, Save.ENDURE, rules.massive_damage_dc)
        dies += at_least(alive, rules.massive_damage) * float(shock.chance)
        alive = alive.copy()
        alive[rules.massive_damage :] *= 1 - float(shock.chance)
    vigour = person.hp - person.nonlethal
    falls = dies + at_least(added(alive, outlook.nonlethal), vigour + 1)
    if fights_on(person.profile.traits) and not person.nonlethal:
        unbruised = at_least(alive, bleeding) * float(outlook.nonlethal[0])
        falls, alive = falls - unbruised, alive * (1 - float(outlook.nonlethal[0]))
    if len(outlook.healing) > 1 and not outlook.most_damage:
        falls = _stays_down(person, outlook.healing)
    if "helpless" in left.profile.traits:
        falls = 1
    return falls, at_least(alive, bleeding), dies


def fatal_damage(fight: Fight, person: Fighter) -> int:
    """The least damage that kills `person` outright."""
    destroyed = "destroyed at 0" in person.profile.traits
    return person.hp - (0 if destroyed else fight.rules.injury.dead_at)


def _stays_down(person: Fighter, healing: Spread) -> float:
    """The chance that `healing` is too little to leave `person` conscious."""
    if fights_on(person.profile.traits) and not person.nonlethal:
        return 0
    amounts = np.arange(len(healing))
    hp = np.minimum(person.profile.hp, person.hp + amounts)
    return float(healing[hp < np.maximum(0, person.nonlethal - amounts)].sum())
