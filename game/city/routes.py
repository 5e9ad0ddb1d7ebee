"""How long it takes to get from one ward to another."""

from collections import defaultdict
from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from game.city.city import Way
from game.city.conditions import is_banned, troubles
from game.city.state import Campaign, Character
from rules.city import wards, watches

WaysOut = defaultdict[str, list[tuple[Way, str]]]
"""For each ward, the ways out of it and where each leads."""


class Route(NamedTuple):
    watches: int
    obstacle: str | None = None


def known_ways(campaign: Campaign) -> list[Way]:
    explored = campaign.explored
    return [way for way in campaign.city.ways if not (way.hidden and explored.isdisjoint(way.ends))]


def route(campaign: Campaign, character: Character, to: str) -> Route | None:
    """`character`'s route to the ward `to`: free if some way is clear, and otherwise one watch."""
    here, there = campaign.city.wards[character.ward], campaign.city.wards[to]
    pace = watches.miles_a_watch(campaign.rules, character.creature.speed)
    if not pace:
        return None
    if miles := here.miles + there.miles:
        return Route(ceil(miles / pace), f"{miles} mile{'s' * (miles != 1)} of road")
    ways = _ways_out(known_ways(campaign))

    def delay(way: Way, into: str) -> str | None:
        if way.slow:
            return way.name
        return None if way.unwatched else _obstacle(campaign, character, into)

    if to in _reach(ways, here.name, to, delay):
        return Route(0)
    slowed_by = _reach(ways, here.name, to, delay, through_delays=True)
    return Route(1, slowed_by[to]) if to in slowed_by else None


def can_slip_into(campaign: Campaign, character: Character, ward: str) -> bool:
    """Whether `character` can get into `ward` by an unwatched way, however slowly."""
    ways = [way for way in known_ways(campaign) if way.unwatched or ward not in way.ends]
    return ward in _reach(_ways_out(ways), character.ward, ward, lambda way, into: None)


def _ways_out(ways: list[Way]) -> WaysOut:
    found: WaysOut = defaultdict(list)
    for way in ways:
        one, other = way.ends
        found[one].append((way, other))
        found[other].append((way, one))
    return found


def _obstacle(campaign: Campaign, character: Character, ward: str) -> str | None:
    if is_banned(campaign, character, ward):
        return "the ban on his kind"
    card = campaign.city.wards[ward].card
    return wards.obstacle(campaign.rules, card, troubles(campaign, ward), campaign.time)


def _reach(
    ways: WaysOut,
    start: str,
    goal: str,
    delay: Callable[[Way, str], str | None],
    *,
    through_delays: bool = False,
) -> dict[str, str | None]:
    """The wards reached in looking for `goal`, each with the last delay on the shortest way."""
    reached: dict[str, str | None] = {start: None}
    queue = [start]
    for ward in queue:
        if goal in reached:
            break
        for way, other in ways[ward]:
            if other not in reached:
                cause = delay(way, other)
                if through_delays or cause is None:
                    reached[other] = cause or reached[ward]
                    queue.append(other)
    return reached
