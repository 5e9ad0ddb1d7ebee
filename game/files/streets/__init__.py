"""Generated streets: a plan of each kind, and the Tiled map that is painted from it."""
