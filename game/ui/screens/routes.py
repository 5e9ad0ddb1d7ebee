"""The ways from one screen to another, as the screens themselves need to know them."""

from pathlib import Path
from typing import Protocol

from game.files.scenario.reading import Scenario
from game.tactics.plans import Plan


class Routes(Protocol):
    def gallery(self) -> None: ...

    def bundled(self, name: str, *, brief: bool = False) -> None:
        """Start a bundled scenario, at once or at its briefing."""

    def begin(
        self, scenario: Scenario, seed: int | None, plan: Plan, *, auto: bool = False
    ) -> None:
        """Start a fight in `scenario`, with a random `seed` if none is given."""

    def load(self, path: Path) -> None: ...

    def saves(self) -> None: ...

    def keys(self) -> None: ...
