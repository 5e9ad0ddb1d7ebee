"""What a fight's screen offers of films: to watch one, and to save a clip."""

import re
from functools import partial
from itertools import count
from pathlib import Path

from game.files.clip_options import read_clip
from game.files.writing import check_writable
from game.ui.cinema.clip_dialog import ClipDialog
from game.ui.cinema.filming import Filming
from game.ui.cinema.screen import FilmScreen
from game.ui.kit.popups import Item
from game.ui.kit.widgets import Button
from game.ui.play.save_dialog import path_form
from game.ui.play.session import Session
from game.ui.screen_host import ScreenHost

KEY = "z"


class Cinema:
    def __init__(self, host: ScreenHost, session: Session) -> None:
        self._host, self._session = host, session
        self._dialog: ClipDialog | None = None
        about = "The fight as a short film, which can be saved as a clip."
        self.button = Button("Film", self.watch, "film", KEY, about)

    @property
    def may_watch(self) -> bool:
        """A film hides nothing, so a side must first finish its fight."""
        return self._session.played_out or self._session.stage.side is None

    def items(self) -> list[Item]:
        empty = None if len(self._session.history.moments) > 1 else "Nothing has happened yet."
        watch = Item("Watch the film", self.watch, empty, KEY.upper() * self._session.played_out)
        return [watch] * self.may_watch + [Item("Save a clip…", self.save_clip, empty)]

    def watch(self) -> None:
        session = self._session
        moments = list(session.history.moments)
        self._host.push(
            FilmScreen(self._host, moments, session.tiled, session.go_to, self.save_clip)
        )

    def save_clip(self) -> None:
        """Ask what to film. The last choices are offered again, unless the fight has changed."""
        moments = list(self._session.history.moments)
        if self._dialog is None or self._dialog.moments != moments:
            self._dialog = ClipDialog(moments, self._ask_where)
        self._host.open(self._dialog)

    def _ask_where(self, choices: ClipDialog) -> None:
        stem = (
            "-".join(re.findall(r"\w+", self._session.fight.scene.name.casefold()))[:60] or "clip"
        )
        names = (f"{stem}{f'-{n}' * (n > 1)}{choices.suffix}" for n in count(1))
        name = next(name for name in names if not Path(name).exists())
        about = f"A name without a folder goes in {Path.cwd()}."
        self._host.open(path_form("Save a clip", about, name, partial(self._film, choices)))

    def _film(self, choices: ClipDialog, path: Path) -> None:
        path = path if path.suffix else path.with_suffix(choices.suffix)
        clip = read_clip(path, choices.length, choices.size)
        check_writable(path, replace=False)
        tiled = self._session.tiled
        self._host.push(Filming(self._host, choices.stretch, tiled, clip, preview=self.may_watch))
