"""Taking somebody alive: manacles, surrender, and leading him away."""

from dataclasses import dataclass

from game.fight import blows, deeds, events, holds
from game.fight.command import Command, Cost, Telling, refuse_reach
from game.fight.fighter import Fighter
from game.fight.state import Fight


def take_captive(fight: Fight, captive: Fighter) -> None:
    """A captive gives way to anyone who pushes past, as townsfolk do."""
    holds.release(fight, captive)
    holds.detain(fight, captive)
    captive.leading, fight.crowd.sides[captive.id] = None, 0
    fight.recount(captive)


@dataclass(frozen=True, slots=True)
class Manacle(Command):
    target: int

    in_grapple = True
    acts = (Telling("manacle", "{0} manacles {1}.", captions=("Manacles", ""), felt=True),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if actor.manacles_left <= 0:
            return f"{actor.name} has no manacles."
        if reason := refuse_reach(fight, actor, self.target):
            return reason
        target = fight.person(self.target)
        if actor.pinned_by is not None or (actor.grappling and target.id not in actor.grappling):
            return f"{actor.name} is grappling."
        if target.bound:
            return f"{target.name} is bound already."
        still = target.pinned_by is not None or target.fallen or target.surrendered
        return None if still else f"{target.name} must be pinned or helpless first."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.enlist(self.target)
        blows.provoke(fight, actor)
        if blows.can_go_on(fight, actor):
            actor.spend("manacles")
            target.bound = True
            fight.events.append(events.Act(fight.round, actor.id, "manacle", target.id))
            take_captive(fight, target)
            deeds.commit(fight, actor, ())

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return blows.provoked_by(fight, actor)


def surrender(fight: Fight, fighter: Fighter) -> None:
    fighter.surrendered = True
    fight.events.append(events.Act(fight.round, fighter.id, "surrender"))
    take_captive(fight, fighter)


@dataclass(frozen=True, slots=True)
class Surrender(Command):
    cost = Cost.FREE
    in_grapple = in_fright = True
    acts = (Telling("surrender", "{0} surrenders.", captions=("Surrenders", "")),)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        surrender(fight, actor)


@dataclass(frozen=True, slots=True)
class Lead(Command):
    """Take a prisoner by the arm, or one of the fallen by the collar, and go on at half speed."""

    target: int

    cost = Cost.MOVE
    title = "Lead away"
    acts = (Telling("lead", "{0} takes charge of {1}.", felt=True),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if reason := refuse_reach(fight, actor, self.target):
            return reason
        target = fight.person(self.target)
        if not (target.captured or target.fallen):
            return f"{target.name} must be captured or helpless first."
        if target.at != actor.at and target.at not in fight.layout.steps[actor.at]:
            return f"Something is between {actor.name} and {target.name}."
        return f"{target.name} is being led already." if holds.leader_of(fight, target) else None

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        actor.leading, actor.tether = self.target, []
        prisoner = fight.fighters[self.target]
        prisoner.prone = prisoner.fallen
        fight.events.append(events.Act(fight.round, actor.id, "lead", self.target))
