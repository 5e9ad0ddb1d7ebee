"""One fight being played or watched: opening it, the player's decisions, and going back."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace

from game.expert.advisor import Line
from game.expert.levels import ALL_QUICK, Levels
from game.fight import game_master
from game.fight.actions.command import Command
from game.fight.engine import refusal
from game.fight.game_master import Intervention
from game.fight.history import History, Moment
from game.fight.setup import start
from game.files.saves import Saved
from game.files.scenario.reading import Scenario
from game.files.tiled import TiledStreet
from game.tactics.plans import NO_PLAN, Plan
from game.tactics.reacting import tempered
from game.ui.planning.orders import Order
from game.ui.planning.standing_orders import StandingOrders
from game.ui.play.autoplay import AdoptedLine
from game.ui.play.follow_through import FollowThrough
from game.ui.play.turn_taking import TurnTaking
from rules.dice import any_seed
from rules.table_dice import Answers, Rolling

SPEEDS = 0.5, 1, 2, 4, 8


class Session(TurnTaking):
    """A fight in the window, with its history, its animation and who controls whom."""

    def __init__(
        self,
        history: History,
        tiled: TiledStreet,
        plan: Plan = NO_PLAN,
        *,
        auto: bool = False,
        levels: Levels = ALL_QUICK,
    ) -> None:
        super().__init__(history, plan, auto=auto, levels=levels)
        self.tiled = tiled
        self.scenario: Scenario | None = None
        self._undone: tuple[Moment, StandingOrders] | None = None

    @classmethod
    def begin(
        cls,
        scenario: Scenario,
        seed: int,
        plan: Plan = NO_PLAN,
        *,
        auto: bool = False,
        levels: Levels = ALL_QUICK,
    ) -> "Session":
        history = History.of(start(scenario.scene, seed))
        session = cls(history, scenario.tiled, plan, auto=auto, levels=levels)
        session.scenario = scenario
        session.animator.open_with(session.history)
        return session

    @classmethod
    def resume(cls, saved: Saved, *, auto: bool = False) -> "Session":
        auto = auto or saved.replay
        session = cls(saved.history(), saved.tiled, saved.plan, auto=auto, levels=saved.levels)
        if saved.controlled is not None:
            session.controlled = set(saved.controlled)
        session.own_dice = set(saved.own_dice)
        session.running = saved.replay or not session.in_past
        return session

    def branch(self, moment: int, *, fresh_dice: bool) -> "Session":
        """A session for the player to play on from `moment`, which leaves this one as it is."""
        history = History(self.history.moments[: moment + 1], moment)
        session = Session(history, self.tiled)
        session.autoplay = self.autoplay.branch(history)
        session.scenario, session.controlled = self.scenario, set(self.controlled)
        session.speed, session.own_dice = self.speed, set(self.own_dice)
        session.play_on(fresh_dice=fresh_dice)
        return session

    def saved(self, *, replay: bool = False) -> Saved:
        saved = Saved.of(self.history, self.tiled, plan=self.plan, replay=replay)
        controlled, own_dice = frozenset(self.controlled), frozenset(self.own_dice)
        return replace(saved, controlled=controlled, levels=self.levels, own_dice=own_dice)

    def command(
        self,
        *commands: Command,
        press_on: bool = False,
        then: Order | None = None,
        others_wait: bool = True,
    ) -> None:
        """Give the player's `commands` in turn, dropping later ones that become illegal.

        To `press_on` is to follow the last, if it is an attack, with every blow that it leaves.
        The actor is `then` under a standing order, while his idle friends pass if `others_wait`.
        """
        first = tempered(self.fight, commands[0])
        if self.awaiting and refusal(self.fight, first) is None:
            self._rest = FollowThrough.of(self.fight, commands, press_on=press_on)
            self.running, self._handing_over, self.autoplay.line = True, False, None
            self.orders.overrule()
            if then:
                self.orders.give(then, others_wait=others_wait)
            self._give(first, by_hand=True)

    def resume_orders(self) -> None:
        """Go on with every standing order, while the idle wait. That is a decision, for undo."""
        self.orders.resume()
        self.running, self._handing_over = True, self.orders.covers(self.fight.actor)

    def delegate(self) -> None:
        """Let tactics take the rest of this turn."""
        if self.awaiting:
            self.history.forget_the_future()
            self.running, self._delegated, self._handing_over = True, self.fight.turns, True
            self._rest = FollowThrough()
            self.orders.overrule()
            self._play_by_tactics()

    def follow(self, line: Line) -> None:
        """Do this turn's part of a `line` of advice, and have tactics go on with it afterwards."""
        if not self.awaiting:
            return
        self.autoplay.line = AdoptedLine(line.plan, self.fight.turns)
        if (
            line.commands
            and refusal(self.fight, first := tempered(self.fight, line.commands[0])) is None
        ):
            self.running, self._delegated = True, self.fight.turns
            self._rest = FollowThrough(list(line.commands[1:]))
            self.orders.overrule()
            self._give(first, by_hand=True)
        else:
            self.delegate()

    def intervene(self, intervention: Intervention) -> str | None:
        """Carry out the game master's `intervention`, or return why it cannot be done."""
        if reason := game_master.refusal(self.fight, intervention):
            return reason
        self.autoplay.drop_thought()  # it was about a fight that is no more
        self.autoplay.watch()

        def attempt(answers: Answers) -> None:
            with self.history.asking(self.own_dice, answers):
                happened = self.history.intervene(intervention)
            self._show(happened)
            self.autoplay.keep()

        self.rolling = Rolling(attempt)
        return None

    def use_own_dice(self, people: Iterable[int]) -> None:
        """Ask for the rolls of `people` from now on. If nobody has acted, begin with initiative."""
        new, self.own_dice = set(people) - self.own_dice, set(people)
        if not self.own_dice:
            self.rolling = None
        elif new and self.scenario and len(self.history.moments) == 1:
            self.rolling = Rolling(self._begin_again)

    def _begin_again(self, answers: Answers) -> None:
        self.history.begin_again(self.own_dice, answers)
        self.autoplay.recall()
        self.version += 1
        self.animator.cut_to(self.history)
        self.animator.open_with(self.history)

    def step(self) -> None:
        """One turn more, and then pause."""
        self.animator.finish()
        self.running = False
        if self.in_past:
            self._replay_next()
        elif not self.by_hand:
            self._delegated = self.fight.turns

    def go_to(self, moment: int) -> None:
        self.history.go_to(moment)
        self._cut()

    def undo(self) -> None:
        if self.orders.given and not self.in_past:
            self._undone = self.history.moments[-1], copy(self.orders)
        if not self._handing_over:  # or else handing over is the decision to take back
            self.history.undo()
        self._cut()

    def redo(self) -> None:
        """Redo a decision. An order that was undone half way goes on from where it had got to."""
        self.history.redo()
        self._cut()
        if self._undone and self._undone[0] is self.history.moments[self.history.now]:
            self.orders, self.running, self._undone = self._undone[1], True, None

    def _cut(self) -> None:
        self._halt()
        self.version += 1
        self.animator.cut_to(self.history)

    def play_on(self, *, fresh_dice: bool) -> None:
        """Forget the future, and go on from here."""
        self.history.forget_the_future()
        if fresh_dice:
            self.autoplay.watch()  # takes up what was in mind at this moment
            self.history.use_fresh_dice(any_seed())
            self.autoplay.keep()
        self._cut()
        self.running = True
