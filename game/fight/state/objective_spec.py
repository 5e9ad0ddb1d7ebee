"""The objectives, and what each asks of the party. Each is judged by its module in `objectives`."""

from dataclasses import dataclass
from enum import Enum, StrEnum


class Wanted(Enum):
    """How the party wants the scene's target."""

    DEAD = "dead"
    TAKEN = "taken"
    SAFE = "safe"


@dataclass(frozen=True, slots=True)
class Terms:
    """All that casting, tactics, checks, the lab and the window need to know of an objective."""

    aim: str  # as a player is told it, with {target} for the target's name
    tactic: str = "attack"  # for one of the party who is given none
    wanted: Wanted | None = None  # None if it needs no target
    expected: bool = False  # the party's enemies have come for it, and know where it began
    mission: bool = True  # there is more to it than fighting whoever comes
    rout: bool = False  # it is won by putting enemies down, and not by leaving
    area: bool = False  # only those who began in the area count, and none may get away
    flight: bool = False  # the whole party must get out

    @property
    def covert(self) -> bool:
        """Whether the party comes for a foe, and passes for harmless until it acts."""
        return self.wanted in (Wanted.DEAD, Wanted.TAKEN)

    @property
    def getaway(self) -> bool:
        """Whether the objective cannot be won without an exit."""
        return self.covert or self.flight

    @property
    def retreat(self) -> bool:
        """Whether getting out is what the party is there for."""
        return self.flight or self.wanted is Wanted.SAFE


class Objective(StrEnum):
    BRAWL = "brawl"
    ASSASSINATE = "assassinate"
    ARREST = "arrest"
    ELIMINATE = "eliminate"
    ESCAPE = "escape"
    PROTECT = "protect"


TERMS = {
    Objective.BRAWL: Terms(
        "Put every enemy out of the fight", expected=True, mission=False, rout=True
    ),
    Objective.ASSASSINATE: Terms("Kill {target} and get away", "assassin", Wanted.DEAD),
    Objective.ARREST: Terms("Arrest {target} and lead him out", "subdue", Wanted.TAKEN),
    Objective.ELIMINATE: Terms("Clear the area: let nobody away", rout=True, area=True),
    Objective.ESCAPE: Terms("Get the whole party out", "flee", expected=True, flight=True),
    Objective.PROTECT: Terms("Get {target} out alive", "guard", Wanted.SAFE, expected=True),
}
