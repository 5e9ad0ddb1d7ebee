"""A position as the makers of plans look at it: who is on each side, and what is wanted."""

from collections.abc import Iterable, Sequence, Set
from functools import cached_property

import numpy as np

from game.expert.belief import Belief
from game.expert.rollouts import imagined
from game.expert.schemes import Orders
from game.expert.wording import landmark
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY
from game.street.kernel import Array
from game.street.layout import Layout, Overlay
from game.street.street import Square
from game.tactics.plans import Order
from rules.d20.powers import Power


class Outlook:
    """One fight imagined from a `belief`. Those who are `spoken_for` are given no orders."""

    def __init__(self, belief: Belief, spoken_for: Set[int] = frozenset()) -> None:
        self.belief, self.side, self.fight = belief, belief.side, imagined(belief, 0)
        self.scene, self.layout = self.fight.scene, self.fight.layout.bare
        self.street, self.terms, self.round = self.scene.street, self.scene.terms, self.fight.round
        named = sorted((one for one in self.fight.standing if one.named), key=lambda one: one.id)
        self.friends = [one for one in named if one.side == self.side]
        self.team = [one for one in self.friends if one.id not in spoken_for]
        known = self.fight.intel[self.side].foes
        self.foes = [one for one in named if one.id in known and one.id not in belief.strangers]
        marked = self.fight.fighters.get(-1 if self.scene.target is None else self.scene.target)
        marked = marked if marked and marked.present and not marked.dead else None
        self.ward = marked if marked and marked.side == self.side else None
        self.quarry = marked if marked and marked.side != self.side else None

    @property
    def wants(self) -> Wanted | None:
        """How this side wants its `quarry`."""
        if self.quarry is None or self.terms.rout:
            return None
        return self.terms.wanted if self.side == PARTY else Wanted.DEAD

    @cached_property
    def runners(self) -> list[Fighter]:
        """Those of the team who serve the objective by getting out."""
        if self.terms.flight if self.side == PARTY else self.terms.area:
            return self.team
        return [one for one in self.team if one is self.ward and self.terms.wanted]

    @cached_property
    def from_team(self) -> Array:
        """The walk from the team to each square, in half-squares."""
        return self.layout.field([self.middle(self.team)])

    @cached_property
    def from_foes(self) -> Array:
        return self.layout.field(one.at for one in self.foes or filter(None, [self.quarry]))

    @cached_property
    def watched(self) -> Layout:
        """The street with what the foes can see of it shunned, for finding ways round that."""
        ground, in_dark = (
            np.flatnonzero(self.street.open_ground),
            self.scene.rules.perception.sight_in_darkness,
        )
        views = (
            self.layout.sees_each(foe.at, ground, self.scene.sight, in_dark) for foe in self.foes
        )
        return self.layout.under(
            Overlay(shunned=tuple(frozenset(ground[view].tolist()) for view in views))
        )

    def middle(self, fighters: Sequence[Fighter]) -> Square:
        """The square of whichever of `fighters` is nearest to the rest."""
        apart, squares = self.layout.half_squares, [one.at for one in fighters]
        return min(squares, key=lambda at: sum(apart(at, other) for other in squares))

    def powers(self, fighter: Fighter) -> list[Power]:
        return [self.scene.powers[one] for one in fighter.creature.powers if fighter.uses_left(one)]

    def order(self, do: str, **keys: object) -> Order:
        """An order whose target is the scene's unless it is given, as in a plan file."""
        return Order(do, **{"target": self.scene.target, **keys})  # type: ignore[arg-type]

    def landmark(self, square: Square) -> str:
        return landmark(self.street, square)


def for_each(fighters: Iterable[Fighter], *orders: Order) -> dict[int, Orders]:
    return {one.id: orders for one in fighters}


def sturdiness(fighter: Fighter) -> int:
    return (fighter.hp - fighter.nonlethal) * fighter.creature.ac
