"""Saves a campaign, with its fight if one has begun."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from game.city.state import Campaign
from game.files.city import SUFFIX, CityFile, SavedCampaign, save
from game.files.saves import Saved
from game.files.tiled import TiledStreet
from game.ui.play.clerk import Clerk, Writing, stem_for


class Scribe:
    def __init__(self, file: CityFile, say: Callable[[str], object]) -> None:
        # A twin's maps have painters of their own, so the threads share no half-decoded images.
        self._file = replace(file, maps=tuple(replace(tiled) for tiled in file.maps))
        self._stem = stem_for(file.city.name, "city")
        self._say, self._clerk = say, Clerk("campaign", SUFFIX)

    def autosave(self, campaign: Campaign, fight: Saved | None) -> None:
        """Each campaign has its own, so that beginning another loses nothing."""
        self._clerk.autosave(self._writing(campaign, fight), f"{self._stem}-{campaign.seed}")

    def save(self, campaign: Campaign, fight: Saved | None) -> Path:
        stem = f"{self._stem}-{datetime.now():%Y%m%d-%H%M%S}"
        return self._clerk.save(self._writing(campaign, fight), stem)

    def _writing(self, campaign: Campaign, fight: Saved | None) -> Writing:
        if fight:
            fight = replace(fight, tiled=self._twin(fight))
        return partial(save, SavedCampaign(self._file, campaign.clone(), fight))

    def _twin(self, fight: Saved) -> TiledStreet:
        twins = (tiled for tiled in self._file.maps if tiled.street is fight.tiled.street)
        return next(twins, None) or replace(fight.tiled)

    def update(self) -> bool:
        """Report on the saves that are finished. Return whether there was anything to say."""
        news = list(self._clerk.news())
        for words in news:
            self._say(words)
        return bool(news)

    def wait(self) -> None:
        self._clerk.wait()
