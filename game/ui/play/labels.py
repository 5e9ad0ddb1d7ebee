"""Commands by name."""

from game.fight import actions as do
from game.fight.command import Command
from game.fight.fighter import Request
from game.fight.state import Fight

_NAMES: dict[type[Command], str] = {
    do.Address: "Appeal to the crowd",
    do.Aid: "Give aid",
    do.CoupDeGrace: "Coup de grace",
    do.Cow: "Warn the crowd off",
    do.Elbow: "Elbow past",
    do.EndTurn: "End the turn",
    do.Escape: "Break free",
    do.Lead: "Lead away",
    do.Leave: "Leave by this exit",
    do.LetGo: "Let go",
    do.Search: "Look about",
    do.StandUp: "Stand up",
    do.Step: "5-foot step",
    do.Study: "Study for a death attack",
}
_REQUESTS = {
    Request.STAND_ASIDE: "stand aside",
    Request.FOLLOW: "come away",
    Request.SURRENDER: "give up",
}


def label(fight: Fight, command: Command) -> str:
    match command:
        case do.Strike(paralyse=True):
            return "Strike to paralyse"
        case do.Strike(nonlethal=True):
            return "Subdue"
        case do.Shove(trip=True):
            return "Trip"
        case do.Move(furtive=True):
            return "Sneak"
        case do.Talk(request=request, patient=patient):
            rounds = fight.rules.influence.patient_rounds
            return f"Ask to {_REQUESTS[request]}" + f", over {rounds} rounds" * patient
        case do.Use(power):
            return power[:1].upper() + power[1:]
        case do.UseDoor(door):
            return "Shut the door" if door in fight.layout.open_doors else "Open the door"
    return _NAMES.get(type(command), type(command).__name__)
