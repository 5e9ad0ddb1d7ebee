"""Why a fighter will not walk his route, which he keeps to only until his side is alerted."""

from typing import NamedTuple

from game.fight.mob import monsters
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY


class RouteWarning(NamedTuple):
    words: str
    certain: bool = True  # that he leaves the route before his first step


def route_warning(fight: Fight, person: int) -> RouteWarning | None:
    """What spoils `person`'s route in `fight`, which has just been started."""
    walker = fight.fighters[person]
    will_not = f"{walker.name} will not keep to his route"
    if walker.side == PARTY:
        return RouteWarning(f"{will_not}: the party is on the alert from the start.")
    alarms = [event for event in fight.events if isinstance(event, events.Alarm)]
    beasts = monsters.at_large(fight)
    if beasts:
        beast = "he" if walker in beasts else beasts[0].name
        cause = f"{beast} is a monster, and the crowd raises the alarm on sight."
        if any(alarm.reason == "monster" for alarm in alarms):
            return RouteWarning(f"{will_not}: {cause}")
    if fight.intel[walker.side].alerted:
        return RouteWarning(f"{will_not}: his side knows of its foes from the start.")
    if beasts and fight.scene.turnout.size:
        return RouteWarning(f"{walker.name} may not finish his route: {cause}", certain=False)
    return None
