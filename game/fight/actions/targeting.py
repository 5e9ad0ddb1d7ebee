"""Whom an action can be aimed at: asked of one person for a refusal, or of all for a list."""

import numpy as np

from game.fight.combat.powers import people_in
from game.fight.combat.reach import can_strike, facing_squares, limits_of
from game.fight.combat.zone_forecasts import warily
from game.fight.movement.movement_range import Reach, known_threats
from game.fight.perception import senses
from game.fight.perception.awareness import known_to
from game.fight.state.bodies import block_at
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.compass import SQUARE_FEET
from game.street.geometry import Path
from game.street.kernel import Array
from game.street.street import Square, Terrain
from rules.d20.injury import DEAD
from rules.d20.weapon import Weapon

NOBODY_THERE = "There is nobody there."


def find(fight: Fight, actor: Fighter, target: int) -> Fighter | None:
    """The person whose id is `target`, if he is somebody else and `actor` knows where he is."""
    person = fight.fighters.get(target)
    if person is None:
        in_the_street = 0 <= target < len(fight.crowd.at) and fight.crowd.squares[target] >= 0
        return fight.person(target) if in_the_street else None
    here = person.present and target != actor.id
    return person if here and known_to(fight, actor.side, person) else None


def makes_out(fight: Fight, actor: Fighter, other: Fighter) -> bool:
    """Whether `actor` sees `other` with his own eyes."""
    return senses.sees(fight, actor, other, other.at)


def in_reach(fight: Fight, actor: Fighter, other: Fighter) -> bool:
    """Whether `actor` could lay a hand on `other`."""
    return can_strike(fight, actor, other, None)


def refuse_reach(
    fight: Fight, actor: Fighter, target: int, weapon: Weapon | None = None
) -> str | None:
    """Why `actor` can do nothing by hand, or with `weapon`, to `target`, who must be alive."""
    other = find(fight, actor, target)
    if other is None:
        return NOBODY_THERE
    if other.health is DEAD:
        return f"{other.name} is dead."
    if can_strike(fight, actor, other, weapon):
        return None
    if weapon and in_reach(fight, actor, other):
        return f"{other.name} is too close for the {weapon.name}."
    return f"{other.name} is out of reach."


def refuse_hearing(fight: Fight, speaker: Fighter, listener: Fighter) -> str | None:
    """Why `listener` would not hear what `speaker` said to him."""
    if "silenced" in listener.profile.traits or "deaf" in listener.profile.traits:
        return f"{listener.name} cannot hear."
    squares = facing_squares(fight, speaker, listener)
    near = fight.layout.sees(*squares, fight.rules.influence.earshot)
    return None if near else f"{listener.name} is too far off to talk to."


class Survey:
    """The people and the ground about whoever is deciding. Each is looked at once, if asked."""

    def __init__(self, fight: Fight) -> None:
        self.fight, self.actor = fight, fight.decider
        self._near: list[Fighter] | None = None
        self._others: Array = None
        self._walks: dict[tuple[int, bool], Reach] = {}

    def near(self, weapon: Weapon | None = None) -> list[Fighter]:
        """Those whom `refuse_reach` allows."""
        if weapon and weapon.reach:
            return self._in_reach(weapon)
        if self._near is None:
            self._near = self._in_reach(None)
        return self._near

    def _in_reach(self, weapon: Weapon | None) -> list[Fighter]:
        fight, actor = self.fight, self.actor
        if fight.reach_varies:
            far = limits_of(actor, weapon)[1] // SQUARE_FEET
            squares = fight.layout.margin(*block_at(fight, actor), far, far)
            people = sorted({*people_in(fight, squares), *fight.fighters})
        else:
            people = people_in(fight, [actor.at, *sorted(fight.layout.around[actor.at])])
        return [fight.person(one) for one in people if not refuse_reach(fight, actor, one, weapon)]

    def in_sight(self, feet: int) -> list[int]:
        """The living whom `find` gives, in a clear line within `feet`."""
        fight, actor = self.fight, self.actor
        if self._others is None:
            known = fight.crowd.at >= 0
            for one in fight.fighters.values():
                if one is actor or one.health is DEAD or not known_to(fight, actor.side, one):
                    known[one.id] = False
            self._others = np.flatnonzero(known)
        seen = fight.layout.sees_each(actor.at, fight.crowd.at[self._others], feet)
        for place, person in enumerate(self._others.tolist()) if fight.reach_varies else ():
            if actor.profile.span > 1 or person in fight.fighters:
                squares = facing_squares(fight, actor, fight.person(person))
                seen[place] = fight.layout.sees(*squares, feet)
        people: list[int] = self._others[seen].tolist()
        return people

    def in_view(self) -> list[int]:
        """Those of `in_sight` whom the actor can make out, as `senses.sees` has it."""
        fight, actor = self.fight, self.actor
        people = self.in_sight(fight.scene.sight)
        if fight.layout.night or "blind" in actor.profile.traits:
            return [person for person in people if makes_out(fight, actor, fight.person(person))]
        odd = (one for one in fight.fighters.values() if one.profile.traits)
        veiled = {one.id for one in odd if senses.is_veiled(actor, one)}
        return [person for person in people if person not in veiled] if veiled else people

    def squares_in_sight(self, feet: int) -> list[Square]:
        """The squares within `feet` to which there is a clear line, but for those inside walls."""
        layout = self.fight.layout
        squares = layout.box(self.actor.at, feet)
        squares = squares[layout.street.terrain[squares] != Terrain.WALL]
        seen: list[Square] = squares[layout.sees_each(self.actor.at, squares, feet)].tolist()
        return seen

    def safest_path(self, square: Square, half_squares: int) -> Path:
        """The way to `square` that risks fewest blows from the foes whom the actor knows of."""
        careful = self.walk(half_squares, careful=True)
        return (careful if square in careful else self.walk(half_squares)).path(square)

    def walk(self, half_squares: int, careful: bool = False) -> Reach:
        """Where the actor can walk for `half_squares`, by shortest ways or `careful` ones."""
        if (half_squares, careful) not in self._walks:
            fight = warily(self.fight, self.actor) if careful and self.fight.zones else self.fight
            threats = known_threats(fight) if careful else []
            self._walks[half_squares, careful] = Reach(fight, half_squares, threats)
        return self._walks[half_squares, careful]
