"""Whether a plan's condition holds, from what the fighter's side knows."""

from collections.abc import Callable
from typing import Any

from game.fight.actions import Shoot
from game.fight.combat.attack_modifiers import has_studied
from game.fight.combat.reach import feet_between
from game.fight.perception.awareness import known_to
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.tactics.memory import notes_of
from game.tactics.moving import if_allowed
from game.tactics.openings import best_opening, odds_from
from game.tactics.plans import Condition

PREPARING = "preparing"
"""Noted of one whose order in hand is to go somewhere, use something or speak."""

AT_A_PLACE = 10
"""Feet."""


def holds(fight: Fight, actor: Fighter, condition: Condition, target: int | None) -> bool:
    subject = None if target is None else fight.fighters[target]
    if subject and not known_to(fight, actor.side, subject):
        subject = None
    return any(
        all(
            _TESTS[name](fight, actor, subject, wanted)
            for name, wanted in vars(test).items()
            if wanted is not None
        )
        for test in condition
    )


def _spectacle(fight: Fight, actor: Fighter, target: Fighter | None, wanted: bool | str) -> bool:
    if isinstance(wanted, bool):
        return bool(fight.spectacles) == wanted
    return any(show.name.casefold() == wanted.casefold() for show in fight.spectacles)


def _odds(fight: Fight, actor: Fighter, target: Fighter | None, wanted: int) -> bool:
    if target is None or not target.present:
        return False
    if opening := best_opening(fight, actor, target):
        return 100 * opening[0] >= wanted
    shot = if_allowed(fight, Shoot(target.id, furtive=True))
    return shot is not None and 100 * odds_from(fight, actor, actor.at, target) >= wanted


def _target_at(
    fight: Fight, actor: Fighter, target: Fighter | None, squares: tuple[int, ...]
) -> bool:
    return target is not None and any(
        fight.layout.distance(target.at, at) <= AT_A_PLACE for at in squares
    )


def _all_ready(fight: Fight, actor: Fighter, target: Fighter | None, wanted: bool) -> bool:
    friends = (one for one in fight.standing if one.side == actor.side and one is not actor)
    busy = (one.began_at is None or PREPARING in notes_of(fight, one) for one in friends)
    return any(busy) != wanted


_TESTS: dict[str, Callable[[Fight, Fighter, Fighter | None, Any], bool]] = {
    "round": lambda fight, actor, target, wanted: fight.round >= wanted,
    "spectacle": _spectacle,
    "odds": _odds,
    "near": lambda fight, actor, target, feet: (
        target is not None and feet_between(fight, actor, target) <= feet
    ),
    "target_at": _target_at,
    "target_down": lambda fight, actor, target, wanted: (
        (target is not None and (target.fallen or target.captured)) == wanted
    ),
    "studied": lambda fight, actor, target, wanted: (
        (target is not None and has_studied(fight, actor, target)) == wanted
    ),
    "alarm": lambda fight, actor, target, wanted: (fight.alarm is not None) == wanted,
    "noticed": lambda fight, actor, target, wanted: actor.noticed == wanted,
    "hurt": lambda fight, actor, target, wanted: actor.beaten == wanted,
    "foe_near": lambda fight, actor, target, feet: any(
        feet_between(fight, actor, foe) <= feet for foe in fight.visible_foes(actor)
    ),
    "friend_down": lambda fight, actor, target, wanted: (
        any(
            one.fallen and one.named and one.present
            for one in fight.order
            if one.side == actor.side
        )
        == wanted
    ),
    "ready": _all_ready,
    "positive": lambda fight, actor, target, wanted: (
        actor.ledger is not None and actor.ledger.scores.positive >= wanted
    ),
}
