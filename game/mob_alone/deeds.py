"""What a fighter does before the mob, openly or furtively, and what it comes to."""

from collections.abc import Sequence
from typing import NamedTuple

from game.crowd.people import Kind
from game.fight.narration.mob import SCORE_NAMES, rate
from game.fight.narration.narrator import Tone, rolled
from game.mob_alone import queues
from game.mob_alone.state import Fate, Fighter, Person
from game.mob_alone.step import Step
from game.mob_alone.townsfolk import stranger
from rules import attitude
from rules.attitude import ATTACKS, DEED_NAMES, HARMS, Deed, Entry, Scores
from rules.dice import Check
from rules.mob import perception
from rules.mob.perception import Watchers
from rules.rulebook import Rulebook


class Hide(NamedTuple):
    """A Hide check that was made at the table, and who was there to see through it."""

    total: int
    watchers: Watchers = Watchers()


def entry_for(rules: Rulebook, doer: Fighter, deed: Deed, victim: Person) -> Entry:
    """What `deed` is worth, before whatever `doer` has done to `victim` already is counted."""
    if attitude.is_amends(deed, doer.side, victim.harmed_by):
        return Entry(deed, victim.id, Scores())
    return attitude.done_to(rules.attitude, deed, victim.id, victim.regard)


def do_to(step: Step, doer: int, deed: Deed, whom: int | Kind, hide: Hide | None = None) -> None:
    """Let `doer` harm or help somebody, or a stranger of some kind. A `hide` makes it furtive."""
    victim = stranger(step, whom).id if isinstance(whom, Kind) else whom
    fighter, target = step.tally.fighter(doer), step.tally.people[victim]
    if deed in HARMS:
        step.change(victim, harmed_by=target.harmed_by | {fighter.side})
    if deed is Deed.MURDER:
        step.change(victim, fate=Fate.DEAD)
    entry = entry_for(step.rules, fighter, deed, target)
    if not act(step, doer, [entry], hide):
        step.tell(f"{DEED_NAMES[deed]} unseen, by {fighter.name} on {target.name}.")
        if deed in HARMS:
            step.change(doer, secrets=(*fighter.secrets, (deed, victim)))
    if isinstance(target, Fighter):
        queues.close_lost_causes(step, victim)


def act(step: Step, doer: int, entries: Sequence[Entry], hide: Hide | None = None) -> bool:
    """Play one act by `doer`, which may be no deed at all. Return whether the mob saw it."""
    interval = _check(step, doer, hide) if hide else step.rules.muster.interval
    step.change(doer, hidden=interval is None)
    if seen := perception.is_scored(interval, caught=step.tally.fighter(doer).caught):
        _react(step, doer, entries, interval, furtive=hide is not None)
    return seen


def denounce(step: Step, doer: int, hide: Hide) -> None:
    """Let the mob check again. If it wins, the harms that it missed count as seen."""
    fighter = step.tally.fighter(doer)
    step.tell(f"{fighter.name} is denounced.")
    if (interval := _check(step, doer, hide)) is not None:
        step.change(doer, secrets=(), hidden=False)
        people = step.tally.people
        told = [entry_for(step.rules, fighter, deed, people[who]) for deed, who in fighter.secrets]
        _react(step, doer, told, interval, furtive=True)


def bleed_to_death(step: Step, victim: int, felled_by: int) -> None:
    """Let `victim` die of his wounds, and charge it to the fighter who was seen to fell him."""
    step.change(victim, fate=Fate.DEAD)
    dead = step.tally.people[victim]
    _score(step, felled_by, entry_for(step.rules, step.tally.fighter(felled_by), Deed.MURDER, dead))
    if isinstance(dead, Fighter):
        queues.close_lost_causes(step, victim)


def _check(step: Step, doer: int, hide: Hide) -> int | None:
    """Roll the mob's Spot, and return the interval between arrivals or None if it sees nothing."""
    name, made = step.tally.people[doer].name, Check(0, (), hide.total)
    roller = step.roller(f"The mob's Spot against {name}", about=f"His Hide is {hide.total}.")
    _, spot, interval = perception.notice(step.rules.perception, roller, made, hide.watchers)
    verdict = "holds"
    if interval is not None:
        verdict = f"fails by {spot.total - hide.total}: {rate(interval)}"
    step.tell(f"{name}'s Hide {verdict}.", f"{hide.total} against {rolled(spot)}", Tone.MOB)
    return interval


def _react(
    step: Step, doer: int, entries: Sequence[Entry], interval: int | None, *, furtive: bool
) -> None:
    """Score what the mob has seen `doer` do, and only then let it take sides."""
    for entry in entries:
        _score(step, doer, entry)
    if interval is None:
        return
    attack = any(entry.deed in ATTACKS for entry in entries)
    if attack and not step.tally.arisen:
        step.update(arisen=True)
        step.tell("A fight breaks out, and heads turn.", tone=Tone.MOB)
    if perception.catches(attack=attack, furtive=furtive, arisen=step.tally.arisen):
        step.change(doer, caught=True)
        queues.take_note(step, doer, interval)
    queues.muster_those_in_sight(step)


def _score(step: Step, doer: int, entry: Entry) -> None:
    fighter = step.tally.fighter(doer)
    ledger, about = fighter.ledger(step.rules), f": {entry.about}" if entry.about else ""
    change = ledger.add(entry)
    step.change(doer, entries=ledger.entries)
    if isinstance(entry.about, int):
        victim = step.tally.people[entry.about]
        about = f" on {victim.name}"
        if entry.deed in ATTACKS:
            _hold_to_account(step, fighter, victim, entry.deed)
    moves = zip(SCORE_NAMES.values(), change, ledger.scores, strict=True)
    result = "".join(f"{score} {by:+}, now {now}" for score, by, now in moves if by) or "no change"
    what = f"{DEED_NAMES[entry.deed]} by {fighter.name}{about}"
    step.tell(f"{what}: {result}.", tone=Tone.HARM if change.negative > 0 else Tone.PLAIN)
    queues.rescore(step, doer)


def _hold_to_account(step: Step, doer: Fighter, victim: Person, deed: Deed) -> None:
    step.change(victim.id, attackers=tuple(dict.fromkeys((*victim.attackers, doer.id))))
    step.change(
        doer.id,
        regard=attitude.regard_for_attacker(doer.regard, victim.regard),
        seen_to_kill=doer.seen_to_kill or deed is Deed.MURDER,
    )
