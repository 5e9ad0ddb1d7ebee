"""The list of saves, by their scenes' titles. No file is opened for it, since some are large."""

import re
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path

from game.files import city
from game.files.catalogue import city_listings, listings
from game.files.saves import SUFFIX, saves_folder
from game.ui.kit.popups import Item
from game.ui.kit.rows import aside
from game.ui.play.clerk import autosaves_folder, stem_for
from game.ui.screens.routes import Routes

_STAMPED = re.compile(r"(?P<scene>.+)-\d{8}-\d{6}(?P<replay>-replay)?(-\d+)?")
_SEEDED = re.compile(r"-\d+$")


def saved_fights(routes: Routes) -> list[Item]:
    """The newest first."""
    found = []
    for folder, auto in (saves_folder(), False), (autosaves_folder(), True):
        with suppress(OSError):
            paths = (path for path in folder.iterdir() if path.suffix in (SUFFIX, city.SUFFIX))
            found += [(path.stat().st_mtime, auto, path) for path in paths]
    titles = {stem_for(entry.title, ""): entry.title for entry in listings() + city_listings()}
    items = []
    for when, auto, path in sorted(found, reverse=True):
        name, kind = _described(path, titles, auto=auto)
        opening, card = partial(routes.load, path), (aside(path.name),)
        items.append(Item(name, opening, note=_when(when), card=card, detail=kind))
    return items


def _described(path: Path, titles: dict[str, str], *, auto: bool) -> tuple[str, str]:
    """Its title and its kind. A file that the user has named keeps that name."""
    campaign, stamped = path.suffix == city.SUFFIX, _STAMPED.fullmatch(path.stem)
    kind = "campaign" if campaign else "replay" if stamped and stamped["replay"] else "save"
    if auto:
        stem = _SEEDED.sub("", path.stem) if campaign else path.stem
        kind = "campaign autosave" if campaign else "autosave"
    elif stamped:
        stem = stamped["scene"]
    else:
        return path.stem, kind
    return titles.get(stem) or stem.replace("-", " ").capitalize(), kind


def _when(timestamp: float) -> str:
    then = datetime.fromtimestamp(timestamp)
    days = {0: "Today", 1: "Yesterday"}
    return f"{days.get((date.today() - then.date()).days, f'{then.day} {then:%b}')} {then:%H:%M}"
