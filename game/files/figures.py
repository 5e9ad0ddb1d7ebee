"""Fighters in play as a scenario's tables, saying only what their templates do not."""

from dataclasses import dataclass, field

from game.fight.fighter import Fighter
from game.fight.scene import Scene
from game.files.creatures import Statistics
from game.files.library import bundled_library
from game.files.tables import Table, changed, creature_table
from game.street.street import Square
from rules.attitude import Regard, Scores
from rules.creature import Creature


@dataclass
class Figures:
    scene: Scene
    kept: list[Fighter]
    templates: dict[str, Table] = field(default_factory=dict)  # that the file must define

    def table(self, fighter: Fighter) -> Table:
        role, points = fighter.role, fighter.ledger.deed_points if fighter.ledger else Scores()
        stops = [
            {"at": self._where(stop.squares)}
            | {key: value for key in ("wait", "drink", "leave") if (value := getattr(stop, key))}
            for stop in role.routine
        ]
        template, overrides = self._statistics(fighter.creature)
        return {
            "name": fighter.name,
            "template": template,
            "side": fighter.side,
            "at": self.scene.street.xy(fighter.at),
            "tactic": role.tactic,
            "positive": points.positive or None,
            "negative": points.negative or None,
            "regard": None if fighter.regard is Regard.INDIFFERENT else fighter.regard,
            "attitude": fighter.attitude,
            "suspected": role.suspected,
            "disguised": role.disguised or None,
            "hidden": fighter.hidden or None,
            "merciful": role.merciful,
            "ward": next((other.name for other in self.kept if other.id == role.ward), None),
            "routine": stops or None,
            "exit": self._where(role.exit) if role.exit else None,
            **overrides,
            **_hit_points(fighter),
        }

    def watch(self, due: list[Fighter]) -> Table:
        role = due[0].role
        template, overrides = self._statistics(role.creature)
        return {
            "after": role.arrives,
            "count": len(due),
            "template": self._define(role.creature) if overrides else template,
            "at": self.scene.street.xy(role.at),
        }

    def _statistics(self, creature: Creature) -> tuple[str, Table]:
        """A template, and what to override in it."""
        table, name = creature_table(creature), creature.template
        if base := bundled_library().templates.get(name):
            overrides = changed(table, creature_table(base.creature(name)))
            written = {key: value for key, value in overrides.items() if value is not None}
            # An override can add a skill or a bow, but not take one away.
            if creature_table(Statistics(**written).over(base).creature(name)) == table:
                return name, overrides
        return self._define(creature), {}

    def _define(self, creature: Creature) -> str:
        table = changed(creature_table(creature), creature_table(Statistics().creature("")))
        table |= {key: creature_table(creature)[key] for key in ("attack", "damage", "nonlethal")}
        name, number = creature.template, 1
        while name in bundled_library().templates or self.templates.get(name, table) != table:
            number += 1
            name = f"{creature.template[:70]} {number}"
        self.templates[name] = table
        return name

    def _where(self, squares: tuple[Square, ...]) -> str | tuple[int, int]:
        street = self.scene.street
        for mark in street.named.values():
            if tuple(filter(street.can_stand, mark.squares)) == squares:
                return mark.name
        return street.xy(squares[0])


def _hit_points(fighter: Fighter) -> Table:
    """A scene starts with everyone fit to act, so one who is barely standing keeps a point."""
    left = max(1, fighter.hp)
    return {
        "hp": max(left, fighter.creature.hp),
        "wounds": max(0, fighter.creature.hp - left) or None,
        "nonlethal_damage": min(fighter.nonlethal, left - 1) or None,
        "fatigued": fighter.role.fatigued or None,
    }
