"""What a tactic keeps in mind for each fighter, from one command to the next.

A tactic writes in a copy of its notes. They go with the command that it gives, and count only
once that is played, so choosing changes nothing.
"""

from game.fight.state.fight import Fight, Notes
from game.fight.state.fighter import Fighter

Scratch = dict[str, int]
"""A fighter's notes, while a tactic is choosing for him."""

HOLDING = "holding"
"""Noted of one who has been told to stand still and do nothing."""

BLANK: Notes = {}


def notes_of(fight: Fight, fighter: Fighter) -> Notes:
    return fight.notes.get(fighter.id, BLANK)
