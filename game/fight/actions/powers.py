"""Using spells and items. What each does is data: see `rules.powers`."""

from dataclasses import dataclass

from game.fight import alarm, awareness, blows, deeds, events, mob, scenery, spectacles, wounds
from game.fight.command import NOBODY_THERE, Command, Cost, find
from game.fight.deeds import Doing
from game.fight.fighter import Fighter
from game.fight.scene import TOWNSFOLK, Spectacle
from game.fight.state import Fight
from game.fight.stealth import skill_modifiers
from game.street.cover import Cover
from game.street.street import Square, Terrain
from rules.attitude import HARMS, Deed
from rules.dice import Modifier, Modifiers
from rules.injury import Health
from rules.powers import Affects, AimedAt, Condition, Power
from rules.saves import Save


@dataclass(frozen=True, slots=True)
class Use(Command):
    power: str
    target: int | None = None  # a person, or the owner of a cup
    square: Square | None = None
    furtive: bool = False

    def centre(self, fight: Fight, actor: Fighter) -> Square | None:
        """Where it is aimed, if that is somewhere he knows of."""
        aimed_at = fight.scene.powers[self.power].aim
        if aimed_at is AimedAt.SELF or (self.target == actor.id and aimed_at is not AimedAt.CUP):
            return actor.at
        if aimed_at is AimedAt.CUP:
            owner = fight.fighters.get(-1 if self.target is None else self.target)
            return owner.role.cup if owner else None
        if aimed_at is AimedAt.SQUARE and self.square is not None:
            return self.square if 0 <= self.square < len(fight.layout.moves) else None
        person = None if self.target is None else find(fight, actor, self.target)
        return person.at if person and not person.dead else None

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if self.power not in fight.scene.powers or actor.uses_left(self.power) <= 0:
            return f"{actor.name} has no {self.power} to use."
        power, centre = fight.scene.powers[self.power], self.centre(fight, actor)
        if centre is None:
            return "He has no cup here." if power.aim is AimedAt.CUP else NOBODY_THERE
        if fight.layout.distance(actor.at, centre) > power.range:
            return f"That is beyond the {power.range} ft that {power.name} reaches."
        if fight.layout.terrain[centre] == Terrain.WALL:
            return "That is inside a wall."
        return None if fight.layout.sees(actor.at, centre) else "There is no line of sight."

    def reached(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        """Everyone whom it would work on, seen or not."""
        power, centre = fight.scene.powers[self.power], self.centre(fight, actor)
        if centre is None or power.affects is Affects.NOBODY or power.aim is AimedAt.CUP:
            return []
        if not power.radius and power.aim is not AimedAt.SQUARE:
            people = [actor.id if self.target is None or power.aim is AimedAt.SELF else self.target]
        else:
            area = _area(fight, centre, power.radius)
            people = [person for square in area if (person := fight.on(square)) is not None]
            people += [
                o.id for o in fight.fighters.values() if o.fallen and o.present and o.at in area
            ]
        return [person for person in map(fight.person, people) if _works_on(power, actor, person)]

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        power, centre = fight.scene.powers[self.power], self.centre(fight, actor)
        assert centre is not None
        if power.provokes:
            blows.provoke(fight, actor)
        if not blows.can_go_on(fight, actor):
            return
        actor.spend(power.name)
        fight.face(actor, centre)
        check = (
            fight.dice.check(skill_modifiers(fight, actor, power.skill)) if power.skill else None
        )
        works = check is None or check.total >= power.skill_dc
        felt = power.aim is not AimedAt.CUP
        fight.events.append(
            events.Use(
                fight.round, actor.id, power.name, self.target, centre, power.radius, check, works,
                felt,
            )
        )  # fmt: skip
        doings = self._take_effect(fight, actor, power, centre) if works else []
        deeds.commit(fight, actor, doings, furtive=self.furtive, unfelt=not felt)
        if works and power.panic:
            _panic(fight, centre, power.panic)

    def _take_effect(
        self, fight: Fight, actor: Fighter, power: Power, centre: Square
    ) -> list[Doing]:
        doings = [Doing(Deed.DISPLAY, detail=power.name)] if power.display else []
        if power.aim is AimedAt.CUP and self.target is not None:
            owner = fight.fighters[self.target]
            owner.tainted_cup = power.name, actor.id
            return [*doings, Doing(power.deed, owner)] if power.deed else doings
        damage = fight.dice.roll(power.damage) if power.damage else 0
        for person in self.reached(fight, actor):
            if deed := work_on(fight, actor, fight.enlist(person.id), power, centre, damage):
                doings.append(Doing(deed, fight.fighters[person.id]))
        if power.smoke:
            scenery.fill_with_smoke(
                fight, _area(fight, centre, power.radius), fight.round + power.rounds
            )
        if power.spectacle:
            name, last = f"the {power.name}", fight.round + power.rounds
            spectacles.begin(fight, Spectacle(name, centre, power.spectacle, fight.round, last))
        return doings


def _area(fight: Fight, centre: Square, radius: int) -> list[Square]:
    return [at for at in fight.layout.within(centre, radius) if fight.layout.sees(centre, at)]


def _works_on(power: Power, user: Fighter, person: Fighter) -> bool:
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
        wounds.heal(fight, person, max(0, fight.dice.roll(power.heal)))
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


def _panic(fight: Fight, centre: Square, radius: int) -> None:
    alarm.raise_alarm(fight, centre, "panic")
    alarm.shout(fight, centre, radius)
    for square in fight.layout.within(centre, radius):
        if (person := fight.on(square)) is not None:
            fight.crowd.frighten(person)


@dataclass(frozen=True, slots=True)
class Drink(Command):
    """Drink from his cup. If it is tainted he may catch it in time, or else must endure it."""

    cost = Cost.MOVE

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        cup = actor.role.cup
        at_hand = cup is not None and fight.layout.distance(actor.at, cup) <= 5
        return None if at_hand else f"{actor.name} has no cup at hand."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        tainted, actor.tainted_cup, fight.unsettled = actor.tainted_cup, None, True
        power = fight.scene.powers[tainted[0]] if tainted else None
        if (
            power
            and power.caught_by
            and wounds.saves_against(fight, actor, power.caught_by, power.name, power.dc)
        ):
            awareness.alert(fight, actor.side, actor.at)
            alarm.cry_out(fight, actor, actor.at, "poison")
            return
        fight.events.append(events.Act(fight.round, actor.id, "drink"))
        if power and tainted:
            _swallow(fight, actor, power, fight.fighters[tainted[1]])


def _swallow(fight: Fight, drinker: Fighter, power: Power, poisoner: Fighter) -> None:
    damage, before = fight.dice.roll(power.damage) if power.damage else 0, drinker.hp
    work_on(fight, poisoner, drinker, power, drinker.at, damage)
    if drinker.fallen and poisoner.id in drinker.wronged_in_sight_by:
        deeds.score(fight, poisoner, deeds.harm_done(drinker))
    elif drinker.can_cry_out and drinker.hp < before:
        alarm.cry_out(fight, drinker, drinker.at, "poison")
