"""City events as the JSON that outside scripts read."""

from typing import Any

from game.city.events import Event
from game.files.saves.codec import dump
from rules.watches import DAY, day_of


def record(event: Event) -> dict[str, Any]:
    when = {"day": day_of(event.time), "hour": event.time % DAY}
    return {"type": type(event).__name__.lower(), **when, **dump(event, skip=("time",))}
