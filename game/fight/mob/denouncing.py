"""Telling the mob of a harm that it missed."""

from msgspec.structs import replace

from game.crowd.people import NOBODY
from game.fight.mob import deeds
from game.fight.mob.deeds import Doing
from game.fight.perception import alarm, awareness, stealth
from game.fight.perception.senses import is_invisible
from game.fight.perception.stealth import Sighting
from game.fight.state import events
from game.fight.state.fight import Fight, Secret
from game.fight.state.fighter import Fighter
from rules.attitude import ATTACKS, Deed


def can_denounce(fight: Fight, crier: Fighter) -> tuple[Fighter, Fighter] | None:
    """A witness and a doer whom `crier` could denounce now, to a mob that has the doer in view.

    The witness is `crier` himself, or a friend whose word he passes on about a foe in sight.
    """
    if not _has_a_voice(crier):
        return None
    for secret in fight.secrets:
        doer = fight.fighters[secret.doer]
        accusable = doer.present and doer.side != crier.side and not is_invisible(doer)
        if not (accusable and _is_news(fight, secret)):
            continue
        witness = crier if crier.id in secret.witnesses else _informant(fight, crier, secret)
        if witness and fight.crowd.watcher(fight.layout, doer.at) != NOBODY:
            return witness, doer
    return None


def _has_a_voice(fighter: Fighter) -> bool:
    return fighter.can_cry_out and not fighter.creature.animal


def _informant(fight: Fight, crier: Fighter, secret: Secret) -> Fighter | None:
    """A witness of `secret` on `crier`'s side, if that side has the doer in sight as a foe."""
    intel = fight.intel[crier.side] if crier.named else None
    if not (intel and secret.doer in intel.foes and secret.doer in intel.seen):
        return None
    witnesses = map(fight.fighters.__getitem__, sorted(secret.witnesses))
    return next((one for one in witnesses if one.side == crier.side and _has_a_voice(one)), None)


def _is_news(fight: Fight, secret: Secret) -> bool:
    """Whether `secret` would tell the mob anything that it has not since seen for itself."""
    victim = fight.fighters[secret.victim]
    return secret.doer not in victim.harms.in_sight_by or victim.dead


def denounce(fight: Fight, crier: Fighter, witness: Fighter, doer: Fighter) -> None:
    """Let the mob check again. If it wins, what `witness` knows of `doer` counts as seen."""
    watched = fight.crowd.watchers(fight.layout, doer.at)
    assert watched is not None
    fight.events.append(events.Act(fight.round, crier.id, "denounce", doer.id))
    told = [one for one in fight.secrets if one.doer == doer.id and witness.id in one.witnesses]
    fight.secrets = tuple(secret for secret in fight.secrets if secret not in told)
    modifiers = stealth.hide_modifiers(fight, doer, watched=True, attacking=False)
    hide = fight.roller(doer, "check").check(modifiers)
    interval = stealth.mob_check(fight, doer, hide, watched[1])
    if interval is None:
        _go_unheeded(fight, witness, told)
        return
    stealth.leave_cover(doer)
    awareness.declare_foe(fight, witness.side, doer)
    doings = [_as_it_turned_out(fight, secret) for secret in told]
    deeds.seen(fight, doer, doings, Sighting(True, interval, watched[0]), furtive=True)
    stealth.point_out(fight, doer)


def _go_unheeded(fight: Fight, witness: Fighter, told: list[Secret]) -> None:
    """Leave what `witness` has `told` to any other witnesses. His cry still raises the alarm."""
    for secret in told:
        if others := secret.witnesses - {witness.id}:
            fight.secrets += (replace(secret, witnesses=others),)
    if any(secret.deed in ATTACKS for secret in told):
        alarm.cry_out(fight, witness, witness.at, "outcry")


def _as_it_turned_out(fight: Fight, secret: Secret) -> Doing:
    victim = fight.fighters[secret.victim]
    killed = victim.dead and victim.harms.felled_by == secret.doer
    return Doing(Deed.MURDER if killed else secret.deed, victim)
