"""Works out where a city's streets, walls, quays and gates must be."""

import cmath
from itertools import pairwise
from random import Random

from game.city.city import City
from game.ui.city.atlas.geometry import (
    Shape,
    bowed,
    contains,
    edges,
    shape_of,
    steps,
    unit,
    weathered,
)

BETWEEN_TOWERS = 6.5
Stretch = tuple[complex, complex]


class Survey:
    def __init__(self, city: City) -> None:
        self.city, self.luck = city, Random(city.name)
        self.wards = {name: shape_of(ward.outline) for name, ward in city.wards.items()}
        self.hearts = {name: complex(*(ward.at or (50, 50))) for name, ward in city.wards.items()}
        self.walled = [name for name, ward in city.wards.items() if not ward.miles]
        self.water = [weathered(shape_of(outline), self.luck) for outline in city.water]
        self.walls: list[Stretch] = []
        self.quays: list[Stretch] = []
        self._walk_the_bounds()
        self.gates: list[Stretch] = []
        self.highways: list[Shape] = []
        self.streets = self._streets()
        self._open_gates()

    def ward_at(self, point: complex) -> str | None:
        return next((name for name, shape in self.wards.items() if contains(shape, point)), None)

    def is_wet(self, point: complex) -> bool:
        return any(contains(shape, point) for shape in self.water)

    def _walk_the_bounds(self) -> None:
        for name in self.walled:
            for edge in edges(self.wards[name]):
                for a, b in pairwise(steps(*edge, BETWEEN_TOWERS)):
                    middle, out = (a + b) / 2, unit(b - a) * -1j
                    if self.ward_at(middle + out * 1.5) not in self.walled:
                        wet = self.is_wet(middle + out * 4.5)
                        (self.quays if wet else self.walls).append((a, b))

    def _streets(self) -> list[Shape]:
        """The streets between neighbouring wards. A hidden way is left out, to keep it secret."""
        pairs = [way.ends for way in self.city.ways if not way.hidden]
        return [
            bowed(self.hearts[one], self.hearts[other], self.luck.uniform(-0.04, 0.04))
            for one, other in pairs
            if one in self.walled and other in self.walled and self._adjoin(one, other)
        ]

    def _adjoin(self, one: str, other: str) -> bool:
        between = steps(self.hearts[one], self.hearts[other], 3)
        return all(self.ward_at(at) in (one, other, None) for at in between)

    def _open_gates(self) -> None:
        """Make a gate toward each place in the country, and for each road that leaves the sheet."""
        if not self.walls:
            return
        for name in (name for name in self.hearts if name not in self.walled):
            self._open_gate(self.hearts[name], to_the_end=True)
        for bearing in 3.3, 4.2, 0.1, 1.7:
            self._open_gate(50 + 50j + cmath.rect(60, bearing), to_the_end=False)

    def _open_gate(self, toward: complex, *, to_the_end: bool) -> None:
        a, b = min(self.walls, key=lambda wall: abs(sum(wall) / 2 - toward))
        gate, out = (a + b) / 2, unit(b - a) * -1j
        road = [gate, *bowed(gate + out, toward if to_the_end else gate + out * 45, 0.04)]
        crowded = any(abs(gate - sum(other) / 2) < 16 for other in self.gates)
        blocked = any(self.is_wet(at) or self.ward_at(at) for at in road[2:])
        if to_the_end or not (crowded or blocked):
            self.gates.append((a, b))
            self.highways.append(road)
            if ward := self.ward_at(gate - out):
                self.streets.append(bowed(gate, self.hearts[ward], 0.03))
