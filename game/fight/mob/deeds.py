"""Deeds, scored as the mob sees them."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.fight.mob import animals, monsters, queues
from game.fight.perception import alarm, awareness, stealth
from game.fight.perception.stealth import UNSEEN, Sighting
from game.fight.state import events
from game.fight.state.fight import Fight, Secret
from game.fight.state.fighter import Fighter
from rules import attitude
from rules.attitude import ATTACKS, HARMS, Deed, Entry, Regard
from rules.d20.injury import DEAD
from rules.mob import perception
from rules.value import Value

MURDER, VIOLENCE = Deed.MURDER, Deed.VIOLENCE
_UNMOURNED = frozenset({Regard.OPPOSED, Regard.LOATHED})


class Doing(Value, frozen=True):
    """One deed, before it is known who saw it."""

    deed: Deed
    victim: Fighter | None = None  # or whoever was helped
    detail: str | int = 0  # the name of a display, or the result of a speech


def harm_done(victim: Fighter) -> Doing:
    return Doing(MURDER if victim.health is DEAD else VIOLENCE, victim)


def attacked(fight: Fight, doer: Fighter, victim: Fighter, furtive: bool = False) -> None:
    """Commit the attack that `doer` has just made on `victim`."""
    if doer.ledger is None:
        awareness.wronged(fight, doer, victim)  # members of the mob have no scores
    else:
        commit(fight, doer, (harm_done(victim),), furtive, False, victim.fallen)


def commit(
    fight: Fight,
    doer: Fighter,
    doings: Sequence[Doing],
    furtive: bool = False,
    unfelt: bool = False,
    afresh: bool = True,
) -> None:
    """Find out who saw one act by `doer`, and let the mob and each side draw their conclusions.

    An `unfelt` harm, like poison in a cup, is known to the victim only if he sees it done.
    """
    if furtive:
        attacking = any(doing.deed in HARMS for doing in doings)
        sighting = stealth.furtively(fight, doer, attacking=attacking, last_at=doer.at)
    else:
        sighting = UNSEEN if doer.ledger is None else stealth.openly(fight, doer, afresh)
    for doing in doings:
        if doing.victim and doing.deed in HARMS:
            awareness.wronged(fight, doer, doing.victim, unfelt)
            if not sighting.by_mob and doer.has_scores:
                _keep_secret(fight, doer, doing, sighting, felt=not unfelt)
    if sighting.by_mob:
        seen(fight, doer, doings, sighting, furtive)


def seen(
    fight: Fight, doer: Fighter, doings: Sequence[Doing], sighting: Sighting, furtive: bool
) -> None:
    """Score what the mob has seen `doer` do, and only then let it take sides."""
    attack = False
    for doing in doings:
        score(fight, doer, doing)
        attack = attack or doing.deed in ATTACKS
    if sighting.interval is None:
        return
    caught = perception.catches(attack=attack, furtive=furtive, arisen=fight.arisen)
    if attack and not fight.arisen:
        queues.arise(fight, doer, sighting.interval, sighting.watcher)
    elif fight.arisen and (caught or not doer.calls):
        queues.take_note(fight, doer, sighting.interval)
    if caught and not doer.reputation.caught:
        doer.reputation = replace(doer.reputation, caught=True)


def entry_for(fight: Fight, doer: Fighter, doing: Doing) -> Entry | None:
    """What `doer`'s ledger would be told of a deed, if anything."""
    rules, deed, victim, detail = fight.rules.attitude, doing.deed, doing.victim, doing.detail
    if victim is None:
        if deed is Deed.DISPLAY:
            return attitude.display(rules, str(detail))
        return attitude.speech(rules, deed, int(detail))
    if victim is doer or attitude.is_amends(deed, doer.side, victim.harms.by_sides):
        return None
    if not animals.is_cared_about(victim):
        return None
    return attitude.done_to(rules, deed, victim.id, victim.reputation.regard)


def answerable_for(fight: Fight, doer: Fighter, doing: Doing) -> Fighter | None:
    """Whose scores `doing` bears on: `doer`'s own or, for an animal's harms, its master's."""
    if not doer.creature.animal:
        return doer
    if doing.victim is None or doing.deed not in HARMS:
        return None
    return animals.master_of(fight, doer, doing.victim)


def score(fight: Fight, doer: Fighter, doing: Doing, animal: int | None = None) -> None:
    """Count one deed that the mob has seen toward `doer`'s scores. It may be his `animal`'s."""
    deed, victim = doing.deed, doing.victim
    if doer.ledger is None or victim is doer:
        return
    if victim and deed in ATTACKS:
        _hold_to_account(fight, doer, victim, deed)
    if doer.creature.animal:
        if master := answerable_for(fight, doer, doing):
            score(fight, master, doing, doer.id)
        return
    if victim and not attitude.deed_points(fight.rules.attitude, deed, victim.reputation.regard):
        return
    entry = entry_for(fight, doer, doing)
    ledger = replace(doer.ledger)  # snapshots may share the old one
    if entry and any(change := ledger.add(entry)):
        doer.ledger, target = ledger, victim.id if victim else None
        fight.events.append(
            events.Deed(fight.round, doer.id, deed, target, *ledger.scores, change, animal)
        )
        queues.rescore(fight, doer)


def charge_for_death(fight: Fight, victim: Fighter) -> None:
    """If `victim` has died of his wounds, charge it to whoever was seen to fell him."""
    harms = victim.harms
    if victim.health is DEAD and harms.felled_in_sight and harms.felled_by is not None:
        score(fight, fight.fighters[harms.felled_by], Doing(MURDER, victim))


def charge_for_slow_harm(fight: Fight, doer: Fighter, victim: Fighter) -> None:
    """If poison or the like has felled `victim`, charge it to a `doer` who was seen to harm him."""
    if victim.fallen and doer.id in victim.harms.in_sight_by:
        score(fight, doer, harm_done(victim))


def _hold_to_account(fight: Fight, doer: Fighter, victim: Fighter, deed: Deed) -> None:
    """Mark `doer` and `victim` as the mob now sees them, after an attack that comes to `deed`."""
    if not doer.reputation.brawling:
        doer.reputation = replace(doer.reputation, brawling=True)
    if not victim.reputation.brawling:
        victim.reputation = replace(victim.reputation, brawling=True)
    if doer.id not in victim.harms.in_sight_by:
        victim.harms = replace(victim.harms, in_sight_by=victim.harms.in_sight_by | {doer.id})
    minded = animals.is_cared_about(victim) and not monsters.is_monster(fight, victim)
    killing, regard = minded and deed is MURDER, victim.reputation.regard
    if minded and (regard not in _UNMOURNED or (killing and regard is Regard.OPPOSED)):
        alarm.blame(fight, doer, victim)
        now = attitude.regard_for_attacker(doer.reputation.regard, regard)
        doer.reputation = replace(doer.reputation, regard=now)
    if killing:
        doer.reputation = replace(doer.reputation, seen_to_kill=True)
    if victim.harms.felled_by == doer.id:
        victim.harms = replace(victim.harms, felled_in_sight=True)
        fight.forget_body(victim)


def _keep_secret(
    fight: Fight, doer: Fighter, harm: Doing, sighting: Sighting, *, felt: bool
) -> None:
    """Note who could denounce a `harm` that the mob has missed. One note serves all like blows."""
    assert harm.victim is not None
    if not fight.crowd.has_townsfolk or monsters.is_monster(fight, harm.victim):
        return
    spotters, victim = sighting.spotters, fight.enlist(harm.victim.id).id
    if spotters is None:
        spotters = tuple(other.id for other in awareness.onlookers(fight, doer, doer.at))
    witnesses, others = frozenset((victim, *spotters) if felt else spotters), []
    for secret in fight.secrets:
        if secret.doer == doer.id and secret.victim == victim and secret.deed is harm.deed:
            witnesses |= secret.witnesses
        else:
            others.append(secret)
    fight.secrets = (*others, Secret(doer.id, harm.deed, victim, witnesses))
