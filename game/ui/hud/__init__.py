"""The panels that lie over the map during a fight."""
