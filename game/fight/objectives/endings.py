"""The ways in which a fight can end."""

from typing import NamedTuple, Self

from game.fight.state.events import Outcome
from game.fight.state.fighter import Fighter


class Ending(NamedTuple):
    """Why something ended. Two are equal if they are of one `kind` and about the same people."""

    outcome: Outcome
    kind: str
    sentence: str  # with {0} and {1} for `who`
    who: tuple[str, ...] = ()

    def of(self, *fighters: Fighter) -> Self:
        return self._replace(who=tuple(fighter.name for fighter in fighters))

    @property
    def text(self) -> str:
        return self.sentence.format(*self.who)


ENEMIES_OUT = Ending(Outcome.WON, "enemies_out", "Every enemy is out of the fight.")
CLEARED = Ending(Outcome.WON, "cleared", "The area is cleared, and nobody got away.")
ARRESTED = Ending(Outcome.WON, "arrested", "{0} was led away under arrest.")
ASSASSINATED = Ending(Outcome.WON, "assassinated", "{0} is dead, and {1} is gone.")
ESCAPED = Ending(Outcome.WON, "escaped", "The whole party got away.")
WARD_AWAY = Ending(Outcome.WON, "ward_away", "{0} got away alive.")
WARD_SAFE = Ending(Outcome.WON, "ward_safe", "No enemy is left, and {0} is alive.")

PARTY_IS_OUT = Ending(Outcome.LOST, "party_out", "The party is out of the fight.")
GOT_AWAY = Ending(Outcome.LOST, "got_away", "{0} got away.")
DIED = Ending(Outcome.LOST, "dead", "{0} is dead.")
CAPTURED = Ending(Outcome.LOST, "captured", "{0} is captured.")
CARRIED_OFF = Ending(Outcome.LOST, "carried_off", "{0} was carried off.")
LEFT_BEHIND = Ending(Outcome.LOST, "left_behind", "{0} was left behind.")
NO_GETAWAY = Ending(Outcome.LOST, "no_getaway", "{0} is dead, but the killer did not get away.")

OUT_OF_ROUNDS = Ending(Outcome.TIMEOUT, "round_limit", "The round limit was reached.")
