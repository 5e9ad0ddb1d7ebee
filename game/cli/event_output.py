"""Prints a fight's events, in words or as JSON."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game.cli.left_out import say_left_out, with_left_out
from game.cli.output import say, say_json
from game.expert.levels import Levels
from game.files.errors import FileError
from game.lab.level_names import levels_in_words, levels_json

if TYPE_CHECKING:
    from game.fight.debrief import Debrief
    from game.fight.state.events import Event
    from game.fight.state.fight import Fight

Printer = Callable[["Fight", Iterable["Event"], Levels], None]


def with_levels(record: dict[str, Any], levels: Levels) -> dict[str, Any]:
    """The JSON `record` of an event, which says which level played if it is the last."""
    return record | levels_json(levels) if record["type"] == "end" else record


def say_levels(levels: Levels) -> None:
    say(f"  Level: {levels_in_words(levels)}.")


def print_json(
    fight: "Fight", happenings: Iterable["Event"], levels: Levels, *, footsteps: bool
) -> None:
    from game.fight.state.events import Crowd
    from game.fight.state.left_out import omissions_in
    from game.files.json_events import record

    left_out = omissions_in(fight.scene)
    for event in happenings:
        if footsteps or not isinstance(event, Crowd):
            say_json(with_levels(with_left_out(record(event, fight.scene), left_out), levels))


def narrate(
    fight: "Fight", happenings: Iterable["Event"], levels: Levels, *, footsteps: bool
) -> None:
    from game.fight.debrief import in_words
    from game.fight.narration import Tone
    from game.fight.narration.digest import digest
    from game.fight.state.left_out import omissions_in

    for line in digest(fight, happenings, in_full=footsteps):
        say(f"\n{line}" if line.tone is Tone.HEADING else f"  {line}")
    for sentence in in_words(_debrief(fight)):
        say(f"  {sentence}")
    say_levels(levels)
    say_left_out(omissions_in(fight.scene))


def _debrief(fight: "Fight") -> "Debrief":
    """The debrief of `fight`, in which nothing fades that its ledger keeps for good."""
    from game.fight.debrief import debrief
    from game.files.ledger.scenes import ledger_path, ward_of
    from game.files.ledger.store import read_ledger

    report, ward = debrief(fight), ward_of(fight.scene)
    if path := ledger_path(fight.scene):
        with suppress(FileError):  # a save needs no ledger
            ledger = read_ledger(path)
            remembered = tuple(
                one._replace(for_good=True) if ledger.recall(ward, one.name).for_good else one
                for one in report.remembered
            )
            return replace(report, remembered=remembered)
    return report
