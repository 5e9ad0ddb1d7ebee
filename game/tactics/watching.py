"""What guards do about a crime whose doer is not in sight: ask questions, and watch the exits."""

from game.fight.actions import Challenge, Search
from game.fight.actions.command import Command
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY
from game.street.street import Square
from game.tactics.memory import Scratch, notes_of
from game.tactics.moving import go_to, hurry_to, if_allowed

WATCHING = "watching"
"""Notes the square of the exit that a guard is to watch, or that he is SEARCHING instead."""

SEARCHING = -1

AT_HIS_POST = 3
"""Half-squares."""


def challenge(fight: Fight, actor: Fighter) -> Command | None:
    """`actor`'s challenge to a stranger who is seen beside a body, or his move to make it."""
    intel = fight.intel[actor.side]
    if actor.creature.animal or not (strangers := intel.seen - intel.foes - intel.challenged):
        return None
    for one in fight.standing:
        if one.id in strangers and one.side != actor.side:
            hail = Challenge(one.id)
            if not hail.refuse_target(fight, actor, one):
                return if_allowed(fight, hail) or go_to(fight, (one.at,), keep=1, short=AT_HIS_POST)
    return None


def exit_to_watch(fight: Fight, actor: Fighter, notes: Scratch) -> Square | None:
    """The exit that is `actor`'s to watch, once there is an alarm and somebody to keep in."""
    if fight.alarm is None or actor.side == PARTY or not fight.scene.terms.getaway:
        return None
    if WATCHING not in notes:
        notes[WATCHING] = _share_out(fight, actor.side, fight.alarm[1]).get(actor.id, SEARCHING)
    return None if notes[WATCHING] == SEARCHING else notes[WATCHING]


def _share_out(fight: Fight, side: str, trouble: Square) -> dict[int, Square]:
    """Posts for up to half of `side`'s free hands: the nearest of them to each likeliest exit."""
    apart, layout = fight.layout.half_squares, fight.layout
    hands = [one for one in fight.standing if one.side == side and _is_free(fight, one)]
    taken = {notes_of(fight, one).get(WATCHING, SEARCHING) for one in hands} - {SEARCHING}
    idle = [one for one in hands if WATCHING not in notes_of(fight, one)]
    gates = [gate for gate in fight.scene.street.gates if taken.isdisjoint(gate)]
    gates.sort(key=lambda gate: layout.toward(gate, trouble).item(trouble))
    posts = {}
    for gate in gates[: max(0, len(hands) // 2 - len(taken))]:
        post = min(gate, key=lambda at: apart(at, trouble))
        if able := [one for one in idle if one.id not in posts and layout.connected(one.at, post)]:
            posts[min(able, key=lambda one: apart(one.at, post)).id] = post
    return posts


def _is_free(fight: Fight, fighter: Fighter) -> bool:
    """Whether `fighter` is a guard or a fighting man with nobody left to look after."""
    ward = None if fighter.role.ward is None else fight.fighters[fighter.role.ward]
    needed = ward is not None and ward.side == fighter.side and ward.present and not ward.dead
    return fighter.has_scores and fighter.role.tactic in ("attack", "guard") and not needed


def watch_exit(fight: Fight, post: Square) -> Command | None:
    """The actor's move to `post`, or once there, his look about for anyone skulking."""
    return hurry_to(fight, (post,), short=AT_HIS_POST) or if_allowed(fight, Search())
