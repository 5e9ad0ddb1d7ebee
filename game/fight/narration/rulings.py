"""What the game master has changed, and his notes."""

from game.fight.narration.narrator import Line, Narrator, Tone, counted, tells
from game.fight.state import events

_RULINGS: dict[events.RulingKind, str] = {
    "note": "Note: {subject}",
    "number": "The game master sets {whose}{subject} to {value}.",
    "effect": "The game master puts “{subject}”{rank} on {name} {lasting}.",
    "bonus": "The game master gives {name} {value} {lasting}: “{subject}”.",
    "end effect": "The game master ends “{subject}” on {name}.",
    "side": "The game master puts {name} on the side “{subject}”.",
    "regard": "The game master sets the mob's regard for {name} to {subject}.",
    "action": "The game master gives {name} back a {subject}.",
    "extra turn": "The game master gives {name} an extra turn.",
}


@tells
def _ruling(narrator: Narrator, event: events.Ruling) -> Line:
    name = narrator.name(event.fighter)
    text = _RULINGS[event.kind].format(
        name=name,
        whose="" if event.fighter is None else f"{name}'s ",
        subject=event.subject,
        value=event.value,
        rank=f" at rank {event.value}" * bool(event.value),
        lasting="for good" if event.rounds is None else f"for {counted(event.rounds, 'round')}",
    )
    return Line(text, tone=Tone.RULING)
