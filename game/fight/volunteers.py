"""The real people who answer a call: they set out, walk, join the fight and leave it again."""

from game.crowd.people import COMING, FIGHTING, NOBODY
from game.crowd.walking import BRISK, TICKS
from game.fight import alarm, awareness, events, holds, mob
from game.fight.fighter import Call, Cause, Fighter
from game.fight.initiative import enter_order
from game.fight.scene import MOB, TOWNSFOLK
from game.fight.state import Fight
from game.street.compass import halves_within
from game.street.kernel import Array
from game.street.paths import FAR
from rules.attitude import Regard
from rules.muster import HINDER, Stance

SETTING_OUT = 3
"""How many of each queue are on their way at once. More would strip the crowd near the fight."""

WORD_REACHES = 300
"""Feet. With no adult to be found this near, the street has run out of them."""

SURE_PACE = TICKS * BRISK * 2 // 3
"""The half-squares a round that a volunteer can be counted on for, through a crowd."""


def set_out(fight: Fight) -> list[tuple[Array, list[int]]]:
    """Find people for every open call, the soonest due first. Return the fields they follow."""
    calls = sorted(mob.open_calls(fight), key=lambda pair: pair[1].queue.due)
    followed = [(call, _review(fight, fighter, call)) for fighter, call in calls]
    for place in range(1, SETTING_OUT):
        for call, field in followed:
            if len(call.volunteers) == place < call.queue.pending:
                _recruit(fight, call, fight.crowd.call(field, FAR), first=False)
    return [(field, call.volunteers) for call, field in followed]


def _review(fight: Fight, fighter: Fighter, call: Call) -> Array:
    """Make sure that the first in line can be there in time, if anyone can."""
    crowd, field = fight.crowd, fight.layout.toward((fighter.at,))
    rounds_left = max(1, call.queue.due - fight.round)
    in_time = halves_within(fight.rules.muster.join_within) + rounds_left * SURE_PACE
    lead = _nearest(fight, call, field)
    if lead <= in_time:
        return field
    person = crowd.call(field, in_time)
    if person == NOBODY and lead == FAR and _send_word(fight, fighter, call):
        person = crowd.call(field, in_time)
    if person == NOBODY and lead == FAR:
        field = fight.layout.field((fighter.at,))  # anyone at all, however far off
        lead, person = _nearest(fight, call, field), crowd.call(field, in_time)
    if person != NOBODY and field.item(crowd.squares[person]) < lead:
        _recruit(fight, call, person, first=True)
        mob.send_back(fight, call, keep=min(SETTING_OUT, call.queue.pending))
    elif not call.volunteers and (
        _word_carries(fight, call) > WORD_REACHES or not crowd.has_adults(fight.layout, fighter.at)
    ):
        mob.disperse(fight, fighter, call, "no adults")
    return field


def _word_carries(fight: Fight, call: Call) -> int:
    """Feet. The longer a call goes unanswered, the further the cry has been taken up."""
    overdue = fight.round + 1 - call.queue.due
    return 0 if overdue < 0 else fight.rules.influence.earshot * (1 + overdue)


def _send_word(fight: Fight, fighter: Fighter, call: Call) -> bool:
    """Otherwise adults out of earshot would never come, and the fight would wait for ever."""
    carries = min(WORD_REACHES, _word_carries(fight, call))
    return carries > 0 and alarm.shout(fight, fighter.at, carries)


def _nearest(fight: Fight, call: Call, field: Array) -> int:
    """Put the nearest volunteer first, and return how far he has to go."""
    at, distance = fight.crowd.squares, field.item
    if len(call.volunteers) > 1:
        call.volunteers.sort(key=lambda person: distance(at[person]))
    return int(distance(at[call.volunteers[0]])) if call.volunteers else FAR


def _recruit(fight: Fight, call: Call, person: int, *, first: bool) -> None:
    if person != NOBODY:
        fight.crowd.moods[person] = COMING
        call.volunteers.insert(0 if first else len(call.volunteers), person)


def arrive(fight: Fight) -> None:
    """At the start of a round, one joins from each queue that is due."""
    within = halves_within(fight.rules.muster.join_within)
    for fighter, call in mob.open_calls(fight):
        if call.queue.due > fight.round:
            continue
        field = fight.layout.toward((fighter.at,))
        if _nearest(fight, call, field) <= within or _step_forward(fight, call, field, within):
            _join(fight, fighter, call)
        else:
            fight.events.append(events.Late(fight.round, fighter.id, call.stance, call.queue.due))


def _step_forward(fight: Fight, call: Call, field: Array, within: int) -> bool:
    """Let an onlooker who is near enough take the place of a volunteer who is not."""
    person = fight.crowd.call(field, within)
    near = person != NOBODY and field.item(fight.crowd.squares[person]) <= within
    if near:
        _recruit(fight, call, person, first=True)
    return near


def _join(fight: Fight, fighter: Fighter, call: Call) -> None:
    member = fight.enlist(call.volunteers.pop(0))
    fight.events.append(
        events.Join(
            fight.round, fighter.id, call.stance, member.id, call.queue.due, member.at, fighter.at
        )
    )
    call.queue.arrive(fight.round)
    mob.send_back(fight, call, keep=call.queue.pending)
    fight.crowd.moods[member.id], fight.crowd.people["served"][member.id] = FIGHTING, True
    member.cause, member.brawling = Cause(fighter.id, call.stance), True
    if member.regard is Regard.INDIFFERENT:
        member.regard = Regard.OPPOSED
    _take_sides(fight, member, fighter, call.stance)
    enter_order(fight, member)
    awareness.look_around(fight, member)


def _take_sides(fight: Fight, member: Fighter, fighter: Fighter, stance: Stance) -> None:
    for intel in fight.intel.values():
        intel.seen.add(member.id)
    if stance is HINDER:
        member.side, member.grudges = MOB, {fighter.id}
        awareness.declare_foe(fight, MOB, fighter)
        awareness.declare_foe(fight, fighter.side, member)
        return
    member.side = fighter.side
    for side, intel in fight.intel.items():
        if side != MOB and fighter.id in intel.foes:
            intel.foes.add(member.id)


def return_to_the_crowd(fight: Fight) -> None:
    """Members leave when their nerve has failed or their cause is over."""
    for member in fight.standing:
        if member.cause is None:
            continue
        champion = fight.fighters[member.cause.fighter]
        if fight.routed and member.id in fight.routed:
            _quit(fight, member, "morale")
            fight.crowd.frighten(member.id)
        elif not champion.active and mob.why_none_come(champion, member.cause.stance):
            _quit(fight, member, "cause")
    fight.routed.clear()


def _quit(fight: Fight, member: Fighter, reason: str) -> None:
    fight.events.append(events.Quit(fight.round, member.id, reason))
    holds.release(fight, member)
    member.side, member.cause, member.active, member.brawling = TOWNSFOLK, None, False, False
    member.leading = None
    for intel in fight.intel.values():
        intel.foes.discard(member.id)
    fight.order.remove(member)
    fight.crowd.release(member.id)
    fight.recount(member)
