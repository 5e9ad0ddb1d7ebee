"""Who sees an act: the mob, by its one check, and named characters, by their own."""

from msgspec.structs import replace

from game.crowd.people import NOBODY
from game.fight.perception import awareness, senses
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import skill_modifiers
from game.fight.state.parts import NOT_HIDING, Hiding
from game.street.street import Square
from rules.dice import Check, Modifier, Modifiers
from rules.mob import perception
from rules.mob.perception import Watchers
from rules.value import Value


class Sighting(Value, frozen=True):
    by_mob: bool
    interval: int | None = None  # between arrivals, if this act sets one
    watcher: int = NOBODY  # the nearest
    spotters: tuple[int, ...] | None = None  # named characters; None means all who have a view


UNSEEN = Sighting(False)


def hide_modifiers(fight: Fight, hider: Fighter, *, watched: bool, attacking: bool) -> Modifiers:
    """What `hider` adds to Hide. Before a crowd, its check stands in for the attack's penalty."""
    modifiers = skill_modifiers(hider, "hide")
    if attacking and not watched:
        return *modifiers, Modifier("attacking", fight.rules.perception.hide_attacking)
    return modifiers


def leave_cover(fighter: Fighter) -> None:
    """Make `fighter` plain to the mob. Named characters may still have to spot him."""
    if fighter.hiding.hidden_from_mob:
        fighter.hiding = replace(fighter.hiding, hidden_from_mob=False)


def openly(fight: Fight, doer: Fighter, afresh: bool) -> Sighting:
    """Who sees an open act by `doer`: any watcher does. `afresh` is as in `awareness.show`."""
    doer.hiding = NOT_HIDING
    awareness.show(fight, doer, (), afresh)
    if doer.hiding.hidden_from_mob:  # for he is invisible
        witnesses = awareness.witnesses(fight, doer, doer.at)
        return Sighting(False, spotters=tuple(one.id for one in witnesses))
    watcher = fight.crowd.watcher(fight.layout, doer.at)
    return UNSEEN if watcher == NOBODY else Sighting(True, fight.rules.muster.interval, watcher)


def furtively(fight: Fight, doer: Fighter, *, attacking: bool, last_at: Square) -> Sighting:
    """Who sees a furtive act: one Hide total stands against the mob and each named onlooker."""
    watched = None if senses.is_invisible(doer) else fight.crowd.watchers(fight.layout, doer.at)
    modifiers = hide_modifiers(fight, doer, watched=bool(watched), attacking=attacking)
    hide = fight.roller(doer, "check").check(modifiers)
    interval = mob_check(fight, doer, hide, watched[1]) if watched else None
    doer.hiding = Hiding(interval is None, hide.total)
    for side, intel in fight.intel.items():
        if side != doer.side:
            awareness.lose(intel, doer, last_at)
    onlookers = awareness.witnesses(fight, doer, doer.at)
    spotters = tuple(other.id for other in onlookers if awareness.try_to_spot(fight, other, doer))
    if interval is not None:
        point_out(fight, doer)
    by_mob = watched is not None and perception.is_scored(interval, caught=doer.reputation.caught)
    return Sighting(by_mob, interval, watched[0] if watched else NOBODY, spotters)


def point_out(fight: Fight, doer: Fighter) -> None:
    """Show `doer`, whom the mob has noticed, to every side that is after him."""
    for intel in fight.intel.values():
        if doer.id in intel.foes:
            awareness.sight(intel, doer)


def mob_check(fight: Fight, doer: Fighter, hide: Check, watchers: Watchers) -> int | None:
    """Roll the mob's Spot, and return the interval between arrivals or None if it sees nothing."""
    rules, known = fight.rules.perception, doer.reputation.caught
    _, spot, interval = perception.notice(rules, fight.roller(doer, "notice"), hide, watchers)
    inside = perception.is_inside(rules, watchers)
    fight.events.append(
        events.Notice(
            fight.round, doer.id, hide.total, spot.total, inside, interval, hide, spot, known
        )
    )
    return interval
