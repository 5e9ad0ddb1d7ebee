"""Taking somebody alive, and wrestling in general."""

from game.fight import holds, reach
from game.fight.actions import Aid, Escape, Grapple, Lead, LetGo, Manacle, Pin, Strike, Threaten
from game.fight.command import Command, in_reach
from game.fight.fighter import Fighter
from game.fight.state import Fight
from game.street.street import Square
from game.tactics.going import go_to, if_allowed, make_for_exit
from game.tactics.melee import close_with
from rules.injury import Health


def wrestle(fight: Fight, actor: Fighter) -> Command | None:
    """One who is held tries to get free. A holder pins, then binds, or else wears his man down."""
    if actor.held or actor.pinned_by is not None:
        return if_allowed(fight, Escape())
    held = fight.fighters[actor.grappling[0]]
    if held.id not in fight.foes_of(actor) and held.id != fight.scene.target:
        return LetGo()
    if held.pinned_by is None:
        return if_allowed(fight, Pin(held.id))
    finish = Threaten(held.id) if actor.creature.skill("intimidate") > 4 else Grapple(held.id)
    return if_allowed(fight, Manacle(held.id)) or if_allowed(fight, finish)


def subdue(fight: Fight, actor: Fighter, fugitive: Fighter) -> Command | None:
    """Lay hands on him, bind him, and take him by the arm."""
    if not in_reach(fight, actor, fugitive):
        budget = reach.budget(fight, keep=1)
        return close_with(fight, actor, [fugitive], budget) or go_to(fight, (fugitive.at,), short=3)
    if fugitive.health is Health.DYING:
        return if_allowed(fight, Aid(fugitive.id))
    if fugitive.captured:
        return if_allowed(fight, Lead(fugitive.id)) or _come_round_to(fight, actor, fugitive)
    if fugitive.fallen:
        return if_allowed(fight, Manacle(fugitive.id))
    return (
        if_allowed(fight, Manacle(fugitive.id))
        or if_allowed(fight, Grapple(fugitive.id))
        or if_allowed(fight, Strike(fugitive.id, nonlethal=True))
    )


def _come_round_to(fight: Fight, actor: Fighter, prisoner: Fighter) -> Command | None:
    """A prisoner in reach across a stall cannot be led over it."""
    if prisoner.at == actor.at or prisoner.at in fight.layout.steps[actor.at]:
        return None
    return go_to(fight, (prisoner.at,))


def bring_in(
    fight: Fight, actor: Fighter, fugitive: Fighter, exit_: tuple[Square, ...] = ()
) -> Command | None:
    """His part in an arrest, or None if others have it in hand."""
    if actor.leading == fugitive.id:
        return make_for_exit(fight, actor, exit_)
    if holds.leader_of(fight, fugitive) or (
        fugitive.fallen and not (fugitive.captured or actor.manacles_left)
    ):
        return None
    return subdue(fight, actor, fugitive)
