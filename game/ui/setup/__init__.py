"""Setting up a fight in the window: the screen that edits a draft."""
