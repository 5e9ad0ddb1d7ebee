"""What is known about a person or a square, as rows of a card."""

from collections.abc import Iterator

from game.crowd.people import Mood
from game.fight.narration.narrator import counted
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.street import Square
from game.ui.animation.secrecy import apparent_townsperson
from game.ui.animation.stage import Stage
from game.ui.board.sides import state_of, vigour
from game.ui.kit.rows import Card, Row, aside, title
from game.ui.kit.theme import GOLD, STRONG, VIOLET
from game.ui.kit.wording import capital, signed
from rules.d20.effects import ActiveEffect
from rules.dice import total

LONGEST_COUNTED = 200
"""Rounds beyond which a duration is not worth showing."""

_MOODS = {
    Mood.BUSY: "Has noticed nothing",
    Mood.STARING: "Staring at the trouble",
    Mood.FLEEING: "Running away",
    Mood.COMING: "Coming to take a side",
}


def hit_points(person: Fighter) -> str:
    bruises = f", {person.nonlethal} nonlethal" if person.nonlethal else ""
    return f"{person.hp}/{person.profile.hp} hp{bruises}"


def with_aliases(stage: Stage, card: Card) -> Card:
    """`card` with a townsperson's name and hit points in place of each unsuspected enemy's."""
    fight = stage.fight
    health = {
        fight.fighters[one].name: hit_points(apparent_townsperson(fight, one))
        for one in stage.masked
    }
    return tuple(
        row._replace(text=stage.with_aliases(row.text), value=health.get(row.text, row.value))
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
        who, row = apparent_townsperson(fight, person), fight.crowd.people[_double(fight, person)]
    creature = who.creature
    rows = [title(who.name), Row(_armour(who), hit_points(who), shares=vigour(who))]
    rows += _weapons(who)
    if who.named:
        rows.append(aside(capital(creature.template), f"Side: {who.side}"))
    elif who.cause and stage.knows(who.cause.fighter):
        rows.append(Row(f"Here to {who.cause.stance} {fight.fighters[who.cause.fighter].name}"))
    elif mood := _MOODS.get(Mood(row["mood"])):
        rows.append(Row("Absorbed in the spectacle" if row["absorbed"] else mood))
        rows.append(aside(f"Spot {signed(int(row['spot']))}, nerve {row['nerve']}"))
    if creature.impressed_by:
        skills = ", ".join(f"{skill} {signed(n)}" for skill, n in creature.impressed_by.items())
        rows.append(aside(f"Impressed by {skills}"))
    rows.append(aside("The mob's regard", who.reputation.regard))
    if feats := feat_names(who):
        rows.append(aside(f"Feats: {', '.join(feats)}"))
    if states := _states(who):
        rows.append(Row(capital(", ".join(states)), colour=GOLD))
    return tuple(rows)


def _weapons(who: Fighter) -> Iterator[Row]:
    """What `who` fights with. Of a townsperson, only what he has to hand."""
    for weapon in who.profile.melee, who.creature.ranged:
        if weapon and (who.named or not weapon.unarmed):
            label = "To throw: " if weapon.thrown else "" if who.named else "To hand: "
            yield aside(capital(label + weapon.name), f"{signed(weapon.attack)}, {weapon.damage}")


def _armour(who: Fighter) -> str:
    """`who`'s AC, with those of his effects that hold against every attack."""
    ac = who.creature.ac + total(who.profile.modifiers("ac"))
    return f"AC {ac}" if ac == who.creature.ac else f"AC {ac}, usually {who.creature.ac}"


def feat_names(who: Fighter) -> list[str]:
    return [name if rank == 1 else f"{name} {rank}" for name, rank in who.creature.feats.items()]


def running_effects(who: Fighter) -> list[ActiveEffect]:
    """The effects on `who`. Everyone begins flat-footed, so that is left out."""
    return [] if who.dead else [effect for effect in who.effects if effect.name != "flat-footed"]


def effect_name(effect: ActiveEffect) -> str:
    return effect.name if effect.rank == 1 else f"{effect.name} {effect.rank}"


def duration(effect: ActiveEffect) -> str:
    """How long `effect` has left, or nothing if it will outlast any fight."""
    turns = effect.turns_left
    return "" if turns is None or turns > LONGEST_COUNTED else counted(turns, "turn")


def _states(who: Fighter) -> list[str]:
    """How `who` is, and each effect on him."""
    effects, state = running_effects(who), state_of(who)
    states = [effect_name(one) + f" ({duration(one)})" * bool(duration(one)) for one in effects]
    if state and state[0] != "power" and all(one.name != state[1] for one in effects):
        states.insert(0, state[1])
    return states


def zone_rows(stage: Stage, square: Square) -> Card:
    """What spells have left on `square`, and for how long."""
    fight, rows = stage.fight, list[Row]()
    for name, zone in {one.power: one for one in fight.zones if square in one.squares}.items():
        left = zone.until - fight.round
        note = counted(max(1, left), "round") if left <= LONGEST_COUNTED else ""
        rows.append(Row(capital(name), note, STRONG, VIOLET, ruled=True))
        rows += [aside(about)] if (about := fight.scene.powers[name].full_description) else []
    return tuple(rows)
