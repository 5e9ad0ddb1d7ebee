"""Who sees an act: the mob, by its one check, and named characters, by their own."""

from game.crowd.people import NOBODY
from game.fight import awareness, events
from game.fight.fighter import Fighter
from game.fight.state import Fight
from game.fight.typed_dice import Purpose
from game.street.street import Square
from rules import perception
from rules.dice import Check, Modifier, Modifiers
from rules.perception import Watchers
from rules.powers import Condition
from rules.value import Value
from rules.watches import fatigue


class Sighting(Value, frozen=True):
    by_mob: bool
    interval: int | None = None  # between arrivals, if this act sets one
    watcher: int = NOBODY  # the nearest
    spotters: tuple[int, ...] | None = None  # named characters; None means all who have a view


def skill_modifiers(fight: Fight, fighter: Fighter, skill: str) -> Modifiers:
    bonus = Modifier(skill.capitalize(), fighter.creature.skill(skill))
    return bonus, *nerves(fight, fighter)


def nerves(fight: Fight, fighter: Fighter) -> Modifiers:
    """What fear and fatigue take from attacks, saves and checks."""
    tired = fatigue(fight.rules.city, fatigued=True) if fighter.role.fatigued else ()
    if Condition.SHAKEN in fighter.conditions or Condition.FRIGHTENED in fighter.conditions:
        return Modifier("shaken", fight.rules.combat.shaken), *tired
    return tired


def hide_modifiers(fight: Fight, hider: Fighter, *, watched: bool, attacking: bool) -> Modifiers:
    """Before a crowd the mob's check stands in for the penalty for hiding while attacking."""
    modifiers = skill_modifiers(fight, hider, "hide")
    if attacking and not watched:
        return *modifiers, Modifier("attacking", fight.rules.perception.hide_attacking)
    return modifiers


def openly(fight: Fight, doer: Fighter, afresh: bool) -> Sighting:
    """An open act before any watcher is seen."""
    awareness.show(fight, doer, (), afresh)
    doer.hidden = False
    watcher = fight.crowd.watcher(fight.layout, doer.at)
    return (
        Sighting(False)
        if watcher == NOBODY
        else Sighting(True, fight.rules.muster.interval, watcher)
    )


def furtively(fight: Fight, doer: Fighter, *, attacking: bool, last_at: Square) -> Sighting:
    """One Hide total stands against the mob and every named character with a view."""
    watched = fight.crowd.watchers(fight.layout, doer.at)
    hide = fight.roller(doer, Purpose.CHECK).check(
        hide_modifiers(fight, doer, watched=bool(watched), attacking=attacking)
    )
    interval = mob_check(fight, doer, hide, watched[1]) if watched else None
    doer.hiding, doer.evaded, doer.hidden = hide.total, set(), interval is None
    for side, intel in fight.intel.items():
        if side != doer.side:
            awareness.lose(intel, doer, last_at)
    onlookers = awareness.onlookers(fight, doer, doer.at)
    spotters = tuple(other.id for other in onlookers if awareness.try_to_spot(fight, other, doer))
    if interval is not None:
        point_out(fight, doer)
    # Once he has been noticed at something, Hide only keeps the interval long.
    by_mob = watched is not None and (interval is not None or doer.caught)
    return Sighting(by_mob, interval, watched[0] if watched else NOBODY, spotters)


def point_out(fight: Fight, doer: Fighter) -> None:
    """What the mob has noticed in a fight is no secret from anyone who is after him."""
    for intel in fight.intel.values():
        if doer.id in intel.foes:
            awareness.sight(intel, doer)


def mob_check(fight: Fight, doer: Fighter, hide: Check, watchers: Watchers) -> int | None:
    """Roll the mob's Spot, and return the interval between arrivals or None if it sees nothing."""
    rules = fight.rules.perception
    _, spot, interval = perception.notice(rules, fight.dice, hide, watchers)
    inside = perception.is_inside(rules, watchers)
    fight.events.append(
        events.Notice(
            fight.round, doer.id, hide.total, spot.total, inside, interval, hide, spot, doer.caught
        )
    )
    return interval
