"""Volunteers who would be late at a walk: who runs for which call, so that most are on time."""

from collections.abc import Iterator

import numpy as np

from game.crowd.crowd import Crowd
from game.crowd.people import COMING, NOBODY, NOWHERE
from game.crowd.running import Course, with_runs
from game.fight.mob import queues
from game.fight.mob.volunteers import HUSTLE, put_first
from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight
from game.fight.state.scene import TOWNSFOLK
from game.fight.turns.budget import pace
from game.street.compass import SQUARE_FEET, halves_within, step_cost
from game.street.kernel import SQUARES, Array
from game.street.paths import FAR, THROUGHOUT
from game.street.street import Square
from rules.mob.muster import HELP, Stance

OWN_SQUARE = step_cost(1, 2)
"""The most that a runner's way seems dearer than it is, if he has walked to a square on it."""

_Caller = tuple[int, Stance]
"""A fighter's id, and which of his two calls is meant."""


def hurry(fight: Fight, trails: Array) -> Array:
    """Let those who must run do so, in place of the walk in `trails`. Return the new trails."""
    within, at = halves_within(fight.rules.muster.join_within), fight.crowd.squares
    claims: dict[int, _Caller] = {}
    short: list[_Caller] = []
    lagging: list[tuple[int, _Caller]] = []
    for fighter, call in queues.open_calls(fight):
        distance, caller = fight.layout.toward((fighter.at,)).item, (fighter.id, call.stance)
        spare = max(0, call.queue.due - fight.round - 1)
        for place, person in enumerate(call.volunteers):
            if distance(at[person]) > within + (spare + place * call.queue.interval) * HUSTLE:
                lagging.append((person, caller))
        if not spare:
            for person in call.volunteers:
                if distance(at[person]) <= within:
                    claims[person] = caller
                    break
            else:
                short.append(caller)
    return _Race(fight, trails, claims).settle(short, lagging) if short or lagging else trails


def _paces(fight: Fight) -> Array:
    """For each row of the crowd, the squares that he walks for a move action."""
    paces = np.array([role.creature.speed // SQUARE_FEET for role in fight.scene.commoners])
    paces = paces[fight.crowd.people["role"]]
    for one in fight.fighters.values():
        if one.side == TOWNSFOLK:
            paces[one.id] = pace(one)
    return paces


def _is_free(crowd: Crowd, runner: int, squares: Array) -> Array:
    """For each of `squares`, whether nobody but the `runner` is on it."""
    occupants = crowd.occupant[squares]
    return (occupants == NOBODY) | (occupants == runner)


class _Race:
    """One round's sharing out of adults among the calls that fall due in the next."""

    def __init__(self, fight: Fight, trails: Array, claims: dict[int, _Caller]) -> None:
        self.fight, self.trails, self.claims = fight, trails, claims
        self.within = halves_within(fight.rules.muster.join_within)
        self.starts = fight.crowd.starts(fight.layout, trails)
        self.runs: dict[int, list[Square]] = {}
        self._able: dict[_Caller, list[int]] = {}
        self._paces = _paces(fight)
        big = (one for one in fight.fighters.values() if one.present and one.profile.span > 1)
        self._under_the_big = np.array(
            [at for one in big for at in squares_of(fight, one)], SQUARES
        )
        self._blockers = [
            (one.side, square)
            for one in fight.standing
            if one.named
            for square in squares_of(fight, one)
        ]

    def settle(self, short: list[_Caller], lagging: list[tuple[int, _Caller]]) -> Array:
        """Find somebody for each call that is `short`, and send on those who are `lagging`."""
        fight = self.fight
        for caller in short:
            self._claim(caller, set())
        for person, caller in self.claims.items():
            if self._distance(person, caller) > self.within:
                self._run(person, caller)
            if fight.crowd.squares[person] != NOWHERE:
                put_first(fight, fight.fighters[caller[0]], caller[1], person)
        for person, caller in lagging:
            if person not in self.claims and fight.crowd.moods[person] == COMING:
                self._run(person, caller)
        return with_runs(self.trails, self.runs) if self.runs else self.trails

    def _claim(self, caller: _Caller, tried: set[int]) -> bool:
        """Find `caller` somebody, if need be by taking him from a call that can find another."""
        taken = []
        for person in self._candidates(caller):
            if person not in self.claims:
                self.claims[person] = caller
                return True
            taken.append(person)
        for person in taken:
            if person not in tried:
                tried.add(person)
                if self._claim(self.claims[person], tried):
                    self.claims[person] = caller
                    return True
        return False

    def _candidates(self, caller: _Caller) -> Iterator[int]:
        """Those who could join for `caller` next round, the best first."""
        onlooker = self.fight.crowd.call(self._field(caller), self.within)
        if onlooker != NOBODY and self._distance(onlooker, caller) <= self.within:
            yield onlooker
        if caller not in self._able:
            self._able[caller] = self._in_reach(caller)
        yield from self._able[caller]

    def _in_reach(self, caller: _Caller) -> list[int]:
        crowd = self.fight.crowd
        people = np.flatnonzero(crowd.may_join() & (crowd.aware > 0) & (self.starts != NOWHERE))
        if not len(people):
            return []
        at, budgets, starts = crowd.at[people], self._budgets(people), self.starts[people]
        limit = int(budgets.max()) + OWN_SQUARE
        costs = self._course(caller, limit).costs[starts]
        costs[(at != NOWHERE) & (self._field(caller)[at] <= self.within)] = 0
        for one in np.flatnonzero((costs > budgets) & (costs <= budgets + OWN_SQUARE)):
            costs[one] = self._course(caller, limit, people[one]).costs[starts[one]]
        able = costs <= budgets
        return list(people[able][np.argsort(costs[able], kind="stable")].tolist())

    def _budgets(self, people: Array) -> Array:
        """The half-squares that each of `people` can run. Coming out of doors takes a step."""
        indoors = self.trails[0, people] == NOWHERE
        steps = self._paces[people] * self.fight.rules.crowd.run - indoors
        return steps * step_cost(0, 1) + 1

    def _run(self, person: int, caller: _Caller) -> None:
        """Have `person` run from where he began the round, if that gets him further."""
        fight, crowd, start = self.fight, self.fight.crowd, self.starts.item(person)
        budget = self._budgets(np.array([person])).item()
        detour = min(FAR - 1, 2 * self._field(caller).item(start) + budget)
        course, walked_to = self._course(caller, detour, person), crowd.squares[person]
        way = course.run(start, budget)
        if way and course.costs[way[-1]] < (FAR if walked_to < 0 else course.costs[walked_to]):
            crowd.move(person, way[-1])
            crowd.facings[person] = fight.layout.bearing(way[-1], fight.fighters[caller[0]].at)
            self.runs[person] = [NOWHERE, *way] if self.trails[0, person] == NOWHERE else way

    def _course(self, caller: _Caller, limit: int, runner: int = NOBODY) -> Course:
        """The way to within joining distance. Only a named fighter of another side bars it."""
        fight, crowd, fighter = self.fight, self.fight.crowd, self.fight.fighters[caller[0]]
        side = fighter.side if caller[1] is HELP else None
        barred = [square for own, square in self._blockers if own != side]
        near = fight.layout.box(fighter.at, fight.rules.muster.join_within)
        goals = near[(self._field(caller)[near] <= self.within) & _is_free(crowd, runner, near)]
        squares = np.concatenate([crowd.at[crowd.at != NOWHERE], self._under_the_big])
        allies = crowd.at[crowd.mood == COMING]
        until = THROUGHOUT if runner == NOBODY else self.starts.item(runner)
        taken = squares[~_is_free(crowd, runner, squares)]
        return Course(fight.layout, taken, allies, barred, goals, max(0, limit), until)

    def _field(self, caller: _Caller) -> Array:
        return self.fight.layout.toward((self.fight.fighters[caller[0]].at,))

    def _distance(self, person: int, caller: _Caller) -> int:
        square = self.fight.crowd.squares[person]
        return FAR if square == NOWHERE else int(self._field(caller).item(square))
