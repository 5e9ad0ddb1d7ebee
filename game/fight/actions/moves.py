"""Getting about."""

from dataclasses import dataclass

from game.crowd.people import AWAY, FIGHTING, NOWHERE
from game.fight import blows, events, reach, scenery
from game.fight.command import Command, Cost
from game.fight.fighter import Fighter
from game.fight.reach import Path
from game.fight.scene import PARTY, Objective
from game.fight.state import Fight
from game.fight.walking import take_parting_blows, walk
from game.street.compass import SQUARE_FEET, feet
from game.street.street import Square


@dataclass(frozen=True, slots=True)
class EndTurn(Command):
    cost = Cost.FREE
    in_grapple = in_fright = True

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


@dataclass(frozen=True, slots=True)
class Step(Command):
    """The 5-foot step, which never provokes."""

    to: Square

    cost = Cost.FREE
    in_fright = True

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


@dataclass(frozen=True, slots=True)
class Elbow(Command):
    """Change places with a townsperson, where the crowd is too thick to push right through."""

    to: Square

    cost = Cost.MOVE
    in_fright = True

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


@dataclass(frozen=True, slots=True)
class StandUp(Command):
    cost = Cost.MOVE
    in_fright = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return None if actor.prone else f"{actor.name} is on his feet already."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        blows.provoke(fight, actor)
        if actor.active:
            actor.prone = False
            fight.events.append(events.Act(fight.round, actor.id, "stand"))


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


@dataclass(frozen=True, slots=True)
class Leave(Command):
    """Go out by the exit that he stands on, with anyone whom he is leading."""

    cost = Cost.FREE
    in_fright = True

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


def _refuse_botched_arrest(fight: Fight, actor: Fighter) -> str | None:
    """Carried out unbound, the fugitive would count as having got away."""
    scene = fight.scene
    if scene.objective is not Objective.ARREST or actor.side != PARTY or actor.leading is None:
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
