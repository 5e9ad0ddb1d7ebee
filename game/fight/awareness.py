"""What each side has perceived. Nobody acts on anything else."""

from collections.abc import Sequence

from game.fight import events
from game.fight.fighter import Fighter
from game.fight.scene import MOB, PARTY, TOWNSFOLK, WATCH
from game.fight.state import Fight, Intel
from game.fight.typed_dice import Purpose
from game.street.cover import Cover, melee_cover
from game.street.street import Square
from rules.dice import Modifiers
from rules.perception import own_spot
from rules.powers import Condition
from rules.watches import fatigue

LEAD_CHECKED = 10
"""Feet."""


def known_to(fight: Fight, side: str, person: Fighter) -> bool:
    """Whether a side knows where somebody is. Only named characters can be missed."""
    return person.ledger is None or person.side == side or person.id in fight.intel[side].seen


def sight(intel: Intel, fighter: Fighter) -> None:
    if fighter.id not in intel.seen:
        intel.seen.add(fighter.id)
        intel.targets = None
    if fighter.id in intel.foes:
        intel.leads.pop(fighter.id, None)
        intel.alerted = True


def lose(intel: Intel, fighter: Fighter, last_at: Square) -> None:
    if fighter.id in intel.seen:
        intel.seen.remove(fighter.id)
        intel.targets = None
        if fighter.id in intel.foes:
            intel.leads[fighter.id] = last_at


def declare_foe(fight: Fight, side: str, foe: Fighter) -> None:
    if side not in (foe.side, TOWNSFOLK):
        intel = fight.intel[side]
        if foe.id not in intel.foes:
            intel.foes.add(foe.id)
            intel.targets = None
        intel.alerted = True
        if foe.id not in intel.seen:
            intel.leads[foe.id] = foe.at


def alert(fight: Fight, side: str, trouble: Square) -> None:
    """Tell a side that something has happened, but not who did it."""
    if side != TOWNSFOLK:
        fight.intel[side].alerted, fight.intel[side].trouble = True, trouble


def show(fight: Fight, fighter: Fighter, trail: Sequence[Square] = (), afresh: bool = True) -> None:
    """He has acted openly, or walked a `trail`: each other side now sees him, or has lost him.

    Where no view can have changed, those who had him in sight need not look `afresh`.
    """
    fighter.hiding = None
    if fighter.ledger is None:
        return  # the mob's own make too much noise to be lost
    for side, intel in fight.intel.items():
        if side == fighter.side or (not afresh and fighter.id in intel.seen):
            continue
        if side == MOB and not intel.foes:
            continue  # until a hinderer joins, the mob's side has no eyes
        if _side_sees(fight, side, fighter.at):
            sight(intel, fighter)
        elif fighter.id in intel.seen:
            lose(intel, fighter, vanishing_point(fight, side, trail or (fighter.at,)))


def vanishing_point(fight: Fight, side: str, trail: Sequence[Square]) -> Square:
    """The square of a trail on which a side finally lost sight of whoever walked it."""
    for step in range(len(trail) - 1, 0, -1):
        if _side_sees(fight, side, trail[step - 1]):
            return trail[step]
    return trail[0]


def _side_sees(fight: Fight, side: str, square: Square) -> bool:
    for member in fight.standing:  # noqa: SIM110 (a generator here slows every move)
        if member.side == side and fight.sees(member.at, square):
            return True
    return False


def look_around(fight: Fight, looker: Fighter, searching: bool = False) -> None:
    """He sees whoever is in plain view, and may spot those in hiding."""
    intel = fight.intel[looker.side]
    seen = intel.seen
    for other in () if seen >= fight.scene.named else fight.order:
        if other.id in seen or not (other.present and fight.sees(looker.at, other.at)):
            continue
        if other.hiding is None or other.fallen:
            sight(intel, other)
        elif searching or looker.id not in other.evaded or in_plain_view(fight, looker, other):
            try_to_spot(fight, looker, other)
    if intel.leads:
        _drop_cold_leads(fight, looker, intel)


def all_look_around(fight: Fight) -> None:
    """The view has changed for everyone: a door has opened, or smoke has cleared."""
    for fighter in fight.standing:
        look_around(fight, fighter)


def _drop_cold_leads(fight: Fight, looker: Fighter, intel: Intel) -> None:
    """He has come to where a foe was, and the foe is not there. The search starts from here."""
    for foe, square in sorted(intel.leads.items()):
        if fight.layout.distance(looker.at, square) <= LEAD_CHECKED and fight.sees(
            looker.at, square
        ):
            del intel.leads[foe]
            intel.trouble = square


def spot_modifiers(fight: Fight, spotter: Fighter, square: Square) -> Modifiers:
    feet = fight.layout.distance(spotter.at, square)
    skill, distracted = spotter.creature.skill("spot"), is_distracted(fight, spotter)
    spot = own_spot(fight.rules.perception, skill, feet, distracted=distracted)
    return spot + fatigue(fight.rules.city, fatigued=True) if spotter.role.fatigued else spot


def is_distracted(fight: Fight, fighter: Fighter) -> bool:
    if fighter.favour or Condition.DISTRACTED in fighter.conditions:
        return True
    return not fight.intel[fighter.side].alerted and any(
        fight.layout.distance(fighter.at, show.at) <= show.radius for show in fight.spectacles
    )


def is_exposed(fight: Fight, eye: Square, square: Square) -> bool:
    """Whether a square offers neither cover nor concealment from an eye."""
    layout = fight.layout
    if layout.concealing[square]:
        return False
    if layout.direction(eye, square) is not None:
        return melee_cover(layout, eye, square) is Cover.NONE
    return fight.ground_cover(eye, square) is Cover.NONE


def in_plain_view(fight: Fight, spotter: Fighter, hider: Fighter) -> bool:
    """With no crowd to melt into, hiding takes cover or concealment."""
    no_crowd = fight.crowd.watchers(fight.layout, hider.at) is None
    return no_crowd and is_exposed(fight, spotter.at, hider.at)


def try_to_spot(fight: Fight, spotter: Fighter, hider: Fighter) -> bool:
    """One Spot check against a standing Hide total. A tie goes to the hider."""
    assert hider.hiding is not None
    hider.evaded.add(spotter.id)
    check = None
    if not in_plain_view(fight, spotter, hider):
        check = fight.roller(spotter, Purpose.CHECK).check(spot_modifiers(fight, spotter, hider.at))
    success = check is None or check.total > hider.hiding
    fight.events.append(
        events.Spot(fight.round, spotter.id, hider.id, hider.hiding, check, success)
    )
    if success:
        intel = fight.intel[spotter.side]
        sight(intel, hider)
        if intel.trouble is not None and hider.side == PARTY:
            declare_foe(fight, spotter.side, hider)  # caught skulking, with the alarm raised
    return success


def onlookers(fight: Fight, doer: Fighter, square: Square) -> list[Fighter]:
    """Named characters of other sides who have a square in view."""
    return [
        other
        for other in fight.standing
        if other.ledger is not None and other.side != doer.side and fight.sees(other.at, square)
    ]


def wronged(fight: Fight, doer: Fighter, victim: Fighter, unfelt: bool = False) -> None:
    """The victim's side, and the watch, turn on a doer whom they saw. Otherwise they search."""
    victim.harmed_by.add(doer.side)
    if victim.side == MOB:
        victim.grudges.add(doer.id)
    if victim.side != TOWNSFOLK:
        intel = fight.intel[victim.side]
        if doer.id in intel.seen:
            if not (intel.alerted and doer.id in intel.foes):
                declare_foe(fight, victim.side, doer)
        elif not unfelt and victim.can_cry_out:
            alert(fight, victim.side, victim.at)
    watch = fight.intel.get(WATCH)
    if watch and doer.id in watch.seen and victim.id not in watch.foes and doer.named:
        declare_foe(fight, WATCH, doer)
