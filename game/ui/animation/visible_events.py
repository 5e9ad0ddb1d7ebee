"""What one side is told of events: nothing of the hidden, and no true name of the unsuspected."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.fight.narration import Line, Narrator, Tone
from game.fight.side_view import as_seen, told_to
from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.naming import townsperson_name
from game.ui.animation.secrecy import Knowledge

_PLAIN_TO_SEE = (
    events.Move | events.Door | events.Attack | events.Harm | events.Heal | events.Health
    | events.Condition | events.Save | events.Leave
)  # fmt: skip
"""The events that could as well be told of any townsperson."""


@dataclass(frozen=True)
class _AliasingNarrator(Narrator):
    masked: frozenset[int]

    def name(self, person: int | None) -> str:
        if person is not None and person in self.masked:
            return townsperson_name(self.scene, self.crowd, person)
        return super().name(person)


def narrator_for(known: Knowledge) -> Narrator:
    scene, crowd = known.fight.scene, known.fight.crowd
    return _AliasingNarrator(scene, crowd, known.masked) if known.masked else Narrator(scene, crowd)


def seen_by(
    side: str | None, happened: Sequence[Event], hidden: frozenset[int], after: Knowledge
) -> Sequence[Event]:
    """What `side` saw of what `happened`, given who was `hidden` before, and who is `after`."""
    if side is None:
        return happened
    told = told_to(side, happened)
    if not (hidden or after.hidden or after.masked):
        return told
    intel = after.fight.intel.get(side)
    seen = as_seen(told, hidden, after.hidden, intel.leads if intel else None)
    return [event for event in seen if not (after.masked and _unmasks(event, after.masked))]


def _unmasks(event: Event, masked: frozenset[int]) -> bool:
    if isinstance(event, events.Spot) and event.target in masked:
        return True
    return getattr(event, "fighter", None) in masked and not isinstance(event, _PLAIN_TO_SEE)


def worth_logging(narrator: Narrator, event: Event) -> Line | None:
    """The log's line for `event`. Quiet lines are left out, except those that explain the mob."""
    line = narrator.tell(event)
    return line if line and (line.tone is not Tone.QUIET or isinstance(event, events.Cry)) else None
