"""A fight as a film: what to show, how to frame it, and clips of it."""
