"""Dice rolled at the table."""

from dataclasses import dataclass

from game.fight.game_master.intervention import Intervention, refuse_person
from game.fight.state.dice import Faces
from game.fight.state.fight import Fight
from rules.dice import MOST_SIDES


@dataclass(frozen=True)
class TypeDice(Intervention):
    """Faces rolled at the table for one fighter's next rolls. None at all clears them."""

    may_interrupt = True

    person: int
    faces: Faces

    def refusal(self, fight: Fight) -> str | None:
        for purpose, faces in self.faces.items():
            most = MOST_SIDES if purpose == "damage" else 20
            if wrong := [face for face in faces if not 1 <= face <= most]:
                return f"No {purpose} die shows {wrong[0]}."
        # The actor has no square while his walk is paused, but may have a save to roll.
        return None if self.person == fight.actor.id else refuse_person(fight, self.person)

    def carry_out(self, fight: Fight) -> None:
        own: Faces = {purpose: faces for purpose, faces in self.faces.items() if faces}
        typed = {**fight.typed, self.person: own}
        fight.typed = {person: faces for person, faces in typed.items() if faces}
