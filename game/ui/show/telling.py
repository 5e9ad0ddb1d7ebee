"""What one side is told of events: nothing of the hidden, and no true name of the unsuspected."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.fight import events
from game.fight.events import Event
from game.fight.narration import Line, Narrator, Tone
from game.fight.state import Fight
from game.fight.view import as_seen
from game.ui.show.stage import hidden_from, masked_from, seeming

_PLAIN_TO_SEE = (
    events.Move | events.Door | events.Attack | events.Harm | events.Heal | events.Health
    | events.Condition | events.Save | events.Leave
)  # fmt: skip
"""What could as well be told of any shopper."""


@dataclass(frozen=True)
class _Discreet(Narrator):
    aliases: dict[int, str]

    def name(self, person: int | None) -> str:
        return self.aliases[person] if person in self.aliases else super().name(person)


def narrator_for(side: str | None, fight: Fight) -> Narrator:
    aliases = {person: seeming(fight, person).name for person in masked_from(fight, side)}
    return _Discreet(fight.scene, fight.crowd.people["kind"], aliases)


def seen_by(
    side: str | None, happened: Sequence[Event], before: Fight, after: Fight
) -> list[Event]:
    leads = after.intel[side].leads if side in after.intel else None
    seen = as_seen(list(happened), hidden_from(before, side), hidden_from(after, side), leads)
    masked = masked_from(after, side)
    return [event for event in seen if not _unmasks(event, masked)]


def _unmasks(event: Event, masked: frozenset[int]) -> bool:
    if isinstance(event, events.Spot) and event.target in masked:
        return True
    return getattr(event, "fighter", None) in masked and not isinstance(event, _PLAIN_TO_SEE)


def worth_logging(narrator: Narrator, event: Event) -> Line | None:
    """Footwork is there to be seen. The quiet lines that explain the mob are kept."""
    line = narrator.tell(event)
    return line if line and (line.tone is not Tone.QUIET or isinstance(event, events.Cry)) else None
