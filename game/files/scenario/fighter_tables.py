"""Fighters in play as a scenario's tables, saying only what their templates do not."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import ValidationError

from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY, PEACEABLE, Stop
from game.files.content.creature_tables import creature_table
from game.files.content.creatures import Statistics
from game.files.content.library import bundled_library
from game.files.content.tables import Table, changed
from game.files.content.tokens import file_name
from game.files.content.townsfolk import MixForm, commoners, shares_of
from game.street.street import Square
from game.tactics.memory import notes_of
from rules.attitude import Regard, Scores
from rules.d20.creature import Creature, slot_name


@dataclass
class FighterTables:
    """Writes a table for each of the `kept` fighters of `fight`."""

    fight: Fight
    kept: list[Fighter]
    templates: dict[str, Table] = field(default_factory=dict)  # that the file must define

    def table(self, fighter: Fighter) -> Table:
        role, points = fighter.role, _deed_points(fighter)
        stops = [
            {"at": self._where(stop.squares)}
            | {key: value for key in ("wait", "drink", "leave") if (value := getattr(stop, key))}
            for stop in _routine_from_now(self.fight, fighter)
        ]
        template, overrides = self._statistics(_less_what_is_spent(fighter))
        return {
            "name": fighter.name,
            "template": template,
            "side": fighter.side,
            "at": self.fight.scene.street.xy(fighter.at),
            "tactic": role.tactic,
            "positive": points.positive or None,
            "negative": points.negative or None,
            "regard": self._regard(fighter),
            "attitude": fighter.social.toward(PARTY, fighter.social.attitude),
            "suspected": role.suspected or self._known_for_a_foe(fighter),
            "disguised": (role.disguised and not fighter.reputation.recognised) or None,
            "surprised": (role.surprised and self.fight.round == 0) or None,
            "hidden": fighter.hiding.hidden_from_mob or None,
            "merciful": role.merciful,
            "ward": next((other.name for other in self.kept if other.id == role.ward), None),
            "routine": stops or None,
            "exit": self._where(role.exit) if role.exit else None,
            "token": None if template in self.templates else _token(fighter.creature),
            **overrides,
            **_hit_points(fighter),
        }

    def crowd(self) -> Table:
        """The keys for the crowd's mix, if it is not the usual one. Call it before any other."""
        library, roles = bundled_library(), self.fight.scene.commoners
        for creature in (role.creature for role in roles):
            name = creature.template
            usual = name in library.templates and creature_table(library.creature(name))
            if creature.token or creature_table(creature) != usual:
                self.templates[name] = _definition(creature)  # townsfolk are called by it
        mix, usual_mix = shares_of(roles), shares_of(commoners(library, MixForm(), Path(), ""))
        redefined = any(name in self.templates for shares in mix.values() for name in shares)
        # The order of the trades decides who gets which.
        alike = all(list(mix[key].items()) == list(usual_mix[key].items()) for key in mix)
        return {} if alike and not redefined else dict(mix)

    def watch(self, due: list[Fighter]) -> Table:
        role = due[0].role
        template, overrides = self._statistics(role.creature)
        return {
            "after": role.arrives,
            "count": len(due),
            "template": self._define(role.creature)
            if overrides or _token(role.creature)
            else template,
            "at": self.fight.scene.street.xy(role.at),
        }

    def _regard(self, fighter: Fighter) -> Regard | None:
        """The mob's regard for `fighter`, unless he would have it without being given it."""
        regard = fighter.reputation.regard
        usual = regard is Regard.INDIFFERENT and not fighter.role.tolerated
        return None if usual or fighter.id in self.fight.scene.monsters else regard

    def _known_for_a_foe(self, fighter: Fighter) -> bool:
        sides = self.fight.intel.items()
        return any(fighter.id in intel.foes for side, intel in sides if side not in PEACEABLE)

    def _statistics(self, creature: Creature) -> tuple[str, Table]:
        """The template for `creature`, and the keys to override in it."""
        table, name = creature_table(creature), creature.template
        if name not in self.templates and (base := bundled_library().templates.get(name)):
            overrides = changed(table, creature_table(base.creature(name)))
            written = {key: value for key, value in overrides.items() if value is not None}
            # An older save may hold a misspelt skill, which is reported when the file is checked.
            with suppress(ValidationError):
                # An override can add a skill or a bow, but not take one away.
                if creature_table(Statistics(**written).over(base).creature(name)) == table:
                    return name, overrides
        return self._define(creature), {}

    def _define(self, creature: Creature) -> str:
        table, name, number = _definition(creature), creature.template, 1
        while (
            self.templates.get(name, None if name in bundled_library().templates else table)
            != table
        ):
            number += 1
            name = f"{creature.template[:70]} {number}"
        self.templates[name] = table
        return name

    def _where(self, squares: tuple[Square, ...]) -> str | tuple[int, int]:
        street = self.fight.scene.street
        for mark in street.named.values():
            if tuple(filter(street.can_stand, mark.squares)) == squares:
                return mark.name
        return street.xy(squares[0])


def _definition(creature: Creature) -> Table:
    """The table that defines `creature` from nothing, with keys that follow from others too."""
    whole = creature_table(creature)
    table = changed(whole, creature_table(Statistics.model_validate({}).creature("")))
    derived = ["attack", "damage", "nonlethal"]
    derived += ["animal"] * (creature.animal != replace(creature, animal=None).animal)
    return table | {key: whole[key] for key in derived} | {"token": _token(creature)}


def _token(creature: Creature) -> str | None:
    return file_name(creature.token) if creature.token else None


def _less_what_is_spent(fighter: Fighter) -> Creature:
    """`fighter`'s creature with only the uses left. A spent power stays listed, with 0."""
    # Not `uses_left`, which is always 1 for a power that an effect also grants at will.
    powers = {name: n - fighter.used.get(name, 0) for name, n in fighter.creature.powers.items()}
    slots = {
        n: left - fighter.used.get(slot_name(n), 0)
        for n, left in fighter.creature.spell_slots.items()
    }
    return replace(
        fighter.creature, powers=powers, spell_slots=slots, manacles=fighter.manacles_left
    )


def _deed_points(fighter: Fighter) -> Scores:
    """The fighter's whole record, with the part that a disguise keeps out of his ledger."""
    points = fighter.ledger.deed_points if fighter.ledger else Scores()
    return points if fighter.reputation.recognised else points.plus(fighter.role.remembered)


def _routine_from_now(fight: Fight, fighter: Fighter) -> tuple[Stop, ...]:
    routine = fighter.role.routine
    done = notes_of(fight, fighter).get("stop", 0) % len(routine) if routine else 0
    return routine[done:] + routine[:done]


def _hit_points(fighter: Fighter) -> Table:
    """The keys for `fighter`'s wounds. He keeps a point, as a scene starts with everyone fit."""
    left = max(1, fighter.hp - (fighter.profile.hp - fighter.creature.hp))  # less any from a rage
    return {
        "hp": max(left, fighter.creature.hp),
        "wounds": max(0, fighter.creature.hp - left) or None,
        "nonlethal_damage": min(fighter.nonlethal, left - 1) or None,
        "fatigued": any(effect.name == "fatigued" for effect in fighter.effects) or None,
    }
