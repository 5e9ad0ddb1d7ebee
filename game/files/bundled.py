"""Where the maps and assets that come with the game are kept."""

from pathlib import Path


def bundled(folder: str) -> Path:
    """Find `maps` or `assets`: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder
