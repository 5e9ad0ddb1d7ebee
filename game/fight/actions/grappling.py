"""Grapples and pins, and getting out of them."""

from dataclasses import dataclass, replace

from game.fight import blows, deeds, events, holds, wounds
from game.fight.aim import aim
from game.fight.command import Command, Cost, Telling, refuse_reach
from game.fight.deeds import Doing
from game.fight.fighter import Fighter
from game.fight.forecast import Chance
from game.fight.state import Fight
from game.fight.stealth import nerves
from game.fight.typed_dice import Purpose
from rules import combat, odds
from rules.attitude import Deed
from rules.combat import Aim
from rules.dice import Modifier, Modifiers, total


def grapple_modifiers(fight: Fight, fighter: Fighter) -> Modifiers:
    creature = fighter.creature
    bonus = creature.base_attack + creature.bonus("strength") + creature.size_bonus
    return Modifier("grapple", bonus), *nerves(fight, fighter)


def _wrestle(fight: Fight, actor: Fighter, act: str, *others: Fighter) -> bool:
    """Whether his one check beats them all."""
    roller = fight.roller(actor, Purpose.CHECK)
    check = roller.check(grapple_modifiers(fight, actor))
    for other in others:
        rival = fight.roller(other, Purpose.CHECK)
        mine, theirs, won = roller.oppose(check, rival, grapple_modifiers(fight, other))
        fight.face(actor, other.at)
        fight.events.append(events.Act(fight.round, actor.id, act, other.id, won, mine, theirs))
        if not won:
            return False
    return True


def _chance_to_win(fight: Fight, actor: Fighter, *others: int) -> Chance:
    """Against several, the modifiers shown are the strongest one's."""
    mine = grapple_modifiers(fight, actor)
    theirs = [grapple_modifiers(fight, fight.person(other)) for other in others]
    chance = odds.wins_opposed(total(mine), *map(total, theirs))
    return Chance("to win the grapple", chance, mine, max(theirs, key=total))


@dataclass(frozen=True, slots=True)
class Grapple(Command):
    """Seize somebody, or squeeze one already held. Either way a win deals unarmed damage."""

    target: int

    in_grapple = True
    acts = (
        Telling(
            "grapple",
            "{0} grapples {1}.",
            "{0} fails to grapple {1}.",
            captions=("Grapple", "Slips"),
        ),
    )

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

    def _touch(self, fight: Fight, actor: Fighter) -> Aim:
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
            damage = max(1, fight.roller(actor, Purpose.DAMAGE).roll(actor.creature.fists.damage))
            wounds.harm(fight, target, damage, "the grapple", actor, nonlethal=True)
        deeds.commit(fight, actor, (deeds.harm_done(target),))

    def _lay_hands_on(self, fight: Fight, actor: Fighter, target: Fighter) -> bool:
        if blows.provoke(fight, actor, only=target):
            fight.events.append(events.Act(fight.round, actor.id, "grapple", target.id, False))
            return False
        taken = self._touch(fight, actor)
        touch = combat.roll_to_hit(fight.roller(actor, Purpose.ATTACK), taken)
        blows.land(fight, actor, target, taken, touch, "touch")
        return touch.hit

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        target = fight.person(self.target)
        return [] if target.grappling else blows.provoked_by(fight, actor, target)

    def attack(self, fight: Fight, actor: Fighter) -> Aim | None:
        return None if fight.person(self.target).grappling else self._touch(fight, actor)

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        return [_chance_to_win(fight, actor, self.target)]

    def outcomes(self, fight: Fight, actor: Fighter) -> list[list[Doing]]:
        return [[Doing(Deed.VIOLENCE, fight.person(self.target))]]


@dataclass(frozen=True, slots=True)
class Pin(Command):
    """Hold him still and silent until the end of the pinner's next turn."""

    target: int

    in_grapple = from_afar = True
    acts = (Telling("pin", "{0} pins {1}.", "{0} fails to pin {1}.", captions=("Pin", "No pin")),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if actor.pinned_by is not None:
            return f"{actor.name} is pinned."
        return None if self.target in actor.grappling else "He must be grappled first."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.fighters[self.target]
        if _wrestle(fight, actor, "pin", target):
            target.pinned_by, target.pinned_until = actor.id, fight.round + 1
        deeds.commit(fight, actor, (deeds.harm_done(target),))

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        return [_chance_to_win(fight, actor, self.target)]

    def outcomes(self, fight: Fight, actor: Fighter) -> list[list[Doing]]:
        return [[Doing(Deed.VIOLENCE, fight.person(self.target))]]


@dataclass(frozen=True, slots=True)
class Escape(Command):
    """Break a pin, which leaves him grappling, or beat every holder and get free."""

    in_grapple = in_fright = True
    title = "Break free"
    acts = (
        Telling(
            "break pin",
            "{0} breaks {1}'s pin.",
            "{0} strains against {1}'s pin.",
            captions=("Breaks the pin", "Struggles"),
        ),
        Telling(
            "escape",
            "{0} breaks {1}'s hold.",
            "{0} cannot break {1}'s hold.",
            captions=("Breaks free", "Struggles"),
        ),
    )

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return None if actor.grappling else f"{actor.name} is not held."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        if actor.pinned_by is not None:
            if _wrestle(fight, actor, "break pin", fight.fighters[actor.pinned_by]):
                actor.pinned_by = None
        elif _wrestle(fight, actor, "escape", *map(fight.person, actor.grappling)):
            holds.release(fight, actor)

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        holders = actor.grappling if actor.pinned_by is None else [actor.pinned_by]
        return [_chance_to_win(fight, actor, *holders)]


@dataclass(frozen=True, slots=True)
class LetGo(Command):
    """Release somebody whom he seized or is leading."""

    cost = Cost.FREE
    in_grapple = in_fright = True
    title = "Let go"
    acts = (Telling("let go", "{0} lets go of {1}."),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if actor.held or actor.pinned_by is not None:
            return f"{actor.name} is the one held."
        return None if actor.grappling or actor.leading is not None else "He has hold of nobody."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        other = actor.grappling[0] if actor.grappling else actor.leading
        fight.events.append(events.Act(fight.round, actor.id, "let go", other))
        holds.release(fight, actor)
        actor.leading = None
