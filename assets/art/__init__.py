"""Draws every tile and figure. Run `python -m assets.art` to repaint them."""
