"""What the screen of creatures knows and does, apart from how it is drawn."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.files.collection.kept import Kept, creatures_in
from game.files.collection.pastes import Paste, new_paste_path, read_paste, write_paste
from game.files.collection.rewriting import Value, corrected
from game.files.collection.store import Collection, Contents
from game.files.errors import FileError
from game.files.forms.form import read_text
from game.files.writing import WriteError
from game.ui.creatures.entries import Entry, Key, library_entries, pasted_entries
from game.ui.creatures.jobs import Jobs

PAUSE_SECONDS = 0.3
"""Text is saved and read again once it has been left alone for so long."""


class Intake:
    """A paste and the library. Each change is on the disk within moments, and by `close`."""

    def __init__(self, say: Callable[[str], object]) -> None:
        self.collection, self._say = Collection(), say
        self.jobs = Jobs(self._complain)
        self.paste, self.paste_path = Paste(), new_paste_path(self.collection.folder)
        self.pasted: list[Entry] = []
        self.library: list[Entry] = []
        self.chosen_key: Key = None, 0
        self.replacing: set[Key] = set()  # those pasted that are to replace their namesakes
        self.flipped: set[Key] = set()  # the pasted that are not ticked, and the kept that are
        self._contents = Contents([], [])
        self._paste_changed, self._file_edit = False, dict[Path, str]()
        self._pause = 0.0
        self.reload()

    def _complain(self, error: FileError) -> None:
        """The creature in view needs no naming, least of all by a file that it has not got yet."""
        kept = self.chosen.kept if self.chosen else None
        if kept and error.path == kept.path and not isinstance(error, WriteError):
            problem = error.problem.removeprefix(f"creature, {kept.template}, ")
            self._say(f"Not changed: {problem}")
        else:
            self._say(str(error))

    @property
    def busy(self) -> bool:
        return self.jobs.busy or self._paste_changed or bool(self._file_edit)

    @property
    def chosen(self) -> Entry | None:
        """The entry in view. As its text is edited, it may become another of the same file."""
        entries = self.library if self.chosen_key[0] else self.pasted
        alike = [entry for entry in entries if entry.file == self.chosen_key[0]]
        return next((it for it in alike if it.key == self.chosen_key), alike[0] if alike else None)

    def is_ticked(self, entry: Entry) -> bool:
        return entry.kept is not None and (entry.key in self.flipped) == bool(entry.file)

    @property
    def going(self) -> list[Entry]:
        """Those to put on the map: the ticked, or else the one of the library that is in view."""
        ticked = list(filter(self.is_ticked, (*self.pasted, *self.library)))
        return ticked or [one for one in [self.chosen] if one and one.file and one.kept]

    def update(self, seconds: float) -> None:
        self._pause -= seconds
        if self._pause <= 0 and not self.jobs.busy:
            self.flush()
        self.jobs.update()

    def flush(self) -> None:
        """Save whatever has been typed, and have it read."""
        if self._paste_changed:
            self._paste_changed = False
            self._save_paste()
            self.jobs.add(self._read_paste, self._show_pasted)
        while self._file_edit:
            self._change_library(partial(self._rewrite, *self._file_edit.popitem()))

    def close(self) -> None:
        self.flush()
        self.jobs.finish()

    def _save_paste(self) -> None:
        try:
            write_paste(self.paste_path, self.paste)
        except FileError as error:
            self._say(f"The pasted text will not outlast this screen. {error}")

    def set_paste(self, paste: Paste, path: Path | None = None) -> None:
        """Go on with `paste`. With a `path`, it is another than the present one, which is left."""
        if path:
            self.flush()
            self.paste_path, self.chosen_key = path, (None, 0)
            self.pasted, self.flipped = [], set()
        self.paste, self._paste_changed, self._pause = paste, True, PAUSE_SECONDS * (not path)

    def set_file_text(self, path: Path, text: str) -> None:
        self._file_edit[path], self._pause = text, PAUSE_SECONDS

    def _read_paste(self) -> list[Entry]:
        paste = self.paste
        return pasted_entries(read_paste(paste, self.collection.folder), paste.text, self._contents)

    def _show_pasted(self, entries: list[Entry]) -> None:
        if [one.name for one in entries] != [one.name for one in self.pasted]:
            self.replacing.clear()  # they go by place, and must never pass to another creature
            self.flipped = {key for key in self.flipped if key[0]}
        self.pasted = entries

    def reload(self) -> None:
        self.jobs.add(self.collection.read, self._show_library)

    def _show_library(self, contents: Contents) -> None:
        self._contents, self.library = contents, library_entries(contents)
        self._paste_changed |= bool(self.paste.text)  # its creatures may now stand otherwise

    def _change_library(self, change: Callable[[], Path]) -> None:
        """Make a `change` to one file, which it returns, and read that file again."""
        self.jobs.add(lambda: self._contents.reread(change()), self._show_library, vital=True)

    def _rewrite(self, path: Path, text: str) -> Path:
        self.collection.rewrite(path, text)
        return path

    def correct(self, entry: Entry, key: str, value: Value) -> None:
        """Set one `key` of the creature of `entry`. A value that will not do is only reported."""
        self.flush()
        if (kept := entry.kept) is None:
            return
        if entry.file:
            self._change_library(partial(self.collection.correct, kept, {key: value}))
            return

        def note(_: Kept) -> None:
            self.paste = self.paste.with_value(kept.template, key, value)
            self._paste_changed = True
            self.flush()

        self.jobs.add(partial(corrected, kept, {key: value}), note, vital=True)

    def delete(self, entry: Entry) -> None:
        def work() -> Path:
            assert entry.file
            if entry.kept:
                self.collection.delete(entry.kept)
            else:
                self.collection.delete_file(entry.file)
            return entry.file

        def done(contents: Contents) -> None:
            self._show_library(contents)
            self.chosen_key = None, 0
            self._say(f"{entry.name} is deleted. “Deleted…” brings it back.")

        self.flush()
        self.jobs.add(lambda: self._contents.reread(work()), done, vital=True)

    def restore(self, binned: Path) -> None:
        def work() -> Path:
            self.chosen_key = (path := self.collection.restore(binned)), ""
            return path

        self._change_library(work)

    def adopt(self, path: Path) -> None:
        """Keep the creatures of the creature file at `path`."""

        def work() -> tuple[list[Kept], Contents]:
            creatures, contents = creatures_in(read_text(path), path), self.collection.read()
            return [self.collection.add(one, contents) for one in creatures], contents

        def done(result: tuple[list[Kept], Contents]) -> None:
            self._show_library(result[1])
            self.flipped |= {(one.path, one.template) for one in result[0]}
            self.chosen_key = result[0][0].path, result[0][0].template

        self.jobs.add(work, done, vital=True)

    def keep(self, then: Callable[[list[Kept]], object]) -> None:
        """Put each good block in the library, and `then` hand over those that are `going`."""

        def work() -> tuple[dict[Key, Kept], Contents]:
            contents = self.collection.read()  # it may have been changed from outside
            add, good = partial(self.collection.add, contents=contents), self.pasted
            kept = {e.key: add(e.kept, replace=e.key in self.replacing) for e in good if e.kept}
            return kept, contents

        def done(result: tuple[dict[Key, Kept], Contents]) -> None:
            kept, contents = result
            ticked = (kept.get(entry.key, entry.kept) for entry in self.going)
            now = {(one.path, one.template): one for one in contents.creatures}
            keys = dict.fromkeys((one.path, one.template) for one in ticked if one)
            going = [now[key] for key in keys if key in now]
            self._show_library(contents)
            self._after_keeping(kept, going)
            then(going)

        self.flush()
        self.jobs.add(work, done, vital=True)

    def _after_keeping(self, kept: dict[Key, Kept], going: list[Kept]) -> None:
        """A paste is finished with only when all of it has been kept."""
        faults, names = len(self.pasted) - len(kept), [one.name for one in kept.values()]
        self.replacing.clear()
        if not kept:
            return
        said = f"{names[0]} is" if len(names) == 1 else f"{len(names)} creatures are"
        rest = f" The text is kept too, as {faults} could not be read." * bool(faults)
        self._say(f"{said} in your library.{rest}")
        if not faults:
            shown = kept.get(self.chosen_key) or next(iter(kept.values()))
            self.chosen_key = shown.path, shown.template
            self.flipped = {(one.path, one.template) for one in going}
            self.paste = replace(self.paste, kept=True)
            self._save_paste()
            self.paste, self.paste_path = Paste(), new_paste_path(self.collection.folder)
            self.pasted, self._paste_changed = [], False
