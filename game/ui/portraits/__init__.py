"""Portraits seen from the front, painted to match each figure from `assets/portraits/`."""
