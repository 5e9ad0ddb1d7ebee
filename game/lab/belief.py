"""Beliefs have moved to `game.expert.belief`."""

from game.expert.belief import Belief, believe

__all__ = ["Belief", "believe"]
