"""What `check` says of a city, a saved campaign or standing orders."""

from collections.abc import Iterator
from pathlib import Path

from game.city import cards
from game.city.city import City
from game.city.journal import clock
from game.files.checking.reports import Report
from game.files.city import open_campaign, open_orders
from game.files.city.doubts import doubts


def check_city(name: str | Path, orders: str | None = None) -> Report:
    """With `orders`, the report is of those."""
    saved = open_campaign(name, 0)
    city, standing = saved.file.city, open_orders(orders, saved.file)
    counts = {
        "characters": len(city.party),
        "places": len(city.places),
        "people": len(city.people),
        "encounters": len(city.meetings),
        "jobs": len(city.jobs),
        "orders": len(standing.lines),
    }
    now = clock(saved.campaign.time)
    wards = {ward.name: cards.as_written(ward) for ward in city.wards.values()}
    lines = [
        f"{city.name}. {now}; time runs out at {clock(city.deadline)}.",
        ", ".join(f"{what}: {count}" for what, count in counts.items()),
        *(() if orders else _cards(city)),
    ]
    facts = {"name": city.name, "now": now, **counts, "wards": wards}
    return Report("standing orders" if orders else "city", facts, lines, doubts(city, standing))


def _cards(city: City) -> Iterator[str]:
    for ward in city.wards.values():
        yield from ("", ward.name)
        yield from (f"  {label:12}{words}" for label, words in cards.as_written(ward).items())
        if places := city.places_in(ward.name):
            yield f"  {'Places':12}{', '.join(place.name for place in places)}"
