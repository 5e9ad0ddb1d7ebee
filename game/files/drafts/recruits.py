"""The creatures that can be put in a draft."""

from functools import cache
from typing import NamedTuple

import tomlkit

from game.files.catalogue import bundled_scenarios
from game.files.collection.kept import Kept, creatures_in
from game.files.content.library import Library, LibraryForm, bundled_library
from game.files.content.references import named_library
from game.files.content.townsfolk import bundled_townsfolk
from game.files.drafts.reading import Reading
from game.files.forms.form import read_toml
from rules.d20.creature import Creature


class Recruit(NamedTuple):
    template: str
    name: str
    creature: Creature
    kept: Kept | None = None  # if a scenario must be given a copy of it

    @classmethod
    def of(cls, kept: Kept) -> "Recruit":
        return cls(kept.template, kept.name, kept.creature, kept)


def _recruit(library: Library, template: str) -> Recruit:
    return Recruit(template, library.name_for(template), library.creature(template))


@cache
def townsfolk() -> list[Recruit]:
    return [_recruit(bundled_library(), name) for name in sorted(bundled_townsfolk())]


@cache
def bundled_fighters() -> list[Recruit]:
    """The bundled creatures that are not townsfolk, and those that the bundled scenarios define."""
    library = bundled_library()
    found = [_recruit(library, name) for name in library.templates.keys() - bundled_townsfolk()]
    for path in bundled_scenarios().values():
        tables = {
            key: one for key, one in read_toml(path).items() if key in LibraryForm.model_fields
        }
        if "creature" in tables:
            found += map(Recruit.of, creatures_in(tomlkit.dumps(tables), path))
    return sorted(found, key=lambda recruit: recruit.name)


def own_creatures(reading: Reading) -> list[Recruit]:
    """The creatures that the scenario defines or includes."""
    form, path, usual = reading.form, reading.scenario.path, bundled_library().templates
    library = named_library(form.include, path).plus(form, path)
    own = [name for name, one in library.templates.items() if one is not usual.get(name)]
    return [_recruit(library, name) for name in own]
