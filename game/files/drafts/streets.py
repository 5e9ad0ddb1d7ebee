"""Gives a draft another street: a generated one, or the user's own map."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.files.catalogue import BATTLE_MAPS
from game.files.drafts.draft import Draft
from game.files.drafts.refitting import refit
from game.files.errors import FileError, blame
from game.files.forms import document
from game.files.scenario.placing import Where
from game.files.scenario.reading import open_scenario
from game.files.starting import start_folder
from game.files.starting.copying import copy_map
from game.files.streets.about import UNTITLED, About, Recipe, read_about, write_about
from game.files.streets.generating import MAP, write_street
from game.files.tiled import TiledStreet, read_map
from game.files.writing import WriteError
from game.street.street import Street

TILED_MAPS = frozenset({".tmx", ".tmj", ".json", ".xml"})
MAPS = TILED_MAPS | BATTLE_MAPS


class NewStreet(NamedTuple):
    """A map that has been put in a folder of a draft."""

    tiled: TiledStreet
    about: About
    around: Where | None = None  # where to gather the crowd, if the map has no zones for it
    notes: tuple[str, ...] = ()

    def adopted(self, draft_folder: Path) -> str:
        """Keep `about` beside the map, and return the map's name from `draft_folder`."""
        write_about(self.tiled.path, self.about)
        return self.tiled.path.relative_to(draft_folder).as_posix()


def about_street(draft: Draft) -> About:
    return read_about(draft.reading.scenario.tiled.path)


def generated(recipe: Recipe, folder: Path) -> NewStreet:
    """The street of `recipe`, written in `folder`."""
    with blame(folder, f"{recipe.kind}, {recipe.size[0]} by {recipe.size[1]}"):
        about = write_street(recipe.kind, recipe.seed, recipe.size, folder)
    return NewStreet(read_map(folder / MAP), about)


def imported(source: Path, folder: Path) -> NewStreet:
    """The Tiled map or Universal VTT file `source`, copied to `folder` as `huecry new` would."""
    started = start_folder(folder, str(source))
    starter = open_scenario(started.scenario)
    started.scenario.unlink()
    around = starter.form.crowd.around if starter.form and starter.form.crowd else None
    return NewStreet(starter.tiled, About(title_of(source)), around, tuple(started.notes))


def title_of(source: Path) -> str:
    words = "".join(filter(str.isprintable, source.stem)).replace("_", " ").replace("-", " ")
    return words.strip()[:80].capitalize() or UNTITLED


def duplicated(tiled: TiledStreet, folder: Path, walls: list[str]) -> TiledStreet:
    """A copy of `tiled` in `folder`, to be painted on while undo keeps the original."""
    try:
        return read_map(folder / copy_map(tiled.path, folder), walls)
    except OSError as error:
        raise WriteError(folder, f"it cannot be written: {error.strerror}.") from None


def change_street(draft: Draft, street: NewStreet) -> list[str]:
    """Move `draft` to `street`, and return what the user should know of that.

    The fight's name, description and size of crowd follow the street, unless the user has set them.
    """
    old, form = about_street(draft), draft.reading.form
    with draft.changing("the change of street", street.tiled) as scenario:
        document.put(scenario, "map", street.adopted(draft.folder))
        document.put(scenario, "walls", None)
        if form.name == old.title:
            document.put(scenario, "name", street.about.title)
        if form.description.split() == (old.description or "").split():
            document.put(scenario, "description", street.about.description)
        if form.crowd:
            crowd = document.table(scenario, "crowd")
            document.put(crowd, "around", street.around)
            if form.crowd.size == old.crowd:
                document.put(crowd, "size", street.about.crowd)
        notes = refit(scenario, draft.path, street.tiled, draft.reading.scene.street)
    return [*street.notes, *notes]


def change_map_file(draft: Draft, tiled: TiledStreet, *, amend: bool) -> list[str]:
    """Have `draft` use `tiled`, which is its own street repainted, or a copy to be repainted."""
    street = NewStreet(tiled, about_street(draft))
    with draft.changing("the painting", tiled, amend=amend) as scenario:
        document.put(scenario, "map", street.adopted(draft.folder))
        return refit(scenario, draft.path, tiled, None)


def check_room(draft: Draft, painted: Street) -> None:
    """Refuse a painting of `draft`'s street that its fight would not fit on, or open with again."""
    tiled = replace(draft.reading.scenario.tiled, street=painted)
    try:
        refit(document.parse(draft.text), draft.path, tiled, None)
    except FileError as error:
        raise FileError(tiled.path, f"the fight would no longer fit: {error.problem}") from None
