"""Doors and exits."""

from dataclasses import dataclass
from typing import Self

from game.crowd.people import AWAY, NOWHERE
from game.fight import events, scenery
from game.fight.command import Command, Cost
from game.fight.fighter import Fighter
from game.fight.scene import PARTY
from game.fight.state import Fight
from game.fight.terms import Wanted
from game.fight.walking import parting_blows, take_parting_blows
from game.street.street import Square


def doors_at(fight: Fight, square: Square) -> list[int]:
    doors = enumerate(fight.scene.street.doors)
    return [number for number, door in doors if any(square in edge for edge in door.edges)]


@dataclass(frozen=True, slots=True)
class UseDoor(Command):
    """Open a shut door, or shut an open one."""

    door: int

    cost = Cost.MOVE
    in_fright = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return None if self.door in doors_at(fight, actor.at) else "That door is out of reach."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        scenery.swing_door(fight, actor.id, self.door)

    def label(self, fight: Fight) -> str:
        return "Shut the door" if self.door in fight.layout.open_doors else "Open the door"

    @classmethod
    def on_himself(cls, fight: Fight, furtive: bool) -> list[Self]:
        return [cls(door) for door in doors_at(fight, fight.actor.at)]


@dataclass(frozen=True, slots=True)
class Leave(Command):
    """Go out by the exit that he stands on, with anyone whom he is leading."""

    cost = Cost.FREE
    in_fright = True
    title = "Leave by this exit"

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if actor.prone:
            return f"{actor.name} must stand up first."
        if not actor.named:
            return "Townsfolk leave only when they flee."
        if actor.at not in fight.scene.exits:
            return "This is not an exit."
        return _refuse_botched_arrest(fight, actor)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        take_parting_blows(fight, actor)
        if actor.active:
            depart(fight, actor)
            if actor.leading is not None:
                depart(fight, fight.fighters[actor.leading])

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return parting_blows(fight, actor)


def _refuse_botched_arrest(fight: Fight, actor: Fighter) -> str | None:
    """Carried out unbound, the fugitive would count as having got away."""
    scene = fight.scene
    if scene.terms.wanted is not Wanted.TAKEN or actor.side != PARTY or actor.leading is None:
        return None
    prisoner = fight.fighters[actor.leading]
    unbound = prisoner.id == scene.target and not prisoner.captured
    return f"{prisoner.name} is not under arrest until he is bound." if unbound else None


def depart(fight: Fight, fighter: Fighter) -> None:
    fight.events.append(events.Leave(fight.round, fighter.id, fighter.at))
    fight.lift(fighter)
    fighter.present, fighter.gone = False, True
    fight.crowd.squares[fighter.id], fight.crowd.moods[fighter.id] = NOWHERE, AWAY
    if fighter.id in fight.bodies:
        fight.bodies.remove(fighter.id)
    fight.recount(fighter)
