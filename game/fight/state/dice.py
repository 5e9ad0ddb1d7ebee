"""Whose dice they are, and what they are for."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Literal, get_args

from game.crowd.rng import face
from game.fight.state.records import plainly_set
from rules.dice import Roller

Purpose = Literal[
    "attack", "damage", "check", "save", "muster",
    "numbers", "notice", "initiative", "bleeding", "duration", "hazard",
]  # fmt: skip
"""Why a fighter rolls. The mob's rolls about him count as his: `muster` for its two d20s,
`numbers` for how many come, and `notice` for its Spot."""

Faces = Mapping[Purpose, tuple[int, ...]]
"""What one fighter's next dice show, as rolled at the table. A 0 leaves that die to the game."""


def stream_key(seed: int, stream: str) -> int:
    """A key for one named `stream` of luck. Nearby seeds give unrelated keys."""
    return int.from_bytes(blake2b(f"{stream} {seed}".encode(), digest_size=7).digest())


PURPOSE_NUMBERS: Mapping[Purpose, int] = {name: at for at, name in enumerate(get_args(Purpose))}


@plainly_set
class FighterRoller(Roller):
    """One of a fighter's rolls for one purpose. Its `state` counts the dice thrown in it."""

    key: int
    person: int
    purpose_number: int
    rolls_before: int

    def die(self, sides: int) -> int:
        self.state += 1
        return face(
            self.key, self.person, self.purpose_number, self.rolls_before, self.state, sides
        )

    def lot(self, choices: int) -> int:
        """A number below `choices`, which uses up none of the roll's dice."""
        return face(self.key, self.person, self.purpose_number, self.rolls_before, 0, choices) - 1
