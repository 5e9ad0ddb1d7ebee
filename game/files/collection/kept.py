"""A creature together with the text of the file that defines it."""

from dataclasses import dataclass
from pathlib import Path

from game.files.content.library import Library, LibraryForm, bundled_library
from game.files.errors import FileError
from game.files.forms.form import fill, parse_toml
from rules.d20.creature import Creature
from rules.d20.effects import Effect
from rules.d20.powers import Power


@dataclass(frozen=True, eq=False)
class Kept:
    path: Path  # of its file, or of where that would be. Its token is looked for from there.
    text: str  # all of that file, which may have other creatures too
    template: str
    name: str
    creature: Creature
    library: Library  # what is bundled, and what the file defines

    @property
    def own_powers(self) -> dict[str, Power]:
        bundled = bundled_library().powers
        return {name: it for name, it in self.library.powers.items() if it is not bundled.get(name)}

    @property
    def own_effects(self) -> dict[str, Effect]:
        bundled, effects = bundled_library().effects, self.library.effects
        return {name: it for name, it in effects.items() if it is not bundled.get(name)}


def creatures_in(text: str, path: Path) -> list[Kept]:
    """The creatures that `text` defines, as the file at `path`. To have none is a `FileError`."""
    form = fill(LibraryForm, parse_toml(text, path), path)
    if not form.creature:
        raise FileError(path, "it defines no creature. One begins with such as [creature.troll].")
    library = bundled_library().plus(form, path)
    return [
        Kept(path, text, key, library.name_for(key), library.creature(key), library)
        for key in form.creature
    ]


def creature_in(text: str, path: Path, template: str) -> Kept:
    return next(one for one in creatures_in(text, path) if one.template == template)
