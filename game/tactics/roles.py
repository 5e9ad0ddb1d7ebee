"""The built-in tactics. Each gives the next command, or None to end the turn."""

from collections.abc import Callable

from game.fight import holds
from game.fight.actions import Lead, Search, Use
from game.fight.command import Command, in_reach
from game.fight.fighter import Fighter
from game.fight.objectives.common import party
from game.fight.objectives.eliminate import marked
from game.fight.scene import PARTY, Objective
from game.fight.state import Fight
from game.tactics import arresting, casting, stalking
from game.tactics.going import go_to, if_allowed, make_for_exit, run_from
from game.tactics.hunting import follow_routine, hunt, next_stop
from game.tactics.melee import by_distance, fight_with
from game.tactics.shooting import shoot_at
from rules.injury import Health
from rules.powers import AimedAt

Tactic = Callable[[Fight, Fighter], Command | None]

_BRAWL = Objective.BRAWL

AT_HAND = 4
"""Half-squares at which a guard keeps from his ward."""

ACROSS_THE_STREET = 14
"""And at which an accomplice keeps from the target."""

GUARDED = 30
"""Feet around a ward within which a guard goes for foes."""


def hold(fight: Fight, actor: Fighter) -> Command | None:
    """Stand still and do nothing, even when a foe gives him an opening."""
    actor.notes["holding"] = 1
    return None


def attack(fight: Fight, actor: Fighter) -> Command | None:
    """Fight known foes, and see the objective through."""
    if fight.scene.objective is not _BRAWL and actor.side == PARTY and actor.named:
        return _on_a_mission(fight, actor)
    return None if fight.turn.attacked else _engage(fight, actor, fight.visible_foes(actor))


def _engage(fight: Fight, actor: Fighter, foes: list[Fighter]) -> Command | None:
    if actor.creature.powers and (spell := casting.cast(fight, actor, foes)):
        return spell
    if not foes:
        return _between_foes(fight, actor)
    if (
        actor.creature.ranged
        and _would_rather_shoot(fight, actor, foes)
        and (shot := shoot_at(fight, actor, foes))
    ):
        return shot
    return fight_with(fight, actor, foes)


def _would_rather_shoot(fight: Fight, actor: Fighter, foes: list[Fighter]) -> bool:
    melee, ranged = actor.creature.melee, actor.creature.ranged
    if ranged is None or actor.role.merciful or not fight.turn.standard:
        return False
    nearest = by_distance(fight, actor, [foe for foe in foes if foe.named])[:1]
    if not nearest:
        return False  # an arrow cannot be pulled like a punch
    foe = nearest[0][2]
    feet = fight.layout.distance(actor.at, foe.at)
    if not fight.layout.connected(actor.at, foe.at):
        return True
    return feet <= 2 * ranged.range and (
        ranged.attack > melee.attack or feet > actor.creature.speed + 5
    )


def _between_foes(fight: Fight, actor: Fighter) -> Command | None:
    if not fight.intel[actor.side].alerted:
        return follow_routine(fight, actor)
    if actor.cause and actor.side == fight.fighters[actor.cause.fighter].side:
        return go_to(fight, (fight.fighters[actor.cause.fighter].at,), short=AT_HAND)
    return (casting.first_aid(fight, actor) if actor.named else None) or hunt(fight, actor)


def _on_a_mission(fight: Fight, actor: Fighter) -> Command | None:
    objective, foes = fight.scene.objective, fight.visible_foes(actor)
    if objective is Objective.ELIMINATE:
        return _clear_out(fight, actor, foes)
    if objective is Objective.ASSASSINATE:
        return _kill(
            fight, actor, lambda victim: stalking.strike(fight, actor, victim, furtive=False)
        )
    if objective is Objective.ARREST and not _target(fight).active:
        return subdue(fight, actor)
    return _engage(fight, actor, foes)


def _clear_out(fight: Fight, actor: Fighter, foes: list[Fighter]) -> Command | None:
    """The leader comes first, as the likeliest to bolt. Townsfolk matter only if in the way."""
    quarry = marked(fight)
    leader = [foe for foe in foes if foe.id == fight.scene.target]
    if leader and (command := _engage(fight, actor, leader)):
        return command
    return _engage(fight, actor, [foe for foe in foes if foe in quarry]) or _hit_back(fight, actor)


def _target(fight: Fight) -> Fighter:
    assert fight.scene.target is not None
    return fight.fighters[fight.scene.target]


def _kill(fight: Fight, actor: Fighter, how: Callable[[Fighter], Command | None]) -> Command | None:
    victim = _target(fight)
    if victim.dead or not victim.present:
        return flee(fight, actor)
    if victim.id not in fight.intel[actor.side].seen:
        return track(fight, actor, victim)
    return how(victim) or _hit_back(fight, actor)


def track(fight: Fight, actor: Fighter, quarry: Fighter) -> Command | None:
    """Go to where he was last seen, or where his routine should be taking him."""
    stop = None if fight.alarm else next_stop(quarry)
    return go_to(fight, stop.squares, short=AT_HAND) if stop else hunt(fight, actor, quarry.id)


def _hit_back(fight: Fight, actor: Fighter) -> Command | None:
    """Use a spare attack on a foe in reach who knows him for one."""
    pressing = [
        foe
        for foe in fight.visible_foes(actor)
        if actor.id in fight.foes_of(foe) and in_reach(fight, actor, foe)
    ]
    return fight_with(fight, actor, pressing) if pressing and fight.turn.actions else None


def assassin(fight: Fight, actor: Fighter) -> Command | None:
    """Shadow the target, wait for good odds, strike furtively and leave."""
    if fight.scene.target is None or _target(fight).side == actor.side:
        return attack(fight, actor)
    return _kill(fight, actor, lambda victim: stalking.stalk(fight, actor, victim))


def accomplice(fight: Fight, actor: Fighter) -> Command | None:
    """Follow the target at a distance, stage a spectacle when a friend is close to him, then go."""
    if fight.scene.target is None or _target(fight).side == actor.side:
        return attack(fight, actor)
    victim = _target(fight)
    if fight.alarm or victim.fallen or not victim.present or victim.tainted_cup:
        return flee(fight, actor)
    if victim.id not in fight.intel[actor.side].seen:
        return track(fight, actor, victim)
    closing = any(
        friend.side == actor.side
        and friend is not actor
        and stalking.is_ready(fight, friend, victim)
        for friend in fight.standing
    )
    shows = [
        power
        for power in casting.usable(fight, actor)
        if power.spectacle and power.aim is AimedAt.SELF
    ]
    if closing and shows and (show := if_allowed(fight, Use(shows[0].name))):
        return show
    return go_to(fight, (victim.at,), short=ACROSS_THE_STREET)


def subdue(fight: Fight, actor: Fighter) -> Command | None:
    """Grapple and bind the target, lead him out, and keep his friends off."""
    foes = fight.visible_foes(actor)
    if fight.scene.target is None or _target(fight).side == actor.side:
        nearest = by_distance(fight, actor, foes)[:1]
        return (
            arresting.subdue(fight, actor, nearest[0][2])
            if nearest
            else _between_foes(fight, actor)
        )
    fugitive = _target(fight)
    if fugitive.id not in fight.intel[actor.side].seen:
        return track(fight, actor, fugitive)
    crowded = len(fugitive.grappling) >= 2 and not (
        fugitive.pinned_by is not None and actor.manacles_left
    )
    if not crowded and (command := arresting.bring_in(fight, actor, fugitive)):
        return command
    return _hit_back(fight, actor) or (
        None if actor.leading is not None else protect(fight, actor, fugitive)
    )


def guard(fight: Fight, actor: Fighter) -> Command | None:
    """Stay by his ward, or at his post, and fight whoever comes near."""
    ward = None if actor.role.ward is None else fight.fighters[actor.role.ward]
    if ward is None:
        foes = [
            foe
            for foe in fight.visible_foes(actor)
            if fight.layout.distance(foe.at, actor.role.at) <= GUARDED
        ]
        if foes or actor.role.routine:
            return _engage(fight, actor, foes)
        return go_to(fight, (actor.role.at,))
    if ward.dead or not ward.present:
        return _engage(fight, actor, fight.visible_foes(actor))
    return None if ward.favour else protect(fight, actor, ward)


def protect(fight: Fight, actor: Fighter, ward: Fighter) -> Command | None:
    near = [
        foe
        for foe in fight.visible_foes(actor)
        if foe is not ward
        and not (foe.grappling and foe.id == fight.scene.target)  # he is in hand
        and (foe.side == PARTY or not fight.foes_of(foe).isdisjoint((actor.id, ward.id)))
        and (fight.layout.distance(foe.at, ward.at) <= GUARDED or in_reach(fight, actor, foe))
    ]
    if ward.health is Health.DYING and (aid := casting.first_aid(fight, actor)):
        return aid
    if near:
        return _engage(fight, actor, near)
    if actor.creature.powers and (spell := casting.cast(fight, actor, [])):
        return spell
    watchful = fight.intel[actor.side].trouble is not None
    return go_to(fight, (ward.at,), short=AT_HAND) or (
        if_allowed(fight, Search()) if watchful else None
    )


def flee(fight: Fight, actor: Fighter) -> Command | None:
    """Keep to his routine until there is trouble, then run for an exit."""
    if not fight.intel[actor.side].alerted:
        return follow_routine(fight, actor)
    foes = fight.visible_foes(actor)
    if command := _carry_a_friend(fight, actor) or _throw_smoke(fight, actor, foes):
        return command
    # One whom nobody is after draws least notice by walking off like anyone else.
    hunted = any(actor.id in fight.foes_of(foe) for foe in foes)
    command = make_for_exit(fight, actor, furtive=hunted and actor.hiding is not None)
    if command is None and not fight.scene.exits:
        command = run_from(fight, [foe.at for foe in foes])
    return command or _hit_back(fight, actor)


def _carry_a_friend(fight: Fight, actor: Fighter) -> Command | None:
    if (
        fight.scene.objective is not Objective.ESCAPE
        or actor.side != PARTY
        or actor.leading is not None
    ):
        return None
    fallen = [friend for friend in party(fight) if friend.fallen and friend.present]
    friend = next((friend for friend in fallen if not holds.leader_of(fight, friend)), None)
    if friend is None:
        return None
    cure = casting.cast(fight, actor, []) if actor.creature.powers else None
    return cure or if_allowed(fight, Lead(friend.id)) or go_to(fight, (friend.at,), short=2)


def _throw_smoke(fight: Fight, actor: Fighter, foes: list[Fighter]) -> Command | None:
    chasing = [foe for foe in foes if actor.id in fight.foes_of(foe)]
    if (
        sum(fight.layout.distance(foe.at, actor.at) <= GUARDED for foe in chasing) < 2
        or fight.smoke
    ):
        return None
    smokes = [power for power in casting.usable(fight, actor) if power.smoke]
    return if_allowed(fight, Use(smokes[0].name, square=actor.at)) if smokes else None


TACTICS: dict[str, Tactic] = {
    tactic.__name__: tactic for tactic in (attack, hold, guard, flee, subdue, assassin, accomplice)
}
