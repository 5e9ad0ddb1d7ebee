"""What each action may do between two sheets: its forecast, in a form that suits any wounds."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache, partial
from itertools import accumulate

from msgspec.structs import replace

from game.fight.actions import ACTIONS, Charge, FullAttack, Shoot
from game.fight.actions.attacks import WeaponAttack
from game.fight.actions.charge import ChargingBlow, MovingAttack
from game.fight.actions.command import Command, OnPerson
from game.fight.combat import power_forecasts
from game.fight.combat.forecast import Forecast
from game.fight.combat.power_forecasts import Reached
from game.fight.combat.powers import Cast
from game.fight.combat.reach import limits_of
from game.fight.engine import refusal
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.ruleset import Ruleset, profile_in
from game.fight.turns.budget import FULL_ROUND, STANDARD
from game.street.compass import SQUARE_FEET
from game.tactics.quick.sheets import (
    HORIZON,
    Sheet,
    chance_to_hit,
    without,
    worth_of_gaining,
    worth_of_losing,
)
from game.tactics.quick.sparring import ACTOR, TARGET, bout
from rules.d20.attack import Aim, hit_chance
from rules.d20.bonuses import Statistic
from rules.d20.effects import ActiveEffect
from rules.d20.operations import Apply
from rules.d20.powers import Power
from rules.d20.profile import Limits
from rules.d20.zones import Area
from rules.value import Value

Terms = Mapping[str, tuple[float, ActiveEffect]]
"""For some effects by name: the rounds that count of each, and the effect as it would be put on."""

_STANDING = [
    kind
    for kind in ACTIONS
    if issubclass(kind, OnPerson) and not (kind.continues or issubclass(kind, MovingAttack))
]
_ATTACKS = [kind for kind in _STANDING if issubclass(kind, WeaponAttack | Shoot)]
_TRICKS = [kind for kind in _STANDING if kind not in _ATTACKS]
_IDLE_IN_ATTACK: frozenset[Statistic] = frozenset({"ac", "save", "speed", "images", "concealment"})
_IDLE_WITH_NO_ATTACK: frozenset[Statistic] = _IDLE_IN_ATTACK | {"attack", "damage", "extra attacks"}
_IDLE_IN_DEFENCE: frozenset[Statistic] = frozenset(
    {"attack", "damage", "speed", "extra attacks", "strength"}
)

A_FREE_BLOW = 1.5
"""What it costs to give a foe an attack of opportunity, for each point that he may expect of it."""

IN_A_ZONE = 2
"""The rounds that somebody is supposed to stay in a zone."""


class Prospect(Value, frozen=True):
    """What one action may do to one person."""

    damage: float = 0
    at_least: Sequence[float] = (1,)  # the chance of so much damage or more...
    lethal: Sequence[float] = (1,)  # ...and of so much lethal damage
    capped: Sequence[float] = (0,)  # the average damage, if no more than so much counts
    slays: float = 0  # the chance that he dies, however little he is hurt...
    disables: float = 0  # ...and that he is left helpless
    healing: float = 0
    effects: float = 0  # what those that he may gain or lose are worth to him
    own: float = 0  # what those that its doer may gain are worth to the doer
    to_hit: float = 1  # in the open, of a shot or a power. A blow leaves it at 1.


class Manner(IntEnum):
    MELEE, FLANKING, CHARGE, NEAR_SHOT, FAR_SHOT = range(5)

    @property
    def is_melee(self) -> bool:
        return self <= Manner.CHARGE


class Means(IntEnum):
    """Which of the actions against a person are meant."""

    DEADLY, GENTLE, TRICKS = range(3)


class Blow(Value, frozen=True):
    """One form of an action against a person, such as a strike, a shot or a trip."""

    form: Command
    prospect: Prospect
    whole_turn: bool
    limits: Limits


@lru_cache(maxsize=8192)
def _curves(amounts: Sequence[float]) -> tuple[Sequence[float], Sequence[float]]:
    """A `Prospect`'s `at_least` and `capped`, from the chances of `amounts` of damage.

    They are most of its size, and many pairs of sheets have the same.
    """
    at_least = array("d", accumulate(reversed(amounts)))[::-1]
    return at_least, array("d", accumulate(at_least[1:], initial=0))


def _effects(ruleset: Ruleset, sheet: Sheet, forecast: Forecast, terms: Terms) -> float:
    """What the effects in `forecast` are worth. They often overlap, so the best and worst count."""
    gains = [0.0]
    for name, chance in forecast.gains.items():
        rounds, effect = terms.get(name) or (1, ActiveEffect(name))
        gains.append(chance * rounds * worth_of_gaining(ruleset, sheet, effect))
    return max(gains) + min(gains)


def _prospect(
    ruleset: Ruleset, mine: Sheet, his: Sheet, forecasts: list[Forecast], person: int, terms: Terms
) -> Prospect:
    """The prospect for `person`, from the `forecasts` of something that the actor does."""
    by_person = {one.person: one for one in forecasts}
    theirs = by_person.get(person) or Forecast(person)
    own = (
        _effects(ruleset, mine, by_person[ACTOR], terms)
        if person != ACTOR and ACTOR in by_person
        else 0
    )
    rid = sum(odds * worth_of_losing(ruleset, his, name) for name, odds in theirs.loses.items())
    (at_least, capped), (lethal, _) = _curves(theirs.amounts), _curves(theirs.lethal_amounts)
    was_helpless = "helpless" in profile_in(ruleset, *his).traits
    disables = 0 if was_helpless else theirs.falls - theirs.dies
    effects = _effects(ruleset, his, theirs, terms) + HORIZON * rid
    return Prospect(
        theirs.damage, at_least, lethal, capped, theirs.dies, disables, theirs.healing, effects, own
    )


def _forms(fight: Fight, actor: Fighter, manner: Manner, means: Means) -> Iterator[OnPerson]:
    """Each form of action that `actor` might aim at a foe, by these `means` and `manner`."""
    shooting = not manner.is_melee
    attacks = (Charge,) if manner is Manner.CHARGE else _ATTACKS
    for kind in _TRICKS if means is Means.TRICKS else attacks:
        for form in kind.forms(fight, actor):
            gentle = bool(getattr(form, "nonlethal", False))
            fits = gentle == (means is Means.GENTLE) and _is_a_shot(fight, actor, form) == shooting
            if fits and not getattr(form, "paralyse", False):
                yield form


def _is_a_shot(fight: Fight, actor: Fighter, form: Command) -> bool:
    if isinstance(form, WeaponAttack):
        return bool(form.weapon_for(fight, actor).range)
    return isinstance(form, Shoot)


def _limits(fight: Fight, actor: Fighter, form: Command) -> tuple[int, int]:
    weapon = form.weapon_for(fight, actor) if isinstance(form, WeaponAttack) else None
    return limits_of(actor, weapon)


def blows(ruleset: Ruleset, mine: Sheet, his: Sheet, manner: Manner, means: Means) -> list[Blow]:
    """All that one with the sheet `mine` can do to one with `his`, in this way."""
    if means is not Means.TRICKS:
        mine, his = without(ruleset, mine, _IDLE_IN_ATTACK), without(ruleset, his, _IDLE_IN_DEFENCE)
    return _blows(ruleset, mine, his, manner, means)


@lru_cache(maxsize=32768)
def _blows(ruleset: Ruleset, mine: Sheet, his: Sheet, manner: Manner, means: Means) -> list[Blow]:
    apart = {Manner.NEAR_SHOT: 2 * SQUARE_FEET, Manner.FAR_SHOT: 7 * SQUARE_FEET}.get(manner, 0)
    meet, found = partial(bout, ruleset, mine, his, flanking=manner is Manner.FLANKING), []
    near = meet(apart)
    for form in _forms(near, near.actor, manner, means):
        limits = _limits(near, near.actor, form)
        fight = meet(limits[0]) if limits[0] > SQUARE_FEET and not apart else near
        command: Command = form.on_person(fight, TARGET)
        if isinstance(form, Charge):
            command = ChargingBlow(TARGET, form.nonlethal)
        if (cost := command.price(fight)) in (STANDARD, FULL_ROUND) and not refusal(fight, command):
            prospect = _of_blow(ruleset, mine, his, fight, command)
            if not manner.is_melee:
                prospect = _with_aim(prospect, command.attack(fight, fight.actor))
            found.append(Blow(form, prospect, cost is FULL_ROUND, limits))
    return found


def _of_blow(ruleset: Ruleset, mine: Sheet, his: Sheet, fight: Fight, command: Command) -> Prospect:
    actor = fight.actor
    whole = command.whole_forecast(fight, actor) if isinstance(command, FullAttack) else None
    forecasts = [whole] if whole else command.forecasts(fight, actor)
    prospect = _prospect(ruleset, mine, his, forecasts, TARGET, {})
    if command.openings(fight, actor):
        blow = his[0].melee
        risk = A_FREE_BLOW * blow.damage.mean * chance_to_hit(blow.attack, actor.creature.ac)
        prospect = replace(prospect, own=prospect.own - risk)
    return prospect


def _with_aim(prospect: Prospect, aim: Aim | None) -> Prospect:
    return replace(prospect, to_hit=float(hit_chance(aim))) if aim else prospect


def as_user_of(ruleset: Ruleset, mine: Sheet, power: Power) -> Sheet:
    """`mine` less the effects that have no bearing on what `power` does to somebody else."""
    if power.on_user.operations:
        return mine
    return without(ruleset, mine, _IDLE_IN_ATTACK if power.attack else _IDLE_WITH_NO_ATTACK)


@lru_cache(maxsize=16384)
def of_power(
    ruleset: Ruleset,
    mine: Sheet,
    his: Sheet | None,
    allied: bool,
    name: str,
    option: str,
    missiles: int,
) -> Prospect:
    """What a power may do to one person whom it reaches. With no sheet, that is its user."""
    power = ruleset.powers[name].with_option(option)
    feet = SQUARE_FEET if power.range <= SQUARE_FEET and power.span in (None, "touch") else 15
    fight = bout(ruleset, mine, his or mine, feet, allied=allied)
    person = fight.fighters[TARGET if his else ACTOR]
    cast = Cast(power, fight.actor, person.at, person.id)
    forecasts = power_forecasts.forecasts(fight, cast, [Reached(person, missiles)], False)
    prospect = _prospect(
        ruleset, mine, his or mine, forecasts, person.id, _terms(fight, cast, person)
    )
    volley = cast.volley_at(fight, person) if power.attack else None
    return _with_aim(prospect, volley.aims(fight)[0] if volley else None)


def _terms(fight: Fight, cast: Cast, person: Fighter) -> Terms:
    """The terms on which `cast` would put each of its effects on `person`, or on its user."""
    (case, delivery), power = cast.aimed_at(fight, person), cast.power
    inside = (zone.inside for zone in power.zones if isinstance(zone, Area) and zone.inside)
    terms = {name: (float(IN_A_ZONE), ActiveEffect(name)) for name in inside}
    for apply in (*case.impact.operations, *power.on_user.operations):
        if not isinstance(apply, Apply):
            continue
        definition, rounds = fight.scene.effects[apply.effect], 1.0
        if "attack roll" not in definition.ends and apply.effect != "prone":
            lasts = HORIZON if definition.lasting else delivery.amount(fight, apply.rounds).mean
            rounds = min(HORIZON, lasts)
        rank = round(delivery.amount(fight, apply.rank).mean)
        terms[apply.effect] = rounds, ActiveEffect(apply.effect, rank=rank, level=delivery.level)
    return terms
