"""Expert play: a search over plans for a whole side, by playing imagined fights out."""
