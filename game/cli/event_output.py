"""Prints a fight's events, in words or as JSON."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from game.cli.output import say, say_json

if TYPE_CHECKING:
    from game.fight.state.events import Event
    from game.fight.state.fight import Fight

Printer = Callable[["Fight", Iterable["Event"]], None]


def print_json(fight: "Fight", happenings: Iterable["Event"], *, footsteps: bool) -> None:
    from game.fight.state.events import Crowd
    from game.files.json_events import record

    for event in happenings:
        if footsteps or not isinstance(event, Crowd):
            say_json(record(event, fight.scene))


def narrate(fight: "Fight", happenings: Iterable["Event"], *, footsteps: bool) -> None:
    from game.fight.debrief import debrief, in_words
    from game.fight.narration import Tone
    from game.fight.narration.digest import digest

    for line in digest(fight, happenings, in_full=footsteps):
        say(f"\n{line}" if line.tone is Tone.HEADING else f"  {line}")
    for sentence in in_words(debrief(fight)):
        say(f"  {sentence}")
