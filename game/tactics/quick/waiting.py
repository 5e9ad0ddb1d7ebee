"""Whether to let foes come, and on what ground."""

from game.fight.actions import EndTurn, Ready
from game.fight.combat.reach import is_in_melee, squares_reaching
from game.fight.state.bodies import Block
from game.fight.state.fighter import Fighter
from game.street.compass import SQUARE_FEET, halves_within
from game.street.layout import Layout
from game.street.street import Square
from game.tactics.melee import maybe_beside
from game.tactics.quick.sheets import measure
from game.tactics.quick.situation import Option, Situation
from game.tactics.quick.temperaments import TEMPERAMENTS

FIRST_BLOW = 1.15
"""What a readied blow is worth, against one struck now: it comes first, and among friends."""

UNCERTAIN_BLOW = 0.8
"""Likewise, for a foe who has yet to show whether he will come."""

OUTSHOT = 0.25
"""The share of the enemy's menace that he may bring to bear from afar, and still be waited for."""

COMING = 4
"""The half-squares that a foe must gain in a turn. One who shoots and steps is not coming."""

AT_THE_DOOR = 7
"""Half-squares. With a foe so near, one who holds a narrow way keeps it though others fight."""

NARROW, WALLED = 2, 6
"""The most foes who can get at a square that is worth holding, and the most ways out of it."""

NEAREST = 4

_IDLING = 0.01


def _ground_gained(situation: Situation, foe: Fighter) -> int:
    """How many half-squares nearer to the actor `foe` has come, since his last turn began."""
    apart, here = situation.fight.layout.half_squares, situation.actor.at
    return 0 if foe.began_at is None else apart(foe.began_at, here) - apart(foe.at, here)


def has_time(situation: Situation, foe: Fighter, far: int) -> bool:
    """Whether the actor loses nothing by letting `foe`, `far` half-squares off, come to him."""
    fight, actor = situation.fight, situation.actor
    if situation.goal.eager or not foe.named or situation.danger.get(actor.at):
        return False
    if actor.id not in fight.foes_of(foe) or actor.id not in fight.intel[foe.side].seen:
        return False
    if _ground_gained(situation, foe) < 0:
        return False
    if is_joined(situation) and not (far <= AT_THE_DOOR and _is_narrow(situation, foe, actor.at)):
        return False
    return not is_outshot(situation)


def is_joined(situation: Situation) -> bool:
    """Whether the actor or a named friend is at blows with any of the nearest foes."""
    fight, side = situation.fight, situation.actor.side
    friends = [one for one in fight.standing if one.side == side and one.named]
    return any(
        is_in_melee(fight, friend, foe)
        for _, _, foe in situation.near[:NEAREST]
        for friend in maybe_beside(fight, foe, friends)
    )


def is_outshot(situation: Situation) -> bool:
    """Whether waiting would let the enemy do more from afar than the actor's side can."""
    ruleset, side = situation.scene.ruleset, situation.actor.side
    theirs = [measure(ruleset, foe.creature) for foe in situation.known if foe.named]
    if not (from_afar := sum(one.menace for one in theirs if one.keeps_his_distance)):
        return False
    ours = [measure(ruleset, one.creature) for one in situation.fight.standing if one.side == side]
    answer = sum(one.menace for one in ours if one.keeps_his_distance)
    return from_afar - answer > OUTSHOT * sum(one.menace for one in theirs)


def waiting_for(situation: Situation, foe: Fighter, far: int, blow: float) -> Option | None:
    """The wait for `foe`, if he is coming or may be. A `blow` at him is worth so much."""
    coming = _ground_gained(situation, foe) >= COMING
    patient = TEMPERAMENTS[situation.actor.role.tactic].patient
    if not (coming or (foe.began_at is None and patient)):
        return None
    square = _best_ground(situation, foe) if situation.fight.turn.fresh else situation.actor.at
    if far > halves_within(2 * foe.profile.speed + foe.profile.reach):
        return Option(_IDLING, square, EndTurn())
    return Option(blow * (FIRST_BLOW if coming else UNCERTAIN_BLOW), square, Ready("approach"))


def frontage(layout: Layout, mark: Square, square: Square) -> int:
    """How many who come from `mark` could get at `square`, without passing through it."""
    walks = layout.toward((mark,), square).item
    furthest = walks(square) + 1
    striking = squares_reaching(layout.bare, Block(square, 1), 1, (SQUARE_FEET, SQUARE_FEET))
    return sum([walks(at) <= furthest for at in striking])


def _is_narrow(situation: Situation, foe: Fighter, square: Square) -> bool:
    """Whether walls let fewer get at `square` than would like to."""
    walled = len(situation.fight.layout.steps[square]) <= WALLED
    most = min(NARROW, len(situation.known) - 1)
    return walled and frontage(situation.fight.layout, foe.at, square) <= most


def _best_ground(situation: Situation, foe: Fighter) -> Square:
    """A doorway or a narrow way for one who is outnumbered, or else where he stands."""
    fight, actor, steps = situation.fight, situation.actor, situation.fight.layout.steps
    friends = sum(one.side == actor.side for one in fight.standing)
    if len(situation.known) <= friends or situation.walk < 2 or situation.span > 1:
        return actor.at
    walled = [at for at in (actor.at, *situation.reach.others()) if len(steps[at]) <= WALLED]
    ranked = [
        (frontage(fight.layout, foe.at, square), cost, square)
        for square in walled
        if _is_narrow(situation, foe, square) and (cost := situation.cost_of(square)) is not None
    ]
    return min(ranked)[2] if ranked else actor.at
