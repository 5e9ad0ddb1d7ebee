"""What a preview says, as rows of a card."""

from collections.abc import Iterator, Set
from fractions import Fraction

from game.fight import actions as do
from game.fight.actions.command import Command
from game.fight.combat.attack import triggers_at_stake
from game.fight.combat.attack_modifiers import aim as aim_at
from game.fight.combat.operations import Delivery
from game.fight.combat.powers import delivery_of
from game.fight.combat.reach import feet_between
from game.fight.narration import Narrator
from game.fight.narration.mob import rate
from game.fight.narration.narrator import counted
from game.fight.preview import Chance, Consequence, Preview, Stealth
from game.fight.state.bodies import as_if_at
from game.fight.state.fight import Fight
from game.fight.turns.budget import Cost
from game.ui.kit.percent import percent
from game.ui.kit.rows import Card, Row, aside, title
from game.ui.kit.theme import GOLD, HARM, HELP, HINDER, SMALL, SOFT, STRONG, VIOLET, mixed
from game.ui.kit.wording import capital, signed
from game.ui.play.caught import Caught, caught_by
from game.ui.play.forecast_rows import forecast_rows, kill_rows
from game.ui.play.intents import Intent, leaves_an_action
from game.ui.play.person_cards import hit_points
from rules.attitude import DEED_NAMES, Deed
from rules.d20.attack import Aim, hit_chance
from rules.d20.operations import Damage, Heal
from rules.d20.saves import against_dc, shown_name
from rules.dice import Modifiers, total

MOST_CHANCES = 3
"""More would not leave the card short enough to read at a glance."""


def _itemised(modifiers: Modifiers) -> str:
    bases = "AC", "touch AC"
    return ", ".join(
        f"{one.reason} {one.value if one.reason in bases else signed(one.value)}"
        for one in modifiers
    )


def intent_card(fight: Fight, intent: Intent, masked: Set[int] = frozenset()) -> Card:
    """The preview of `intent`. In an area, the `masked` enemies are counted as bystanders."""
    feet, last = intent.previews[0].feet, intent.previews[-1]
    rows = [title(intent.name, f"{feet} ft" if feet else "")]
    if intent.target is not None and intent.target != fight.actor.id:
        target = fight.person(intent.target)
        rows.append(Row(target.name, hit_points(target), colour=SOFT))
    rows += _description(fight, intent.commands[-1])
    if intent.refusal:
        return *rows, Row(intent.refusal, colour=HARM)
    if isinstance(intent.commands[-1], do.Adopt):
        return tuple(rows)
    rows += _price(fight, intent)
    rows += _friends(fight, intent, masked)
    rows += kill_rows(intent)
    rows += _rolls(fight, intent, masked)
    rows += _impacts(fight, intent, masked)
    rows += forecast_rows(fight, intent, masked)
    if len(intent.previews) > 1 and (sneaking := intent.previews[0].stealth):
        rows.append(Row("Unseen on the way", percent(sneaking.unseen), colour=VIOLET, ruled=True))
    if last.stealth:
        rows += _stealth(last.stealth)
    for consequence in last.consequences:
        rows += _consequence(_consequence_title(consequence, last), consequence)
    if last.aim and not last.watched:
        rows.append(Row("Nobody in the crowd can see this.", colour=VIOLET, ruled=True))
    return tuple(rows)


def _description(fight: Fight, command: Command) -> Iterator[Row]:
    if isinstance(command, do.Use):
        yield aside(fight.scene.powers[command.power].full_description)
    elif isinstance(command, do.Adopt):
        yield aside(fight.scene.effects[command.stance].description)


def _rolls(fight: Fight, intent: Intent, masked: Set[int]) -> Iterator[Row]:
    """The chance of each roll, the damage of a blow, and the blows that follow it."""
    last = intent.previews[-1]
    for chance in (one for seen in intent.previews[:-1] for one in seen.chances):
        yield from _chance(fight, chance, briefly=True)
    chances = [one for one in last.chances if not (last.area and one.saver in masked)]
    many = sum(one.saver is not None for one in chances) > 1
    for chance in chances[:MOST_CHANCES]:
        yield from _chance(fight, chance, briefly=many and chance.saver is not None)
    if last.aim and not isinstance(intent.commands[-1], do.Use):
        yield from _damage(last.aim)
        yield from _lost_to_range(fight, intent, last.aim)
    for place, blow in enumerate(intent.later_blows):
        name = f"Then {blow.weapon.name} {signed(total(blow.attack))}"
        yield Row(name, percent(hit_chance(blow)), ruled=not place)


def _price(fight: Fight, intent: Intent) -> Iterator[Row]:
    if isinstance(intent.commands[-1], do.Withdraw | do.Run):
        yield aside("Takes the whole turn")
    elif isinstance(move := intent.commands[-1], do.Move | do.Tumble) and fight.turn.standard:
        if not leaves_an_action(fight, move):
            yield aside("Leaves no action")
    elif isinstance(move, do.Use) and (cost := move.price(fight)) is not Cost.STANDARD:
        yield aside("Takes no action" if cost is Cost.FREE else f"A {cost}")
    if intent.provokes:
        names = ", ".join(map(Narrator.of(fight).name, intent.provokes))
        unless = ", unless he gets past" * isinstance(intent.commands[0], do.Tumble)
        yield Row(f"Provokes {names}{unless}", style=STRONG, colour=HARM if intent.risk else SOFT)


def _friends(fight: Fight, intent: Intent, masked: Set[int]) -> Iterator[Row]:
    caught = caught_by(fight, intent, masked).items()
    if names := [fight.person(one).name for one, how in caught if how is Caught.FRIEND]:
        yield Row(f"Catches {', '.join(names)}", style=STRONG, colour=HARM)


def _chance(fight: Fight, chance: Chance, *, briefly: bool) -> Iterator[Row]:
    if briefly:
        yield aside(capital(chance.of.removeprefix("that ")), percent(chance.chance))
        return
    shares = ((float(chance.chance), GOLD),)
    yield Row(f"Chance {chance.of}", percent(chance.chance), STRONG, shares=shares, ruled=True)
    if chance.modifiers:
        yield aside(capital(_itemised(chance.modifiers)))
    save, dc = against_dc(fight.rules.saves, chance.against)
    if dc is not None:
        yield aside(f"{capital(_itemised(save))} against DC {dc}")
    elif chance.against:
        yield aside(f"Against {_itemised(chance.against)}")


def _damage(aim: Aim) -> Iterator[Row]:
    """What a hit rolls, and then where each bonus and extra die comes from."""
    if aim.miss_chance:
        yield aside(f"Concealment spoils {aim.miss_chance}% of hits")
    if aim.images:
        yield aside(f"{counted(aim.images, 'image')} may take the blow")
    added = [(bonus.reason, signed(bonus.value)) for bonus in aim.damage]
    added += [(extra.reason, f"+{extra.dice}") for extra in aim.extra]
    roll = " ".join([str(aim.weapon.damage), *(amount for _, amount in added)])
    yield Row("Nonlethal damage" if aim.nonlethal else "Damage", roll)
    if added:
        yield aside("With " + ", ".join(f"{reason} {amount}" for reason, amount in added))


def _lost_to_range(fight: Fight, intent: Intent, shot: Aim) -> Iterator[Row]:
    """The extra dice, such as a sneak attack's, that a `shot` would have from nearer."""
    if not shot.weapon.range or intent.target is None:
        return
    actor, target = fight.decider, fight.person(intent.target)
    feet, within = feet_between(fight, actor, target), fight.rules.combat.sneak_attack_range
    if feet > within:
        beside = as_if_at(fight, actor, next(iter(fight.layout.steps[target.at]), target.at))
        for extra in aim_at(fight, beside, target, shot.weapon, shot.nonlethal).extra:
            if extra not in shot.extra:
                yield Row(f"No {extra.reason} at {feet} ft: it needs {within}", colour=GOLD)


def _impacts(fight: Fight, intent: Intent, masked: Set[int]) -> Iterator[Row]:
    """The dice of a power, or each trigger that an attack may set off."""
    actor, aim = fight.decider, intent.previews[-1].aim
    if isinstance(use := intent.commands[-1], do.Use):
        power = fight.scene.powers[use.power].with_option(use.option)
        for what, dice in power_dice(fight, delivery_of(power, actor)):
            yield Row(capital(what), dice)
    elif aim and intent.target is not None:
        for trigger in triggers_at_stake(actor, fight.person(intent.target), aim):
            if trigger.owner.id not in masked:
                yield aside(_trigger(fight, trigger))


def power_dice(fight: Fight, delivery: Delivery) -> Iterator[tuple[str, str]]:
    """What `delivery` rolls to hurt or to heal, each with its name."""
    for operation in delivery.impact.operations:
        if isinstance(operation, Damage):
            kind = "nonlethal" if operation.nonlethal else operation.type
            what = "damage" if kind == "untyped" else f"{kind} damage"
            yield what, str(delivery.amount(fight, operation.amount))
        elif isinstance(operation, Heal):
            yield "healing", str(delivery.amount(fight, operation.amount))


def _trigger(fight: Fight, trigger: Delivery) -> str:
    parts = [f"May set off {trigger.name}"]
    parts += [f"{dice} {what}" for what, dice in power_dice(fight, trigger)]
    if save := trigger.impact.save:
        parts.append(f"{shown_name(fight.rules.saves, save)} DC {trigger.dc(fight)}")
    return ", ".join(parts)


def _stealth(stealth: Stealth) -> Iterator[Row]:
    exposure = stealth.exposure
    slowed = sorted(((n, p) for n, p in stealth.mob.items() if n is not None), reverse=True)
    unnoticed = stealth.mob.get(None, Fraction(0))
    shares = [(float(p), mixed(GOLD, HARM, 1 / interval)) for interval, p in slowed]
    bar = (float(unnoticed), VIOLET), *shares
    yield Row("Unnoticed by the mob", percent(unnoticed), STRONG, VIOLET, bar, ruled=True)
    against = f"Spot {signed(total(exposure.mob))}" if exposure.mob else "no watcher"
    details = f" ({_itemised(exposure.mob)})" if exposure.mob and len(exposure.mob) > 1 else ""
    yield aside(f"{_itemised(exposure.hide)} against {against}{details}")
    for (interval, chance), (_, colour) in zip(slowed, shares, strict=True):
        if chance:
            yield Row(f"Noticed: {rate(interval)}", percent(chance), SMALL, colour)
    if exposure.spotters:
        yield Row("Unseen by named onlookers too", percent(stealth.unseen), colour=VIOLET)


def _consequence_title(result: Consequence, seen: Preview) -> str:
    if seen.area and len(seen.consequences) > 1:
        return "At worst" if result is seen.consequences[-1] else "If nobody dies"
    if result.deed is Deed.MURDER:
        return "If it kills"
    if result.deed in (Deed.DIPLOMACY, Deed.INTIMIDATE):
        return "At best"
    return DEED_NAMES[result.deed] + (", if seen" if seen.stealth else " seen")


def _consequence(name: str, result: Consequence) -> Iterator[Row]:
    """Each score that `result` changes, under the title `name`, with how many would then come."""
    positive, negative = result.change
    if not (positive or negative):
        yield Row(name, "no change in score", colour=SOFT, ruled=True)
    if positive:
        yield Row(name, f"{signed(positive)} positive", colour=HELP, ruled=True)
        yield _turnout(result.scores.positive, result.helpers, "helpers")
    if negative:
        colour = HELP if result.deed is Deed.DIPLOMACY else HINDER
        label = "And" if positive else name
        yield Row(label, f"{signed(negative)} negative", colour=colour, ruled=not positive)
        yield _turnout(result.scores.negative, result.hinderers, "hinderers")


def _turnout(score: int, expected: Fraction, who: str) -> Row:
    return aside(f"Making {score}: expect {float(expected):.1f} {who} in all")
