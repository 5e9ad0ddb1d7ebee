"""The unfinished games that the gallery offers: continuing one, and deleting one."""

import time
from functools import partial

from game.files.errors import FileError
from game.files.saves.autosaves import SaveFile, delete, unfinished_games
from game.ui.kit.popups import Menu
from game.ui.screen_host import ScreenHost
from game.ui.screens.deleting import confirm_deletion
from game.ui.screens.routes import Routes
from game.ui.screens.saves import ListedSave, listed, save_items

LOOK_EVERY = 1.0
"""Seconds between looks at the saves folder, since another window may be playing."""


class UnfinishedGames:
    def __init__(self, host: ScreenHost, routes: Routes) -> None:
        self._host, self._routes = host, routes
        self._files: list[SaveFile] = []
        self.games: list[ListedSave] = []
        """The unfinished games, the newest first."""
        self._look()

    def update(self) -> bool:
        """Return whether the list has changed."""
        return time.monotonic() - self._looked > LOOK_EVERY and self._look()

    def _look(self) -> bool:
        before, self._files, self._looked = self._files, unfinished_games(), time.monotonic()
        if self._files != before:
            self.games = listed(self._files)
        return self._files != before

    def resume(self, game: ListedSave) -> None:
        self._routes.load(game.file.path)

    def offer_all(self) -> None:
        self._host.open(Menu("Continue which game?", save_items(self.games, self.resume), None))

    def offer_to_delete(self) -> None:
        self._host.open(Menu("Delete which game?", save_items(self.games, self._confirm), None))

    def _confirm(self, game: ListedSave) -> None:
        warning = f"Last played: {game.when}. A deleted game cannot be brought back."
        self._host.open(confirm_deletion(game.title, warning, partial(self._delete, game)))

    def _delete(self, game: ListedSave) -> None:
        try:
            delete(game.file.path)
        except FileError as error:
            self._host.say(str(error))
        self._look()
