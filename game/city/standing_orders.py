"""Follows standing orders. They keep no memory, so they can take over at any watch."""

from dataclasses import replace

from game.city import engine
from game.city.conditions import holds, is_known
from game.city.events import Event
from game.city.gear import equipped
from game.city.orders import Do, Order, StandingOrder, StandingOrders
from game.city.state import Campaign, Character
from rules.mob.influence import best_skill

FIGHTS = frozenset({Do.JOB, Do.ATTACK})


def follow(campaign: Campaign, orders: StandingOrders) -> list[Event]:
    """Give an order from `orders` to all who have none. It may start a fight, but ends no watch."""
    mark, fights = len(campaign.journal), []
    for who in campaign.at_large:
        if who.order is None and (fight := _instruct(campaign, who, orders)):
            fights.append((who.name, fight))
    # Fights come last, so that everybody who is going to be there has arrived.
    for name, order in fights:
        if not engine.refusal(campaign, name, order):
            engine.give(campaign, name, order)
    return campaign.journal[mark:]


def _instruct(campaign: Campaign, who: Character, orders: StandingOrders) -> Order | None:
    """Give `who` `orders` until one fills his watch. Return any fight that he means to start."""
    for line in orders.lines:
        for order in _steps(campaign, who, line):
            if engine.refusal(campaign, who.name, order):
                break
            if order.do in FIGHTS:
                return order
            engine.give(campaign, who.name, order)
            if who.order:
                return None
    return None


def _steps(campaign: Campaign, who: Character, line: StandingOrder) -> list[Order]:
    """`line`'s order for `who`, after the travel and exploring that it needs. Empty if in vain."""
    city, order = campaign.city, line.order
    place = city.place_of(order)
    ward = place.ward if place else _ward(campaign, line) or who.ward
    if not _is_for(campaign, line, who, ward):
        return []
    if order.do is Do.TALK and not order.detail:
        skill = best_skill(equipped(campaign, who), city.people[order.target].creature)
        order = order._replace(detail=skill)
    getting_there = [Order(Do.TRAVEL, ward)] * (ward != who.ward)
    if order.do is Do.TRAVEL:
        return [order]
    if place and not is_known(campaign, place):
        unmapped = place.hidden and ward not in campaign.explored
        return [*getting_there, Order(Do.EXPLORE)] if unmapped else []
    there = replace(who, ward=ward)
    if order.do is Do.JOB:  # its condition is on all who are there
        campaign = _gathered(campaign, line, ward)
    if (
        engine.hindrance(campaign, there, order)
        or engine.activity(campaign, there, order).is_done()
    ):
        return []
    return [*getting_there, order]


def _gathered(campaign: Campaign, line: StandingOrder, ward: str) -> Campaign:
    """`campaign` as it would be with everybody who is to follow `line` in `ward`."""
    moved = {
        one.name: replace(one, ward=ward)
        for one in campaign.at_large
        if one.able and _is_for(campaign, line, one, ward)
    }
    return replace(campaign, characters=campaign.characters | moved)


def _is_for(campaign: Campaign, line: StandingOrder, who: Character, ward: str) -> bool:
    return who.name in (line.who or (who.name,)) and holds(campaign, line.when, [who], ward)


def _ward(campaign: Campaign, line: StandingOrder) -> str | None:
    do, target, _ = line.order
    if do is Do.JOB:
        return campaign.city.jobs[target].ward
    if do in (Do.BAIL, Do.GIVE) and target in campaign.characters:
        return campaign.characters[target].ward
    return line.ward
