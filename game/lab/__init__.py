"""Many fights, and what they add up to. `game.lab.api` is the way in from Python."""
