"""The game master sways the crowd: its scores, what it has seen and what it watches."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.fight.game_master.intervention import Intervention, refuse_person
from game.fight.game_master.rulings import tell
from game.fight.mob import deeds, queues
from game.fight.perception import spectacles, stealth
from game.fight.perception.stealth import Sighting
from game.fight.state.fight import Fight
from game.fight.state.scene import Spectacle
from game.street.street import Square
from rules.attitude import HARMS, HELPS, Deed, Ledger, Regard, Scores


@dataclass(frozen=True)
class SetScores(Intervention):
    person: int
    positive: int
    negative: int

    def refusal(self, fight: Fight) -> str | None:
        if max(abs(self.positive), abs(self.negative)) > 1000:
            return "Scores run from −1000 to 1000."
        return refuse_person(fight, self.person, named=True)

    def carry_out(self, fight: Fight) -> None:
        figure = fight.fighters[self.person]
        old = figure.ledger
        assert old is not None
        change = Scores(self.positive - old.scores.positive, self.negative - old.scores.negative)
        figure.ledger = Ledger(old.standing, old.remembered.plus(change), old.entries)
        tell(
            fight, "number", figure, "scores", f"{self.positive} positive, {self.negative} negative"
        )
        queues.rescore(fight, figure)


@dataclass(frozen=True)
class SetRegard(Intervention):
    """Change what the mob thinks of somebody, and so what later deeds done to him score."""

    person: int
    regard: Regard

    def refusal(self, fight: Fight) -> str | None:
        return refuse_person(fight, self.person)

    def carry_out(self, fight: Fight) -> None:
        figure = fight.enlist(self.person)
        figure.reputation = replace(figure.reputation, regard=self.regard)
        tell(fight, "regard", figure, self.regard.value)


@dataclass(frozen=True)
class AwardDeed(Intervention):
    """Count a deed as seen. `detail` is the name of a display, or the result of a speech."""

    person: int
    deed: Deed
    target: int | None = None
    detail: str | int = 0

    def refusal(self, fight: Fight) -> str | None:
        if (self.deed in HARMS | HELPS) != (self.target is not None):
            return "A harm or a help is done to somebody; a speech or a display is not."
        if self.deed in (Deed.DIPLOMACY, Deed.INTIMIDATE) and not isinstance(self.detail, int):
            return "A speech needs the result of its check."
        wrong_target = self.target is not None and refuse_person(fight, self.target)
        return wrong_target or refuse_person(fight, self.person, named=True)

    def carry_out(self, fight: Fight) -> None:
        doer = fight.fighters[self.person]
        doing = deeds.Doing(
            self.deed, None if self.target is None else fight.enlist(self.target), self.detail
        )
        stealth.leave_cover(doer)
        deeds.seen(fight, doer, [doing], Sighting(True, fight.rules.muster.interval), furtive=False)


@dataclass(frozen=True)
class StartSpectacle(Intervention):
    at: Square
    name: str = "a spectacle"
    radius: int = 120
    rounds: int = 3

    def refusal(self, fight: Fight) -> str | None:
        return None if fight.layout.has(self.at) else "That is off the map."

    def carry_out(self, fight: Fight) -> None:
        last = fight.round + max(1, self.rounds) - 1
        spectacles.begin(fight, Spectacle(self.name, self.at, self.radius, fight.round, last))
