"""One passing thing on the stage: a stroke, a missile, a burst of flame or a floating word."""

from game.street.street import Square
from game.ui.kit.theme import Colour, Point
from rules.value import Value


class Effect(Value, frozen=True):
    """Only data, so that an event costs next to nothing when it is not drawn."""

    kind: str  # which picks its painter in `board.effects`, and any motion in `motions`
    at: Point
    born: float
    life: float
    colour: Colour
    text: str = ""
    to: Point = (0, 0)
    size: float = 1
    squares: tuple[Square, ...] = ()  # that a spell strikes
    who: int = -1  # whose figure it moves or follows
    look: str = ""  # of its weapon or its spell
    lead: float = 0  # seconds from its birth until it strikes
    amount: int = 0  # of the harm that a word tells
    facing: float = 0  # radians, of its figure as it begins
    force: float = 1  # more for a heavy blow

    @property
    def start(self) -> complex:
        return complex(*self.at)

    @property
    def end(self) -> complex:
        return complex(*self.to)

    @property
    def way(self) -> complex:
        """The direction from `at` to `to`, of length 1."""
        along = self.end - self.start
        return along / abs(along) if along else 1

    @property
    def seed(self) -> int:
        """A number to scatter its sparks by, which is the same in every frame."""
        return int(self.born * 97 + self.at[0] * 31 + self.at[1] * 17 + self.to[0] * 7)


def point(place: complex) -> Point:
    return place.real, place.imag


def ramp(value: float, low: float, high: float) -> float:
    """From 0 where `value` is `low` to 1 where it is `high`, and level beyond them."""
    return min(1.0, max(0.0, (value - low) / (high - low)))


def eased(value: float, low: float, high: float) -> float:
    """As `ramp`, but quick at first and slowing to a stop."""
    return 1 - (1 - ramp(value, low, high)) ** 3
