"""Makes a folder to start from: a scenario to edit, with its map and a Tiled project."""

from game.files.starting.folder import Started, start_folder

__all__ = ["Started", "start_folder"]
