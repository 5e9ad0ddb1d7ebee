"""The one way for a fighter to change a fight: a command. The other way is `game_master`."""

from game.fight import rounds
from game.fight.actions.command import Command, OnPerson, RefusedError
from game.fight.combat import wounds
from game.fight.combat.readiness import Arrived
from game.fight.state.events import Event
from game.fight.state.fight import Fight, PendingStep
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import FREE, FULL_ROUND, STANDARD, VARIES, pay, refuse_cost
from rules.d20.injury import DISABLED


class Exertion(PendingStep, frozen=True):
    """What a standard action costs one who was disabled when he began it, unless it heals him."""

    hp: int = 0

    def run(self, fight: Fight) -> None:
        if fight.actor.health is DISABLED and fight.actor.hp <= self.hp:
            wounds.harm(fight, fight.actor, 1, "exertion")


def refusal(fight: Fight, command: Command) -> str | None:
    """Why the fighter whose decision it is cannot give `command`, or None if he can."""
    decider = fight.decider if fight.pending else fight.actor
    return (
        refuse_kind(fight, decider, command)
        or (refuse_cost(fight.turn, command.price(fight)) if command.cost is VARIES else None)
        or (refuse_stealth(fight, decider) if command.furtive else None)
        or command.refusal(fight, decider)
    )


def refuse_kind(fight: Fight, decider: Fighter, action: Command | type[Command]) -> str | None:
    """Why `decider` can give no command of this kind just now, whatever it is aimed at."""
    if fight.outcome:
        return "The fight is over."
    if fight.pending or action.reaction:
        if not fight.pending:
            return "There is nothing to react to."
        return None if action.reaction else f"{decider.name} must first take his chance or pass."
    if (cost := action.cost) is not FREE and (reason := refuse_cost(fight.turn, cost)):
        return reason
    forbids = decider.profile.forbids
    for activity in action.needs if forbids else ():
        if activity in forbids:
            return f"{decider.name} {forbids[activity]}."
    return None


def refuse_stealth(fight: Fight, actor: Fighter) -> str | None:
    """Why `actor` can do nothing furtively just now."""
    if "stealth" in actor.profile.forbids or actor.holds.leading is not None or not actor.named:
        return f"{actor.name} cannot be furtive now."
    return "A furtive turn allows only half speed." if fight.turn.hurried else None


def play(fight: Fight, command: Command) -> list[Event]:
    """Carry out `command`, and all that follows up to the next decision. Return what happened."""
    if reason := refusal(fight, command):
        raise RefusedError(reason)
    _carry_out(fight, command)
    happened, fight.events = fight.events, []
    return happened


def _spend(fight: Fight, decider: Fighter, command: Command) -> None:
    turn, cost = fight.turn, command.cost
    if cost is VARIES:
        cost = command.price(fight)
    if cost is not FREE:
        pay(turn, cost)
        if decider.health is DISABLED and (cost is STANDARD or cost is FULL_ROUND):
            fight.push(Exertion(decider.hp))
    if turn.blows and not command.continues:
        turn.blows = tuple(one for one in turn.blows if not one.earned_by)  # made at once, or lost
    if command.furtive:
        turn.furtive = True
    if command.ends_turn:
        turn.over = True
    if fight.readied and "moving" in command.needs and not isinstance(command, OnPerson):
        fight.push(Arrived())


def _carry_out(fight: Fight, command: Command) -> None:
    decider, turn = fight.decider if fight.pending else fight.actor, fight.turn
    if command.notes is not None:
        fight.notes = {**fight.notes, decider.id: command.notes}
    if not command.reaction:
        _spend(fight, decider, command)
    command.begin(fight, decider)
    while fight.pending:
        step = fight.pending[0]
        if step.waits_for(fight) is not None:
            return
        fight.pending = fight.pending[1:]
        step.run(fight)
    if turn.over or fight.unsettled or fight.zones or not fight.actor.active:
        rounds.go_on(fight)
