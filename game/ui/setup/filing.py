"""Saving the draft, and opening another scenario, from the set-up screen."""

from functools import partial
from pathlib import Path

from game.files.catalogue import bundled_scenarios, listings
from game.files.drafts import saving
from game.files.drafts.saving import ChangedOnDiskError
from game.files.errors import FileError
from game.files.saves.names import stem_for
from game.files.starting.folder import SCENARIO, check_new_folder
from game.ui.city.dialogs import Page
from game.ui.kit.file_dialog import FileDialog
from game.ui.kit.popups import Item
from game.ui.kit.rows import Row, aside
from game.ui.kit.theme import HINDER
from game.ui.kit.widgets import Button
from game.ui.screens.routes import Routes
from game.ui.setup.workbench import Workbench

UNSAVED = "The fight cannot be saved"


def save(bench: Workbench, *, overwrite: bool = False) -> None:
    """Save the draft where it came from, or else ask where."""

    def write() -> Path | None:
        try:
            return saving.save_back(bench.draft, overwrite=overwrite)
        except ChangedOnDiskError:
            return None

    bench.host.gui.focus_on(None)  # so that what is half typed is saved too
    if bench.draft.home is None:
        save_as(bench)
    else:
        bench.work("Saving", UNSAVED, write, partial(_saved, bench))


def _saved(bench: Workbench, path: Path | None) -> None:
    if path:
        bench.host.say(f"Saved as {path}")
        return
    card = (
        Row(f"{bench.draft.home} has been edited since it was opened here."),
        aside("To save over it would lose those edits. Nothing has been written."),
    )
    buttons = [
        Button("Cancel", lambda: None),
        Button("Save over it", partial(save, bench, overwrite=True)),
        Button("Save in a new folder…", partial(save_as, bench), key="return", lit=True),
    ]
    bench.host.open(Page("warn", "The file has changed", card, buttons, HINDER))


def save_as(bench: Workbench) -> None:
    def use(folder: Path) -> None:
        check_new_folder(folder)
        write = partial(saving.save_as, bench.draft, folder)
        bench.work("Saving", UNSAVED, write, partial(_saved, bench))

    home, name = bench.draft.home, stem_for(bench.reading.scene.name, "fight")
    start, about = home and home.parent.parent, "Name a new folder for the fight and its map"
    bench.host.open(FileDialog("Save", use, "save", start=start, name=name, about=about))


def offer_to_open(bench: Workbench, routes: Routes) -> None:
    def use(path: Path) -> None:
        if not path.is_file():
            raise FileError(path, f"there is no such file. A saved fight's is {SCENARIO}.")
        routes.set_up(path)

    dialog = FileDialog("Open a scenario", use, suffixes=(".toml", ".toml.txt"))
    items = [
        Item("A new fight", routes.set_up),
        Item("A scenario file…", partial(bench.host.open, dialog)),
        *(
            Item(one.title, partial(routes.set_up, bundled_scenarios()[one.name]), ruled=not place)
            for place, one in enumerate(listings())
        ),
    ]
    bench.host.menu("Open", items)
