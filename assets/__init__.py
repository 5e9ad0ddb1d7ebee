"""Pictures and data that travel with the game."""
