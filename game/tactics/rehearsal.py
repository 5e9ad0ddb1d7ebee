"""One fighter's walking, played ahead on a copy of the fight in which nobody else stirs."""

from collections.abc import Callable

from game.crowd.people import NOBODY
from game.fight.actions import Elbow, Move, UseDoor
from game.fight.actions.command import Command
from game.fight.movement.movement_range import price
from game.fight.perception import scenery
from game.fight.rounds import turn_for
from game.fight.state.fight import Fight
from game.fight.turns.budget import Cost, pay, pay_for_walk
from game.street.street import Square


class Rehearsal:
    """A copy of a fight, with only `walker` and the townsfolk. It rolls no dice, and hides nobody.

    The other fighters are left out, as they will have moved, and some of them may be secret.
    """

    def __init__(self, fight: Fight, walker: int) -> None:
        self.fight = fight = fight.clone()
        self.walker = fight.fighters[walker]
        for other in fight.order:
            if other is not self.walker and other.present:
                fight.lift(other)
        fight.order, fight.standing, fight.pending = [self.walker], [self.walker], ()
        if fight.actor is not self.walker:
            self.begin_turn(fight.round + (walker not in fight.waiting))

    def begin_turn(self, round_number: int) -> None:
        fight = self.fight
        fight.round, fight.actor = round_number, self.walker
        fight.turn = turn_for(fight, self.walker)

    def clear_the_street(self) -> None:
        """Take the townsfolk away too."""
        self.fight.crowd.occupant[:] = NOBODY
        self.fight.place(self.walker, self.walker.at)

    def finish_turn(self, choose: Callable[[Fight], Command | None]) -> list[Square]:
        """Walk as `choose` says, until it has something else in mind. Return the squares walked."""
        fight, walked = self.fight, list[Square]()
        while isinstance(command := choose(fight), Move | UseDoor | Elbow):
            if isinstance(command, Move):
                fight.turn.furtive |= command.furtive
                pay_for_walk(fight.turn, self.walker, price(fight, command.path) or 0)
                fight.place(self.walker, command.path[-1])
                walked += command.path
                continue
            pay(fight.turn, Cost.MOVE)
            if isinstance(command, UseDoor):
                scenery.swing_door(fight, self.walker.id, command.door)
            else:
                self.clear_the_street()  # a crowd that blocks the way now will not do so for ever
        return walked
