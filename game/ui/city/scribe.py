"""Saves a campaign, on another thread so that the window never waits for a disk."""

import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path

from game.city.state import Campaign
from game.files.city import SUFFIX, CityFile, SavedCampaign, save
from game.files.errors import FileError
from game.files.saves import Saved
from game.files.tiled import TiledStreet
from game.ui.play.keeper import autosaves_folder


class Scribe:
    def __init__(self, file: CityFile, say: Callable[[str], object]) -> None:
        # A twin's maps have painters of their own, so the threads share no half-decoded images.
        self._file = replace(file, maps=tuple(replace(tiled) for tiled in file.maps))
        self._stem = re.sub(r"\W+", "-", file.city.name.casefold()).strip("-")[:40] or "city"
        self._say, self._worker = say, ThreadPoolExecutor(1, "campaign saves")
        self._jobs: list[tuple[Future[None], str]] = []
        self._names: set[Path] = set()
        self._complained = False

    def autosave(self, campaign: Campaign, fight: Saved | None) -> None:
        """Each campaign has its own, so that beginning another loses nothing."""
        self._jobs = [(job, news) for job, news in self._jobs if news or not job.cancel()]
        path = autosaves_folder() / f"{self._stem}-{campaign.seed}{SUFFIX}"
        self._write(campaign, fight, path, "")

    def save(self, campaign: Campaign, fight: Saved | None) -> Path:
        """Always to a new file."""
        folder, stem = autosaves_folder().parent, f"{self._stem}-{datetime.now():%Y%m%d-%H%M%S}"
        paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{SUFFIX}" for n in count(1))
        path = next(path for path in paths if path not in self._names and not path.exists())
        self._names.add(path)
        self._write(campaign, fight, path, f"Saved as {path}")
        return path

    def _write(self, campaign: Campaign, fight: Saved | None, path: Path, news: str) -> None:
        if fight:
            fight = replace(fight, tiled=self._twin(fight))
        saved = SavedCampaign(self._file, campaign.clone(), fight)
        self._jobs.append((self._worker.submit(save, saved, path), news))

    def _twin(self, fight: Saved) -> TiledStreet:
        twins = (tiled for tiled in self._file.maps if tiled.street is fight.tiled.street)
        return next(twins, None) or replace(fight.tiled)

    def update(self) -> bool:
        """Report on the saves that are finished. Return whether there was anything to say."""
        said = False
        while self._jobs and self._jobs[0][0].done():
            job, news = self._jobs.pop(0)
            try:
                job.result()
            except FileError as error:
                news = str(error) if news or not self._complained else ""
                self._complained = True
            if news:
                self._say(news)
                said = True
        return said

    def wait(self) -> None:
        for job, _ in self._jobs:
            job.result()
