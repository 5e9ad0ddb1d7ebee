"""Saves and replays: one versioned JSON format, holding every moment of a fight.

Each moment is a snapshot and the events that led to it, so that a file needs neither its map nor
the rules and tactics that made it.
"""

from game.files.saves.archive import SUFFIX, Saved, is_save, load, save, saves_folder

__all__ = ["SUFFIX", "Saved", "is_save", "load", "save", "saves_folder"]
