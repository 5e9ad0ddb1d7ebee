"""The map and everything on it. None of this needs a display."""
