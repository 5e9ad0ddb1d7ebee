"""The turn of a member of the mob: whom he goes for, and whether it is time to go in."""

from game.fight.actions import Move, Rally, Search
from game.fight.actions.command import Command
from game.fight.combat.reach import is_in_melee
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.tactics.escorting import AT_HAND
from game.tactics.hunting import hunt
from game.tactics.melee import as_last_act, at_hand, showing_fight
from game.tactics.memory import Scratch, notes_of
from game.tactics.mob.approach import go_in, hang_back, has_a_missile
from game.tactics.mob.chasing import head_off, is_running
from game.tactics.mob.piling_on import keep_hold_of
from game.tactics.mob.shouting import shout_in_turn
from game.tactics.mob.standing_off import dares, feared_by, stand_off
from game.tactics.mob.tending import tend
from game.tactics.moving import go_to, if_allowed
from rules.mob.muster import HELP

RUSHING = "rushing"
"""Noted of a member who has gone in, with the id of his foe."""

MOST_AWAITED = 4
"""However fearsome the foe, so many are enough to rush him."""

CLOSE_BY = 15
"""Half-squares from a foe within which other members can be counted on."""


def as_a_mob(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """Throw things until enough have come, then rush. A helper sees to his man first."""
    assert actor.cause is not None
    helping, man = actor.cause.stance is HELP, fight.fighters[actor.cause.fighter]
    foes = fight.visible_foes(actor)
    if helping and (care := tend(fight, actor, notes, man, foes)):
        return care
    if fight.scene.monsters and (monsters := feared_by(fight, actor)):
        known, foes = foes, [foe for foe in foes if dares(fight, actor, foe, monsters)]
        if not foes:
            return as_last_act(stand_off(fight, actor, known, monsters))
    if not helping and man.fallen:
        return keep_hold_of(fight, actor, man)
    if not foes:
        return _stand_by(fight, actor, man) if helping else hunt(fight, actor, notes)
    if not fight.turn.standard or not fight.turn.actions:
        return None
    foe = _quarry(fight, actor, man, showing_fight(foes))
    if is_running(fight, foe):
        return head_off(fight, actor, notes, foe)
    allies = _allies_against(fight, actor, foe)
    if not _is_time(fight, actor, foe, allies):
        notes.pop(RUSHING, None)
        return as_last_act(hang_back(fight, actor, foe, allies))
    command, fresh = as_last_act(go_in(fight, actor, foe, allies)), RUSHING not in notes
    notes[RUSHING] = foe.id
    if fresh and isinstance(command, Move) and _would_lead(fight, foe, allies):
        return shout_in_turn(fight, actor, notes, Rally(foe.id)) or command
    return command


def _stand_by(fight: Fight, actor: Fighter, man: Fighter) -> Command | None:
    """Keep close to `man`, and look about for any foe of his who has been lost to sight."""
    lost = fight.intel[actor.side].leads or fight.intel[actor.side].trouble is not None
    return go_to(fight, (man.at,), short=AT_HAND) or (if_allowed(fight, Search()) if lost else None)


def _quarry(fight: Fight, actor: Fighter, man: Fighter, foes: list[Fighter]) -> Fighter:
    """One of `foes` in reach, or else the nearest to the `man` who is `actor`'s cause."""
    if len(foes) > 1:
        foes = at_hand(fight, actor, foes) or foes
    if len(foes) == 1:
        return foes[0]
    apart = fight.layout.half_squares
    return min(foes, key=lambda foe: 2 * apart(foe.at, man.at) + apart(foe.at, actor.at))


def _allies_against(fight: Fight, actor: Fighter, foe: Fighter) -> list[Fighter]:
    """The other members who are near `foe` and after him, and anyone else at blows with him."""
    around, allies = fight.layout.around[foe.at], []
    for other in fight.standing:
        if other.side == foe.side or other is actor:
            continue
        if other.cause:
            near = fight.layout.half_squares(other.at, foe.at) <= CLOSE_BY
        else:
            near = is_in_melee(fight, other, foe) if fight.reach_varies else other.at in around
            near = near and other.side in foe.harms.by_sides
        if near and foe.id in fight.foes_of(other):
            allies.append(other)
    return allies


def _is_time(fight: Fight, actor: Fighter, foe: Fighter, allies: list[Fighter]) -> bool:
    """Whether `actor` and his `allies` are enough for `foe`, or are all that there will be."""
    assert actor.cause is not None
    if not foe.named or foe.prone or foe.holds.grappling:
        return True
    lacking = min(MOST_AWAITED, 2 + foe.creature.hit_dice) - foe.beaten - (1 + len(allies))
    if lacking <= 0 or (lacking == 1 and _is_begun(fight, foe, [actor, *allies])):
        return True
    if fight.fighters[actor.cause.fighter].call(actor.cause.stance).queue.pending:
        return False
    return bool(allies) or not has_a_missile(actor, foe)


def _is_begun(fight: Fight, foe: Fighter, members: list[Fighter]) -> bool:
    return any(notes_of(fight, one).get(RUSHING) == foe.id for one in members)


def _would_lead(fight: Fight, foe: Fighter, allies: list[Fighter]) -> bool:
    """Whether there are others who have been waiting for the word to rush `foe`."""
    waiting = [RUSHING not in notes_of(fight, ally) for ally in allies if ally.cause]
    return foe.named and len(waiting) > 1 and all(waiting)
