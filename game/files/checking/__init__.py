"""Says how a user's file is understood. Whatever is wrong with it is a `FileError`."""

from game.files.checking.kinds import check_file
from game.files.checking.reports import Report

__all__ = ["Report", "check_file"]
