"""The creatures and powers that a scenario can name: the bundled ones, and then its own."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from pydantic import Field

from game.files.bundled import bundled
from game.files.creatures import Statistics
from game.files.forms import Form, Word, fill, known_name, look_up, read_toml
from game.files.powers import PowerForm
from rules.creature import Creature
from rules.powers import Power


class LibraryForm(Form):
    creature: dict[Word, Statistics] = Field(default_factory=dict)
    power: dict[Word, PowerForm] = Field(default_factory=dict)


@dataclass(frozen=True)
class Library:
    templates: dict[str, Statistics] = field(default_factory=dict)
    powers: dict[str, Power] = field(default_factory=dict)

    def including(self, path: Path) -> "Library":
        return self.plus(fill(LibraryForm, read_toml(path), path), path)

    def plus(self, form: LibraryForm, path: Path) -> "Library":
        """A name that is already taken is replaced. A creature may build on any before it."""
        powers = self.powers | {name: power.power(name) for name, power in form.power.items()}
        larger = Library(dict(self.templates), powers)
        for name, statistics in form.creature.items():
            larger.templates[name] = larger.resolve(statistics, path, f"creature {name}")
        return larger

    def resolve(self, statistics: Statistics, path: Path, place: str) -> Statistics:
        statistics = self._respelt(statistics, path, place)
        if statistics.template is None:
            return statistics
        return statistics.over(
            look_up(statistics.template, self.templates, "template", path, place)
        )

    def _respelt(self, statistics: Statistics, path: Path, place: str) -> Statistics:
        """`statistics` with its look and powers spelt as they were where they were defined."""
        look = known_name(statistics.look, _looks(), "look", path, f"{place}, look")
        powers = {
            known_name(name, self.powers, "power", path, f"{place}, powers"): uses
            for name, uses in statistics.powers.items()
        }
        names = {"look": look, "powers": powers}
        # Setting one that was not given would override the template's.
        given = {key: names[key] for key in names.keys() & statistics.model_fields_set}
        return statistics.model_copy(update=given)

    def creature(self, template: str) -> Creature:
        return self.templates[template].creature(template)


@cache
def _looks() -> dict[str, object]:
    return dict(read_toml(bundled("assets") / "figures.toml")["looks"])


@cache
def bundled_library() -> Library:
    assets = bundled("assets")
    return Library().including(assets / "powers.toml").including(assets / "creatures.toml")
