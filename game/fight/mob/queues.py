"""Each fighter's two queues: when they are rolled, and what changes them."""

from msgspec.structs import replace

from game.crowd.people import NOBODY
from game.fight.perception.alarm import raise_alarm
from game.fight.state import events
from game.fight.state.calls import Call
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from rules.d20.injury import CONSCIOUS
from rules.mob import muster
from rules.mob.muster import HELP, HINDER, Queue, Stance, band_text


def arise(fight: Fight, doer: Fighter, interval: int, witness: int) -> None:
    """Start the fight as the mob sees it: heads turn, and every fighter in its sight rolls."""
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
    if not fight.arisen or fighter.creature.animal:
        return
    in_the_open = fighter.present and not (fighter.hiding.hidden_from_mob or fighter.dead)
    if in_the_open and fight.crowd.watcher(fight.layout, fighter.at) != NOBODY:
        take_note(fight, fighter, fight.rules.muster.interval)


def take_note(fight: Fight, fighter: Fighter, interval: int) -> None:
    """Let the mob notice `fighter`. He rolls if he has not yet, and his worst `interval` stands."""
    if fighter.creature.animal or (fighter.calls and fighter.calls[-1].queue.interval <= interval):
        return
    rules = fight.rules.muster
    intervals = muster.intervals(rules, interval)
    if fighter.calls:
        for call, shorter in zip(fighter.calls, intervals, strict=True):
            if shorter < call.queue.interval:
                fighter.set_call(replace(call, queue=call.queue.hastened(shorter, fight.round)))
                _announce(fight, fighter, call.stance)
        return
    assert fighter.ledger is not None
    d20s, numbers = fight.roller(fighter, "muster"), fight.roller(fighter, "numbers")
    for stance, score, first in zip((HELP, HINDER), fighter.ledger.scores, intervals, strict=True):
        queue = Queue.roll(rules, d20s.die(20), numbers, score, first, fight.round)
        fighter.calls += (Call(stance, queue),)
        _announce(fight, fighter, stance)
    fight.unsettled = True


def rescore(fight: Fight, fighter: Fighter) -> None:
    """Take `fighter`'s new scores, which may bring more people or turn some back."""
    assert fighter.ledger is not None
    rules = fight.rules.muster
    for call, score in zip(fighter.calls, fighter.ledger.scores, strict=False):
        if score == call.queue.score or why_none_come(fighter, call.stance):
            continue
        if not call.queue.changes_band(rules, score):
            fighter.set_call(replace(call, queue=replace(call.queue, score=score)))
            continue
        queue = call.queue.rerolled(rules, fight.roller(fighter, "numbers"), score, fight.round)
        keep_call(fight, fighter, replace(call, queue=queue), queue.pending)
        _announce(fight, fighter, call.stance)
        fight.unsettled = True


def _announce(fight: Fight, fighter: Fighter, stance: Stance) -> None:
    queue = fighter.call(stance).queue
    dice = band_text(fight.rules.muster, queue.d20 + queue.score)
    fight.events.append(
        events.Muster(
            fight.round, fighter.id, stance, queue.d20, queue.score, queue.called, queue.interval,
            dice,
        )
    )  # fmt: skip


def why_none_come(fighter: Fighter, stance: Stance) -> str | None:
    """Why `fighter` draws no more for `stance`, or None if he still does."""
    if fighter.active:
        return None
    departed = fighter.dead or fighter.gone
    if muster.draws(stance, departed=departed, helpless=True):
        return None
    if departed:
        return "dead" if fighter.dead else "gone"
    if fighter.captured:
        return "captured"
    awake = fighter.health in CONSCIOUS
    return fighter.profile.traits.get("helpless", "unconscious") if awake else "unconscious"


def open_calls(fight: Fight) -> list[tuple[Fighter, Call]]:
    """The calls that more have yet to answer, in the order of initiative."""
    return [
        (fighter, call)
        for fighter in fight.order
        if fighter.calls
        for call in fighter.calls
        if call.queue.called > call.queue.joined
    ]


def close_lost_causes(fight: Fight) -> None:
    """Call off those who were coming for a fighter who draws no more."""
    for fighter in fight.order:
        if fighter.calls and not fighter.active:
            for call in fighter.calls:
                waiting = call.queue.called > call.queue.joined
                if waiting and (reason := why_none_come(fighter, call.stance)):
                    disperse(fight, fighter, call, reason)


def disperse(fight: Fight, fighter: Fighter, call: Call, reason: str) -> None:
    fight.events.append(
        events.Disperse(fight.round, fighter.id, call.stance, call.queue.pending, reason)
    )
    keep_call(fight, fighter, replace(call, queue=call.queue.closed()), 0)
    fight.unsettled = True


def keep_call(fight: Fight, fighter: Fighter, call: Call, most: int) -> None:
    """Make `call` `fighter`'s own, and send back all but the first `most` of its volunteers."""
    if len(call.volunteers) > most:
        for person in call.volunteers[most:]:
            fight.crowd.release(person)
        call = replace(call, volunteers=call.volunteers[:most])
    fighter.set_call(call)
