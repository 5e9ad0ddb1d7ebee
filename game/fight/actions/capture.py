"""Taking somebody alive: grapple, pin, manacles, surrender, and leading him away."""

from dataclasses import dataclass, replace

from game.fight import blows, deeds, events, holds, wounds
from game.fight.aim import aim
from game.fight.command import Command, Cost, refuse_reach
from game.fight.fighter import Fighter
from game.fight.state import Fight
from game.fight.stealth import nerves
from rules import combat
from rules.combat import Aim
from rules.dice import Modifier, Modifiers


def grapple_modifiers(fight: Fight, fighter: Fighter) -> Modifiers:
    creature = fighter.creature
    bonus = creature.base_attack + creature.bonus("strength") + creature.size_bonus
    return Modifier("grapple", bonus), *nerves(fight, fighter)


def _wrestle(fight: Fight, actor: Fighter, act: str, *others: Fighter) -> bool:
    """Whether his one check beats them all."""
    check = fight.dice.check(grapple_modifiers(fight, actor))
    for other in others:
        mine, theirs, won = fight.dice.oppose(check, grapple_modifiers(fight, other))
        fight.face(actor, other.at)
        fight.events.append(events.Act(fight.round, actor.id, act, other.id, won, mine, theirs))
        if not won:
            return False
    return True


@dataclass(frozen=True, slots=True)
class Grapple(Command):
    """Seize somebody, or squeeze one already held. Either way a win deals unarmed damage."""

    target: int

    in_grapple = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if reason := refuse_reach(fight, actor, self.target):
            return reason
        target = fight.person(self.target)
        if actor.pinned_by is not None:
            return f"{actor.name} is pinned."
        if self.target in actor.grappling:
            return None
        if actor.grappling:
            return f"{actor.name} is grappling."
        if target.fallen or target.captured:
            return f"{target.name} is past resisting."
        crowded = len(target.grappling) >= fight.rules.combat.most_grapplers
        return f"No more can get a hand on {target.name}." if crowded else None

    def aim(self, fight: Fight, actor: Fighter) -> Aim:
        """The touch attack that starts it."""
        target, creature = fight.person(self.target), actor.creature
        hands = replace(
            creature.fists, name="grab", attack=creature.base_attack + creature.bonus("strength")
        )
        return aim(fight, actor, target, hands, nonlethal=hands.nonlethal, touch=True)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.enlist(self.target)
        blows.take_offence(fight, target)
        # Joining a grapple needs no touch, and gives the target no opening.
        reached = bool(target.grappling) or self._lay_hands_on(fight, actor, target)
        if reached and _wrestle(fight, actor, "grapple", target):
            if target.id not in actor.grappling:
                holds.seize(fight, actor, target)
            damage = max(1, fight.dice.roll(actor.creature.fists.damage))
            wounds.harm(fight, target, damage, "the grapple", actor, nonlethal=True)
        deeds.commit(fight, actor, (deeds.harm_done(target),))

    def _lay_hands_on(self, fight: Fight, actor: Fighter, target: Fighter) -> bool:
        if blows.provoke(fight, actor, only=target):
            fight.events.append(events.Act(fight.round, actor.id, "grapple", target.id, False))
            return False
        taken = self.aim(fight, actor)
        touch = combat.roll_to_hit(fight.dice, taken)
        blows.land(fight, actor, target, taken, touch, "touch")
        return touch.hit


@dataclass(frozen=True, slots=True)
class Pin(Command):
    """Hold him still and silent until the end of the pinner's next turn."""

    target: int

    in_grapple = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if actor.pinned_by is not None:
            return f"{actor.name} is pinned."
        return None if self.target in actor.grappling else "He must be grappled first."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.fighters[self.target]
        if _wrestle(fight, actor, "pin", target):
            target.pinned_by, target.pinned_until = actor.id, fight.round + 1
        deeds.commit(fight, actor, (deeds.harm_done(target),))


@dataclass(frozen=True, slots=True)
class Escape(Command):
    """Break a pin, which leaves him grappling, or beat every holder and get free."""

    in_grapple = in_fright = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return None if actor.grappling else f"{actor.name} is not held."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        if actor.pinned_by is not None:
            if _wrestle(fight, actor, "break pin", fight.fighters[actor.pinned_by]):
                actor.pinned_by = None
        elif _wrestle(fight, actor, "escape", *map(fight.person, actor.grappling)):
            holds.release(fight, actor)


@dataclass(frozen=True, slots=True)
class LetGo(Command):
    """Release somebody whom he seized or is leading."""

    cost = Cost.FREE
    in_grapple = in_fright = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if actor.held or actor.pinned_by is not None:
            return f"{actor.name} is the one held."
        return None if actor.grappling or actor.leading is not None else "He has hold of nobody."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        other = actor.grappling[0] if actor.grappling else actor.leading
        fight.events.append(events.Act(fight.round, actor.id, "let go", other))
        holds.release(fight, actor)
        actor.leading = None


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


def surrender(fight: Fight, fighter: Fighter) -> None:
    fighter.surrendered = True
    fight.events.append(events.Act(fight.round, fighter.id, "surrender"))
    take_captive(fight, fighter)


@dataclass(frozen=True, slots=True)
class Surrender(Command):
    cost = Cost.FREE
    in_grapple = in_fright = True

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        surrender(fight, actor)


@dataclass(frozen=True, slots=True)
class Lead(Command):
    """Take a prisoner by the arm, or one of the fallen by the collar, and go on at half speed."""

    target: int

    cost = Cost.MOVE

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
