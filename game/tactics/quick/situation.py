"""The fight as the actor finds it: who is near, where he can get to, and what that would risk."""

from collections.abc import Sequence
from math import inf

from game.crowd.people import NOBODY
from game.fight.actions import Move, Step
from game.fight.actions.command import Command
from game.fight.combat.reach import can_strike, squares_reaching
from game.fight.engine import refuse_kind
from game.fight.movement.movement_range import Reach, looks_clear, unseen_by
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
from game.tactics.quick.appraisal import NO_BLOWS, BestBlows, best_blows
from game.tactics.quick.goal import Goal
from game.tactics.quick.sheets import HORIZON, measure, sheet_of, threat_of
from game.tactics.quick.temperaments import TEMPERAMENTS
from game.tactics.quick.tumbling import tumble_along, tumbles_well
from game.tactics.quick.worth import Stake, frailty, price_of_murder, stake_in
from game.tactics.reacting import dangers
from rules.d20.profile import Limits
from rules.value import Value

EACH_HALF_SQUARE = 0.005
"""What walking costs, which is only enough to settle a tie."""

TUMBLING = 0.25
"""The share of the risk of a walk that is left for a good tumbler."""

WORTH_A_HALT = 20
"""The least that one who has somewhere to be will stop for."""

_A_STEP = 3


class Option(Value, frozen=True):
    """One way to spend the turn: get to `square`, and there give `act`."""

    worth: float
    square: Square
    act: Command


Threat = tuple[Square, float, Sequence[Square]]
"""Where a foe stands, what a blow of his would cost the actor, and the squares that he reaches."""


class Situation:
    """What `actor` has to weigh for one command, and the best that he has been offered so far.

    It holds until the fight changes. What few options need is worked out only if one asks.
    """

    def __init__(self, fight: Fight, actor: Fighter, goal: Goal) -> None:
        self.fight, self.actor, self.goal, self.scene = fight, actor, goal, fight.scene
        self.sheet, self.span, weapon = sheet_of(actor), whole_span(actor), actor.profile.melee
        self.least: float = WORTH_A_HALT if goal.in_passing else -inf
        """The worth of the best option so far. Those that cannot beat it need not be worked out."""
        self.choice: Command | None = None
        """The first command of that option."""
        self.door: Square | None = None
        """The square behind a door that he is holding, and will not go beyond."""
        self._ground = fight.layout.bare
        self._murder: float | None = None
        self._blows: dict[int, BestBlows] = {}
        self._poised: list[Threat] | None = None
        self._reach: Reach | None = None
        self._direct: Reach | None = None

        self.fallen = [one for one in fight.order if one.fallen and one.ledger and one.present]
        """The named characters who are down."""
        foes = showing_fight(goal.foes)
        self.near = by_distance(fight, actor, foes + self._down_for_now() if self.fallen else foes)
        self.known = fight.visible_foes(actor)
        self.reach_in_halves = halves_within(actor.profile.limits[1]) + 1
        self.engaged = bool(self.near) and can_strike(fight, actor, self.near[0][2], weapon)
        self.walk = walk_left(fight, 1) if self._might_walk() else 0
        self.standing = self._free_steps() | {actor.at}
        """Where he is, and where he could take a 5-foot step to. There he has a whole turn."""
        self.can_step = len(self.standing) > 1
        self.danger: dict[Square, float] = {}
        """What the blows that he would stand within reach of are reckoned to cost, by square."""
        self._threats: list[Threat] = []
        only_strikes = not (self.fallen or actor.profile.has_powers or actor.creature.ranged)
        if self.walk or self.can_step or not only_strikes:
            self._look_at_the_foes()

    def _free_steps(self) -> set[Square]:
        fight, actor = self.fight, self.actor
        if fight.turn.walked or fight.turn.stepped:
            return set()
        steps, on = footing(fight, actor).steps[actor.at].items(), fight.crowd.on
        if self.span > 1 or unseen_by(fight, actor):
            return {at for at, cost in steps if cost <= _A_STEP and looks_clear(fight, at)}
        return {at for at, cost in steps if cost <= _A_STEP and on[at] == NOBODY}

    def _might_walk(self) -> bool:
        """Whether walking is worth a thought. With a foe at hand, it is only for a reason."""
        if self.goal.in_passing or not self.engaged or self.near[0][2].fallen:
            return not self.goal.in_passing
        if self.fight.turn.walked and not self.fight.turn.tumbled:
            return False
        has_a_mark = self.scene.target is not None and self.near[0][1] != self.scene.target
        return (
            has_a_mark
            or measure(self.scene.ruleset, self.actor.creature).heals
            or tumbles_well(self.fight, self.actor)
        )

    def _down_for_now(self) -> list[Fighter]:
        fight, side, foes = self.fight, self.actor.side, self.fight.foes_of(self.actor)
        return [
            one
            for one in self.fallen
            if one.id in foes and self.may_rise(one) and known_to(fight, side, one)
        ]

    def may_rise(self, fallen: Fighter) -> bool:
        """Whether somebody who has `fallen` will soon be up again, unless he is seen to."""
        if (mends := fallen.creature.regeneration) and fallen.present and not fallen.dead:
            return fallen.nonlethal - fallen.hp < mends * HORIZON
        return may_rally(self.fight, fallen)

    def _look_at_the_foes(self) -> None:
        fight, actor, danger = self.fight, self.actor, self.danger
        nearest = min(self.near[0][0], 2 * self.walk) if self.near else 0
        within = max(self.walk, nearest, _A_STEP * self.can_step) + _A_STEP * self.span
        fars = fight.layout.half_squares_from(actor.at, [foe.at for foe in self.known])
        caution, each_point = TEMPERAMENTS[actor.role.tactic].caution, 0.0
        for far, foe in zip(fars, self.known, strict=True):
            if far > within and foe.profile.span == 1 and not foe.profile.melee.reach:
                continue
            if actor.id not in fight.foes_of(foe):
                continue
            each_point = each_point or frailty(stake_in(fight, actor, actor, 0))
            a_blow, a_round = threat_of(self.scene.ruleset, foe.creature, actor.creature.ac)
            squares = self.squares_reaching(foe, foe.profile.limits)
            self._threats.append((foe.at, each_point * a_blow, squares))
            cost = caution * each_point * a_round
            for square in squares:
                danger[square] = danger[square] + cost if square in danger else cost

    def stake(self, person: Fighter) -> Stake:
        if self._murder is None and person.side != self.actor.side:
            self._murder = price_of_murder(self.fight, self.actor)
        return stake_in(self.fight, self.actor, person, self._murder or 0)

    def blows_at(self, foe: Fighter) -> BestBlows:
        """The actor's best blows at `foe`. Tricks are only for named foes."""
        if (found := self._blows.get(foe.id)) is None:
            if "warded" in foe.profile.traits and not self.actor.wards.get(foe.id, True):
                return NO_BLOWS
            ruleset, stake = self.scene.ruleset, self.stake(foe)
            found = best_blows(ruleset, self.sheet, sheet_of(foe), stake, foe.named)
            self._blows[foe.id] = found
        return found

    def squares_reaching(self, other: Fighter, limits: Limits) -> tuple[Square, ...]:
        """Where the actor would be at a distance from `other` that is within `limits`."""
        return squares_reaching(self._ground, block_at(self.fight, other), self.span, limits)

    @property
    def poised(self) -> list[Threat]:
        """The threats of those who would strike if the actor dropped his guard."""
        if self._poised is None:
            furthest = max(self.walk, _A_STEP) + _A_STEP
            ready = dangers(self.fight, furthest) if self._threats else ()
            self._poised = [threat for threat in self._threats if threat[0] in ready]
        return self._poised

    @property
    def pressure(self) -> float:
        return self.pressure_at(self.actor.at)

    def pressure_at(self, square: Square) -> float:
        """What the attacks of opportunity would cost the actor, if he provoked them on `square`."""
        return self._risk_of_leaving({square}) if square in self.danger else 0

    def _risk_of_leaving(self, left: set[Square]) -> float:
        return sum([cost for _, cost, squares in self.poised if not left.isdisjoint(squares)])

    @property
    def reach(self) -> Reach:
        """Where the actor can walk with an action to spare, keeping clear of foes if he can."""
        if self._reach is None:
            self._reach = Reach(self.fight, self.walk, [at for at, _, _ in self.poised])
        return self._reach

    def standing_squares(self) -> list[Square]:
        """The squares of `standing` in order, with the actor's own first."""
        return [self.actor.at, *sorted(self.standing - {self.actor.at})]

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
        if post is None or (far := apart(square, post)) <= self.goal.leash:
            return True
        return far <= apart(self.actor.at, post)

    def cost_of(self, square: Square, whole_turn: bool = False) -> float | None:
        """What it costs to get to `square` and stay, or None if that leaves no time to act."""
        danger = self.danger.get(square, 0)
        if square == self.actor.at:
            return danger
        if (self.goal.post is not None or self.door is not None) and not self.is_allowed(square):
            return None
        if square in self.standing:
            return danger + EACH_HALF_SQUARE
        if whole_turn or self.walk < 2 or (effort := self.reach.effort(square)) is None:
            return None
        risk = 0.0
        if effort[0] or (self.actor.at in self.danger and self.pressure):
            risk = self._risk_of_leaving({self.actor.at, *self.reach.path(square)[:-1]})
            risk *= TUMBLING if risk and self._tumble_to(square) else 1
        return danger + risk + EACH_HALF_SQUARE * effort[1]

    def _tumble_to(self, square: Square) -> Command | None:
        if not tumbles_well(self.fight, self.actor):
            return None
        if self._direct is None:
            self._direct = Reach(self.fight, self.walk, [])
        return tumble_along(self.fight, self.actor, self._direct.path(square), self.walk)

    def first_command(self, option: Option) -> Command | None:
        """The next command toward `option`, if the rules allow it."""
        fight, actor, square = self.fight, self.actor, option.square
        if square == actor.at:
            return if_allowed(fight, option.act)
        if square in self.standing and (step := if_allowed(fight, Step(square))):
            return step
        if self.walk < 2 or square not in self.reach or refuse_kind(fight, actor, Move):
            return None
        path = self.reach.path(square)
        tumbles = tumbles_well(fight, actor) and self._risk_of_leaving({actor.at, *path[:-1]})
        return (tumbles and self._tumble_to(square)) or Move(path)

    def offer(self, option: Option | None) -> None:
        """Make `option` the choice, if it beats the last and the rules allow it."""
        if option and option.worth > self.least and (command := self.first_command(option)):
            self.least, self.choice = option.worth, command
