"""What a spell or an item does to those whom it reaches. Each is data: see `rules.powers`."""

from game.fight import alarm, blows, mob, wounds
from game.fight.fighter import Fighter
from game.fight.scene import TOWNSFOLK
from game.fight.state import Fight
from game.fight.typed_dice import Purpose
from game.street.cover import Cover
from game.street.street import Square
from rules.attitude import HARMS, Deed
from rules.dice import Modifier, Modifiers
from rules.injury import Health
from rules.powers import Affects, Condition, Power
from rules.saves import Save


def area(fight: Fight, centre: Square, radius: int) -> list[Square]:
    return [at for at in fight.layout.within(centre, radius) if fight.layout.sees(centre, at)]


def works_on(power: Power, user: Fighter, person: Fighter) -> bool:
    allied = person.side == user.side
    return not person.dead and (
        power.affects is Affects.ANYONE or allied == (power.affects is Affects.ALLIES)
    )


def work_on(
    fight: Fight, user: Fighter, person: Fighter, power: Power, centre: Square, damage: int
) -> Deed | None:
    """Let a power work on one person, and return the deed that this comes to."""
    deed, was_hurt = deed_toward(power, person), _is_hurt(person)
    if power.deed in HARMS:
        blows.take_offence(fight, person)
    saved = power.save is not None and wounds.saves_against(
        fight, person, power.save, power.name, power.dc, shelter(fight, power, centre, person)
    )
    if damage := (damage // 2 if power.half_on_save else 0) if saved else damage:
        wounds.harm(fight, person, max(1, damage), power.name, user)
    if power.heal and was_hurt and not person.dead:
        wounds.heal(fight, person, max(0, fight.roller(user, Purpose.DAMAGE).roll(power.heal)))
    if power.condition and not (saved or person.dead):
        wounds.afflict(fight, person, power.condition, power.rounds, user)
        if power.condition is Condition.FRIGHTENED and person.side == TOWNSFOLK:
            mob.stand_down(fight, person.id)
            fight.crowd.terrify(person.id)
    return Deed.MURDER if person.dead else deed


def _is_hurt(person: Fighter) -> bool:
    return person.hp < person.creature.hp or person.nonlethal > 0


def deed_toward(power: Power, person: Fighter) -> Deed | None:
    """What the mob would make of it, short of a killing."""
    if power.heal and not power.condition and not _is_hurt(person):
        return None  # there is nothing to cure
    return Deed.SAVE_LIFE if power.heal and person.health is Health.DYING else power.deed


def shelter(fight: Fight, power: Power, centre: Square, person: Fighter) -> Modifiers:
    if power.save is not Save.DODGE or centre == person.at:
        return ()
    sheltered = fight.ground_cover(centre, person.at) is Cover.HARD
    return (Modifier("cover", fight.rules.combat.cover_dodge),) if sheltered else ()


def panic(fight: Fight, centre: Square, radius: int) -> None:
    alarm.raise_alarm(fight, centre, "panic")
    alarm.shout(fight, centre, radius)
    for square in fight.layout.within(centre, radius):
        if (person := fight.on(square)) is not None:
            fight.crowd.frighten(person)
