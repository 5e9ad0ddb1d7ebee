"""Who is under orders, who stands by meanwhile, and why it all stopped."""

from collections.abc import Sequence, Set

from game.fight.actions import EndTurn
from game.fight.actions.command import Command
from game.fight.history import History
from game.fight.state.events import Event
from game.fight.state.fighter import Fighter
from game.ui.planning.interruptions import Lookout, hunters, is_quiet, pressing
from game.ui.planning.orders import Done, Order, Walk


class StandingOrders:
    """The orders of one side. They only choose commands, so a history holds no trace of them."""

    def __init__(self, history: History) -> None:
        self._history = history
        self.given: dict[int, Order] = {}
        self.stopped: dict[int, Order] = {}
        """Those that were cut short, and can be taken up again."""
        self.report = ""
        """Why the last order ended, until the player's next decision."""
        self.arrived = False
        """That order was a walk."""
        self._others_wait = False
        self._lookout: Lookout | None = None
        self._side, self._turn = "", -1  # that last gave an order, and when

    def give(self, order: Order, *, others_wait: bool) -> None:
        """Put the actor under `order`. If `others_wait`, his idle friends pass their turns."""
        fight = self._history.fight
        if fight.actor.side != self._side:
            self.clear()
        self.given[fight.actor.id], self._others_wait = order, others_wait
        self._side, self._turn = fight.actor.side, fight.turns
        self._lookout, self.stopped, self.report = (
            Lookout(self._history, self._side, {*self.given}),
            {},
            "",
        )

    def resume(self) -> None:
        self.given, self.stopped, self.report = self.given | self.stopped, {}, ""
        self._others_wait, self._turn = True, self._history.fight.turns

    def clear(self) -> None:
        self.given, self.stopped, self.report = {}, {}, ""

    def overrule(self) -> None:
        """Note that the player has given the actor a command of his own."""
        for orders in self.given, self.stopped:
            orders.pop(self._history.fight.actor.id, None)
        self.report = self.report if self.stopped else ""

    def covers(self, fighter: Fighter) -> bool:
        """Whether the turns of `fighter` are taken for him. Nobody stands by who is hunted."""
        if fighter.id in self.given:
            return True
        idle = bool(self.given) and self._others_wait and fighter.side == self._side
        return idle and not hunters(self._history.fight, fighter)

    @property
    def hurrying(self) -> bool:
        """Whether the player has nothing to do but watch the turns go by."""
        fight = self._history.fight
        return bool(self.given) and self._others_wait and is_quiet(fight, self._side)

    def would_stand_by(self, controlled: Set[int]) -> list[Fighter]:
        """Those of the `controlled` who would pass their turns, were the actor given an order."""
        fight = self._history.fight
        idle = controlled - {fight.actor.id, *self.given}
        friends = (one for one in fight.standing if one.id in idle and one.side == fight.actor.side)
        return [one for one in friends if not hunters(fight, one)]

    def command(self) -> Command | None:
        """The next command of an actor whom this `covers`, or None if his order has ended."""
        fight = self._history.fight
        actor = fight.actor
        if (order := self.given.get(actor.id)) is None:
            return EndTurn()
        if fight.turns != self._turn and fight.turn.fresh and (foe := pressing(fight, actor)):
            step: Command | Done = Done(f"{foe.name} is close to {actor.name}.")
            self.stopped[actor.id] = order
        else:
            step = order.next(fight)
        if not isinstance(step, Done):
            return step
        del self.given[actor.id]
        self.report, self.arrived, self._others_wait = step.reason, isinstance(order, Walk), False
        return None

    def watch(self, happened: Sequence[Event]) -> None:
        """Stop every order, if what has just `happened` is something that the player should see."""
        fight = self._history.fight
        if fight.outcome:
            self.clear()
        if not (self._lookout and (self.given or self.stopped)):
            return
        minded = {*self.given, *(one.id for one in fight.order if one.named and self.covers(one))}
        if (news := self._lookout.news(happened, minded)) and self.given:
            self.given, self.stopped, self.report = {}, self.stopped | self.given, news
        for orders in self.given, self.stopped:
            for person in [one for one in orders if not fight.fighters[one].active]:
                del orders[person]
