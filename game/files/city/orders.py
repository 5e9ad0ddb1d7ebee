"""Reads standing orders. They name activities from a fixed list, and so can never run code."""

from collections.abc import Iterable
from pathlib import Path

from game.city.city import City
from game.city.orders import Do, Order, StandingOrder, StandingOrders
from game.files.catalogue import find, plans_for, stem_of
from game.files.city.names import Names
from game.files.city.shared_forms import OrderForm, OrdersForm
from game.files.forms.form import fill, read_written
from rules.city.wards import Lodging
from rules.mob.influence import usable_skills

KEYS = {
    Do.TRAVEL: ("ward",),
    Do.SEARCH: ("place",),
    Do.LISTEN: ("place",),
    Do.ASK: ("place", "about"),
    Do.BUY: ("place", "item"),
    Do.FENCE: ("place",),
    Do.HIRE: ("person",),
    Do.DEAL: ("deal",),
    Do.BAIL: ("character",),
    Do.TALK: ("person", "skill"),
    Do.CAST: ("power", "character"),
    Do.GIVE: ("character", "item"),
    Do.LODGE: ("lodging",),
    Do.ATTACK: ("person",),
    Do.JOB: ("job",),
}
"""The keys that give each order its target and its detail."""

OPTIONAL = {(Do.TALK, "skill"), (Do.CAST, "character")}
ANYWHERE = frozenset({Do.EXPLORE, Do.PATROL, Do.REST, Do.CAST})
"""Orders that may name a ward to go to first."""


def find_orders(name: str | Path, city_path: Path) -> Path:
    """The path of the orders `name`: a file, or one in `plans/NAME/` beside `city_path`."""
    return find(str(name), plans_for(city_path), "standing orders for this city")


def read_orders(path: Path, city: City) -> StandingOrders:
    return standing_orders(fill(OrdersForm, read_written(path), path), city, path)


def standing_orders(form: OrdersForm, city: City, path: Path) -> StandingOrders:
    names = Names(path, tuple(city.wards), tuple(city.leads), tuple(city.items))
    lines = [_line(order, city, names, f"order {n}") for n, order in enumerate(form.order, 1)]
    return StandingOrders(form.name or stem_of(path), form.description, tuple(lines))


def _line(form: OrderForm, city: City, names: Names, place: str) -> StandingOrder:
    keys = KEYS.get(form.do, ())
    allowed = {"do", "who", "when", *keys, *["ward"] * (form.do in ANYWHERE)}
    if idle := form.model_fields_set - allowed:
        raise names.refuse(place, f"'{min(idle)}' means nothing to '{form.do}'. Remove it.")
    values: list[str] = []
    for key in keys:
        if given := getattr(form, key):
            what = "subject" if key == "about" else key
            values.append(names.one(given, _choices(city, form.do, key, values), what, place))
        elif (form.do, key) not in OPTIONAL:
            raise names.refuse(place, f"'{form.do}' needs {key} = \"NAME\".")
    return StandingOrder(
        Order(form.do, *values),
        names.each(form.who, _party(city), "character", f"{place}, who"),
        form.ward and names.ward(form.ward, place),
        names.when(form.when, place),
    )


def _party(city: City) -> list[str]:
    hirelings = [person.name for person in city.people.values() if person.wage is not None]
    return [member.name for member in city.party] + hirelings


def _choices(city: City, do: Do, key: str, earlier: list[str]) -> Iterable[str]:
    if key == "about":
        return city.places[earlier[0]].answers
    if key == "skill":
        return usable_skills(city.people[earlier[0]].creature)
    if key == "item" and do is Do.BUY:
        return city.places[earlier[0]].sells
    tables: dict[str, Iterable[str]] = {
        "ward": city.wards,
        "place": city.places,
        "item": city.items,
        "person": city.people,
        "deal": city.deals,
        "job": city.jobs,
        "power": city.powers,
        "character": _party(city),
        "lodging": [lodging.value for lodging in Lodging],
    }
    return tables[key]
