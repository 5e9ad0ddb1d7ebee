"""The screen of the mob alone: the fighters, their deeds, and who arrives."""
