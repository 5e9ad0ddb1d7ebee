"""Lays out a street of a given kind and size, as a `Blueprint`. It knows nothing of tiles."""
