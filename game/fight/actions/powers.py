"""Using spells and items."""

from dataclasses import dataclass
from typing import Self

from game.fight import blows, deeds, events, forecast, scenery, spectacles
from game.fight.awareness import known_to
from game.fight.command import NOBODY_THERE, Command, find
from game.fight.deeds import Doing
from game.fight.effects import area, deed_toward, panic, shelter, work_on, works_on
from game.fight.fighter import Fighter
from game.fight.forecast import Chance
from game.fight.scene import Spectacle
from game.fight.state import Fight
from game.fight.stealth import skill_modifiers
from game.fight.typed_dice import Purpose
from game.street.street import Square, Terrain
from rules.attitude import Deed
from rules.powers import Affects, AimedAt, Power


def powers_left(fight: Fight, *aims: AimedAt) -> list[Power]:
    """The spells and items that he has left: those with one of some aims, or else all."""
    actor = fight.actor
    left = [fight.scene.powers[name] for name in actor.creature.powers if actor.uses_left(name) > 0]
    return [power for power in left if power.aim in aims] if aims else left


def _is_for_himself(power: Power) -> bool:
    """Nobody gives himself alms, or wants what he would save against."""
    welcome = (power.heal or power.condition) and not (power.save or power.damage)
    return power.aim is AimedAt.SELF or (power.aim is AimedAt.PERSON and bool(welcome))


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
            squares = area(fight, centre, power.radius)
            people = [person for square in squares if (person := fight.on(square)) is not None]
            people += [
                o.id for o in fight.fighters.values() if o.fallen and o.present and o.at in squares
            ]
        return [person for person in map(fight.person, people) if works_on(power, actor, person)]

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
            fight.roller(actor, Purpose.CHECK).check(skill_modifiers(fight, actor, power.skill))
            if power.skill
            else None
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
            panic(fight, centre, power.panic)

    def _take_effect(
        self, fight: Fight, actor: Fighter, power: Power, centre: Square
    ) -> list[Doing]:
        doings = [Doing(Deed.DISPLAY, detail=power.name)] if power.display else []
        if power.aim is AimedAt.CUP and self.target is not None:
            owner = fight.fighters[self.target]
            owner.tainted_cup = power.name, actor.id
            return [*doings, Doing(power.deed, owner)] if power.deed else doings
        damage = fight.roller(actor, Purpose.DAMAGE).roll(power.damage) if power.damage else 0
        for person in self.reached(fight, actor):
            if deed := work_on(fight, actor, fight.enlist(person.id), power, centre, damage):
                doings.append(Doing(deed, fight.fighters[person.id]))
        if power.smoke:
            scenery.fill_with_smoke(
                fight, area(fight, centre, power.radius), fight.round + power.rounds
            )
        if power.spectacle:
            name, last = f"the {power.name}", fight.round + power.rounds
            spectacles.begin(fight, Spectacle(name, centre, power.spectacle, fight.round, last))
        return doings

    def label(self, fight: Fight) -> str:
        return self.power[:1].upper() + self.power[1:]

    @classmethod
    def on_himself(cls, fight: Fight, furtive: bool) -> list[Self]:
        usable = filter(_is_for_himself, powers_left(fight))
        return [cls(power.name, fight.actor.id, None, furtive) for power in usable]

    @classmethod
    def on_person(cls, fight: Fight, target: int, furtive: bool) -> list[Self]:
        usable = powers_left(fight, AimedAt.PERSON, AimedAt.SQUARE, AimedAt.CUP)
        return [cls(power.name, target, None, furtive) for power in usable]

    @classmethod
    def on_square(cls, fight: Fight, square: Square, furtive: bool) -> list[Self]:
        usable = powers_left(fight, AimedAt.SQUARE)
        return [cls(power.name, None, square, furtive) for power in usable]

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return blows.provoked_by(fight, actor) if fight.scene.powers[self.power].provokes else []

    def _known_to_be_reached(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        if fight.scene.powers[self.power].aim is AimedAt.CUP and self.target is not None:
            return [fight.person(self.target)]
        return [one for one in self.reached(fight, actor) if known_to(fight, actor.side, one)]

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        power, centre = fight.scene.powers[self.power], self.centre(fight, actor)
        chances = [forecast.skill(fight, actor, power.skill, power.skill_dc)] if power.skill else []
        for person in self._known_to_be_reached(fight, actor):
            if power.radius and not person.named:
                continue
            if power.caught_by and power.aim is AimedAt.CUP:
                chances.append(forecast.fails(fight, person, power.caught_by, power.dc))
            if power.save and centre is not None:
                cover = shelter(fight, power, centre, person)
                chances.append(forecast.fails(fight, person, power.save, power.dc, cover))
        return chances

    def outcomes(self, fight: Fight, actor: Fighter) -> list[list[Doing]]:
        power, people = fight.scene.powers[self.power], self._known_to_be_reached(fight, actor)
        doings = [Doing(deed, person) for person in people if (deed := deed_toward(power, person))]
        return [doings + [Doing(Deed.DISPLAY, detail=power.name)] * power.display]
