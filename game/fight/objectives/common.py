"""Questions that several objectives ask."""

from game.fight.events import Outcome
from game.fight.fighter import Fighter
from game.fight.scene import MOB, PARTY, PEACEABLE
from game.fight.state import Fight
from rules.muster import Stance

Verdict = tuple[Outcome, str] | None
"""The outcome and a sentence on why, or None while it is undecided."""

PARTY_IS_OUT: Verdict = Outcome.LOST, "The party is out of the fight."


def named(fight: Fight) -> list[Fighter]:
    return [fight.fighters[person] for person in range(len(fight.scene.roles))]


def party(fight: Fight) -> list[Fighter]:
    return [fighter for fighter in named(fight) if fighter.side == PARTY]


def target(fight: Fight) -> Fighter:
    assert fight.scene.target is not None
    return fight.fighters[fight.scene.target]


def is_enemy_side(side: str) -> bool:
    return side != PARTY and side not in PEACEABLE


def any_due(fighter: Fighter, stance: Stance) -> bool:
    return any(call.stance is stance and call.queue.pending for call in fighter.calls)


def enemies_remain(fight: Fight) -> bool:
    """Whether any enemy, hinderers included, is in the fight or due to join it."""
    for other in fight.standing:
        if is_enemy_side(other.side):
            return True
        if other.side == MOB and any(fight.fighters[foe].side == PARTY for foe in other.grudges):
            return True
    return any(
        any_due(fighter, Stance.HINDER if fighter.side == PARTY else Stance.HELP)
        for fighter in named(fight)
        if fighter.side not in PEACEABLE
    )


def friends_remain(fight: Fight) -> bool:
    """Whether anyone is fighting on the party's side, or due to."""
    for other in fight.standing:
        if other.side == PARTY:
            return True
    return any(any_due(fighter, Stance.HELP) for fighter in party(fight))


def can_act(fight: Fight) -> bool:
    """Whether any of the party itself is still in the fight, or only asleep."""
    return any(
        member.active or (member.present and member.hp > member.nonlethal and not member.captured)
        for member in party(fight)
    )
