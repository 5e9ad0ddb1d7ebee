"""What `check` says of a city, a saved campaign or standing orders."""

from collections.abc import Iterator
from pathlib import Path

from game.city import cards
from game.city.city import City
from game.city.journal import clock
from game.city.left_out import omissions_in_city
from game.fight.state.left_out import omission_lines, omission_records
from game.files.checking.ledgers import missed_memories
from game.files.checking.reports import Report, of_definitions
from game.files.city import open_campaign
from game.files.city.warnings import city_warnings
from game.files.content.effect_tables import own_definitions


def check_city(name: str | Path, orders: str | None = None) -> Report:
    """The report on the city `name`, or on its standing `orders` if those are given."""
    opened = open_campaign(name, 0, orders)
    campaign = opened.campaign
    city, standing = campaign.city, campaign.city.orders
    counts = {
        "characters": len(city.party),
        "places": len(city.places),
        "people": len(city.people),
        "encounters": len(city.meetings),
        "jobs": len(city.jobs),
        "orders": len(standing.lines),
    }
    now = clock(campaign.time)
    wards = {ward.name: cards.as_written(ward) for ward in city.wards.values()}
    own = of_definitions(own_definitions(city.powers, city.effects))
    left_out = omissions_in_city(city)
    lines = [
        f"{city.name}. {now}; time runs out at {clock(city.deadline)}.",
        ", ".join(f"{what}: {count}" for what, count in counts.items()),
        *([f"Ledger: {city.ledger.path}"] if city.ledger else ()),
        *(
            f"  {one.ward} remembers {one.character}: positive {one.points.positive}, "
            f"negative {one.points.negative}"
            for one in city.earlier_deeds
        ),
        *omission_lines(left_out),
        *(() if orders else (*own.lines, *_cards(city, wards))),
    ]
    facts = {"name": city.name, "now": now, **counts, "wards": wards, **own.facts}
    facts["left_out"] = omission_records(left_out)
    warnings = city_warnings(city, standing)
    if opened.origin is None:  # a save has its scores, and its ledger may have gone
        names = [*(one.name for one in city.party), *city.people]
        warnings += missed_memories(city.ledger, city.wards, names)
    return Report("standing orders" if orders else "city", facts, lines, warnings)


def _cards(city: City, wards: dict[str, dict[str, str]]) -> Iterator[str]:
    for ward, card in wards.items():
        yield from ("", ward)
        yield from (f"  {label:12}{words}" for label, words in card.items())
        if places := city.places_in(ward):
            yield f"  {'Places':12}{', '.join(place.name for place in places)}"
