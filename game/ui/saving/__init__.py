"""Autosaves and saves, written on another thread."""
