"""One fight being played or watched: who decides each turn, and where in its history we are."""

from collections.abc import Sequence
from dataclasses import replace

from game.expert.advisor import Line
from game.expert.levels import ALL_QUICK, Levels
from game.fight import game_master
from game.fight.actions import EndTurn
from game.fight.actions.command import Command, RefusedError
from game.fight.engine import refusal
from game.fight.game_master import Intervention
from game.fight.history import Follower, History
from game.fight.setup import start
from game.fight.state.events import Event
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY
from game.files.saves import Saved
from game.files.scenario.reading import Scenario
from game.files.tiled import TiledStreet
from game.tactics.plans import NO_PLAN, Plan
from game.tactics.reacting import react, tempered
from game.ui.animation.animator import Animator
from game.ui.planning.orders import Order
from game.ui.planning.standing_orders import StandingOrders
from game.ui.play.autoplay import AdoptedLine, Autoplay
from game.ui.play.follow_through import FollowThrough
from game.ui.play.spent_turn import is_spent
from rules.dice import any_seed

SPEEDS = 0.5, 1, 2, 4, 8

HURRY = 4
"""How many times as fast the turns go by under a standing order."""

COMMANDS_A_FRAME = 8
"""Turns with nothing to show pass at once, but never so many as to hold the window up."""

EXPERT_FAILED = "The expert's process has stopped, so every side is now at quick play."


class Session:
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
        self.history, self.tiled = history, tiled
        self.autoplay = Autoplay(history, plan, levels)
        self.scenario: Scenario | None = None
        roles = history.fight.scene.roles
        self.controlled = {person for person, role in enumerate(roles) if role.side == PARTY}
        self.auto = auto
        """Tactics play even those who are `controlled`."""
        self.running = True
        self.speed: float = 1
        self.version = 0
        """Goes up whenever the fight changes."""
        self.complaint = ""
        """Why play has stopped, until the screen has said so."""
        self.animator = Animator(history, None if auto else PARTY)
        self.stage = self.animator.stage
        self.orders = StandingOrders(history)
        self._rest = FollowThrough()
        self._delegated: int | None = None  # the turn that tactics were told to take
        self._handing_over = False  # their first command is still to come, and undo stops there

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
        session.running = saved.replay or not session.in_past
        return session

    def branch(self, moment: int, *, fresh_dice: bool) -> "Session":
        """A session for the player to play on from `moment`, which leaves this one as it is."""
        history = History(self.history.moments[: moment + 1], moment)
        session = Session(history, self.tiled)
        session.autoplay = self.autoplay.branch(history)
        session.scenario, session.controlled = self.scenario, set(self.controlled)
        session.speed = self.speed
        session.play_on(fresh_dice=fresh_dice)
        return session

    def saved(self, *, replay: bool = False) -> Saved:
        saved = Saved.of(self.history, self.tiled, plan=self.plan, replay=replay)
        return replace(saved, controlled=frozenset(self.controlled), levels=self.levels)

    @property
    def plan(self) -> Plan:
        return self.autoplay.lineup.plan

    @property
    def levels(self) -> Levels:
        return self.autoplay.lineup.levels

    @property
    def fight(self) -> Fight:
        return self.history.fight

    @property
    def in_past(self) -> bool:
        return self.history.now < len(self.history.moments) - 1

    @property
    def played_out(self) -> bool:
        """Whether the fight has an end, even if an earlier moment is being looked at."""
        return bool((self.history.moments[-1].fight if self.in_past else self.fight).outcome)

    @property
    def by_hand(self) -> bool:
        """Whether the turn is the player's to take."""
        fight = self.fight
        mine = fight.actor.id in self.controlled and fight.turns != self._delegated
        return mine and not (self.auto or fight.outcome)

    @property
    def awaiting(self) -> bool:
        """Whether the player can give a command now."""
        return self.by_hand and not (self.animator.busy or self._due())

    @property
    def lively(self) -> bool:
        animator = self.animator
        return animator.busy or self._due() or self.stage.lively or bool(animator.captions)

    def update(self, seconds: float) -> None:
        if self.auto:
            self.orders.clear()
        self.animator.advance(seconds, self.speed * (HURRY if self.orders.hurrying else 1))
        if not self.autoplay.update():
            self.autoplay.use(self.plan, ALL_QUICK)
            self.complaint = EXPERT_FAILED
        for _ in range(COMMANDS_A_FRAME):
            if self.animator.busy or self.autoplay.thought or not self._due():
                break
            self._go_on()
        if self.by_hand:
            self.autoplay.drop_thought()  # the player has taken the turn back
        if self.awaiting and not self.stage.knows(self.fight.actor.id):
            self.view_as(self.fight.actor.side)  # two sides are played from one chair

    def _due(self) -> bool:
        """Whether something should happen without the player's say."""
        if self.in_past:
            return self.running
        if self.fight.outcome:
            return False
        if self.by_hand:
            rest = self._rest.commands or self._rest.next_blow(self.fight)
            return bool(rest) or self._under_orders or is_spent(self.fight)
        return self.running or self._delegated == self.fight.turns

    @property
    def _under_orders(self) -> bool:
        return self.running and self.orders.covers(self.fight.actor)

    def _go_on(self) -> None:
        if self.in_past:
            self._replay_next()
        elif self._rest.commands:
            command = tempered(self.fight, self._rest.commands.pop(0))
            if refusal(self.fight, command) is None:
                self._give(command, by_hand=False)
        elif not self.by_hand:
            self._play_by_tactics()
        elif not self._under_orders:
            self._give(self._rest.next_blow(self.fight) or EndTurn(), by_hand=False)
        elif ordered := self.orders.command():
            by_hand, self._handing_over = self._handing_over, False
            self._give(ordered, by_hand=by_hand)

    def _play_by_tactics(self) -> None:
        """Play the actor's next command, or in the game master's view the rest of his turn.

        A side's view needs each command apart, since who is hidden may change between them.
        """
        turn, whole_turn = self.fight.turns, self.stage.side is None and not self.fight.typed

        def rest_of_turn(fight: Fight) -> Command | None:
            if fight.pending:
                return self._react(fight)
            return self.autoplay.ready() if fight.turns == turn and not fight.outcome else None

        if command := self.autoplay.ready():
            by_hand, self._handing_over = self._handing_over, False
            self._play(command, by_hand=by_hand, follow=rest_of_turn if whole_turn else self._react)

    def _react(self, fight: Fight) -> Command | None:
        if fight.pending:
            self.autoplay.watch()
        return react(fight)

    def _give(self, command: Command, *, by_hand: bool) -> None:
        """Play a `command` that tactics did not choose."""
        self.autoplay.watch()
        self._play(command, by_hand=by_hand, follow=self._react)

    def _replay_next(self) -> None:
        self.history.go_to(self.history.now + 1)
        self.autoplay.recall()
        self._show(self.history.moments[self.history.now].events)

    def _play(self, command: Command, *, by_hand: bool, follow: Follower) -> None:
        turn = self.fight.turns
        try:
            self._show(self.history.play(command, by_hand=by_hand, follow=follow))
            self.autoplay.keep()
        except RefusedError as error:  # only by a typed die, which nothing could foresee
            self.complaint = str(error)
            self._halt()
        if self.fight.turns != turn:
            self._rest = FollowThrough()

    def _halt(self) -> None:
        self.running, self._rest, self._delegated = False, FollowThrough(), None
        self.orders.clear()
        self._handing_over = False
        self.autoplay.recall()

    def _show(self, happened: Sequence[Event]) -> None:
        self.version += 1
        self.orders.watch(happened)
        self.animator.play(happened, self.history.view())
        self.animator.run(0)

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
        """Take up again the standing orders that were stopped. That is a decision, for undo."""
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
        self._show(self.history.intervene(intervention))
        self.autoplay.keep()
        return None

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
        if not self._handing_over:  # or else handing over is the decision to take back
            self.history.undo()
        self._cut()

    def redo(self) -> None:
        self.history.redo()
        self._cut()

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

    def view_as(self, side: str | None) -> None:
        self.stage.side = side
        self.version += 1
        self.animator.cut_to(self.history)
