"""The game master's record: what he has changed, who is told of it, and his notes."""

from dataclasses import dataclass

from game.fight.game_master.intervention import Intervention
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter

LONGEST_NOTE = 1000


def tell(
    fight: Fight,
    kind: events.RulingKind,
    figure: Fighter,
    subject: str = "",
    value: object = "",
    *,
    rounds: int | None = None,
    told_to: tuple[str, ...] = (),
) -> None:
    """Record a ruling on `figure`. Only his own side learns of it, or else those `told_to`."""
    sides = told_to or (figure.side,)
    fight.events.append(
        events.Ruling(fight.round, kind, figure.id, subject, str(value), rounds, sides)
    )


@dataclass(frozen=True)
class WriteNote(Intervention):
    """Put some words in the log, which no side is shown."""

    may_interrupt = True

    words: str

    def refusal(self, fight: Fight) -> str | None:
        if len(self.words) > LONGEST_NOTE:
            return f"A note holds {LONGEST_NOTE:,} characters."
        return None if self.words.strip() else "The note is empty."

    def carry_out(self, fight: Fight) -> None:
        fight.events.append(events.Ruling(fight.round, "note", None, " ".join(self.words.split())))
