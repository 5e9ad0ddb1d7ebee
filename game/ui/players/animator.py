"""Plays a fight for the players, from only what they may know of it."""

from collections import deque
from collections.abc import Sequence

from game.fight.history import History, Moment
from game.fight.narration import Narrator
from game.fight.state.events import Event
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY
from game.ui.animation.animator import Animator, Script
from game.ui.animation.secrecy import Knowledge
from game.ui.players.public_events import Onlooker
from game.ui.players.public_fight import public_knowledge
from game.ui.players.sight import Chart


class PlayersAnimator(Animator):
    """The `follower` of the game master's animator. It keeps no log and no captions."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._shown: Moment | None = None
        super().__init__(history, PARTY)

    def cut_to(self, history: History) -> None:
        """Show the history's present, unless that is so already, as when only his view changes."""
        if self._shown is not history.moments[history.now]:
            self._script, self.chart = None, Chart.of(history.moments[: history.now + 1])
            self.stage.settle(self._learn(history.view()))
            self.stage.calm()

    def play(self, happened: Sequence[Event], after: Fight) -> None:
        self.finish()
        stage, self.chart = self.stage, self.chart.after(after)
        before, known = Knowledge(stage.fight, stage.hidden, stage.masked), self._learn(after)
        public = Onlooker(before, known, stage.in_sight).watch(happened)
        self._begin(Script(deque(enumerate(public)), {}, Narrator.of(known.fight), known))
        self.run(0)  # what has nothing to show must take no time

    def _learn(self, fight: Fight) -> Knowledge:
        """Look about in `fight`, which is the history's present, and return what is known of it."""
        self._shown = self._history.moments[self._history.now]
        known, self.stage.in_sight = public_knowledge(fight, self.chart)
        return known

    def _tell_next(self, script: Script) -> None:
        script.untold.popleft()
