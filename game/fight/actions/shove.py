"""Shoving and tripping, which hurt but are not attacks."""

from dataclasses import dataclass
from typing import Self

from game.fight import awareness, blows, deeds, events, forecast, holds, wounds
from game.fight.command import Command, Telling, refuse_reach
from game.fight.deeds import Doing
from game.fight.fighter import Fighter
from game.fight.forecast import Chance
from game.fight.scene import TOWNSFOLK
from game.fight.state import Fight
from game.street.street import Square
from rules.attitude import Deed
from rules.saves import Save


@dataclass(frozen=True, slots=True)
class Shove(Command):
    """Push somebody a square back, or `trip` him. One with nowhere to go falls over."""

    target: int
    trip: bool = False
    furtive: bool = False

    acts = (
        Telling(
            "shove",
            "{0} shoves {1}.",
            "{0} shoves {1}, who stands firm.",
            captions=("Shove", "Stands firm"),
            felt=True,
        ),
        Telling(
            "trip",
            "{0} knocks {1} down.",
            "{0} fails to trip {1}.",
            captions=("Trip", "Stands firm"),
            felt=True,
        ),
    )

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if reason := refuse_reach(fight, actor, self.target):
            return reason
        target = fight.person(self.target)
        return f"{target.name} is down already." if target.prone else None

    def dc(self, fight: Fight, actor: Fighter) -> int:
        return (
            fight.rules.combat.shove_dc
            + actor.creature.base_attack
            + actor.creature.bonus("strength")
        )

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target, act = fight.enlist(self.target), "trip" if self.trip else "shove"
        blows.provoke(fight, actor, only=target)
        if not blows.can_go_on(fight, actor):
            return
        fight.face(actor, target.at)
        blows.take_offence(fight, target)
        moved = not wounds.saves_against(
            fight, target, Save.STRUGGLE, f"a {act}", self.dc(fight, actor)
        )
        behind = 2 * target.at - actor.at
        room = behind in fight.layout.steps[target.at] and fight.on(behind) is None
        pushed = moved and room and not self.trip
        fight.events.append(
            events.Act(
                fight.round,
                actor.id,
                "shove" if pushed else "trip" if moved else act,
                target.id,
                moved,
            )
        )
        if pushed:
            _push(fight, target, behind)
        elif moved:
            target.prone = True
        deeds.commit(fight, actor, (Doing(Deed.HURT, target),), furtive=self.furtive)

    def label(self, fight: Fight) -> str:
        return "Trip" if self.trip else "Shove"

    @classmethod
    def on_person(cls, fight: Fight, target: int, furtive: bool) -> list[Self]:
        return [cls(target, trip, furtive) for trip in (False, True)]

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return blows.provoked_by(fight, actor, fight.person(self.target))

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        target = fight.person(self.target)
        return [forecast.fails(fight, target, Save.STRUGGLE, self.dc(fight, actor))]

    def outcomes(self, fight: Fight, actor: Fighter) -> list[list[Doing]]:
        return [[Doing(Deed.HURT, fight.person(self.target))]]


def _push(fight: Fight, target: Fighter, to: Square) -> None:
    fight.events.append(events.Move(fight.round, target.id, (target.at, to), "shoved"))
    holds.release(fight, target)
    if leader := holds.leader_of(fight, target):
        leader.leading = None
    target.leading = None
    fight.place(target, to)
    if target.side != TOWNSFOLK:
        awareness.show(fight, target)
