"""Making a street of a picture: lining up its grid, and then painting its walls."""

from game.ui.tracing.grid_screen import GridScreen
from game.ui.tracing.paint_screen import PaintScreen

__all__ = ["GridScreen", "PaintScreen"]
