"""What roll-outs cost, counted from what happens in them. The clock would make fights differ."""

from dataclasses import dataclass

from game.fight.state.fight import Fight

Work = float
"""In microseconds, roughly, of the machine that the manual's figures come from."""

SECOND: Work = 1_000_000

EACH_ROLL_OUT = 600
EACH_ROUND, EACH_TOWNSPERSON = 100, 0.5
CALM_TURN, MOB_TURN, FIGHTING_TURN, EACH_POWER = 60, 150, 300, 50
WITH_GIANTS = 2


@dataclass
class Meter:
    """Adds up the work of the roll-outs that it is given to."""

    spent: Work = 0

    def add_turn(self, fight: Fight) -> None:
        """Count the turn that `fight` is at. Most of the cost is in choosing what to do."""
        actor = fight.actor
        if not actor.named:
            cost = MOB_TURN
        elif fight.alarm is None and not fight.visible_foes(actor):
            cost = CALM_TURN
        else:
            cost = FIGHTING_TURN + EACH_POWER * len(actor.creature.powers)
        self.spent += cost * (WITH_GIANTS if fight.reach_varies else 1)

    def add_rounds(self, fight: Fight, rounds: int) -> None:
        """Count what a roll-out of so many `rounds` costs besides its turns."""
        each = EACH_ROUND + EACH_TOWNSPERSON * fight.scene.turnout.size
        self.spent += EACH_ROLL_OUT + rounds * each
