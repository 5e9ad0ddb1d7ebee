"""A scenario that is being set up in the window: its text, its changes, and saving it."""
