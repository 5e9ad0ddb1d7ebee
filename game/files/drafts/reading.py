"""Reads a draft's text with the scenario reader, standing in for whatever it does not have yet."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from game.fight.state.objective_spec import TERMS, Objective, Wanted
from game.fight.state.scene import PARTY, Role, Scene, is_enemy_side
from game.files.checking.reachability import check_scene
from game.files.errors import FileError
from game.files.forms.form import fill, parse_toml
from game.files.scenario.form import FighterForm, ScenarioForm
from game.files.scenario.reading import Scenario, build
from game.files.scenario.roles import NoTargetError
from game.files.tiled import TiledStreet

_STAND_IN = FighterForm.model_validate({"template": "commoner", "side": PARTY, "name": "Stand-in"})


class Missing(StrEnum):
    """What a half-made fight needs before it can be played."""

    PARTY = "Add somebody to the party."
    FOE = "Add a foe."
    TARGET = "Choose the target."


@dataclass(frozen=True)
class Reading:
    """A draft's text as it was understood."""

    form: ScenarioForm  # as it was written
    scenario: Scenario  # to be played only if nothing is missing
    missing: tuple[Missing, ...]

    @property
    def scene(self) -> Scene:
        return self.scenario.scene

    @cached_property
    def table_of(self) -> tuple[int, ...]:
        """For each fighter's id, which of the `[[fighter]]` tables he comes from."""
        return tuple(at for at, one in enumerate(self.form.fighter) for _ in range(one.count))

    @property
    def roles(self) -> tuple[Role, ...]:
        """The fighters who were written: neither the watch nor a stand-in."""
        return self.scene.roles[: len(self.table_of)]

    @property
    def stand_ins(self) -> frozenset[int]:
        """The id of whoever was added only because a scene needs a party."""
        return frozenset([len(self.table_of)] * (Missing.PARTY in self.missing))

    @property
    def target(self) -> int | None:
        """The id of the fighter whom the objective is about, if he has been written."""
        target = self.scene.target
        return target if self.scene.terms.wanted and target not in self.stand_ins else None

    def can_be_target(self, person: int) -> bool:
        wanted = TERMS[self.form.objective].wanted
        return bool(wanted) and (wanted is Wanted.SAFE or self.roles[person].side != PARTY)

    @cached_property
    def warnings(self) -> list[str]:
        """What `huecry check` would say of a fight that has all its parts."""
        try:
            return [] if self.missing else check_scene(self.scene, self.scenario.path)
        except FileError as error:
            return error.problem.splitlines()


def form_of(text: str, path: Path) -> ScenarioForm:
    return fill(ScenarioForm, parse_toml(text, path), path)


def read(form: ScenarioForm, path: Path, tiled: TiledStreet | None = None) -> Reading:
    """`form`, as the file `path`. Its map is `tiled`, if that has been read already."""
    sides, missing, whole = {one.side for one in form.fighter}, [], form
    if PARTY not in sides:
        missing.append(Missing.PARTY)
        whole = form.model_copy(update={"fighter": [*form.fighter, _STAND_IN]})
    if not any(map(is_enemy_side, sides)):
        missing.append(Missing.FOE)
    try:
        scenario = build(whole, path, tiled)
    except NoTargetError:
        missing.append(Missing.TARGET)
        scenario = build(whole.model_copy(update={"objective": Objective.BRAWL}), path, tiled)
    return Reading(form, scenario, tuple(missing))
