"""Deeds, scored as they are seen."""

from collections.abc import Sequence

from game.fight import alarm, awareness, events, mob, stealth
from game.fight.fighter import Fighter
from game.fight.scene import TOWNSFOLK
from game.fight.state import Fight, Secret
from game.fight.stealth import Sighting
from game.fight.typed_dice import Purpose
from rules import attitude
from rules.attitude import ATTACKS, HARMS, HELPS, Deed, Entry, Regard
from rules.injury import DEAD
from rules.value import Value

MURDER, VIOLENCE = Deed.MURDER, Deed.VIOLENCE
_UNMOURNED = frozenset({Regard.OPPOSED, Regard.LOATHED})


class Doing(Value, frozen=True):
    deed: Deed
    victim: Fighter | None = None  # or whoever was helped
    detail: str | int = 0  # the name of a display, or the result of a speech


def harm_done(victim: Fighter) -> Doing:
    return Doing(MURDER if victim.health is DEAD else VIOLENCE, victim)


def attacked(fight: Fight, doer: Fighter, victim: Fighter, furtive: bool = False) -> None:
    """Commit one attack. Most blows in a brawl tell the mob nothing new, so it is not asked."""
    if doer.ledger is None:
        awareness.wronged(fight, doer, victim)
    elif furtive or not _is_old_news(fight, doer, victim):
        commit(fight, doer, (harm_done(victim),), furtive=furtive, afresh=victim.fallen)
    else:
        doer.hidden = False
        awareness.show(fight, doer, afresh=False)
        awareness.wronged(fight, doer, victim)


def _is_old_news(fight: Fight, doer: Fighter, victim: Fighter) -> bool:
    return (
        doer.id in victim.wronged_in_sight_by
        and not victim.fallen
        and bool(doer.calls)
        and doer.calls[-1].queue.interval <= fight.rules.muster.interval
    )


def commit(
    fight: Fight,
    doer: Fighter,
    doings: Sequence[Doing],
    furtive: bool = False,
    unfelt: bool = False,
    afresh: bool = True,
) -> None:
    """Find out who saw one act, and let the mob and each side draw their conclusions.

    An `unfelt` harm, like poison in a cup, is known to the victim only if he sees it done.
    """
    if furtive:
        attacking = any(doing.deed in HARMS for doing in doings)
        sighting = stealth.furtively(fight, doer, attacking=attacking, last_at=doer.at)
    elif doer.ledger is None:
        sighting = Sighting(False)  # members of the mob have no scores
    else:
        sighting = stealth.openly(fight, doer, afresh)
    for doing in doings:
        if doing.victim and doing.deed in HARMS:
            awareness.wronged(fight, doer, doing.victim, unfelt)
            if doer.ledger is not None and not sighting.by_mob:
                _keep_secret(fight, doer, doing, sighting, felt=not unfelt)
    if sighting.by_mob:
        seen(fight, doer, doings, sighting, furtive)


def seen(
    fight: Fight, doer: Fighter, doings: Sequence[Doing], sighting: Sighting, furtive: bool
) -> None:
    """The deed is scored first; then the mob takes sides."""
    attack = False
    for doing in doings:
        score(fight, doer, doing)
        attack = attack or doing.deed in ATTACKS
    if sighting.interval is None:
        return
    if attack and not fight.arisen:
        mob.arise(fight, doer, sighting.interval, sighting.watcher)
    elif fight.arisen and (attack or furtive or not doer.calls):
        mob.take_note(fight, doer, sighting.interval)
    doer.caught = doer.caught or attack or (furtive and fight.arisen)


def entry_for(fight: Fight, doer: Fighter, doing: Doing) -> Entry | None:
    """What the ledger would be told of a deed, if anything."""
    rules, deed, victim, detail = fight.rules.attitude, doing.deed, doing.victim, doing.detail
    if victim is None:
        if deed is Deed.DISPLAY:
            return attitude.display(rules, str(detail))
        return attitude.speech(rules, deed, int(detail))
    if victim is doer or (deed in HELPS and doer.side in victim.harmed_by):
        return None
    return attitude.done_to(rules, deed, victim.id, victim.regard)


def score(fight: Fight, doer: Fighter, doing: Doing) -> None:
    deed, victim = doing.deed, doing.victim
    if doer.ledger is None or victim is doer:
        return
    if victim and deed in ATTACKS:
        _hold_to_account(fight, doer, victim, deed)
    if victim and not attitude.deed_points(fight.rules.attitude, deed, victim.regard):
        return
    entry = entry_for(fight, doer, doing)
    if entry and any(change := doer.ledger.add(entry)):
        target = victim.id if victim else None
        fight.events.append(
            events.Deed(fight.round, doer.id, deed, target, *doer.ledger.scores, change)
        )
        mob.rescore(fight, doer)


def _hold_to_account(fight: Fight, doer: Fighter, victim: Fighter, deed: Deed) -> None:
    doer.brawling = victim.brawling = True
    if doer.id not in victim.wronged_in_sight_by:
        victim.wronged_in_sight_by += (doer.id,)
    killing = deed is MURDER
    if victim.regard not in _UNMOURNED or (killing and victim.regard is Regard.OPPOSED):
        alarm.blame(fight, doer, victim)
        doer.regard = attitude.regard_for_attacker(doer.regard, victim.regard)
    doer.seen_to_kill = doer.seen_to_kill or killing
    if victim.felled_by == doer.id:
        victim.felled_in_sight = True
        if victim.id in fight.bodies:
            fight.bodies.remove(victim.id)


def _keep_secret(
    fight: Fight, doer: Fighter, harm: Doing, sighting: Sighting, *, felt: bool
) -> None:
    assert harm.victim is not None
    spotters = sighting.spotters
    if spotters is None:
        spotters = tuple(other.id for other in awareness.onlookers(fight, doer, doer.at))
    witnesses = tuple(dict.fromkeys((harm.victim.id, *spotters) if felt else spotters))
    fight.secrets.append(Secret(doer.id, harm.deed, harm.victim.id, witnesses))


def can_denounce(fight: Fight, witness: Fighter) -> Fighter | None:
    """A doer whom he could denounce now, to a mob that has the doer in view."""
    if witness.can_cry_out:
        for secret in fight.secrets:
            doer = fight.fighters[secret.doer]
            accusable = (
                witness.id in secret.witnesses and doer.present and doer.side != witness.side
            )
            victim = fight.fighters[secret.victim]
            old_news = doer.id in victim.wronged_in_sight_by and not victim.dead
            if accusable and not old_news and fight.crowd.watchers(fight.layout, doer.at):
                return doer
    return None


def denounce(fight: Fight, witness: Fighter, doer: Fighter) -> None:
    """The mob checks again. If it wins, what this witness knows counts as seen."""
    watched = fight.crowd.watchers(fight.layout, doer.at)
    assert watched is not None
    fight.events.append(events.Act(fight.round, witness.id, "denounce", doer.id))
    told = [s for s in fight.secrets if s.doer == doer.id and witness.id in s.witnesses]
    hide = fight.roller(doer, Purpose.CHECK).check(
        stealth.hide_modifiers(fight, doer, watched=True, attacking=False)
    )
    interval = stealth.mob_check(fight, doer, hide, watched[1])
    fight.secrets = [secret for secret in fight.secrets if secret not in told]
    if interval is None:
        for secret in told:
            if others := tuple(other for other in secret.witnesses if other != witness.id):
                fight.secrets.append(secret._replace(witnesses=others))
        if any(secret.deed in ATTACKS for secret in told):
            alarm.cry_out(fight, witness, witness.at, "outcry")
        return
    doer.hidden = False
    if witness.side != TOWNSFOLK:
        awareness.declare_foe(fight, witness.side, doer)
    doings = [_as_it_turned_out(fight, secret) for secret in told]
    seen(fight, doer, doings, Sighting(True, interval, watched[0]), furtive=True)
    stealth.point_out(fight, doer)


def _as_it_turned_out(fight: Fight, secret: Secret) -> Doing:
    victim = fight.fighters[secret.victim]
    killed = victim.dead and victim.felled_by == secret.doer
    return Doing(MURDER if killed else secret.deed, victim)
