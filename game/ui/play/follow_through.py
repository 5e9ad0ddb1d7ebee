"""What is still to be done of one click: its later commands, and the rest of a full attack."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.fight.actions import NextBlow
from game.fight.actions.attacks import WeaponAttack
from game.fight.actions.command import Command
from game.fight.engine import refusal
from game.fight.state.fight import Fight


@dataclass
class FollowThrough:
    commands: list[Command] = field(default_factory=list)
    blow: NextBlow | None = None  # that follows for as long as it can
    was_standing: bool = True  # its target, when the click was made

    @classmethod
    def of(cls, fight: Fight, commands: Sequence[Command], *, press_on: bool) -> "FollowThrough":
        """All of `commands` but the first, and to `press_on`, every blow that the last leaves."""
        rest, last = list(commands[1:]), commands[-1]
        if not (press_on and isinstance(last, WeaponAttack)):
            return cls(rest)
        standing = not fight.person(last.target).fallen
        return cls(rest, NextBlow(last.target, last.nonlethal), standing)

    def next_blow(self, fight: Fight) -> Command | None:
        """The next blow of the full attack, unless its target is down."""
        blow = self.blow
        if blow is None or not fight.turn.blows or refusal(fight, blow):
            return None
        return None if fight.person(blow.target).fallen and self.was_standing else blow
