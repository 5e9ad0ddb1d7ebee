"""Opens a city file, a bundled city's name or a saved campaign."""

from dataclasses import replace
from pathlib import Path

from game.city import engine
from game.city.city import City
from game.city.orders import StandingOrders
from game.files.catalogue import find_city
from game.files.city.orders import find_orders, read_orders
from game.files.city.reading import CityFile, read_city
from game.files.city.saves import SavedCampaign, load
from game.files.kinds import is_campaign_save
from game.files.ledger.scenes import city_from_ledger, refuse_for_a_save


def open_city_file(name: str | Path, ledger: Path | None = None) -> CityFile:
    """The city `name`, starting from `ledger`, if one is given, in place of its own."""
    path = find_city(name)
    file = load(path).file if is_campaign_save(path) else read_city(path)
    return replace(file, city=city_from_ledger(file.city, ledger)) if ledger else file


def open_city(name: str | Path) -> City:
    return open_city_file(name).city


def open_campaign(
    name: str | Path, seed: int, plan: str | Path | None = None, ledger: Path | None = None
) -> SavedCampaign:
    """The save `name` as it was left, or else a new campaign in that city with `seed`."""
    path = find_city(name)
    if is_campaign_save(path):
        refuse_for_a_save(ledger, path)
        saved = load(path)
    else:
        file = open_city_file(path, ledger)
        saved = SavedCampaign(file, engine.begin(file.city, seed))
    return _under(saved, open_orders(plan, saved.file)) if plan else saved


def _under(saved: SavedCampaign, orders: StandingOrders) -> SavedCampaign:
    """`saved` with `orders` as its city's own, so that a later save keeps them."""
    city = replace(saved.file.city, orders=orders)
    return replace(
        saved, file=replace(saved.file, city=city), campaign=replace(saved.campaign, city=city)
    )


def open_orders(name: str | Path | None, file: CityFile) -> StandingOrders:
    """The standing orders `name`: a file or one of the city's own. With no name, its usual."""
    return read_orders(find_orders(name, file.path), file.city) if name else file.city.orders
