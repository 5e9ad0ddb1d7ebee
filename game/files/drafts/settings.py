"""Changes to a draft's setting: its name, time, crowd and spectacles, and a fighter's route."""

from typing import Any

from game.fight.state.scene import SpectacleLook, TimeOfDay
from game.files.drafts import fighters
from game.files.drafts.draft import Draft
from game.files.forms import document
from game.files.scenario.placing import Where
from game.street.street import MarkKind, Square

USUAL_WAIT = 1
USUAL_SHOW = {"first_round": 1, "last_round": 10, "look": SpectacleLook.PLAYERS}
SHOW_NAMES = {
    SpectacleLook.PLAIN: "the show",
    SpectacleLook.PLAYERS: "the players",
    SpectacleLook.FIREWORKS: "the fireworks",
}


def change(draft: Draft, key: str, value: Any) -> None:
    """Set a key at the top of the scenario."""
    with draft.changing(f"the change of {key.replace('_', ' ')}") as scenario:
        document.put(scenario, key, value)


def change_time(draft: Draft, time: TimeOfDay) -> None:
    with draft.changing("the time of day") as scenario:
        document.put(scenario, "night", None)
        document.put(scenario, "time", time)


def change_crowd(draft: Draft, size: int) -> None:
    with draft.changing("the size of the crowd") as scenario:
        document.put(document.table(scenario, "crowd"), "size", size)


def add_spectacle(draft: Draft, square: Square) -> None:
    with draft.changing("adding a spectacle") as scenario:
        where = {"name": SHOW_NAMES[SpectacleLook.PLAYERS], "at": place(draft, square)}
        document.add_table(scenario, "spectacle", where | USUAL_SHOW)


def change_look(draft: Draft, number: int, look: SpectacleLook) -> None:
    """Change a spectacle's look, and its name with it unless the user has named it."""
    show = draft.reading.scene.spectacles[number]
    name = {"name": SHOW_NAMES[look]} if show.name == SHOW_NAMES[show.look] else {}
    change_spectacle(draft, number, look=look, **name)


def change_spectacle(draft: Draft, number: int, **values: Any) -> None:
    with draft.changing("the change to a spectacle") as scenario:
        for key, value in values.items():
            document.put(document.tables(scenario, "spectacle")[number], key, value)


def remove_spectacle(draft: Draft, number: int) -> None:
    with draft.changing("removing a spectacle") as scenario:
        document.remove_table(scenario, "spectacle", number)


def place(draft: Draft, square: Square) -> list[int]:
    return list(draft.reading.scene.street.xy(square))


def _stop_at(draft: Draft, square: Square) -> dict[str, Any]:
    """The keys of a stop on `square`. On an exit it is to leave, by that exit's name if any."""
    scene = draft.reading.scene
    if square not in scene.exits:
        return {"at": place(draft, square), "leave": None}
    exits = [mark for mark in scene.street.marked(MarkKind.EXIT) if square in mark.squares]
    named = [mark.name for mark in exits if scene.street.named.get(mark.name.casefold()) is mark]
    where: Where | list[int] = named[0] if named else place(draft, square)
    return {"at": where, "leave": True, "wait": None, "drink": None}


def add_stop(draft: Draft, person: int, square: Square) -> None:
    """Add a stop to the end of `person`'s route, or before the last if he leaves by that."""
    routine = draft.reading.roles[person].routine
    keys = {"at": None, "wait": USUAL_WAIT} | _stop_at(draft, square)
    stop = {key: value for key, value in keys.items() if value is not None}
    leaves = bool(routine) and routine[-1].leave
    if leaves and "leave" in stop:
        move_stop(draft, person, len(routine) - 1, square)
        return
    with fighters.changing(draft, person, "adding a stop") as (_, table):
        document.add_table(table, "routine", stop, len(routine) - leaves, inline=True)


def move_stop(draft: Draft, person: int, number: int, square: Square) -> None:
    change_stop(draft, person, number, **_stop_at(draft, square))


def change_stop(draft: Draft, person: int, number: int, **values: Any) -> None:
    with fighters.changing(draft, person, "the change to a stop") as (_, table):
        for key, value in values.items():
            document.put(document.tables(table, "routine")[number], key, value)


def remove_stop(draft: Draft, person: int, number: int) -> None:
    with fighters.changing(draft, person, "removing a stop") as (_, table):
        document.remove_table(table, "routine", number)
