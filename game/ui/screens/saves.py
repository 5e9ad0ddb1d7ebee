"""Saves as the items of a menu, by their scenes' titles."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from game.files.catalogue import city_listings, listings
from game.files.city import is_campaign_save
from game.files.saves.autosaves import SaveFile
from game.files.saves.names import REPLAY, STAMPED, mark_of, stem_for
from game.ui.kit.popups import Item
from game.ui.kit.rows import aside
from game.ui.kit.wording import day_and_time

_SEEDED = re.compile(r"-\d+$")


class ListedSave(NamedTuple):
    file: SaveFile
    title: str
    bundled: str | None  # the name of the bundled scene or city that has this title

    @property
    def kind(self) -> str:
        path, campaign = self.file.path, is_campaign_save(self.file.path)
        if self.file.auto:
            return f"{'campaign ' * campaign}autosave{', finished' * self.file.finished}"
        return "campaign" if campaign else "replay" if mark_of(path.stem) == REPLAY else "save"

    @property
    def when(self) -> str:
        return day_and_time(datetime.fromtimestamp(self.file.written))


def listed(files: list[SaveFile]) -> list[ListedSave]:
    """Each of `files` with its title. One that the user has named keeps that name."""
    bundled = {stem_for(entry.title, ""): entry for entry in listings() + city_listings()}
    saves = []
    for file in files:
        stem = _title_stem(file)
        if stem is None:
            saves.append(ListedSave(file, file.path.stem, None))
        elif entry := bundled.get(stem):
            saves.append(ListedSave(file, entry.title, entry.name))
        else:
            saves.append(ListedSave(file, stem.replace("-", " ").capitalize(), None))
    return saves


def _title_stem(file: SaveFile) -> str | None:
    stem = file.path.stem
    if stamped := STAMPED.fullmatch(stem):
        return stamped["title"]
    if file.auto:  # older autosaves are named TITLE, or for a campaign TITLE-SEED
        return _SEEDED.sub("", stem) if is_campaign_save(file.path) else stem
    return None


def save_items(saves: list[ListedSave], choose: Callable[[ListedSave], None]) -> list[Item]:
    return [
        Item(
            save.title,
            partial(choose, save),
            note=save.when,
            card=(aside(save.file.path.name),),
            detail=save.kind,
        )
        for save in saves
    ]
