"""What may be asked of the generator. It loads quickly, to refuse quickly."""

from enum import StrEnum


class StreetKind(StrEnum):
    MARKET = "market"
    DOCKS = "docks"
    SLUM = "slum"
    TEMPLE = "temple"
    GATE = "gate"
    BRIDGE = "bridge"


KINDS = tuple(kind.value for kind in StreetKind)
SMALLEST, LARGEST = 24, 200
USUAL_SIZE = 48, 48


def check_street(kind: str, size: tuple[int, int]) -> None:
    """Raise a `ValueError` unless a street of this `kind` and `size` can be made."""
    if kind not in KINDS:
        raise ValueError(f"there is no kind of street {kind!r}. Choose from {', '.join(KINDS)}.")
    if not all(SMALLEST <= side <= LARGEST for side in size):
        raise ValueError(
            f"a street is {SMALLEST} to {LARGEST} squares a side, not {size[0]}x{size[1]}."
        )
