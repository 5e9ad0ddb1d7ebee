"""Saves and replays: one versioned JSON format, holding every moment of a fight.

Each moment is its events and what they changed, so that a file needs neither its map nor the rules
and tactics that made it. `schema.json` has every stored name, and `migrations` opens older files.
"""

from game.files.kinds import is_save
from game.files.saves.archive import SUFFIX, Saved, load, save, saves_folder

__all__ = ["SUFFIX", "Saved", "is_save", "load", "save", "saves_folder"]
