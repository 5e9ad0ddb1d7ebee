"""Chooses commands: built-in behaviours and users' plans. `choice.choose` is the way in."""
