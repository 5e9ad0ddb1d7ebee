"""The ways from one screen to another, as the screens themselves need to know them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from game.expert.levels import Levels
from game.files.city import SavedCampaign
from game.files.scenario.reading import Scenario
from game.tactics.plans import Plan
from game.ui.play.session import Session


class Routes(Protocol):
    last_ledger: Path | None
    """The one that was last used in this window, which is offered before the usual one."""

    def gallery(self) -> None: ...

    def bundled(self, name: str, *, brief: bool = False) -> None:
        """Start a bundled scenario, at once or at its briefing."""

    def begin(
        self,
        scenario: Scenario,
        seed: int | None,
        plan: Plan,
        *,
        auto: bool,
        levels: Levels,
        brief: bool = False,
        own_dice: Iterable[int] = (),
    ) -> None:
        """Start a fight in `scenario`, with a random `seed` if none is given."""

    def campaign(self, saved: SavedCampaign) -> None: ...

    def set_up(self, source: Path | None = None) -> None:
        """Set up a new fight, or one from `source`: a scenario, a map, a picture or stat blocks."""

    def resume_setting_up(self, folder: Path) -> None: ...

    def mob_alone(self) -> None: ...

    def load(self, path: Path) -> None: ...

    def saves(self) -> None: ...

    def keys(self) -> None: ...


def start_again(
    routes: Routes,
    session: Session,
    scenario: Scenario,
    seed: int | None = None,
    plan: Plan | None = None,
    *,
    brief: bool = False,
) -> None:
    """Start `scenario`, to be played as `session` is: by its plan unless another is given."""
    names = {one.name for one in session.fight.fighters.values() if one.id in session.own_dice}
    own_dice = [person for person, role in enumerate(scenario.scene.roles) if role.name in names]
    routes.begin(
        scenario,
        seed,
        plan or session.plan,
        auto=session.auto,
        levels=session.levels,
        brief=brief,
        own_dice=own_dice,
    )
