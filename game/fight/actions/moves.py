"""Getting about."""

from dataclasses import dataclass
from typing import Self

from game.crowd.people import FIGHTING
from game.fight import blows, events, reach
from game.fight.command import Command, Cost, Telling
from game.fight.fighter import Fighter
from game.fight.reach import Path
from game.fight.state import Fight
from game.fight.walking import openings, parting_blows, take_parting_blows, walk
from game.street.compass import SQUARE_FEET, feet
from game.street.street import Square


@dataclass(frozen=True, slots=True)
class EndTurn(Command):
    cost = Cost.FREE
    in_grapple = in_fright = True
    title = "End the turn"

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        fight.turn.over = True


def refuse_path(fight: Fight, actor: Fighter, path: Path, budget: int) -> str | None:
    if actor.prone:
        return f"{actor.name} must stand up first."
    if fight.turn.stepped:
        return "A 5-foot step is the only movement in its turn."
    cost = reach.price(fight, path) if path else None
    if cost is None:
        return "There is no way through there."
    if cost > budget:
        return "That is too far."
    return None if reach.looks_empty(fight, path[-1]) else "Somebody is standing there."


@dataclass(frozen=True, slots=True)
class Move(Command):
    """Walk, taking as many move actions as it needs. A move may be split into several of these."""

    path: Path
    furtive: bool = False

    cost = Cost.FREE
    in_fright = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return refuse_path(fight, actor, self.path, reach.budget(fight, 0, self.furtive))

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        turn, cost = fight.turn, reach.price(fight, self.path) or 0
        turn.leg += (turn.walked + cost) // 2 - turn.walked // 2
        turn.walked, turn.fresh = turn.walked + cost, False
        needed = -(-turn.leg // reach.speed(actor, turn.furtive))
        if needed > turn.leg_actions:
            turn.actions, turn.leg_actions = turn.actions - needed + turn.leg_actions, needed
        if not turn.hurried:
            turn.hurried = turn.leg > turn.leg_actions * reach.speed(actor, furtive=True)
        walk(fight, actor, self.path, "sneak" if self.furtive else "walk")

    def label(self, fight: Fight) -> str:
        return "Sneak" if self.furtive else "Move"

    @classmethod
    def on_square(cls, fight: Fight, square: Square, furtive: bool) -> list[Self]:
        path = reach.route(fight, square, reach.budget(fight, furtive=furtive))
        return [cls(path, furtive)] if path else []

    def route(self, fight: Fight, actor: Fighter) -> Path:
        return self.path

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return [foe for _, foe in openings(fight, actor, self.path)]


@dataclass(frozen=True, slots=True)
class Step(Command):
    """The 5-foot step, which never provokes."""

    to: Square

    cost = Cost.FREE
    in_fright = True
    title = "5-foot step"

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if fight.turn.walked or actor.leading is not None or reach.speed(actor) < 2:
            return "A 5-foot step is only for a turn with no other movement."
        cost = fight.layout.steps[actor.at].get(self.to)
        if cost is None:
            return "That square is not one step away."
        if feet(cost) > SQUARE_FEET or fight.layout.concealing[self.to]:
            return "The footing or the light there is too poor for a 5-foot step."
        return refuse_path(fight, actor, (self.to,), budget=6)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        fight.turn.stepped = True
        walk(fight, actor, (self.to,), "step", safe=1)

    @classmethod
    def on_square(cls, fight: Fight, square: Square, furtive: bool) -> list[Self]:
        return [cls(square)]

    def route(self, fight: Fight, actor: Fighter) -> Path:
        return (self.to,)


@dataclass(frozen=True, slots=True)
class Elbow(Command):
    """Change places with a townsperson, where the crowd is too thick to push right through."""

    to: Square

    cost = Cost.MOVE
    in_fright = True
    title = "Elbow past"

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if actor.prone or fight.turn.stepped or not reach.speed(actor):
            return f"{actor.name} cannot move now."
        other = fight.on(self.to) if self.to in fight.layout.steps[actor.at] else None
        in_the_crowd = other is not None and fight.crowd.moods[other] < FIGHTING
        return None if in_the_crowd else "There is no townsperson one step away there."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        take_parting_blows(fight, actor)
        if not actor.active or (person := fight.on(self.to)) is None:
            return
        other, start = fight.enlist(person), actor.at
        fight.turn.walked += reach.price(fight, (self.to,)) or 0
        fight.events.append(events.Move(fight.round, other.id, (self.to, start), "jostled"))
        fight.place(other, start)
        walk(fight, actor, (self.to,), "walk", safe=1)

    @classmethod
    def on_person(cls, fight: Fight, target: int, furtive: bool) -> list[Self]:
        other = fight.person(target)
        return [] if other.named else [cls(other.at)]

    def route(self, fight: Fight, actor: Fighter) -> Path:
        return (self.to,)

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return parting_blows(fight, actor)


def refuse_rush(fight: Fight) -> str | None:
    """A charge or a withdrawal takes the whole turn, however short that turn is."""
    return None if fight.turn.fresh and not fight.turn.furtive else "That takes the whole turn."


def spend_turn(fight: Fight, path: Path) -> None:
    turn = fight.turn
    turn.actions, turn.standard, turn.fresh, turn.hurried = 0, False, False, True
    turn.walked += reach.price(fight, path) or 0


@dataclass(frozen=True, slots=True)
class Withdraw(Command):
    """Only the first square is safe."""

    path: Path

    cost = Cost.FREE
    in_fright = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return refuse_rush(fight) or refuse_path(fight, actor, self.path, reach.budget(fight))

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        spend_turn(fight, self.path)
        walk(fight, actor, self.path, "withdraw", safe=1)

    @classmethod
    def on_square(cls, fight: Fight, square: Square, furtive: bool) -> list[Self]:
        path = reach.route(fight, square, reach.budget(fight, furtive=furtive))
        return [cls(path)] if path else []

    def route(self, fight: Fight, actor: Fighter) -> Path:
        return self.path

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return [foe for _, foe in openings(fight, actor, self.path, safe=1)]


@dataclass(frozen=True, slots=True)
class StandUp(Command):
    cost = Cost.MOVE
    in_fright = True
    title = "Stand up"
    acts = (Telling("stand", "{0} stands up.", quiet=True),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return None if actor.prone else f"{actor.name} is on his feet already."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        blows.provoke(fight, actor)
        if actor.active:
            actor.prone = False
            fight.events.append(events.Act(fight.round, actor.id, "stand"))

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return blows.provoked_by(fight, actor)
