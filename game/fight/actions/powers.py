"""Using spells and items."""

from collections.abc import Iterable, Sequence
from typing import Self

from msgspec.structs import replace

from game.fight.actions import power_aiming, power_working
from game.fight.actions.command import ANYONE, Choice, Command
from game.fight.actions.targeting import NOBODY_THERE, Survey, find
from game.fight.combat import casting, places, power_forecasts, power_targets, powers, zones
from game.fight.combat.forecast import Chance, Forecast
from game.fight.combat.opportunity import Opportunity, can_go_on, is_known_threat, openings
from game.fight.combat.power_forecasts import Reached, known_to_be_reached
from game.fight.combat.powers import Cast
from game.fight.combat.readiness import Cue
from game.fight.combat.zone_forecasts import with_zones_along
from game.fight.mob import deeds
from game.fight.mob.deeds import Doing
from game.fight.movement.movement_range import as_known
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import skill_modifiers
from game.fight.turns.budget import Cost, refuse_cost
from game.street.street import Square
from rules.attitude import HARMS
from rules.d20.attack import Aim
from rules.d20.powers import AimedAt, Power, Shape
from rules.d20.zones import Area, Teleport

_SELF, _PERSON, _SQUARE, _CUP = AimedAt


def powers_left(fight: Fight, *aims: AimedAt) -> list[Power]:
    """The spells and items that the actor has left: those with one of `aims`, or else all."""
    actor, known = fight.actor, fight.scene.powers
    names = actor.creature.powers
    if granted := actor.profile.grants:
        names = {**names, **dict.fromkeys(sorted(granted & known.keys()), 1)}
    left = [known[name] for name in names if actor.uses_left(name) > 0]
    return [power for power in left if power.aim in aims] if aims else left


class Use(Command, frozen=True):
    power: str
    target: int | None = None  # a person, or the owner of a cup
    square: Square | None = None
    furtive: bool = False
    option: str = ""  # empty for the power's first, if it has any
    others: tuple[int, ...] = ()  # further targets. With none, those of his side who are near.
    defensively: bool = False

    cost = Cost.VARIES
    needs = ()  # `refusal` sees to them, as some spells can be cast in a grapple

    def price(self, fight: Fight) -> Cost:
        power = fight.scene.powers.get(self.power)
        return power_aiming.cost_of(power, fight.actor, self.target) if power else Cost.STANDARD

    def _aimed_at(self, power: Power, actor: Fighter) -> tuple[int | None, Square | None]:
        """The person or the square that it is aimed at. What `power` has no use for is dropped."""
        if power.aim is _SELF:
            return None, None
        if power.aim is _SQUARE and self.square is not None:
            return None, self.square
        return actor.id if power.potion and self.target is None else self.target, None

    def centre(self, fight: Fight, actor: Fighter) -> Square | None:
        """Where the power is aimed, if that is somewhere that `actor` knows of."""
        power = fight.scene.powers[self.power]
        person, square = self._aimed_at(power, actor)
        if square is not None:
            return square if fight.layout.has(square) else None
        if power.aim is _CUP:
            owner = fight.fighters.get(ANYONE if person is None else person)
            return owner.role.cup if owner else None
        if power.aim is _SELF or person == actor.id:
            return actor.at
        found = None if person is None else find(fight, actor, person)
        return found.at if found and not found.dead else None

    def cast(self, fight: Fight, actor: Fighter) -> Cast:
        """This use by `actor`, which has a `centre`."""
        power, centre = fight.scene.powers[self.power], self.centre(fight, actor)
        assert centre is not None
        return Cast(power.with_option(self.option), actor, centre, self._aimed_at(power, actor)[0])

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if self.power not in fight.scene.powers or actor.uses_left(self.power) <= 0:
            return f"{actor.name} has no {self.power} to use."
        power = fight.scene.powers[self.power]
        if reason := casting.refuse_use(fight, power, actor) or self._refuse_form(power):
            return reason
        if self.centre(fight, actor) is None:
            return "He has no cup here." if power.aim is _CUP else NOBODY_THERE
        cast = self.cast(fight, actor)
        return power_aiming.refuse_aim(fight, cast) or (
            power_aiming.refuse_others(fight, cast, self.others) if self.others else None
        )

    def _refuse_form(self, power: Power) -> str | None:
        if self.defensively and not (power.is_spell and power.provokes):
            return "Only a spell that provokes can be cast defensively."
        if self.option and self.option not in (names := [one.name for one in power.options]):
            choose = f" Choose from: {', '.join(names)}." if names else ""
            return f"'{self.option}' is not an option of {power.name}.{choose}"
        return None

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        provokes = fight.scene.powers[self.power].provokes and not self.defensively
        return openings(fight, actor) if provokes else ()

    def cues(self, fight: Fight) -> tuple[Cue, ...]:
        power = fight.scene.powers[self.power].with_option(self.option)
        spell: tuple[Cue, ...] = ("spell",) if power.is_spell else ()
        return (*spell, "attack") if power.deed in HARMS and power.aim is not _CUP else spell

    def resume(self, fight: Fight, actor: Fighter, damage: int) -> None:
        if can_go_on(fight, actor) and self.is_still_possible(fight, actor):
            self._use(fight, actor, damage)
        elif fight.scene.powers[self.power].is_spell:
            actor.spend(self.power)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        self._use(fight, actor, 0)

    def _use(self, fight: Fight, actor: Fighter, damage: int) -> None:
        cast, check = power_working.spend(fight, self.cast(fight, actor)), None
        power, felt = cast.power, cast.power.aim is not _CUP
        fight.face(actor, cast.centre)
        works = casting.goes_off(fight, power, actor, self.defensively, damage)
        if works and power.skill:
            check = fight.roller(actor, "check").check(skill_modifiers(actor, power.skill))
            works = power.check_is_dc or check.total >= power.skill_dc
            cast = replace(cast, dc=check.total) if power.check_is_dc else cast
        target = actor.id if self.target == actor.id else cast.target
        squares = () if power.shape is Shape.BURST else tuple(self.area(fight, actor))
        fight.events.append(
            events.Use(
                fight.round, actor.id, power.name, target, cast.centre, power.radius, check, works,
                felt, squares, self._option_of(power), self.others, self.defensively,
            )
        )  # fmt: skip
        if works:
            power_working.work(fight, cast, self.others, self.furtive)
        else:
            deeds.commit(fight, actor, (), furtive=self.furtive, unfelt=not felt)

    def _option_of(self, power: Power) -> str:
        return self.option or (power.options[0].name if power.options else "")

    def label(self, fight: Fight) -> str:
        option = f": {self.option}" * bool(self.option)
        return self.power[:1].upper() + self.power[1:] + option + ", defensively" * self.defensively

    @classmethod
    def _forms_of(cls, power: Power, guarded: bool) -> list[Self]:
        """A form for each option of `power`, and if `guarded` one to cast each defensively."""
        ways = (False, True) if guarded and power.is_spell and power.provokes else (False,)
        options = [one.name for one in power.options] or [""]
        return [cls(power.name, option=name, defensively=way) for name in options for way in ways]

    @classmethod
    def forms(cls, fight: Fight, actor: Fighter) -> Sequence[Self]:
        if not (left := powers_left(fight)):
            return ()
        foes = (fight.fighters[chance.fighter] for chance in openings(fight, actor))
        pressed = any(is_known_threat(fight, foe, actor) for foe in foes)
        return [form for power in left for form in cls._forms_of(power, pressed)]

    @classmethod
    def choices(cls, survey: Survey, stealthy: bool) -> Iterable[Choice]:
        fight, actor = survey.fight, survey.actor

        def affords(power: Power, target: int | None) -> bool:
            return refuse_cost(fight.turn, power_aiming.cost_of(power, actor, target)) is None

        for power in powers_left(fight):
            varies = power.potion or power.keeps_target
            if casting.refuse_use(fight, power, actor) or not (varies or affords(power, None)):
                continue
            people = power_aiming.people_to_aim_at(survey, power)
            people = [one for one in people if affords(power, one)] if varies else people
            squares, forms = (
                power_aiming.squares_to_aim_at(survey, power),
                cls._forms_of(power, True),
            )
            if power.aim is _SELF:
                forms = [form for form in forms if not form.refusal(fight, actor)]
            if people or squares or (power.aim is _SELF and forms):
                quiet = [form.quietly() for form in forms] if stealthy else []
                yield Choice((*forms, *quiet), people, squares)

    def on_himself(self, fight: Fight) -> Self | None:
        """Nobody gives himself alms, or wants what he would save against."""
        power = fight.scene.powers[self.power].with_option(self.option)
        welcome = power.aim is _PERSON and power.impact.operations and not power.usual.hostile
        return self.on_person(fight, fight.actor.id) if welcome or power.aim is _SELF else None

    def fits_person(self, fight: Fight, person: int) -> bool:
        power = fight.scene.powers[self.power]
        return power.aim is not _SELF and (not power.potion or fight.person(person).fallen)

    def on_person(self, fight: Fight, person: int) -> Self:
        return replace(self, target=person)

    def fits_square(self, survey: Survey, square: Square) -> bool:
        return survey.fight.scene.powers[self.power].aim is _SQUARE

    def on_square(self, survey: Survey, square: Square) -> Self:
        return replace(self, square=square)

    def taken_apart(self, fight: Fight) -> tuple[Command, int | None, Square | None]:
        """Further targets are not listed, but any that are allowed are as good as none."""
        power, actor = fight.scene.powers.get(self.power), fight.actor
        if power is None or (self.others and self.refusal(fight, actor)):
            return self, None, None
        form = replace(self, target=None, square=None, option=self._option_of(power), others=())
        return form, *self._aimed_at(power, actor)

    def area(self, fight: Fight, actor: Fighter) -> list[Square]:
        power, centre = fight.scene.powers[self.power], self.centre(fight, actor)
        if centre is None or not power_targets.has_area(power):
            return []
        if power.lays(Area):
            return sorted(zones.footprint(fight, power, actor, centre))
        return powers.area(fight, power, actor, centre)

    def reached(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        """Everyone whom the power may work on at once, seen or not."""
        if self.centre(fight, actor) is None:
            return []
        return [
            one for one, _ in power_targets.reached(fight, self.cast(fight, actor), self.others)
        ]

    def _in_view(self, fight: Fight, actor: Fighter) -> tuple[Cast, list[Reached]]:
        cast = self.cast(fight, actor)
        return cast, known_to_be_reached(fight, cast, self.others)

    def attack(self, fight: Fight, actor: Fighter) -> Aim | None:
        cast = self.cast(fight, actor)
        if not cast.power.attack or cast.target is None:
            return None
        volley = cast.volley_at(fight, fight.person(cast.target))
        return volley.aims(fight)[0] if volley else None

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        return power_forecasts.chances(fight, *self._in_view(fight, actor), self.defensively)

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        cast, people = self._in_view(fight, actor)
        found = power_forecasts.forecasts(fight, cast, people, self.defensively)
        if not (fight.zones and cast.power.lays(Teleport)):
            return found
        known = as_known(fight, actor)
        end = places.landing(known, known.fighters[actor.id], cast.centre)
        return with_zones_along(fight, actor, (end,), found)

    def doings(self, fight: Fight, actor: Fighter) -> list[Doing]:
        return power_working.meant(fight, *self._in_view(fight, actor))
