"""What roll-outs cost, counted from what happens in them. The clock would make fights differ."""

from dataclasses import dataclass

from game.fight.state.fight import Fight
from game.tactics.quick.sheets import Sheet, sheet_of

Work = float
"""In microseconds, roughly, of the machine that the manual's figures come from."""

SECOND: Work = 1_000_000

EACH_ROLL_OUT = 800
EACH_ROUND, EACH_TOWNSPERSON = 350, 0.6
CALM_TURN, MOB_TURN, STALKING_TURN, FIGHTING_TURN = 50, 170, 280, 300
WITH_A_BOW, EACH_SPELL, AMONG_GIANTS, BY_NIGHT, ON_A_MISSION = 350, 170, 1500, 150, 100

FIRST_FORECASTS = 20_000
"""What quick play spends on a creature with effects that it has not met. In a long search or a
batch this is soon past, but it can be most of a short one."""


@dataclass
class Meter:
    """Adds up the work of the roll-outs that it is given to."""

    spent: Work = 0
    met: set[Sheet] | None = None  # if it is to count the first forecasts for each sheet

    def add_turn(self, fight: Fight) -> None:
        """Count the turn that `fight` is at. Most of the cost is in choosing what to do."""
        actor, powers = fight.actor, fight.scene.powers
        if self.met is not None and actor.named and (sheet := sheet_of(actor)) not in self.met:
            self.spent += FIRST_FORECASTS
            self.met.add(sheet)
        if not actor.named:
            self.spent += MOB_TURN
        elif not fight.visible_foes(actor):
            self.spent += CALM_TURN
        elif fight.alarm is None and fight.scene.terms.covert:
            self.spent += STALKING_TURN
        else:
            left = (powers[name] for name in actor.creature.powers if actor.uses_left(name))
            spells = sum(power.is_spell or power.usual.hostile for power in left)
            self.spent += FIGHTING_TURN + EACH_SPELL * spells + AMONG_GIANTS * fight.reach_varies
            self.spent += BY_NIGHT * fight.scene.night + ON_A_MISSION * fight.scene.terms.mission
            self.spent += WITH_A_BOW * bool(actor.creature.ranged)

    def add_rounds(self, fight: Fight, rounds: int) -> None:
        """Count what a roll-out of so many `rounds` costs besides its turns."""
        each = EACH_ROUND + EACH_TOWNSPERSON * fight.scene.turnout.size
        self.spent += EACH_ROLL_OUT + rounds * each
