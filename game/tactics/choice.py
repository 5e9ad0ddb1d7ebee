"""The next command for whoever's decision it is."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.fight.actions import Denounce, EndTurn, PickUp, StandUp, Surrender
from game.fight.actions.command import Command
from game.fight.combat.reach import feet_between
from game.fight.engine import play
from game.fight.history import History
from game.fight.mob.denouncing import can_denounce
from game.fight.state.bodies import squares_of
from game.fight.state.events import Event
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.parts import Request
from game.fight.state.scene import PARTY
from game.street.compass import SQUARE_FEET
from game.tactics import arresting, orders, zones
from game.tactics.compelled import as_compelled, is_compelled
from game.tactics.engaging import GUARDED
from game.tactics.escorting import AT_HAND
from game.tactics.memory import BLANK, Scratch
from game.tactics.mob.piling_on import hold_down
from game.tactics.mob.turn import as_a_mob
from game.tactics.moving import go_to, if_allowed, run_from
from game.tactics.plans import NO_PLAN, Plan
from game.tactics.quick import arts
from game.tactics.reacting import react
from game.tactics.roles import TACTICS, Tactic, hold

Player = Callable[[Fight], Command]

END_TURN = EndTurn()

ELBOW_ROOM = 20
"""Feet that someone who has agreed to stand aside keeps from where he stood."""


def choose(fight: Fight, plan: Plan = NO_PLAN, tactic: Tactic | None = None) -> Command:
    """A legal command for whoever is deciding. Choosing changes nothing.

    It is by `plan`, or else by the fighter's own tactic. A `tactic` given takes the place of both,
    and of his habits.
    """
    actor = fight.actor
    if fight.pending and (reaction := react(fight)):
        return reaction
    kept = fight.notes.get(actor.id, BLANK)
    notes = {**kept}
    if tactic:
        command = tactic(fight, actor, notes)
    elif plan.scripts and (script := plan.scripts.get(actor.id)):
        command = by_habit_or(partial(orders.follow, script), fight, actor, notes)
    elif actor.cause:
        command = by_habit_or(as_a_mob, fight, actor, notes)
    else:
        own = TACTICS[actor.role.tactic]
        command = None if own is hold else by_habit_or(own, fight, actor, notes)
    command = command or END_TURN
    return command if notes == kept else replace(command, notes=notes)


def by_habit_or(tactic: Tactic, fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """What `actor` does whatever his orders, or else what the built-in `tactic` says."""
    turn, profile = fight.turn, actor.profile
    if fight.secrets and can_denounce(fight, actor):
        return Denounce()
    if turn.blows and not is_swayed(actor) and (blow := arts.next_blow(fight, actor)):
        return blow
    if not turn.actions and is_spent(fight):
        return None
    if actor.hp == 0 and is_finished(fight, actor):
        return Surrender()
    if actor.effects and is_down_or_held(actor):
        return get_free(fight, actor)
    if (profile.traits or actor.social.favour) and is_swayed(actor):
        return as_swayed(fight, actor)
    if fight.zones:
        tactic = partial(zones.mindful, tactic)
    disarmed = "empty-handed" in profile.traits
    command = (disarmed and if_allowed(fight, PickUp())) or tactic(fight, actor, notes)
    if command and profile.has_arts:
        command = arts.improved(fight, actor, command)
    if command is None or (turn.actions and not profile.forbids):
        return command
    return if_allowed(fight, command)


def is_spent(fight: Fight) -> bool:
    """Whether the actor has no action left, no walk to finish and no exit underfoot."""
    turn = fight.turn
    if turn.actions or turn.leg_actions:
        return False
    return fight.scene.exits.isdisjoint(squares_of(fight, fight.actor))


def is_down_or_held(fighter: Fighter) -> bool:
    return bool(fighter.holds.grappling) or fighter.prone


def get_free(fight: Fight, actor: Fighter) -> Command | None:
    """What `actor` does by habit in a grapple, or on the ground."""
    if not actor.holds.grappling:
        return if_allowed(fight, StandUp())
    return hold_down(fight, actor) if actor.cause else arresting.wrestle(fight, actor)


def is_swayed(fighter: Fighter) -> bool:
    """Whether fear, a spell or a favour that he has granted leaves `fighter` no will of his own."""
    traits = fighter.profile.traits
    swayed = "fleeing" in traits or "peaceable" in traits or is_compelled(fighter)
    return swayed or bool(fighter.social.favour)


def as_swayed(fight: Fight, actor: Fighter) -> Command | None:
    """What `actor` does while he `is_swayed`."""
    if is_compelled(actor):
        return as_compelled(fight, actor)
    if "moving" in actor.profile.forbids:
        return None
    if "fleeing" in actor.profile.traits:
        return run_from(fight, [foe.at for foe in fight.visible_foes(actor)])
    if (leader := actor.source_of("following")) is not None and fight.fighters[leader].present:
        return go_to(fight, (fight.fighters[leader].at,), short=AT_HAND)
    if (favour := actor.social.favour) is None:
        return None
    asker = fight.fighters[favour.to]
    if favour.request is Request.FOLLOW:
        return go_to(fight, (asker.at,), short=AT_HAND) if asker.present else None
    if fight.turn.fresh and fight.layout.distance(actor.at, actor.role.at) < ELBOW_ROOM:
        return run_from(fight, [asker.at, actor.role.at])
    return None


def is_finished(fight: Fight, actor: Fighter) -> bool:
    """Whether a disabled `actor` has a foe beside him, and more foes than friends near by."""
    if actor.side == PARTY or not actor.named:
        return False
    foes = [feet_between(fight, actor, foe) for foe in fight.visible_foes(actor)]
    side = (one for one in fight.standing if one.side == actor.side and one is not actor)
    friends = sum(feet_between(fight, actor, friend) <= GUARDED for friend in side)
    beset = min(foes, default=GUARDED) <= SQUARE_FEET
    return beset and sum(far <= GUARDED for far in foes) > friends


def play_out(fight: Fight, plan: Plan = NO_PLAN, player: Player | None = None) -> Iterator[Event]:
    """Let tactics, or a `player`, play every side to the end. Give each event as it happens."""
    player = player or partial(choose, plan=plan)
    yield from fight.take_events()
    while not fight.outcome:
        yield from play(fight, player(fight))


def play_to_the_end(
    history: History, plan: Plan = NO_PLAN, player: Player | None = None
) -> History:
    """As `play_out`, from where `history` stands, keeping every turn in it."""
    player = player or partial(choose, plan=plan)
    while not history.fight.outcome:
        follow = partial(_in_turn, history.fight.turns, player)
        history.play(player(history.fight), by_hand=False, follow=follow)
    return history


def _in_turn(turn: int, player: Player, fight: Fight) -> Command | None:
    return player(fight) if fight.turns == turn and not fight.outcome else None
