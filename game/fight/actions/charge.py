"""The charge."""

from dataclasses import dataclass
from functools import lru_cache

from game.fight import blows, reach, wounds
from game.fight.actions.attacks import Strike, wounding
from game.fight.actions.moves import refuse_rush, spend_turn
from game.fight.command import Command, Cost, find
from game.fight.deeds import Doing
from game.fight.fighter import Fighter
from game.fight.reach import Path
from game.fight.state import Fight
from game.fight.walking import openings, walk
from game.street.compass import feet, halves
from game.street.cover import TOTAL_COVER, melee_cover
from game.street.street import Square
from rules.combat import Aim
from rules.injury import Health


@dataclass(frozen=True, slots=True)
class Charge(Command):
    """Straight to the nearest square from which he can strike."""

    target: int
    nonlethal: bool | None = None

    cost = Cost.FREE
    from_afar = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        target = find(fight, actor, self.target)
        if target is None or target.dead or not fight.sees(actor.at, target.at):
            return "There is nobody in sight there to charge."
        if actor.prone or actor.leading is not None or fight.turn.stepped:
            return f"{actor.name} cannot charge now."
        if reason := refuse_rush(fight):
            return reason
        return None if self.route(fight, actor) else "There is no clear run of the right length."

    def route(self, fight: Fight, actor: Fighter) -> Path:
        layout, goal = fight.layout, fight.person(self.target).at
        around = [goal + to for to in layout.beside if 0 <= goal + to < len(layout.moves)]
        beside = [at for at in around if melee_cover(layout, at, goal) is not TOTAL_COVER]
        length, lines = _lines(layout.width, actor.at, *beside)
        if feet(length) < fight.rules.combat.charge_least or length > reach.budget(fight):
            return ()
        return next((line for line in lines if _is_clear_run(fight, line, length)), ())

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target, path = fight.enlist(self.target), self.route(fight, actor)
        spend_turn(fight, path)
        actor.charged = True
        if walk(fight, actor, path, "charge") and actor.creature.melee.unarmed:
            blows.provoke(fight, actor, only=target)
        if actor.at == path[-1] and blows.can_go_on(fight, actor):
            taken = Strike(self.target, self.nonlethal).attack(fight, actor, charging=True)
            blows.attack(fight, actor, target, taken, "charge")
            if actor.health is Health.DISABLED:
                wounds.harm(fight, actor, 1, "exertion")

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        target, path = fight.person(self.target), self.route(fight, actor)
        foes = [foe for _, foe in openings(fight, actor, path)]
        bare = actor.creature.melee.unarmed and target.active and target not in foes
        ready = bare and blows.lies_in_wait(fight, target, actor)
        return (
            [*foes, target] if ready and blows.has_opening(fight, target, actor, path[-1]) else foes
        )

    def attack(self, fight: Fight, actor: Fighter) -> Aim | None:
        there = actor.clone()
        there.at, there.hiding = self.route(fight, actor)[-1], None
        return Strike(self.target, self.nonlethal).attack(fight, there, charging=True)

    def outcomes(self, fight: Fight, actor: Fighter) -> list[list[Doing]]:
        return wounding(fight.person(self.target))


@lru_cache(maxsize=4096)
def _lines(width: int, start: Square, *ends: Square) -> tuple[int, tuple[Path, ...]]:
    """The half-squares to the nearest of some squares, and the straight line to each so near."""
    offsets = [(end % width - start % width, end // width - start // width) for end in ends]
    least = min((halves(*offset) for offset in offsets), default=0)
    return least, tuple(_line(width, start, *to) for to in offsets if halves(*to) == least)


def _line(width: int, start: Square, dx: int, dy: int) -> Path:
    steps = max(abs(dx), abs(dy))
    return tuple(
        start + round(dy * step / steps) * width + round(dx * step / steps)
        for step in range(1, steps + 1)
    )


def _is_clear_run(fight: Fight, path: Path, unhindered: int) -> bool:
    """Anything that slows him, and anyone in the way, friend or foe, prevents a charge."""
    unslowed = reach.price(fight, path) == unhindered
    return unslowed and all(reach.looks_empty(fight, at) for at in path)
