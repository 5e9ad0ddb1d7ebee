"""The ways to another street: rolling one, taking the user's own, and painting it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files.catalogue import IMAGES
from game.files.drafts import streets
from game.files.drafts.streets import NewStreet
from game.files.saves.names import stem_for
from game.files.starting.repainting import can_repaint
from game.files.streets.about import About, Recipe
from game.files.tiled import TiledStreet, read_map
from game.files.uvtt_export import export_uvtt
from game.files.writing import check_writable
from game.generator.options import LARGEST, SMALLEST, USUAL_SIZE
from game.ui.kit.file_dialog import FileDialog
from game.ui.screens.loading import cut_tiles
from game.ui.setup.workbench import Workbench
from game.ui.tracing import GridScreen, PaintScreen
from rules.dice import any_seed

FIRST = Recipe("market", USUAL_SIZE, 0)
UNUSABLE = "That map cannot be used"


class StreetChoice:
    def __init__(self, bench: Workbench) -> None:
        self._bench, self._host = bench, bench.host
        self._known: tuple[TiledStreet, About] | None = None

    @property
    def _tiled(self) -> TiledStreet:
        return self._bench.reading.scenario.tiled

    @property
    def recipe(self) -> Recipe | None:
        """That of the present street, if it was generated."""
        if not self._known or self._known[0] is not self._tiled:
            self._known = self._tiled, streets.about_street(self._bench.draft)
        return self._known[1].recipe

    @property
    def can_paint(self) -> bool:
        return can_repaint(self._tiled)

    def roll(self, kind: str | None = None) -> None:
        recipe = self.recipe or FIRST
        self._generate(Recipe(kind or recipe.kind, recipe.size, any_seed()))

    def resize(self, size: tuple[int, int]) -> str | None:
        """Make the street again at `size`, or return why it cannot be."""
        if not all(SMALLEST <= side <= LARGEST for side in size):
            return f"A street is from {SMALLEST} to {LARGEST} squares a side."
        self._generate((self.recipe or FIRST)._replace(size=size))
        return None

    def _generate(self, recipe: Recipe) -> None:
        self._make("Building the street", partial(streets.generated, recipe))

    def _make(self, doing: str, make: Callable[[Path], NewStreet]) -> None:
        def ready() -> NewStreet:
            street = make(self._bench.draft.street_folder())
            cut_tiles(street.tiled)
            return street

        self._bench.work(doing, UNUSABLE, ready, self._adopt)

    def _adopt(self, street: NewStreet) -> None:
        self._tell(streets.change_street(self._bench.draft, street))

    def _tell(self, notes: list[str]) -> None:
        if notes:
            self._host.say(" ".join(notes))

    def browse(self) -> None:
        about = "A Tiled map, a Universal VTT file or a picture"
        self._host.open(
            FileDialog("Your map", self.take, suffixes=streets.MAPS | IMAGES, about=about)
        )

    def take(self, path: Path) -> None:
        """Use the map or the picture at `path`."""
        if path.suffix.casefold() not in IMAGES:
            self._make(f"Reading {path.name}", partial(streets.imported, path))
            return

        def line_up(folder: Path) -> None:
            self._host.push(GridScreen(self._host, path, folder, partial(self._lined_up, path)))

        self._bench.work(f"Reading {path.name}", UNUSABLE, self._bench.draft.street_folder, line_up)

    def _lined_up(self, picture: Path, map_path: Path) -> None:
        def adopt(tiled: TiledStreet) -> None:
            self._adopt(NewStreet(tiled, About(streets.title_of(picture))))
            self._start_painting(tiled)

        self._bench.work("Reading the map", UNUSABLE, partial(read_map, map_path), adopt)

    def paint(self) -> None:
        """Paint a copy of the map, which the draft takes at once so that no stroke can be lost."""
        draft, tiled = self._bench.draft, self._tiled

        def adopt(copy: TiledStreet) -> None:
            streets.change_map_file(draft, copy, amend=False)
            self._start_painting(copy)

        def duplicate() -> TiledStreet:
            return streets.duplicated(tiled, draft.street_folder(), draft.reading.form.walls)

        self._bench.work("Copying the map", UNUSABLE, duplicate, adopt)

    def _start_painting(self, tiled: TiledStreet) -> None:
        draft = self._bench.draft

        def adopt(painted: TiledStreet) -> None:
            self._tell(streets.change_map_file(draft, painted, amend=True))

        reread = partial(read_map, tiled.path, draft.reading.form.walls)
        done = partial(self._bench.work, "Reading the map", UNUSABLE, reread, adopt)
        self._host.push(
            PaintScreen(self._host, tiled.path, done, partial(streets.check_room, draft))
        )

    def export(self) -> None:
        def use(path: Path) -> None:
            path = path if path.suffix else path.with_suffix(".dd2vtt")
            check_writable(path, replace=False)
            write = partial(export_uvtt, self._tiled, path, replace=False)
            failure = "The street cannot be exported"
            self._bench.work("Exporting", failure, write, lambda _: self._tell([f"Wrote {path}"]))

        name = f"{stem_for(self._bench.reading.scene.name, 'street')}.dd2vtt"
        self._host.open(FileDialog("Export as Universal VTT", use, "save", name=name))
