"""Taking somebody alive, and wrestling in general."""

from game.fight.actions import Aid, Escape, FullAttack, Grapple, Lead, LetGo, Manacle, Pin, Strike
from game.fight.actions.command import Command
from game.fight.actions.targeting import in_reach
from game.fight.combat import holds
from game.fight.combat.reach import is_a_step_from
from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.street.street import Square
from game.tactics.melee import close_with
from game.tactics.moving import go_to, hurry_to, if_allowed, make_for_exit
from rules.d20.injury import Health


def wrestle(fight: Fight, actor: Fighter) -> Command | None:
    """`actor`'s move in a grapple: to get free if he is held, or else to pin, bind or squeeze."""
    if actor.holds.held or actor.holds.pinned_by is not None:
        return if_allowed(fight, Escape())
    held = fight.fighters[actor.holds.grappling[0]]
    if held.id not in fight.foes_of(actor) and held.id != fight.scene.target:
        return LetGo()
    if actor.profile.melee.natural and actor.creature.creature_type != "humanoid":
        return if_allowed(fight, FullAttack(held.id)) or if_allowed(fight, Grapple(held.id))
    if held.holds.pinned_by is None:
        return if_allowed(fight, Pin(held.id))
    return if_allowed(fight, Manacle(held.id)) or if_allowed(fight, Grapple(held.id))


def subdue(fight: Fight, actor: Fighter, fugitive: Fighter) -> Command | None:
    """`actor`'s next move toward seizing `fugitive`, binding him and leading him off."""
    if not in_reach(fight, actor, fugitive):
        budget = walk_left(fight, keep=1)
        approach = hurry_to if fight.alarm and fugitive.active else go_to
        return close_with(fight, actor, [fugitive], budget, by_hand=True) or approach(
            fight, squares_of(fight, fugitive), short=3
        )
    if fugitive.health is Health.DYING:
        return if_allowed(fight, Aid(fugitive.id))
    if fugitive.captured or (fugitive.fallen and not actor.manacles_left):
        return if_allowed(fight, Lead(fugitive.id)) or _come_round_to(fight, actor, fugitive)
    if fugitive.fallen:
        return if_allowed(fight, Manacle(fugitive.id))
    return (
        if_allowed(fight, Manacle(fugitive.id))
        or if_allowed(fight, Grapple(fugitive.id))
        or if_allowed(fight, Strike(fugitive.id, nonlethal=True))
    )


def _come_round_to(fight: Fight, actor: Fighter, prisoner: Fighter) -> Command | None:
    """A move round the stall or fence that keeps `actor` from leading `prisoner`, if any."""
    if is_a_step_from(fight, actor, prisoner):
        return None
    return go_to(fight, squares_of(fight, prisoner))


def bring_in(
    fight: Fight, actor: Fighter, fugitive: Fighter, exit_: tuple[Square, ...] = ()
) -> Command | None:
    """`actor`'s part in arresting `fugitive`, or None if others have it in hand."""
    if actor.holds.leading == fugitive.id:
        return make_for_exit(fight, actor, exit_)
    if holds.leader_of(fight, fugitive):
        return None
    unbound = fugitive.fallen and not (fugitive.captured or actor.manacles_left)
    if unbound and any(one.manacles_left for one in fight.standing if one.side == actor.side):
        return None
    return subdue(fight, actor, fugitive)
