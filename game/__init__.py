"""Hue and Cry: street fights in a living crowd."""
