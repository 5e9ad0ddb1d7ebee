"""What each side has perceived. Nobody acts on anything else."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.fight.perception import senses
from game.fight.state import events
from game.fight.state.bodies import block_at
from game.fight.state.fight import Fight, Intel
from game.fight.state.fighter import Fighter
from game.fight.state.parts import Hiding
from game.fight.state.scene import MOB, PARTY, TOWNSFOLK, WATCH
from game.street.compass import SQUARE_FEET, feet, halves
from game.street.cover import Cover, melee_cover
from game.street.street import Square
from rules.dice import Modifiers
from rules.mob.perception import own_spot

LEAD_CHECKED = 10
"""Feet from a lead within which it is plain that the foe has gone."""


def known_to(fight: Fight, side: str, person: Fighter) -> bool:
    """Whether `side` knows where `person` is. Only named characters can be missed."""
    return person.ledger is None or person.side == side or person.id in fight.intel[side].seen


def unknown_to(fight: Fight, side: str) -> list[int]:
    """The ids of those in the fight who are not `known_to` a `side`."""
    seen = fight.intel[side].seen
    return [one.id for one in fight.order if one.id not in seen and not known_to(fight, side, one)]


def sight(intel: Intel, fighter: Fighter) -> None:
    """Let the side whose `intel` this is know where `fighter` is."""
    if fighter.id not in intel.seen:
        intel.seen |= {fighter.id}
    if (intel.leads or not intel.alerted) and fighter.id in intel.foes:
        intel.alerted = True
        if fighter.id in intel.leads:
            _drop_lead(intel, fighter.id)


def _drop_lead(intel: Intel, foe: int) -> None:
    intel.leads = {other: square for other, square in intel.leads.items() if other != foe}


def lose(intel: Intel, fighter: Fighter, last_at: Square) -> None:
    """Let a side lose sight of `fighter`. If he is its foe, `last_at` becomes a lead."""
    if fighter.id in intel.seen:
        intel.seen -= {fighter.id}
        if senses.is_invisible(fighter):
            intel.vanished |= {fighter.id}
        elif intel.vanished:
            intel.vanished -= {fighter.id}
        if fighter.id in intel.foes:
            intel.leads = {**intel.leads, fighter.id: last_at}


def declare_foe(fight: Fight, side: str, foe: Fighter) -> None:
    if side != foe.side and side != TOWNSFOLK:
        intel = fight.intel[side]
        if foe.id not in intel.foes:
            intel.foes |= {foe.id}
        intel.alerted = True
        if foe.id not in intel.seen:
            intel.leads = {**intel.leads, foe.id: foe.at}


def catch(fight: Fight, catcher: Fighter, suspect: Fighter) -> None:
    """Make `suspect` a foe of `catcher`'s side, which may then denounce the harm he did it."""
    intel = fight.intel[catcher.side]
    news = suspect.id not in intel.foes
    declare_foe(fight, catcher.side, suspect)
    voices = (one for one in (catcher, *fight.standing) if one.side == catcher.side)
    if news and (voice := next((one for one in voices if one.has_scores), None)):
        fight.secrets = tuple(
            replace(secret, witnesses=secret.witnesses | {voice.id})
            if secret.doer == suspect.id
            and (secret.victim in intel.bodies or fight.fighters[secret.victim].side == voice.side)
            else secret
            for secret in fight.secrets
        )


def forget(intel: Intel, fighter: Fighter) -> None:
    """Let a side no longer know `fighter` for a foe."""
    intel.foes -= {fighter.id}
    _drop_lead(intel, fighter.id)


def alert(fight: Fight, side: str, trouble: Square) -> None:
    """Tell `side` that something has happened at `trouble`, but not who did it."""
    if side != TOWNSFOLK:
        fight.intel[side].alerted, fight.intel[side].trouble = True, trouble


def show(fight: Fight, fighter: Fighter, trail: Sequence[Square] = (), afresh: bool = True) -> None:
    """After `fighter` acts openly or walks a `trail`, each other side sees him or has lost him.

    Where no view can have changed, those who had him in sight need not look `afresh`. Those who
    have placed an invisible man keep him until he moves.
    """
    if fighter.hiding.hide_total is not None:
        fighter.hiding = Hiding(fighter.hiding.hidden_from_mob)
    if fighter.ledger is None:
        return  # the mob's own make too much noise to be lost
    invisible = "invisible" in fighter.profile.traits and senses.is_invisible(fighter)
    if invisible:
        fighter.hiding = Hiding(hidden_from_mob=True)
    for side, intel in fight.intel.items():
        if side == fighter.side or (not afresh and fighter.id in intel.seen):
            continue
        if side == MOB and not intel.foes:
            continue  # until a hinderer joins, the mob's side has no eyes
        if side_perceives(fight, side, fighter, fighter.at):
            sight(intel, fighter)
        elif fighter.id in intel.seen and (len(trail) > 1 or not invisible):
            lose(intel, fighter, _vanishing_point(fight, side, fighter, trail or (fighter.at,)))


def _vanishing_point(fight: Fight, side: str, walker: Fighter, trail: Sequence[Square]) -> Square:
    """The square of `trail` on which `side` finally lost track of the `walker`."""
    for step in range(len(trail) - 1, 0, -1):
        if side_perceives(fight, side, walker, trail[step - 1]):
            return trail[step]
    return trail[0]


def side_perceives(fight: Fight, side: str, other: Fighter, square: Square) -> bool:
    """Whether anyone of `side` would see or smell `other` on `square`."""
    for member in fight.standing:
        if member.side == side and senses.perceives(fight, member, other, square):
            return True
    return False


def look_around(fight: Fight, looker: Fighter, searching: bool = False) -> None:
    """Let `looker` see whoever is in plain view, and try to spot those in hiding."""
    intel = fight.intel[looker.side]
    for other in () if intel.seen >= fight.scene.named else fight.order:
        if other.id in intel.seen or not other.present:
            continue
        if not senses.perceives(fight, looker, other, other.at):
            continue
        if other.hiding.hide_total is None or other.fallen:
            sight(intel, other)
        elif (
            searching or looker.id not in other.hiding.evaded or in_plain_view(fight, looker, other)
        ):
            try_to_spot(fight, looker, other)
    if intel.leads:
        _drop_cold_leads(fight, looker, intel)
    if "scent" in looker.profile.traits:
        _pick_up_scents(fight, looker, intel)


def _pick_up_scents(fight: Fight, looker: Fighter, intel: Intel) -> None:
    """Give `looker`'s side a lead on each unseen foe whom he can smell."""
    for foe in map(fight.fighters.__getitem__, sorted(intel.foes - intel.seen)):
        if foe.present and senses.smells(fight, looker, foe, foe.at, fight.rules.perception.scent):
            intel.leads, intel.alerted = {**intel.leads, foe.id: foe.at}, True


def all_look_around(fight: Fight) -> None:
    """Let everyone look again, since a door has opened or smoke has cleared."""
    for fighter in fight.standing:
        look_around(fight, fighter)


def _drop_cold_leads(fight: Fight, looker: Fighter, intel: Intel) -> None:
    """Where `looker` has come to a lead and found no foe, the search starts from there.

    An empty square says nothing of one who has vanished, until somebody else stands on it.
    """
    for foe, square in sorted(intel.leads.items()):
        near = fight.layout.distance(looker.at, square) <= LEAD_CHECKED
        if foe in intel.vanished:
            other = fight.on(square)
            near = other is not None and known_to(fight, looker.side, fight.person(other))
        if near and fight.sees(looker.at, square):
            _drop_lead(intel, foe)
            intel.trouble = square


def spot_modifiers(fight: Fight, spotter: Fighter, square: Square) -> Modifiers:
    """What `spotter` adds to a Spot check against somebody on `square`."""
    far = fight.layout.distance(spotter.at, square)
    skill, distracted = spotter.creature.skill("spot"), _has_eyes_elsewhere(fight, spotter)
    base = own_spot(fight.rules.perception, skill, far, distracted=distracted)
    return spotter.profile.modifiers("skill", base, ("spot",))


def _has_eyes_elsewhere(fight: Fight, fighter: Fighter) -> bool:
    """Whether `fighter` is doing somebody a favour, or is absorbed in a spectacle."""
    return bool(fighter.social.favour) or is_absorbed(fight, fighter)


def is_absorbed(fight: Fight, fighter: Fighter) -> bool:
    """Whether `fighter` is near a spectacle, and suspects nothing."""
    return not fight.intel[fighter.side].alerted and any(
        fight.layout.distance(fighter.at, one.at) <= one.radius for one in fight.spectacles
    )


def is_exposed(fight: Fight, spotter: Fighter, square: Square) -> bool:
    """Whether `square` offers neither cover nor concealment from `spotter`."""
    layout, eye = fight.layout, spotter.at
    if senses.is_obscured(fight, spotter, square):
        return False
    if square in layout.around[eye]:
        return melee_cover(layout, eye, square) is Cover.NONE
    return fight.ground_cover(eye, square) is Cover.NONE


def in_plain_view(fight: Fight, spotter: Fighter, hider: Fighter) -> bool:
    """Whether `hider` is smelt, or has no crowd and nothing else to hide him from `spotter`."""
    if senses.smells(fight, spotter, hider, hider.at):
        return True
    no_crowd = fight.crowd.watchers(fight.layout, hider.at) is None
    return no_crowd and is_exposed(fight, spotter, hider.at)


def try_to_spot(fight: Fight, spotter: Fighter, hider: Fighter) -> bool:
    """Roll `spotter`'s Spot against `hider`'s standing Hide total. A tie goes to the hider."""
    hide, check = hider.hiding.hide_total, None
    assert hide is not None
    hider.hiding = replace(hider.hiding, evaded=hider.hiding.evaded | {spotter.id})
    if not in_plain_view(fight, spotter, hider):
        check = fight.roller(spotter, "check", secret=True).check(
            spot_modifiers(fight, spotter, hider.at)
        )
    success = check is None or check.total > hide
    fight.events.append(events.Spot(fight.round, spotter.id, hider.id, hide, check, success))
    if success:
        intel = fight.intel[spotter.side]
        sight(intel, hider)
        if intel.trouble is not None and hider.side == PARTY:
            catch(fight, spotter, hider)  # skulking, with the alarm raised
    return success


def onlookers(fight: Fight, doer: Fighter, square: Square) -> list[Fighter]:
    """The named characters, not of `doer`'s side, who have `square` in view."""
    return [
        other for other in _other_sides(fight, doer) if senses.sees_square(fight, other, square)
    ]


def sides_looking_on(fight: Fight, doer: Fighter, victim: Fighter) -> frozenset[str]:
    """The sides that have one of the `onlookers` at `victim`'s square, besides `victim`."""
    sides: set[str] = set()
    for other in _other_sides(fight, doer):
        unasked = other.side not in sides and other is not victim
        if unasked and senses.sees_square(fight, other, victim.at):
            sides.add(other.side)
    return frozenset(sides)


def witnesses(fight: Fight, doer: Fighter, square: Square) -> list[Fighter]:
    """The named characters, not of `doer`'s side, who would see or smell him on `square`."""
    return [one for one in _other_sides(fight, doer) if senses.perceives(fight, one, doer, square)]


def _other_sides(fight: Fight, doer: Fighter) -> list[Fighter]:
    return [one for one in fight.standing if one.ledger is not None and one.side != doer.side]


def wronged(fight: Fight, doer: Fighter, victim: Fighter, unfelt: bool = False) -> None:
    """Turn `victim`'s side and the watch on `doer`, if they saw him. Otherwise they search."""
    if doer.side not in victim.harms.by_sides:
        victim.harms = replace(victim.harms, by_sides=victim.harms.by_sides | {doer.side})
    if victim.side == MOB and (cause := victim.cause) and doer.id not in cause.grudges:
        victim.cause = replace(cause, grudges=cause.grudges | {doer.id})
    if victim.side != TOWNSFOLK:
        intel = fight.intel[victim.side]
        if doer.id not in intel.seen and not unfelt and _feels_whence(fight, victim, doer):
            sight(intel, doer)
        if doer.id in intel.seen:
            if not (intel.alerted and doer.id in intel.foes):
                declare_foe(fight, victim.side, doer)
        elif not unfelt and victim.can_cry_out:
            alert(fight, victim.side, victim.at)
    watch = fight.intel.get(WATCH)
    if watch and doer.id in watch.seen and victim.id not in watch.foes and doer.named:
        declare_foe(fight, WATCH, doer)


def _feels_whence(fight: Fight, victim: Fighter, doer: Fighter) -> bool:
    """Whether a blow tells `victim` where `doer` is, whom he cannot see. A long reach does not."""
    if victim.fallen or not senses.is_veiled(victim, doer):
        return False
    gap = fight.layout.gap(*block_at(fight, victim), *block_at(fight, doer))
    return feet(halves(*gap)) <= SQUARE_FEET
