"""Somebody with statistics: a named character, or a townsperson who has been drawn in."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.fight.state.calls import Call, Cause
from game.fight.state.dice import Purpose
from game.fight.state.parts import (
    NOT_HIDING,
    Amendment,
    Effort,
    Harms,
    Hiding,
    Holds,
    LastUse,
    Reputation,
    Social,
)
from game.fight.state.records import plainly_set
from game.fight.state.ruleset import profile_in
from game.fight.state.scene import Role, Scene
from game.street.street import Square
from rules.attitude import Ledger
from rules.d20.creature import Creature, slot_name
from rules.d20.effects import ActiveEffect, Trait
from rules.d20.injury import DEAD, Health
from rules.d20.profile import Profile
from rules.mob.muster import HINDER, Stance
from rules.value import Record

_UNREADY = (ActiveEffect("flat-footed"),)


@plainly_set
class Fighter(Record):
    """No field's value is ever changed in place, so a shallow copy of a fighter is a clone."""

    id: int
    role: Role
    creature: Creature
    name: str
    side: str
    at: Square  # once he is gone, where he left from
    hp: int
    effects: tuple[ActiveEffect, ...]
    profile: Profile  # the index of his `effects` and his feats
    reputation: Reputation
    social: Social

    nonlethal: int = 0
    health: Health = Health.FIT
    stable: bool = False
    present: bool = True
    gone: bool = False
    fallen: bool = False  # helpless, and so occupying no square
    active: bool = False  # in the initiative order, and not out of the fight
    initiative: int = 0
    began_at: Square | None = None  # his latest turn
    opportunities: int = 0  # attacks of opportunity left this round

    ledger: Ledger | None = None  # members of the mob have none
    calls: tuple[Call, ...] = ()  # for help and to hinder, once the mob has noticed him
    cause: Cause | None = None
    harms: Harms = Harms()
    hiding: Hiding = NOT_HIDING
    holds: Holds = Holds()
    opponent: int | None = None  # whom he last attacked, if some effect of his asks
    deflected_in: int = -1  # the round in which he last knocked a missile aside
    wards: Mapping[int, bool] = {}  # whether he has got past that of each whom he tried to attack
    last_uses: Mapping[str, LastUse] = {}  # of powers
    dropped_at: Square | None = None  # where his weapon lies, if he has been disarmed
    delaying: bool = False  # his turn has begun once already
    study: Effort | None = None
    tainted_cup: tuple[str, int] | None = None  # with what, and by whom
    used: Mapping[str, int] = {}  # powers and manacles spent
    rolls: Mapping[Purpose, int] = {}  # how often he has rolled for each purpose
    amendments: tuple[Amendment, ...] = ()  # by which his `creature` differs from his role's

    @classmethod
    def cast(cls, scene: Scene, person: int, role: Role, name: str, at: Square) -> "Fighter":
        """A fresh fighter in `role`, with the id `person`."""
        creature = role.creature
        effects = (*_UNREADY, ActiveEffect("fatigued")) if role.fatigued else _UNREADY
        profile = profile_in(scene.ruleset, creature, effects)
        return cls(
            person, role, creature, name, role.side, at, profile.hp, effects,
            profile, Reputation(role.regard), Social(role.attitude),
            opportunities=profile.opportunities if "ever ready" in profile.traits else 0,
        )  # fmt: skip

    def clone(self) -> "Fighter":
        return replace(self)

    @property
    def named(self) -> bool:
        return self.ledger is not None

    @property
    def has_scores(self) -> bool:
        """Whether this is a named person. The mob keeps no scores for its own, or for animals."""
        return self.ledger is not None and not self.creature.animal

    @property
    def noticed(self) -> bool:
        return bool(self.calls)

    @property
    def dead(self) -> bool:
        return self.health is DEAD

    @property
    def helpless(self) -> bool:
        return self.fallen or self.holds.bound

    def effect_giving(self, trait: Trait) -> ActiveEffect | None:
        """The effect on this fighter that gives him `trait`, unless a feat does, or nothing."""
        if (name := self.profile.traits.get(trait)) is None:
            return None
        return next((effect for effect in self.effects if effect.name == name), None)

    def source_of(self, trait: Trait) -> int | None:
        """Who put on this fighter the effect that gives him `trait`."""
        effect = self.effect_giving(trait)
        return effect.source if effect else None

    @property
    def prone(self) -> bool:
        return "prone" in self.profile.names

    @property
    def conditions(self) -> list[str]:
        """The names of the effects on this fighter that will wear off."""
        return [effect.name for effect in self.effects if effect.turns_left is not None]

    @property
    def captured(self) -> bool:
        return self.holds.surrendered or self.holds.bound

    @property
    def beaten(self) -> bool:
        """Whether this fighter is pinned or down to half, and so ready to think of giving up."""
        return self.holds.pinned_by is not None or 2 * (self.hp - self.nonlethal) <= self.profile.hp

    @property
    def can_cry_out(self) -> bool:
        return self.present and not self.fallen and self.holds.pinned_by is None

    def uses_left(self, power: str) -> int:
        """How often this fighter can still use `power`. One that he has at will is always 1."""
        if power in self.profile.grants:
            return 1
        if (how := self.creature.casting.get(power)) and (how.at_will or how.from_slots):
            slots, level = self.creature.spell_slots, how.spell_level or 0
            return 1 if how.at_will else slots.get(level, 0) - self.used.get(slot_name(level), 0)
        return self.creature.powers.get(power, 0) - self.used.get(power, 0)

    @property
    def manacles_left(self) -> int:
        return self.creature.manacles - self.used.get("manacles", 0)

    def spend(self, thing: str) -> None:
        how = self.creature.casting.get(thing)
        if how and how.from_slots:
            thing = slot_name(how.spell_level or 0)
        if thing not in self.profile.grants and not (how and how.at_will):
            self.used = {**self.used, thing: self.used.get(thing, 0) + 1}

    def call(self, stance: Stance) -> Call:
        return self.calls[stance is HINDER]

    def set_call(self, call: Call) -> None:
        """Put `call` in place of this fighter's call of the same stance."""
        self.calls = (self.calls[0], call) if call.stance is HINDER else (call, self.calls[1])
