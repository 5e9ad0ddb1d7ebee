"""What a preview says, and what is known about a person, as rows of a card."""

from collections.abc import Iterator
from fractions import Fraction

from game.crowd.people import Mood
from game.fight import actions as do
from game.fight import reach
from game.fight.fighter import Fighter
from game.fight.narration import Narrator
from game.fight.narration.mob import rate
from game.fight.preview import Chance, Consequence, Preview, Stealth
from game.fight.state import Fight
from game.ui.board.sides import state_of, vigour
from game.ui.kit.rows import Card, Row, aside, title
from game.ui.kit.theme import GOLD, HARM, HELP, HINDER, SMALL, SOFT, STRONG, VIOLET, mixed
from game.ui.kit.wording import capital, signed
from game.ui.play.intents import Intent
from game.ui.show.stage import Stage, seeming
from rules.attitude import DEED_NAMES, Deed
from rules.dice import Modifiers, total

MOST_CHANCES = 5

_MOODS = {
    Mood.BUSY: "Has noticed nothing",
    Mood.STARING: "Staring at the trouble",
    Mood.FLEEING: "Running away",
    Mood.COMING: "Coming to take a side",
}


def percent(chance: Fraction | float) -> str:
    """Only a certainty is shown as 0% or 100%."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{float(chance):.0%}"


def _itemised(modifiers: Modifiers) -> str:
    bases = "AC", "touch AC"
    return ", ".join(f"{why} {n if why in bases else signed(n)}" for why, n in modifiers)


def intent_card(fight: Fight, intent: Intent) -> Card:
    feet, last = intent.previews[0].feet, intent.previews[-1]
    rows = [title(intent.name, f"{feet} ft" if feet else "")]
    if intent.target is not None and intent.target != fight.actor.id:
        target = fight.person(intent.target)
        rows.append(Row(target.name, _hit_points(target), colour=SOFT))
    if isinstance(use := intent.commands[-1], do.Use):
        rows.append(aside(fight.scene.powers[use.power].description))
    if intent.refusal:
        return *rows, Row(intent.refusal, colour=HARM)
    rows += _price(fight, intent)
    for chance in last.chances[:MOST_CHANCES]:
        rows += _chance(chance)
    rows += _damage(last)
    if len(intent.previews) > 1 and (sneaking := intent.previews[0].stealth):
        rows.append(Row("Unseen on the way", percent(sneaking.unseen), colour=VIOLET, ruled=True))
    if last.stealth:
        rows += _stealth(last.stealth)
    for consequence in last.consequences:
        rows += _consequence(consequence, furtive=last.stealth is not None)
    if last.aim and not last.watched:
        rows.append(Row("Nobody in the crowd can see this.", colour=VIOLET, ruled=True))
    return tuple(rows)


def _price(fight: Fight, intent: Intent) -> Iterator[Row]:
    if isinstance(intent.commands[-1], do.Withdraw):
        yield aside("Takes the whole turn")
    elif isinstance(move := intent.commands[-1], do.Move) and fight.turn.standard:
        spare = reach.budget(fight, furtive=move.furtive, keep=1)
        if (reach.price(fight, move.path) or 0) > spare:
            yield aside("Leaves no action")
    if intent.provokes:
        names = ", ".join(map(Narrator.of(fight).name, intent.provokes))
        yield Row(f"Provokes {names}", style=STRONG, colour=HARM)


def _chance(chance: Chance) -> Iterator[Row]:
    shares = ((float(chance.chance), GOLD),)
    yield Row(f"Chance {chance.of}", percent(chance.chance), STRONG, shares=shares, ruled=True)
    if chance.modifiers:
        yield aside(capital(_itemised(chance.modifiers)))
    if chance.against:
        yield aside(f"Against {_itemised(chance.against)}")


def _damage(seen: Preview) -> Iterator[Row]:
    if (aim := seen.aim) is None:
        return
    if aim.miss_chance:
        yield aside(f"Concealment spoils {aim.miss_chance}% of hits")
    sneak = f" +{aim.sneak_dice}d6" if aim.sneak_dice else ""
    yield Row("Nonlethal damage" if aim.nonlethal else "Damage", f"{aim.weapon.damage}{sneak}")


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


def _consequence(result: Consequence, *, furtive: bool) -> Iterator[Row]:
    helps = bool(result.change.positive) or result.deed is Deed.DIPLOMACY
    word, at = ("positive", 0) if helps else ("negative", 1)
    change, score = result.change[at], result.scores[at]
    name = {
        Deed.MURDER: "If it kills",
        Deed.DIPLOMACY: "At best",
        Deed.INTIMIDATE: "At best",
    }.get(result.deed, DEED_NAMES[result.deed] + (", if seen" if furtive else " seen"))
    if not change:
        yield Row(name, "no change in score", colour=SOFT, ruled=True)
        return
    yield Row(name, f"{signed(change)} {word}", colour=HELP if helps else HINDER, ruled=True)
    expected, who = (result.helpers, "helpers") if helps else (result.hinderers, "hinderers")
    yield aside(f"Making {score}: expect {float(expected):.1f} {who} in all")


def _hit_points(person: Fighter) -> str:
    bruises = f", {person.nonlethal} nonlethal" if person.nonlethal else ""
    return f"{person.hp}/{person.creature.hp} hp{bruises}"


def cloaked(stage: Stage, card: Card) -> Card:
    """An unsuspected enemy has a shopper's name and hit points."""
    fight = stage.fight
    health = {fight.fighters[one].name: _hit_points(seeming(fight, one)) for one in stage.masked}
    return tuple(
        row._replace(text=stage.cloaked(row.text), value=health.get(row.text, row.value))
        for row in card
    )


def _double(fight: Fight, person: int) -> int:
    """A real townsperson, whose mood and wits an unsuspected enemy seems to have."""
    townsfolk = fight.crowd.townsfolk()
    return int(townsfolk[person % len(townsfolk)]) if len(townsfolk) else person


def person_card(stage: Stage, person: int) -> Card:
    fight = stage.fight
    who, row = fight.person(person), fight.crowd.people[person]
    if person in stage.masked:
        who, row = seeming(fight, person), fight.crowd.people[_double(fight, person)]
    creature, state = who.creature, state_of(who)
    rows = [title(who.name), Row(f"AC {creature.ac}", _hit_points(who), shares=vigour(who))]
    if who.named:
        weapons = [weapon for weapon in (creature.melee, creature.ranged) if weapon]
        rows += [aside(capital(w.name), f"{signed(w.attack)}, {w.damage}") for w in weapons]
        rows.append(aside(capital(creature.template), f"Side: {who.side}"))
    elif who.cause and who.cause.fighter not in stage.unknown:
        rows.append(Row(f"Here to {who.cause.stance} {fight.fighters[who.cause.fighter].name}"))
    elif mood := _MOODS.get(Mood(row["mood"])):
        rows.append(Row("Absorbed in the spectacle" if row["absorbed"] else mood))
        rows.append(aside(f"Spot {signed(int(row['spot']))}, nerve {row['nerve']}"))
    if creature.impressed_by:
        skills = ", ".join(f"{skill} {signed(n)}" for skill, n in creature.impressed_by.items())
        rows.append(aside(f"Impressed by {skills}"))
    rows.append(aside("The mob's regard", who.regard))
    return (*rows, Row(capital(state[1]), colour=GOLD)) if state else tuple(rows)
