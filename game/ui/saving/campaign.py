"""Saves a campaign, with its fight if one has begun."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.city.state import Campaign
from game.expert.levels import Levels
from game.files.city import SUFFIX, CityFile, SavedCampaign, save
from game.files.saves import Saved
from game.files.saves.autosaves import Writing
from game.files.saves.origin import Origin
from game.files.tiled import TiledStreet
from game.ui.saving.writer import SaveWriter


class CampaignSaver:
    """Saves a campaign, and reports how each save went."""

    def __init__(self, file: CityFile, say: Callable[[str], object], origin: Origin | None) -> None:
        # The copied maps have painters of their own, so the threads share no half-decoded images.
        self._file = replace(file, maps=tuple(replace(tiled) for tiled in file.maps))
        self._say, self._writer = say, SaveWriter("campaign", file.city.name, SUFFIX, origin)

    def autosave(self, campaign: Campaign, fight: Saved | None, levels: Levels) -> None:
        writing = self._writing(campaign, fight, levels)
        self._writer.autosave(writing, finished=bool(campaign.outcome))

    def save(self, campaign: Campaign, fight: Saved | None, levels: Levels) -> Path:
        return self._writer.save(self._writing(campaign, fight, levels))

    def _writing(self, campaign: Campaign, fight: Saved | None, levels: Levels) -> Writing:
        if fight:
            fight = replace(fight, tiled=self._own_copy(fight))
        return partial(save, SavedCampaign(self._file, campaign.clone(), fight, levels=levels))

    def _own_copy(self, fight: Saved) -> TiledStreet:
        twins = (tiled for tiled in self._file.maps if tiled.street is fight.tiled.street)
        return next(twins, None) or replace(fight.tiled)

    def update(self) -> bool:
        """Report on the saves that are finished. Return whether there was anything to say."""
        news = list(self._writer.news())
        for words in news:
            self._say(words)
        return bool(news)

    def wait(self) -> None:
        self._writer.wait()

    def close(self) -> None:
        self._writer.close()
