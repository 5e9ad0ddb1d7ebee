"""Each fighter's two queues, and who steps out of them as the rounds pass."""

from msgspec.structs import replace

from game.crowd.people import Kind
from game.fight.narration.mob import FOLLOWERS, SCORE_NAMES, called_line
from game.fight.narration.narrator import Tone, counted
from game.mob_alone.state import Fate, Fighter
from game.mob_alone.step import Step
from game.mob_alone.townsfolk import stranger
from rules.attitude import regard_for_member
from rules.dice import Roller
from rules.mob import muster
from rules.mob.muster import Queue, Stance


def muster_those_in_sight(step: Step) -> None:
    """Once a fight has arisen, let everybody roll who is in the mob's sight and has not."""
    for fighter in step.tally.fighters if step.tally.arisen else ():
        if not (fighter.queues or fighter.hidden or fighter.fate.departed):
            take_note(step, fighter.id, step.rules.muster.interval)


def take_note(step: Step, person: int, interval: int) -> None:
    """Let the mob notice a fighter. He rolls if he has not yet, and his worst `interval` stands."""
    fighter, rules, now = step.tally.fighter(person), step.rules.muster, step.tally.round
    scores, intervals = fighter.ledger(step.rules).scores, muster.intervals(rules, interval)
    for stance, score, rounds in zip(Stance, scores, intervals, strict=True):
        if (queue := fighter.queues.get(stance)) is None:
            about = f"His {SCORE_NAMES[stance]} score, {score}, is added. It is kept for the fight."
            d20 = step.roller(_followers(fighter, stance), about=about).die(20)
            numbers = _numbers(step, fighter, stance, d20 + score)
            _announce(step, person, stance, Queue.roll(rules, d20, numbers, score, rounds, now))
        elif rounds < queue.interval:
            _announce(step, person, stance, queue.hastened(rounds, now))
    close_lost_causes(step, person)


def rescore(step: Step, person: int) -> None:
    """Take a fighter's new scores, which may bring more people or turn some back."""
    fighter, rules = step.tally.fighter(person), step.rules.muster
    scores = fighter.ledger(step.rules).scores
    for (stance, queue), score in zip(fighter.queues.items(), scores, strict=False):
        if not fighter.fate.draws(stance):
            continue
        if queue.changes_band(rules, score):
            numbers = _numbers(step, fighter, stance, queue.d20 + score)
            _announce(step, person, stance, queue.rerolled(rules, numbers, score, step.tally.round))
        else:
            _keep(step, person, stance, replace(queue, score=score))


def close_lost_causes(step: Step, person: int) -> None:
    """Call off those who were coming for a fighter, if he draws no more."""
    fighter = step.tally.fighter(person)
    for stance, queue in fighter.queues.items():
        if queue.pending and not fighter.fate.draws(stance):
            who = counted(queue.pending, FOLLOWERS[stance])
            step.tell(f"{fighter.name} is {fighter.fate}, so {who} will not come.", tone=Tone.MOB)
            _keep(step, person, stance, queue.closed())


def next_round(step: Step) -> None:
    """Open the next round. Those whose cause is over leave, and one joins from each queue due."""
    now = step.tally.round + 1
    step.update(round=now)
    step.tell(f"Round {now}", tone=Tone.HEADING)
    for member in step.tally.townsfolk:
        if member.cause is not None and member.fate is Fate.UP:
            fighter = step.tally.fighter(member.cause)
            if not fighter.fate.draws(member.stance):
                step.change(member.id, fate=Fate.GONE)
                step.tell(f"{member.name} steps back into the crowd.")
    for fighter in step.tally.fighters:
        for stance, queue in fighter.queues.items():
            if queue.pending and queue.due <= now:
                _keep(step, fighter.id, stance, queue.after_arrival(now))
                _join(step, fighter, stance)


def _join(step: Step, fighter: Fighter, stance: Stance) -> None:
    member = stranger(step, Kind.SHOPPER)
    regard, now = regard_for_member(member.regard), step.tally.round
    step.change(member.id, regard=regard, cause=fighter.id, stance=stance, joined=now)
    step.tell(f"{member.name} pushes in to {stance} {fighter.name}.", tone=Tone.MOB)


def _followers(fighter: Fighter, stance: Stance) -> str:
    return f"{fighter.name}'s {FOLLOWERS[stance]}s"


def _numbers(step: Step, fighter: Fighter, stance: Stance, total: int) -> Roller:
    about = f"The d20 and his {SCORE_NAMES[stance]} score make {total}."
    return step.roller(f"{_followers(fighter, stance)}: how many", about=about)


def _keep(step: Step, person: int, stance: Stance, queue: Queue) -> None:
    step.change(person, queues=step.tally.fighter(person).queues | {stance: queue})


def _announce(step: Step, person: int, stance: Stance, queue: Queue) -> None:
    _keep(step, person, stance, queue)
    dice = muster.band_text(step.rules.muster, queue.d20 + queue.score)
    step.tell(*called_line(step.tally.people[person].name, stance, queue, dice))
