"""What a city file allows, but its author can hardly have meant."""

from collections.abc import Iterator

from game.city.city import City
from game.city.contents import Result
from game.city.orders import Do, StandingOrders, When
from rules.city.watches import Time, day_of


def city_warnings(city: City, orders: StandingOrders) -> list[str]:
    results = list(_results(city))
    leads = {result.lead for result in results}
    items = {result.item for result in results}
    items |= {item for place in city.places.values() for item in place.sells}
    items |= {item for member in city.party for item in member.gear}
    found = []
    for place, when, until in _conditions(city):
        found += [
            f'{place}: nothing gives the lead it needs. Add lead = "{lead}" to a result.'
            for lead in when.knows
            if lead not in leads
        ]
        found += [
            f'{place}: nothing gives or sells the item it needs. Add item = "{item}" to a result.'
            for item in when.carries
            if item not in items
        ]
        if not any(map(when.allows, range(city.starts, until, _step(city)))):
            last = f"The last day is {day_of(city.deadline - 1)}, and watches begin"
            found.append(f"{place}: its time never comes. {last} every {_step(city)} hours.")
    return found + list(_idle_orders(city, orders))


def _step(city: City) -> int:
    return city.rules.city.watch_hours


def _results(city: City) -> Iterator[Result]:
    for ward in city.wards.values():
        yield from ward.amiss
    for place in city.places.values():
        yield from (*place.gossip, *place.finds)
        yield from (answer for answers in place.answers.values() for answer in answers)
    for person in city.people.values():
        yield from person.favours.values()
    for deal in city.deals.values():
        yield from filter(None, (deal.result, deal.failure))
    yield from (meeting.result for meeting in city.meetings.values())
    yield from (job.result for job in city.jobs.values())


def _conditions(city: City) -> Iterator[tuple[str, When, Time]]:
    """Each condition, with its place in the file and the time by which it is too late to hold."""
    if city.goal.when:
        yield "goal", city.goal.when, city.deadline + 1  # it is judged as the last day ends, too
    yield from ((place, when, city.deadline) for place, when in _conditions_in_play(city))


def _conditions_in_play(city: City) -> Iterator[tuple[str, When]]:
    yield from ((f"place ({one.name})", one.when) for one in city.places.values())
    yield from ((f"deal ({one.name})", one.result.when) for one in city.deals.values())
    yield from ((f"encounter ({one.name})", one.result.when) for one in city.meetings.values())
    for job in city.jobs.values():
        yield f"job ({job.name})", job.result.when
        for number, twist in enumerate(job.twists, 1):
            yield f"job ({job.name}), twist {number}", twist.when


def _idle_orders(city: City, orders: StandingOrders) -> Iterator[str]:
    for number, line in enumerate(orders.lines, 1):
        do, target, _ = line.order
        if do not in (Do.SEARCH, Do.LISTEN, Do.FENCE):
            continue
        place = city.places[target]
        key, given = {
            Do.SEARCH: ("find", bool(place.finds)),
            Do.LISTEN: ("gossip", bool(place.gossip)),
            Do.FENCE: ("fence", place.fence),
        }[do]
        if not given:
            yield f"order {number}: it will never be followed. Add '{key}' to {target}."
