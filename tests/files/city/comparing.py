"""Campaigns as plain data."""

import msgspec

from game.files.city.saves import CAMPAIGN


def snapshot(campaign):
    """Two campaigns in one city are in the same state if their snapshots are equal."""
    return msgspec.to_builtins(CAMPAIGN.dump(campaign), order="deterministic")
