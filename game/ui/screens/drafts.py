"""The fights that were left half set up, which the gallery offers to go on with."""

from collections.abc import Callable
from functools import partial

from game.files.drafts import store
from game.files.drafts.store import ListedDraft
from game.ui.kit.popups import Item, Menu
from game.ui.kit.wording import day_and_time
from game.ui.screen_host import ScreenHost
from game.ui.screens.deleting import confirm_deletion
from game.ui.screens.routes import Routes


class UnsavedDrafts:
    def __init__(self, host: ScreenHost, routes: Routes) -> None:
        self._host, self._routes = host, routes
        self.drafts = store.unsaved_drafts()

    def resume(self, draft: ListedDraft) -> None:
        self._routes.resume_setting_up(draft.folder)

    def offer_all(self) -> None:
        self._offer("Go on with which fight?", self.resume)

    def offer_to_delete(self) -> None:
        self._offer("Delete which draft?", self._confirm)

    def _offer(self, title: str, choose: Callable[[ListedDraft], None]) -> None:
        items = [
            Item(one.title, partial(choose, one), note=day_and_time(one.written))
            for one in self.drafts
        ]
        self._host.open(Menu(title, items, None))

    def _confirm(self, draft: ListedDraft) -> None:
        warning = "Whatever was set up in it and not saved cannot be brought back."
        self._host.open(confirm_deletion(draft.title, warning, partial(self._delete, draft)))

    def _delete(self, draft: ListedDraft) -> None:
        store.discard(draft.folder)
        self.drafts = store.unsaved_drafts()
