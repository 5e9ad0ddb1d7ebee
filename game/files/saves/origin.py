"""Which file a game was opened from, and whether anything has written to it since."""

from pathlib import Path
from typing import NamedTuple


class Origin(NamedTuple):
    path: Path
    stamp: tuple[int, int, int]

    @classmethod
    def of(cls, path: Path) -> "Origin | None":
        """The file at `path` as it is now. Ask before reading it, so that no write is missed."""
        try:
            status = path.stat()
        except OSError:
            return None
        return cls(path.resolve(), (status.st_mtime_ns, status.st_size, status.st_ino))

    @property
    def unchanged(self) -> bool:
        return Origin.of(self.path) == self
