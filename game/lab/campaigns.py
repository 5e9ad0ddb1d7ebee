"""A whole campaign as one trial."""

from dataclasses import dataclass
from typing import ClassVar

from game.city.city import City
from game.city.orders import StandingOrders
from game.city.unattended import play_through
from game.expert.levels import ALL_QUICK, Levels
from game.expert.player import Progress
from game.lab.trials import Row


@dataclass(frozen=True)
class CampaignTrial:
    name: str
    city: City
    orders: StandingOrders
    levels: ClassVar[Levels] = ALL_QUICK

    def prepared(self, progress: Progress | None = None) -> "CampaignTrial":
        return self

    def rows(self, seeds: range) -> list[Row]:
        return [self.play(seed) for seed in seeds]

    def play(self, seed: int) -> Row:
        result = play_through(self.city, seed, self.orders)
        return Row(
            seed,
            result.outcome,
            turns=result.turns,
            deaths=result.deaths,
            notoriety=result.notoriety,
            days=result.days,
            ending=result.ending,
        )
