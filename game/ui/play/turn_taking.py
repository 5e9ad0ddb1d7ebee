"""How a fight in the window goes on between the player's decisions."""

from collections.abc import Sequence

from game.expert.levels import ALL_QUICK, Levels
from game.fight.actions import EndTurn
from game.fight.actions.command import Command
from game.fight.engine import refusal
from game.fight.history import Follower, History
from game.fight.state.events import Event
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY
from game.tactics.plans import NO_PLAN, Plan
from game.tactics.reacting import react, tempered
from game.ui.animation.animator import Animator
from game.ui.planning.standing_orders import StandingOrders
from game.ui.play.autoplay import Autoplay
from game.ui.play.follow_through import FollowThrough
from game.ui.play.spent_turn import is_spent
from rules.table_dice import Answers, Rolling

HURRY = 4
"""How many times as fast the turns go by under a standing order."""

COMMANDS_A_FRAME = 8
"""Turns with nothing to show pass at once, but never so many as to hold the window up."""

EXPERT_FAILED = "The expert's process has stopped, so every side is now at quick play."


class TurnTaking:
    """Finds whose command is due, plays it and animates it, until the player must decide."""

    def __init__(
        self,
        history: History,
        plan: Plan = NO_PLAN,
        *,
        auto: bool = False,
        levels: Levels = ALL_QUICK,
    ) -> None:
        self.history = history
        self.autoplay = Autoplay(history, plan, levels)
        roles = history.fight.scene.roles
        self.controlled = {person for person, role in enumerate(roles) if role.side == PARTY}
        self.own_dice: set[int] = set()
        """The fighters whose rolls are made at the table."""
        self.rolling: Rolling | None = None
        """What is waiting for one of those rolls."""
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
        return self.by_hand and not (self.animator.busy or self.wants_a_roll or self._due())

    @property
    def wants_a_roll(self) -> bool:
        return self.rolling is not None and self.rolling.wanted is not None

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
            if self.animator.holds_up_play or self.autoplay.thought or not self._due():
                break
            self._go_on()
        if self.by_hand:
            self.autoplay.drop_thought()  # the player has taken the turn back
        if self.awaiting and not self.stage.knows(self.fight.actor.id):
            self.view_as(self.fight.actor.side)  # two sides are played from one chair

    def _due(self) -> bool:
        """Whether something should happen without the player's say."""
        if self.wants_a_roll:
            return False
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
        So do dice at the table, since a command is played again after each roll.
        """
        watched = self.stage.side is not None or self.animator.follower is not None
        turn, whole_turn = self.fight.turns, not (watched or self.own_dice)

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
        def attempt(answers: Answers) -> None:
            turn = self.fight.turns
            with self.history.asking(self.own_dice, answers):
                # A typed die may be a mistake, so undo stops before it.
                happened = self.history.play(
                    command, by_hand=by_hand or bool(answers), follow=follow
                )
            self._show(happened)
            self.autoplay.keep()
            if self.fight.turns != turn:
                self._rest = FollowThrough()

        self.rolling = Rolling(attempt)

    def cancel_roll(self) -> None:
        """Take back what is waiting for a roll, and pause."""
        self._halt()
        self.version += 1

    def _halt(self) -> None:
        self.rolling = None
        self.running, self._rest, self._delegated = False, FollowThrough(), None
        self.orders.clear()
        self._handing_over = False
        self.autoplay.recall()

    def _show(self, happened: Sequence[Event]) -> None:
        self.rolling = None  # whatever was waiting for a roll was meant for the fight as it was
        self.version += 1
        self.orders.watch(happened)
        self.animator.play(happened, self.history.view())
        self.animator.run(0)

    def view_as(self, side: str | None) -> None:
        self.stage.side = side
        self.version += 1
        self.animator.cut_to(self.history)
