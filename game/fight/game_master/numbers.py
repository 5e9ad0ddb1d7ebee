"""The game master changes a fighter's numbers."""

from dataclasses import dataclass

from game.fight.combat import wounds
from game.fight.game_master.intervention import Intervention, refuse_person
from game.fight.state import events
from game.fight.state.fight import Fight

MOST = 100_000


@dataclass(frozen=True)
class SetHitPoints(Intervention):
    person: int
    hp: int
    nonlethal: int = 0

    def refusal(self, fight: Fight) -> str | None:
        if abs(self.hp) > MOST or not 0 <= self.nonlethal <= MOST:
            return f"Hit points and nonlethal damage go up to {MOST}."
        return refuse_person(fight, self.person)

    def carry_out(self, fight: Fight) -> None:
        figure = fight.enlist(self.person)
        figure.hp, figure.nonlethal = self.hp, self.nonlethal
        fight.events.append(events.Act(fight.round, figure.id, "set hit points"))
        wounds.reassess(fight, figure)
