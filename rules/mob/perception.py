"""What a mob notices, and how far a furtive act slows it."""

from typing import NamedTuple

from rules.dice import Check, Modifier, Modifiers, Roller
from rules.rulebook import PerceptionRules


class Watchers(NamedTuple):
    """The crowd members who have line of sight to someone, when there are any."""

    nearest: int = 0  # feet
    adjacent: int = 0
    all_absorbed: bool = False
    any_facing: bool = True  # has him within the 90° in front


class Notice(NamedTuple):
    hide: Check
    spot: Check
    interval: int | None  # rounds between arrivals, or None if the act went unnoticed


def is_inside(rules: PerceptionRules, watchers: Watchers) -> bool:
    return watchers.adjacent >= rules.inside_neighbours


def mob_spot(rules: PerceptionRules, watchers: Watchers) -> Modifiers:
    if is_inside(rules, watchers):
        spot = [Modifier("inside the mob", rules.spot_inside)]
    else:
        spot = [Modifier("the mob", rules.spot)]
    if steps := max(0, watchers.nearest - rules.clear_within) // rules.distance_step:
        spot.append(Modifier("distance", -steps))
    if watchers.all_absorbed and watchers.any_facing:
        spot.append(Modifier("absorbed", rules.absorbed))
    elif watchers.all_absorbed:
        spot.append(Modifier("absorbed, facing away", rules.absorbed_and_away))
    return tuple(spot)


def own_spot(rules: PerceptionRules, skill: int, feet: int, *, distracted: bool) -> Modifiers:
    """A named character's Spot modifiers, for his `skill`, against something so many `feet` off."""
    spot = [Modifier("Spot", skill)]
    if steps := feet // rules.distance_step:
        spot.append(Modifier("distance", -steps))
    if distracted:
        spot.append(Modifier("distracted", rules.distracted))
    return tuple(spot)


def interval(rules: PerceptionRules, failed_by: int) -> int | None:
    """Rounds between arrivals when Spot beats Hide by so much. A tie goes to the hider.

    >>> from rules.rulebook import standard_rules
    >>> [interval(standard_rules().perception, margin) for margin in (0, 1, 6, 11)]
    [None, 5, 3, 1]
    """
    reached = [least for least in rules.intervals if least <= failed_by]
    return rules.intervals[max(reached)] if reached else None


def is_scored(interval: int | None, *, caught: bool) -> bool:
    """Whether a furtive deed counts. Once he is `caught`, Hide only keeps the `interval` long."""
    return interval is not None or caught


def catches(*, attack: bool, furtive: bool, arisen: bool) -> bool:
    """Whether an act that the mob has noticed marks its doer, and sets the rate of his arrivals."""
    return attack or (furtive and arisen)


def notice(rules: PerceptionRules, roller: Roller, hide: Check, watchers: Watchers) -> Notice:
    """The mob's one check against a furtive act: its bonus already stands for all those eyes."""
    spot = roller.check(mob_spot(rules, watchers))
    return Notice(hide, spot, interval(rules, spot.total - hide.total))
