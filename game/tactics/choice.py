"""The next command for whoever's turn it is."""

from collections.abc import Iterator
from functools import partial

from game.fight import deeds
from game.fight.actions import Denounce, EndTurn, StandUp, Surrender
from game.fight.command import Command
from game.fight.engine import play
from game.fight.events import Event
from game.fight.fighter import Fighter, Request
from game.fight.history import History
from game.fight.scene import PARTY
from game.fight.state import Fight
from game.tactics import arresting, orders
from game.tactics.engaging import AT_HAND
from game.tactics.going import go_to, if_allowed, run_from
from game.tactics.plans import NO_PLAN, Plan
from game.tactics.roles import TACTICS, Tactic, hold
from rules.powers import Condition

END_TURN = EndTurn()
_COMPELLING = frozenset({Condition.FRIGHTENED, Condition.CHARMED})

ELBOW_ROOM = 20
"""Feet that someone who has agreed to stand aside keeps from where he stood."""


def choose(fight: Fight, plan: Plan = NO_PLAN, tactic: Tactic | None = None) -> Command:
    """A legal command, by the `tactic` given or else by the plan or the fighter's own.

    Choosing rolls no dice, and changes nothing but the fighter's notes.
    """
    actor, turn = fight.actor, fight.turn
    if tactic is None:
        if plan.scripts and (script := plan.scripts.get(actor.id)):
            tactic = partial(orders.follow, script)
        elif (tactic := TACTICS[actor.role.tactic]) is hold:
            return END_TURN
    if fight.secrets and deeds.can_denounce(fight, actor):
        return Denounce()
    if not (turn.actions or turn.leg_actions) and actor.at not in fight.scene.exits:
        return END_TURN
    if actor.hp <= 0 and _is_finished(fight, actor):
        return Surrender()
    bewitched = actor.conditions and not _COMPELLING.isdisjoint(actor.conditions)
    if actor.grappling or actor.prone or actor.favour or bewitched:
        return _compelled(fight, actor) or END_TURN
    command = tactic(fight, actor)
    if command is None:
        return END_TURN
    return command if turn.actions else if_allowed(fight, command) or END_TURN


def _compelled(fight: Fight, actor: Fighter) -> Command | None:
    """What he does whatever his tactic or his orders."""
    if actor.grappling:
        return arresting.wrestle(fight, actor)
    if actor.prone:
        return if_allowed(fight, StandUp())
    foes = [foe.at for foe in fight.visible_foes(actor)]
    if Condition.FRIGHTENED in actor.conditions:
        return run_from(fight, foes)
    return _oblige(fight, actor) if actor.favour else None


def _is_finished(fight: Fight, actor: Fighter) -> bool:
    """Disabled, with a foe beside him: one more effort would leave him dying."""
    if actor.side == PARTY or not actor.named:
        return False
    return any(fight.layout.distance(actor.at, foe.at) <= 5 for foe in fight.visible_foes(actor))


def _oblige(fight: Fight, actor: Fighter) -> Command | None:
    assert actor.favour is not None
    asker = fight.fighters[actor.favour.to]
    if actor.favour.request is Request.FOLLOW:
        return go_to(fight, (asker.at,), short=AT_HAND) if asker.present else None
    if fight.turn.fresh and fight.layout.distance(actor.at, actor.role.at) < ELBOW_ROOM:
        return run_from(fight, [asker.at, actor.role.at])
    return None


def play_out(fight: Fight, plan: Plan = NO_PLAN) -> Iterator[Event]:
    """Let tactics play every side to the end."""
    yield from fight.take_events()
    while not fight.outcome:
        yield from play(fight, choose(fight, plan))


def play_to_the_end(history: History, plan: Plan = NO_PLAN) -> History:
    """As `play_out`, from where the history stands, keeping every turn in it."""
    history.fight.typed = {}  # nobody is at the table to mend one that does not fit
    while not history.fight.outcome:
        history.play(choose(history.fight, plan), by_hand=False)
    return history
