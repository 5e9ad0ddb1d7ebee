"""What the end of a walk will do to the walker, and to those whom he moves aside or leads."""

from game.fight.combat.forecast import Forecast
from game.fight.combat.zone_forecasts import forecast_along
from game.fight.movement.leading import way_behind
from game.fight.movement.movement_range import as_known, seen_under
from game.fight.state.bodies import SQUEEZING, as_if_at, block_at, whole_span
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.placing import shifts_from
from game.street.geometry import Path
from game.street.street import Square


def arrival_forecasts(fight: Fight, walker: Fighter, path: Path) -> list[Forecast]:
    """Whether `walker` begins or ceases to squeeze after `path`, and whom he puts into a zone."""
    end = path[-1]
    moved = _displaced(fight, walker, end) | _led(fight, walker, path) if fight.zones else {}
    forecasts = [
        forecast
        for person, square in moved.items()
        for forecast in forecast_along(fight, fight.person(person), (square,))
    ]
    was, now = (SQUEEZING in one.profile.names for one in (walker, as_if_at(fight, walker, end)))
    if was == now:
        return forecasts
    change = {SQUEEZING: 1.0}
    own = Forecast(walker.id, gains=change) if now else Forecast(walker.id, loses=change)
    return [own, *forecasts]


def _displaced(fight: Fight, walker: Fighter, end: Square) -> dict[int, Square]:
    """Where those at `end` will go, so far as `walker` knows. One who elbows changes places."""
    if whole_span(walker) == 1:
        return dict.fromkeys(seen_under(fight, walker, end), walker.at)
    shifts = shifts_from(as_known(fight, walker), walker, block_at(fight, walker, end)) or {}
    return {person: way[-1] for person, way in shifts.items()}


def _led(fight: Fight, walker: Fighter, path: Path) -> dict[int, Square]:
    """Where `walker`'s prisoner, if he has one, will be left after `path`."""
    if (prisoner := walker.holds.leading) is None:
        return {}
    known = as_known(fight, walker)
    known.place(leader := known.fighters[walker.id], path[-1])
    trail, _ = way_behind(known, known.fighters[prisoner], leader, (walker.at, *path))
    return {prisoner: trail[-1]} if trail else {}
