"""Who chooses each command of a fight: a user's plan or function, quick play, or the expert."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import NamedTuple

from game.expert.belief import belief_from, believe, outset
from game.expert.levels import ALL_QUICK, Level, Levels
from game.expert.sightings import Sightings, noted, recalled
from game.expert.thinking import Decision, Question, think
from game.expert.turning_points import Standing, standing_of
from game.expert.work import SECOND, Work
from game.fight.actions.command import Command
from game.fight.history import History
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY, Scene, is_enemy_side
from game.tactics.choice import choose
from game.tactics.plans import NO_PLAN, Plan
from game.tactics.scripting import Function, choose_by

__all__ = ["Decision", "Effort", "Lineup", "Memory", "Player", "Progress", "Question", "think"]

Progress = Callable[[float], None]
"""Is told how much of some thinking is done, from 0 to 1."""


class Effort(NamedTuple):
    """How much the experts of one fight think, between them."""

    opening: Work = 24 * SECOND  # which a batch of fights shares
    turning_point: Work = 0.8 * SECOND
    fight: Work = 1.4 * SECOND  # at all its turning points together


USUAL = Effort()


class Mind(NamedTuple):
    """What one expert side keeps between commands."""

    plan: Plan | None = None  # until it has thought of its opening
    sightings: Sightings = MappingProxyType({})
    made_for: Standing | None = None
    made_in: int = -1  # round
    spent: Work = 0


Memory = Mapping[str, Mind]
"""What a `Player` keeps, by side. It is replaced and never changed, so it can be kept for undo."""


@dataclass(frozen=True)
class Lineup:
    """How a fight is to be played. It pickles, and makes a `Player` for each fight."""

    plan: Plan = NO_PLAN  # the fighters whom it or `functions` name are not the expert's
    levels: Levels = ALL_QUICK
    functions: tuple[tuple[int, Function], ...] = ()
    openings: Mapping[str, Plan] = field(default_factory=dict)  # by side
    effort: Effort = field(default_factory=lambda: USUAL)

    def experts(self, scene: Scene) -> list[str]:
        """The sides of `scene` that play as experts."""
        party, foes = (level is Level.EXPERT for level in map(Level, self.levels))
        return [
            one for one in scene.sides if (party if one == PARTY else foes and is_enemy_side(one))
        ]

    def spoken_for(self) -> frozenset[int]:
        return frozenset({*self.plan.scripts, *dict(self.functions)})

    def own_plan(self, scene: Scene, side: str) -> Plan:
        """The part of the user's plan that `side` knows, which is its own."""
        scripts = {at: one for at, one in self.plan.scripts.items() if scene.roles[at].side == side}
        return replace(self.plan, scripts=scripts)

    def opening_question(self, start: Scene | History, side: str) -> Question:
        """What `side` must think about before it plays from `start`, whatever the seed."""
        if isinstance(start, History) and any(
            one.events for one in start.moments[1 : start.now + 1]
        ):
            belief = believe(start, side)
        else:
            belief = outset(start.fight.scene if isinstance(start, History) else start, side)
        scene, roused = belief.fight.scene, belief.fight.intel[side].alerted
        budget = roused * self.effort.opening / len(self.experts(scene))
        return Question(belief, self.own_plan(scene, side), self.spoken_for(), budget, True)

    def prepared(self, start: Scene | History, progress: Progress | None = None) -> "Lineup":
        """This lineup with the experts' first plans worked out, for any fight from `start`."""
        scene, openings = (
            start.fight.scene if isinstance(start, History) else start,
            {**self.openings},
        )
        sides = [side for side in self.experts(scene) if side not in openings]
        for done, side in enumerate(sides):
            for step in think(self.opening_question(start, side)):
                if isinstance(step, Decision):
                    openings[side] = step.plan
                elif progress:
                    progress((done + step) / len(sides))
        return replace(self, openings=openings)

    def player(self, history: History | None = None) -> "Player":
        """A player for one fight: from its start, or else from where `history` stands."""
        return Player(self, history)


class Player:
    """Gives every command of one fight. Call it with the fight before each."""

    def __init__(self, lineup: Lineup, history: History | None = None) -> None:
        self.lineup, self._functions = lineup, dict(lineup.functions)
        self._all_quick = lineup.levels == ALL_QUICK
        self._openings: dict[str, Question] = {}
        self.memory: Memory = {}
        for side in lineup.experts(history.fight.scene) if history else ():
            assert history is not None
            self._keep(side, Mind(lineup.openings.get(side), recalled(history, side)))
            if side not in lineup.openings:
                self._openings[side] = lineup.opening_question(history, side)

    def __call__(self, fight: Fight) -> Command:
        """The next command for whoever decides, after any thinking that is due."""
        while not self._all_quick and (question := self.question(fight)):
            *_, decision = think(question)
            assert isinstance(decision, Decision)
            self.adopt(decision)
        return self.command(fight)

    def _keep(self, side: str, mind: Mind) -> None:
        self.memory = {**self.memory, side: mind}

    def question(self, fight: Fight) -> Question | None:
        """Take note of `fight`, and return what there is to think about before the next command."""
        lineup = self.lineup
        for side in lineup.experts(fight.scene):
            mind = self.memory.get(side) or Mind(lineup.openings.get(side))
            self._keep(side, mind._replace(sightings=noted(fight, side, mind.sightings)))
        side = fight.actor.side
        if side not in self.memory or not fight.actor.named or fight.outcome:
            return None
        if (plan := self.memory[side].plan) is None:
            return self._openings.get(side) or lineup.opening_question(fight.scene, side)
        opens = fight.turn.fresh and not fight.pending
        return self._at_a_turning_point(fight, side, plan) if opens else None

    def _at_a_turning_point(self, fight: Fight, side: str, plan: Plan) -> Question | None:
        mind, effort, sides = self.memory[side], self.lineup.effort, len(self.memory)
        standing = standing_of(fight, side, plan, mind.sightings)
        if mind.made_for is None:  # the plan is new
            self._keep(side, mind._replace(made_for=standing, made_in=fight.round))
            return None
        budget = min(effort.turning_point, effort.fight / sides - mind.spent)
        spent = budget <= effort.turning_point / 2
        if standing == mind.made_for or mind.made_in == fight.round or spent or not standing.roused:
            return None
        belief = belief_from(fight, side, mind.sightings)
        return Question(belief, plan, self.lineup.spoken_for(), budget)

    def adopt(self, decision: Decision) -> None:
        mind = self.memory[decision.side]
        spent = mind.spent + decision.spent
        self._keep(decision.side, mind._replace(plan=decision.plan, made_for=None, spent=spent))

    def command(self, fight: Fight) -> Command:
        """The next command by the plans that stand. It never thinks."""
        actor = fight.actor
        if self._functions and (function := self._functions.get(actor.id)):
            return choose_by(function, fight)
        mind = self.memory.get(actor.side)
        return choose(fight, mind.plan if mind and mind.plan else self.lineup.plan)
