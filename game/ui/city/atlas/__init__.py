"""Draws a town plan in ink and wash, from nothing but the outlines in a city file."""
