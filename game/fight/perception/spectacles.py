"""Spectacles, which hold the crowd near them for some rounds."""

from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.scene import Spectacle


def keep_time(fight: Fight) -> None:
    """Begin and end whatever is due as a round opens."""
    for show in fight.scene.spectacles:
        if show.first == fight.round:
            begin(fight, show)
    for show in [show for show in fight.spectacles if show.last < fight.round]:
        fight.spectacles = tuple(other for other in fight.spectacles if other != show)
        fight.events.append(events.Spectacle(fight.round, show.name, show.at, False))
        _absorb(fight)


def begin(fight: Fight, show: Spectacle) -> None:
    """Begin `show`. Staging the same one again in one place keeps it going."""
    others = [old for old in fight.spectacles if (old.name, old.at) != (show.name, show.at)]
    if len(others) == len(fight.spectacles):
        fight.events.append(events.Spectacle(fight.round, show.name, show.at, True))
    fight.spectacles = (*others, show)
    _absorb(fight)


def _absorb(fight: Fight) -> None:
    fight.crowd.absorb(fight.layout, [(show.at, show.radius) for show in fight.spectacles])


def draw_in_passers_by(fight: Fight) -> None:
    if fight.spectacles:
        _absorb(fight)
