"""The options that spells and items give. They are judged by forecast, never by name."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.fight.actions import Use
from game.fight.actions.power_aiming import cost_of
from game.fight.actions.powers import powers_left
from game.fight.combat.casting import range_of, refuse_use, spell_level
from game.fight.combat.power_forecasts import chance_to_work
from game.fight.combat.power_targets import has_area
from game.fight.combat.powers import Cast
from game.fight.combat.reach import facing_squares, limits_of
from game.fight.state.fighter import Fighter
from game.fight.state.scene import Scene
from game.fight.turns.budget import FREE, FULL_ROUND, MOVE, refuse_cost
from game.street.compass import SQUARE_FEET, feet
from game.street.street import Square
from game.tactics.quick.aims import Friends, centres
from game.tactics.quick.power_worth import PowerWorth
from game.tactics.quick.shots import squares_with_a_line
from game.tactics.quick.situation import Option, Situation
from rules.d20.operations import Dispel
from rules.d20.powers import AimedAt, Power, Shape
from rules.d20.zones import Area
from rules.mob.muster import HINDER

MOST_OPTIONS = 3
FOES_WEIGHED = 3
AIMS_TRIED = 3

A_USE, EACH_LEVEL = 0.5, 0.5
"""What it costs to spend something that will run out, and each level of a spell besides."""

KEEPS_HIS_SPELL = 0.6
"""The chance that a spell survives the attacks of opportunity that it provokes."""

NO_TIME_LOST = 1000
"""Added to the worth of what leaves the standard action unspent, so that it is done first."""


class Form(NamedTuple):
    """A power with one of its options, and whom it might be for."""

    power: Power
    option: str
    hostile: bool
    kind: bool


@lru_cache(maxsize=1024)
def _forms(scene: Scene, name: str) -> list[Form]:
    """The power called `name` with each of its first options, if it can do anything in a fight."""
    power = scene.powers[name]
    an_art = power.action == "free" and power.aim is AimedAt.SELF  # weighed with the blow it helps
    if an_art or power.aim is AimedAt.CUP:
        return []
    options = [one.name for one in power.options][:MOST_OPTIONS] or [""]
    forms = (_form(power.with_option(option), option) for option in options)
    return [one for one in forms if one.hostile or one.kind or power.display]


def _form(power: Power, option: str) -> Form:
    inside = any(isinstance(zone, Area) and zone.inside for zone in power.zones)
    hostile = inside or power.impact.has(Dispel) or any(case.hostile for case in power.cases)
    kind = any(case.impact.operations and not case.hostile for case in power.cases)
    return Form(power, option, hostile, kind or bool(power.on_user.operations))


def using(situation: Situation) -> Iterator[Option]:
    """The uses of the actor's powers that are worth their price, on foes or for friends."""
    fight, actor, friends = situation.fight, situation.actor, None
    for left in powers_left(fight):
        for power, option, hostile, kind in _forms(situation.scene, left.name):
            marks = _foes_weighed(situation) if hostile else []
            if kind:
                friends = friends or Friends(situation)
                marks += friends.in_need_of(power)
            for_show = power.display and actor.calls and actor.call(HINDER).queue.pending
            if not (marks or for_show or power.on_user.operations):
                continue
            if not (refuse_use(fight, power, actor) or _is_running(situation, power)):
                yield from _aimed(situation, PowerWorth(situation, power, option), marks)


def _foes_weighed(situation: Situation) -> list[Fighter]:
    """The nearest few foes. Named ones come first, as a spell is dear."""
    foes = [foe for _, _, foe in situation.near]
    return sorted(foes, key=lambda foe: foe.ledger is None)[:FOES_WEIGHED]


def _is_running(situation: Situation, power: Power) -> bool:
    """Whether the actor still has the use of an earlier casting, which another would replace."""
    effects, names = situation.scene.effects, situation.actor.profile.names
    return any(name in names and effects[name].grants for name in power.on_user.effects)


def _price(power: Power, actor: Fighter) -> float:
    how = actor.creature.casting.get(power.name)
    if (how and how.at_will) or power.name in actor.profile.grants:
        return 0
    return A_USE + EACH_LEVEL * (spell_level(power, actor) or 0)


def _aimed(situation: Situation, judge: PowerWorth, marks: list[Fighter]) -> Iterator[Option]:
    """The best few ways of aiming the power that `judge` values."""
    power, actor = judge.power, situation.actor
    price, quick = _price(power, actor), power.action in ("free", "move")

    def could_be_best(worth: float) -> bool:
        return worth - price > (0 if quick else max(0, situation.least))

    if (has_area(power) or power.targets) and not could_be_best(judge.at_most(marks)):
        return
    ranked = sorted(_aims(situation, judge, marks), key=lambda each: -each[0])
    for worth, use, mark in ranked[:AIMS_TRIED]:
        if could_be_best(worth):
            yield from _from_each_square(situation, judge, use, mark, worth, price)


def _aims(
    situation: Situation, judge: PowerWorth, marks: list[Fighter]
) -> list[tuple[float, Use, Fighter]]:
    """Each use that is worth a thought, with its worth and the person who must be in range."""
    power, actor, layout = judge.power, situation.actor, situation.fight.layout
    form = Use(power.name, option=judge.option)
    if power.aim is AimedAt.SELF:
        own = bool(power.on_user.operations and situation.goal.foes)
        wanted = own or power.radius or power.display or any(one is actor for one in marks)
        return [(judge.of(form), form, actor)] if wanted else []
    if power.aim is AimedAt.PERSON:
        return [(judge.on(one), replace(form, target=one.id), one) for one in marks]
    walk = feet(situation.walk) if power.shape is Shape.BURST else 0
    within = range_of(situation.fight, power, actor) + walk
    spots = dict.fromkeys(at for one in marks for at in centres(layout, power, actor.at, one.at))
    uses = [replace(form, square=at) for at in spots if layout.sees(actor.at, at, within)]
    return [(judge.of(use), use, actor) for use in uses]


def _from_each_square(
    situation: Situation, judge: PowerWorth, use: Use, mark: Fighter, worth: float, price: float
) -> Iterator[Option]:
    """`use` from each square that suits it, cast defensively where that costs less than blows."""
    fight, actor, power = situation.fight, situation.actor, judge.power
    cost = cost_of(power, actor, use.target)
    if refuse_cost(fight.turn, cost):
        return
    quick = cost is FREE or cost is MOVE
    for square in [actor.at] if quick else _squares_for(situation, power, use, mark):
        if (spent := situation.cost_of(square, cost is FULL_ROUND)) is None:
            continue
        if worth - price - spent + NO_TIME_LOST * quick <= situation.least:
            continue
        gain, act = worth * judge.share_that_hits(square, mark), use
        if power.provokes and situation.pressure_at(square):
            gain, act = _under_pressure(situation, power, use, square, gain)
        if gain > price:
            yield Option(gain - price - spent + NO_TIME_LOST * quick, square, act)


def _under_pressure(
    situation: Situation, power: Power, use: Use, square: Square, gain: float
) -> tuple[float, Use]:
    """What is left of the `gain` from `use` in a foe's reach, and how best to do it."""
    pressure = situation.pressure_at(square)
    if not power.is_spell:
        return gain - pressure, use
    guarded = gain * chance_to_work(situation.fight, Cast(power, situation.actor, square), True)
    exposed = gain * KEEPS_HIS_SPELL - pressure
    return max(exposed, guarded), replace(use, defensively=guarded >= exposed)


def _squares_for(situation: Situation, power: Power, use: Use, mark: Fighter) -> list[Square]:
    """Where the actor might stand for `use`, which must have `mark` in range."""
    fight, actor = situation.fight, situation.actor
    within = range_of(fight, power, actor)
    if use.square is not None:
        return squares_with_a_line(situation, use.square, within)
    if mark is actor:
        return squares_with_a_line(situation, actor.at, SQUARE_FEET)
    if power.potion or within <= SQUARE_FEET:
        squares = situation.squares_reaching(mark, limits_of(actor, None))
        return [actor.at] if mark.at == actor.at else list(squares)
    return squares_with_a_line(situation, facing_squares(fight, actor, mark)[1], within)
