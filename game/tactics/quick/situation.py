"""The fight as the actor finds it: who is near, where he can get to, and what that would risk."""

from collections.abc import Sequence
from math import inf

from game.crowd.people import NOBODY
from game.fight.actions import Move, Step
from game.fight.actions.command import Command
from game.fight.combat.opportunity import is_poised
from game.fight.combat.reach import Limits, can_strike, limits_of, squares_reaching
from game.fight.movement.movement_range import Reach, looks_clear
from game.fight.objectives.common import may_rally
from game.fight.perception.awareness import known_to
from game.fight.state.bodies import block_at, footing, whole_span
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.street.compass import halves_within
from game.street.street import Square
from game.tactics.melee import by_distance, showing_fight
from game.tactics.moving import if_allowed
from game.tactics.quick.appraisal import Best, best_blows
from game.tactics.quick.goal import Goal
from game.tactics.quick.prospects import Manner
from game.tactics.quick.sheets import HORIZON, measure, sheet_of, threat_of
from game.tactics.quick.temperaments import TEMPERAMENTS
from game.tactics.quick.tumbling import tumble_along, tumbles_well
from game.tactics.quick.worth import Stake, frailty, price_of_murder, stake_in
from game.tactics.reacting import would_react
from rules.value import Value

EACH_HALF_SQUARE = 0.005
"""What walking costs, which is only enough to settle a tie."""

TUMBLING = 0.25
"""The share of the risk of a walk that is left for a good tumbler."""

_A_STEP = 3


class Option(Value, frozen=True):
    """One way to spend the turn: get to `square`, and there give `act`."""

    worth: float
    square: Square
    act: Command


def _would_strike(fight: Fight, foe: Fighter) -> bool:
    """Whether `foe` would take an attack of opportunity on the actor."""
    unspent = foe.id not in fight.turn.provoked and is_poised(fight, foe, fight.actor)
    return unspent and would_react(fight, foe)


class Situation:
    """What `actor` has to weigh for one command. It holds until the fight changes."""

    def __init__(self, fight: Fight, actor: Fighter, goal: Goal) -> None:
        self.fight, self.actor, self.goal, self.scene = fight, actor, goal, fight.scene
        self.sheet, self.span, turn = sheet_of(actor), whole_span(actor), fight.turn
        self.temperament = TEMPERAMENTS[actor.role.tactic]
        self._murder: float | None = None
        self.fallen = [one for one in fight.order if one.fallen and one.ledger and one.present]
        """The named characters who are down."""
        foes = showing_fight(goal.foes)
        self.near = by_distance(fight, actor, foes + self._down_for_now() if self.fallen else foes)
        self.reach_in_halves = halves_within(limits_of(actor, actor.profile.melee)[1]) + 1
        self.known = fight.visible_foes(actor)
        self.door: Square | None = None
        """The square behind a door that he is holding, and will not go beyond."""
        self.least = -inf
        """The worth of the best option so far. Those that cannot beat it need not be worked out."""
        self.engaged = bool(self.near) and can_strike(
            fight, actor, self.near[0][2], actor.profile.melee
        )
        self.walk = walk_left(fight, keep=1) if self._might_walk() else 0
        self._ground = fight.layout.bare
        self.steps = set() if turn.walked or turn.stepped else self._free_steps()
        """The squares that he could take a 5-foot step to."""
        self._stakes: dict[int, Stake] = {}
        self._reach: Reach | None = None
        self._direct: Reach | None = None
        self.danger: dict[Square, float] = {}
        """What the blows that he would stand within reach of are reckoned to cost, by square."""
        self.poised: list[tuple[Fighter, float, Sequence[Square]]] = []
        """Those who would strike if he dropped his guard, with what that costs, and where."""
        may_provoke = bool(
            self.walk or actor.profile.has_powers or actor.creature.ranged or self.fallen
        )
        if may_provoke or self.steps:
            self._look_at_the_foes(may_provoke)
        self.pressure = self.pressure_at(actor.at) if self.poised else 0

    def _free_steps(self) -> set[Square]:
        fight = self.fight
        steps, on = footing(fight, self.actor).steps[self.actor.at], fight.crowd.on
        return {
            square
            for square, cost in steps.items()
            if cost <= _A_STEP
            and ((on[square] == NOBODY and self.span == 1) or looks_clear(fight, square))
        }

    def _might_walk(self) -> bool:
        """Whether walking is worth a thought. With a foe at hand, it is only for a reason."""
        if self.goal.in_passing or not self.engaged or self.near[0][2].fallen:
            return not self.goal.in_passing
        if self.fight.turn.walked and not self.fight.turn.tumbled:
            return False
        has_a_mark = self.scene.target is not None and self.near[0][1] != self.scene.target
        return (
            has_a_mark
            or measure(self.scene, self.actor.creature).heals
            or tumbles_well(self.fight, self.actor)
        )

    def _down_for_now(self) -> list[Fighter]:
        fight, side, foes = self.fight, self.actor.side, self.fight.foes_of(self.actor)
        down = (one for one in self.fallen if one.id in foes)
        return [one for one in down if self.may_rise(one) and known_to(fight, side, one)]

    def may_rise(self, fallen: Fighter) -> bool:
        """Whether somebody who has `fallen` will soon be up again, unless he is seen to."""
        if (mends := fallen.creature.regeneration) and fallen.present and not fallen.dead:
            return fallen.nonlethal - fallen.hp < mends * HORIZON
        return may_rally(self.fight, fallen)

    def _look_at_the_foes(self, may_provoke: bool) -> None:
        fight, actor, danger = self.fight, self.actor, self.danger
        nearest = min(self.near[0][0], 2 * self.walk) if self.near else 0
        within = max(self.walk, nearest, _A_STEP if self.steps else 0) + _A_STEP * self.span
        apart, here, each_point = fight.layout.half_squares, actor.at, 0.0
        for foe in self.known:
            profile = foe.profile
            if apart(here, foe.at) > within and profile.span == 1 and not profile.melee.reach:
                continue
            if actor.id not in fight.foes_of(foe):
                continue
            each_point = each_point or frailty(self.stake(actor))
            a_blow, a_round = threat_of(self.scene, foe.creature, actor.creature.ac)
            squares = self.squares_reaching(foe, limits_of(foe, profile.melee))
            cost = self.temperament.caution * each_point * a_round
            for square in squares:
                danger[square] = danger.get(square, 0) + cost
            may_strike = may_provoke and (
                self.walk or here in squares or not self.steps.isdisjoint(squares)
            )
            if may_strike and foe.opportunities and _would_strike(fight, foe):
                self.poised.append((foe, each_point * a_blow, squares))

    def stake(self, person: Fighter) -> Stake:
        if (stake := self._stakes.get(person.id)) is None:
            if self._murder is None and person.side != self.actor.side:
                self._murder = price_of_murder(self.fight, self.actor)
            stake = stake_in(self.fight, self.actor, person, self._murder or 0)
            self._stakes[person.id] = stake
        return stake

    def best_blows(self, foe: Fighter, manner: Manner) -> list[Best]:
        """The actor's best blows at `foe` in this `manner`. Tricks are only for named foes."""
        if not self.actor.wards.get(foe.id, True) and "warded" in foe.profile.traits:
            return []
        return best_blows(self.scene, self.sheet, sheet_of(foe), manner, self.stake(foe), foe.named)

    def squares_reaching(self, other: Fighter, limits: Limits) -> tuple[Square, ...]:
        """Where the actor would be at a distance from `other` that is within `limits`."""
        return squares_reaching(self._ground, block_at(self.fight, other), self.span, limits)

    def pressure_at(self, square: Square) -> float:
        """What the attacks of opportunity would cost the actor, if he provoked them on `square`."""
        return sum([cost for _, cost, squares in self.poised if square in squares])

    @property
    def reach(self) -> Reach:
        """Where the actor can walk with an action to spare, keeping clear of foes if he can."""
        if self._reach is None:
            self._reach = Reach(self.fight, self.walk, [foe.at for foe, _, _ in self.poised])
        return self._reach

    def standing_squares(self) -> list[Square]:
        """Where the actor is, and where he can step to. From these he has a whole turn."""
        return [self.actor.at, *sorted(self.steps)]

    def _beyond(self, square: Square) -> bool:
        """Whether `square` is on the foes' side of the actor's `door`."""
        assert self.door is not None
        walks = self.fight.layout.toward((self.near[len(self.near) // 2][2].at,), square).item
        return bool(walks(square) < walks(self.door) - 1)

    def is_allowed(self, square: Square) -> bool:
        """Whether `square` is within the goal's leash, or at least no further outside it."""
        if self.door is not None and self._beyond(square):
            return False
        post, apart = self.goal.post, self.fight.layout.half_squares
        return post is None or apart(square, post) <= max(
            self.goal.leash, apart(self.actor.at, post)
        )

    def cost_of(self, square: Square, whole_turn: bool = False) -> float | None:
        """What it costs to get to `square` and stay, or None if that leaves no time to act."""
        danger = self.danger.get(square, 0)
        if square == self.actor.at:
            return danger
        if (self.goal.post is not None or self.door is not None) and not self.is_allowed(square):
            return None
        if square in self.steps:
            return danger + EACH_HALF_SQUARE
        if whole_turn or self.walk < 2 or (effort := self.reach.effort(square)) is None:
            return None
        risk = 0.0
        if effort[0] or self.pressure:
            risk = self._risk_along((self.actor.at, *self.reach.path(square)[:-1]))
            risk *= TUMBLING if risk and self._tumble_to(square) else 1
        return danger + risk + EACH_HALF_SQUARE * effort[1]

    def _risk_along(self, trail: Sequence[Square]) -> float:
        left = set(trail)
        return sum([cost for _, cost, squares in self.poised if not left.isdisjoint(squares)])

    def _tumble_to(self, square: Square) -> Command | None:
        if not tumbles_well(self.fight, self.actor):
            return None
        if self._direct is None:
            self._direct = Reach(self.fight, self.walk, [])
        return tumble_along(self.fight, self.actor, self._direct.path(square), self.walk)

    def way_to(self, square: Square) -> Command | None:
        """The command that takes the actor to `square`, or the first part of the way."""
        if square in self.steps and (step := if_allowed(self.fight, Step(square))):
            return step
        if self.walk < 2 or square not in self.reach:
            return None
        path = self.reach.path(square)
        risky = self._risk_along((self.actor.at, *path[:-1]))
        return (risky and self._tumble_to(square)) or if_allowed(self.fight, Move(path))

    def first_command(self, option: Option) -> Command | None:
        """The next command toward `option`, if the rules allow it."""
        if option.square != self.actor.at:
            return self.way_to(option.square)
        return if_allowed(self.fight, option.act)
