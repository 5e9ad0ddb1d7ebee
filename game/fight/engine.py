"""The one way for a fighter to change a fight: a command. The game master's way is `hand`."""

from game.fight import rounds, wounds
from game.fight.actions import EndTurn
from game.fight.command import Command, Cost, RefusedError
from game.fight.events import Attack, Event
from game.fight.state import Fight, Turn
from game.fight.typed_dice import WrongFaceError
from rules.injury import DISABLED
from rules.powers import Condition

FREE, MOVE, STANDARD, FULL_ROUND = Cost


def refusal(fight: Fight, command: Command) -> str | None:
    """Why the fighter whose turn it is cannot do this, or None if he can."""
    actor, cost = fight.actor, command.cost
    if fight.outcome:
        return "The fight is over."
    if cost is not FREE and (reason := _refuse_cost(fight.turn, cost)):
        return reason
    if actor.grappling and not command.in_grapple:
        return f"{actor.name} is grappling."
    if actor.conditions and Condition.FRIGHTENED in actor.conditions and not command.in_fright:
        return f"{actor.name} is frightened, and can only run."
    if command.furtive:
        if actor.grappling or actor.leading is not None or not actor.named:
            return f"{actor.name} cannot be furtive now."
        if fight.turn.hurried:
            return "A furtive turn allows only half speed."
    return command.refusal(fight, actor)


def _refuse_cost(turn: Turn, cost: Cost) -> str | None:
    if not turn.actions:
        return "No actions are left this turn."
    if cost is FULL_ROUND and turn.actions < 2:
        return "That takes a full round."
    if cost is STANDARD and not turn.standard:
        return "Only a move action is left this turn."
    return None


def play(fight: Fight, command: Command) -> list[Event]:
    """Carry out a command, and all that follows up to the next decision. Return what happened."""
    return _play_with_typed_dice(fight, command) if fight.typed else _play(fight, command)


def _play_with_typed_dice(fight: Fight, command: Command) -> list[Event]:
    """Once a fighter has attacked, or used some of his typed faces, the rest were not needed."""
    try:
        _play(fight.clone(), command)  # a rehearsal, so that a wrong face changes nothing
    except WrongFaceError as error:
        raise RefusedError(f"{error} Type the dice in again.") from None
    before = {person: faces.copy() for person, faces in fight.typed.items()}
    happened = _play(fight, command)
    spent = {event.fighter for event in happened if isinstance(event, Attack)}
    spent |= {person for person, faces in fight.typed.items() if faces != before[person]}
    fight.typed = {person: faces for person, faces in fight.typed.items() if person not in spent}
    return happened


def _play(fight: Fight, command: Command) -> list[Event]:
    actor, turn = fight.actor, fight.turn
    if type(command) is EndTurn and not fight.outcome:
        command.carry_out(fight, actor)  # two in five commands, so spared the checks
    elif reason := refusal(fight, command):
        raise RefusedError(reason)
    else:
        cost, strained = command.cost, False
        if cost is not FREE:
            turn.actions -= 2 if cost is FULL_ROUND else 1
            turn.standard = turn.standard and cost is MOVE
            turn.leg, turn.leg_actions, turn.fresh = 0, 0, False
            strained = actor.hp == 0 and cost is not MOVE
        if command.furtive:
            turn.furtive = True
        command.carry_out(fight, actor)
        if strained and actor.health is DISABLED:
            wounds.harm(fight, actor, 1, "exertion")
    if turn.over or fight.unsettled or not actor.active:
        rounds.go_on(fight)
    happened, fight.events = fight.events, []
    return happened
