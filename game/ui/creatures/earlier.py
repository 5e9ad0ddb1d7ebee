"""Menus of what was deleted from the library, and of earlier pastes."""

from functools import partial

from msgspec.structs import replace

from game.files.collection.pastes import saved_pastes
from game.files.errors import FileError
from game.ui.creatures.intake import Intake
from game.ui.kit.popups import Item, Menu
from game.ui.kit.wording import day_and_time
from game.ui.screen_host import ScreenHost


def offer_deleted(host: ScreenHost, intake: Intake) -> None:
    try:
        binned = intake.collection.binned()
    except FileError as error:
        host.say(str(error))
        return
    items = [
        Item(one.name, partial(intake.restore, one.path), note=day_and_time(one.when))
        for one in binned
    ]
    _offer(host, "Bring back what was deleted or changed", items, "Nothing has been deleted.")


def offer_pastes(host: ScreenHost, intake: Intake) -> None:
    items = [
        Item(
            left.opening,
            partial(intake.set_paste, replace(left.paste, kept=False), left.path),
            detail="kept" if left.paste.kept else "unfinished",
            note=day_and_time(left.when),
        )
        for left in saved_pastes(intake.collection.folder)
        if left.path != intake.paste_path
    ]
    _offer(host, "Go back to a paste", items, "Nothing else has been pasted.")


def _offer(host: ScreenHost, title: str, items: list[Item], otherwise: str) -> None:
    if items:
        host.open(Menu(title, items, None))
    else:
        host.say(otherwise)
