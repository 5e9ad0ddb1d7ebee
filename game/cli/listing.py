"""`huecry list`."""

from game.cli.options import Json
from game.cli.output import say, say_json
from game.files.catalogue import (
    bundled_cities,
    bundled_scenarios,
    city_listings,
    listings,
    plans_for,
)


def list_bundled(as_json: Json = False) -> None:
    """List the bundled scenarios and cities, and their plans."""
    found, paths = listings() + city_listings(), bundled_scenarios() | bundled_cities()
    plans = {entry.name: list(plans_for(paths[entry.name])) for entry in found}
    if as_json:
        say_json([entry._asdict() | {"plans": plans[entry.name]} for entry in found])
        return
    width = max(len(entry.name) for entry in found)
    for entry in found:
        with_plans = f" (plans: {', '.join(plans[entry.name])})" if plans[entry.name] else ""
        what = "campaign" if entry.kind == "city" else entry.objective
        say(f"{entry.name:{width}}  {what:11}  {entry.title}{with_plans}")
