"""Checks the arguments that fights and campaigns both take."""

from operator import index
from pathlib import Path

from game.expert.levels import Level, Levels


def checked_seed(seed: int) -> int:
    """`seed` as a plain `int`. Raises TypeError if it is not a whole number."""
    try:
        return index(seed)
    except TypeError:
        raise TypeError(f"a seed is a whole number, not {seed!r}") from None


def checked_levels(party: str, foes: str) -> Levels:
    """The levels that are named. Raises ValueError if either is not one."""
    for name in party, foes:
        if name not in tuple(Level):
            raise ValueError(f"there is no level {name!r}; give one of: {', '.join(Level)}")
    return Levels(Level(party), Level(foes))


def save_path(path: str | Path, suffix: str) -> Path:
    """`path`, which must end in `suffix`, both to be opened again and to spare other files."""
    if Path(path).suffix.casefold() != suffix:
        raise ValueError(f"the name of this save must end in {suffix}, and '{path}' does not")
    return Path(path)
