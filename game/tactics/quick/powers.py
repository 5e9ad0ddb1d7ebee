"""The options that spells and items give. They are judged by forecast, never by name."""

from collections.abc import Iterator
from operator import itemgetter

from msgspec.structs import replace

from game.fight.actions import Use
from game.fight.actions.power_aiming import cost_of
from game.fight.actions.powers import powers_left
from game.fight.combat.casting import range_of, refuse_use, spell_level
from game.fight.combat.power_forecasts import chance_to_work
from game.fight.combat.powers import Cast
from game.fight.combat.reach import facing_squares, limits_of
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import FREE, FULL_ROUND, MOVE, refuse_cost
from game.street.compass import SQUARE_FEET, feet
from game.street.street import Square
from game.tactics.quick.aims import Friends, centres
from game.tactics.quick.power_forms import forms_of
from game.tactics.quick.power_worth import PowerWorth
from game.tactics.quick.shots import squares_with_a_line
from game.tactics.quick.situation import Option, Situation
from rules.d20.powers import AimedAt, Power, Shape
from rules.mob.muster import HINDER

FOES_WEIGHED = 3
AIMS_TRIED = 3

A_USE, EACH_LEVEL = 0.5, 0.5
"""What it costs to spend something that will run out, and each level of a spell besides."""

KEEPS_HIS_SPELL = 0.6
"""The chance that a spell survives the attacks of opportunity that it provokes."""

NO_TIME_LOST = 1000
"""Added to the worth of what leaves the standard action unspent, so that it is done first."""


def using(situation: Situation) -> Iterator[Option]:
    """The uses of the actor's powers that are worth their price, on foes or for friends."""
    fight, actor, scene = situation.fight, situation.actor, situation.scene
    forms = [form for power in powers_left(fight) for form in forms_of(scene.ruleset, power.name)]
    foes = _foes_weighed(situation) if any(form.hostile for form in forms) else []
    friends = None
    for form in forms:
        power, marks = form.power, foes if form.hostile else []
        if form.kind:
            friends = friends or Friends(situation)
            marks = marks + friends.in_need_of(power)
        for_show = power.display and actor.calls and actor.call(HINDER).queue.pending
        if not (marks or for_show or power.on_user.operations):
            continue
        still_running = not actor.profile.names.isdisjoint(form.grants)
        if not (still_running or refuse_use(fight, power, actor)):
            yield from _aimed(situation, PowerWorth(situation, form), marks)


def _foes_weighed(situation: Situation) -> list[Fighter]:
    """The nearest few foes. Named ones come first, as a spell is dear."""
    foes = [foe for _, _, foe in situation.near]
    return sorted(foes, key=lambda foe: foe.ledger is None)[:FOES_WEIGHED]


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

    if judge.form.spreads and not could_be_best(judge.at_most(marks)):
        return
    ranked = sorted(_aims(situation, judge, marks), key=itemgetter(0), reverse=True)
    for worth, mark, square in ranked[:AIMS_TRIED]:
        if not could_be_best(worth):
            return
        target = mark.id if power.aim is AimedAt.PERSON else None
        use = Use(power.name, target, square, option=judge.form.option)
        yield from _from_each_square(situation, judge, use, mark, worth, price)


def _aims(
    situation: Situation, judge: PowerWorth, marks: list[Fighter]
) -> list[tuple[float, Fighter, Square | None]]:
    """Each aim that is worth a thought: its worth, who must be in range, and any square."""
    power, actor, layout = judge.power, situation.actor, situation.fight.layout
    if power.aim is AimedAt.SELF:
        own = bool(power.on_user.operations and situation.goal.foes)
        wanted = own or power.radius or power.display or any(one is actor for one in marks)
        return [(judge.at(actor.at), actor, None)] if wanted else []
    if power.aim is AimedAt.PERSON:
        return [(judge.on(one), one, None) for one in marks]
    walk = feet(situation.walk) if power.shape is Shape.BURST else 0
    within = range_of(situation.fight, power, actor) + walk
    spots = dict.fromkeys(at for one in marks for at in centres(layout, power, actor.at, one.at))
    return [(judge.at(at), actor, at) for at in spots if layout.sees(actor.at, at, within)]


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
