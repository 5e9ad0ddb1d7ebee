"""The options of one who has no foe at hand: to let them come, on good ground, or to go to them."""

from collections.abc import Iterator

from game.fight.actions import EndTurn, Move, Ready
from game.fight.actions.command import Command
from game.fight.combat.reach import is_in_melee, limits_of
from game.fight.movement.movement_range import squares_to_flank
from game.fight.state.bodies import squares_of
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import pace, walk_left
from game.street.compass import halves_within
from game.street.street import Square
from game.tactics.melee import close_with
from game.tactics.moving import go_to, if_allowed, if_safe
from game.tactics.quick.prospects import Manner
from game.tactics.quick.sheets import HORIZON, measure
from game.tactics.quick.situation import Option, Situation

FIRST_BLOW = 1.15
"""What a readied blow is worth, against one struck now: it comes first, and among friends."""

OUTSHOT = 0.25
"""The share of the enemy's menace that he may bring to bear from afar, and still be waited for."""

NEAREST = 4

AT_THE_DOOR = 7
"""Half-squares. With a foe so near, one who holds a narrow way keeps it though others fight."""


_WALLED = 6  # ways out of a square, or fewer


def _blow_at(situation: Situation, foe: Fighter) -> float:
    """What a blow at `foe` would be worth, with a flank if a friend is at him already."""
    flanked = squares_to_flank(situation.fight, situation.actor, foe)
    found = situation.best_blows(foe, Manner.FLANKING if flanked else Manner.MELEE)
    return (found[0].single or found[0].whole).worth if found else 0


def _has_come_nearer(situation: Situation, foe: Fighter) -> int:
    """How many half-squares nearer to the actor `foe` has come, since his last turn began."""
    apart, here = situation.fight.layout.half_squares, situation.actor.at
    return 0 if foe.began_at is None else apart(foe.began_at, here) - apart(foe.at, here)


def _is_joined(situation: Situation) -> bool:
    """Whether the actor or a named friend is at blows with any of the nearest foes."""
    fight, side = situation.fight, situation.actor.side
    friends = [one for one in fight.standing if one.side == side and one.named]
    foes = [foe for _, _, foe in situation.near[:NEAREST]]
    return any(is_in_melee(fight, friend, foe) for foe in foes for friend in friends)


def _is_outshot(situation: Situation) -> bool:
    """Whether waiting would let the enemy do more from afar than the actor's side can."""
    scene, side = situation.scene, situation.actor.side
    theirs = [measure(scene, foe.creature) for foe in situation.known if foe.named]
    if not any(one.keeps_his_distance for one in theirs):
        return False
    ours = [measure(scene, one.creature) for one in situation.fight.standing if one.side == side]
    his, our = (
        sum(one.menace for one in each if one.keeps_his_distance) for each in (theirs, ours)
    )
    return his - our > OUTSHOT * sum(one.menace for one in theirs)


def _may_wait(situation: Situation, foe: Fighter) -> bool:
    """Whether `foe` knows of the actor and would have to come to him, and there is time for it."""
    fight, actor = situation.fight, situation.actor
    if situation.goal.eager or not foe.named or not fight.layout.connected(actor.at, foe.at):
        return False
    if actor.id not in fight.foes_of(foe) or actor.id not in fight.intel[foe.side].seen:
        return False
    return _has_come_nearer(situation, foe) >= 0


def closing(situation: Situation) -> Iterator[Option]:
    """Waiting for the nearest foe who can be got at, or walking toward him."""
    fight, actor = situation.fight, situation.actor
    near = (each for each in situation.near if fight.layout.connected(actor.at, each[2].at))
    sized = ((far, foe, _blow_at(situation, foe)) for far, _, foe in near)
    far, foe, blow = next((each for each in sized if each[2]), (0, None, 0))
    if foe is None or FIRST_BLOW * blow <= situation.least:
        return
    wary = not situation.danger.get(actor.at) and _may_wait(situation, foe)
    if wary and _is_joined(situation):
        wary = far <= AT_THE_DOOR and _is_worth_holding(situation, foe, actor.at)
    wary = wary and not _is_outshot(situation)
    coming = _has_come_nearer(situation, foe) > 0
    if wary and (coming or (foe.began_at is None and situation.temperament.patient)):
        yield from _waiting(situation, foe, far, blow * (FIRST_BLOW if coming else 0.8))
        return
    if far <= situation.walk + situation.reach_in_halves and situation.least > 0:
        return  # he can strike now, which no walk makes up for
    stride = halves_within(pace(actor) * 5)
    worth = blow * max(0.2, 1 - (1 + far // (3 * stride + 1)) / HORIZON) - situation.pressure
    if worth > situation.least and (move := _advance(situation, foe, far, wary)):
        yield Option(worth, actor.at, move)


def press_on(situation: Situation) -> Command | None:
    """The move toward a foe, if any, with which the actor follows a spell or a throw."""
    moves = (one.act for one in closing(situation) if isinstance(one.act, Move))
    return None if situation.engaged else next(moves, None)


def _waiting(situation: Situation, foe: Fighter, far: int, worth: float) -> Iterator[Option]:
    actor, strides = situation.actor, 2 * pace(foe) * 5
    arrives = far <= halves_within(strides + foe.profile.reach)
    square = _best_ground(situation, foe) if situation.fight.turn.fresh else actor.at
    act = Ready("approach") if arrives else EndTurn()
    yield Option(worth if arrives else min(worth, 0.01), square, act)


def _frontage(situation: Situation, foe: Fighter, square: Square) -> int:
    """How many who come from where `foe` is could get at `square`, without passing through it."""
    walks = situation.fight.layout.toward((foe.at,), square).item
    beside = situation.fight.layout.around[square]
    return sum(walks(at) <= walks(square) + 1 for at in beside)


def _is_worth_holding(situation: Situation, foe: Fighter, square: Square) -> bool:
    """Whether walls let fewer get at `square` than would like to, and two at the most."""
    walled = len(situation.fight.layout.steps[square]) <= _WALLED
    return walled and _frontage(situation, foe, square) < min(3, len(situation.known))


def _best_ground(situation: Situation, foe: Fighter) -> Square:
    """A doorway, a corner or a narrow way for one who is outnumbered, or else where he stands."""
    fight, actor = situation.fight, situation.actor
    friends = sum(one.side == actor.side for one in fight.standing)
    if len(situation.known) <= friends or situation.walk < 2 or situation.span > 1:
        return actor.at
    steps = fight.layout.steps
    squares = [at for at in (actor.at, *situation.reach.others()) if len(steps[at]) <= _WALLED]
    ranked = [
        (_frontage(situation, foe, square), cost, square)
        for square in squares
        if _is_worth_holding(situation, foe, square)
        and (cost := situation.cost_of(square)) is not None
    ]
    return min(ranked)[2] if ranked else actor.at


def _advance(situation: Situation, foe: Fighter, far: int, wary: bool) -> Command | None:
    """A move toward `foe`. One who is `wary` stops short on his guard, and not in reach unready."""
    fight, actor = situation.fight, situation.actor
    reach = halves_within(limits_of(actor, actor.profile.melee)[1])
    if wary and far <= walk_left(fight) + reach:
        nearer = go_to(fight, squares_of(fight, foe), keep=1, short=2 * reach)
        move = nearer or if_allowed(fight, Ready("approach"))
    else:
        arrives = far <= walk_left(fight) + reach
        move = (
            arrives and if_safe(fight, close_with(fight, actor, [foe], walk_left(fight)))
        ) or None
        move = move or go_to(fight, squares_of(fight, foe))
    path = move.route(fight, actor) if move else ()
    return move if not path or situation.is_allowed(path[-1]) else None
