"""Hiding, searching and denouncing."""

from dataclasses import dataclass

from game.fight import awareness, deeds, events
from game.fight.command import Command, Cost, Telling
from game.fight.fighter import Fighter
from game.fight.state import Fight
from game.fight.walking import skulk


@dataclass(frozen=True, slots=True)
class Hide(Command):
    """Hide where he stands. After a shot in the same turn, this is sniping."""

    furtive = True
    cost = Cost.MOVE
    acts = (Telling("hide", "{0} tries to hide.", captions=("Hides", "")),)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        fight.events.append(events.Act(fight.round, actor.id, "hide"))
        skulk(fight, actor, actor.at, attacking=fight.turn.attacked)


@dataclass(frozen=True, slots=True)
class Search(Command):
    """Try Spot again against everyone in hiding."""

    cost = Cost.MOVE
    title = "Look about"
    acts = (Telling("search", "{0} looks about.", quiet=True),)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        fight.events.append(events.Act(fight.round, actor.id, "search"))
        awareness.look_around(fight, actor, searching=True)


@dataclass(frozen=True, slots=True)
class Denounce(Command):
    """Cry out against the doer of something that he suffered or saw and the mob did not."""

    cost = Cost.FREE
    in_grapple = in_fright = True
    acts = (Telling("denounce", "{0} denounces {1} to the crowd.", captions=("“That one!”", "")),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return None if deeds.can_denounce(fight, actor) else "There is nobody to denounce."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        doer = deeds.can_denounce(fight, actor)
        assert doer is not None
        deeds.denounce(fight, actor, doer)
