"""Scenario files: reading one as a scene, and writing one from a fight."""

from game.files.scenario.reading import Scenario, open_scenario

__all__ = ["Scenario", "open_scenario"]
