"""Doors and exits."""

from collections.abc import Sequence
from typing import Self

from game.crowd.people import AWAY, NOWHERE
from game.fight.actions.command import Command
from game.fight.combat.opportunity import Opportunity, parting_openings
from game.fight.perception import scenery
from game.fight.perception.awareness import known_to
from game.fight.state import events
from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY
from game.fight.turns.budget import Cost
from game.street.street import Square


def doors_at(fight: Fight, *squares: Square) -> list[int]:
    """The doors that any of `squares` touches."""
    doors, within = enumerate(fight.scene.street.doors), set(squares)
    return [number for number, door in doors if not all(map(within.isdisjoint, door.edges))]


def _fills_doorway(fight: Fight, fighter: Fighter, door: int) -> bool:
    squares = set(squares_of(fight, fighter))
    return fighter.present and any(map(squares.issuperset, fight.scene.street.doors[door].edges))


class UseDoor(Command, frozen=True):
    """Open a shut door, or shut an open one."""

    door: int

    cost = Cost.MOVE
    needs = ("minor actions", "handling")

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if self.door not in doors_at(fight, *squares_of(fight, actor)):
            return "That door is out of reach."
        for other in fight.order:
            if _fills_doorway(fight, other, self.door) and known_to(fight, actor.side, other):
                return f"{other.name} is in the doorway."
        return None

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        scenery.swing_door(fight, actor.id, self.door)
        for other in fight.order:
            if other.present and other.profile.span > 1:
                fight.place(other, other.at)  # the door may have hemmed him in, or may now

    def label(self, fight: Fight) -> str:
        return "Shut the door" if self.door in fight.layout.open_doors else "Open the door"

    @classmethod
    def forms(cls, fight: Fight, actor: Fighter) -> Sequence[Self]:
        return [cls(door) for door in doors_at(fight, *squares_of(fight, actor))]


class Leave(Command, frozen=True):
    """Go out by the exit that the actor stands on, with anyone whom he is leading."""

    cost = Cost.FREE
    needs = ("moving",)
    title = "Leave by this exit"

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if not actor.named:
            return "Townsfolk leave only when they flee."
        if fight.scene.exits.isdisjoint(squares_of(fight, actor)):
            return "This is not an exit."
        return _refuse_botched_arrest(fight, actor)

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        return parting_openings(fight, actor)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        depart(fight, actor)
        if actor.holds.leading is not None:
            depart(fight, fight.fighters[actor.holds.leading])


def _refuse_botched_arrest(fight: Fight, actor: Fighter) -> str | None:
    """Refuse to let `actor` carry the fugitive out unbound, which would count as his escape."""
    scene = fight.scene
    if scene.terms.wanted is not Wanted.TAKEN or actor.side != PARTY or actor.holds.leading is None:
        return None
    prisoner = fight.fighters[actor.holds.leading]
    unbound = prisoner.id == scene.target and not (prisoner.captured or prisoner.fallen)
    return f"{prisoner.name} is not under arrest until he is bound." if unbound else None


def depart(fight: Fight, fighter: Fighter) -> None:
    fight.events.append(events.Leave(fight.round, fighter.id, fighter.at))
    fight.lift(fighter)
    fighter.present, fighter.gone = False, True
    fight.crowd.squares[fighter.id], fight.crowd.moods[fighter.id] = NOWHERE, AWAY
    fight.forget_body(fighter)
    fight.recount(fighter)
