"""Each fighter's two queues: when they are rolled, and what changes them."""

from game.crowd.people import NOBODY
from game.fight import events
from game.fight.alarm import raise_alarm
from game.fight.fighter import Call, Fighter
from game.fight.state import Fight
from game.fight.typed_dice import Purpose
from rules.injury import CONSCIOUS
from rules.muster import HELP, HINDER, Queue, Stance, band_text
from rules.powers import HELPLESS


def arise(fight: Fight, doer: Fighter, interval: int, witness: int) -> None:
    """The mob has noticed its first attack. Heads turn, and every fighter in its sight rolls."""
    fight.arisen = True
    raise_alarm(fight, doer.at, "fight")
    if spotted := fight.crowd.spot(fight.layout, [doer.at], witness):
        fight.events.append(events.Cry(fight.round, tuple(spotted), ()))
    take_note(fight, doer, interval)
    muster_those_in_sight(fight)


def muster_those_in_sight(fight: Fight) -> None:
    for fighter in fight.order:
        if not fighter.calls and fighter.ledger is not None:
            muster_if_in_sight(fight, fighter)


def muster_if_in_sight(fight: Fight, fighter: Fighter) -> None:
    could_be_seen = fight.arisen and fighter.present and not (fighter.hidden or fighter.dead)
    if could_be_seen and fight.crowd.watcher(fight.layout, fighter.at) != NOBODY:
        take_note(fight, fighter, fight.rules.muster.interval)


def take_note(fight: Fight, fighter: Fighter, interval: int) -> None:
    """The mob notices a fighter. He rolls if he has not yet, and his worst interval stands."""
    assert fighter.ledger is not None
    rules = fight.rules.muster
    if fighter.calls and fighter.calls[-1].queue.interval <= interval:
        return
    intervals = interval if rules.slow_helpers else rules.interval, interval
    if fighter.calls:
        for call, shorter in zip(fighter.calls, intervals, strict=True):
            if call.queue.hasten(shorter, fight.round):
                _announce(fight, fighter, call)
        return
    positive, negative = fighter.ledger.scores
    roller = fight.roller(fighter, Purpose.MUSTER)
    for stance, score, first in (HELP, positive, intervals[0]), (HINDER, negative, interval):
        call = Call(stance, Queue.roll(rules, roller, score, first, fight.round), [])
        fighter.calls.append(call)
        _announce(fight, fighter, call)
    fight.unsettled = True


def rescore(fight: Fight, fighter: Fighter) -> None:
    """His scores have changed, which may bring more people or turn some back."""
    assert fighter.ledger is not None
    for call, score in zip(fighter.calls, fighter.ledger.scores, strict=False):
        if why_none_come(fighter, call.stance):
            continue
        if call.queue.rescore(fight.rules.muster, fight.dice, score, fight.round):
            _announce(fight, fighter, call)
            send_back(fight, call, keep=call.queue.pending)
            fight.unsettled = True


def _announce(fight: Fight, fighter: Fighter, call: Call) -> None:
    fight.calls = None  # this one may have opened
    queue = call.queue
    dice = band_text(fight.rules.muster, queue.d20 + queue.score)
    fight.events.append(
        events.Muster(
            fight.round,
            fighter.id,
            call.stance,
            queue.d20,
            queue.score,
            queue.called,
            queue.interval,
            dice,
        )
    )


def why_none_come(fighter: Fighter, stance: Stance) -> str | None:
    """The dead and the gone draw nobody; the unconscious and the captured, no hinderers."""
    if fighter.active:
        return None
    if fighter.dead or fighter.gone:
        return "dead" if fighter.dead else "gone"
    if stance is HINDER:
        return "captured" if fighter.captured else _why_helpless(fighter)
    return None


def _why_helpless(fighter: Fighter) -> str:
    helpless = [condition.value for condition in fighter.conditions if condition in HELPLESS]
    return helpless[0] if helpless and fighter.health in CONSCIOUS else "unconscious"


def open_calls(fight: Fight) -> list[tuple[Fighter, Call]]:
    """The calls that more have yet to answer, in the order of initiative."""
    calls = fight.calls
    if calls is None:
        calls = [(fighter, call) for fighter in fight.order for call in fighter.calls]
    fight.calls = calls and [one for one in calls if one[1].queue.called > one[1].queue.joined]
    return fight.calls


def close_lost_causes(fight: Fight) -> None:
    for fighter, call in open_calls(fight):
        if not fighter.active and (reason := why_none_come(fighter, call.stance)):
            disperse(fight, fighter, call, reason)


def disperse(fight: Fight, fighter: Fighter, call: Call, reason: str) -> None:
    fight.events.append(
        events.Disperse(fight.round, fighter.id, call.stance, call.queue.pending, reason)
    )
    call.queue.close()
    send_back(fight, call, keep=0)
    fight.unsettled = True


def send_back(fight: Fight, call: Call, keep: int) -> None:
    while len(call.volunteers) > keep:
        fight.crowd.release(call.volunteers.pop())


def stand_down(fight: Fight, person: int) -> None:
    """Strike a townsperson from the volunteers, if he is one: he has troubles of his own."""
    for fighter in fight.order:
        for call in fighter.calls:
            if person in call.volunteers:
                call.volunteers.remove(person)
                fight.crowd.release(person)
