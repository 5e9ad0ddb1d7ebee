"""What a side knows of the time to come: the target's timetable, and the spectacles."""

from game.expert.sightings import last_seen
from game.fight.history import History
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY, Scene, Spectacle
from game.tactics.choice import is_down_or_held, is_swayed
from game.tactics.timetable import Timetable, Visit, timetable
from game.ui.planning.places import place_at

UNKNOWN = Timetable((), ())


def known_timetable(history: History, fight: Fight, side: str | None) -> Timetable:
    """What is left in `fight` of the target's timetable, as `side` knows it. None knows all.

    The party has been told his routine, and nobody else's. While he is out of its sight, it
    reckons from when it last saw him, so a delay or a fright that it missed changes nothing.
    """
    target = fight.scene.target
    if target is None or fight.outcome or side not in (None, PARTY):
        return UNKNOWN
    source: Fight | None = fight
    if side is not None and target not in fight.intel[side].seen:
        briefed = None if fight.scene.roles[target].hidden else history.moments[0].fight
        source = None if fight.alarm else last_seen(history, target, side) or briefed
    if source is None or not _keeps_to_routine(source, target):
        return UNKNOWN
    visits, legs = timetable(source, target)
    return Timetable(
        tuple(visit for visit in visits if visit.last >= fight.round),
        tuple(leg for leg in legs if leg.round >= fight.round),
    )


def _keeps_to_routine(fight: Fight, person: int) -> bool:
    walker = fight.fighters.get(person)
    if walker is None or not (walker.active and walker.role.routine) or walker.side == PARTY:
        return False
    other_duties = walker.role.tactic == "hold" or walker.role.ward is not None
    hindered = is_swayed(walker) or is_down_or_held(walker)
    return not (other_duties or hindered or fight.intel[walker.side].alerted)


def is_ambush(scene: Scene) -> bool:
    """Whether the party has come for somebody with a routine, and so has time to pass."""
    return (
        scene.target is not None and scene.terms.covert and bool(scene.roles[scene.target].routine)
    )


def is_to_come(fight: Fight, visit: Visit) -> bool:
    """Whether the target has yet to arrive for `visit`."""
    return visit.first >= fight.round + (fight.scene.target not in fight.waiting)


def known_spectacles(fight: Fight) -> list[Spectacle]:
    """The scene's programme, which is public, and any other spectacle that is going on."""
    staged = {show.name: show for show in fight.spectacles if show not in fight.scene.spectacles}
    return [*fight.scene.spectacles, *staged.values()]


def stop_name(scene: Scene, visit: Visit) -> str:
    return place_at(scene, visit.at) or f"stop {visit.number + 1}"


def rounds(first: int, last: int) -> str:
    """A span of rounds in words.

    >>> rounds(4, 4), rounds(11, 14)
    ('round 4', 'rounds 11–14')
    """
    return f"round {first}" if first == last else f"rounds {first}–{last}"
