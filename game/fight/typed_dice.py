"""Dice rolled at the table and typed in. Each face is for one fighter and one purpose."""

from enum import StrEnum

from rules.dice import Roller


class Purpose(StrEnum):
    ATTACK = "attack"  # and its confirmation
    DAMAGE = "damage"  # or healing
    CHECK = "check"
    SAVE = "save"
    MUSTER = "muster"  # the mob's d20s for a fighter: help, then hindrance


Faces = dict[Purpose, tuple[int, ...]]


class WrongFaceError(Exception):
    """A typed face that its die does not have."""


class TypedRoller(Roller):
    """Uses up the faces typed for one purpose, and leaves any other die to `usual`."""

    __slots__ = ("faces", "purpose", "usual")

    def __init__(self, usual: Roller, faces: Faces, purpose: Purpose) -> None:
        self.usual, self.faces, self.purpose = usual, faces, purpose

    def die(self, sides: int) -> int:
        left = self.faces[self.purpose]
        if not left or (sides != 20 and self.purpose is not Purpose.DAMAGE):
            return self.usual.die(sides)
        if left[0] > sides:
            raise WrongFaceError(f"A d{sides} cannot show the {left[0]} typed for {self.purpose}.")
        self.faces[self.purpose] = left[1:]
        return left[0]
