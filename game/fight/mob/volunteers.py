"""The real people who answer a call: they set out, and arrive when they are due."""

import numpy as np
from msgspec.structs import replace

from game.crowd.people import COMING, NOBODY
from game.crowd.steering import CLOSE_ENOUGH
from game.crowd.walking import BRISK, TICKS
from game.fight.mob import members, monsters, queues
from game.fight.state import events
from game.fight.state.calls import Call
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.compass import halves_within
from game.street.kernel import Array
from game.street.paths import FAR
from rules.mob.muster import Stance

SETTING_OUT = 3
"""How many of each queue are on their way at once. More would strip the crowd near the fight.

Where there are too few onlookers to answer every call, the rest set out too, before they can leave.
"""

WORD_REACHES = 600
"""Feet of walking. With no adult to be found this near, the street has run out of them."""

SURE_PACE = TICKS * BRISK * 2 // 3
"""The half-squares a round that a volunteer can be counted on for, through a crowd."""

HUSTLE = 2 * TICKS * BRISK
"""The half-squares a round that he can be counted on for if he runs."""


def set_out(fight: Fight) -> list[tuple[Array, tuple[int, ...]]]:
    """Find people for every open call, the soonest due first. Return each field and its walkers."""
    calls = sorted(queues.open_calls(fight), key=lambda pair: pair[1].queue.due)
    followed = [(fighter, call.stance, _review(fight, fighter, call)) for fighter, call in calls]
    short, place = followed, 0
    while short:
        short = [one for one in short if _fill_place(fight, *one, place, followed)]
        place += 1
    if followed and fight.scene.monsters and monsters.at_large(fight):
        followed = [(one, stance, _warily(fight, field)) for one, stance, field in followed]
    return [(field, fighter.call(stance).volunteers) for fighter, stance, field in followed]


def _warily(fight: Fight, field: Array) -> Array:
    """`field`, lowered so that those who walk down it stop once they are near enough to join."""
    spare = max(0, halves_within(fight.rules.muster.join_within) - CLOSE_ENOUGH)
    return np.where(field == FAR, FAR, np.maximum(field, spare) - spare)


def _fill_place(
    fight: Fight,
    fighter: Fighter,
    stance: Stance,
    field: Array,
    place: int,
    followed: list[tuple[Fighter, Stance, Array]],
) -> bool:
    """See that somebody has a `place` in the line of a call. Return whether to try the next."""
    call, crowd = fighter.call(stance), fight.crowd
    if place >= len(call.volunteers):
        if place >= call.queue.pending:
            return False
        if place >= SETTING_OUT:
            calls = [other.call(its) for other, its, _ in followed]
            wanted = sum(one.queue.pending - len(one.volunteers) for one in calls)
            if crowd.onlookers(field, 2 * HUSTLE) >= wanted:
                return False
        if (person := crowd.call(field, FAR)) == NOBODY:
            return False
        crowd.moods[person] = COMING
        fighter.set_call(replace(call, volunteers=(*call.volunteers, person)))
    return place + 1 < call.queue.pending


def put_first(fight: Fight, fighter: Fighter, stance: Stance, person: int) -> None:
    """Make `person` the first in line for a call of `fighter`'s, whatever he was doing."""
    fight.stand_down(person)
    fight.crowd.moods[person], call = COMING, fighter.call(stance)
    most = min(call.queue.pending, max(SETTING_OUT, len(call.volunteers)))
    queues.keep_call(fight, fighter, replace(call, volunteers=(person, *call.volunteers)), most)


def _review(fight: Fight, fighter: Fighter, call: Call) -> Array:
    """See that the first in line for `call` can be in time, if anyone can. Return their field."""
    crowd, field = fight.crowd, fight.layout.toward((fighter.at,))
    rounds_left = max(1, call.queue.due - fight.round)
    in_time = halves_within(fight.rules.muster.join_within) + rounds_left * SURE_PACE
    call, lead = _nearest_first(fight, fighter, call, field)
    if lead <= in_time:
        return field
    person = crowd.call(field, in_time)
    nearest = lead if person == NOBODY else min(lead, field.item(crowd.squares[person]))
    if nearest > in_time + HUSTLE - SURE_PACE and _send_word(fight, fighter, call):
        person = crowd.call(field, in_time)
    if person == NOBODY and lead == FAR:
        field = fight.layout.bare.whole_field((fighter.at,))  # anyone at all, however far off
        call, lead = _nearest_first(fight, fighter, call, field)
        person = crowd.call(field, in_time)
    if person != NOBODY and field.item(crowd.squares[person]) < lead:
        put_first(fight, fighter, call.stance, person)
    elif not call.volunteers and (
        _word_carries(fight, call) > WORD_REACHES or not crowd.has_adults(fight.layout, fighter.at)
    ):
        queues.disperse(fight, fighter, call, "no adults")
    return field


def _word_carries(fight: Fight, call: Call) -> int:
    """How many feet word of `call` has spread. The longer it goes unanswered, the further."""
    overdue = fight.round + 1 - call.queue.due
    return 0 if overdue < 0 else fight.rules.crowd.word_carries * (1 + overdue)


def _send_word(fight: Fight, fighter: Fighter, call: Call) -> bool:
    """Spread word of a `call` that is falling due. Return whether it was news to anyone."""
    carries = min(WORD_REACHES, _word_carries(fight, call))
    heard = fight.crowd.send_word(fight.layout, fighter.at, carries) if carries else []
    if heard:
        fight.events.append(events.Cry(fight.round, (), tuple(heard)))
    return bool(heard)


def _nearest_first(fight: Fight, fighter: Fighter, call: Call, field: Array) -> tuple[Call, int]:
    """Sort the volunteers of `fighter`'s `call`. Return it, and how far the first has to go."""
    at, distance = fight.crowd.squares, field.item
    if len(call.volunteers) > 1:
        in_line = tuple(sorted(call.volunteers, key=lambda person: distance(at[person])))
        if in_line != call.volunteers:
            fighter.set_call(call := replace(call, volunteers=in_line))
    return call, distance(at[call.volunteers[0]]) if call.volunteers else FAR


def arrive(fight: Fight) -> None:
    """At the start of a round, let one join from each queue that is due."""
    within = halves_within(fight.rules.muster.join_within)
    for fighter, call in queues.open_calls(fight):
        if call.queue.due > fight.round:
            continue
        field = fight.layout.toward((fighter.at,))
        call, lead = _nearest_first(fight, fighter, call, field)
        if lead <= within:
            _join(fight, fighter, call)
        else:
            fight.events.append(events.Late(fight.round, fighter.id, call.stance, call.queue.due))


def _join(fight: Fight, fighter: Fighter, call: Call) -> None:
    """Let the first in line for `fighter`'s `call` join. The rest are still on their way."""
    person, rest = call.volunteers[0], call.volunteers[1:]
    member, stance, queue = fight.enlist(person), call.stance, call.queue.after_arrival(fight.round)
    fight.events.append(
        events.Join(fight.round, fighter.id, stance, person, call.queue.due, member.at, fighter.at)
    )
    queues.keep_call(fight, fighter, Call(stance, queue, rest), queue.pending)
    members.join(fight, member, fighter, stance)
