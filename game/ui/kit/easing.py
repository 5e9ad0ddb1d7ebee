"""The curve by which movements begin and end gently, and shades fade without an edge."""

import numpy as np

from game.street.kernel import Array


def smoothstep(share: Array) -> Array:
    """From 0 to 1 as `share` is, and level at both ends. It takes a number or an array."""
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)
