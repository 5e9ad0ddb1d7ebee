"""Hiding, searching and denouncing."""

from game.fight.actions.command import Command, Telling
from game.fight.mob.denouncing import can_denounce, denounce
from game.fight.movement.walking import skulk
from game.fight.perception import awareness, unseen
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import Cost


class Hide(Command, frozen=True):
    """Hide where the actor stands. After a shot in the same turn, this is sniping."""

    furtive = True
    cost = Cost.MOVE
    acts = (Telling("hide", "{0} tries to hide.", captions=("Hides", "")),)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        fight.events.append(events.Act(fight.round, actor.id, "hide"))
        skulk(fight, actor, actor.at, attacking=fight.turn.attacked)


class Search(Command, frozen=True):
    """Try Spot again against everyone in hiding, and Listen for the invisible."""

    cost = Cost.MOVE
    title = "Look about"
    acts = (
        Telling("search", "{0} looks about.", quiet=True),
        Telling("listen", "{0} hears where {1} is.", "{0} listens for {1} in vain."),
    )

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        fight.events.append(events.Act(fight.round, actor.id, "search"))
        awareness.look_around(fight, actor, searching=True)
        unseen.listen(fight, actor)


class Denounce(Command, frozen=True):
    """Cry out against the doer of something that the actor suffered or saw and the mob did not."""

    cost = Cost.FREE
    needs = ()
    acts = (Telling("denounce", "{0} denounces {1} to the crowd.", captions=("“That one!”", "")),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return None if can_denounce(fight, actor) else "There is nobody to denounce."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        accusation = can_denounce(fight, actor)
        assert accusation is not None
        denounce(fight, actor, *accusation)
