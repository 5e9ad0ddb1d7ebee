"""Roofs the houses: unlike their neighbours, with cross gables, dormers and chimneys."""

from dataclasses import replace

from game.files.streets.layers import Layer, edges_of
from game.files.streets.lot import Lot, window
from game.files.streets.pitches import Pitch
from game.generator.blueprint import Building, Style
from game.generator.boxes import Box, Side, Spot

MATERIALS = {
    Style.HOUSE: {"tile": 5, "old tile": 2, "slate": 6, "shingle": 3, "thatch": 2},
    Style.HOVEL: {"thatch": 4, "shake": 4, "shingle": 3, "old tile": 2, "slate": 1, "tile": 1},
    Style.WAREHOUSE: {"slate": 3, "shake": 2, "shingle": 2, "old tile": 2},
}
"""How common each covering is."""

_CHIMNEYS = "chimney 1", "chimney 2", "chimney 3"
_WEAR = {
    Style.HOUSE: ("moss 1", "moss 2", "moss 1", "skylight", "roof patch"),
    Style.HOVEL: ("moss 1", "moss 2", "roof patch"),
    Style.WAREHOUSE: ("moss 1", "moss 2", "skylight", "roof patch"),
}


class Roofer:
    def __init__(self, lot: Lot) -> None:
        self._lot, self._luck = lot, lot.luck
        self._covering: dict[Spot, str] = {}
        self._taken = {marker.box.middle for marker in lot.blueprint.markers}
        self._taken |= {prop.at for prop in lot.blueprint.props}

    def roof(self, building: Building) -> None:
        whole = self._pitch(building)
        for pitch in _piles(whole, building.style):
            pitch.lay(self._lot.layers)
            if building.style is not Style.HOVEL or self._luck.random() < 0.3:
                self._break_slopes(pitch)
        if building.style is not Style.WAREHOUSE:
            self._add_chimneys(building)
        free = [spot for spot in building.box.grown(-1).spots() if spot not in self._taken]
        marks = round(len(free) * self._luck.random() / 4 + self._luck.random())
        for spot in self._luck.sample(free, min(len(free), marks)):
            name = self._luck.choice(_WEAR[building.style])
            if name != "skylight" or whole.material != "thatch":
                self._lot.layers.stamp(Layer.ROOF_DETAILS, name, spot)

    def roof_flat(self, building: Building) -> None:
        layers, inside = self._lot.layers, building.box.grown(-1)
        layers.repeat(Layer.ROOFS, "terrace", building.box)
        layers.line(Layer.ROOF_DETAILS, "house walls", edges_of(building.box))
        self._add_chimneys(building)
        if free := [spot for spot in inside.spots() if spot not in self._taken]:
            layers.stamp(Layer.ROOF_DETAILS, "trapdoor", self._luck.choice(free))

    def _pitch(self, building: Building) -> Pitch:
        box = self._overhanging(building.box)
        near = {self._covering.get(spot) for side in Side for spot in box.beside(side).spots()}
        weights = MATERIALS[building.style]
        odds = [weight * (0.04 if name in near else 1) for name, weight in weights.items()]
        [material] = self._luck.choices(list(weights), odds)
        self._covering |= dict.fromkeys(building.box.spots(), material)
        upright = box.height + self._luck.uniform(-1.4, 1.4) > box.width
        pitch = Pitch(box, material, upright)
        return replace(pitch, hipped=pitch.can_be_hipped and self._luck.random() < 0.45)

    def _overhanging(self, box: Box) -> Box:
        """A shallow house at the map's edge is roofed as part of one that goes on beyond it."""
        whole, depth = self._lot.layers.box, self._luck.randint(4, 6)
        across, down = (depth - side if side < 4 else 0 for side in (box.width, box.height))
        return Box.between(
            box.left - across * (box.left == 0),
            box.top - down * (box.top == 0),
            box.right + across * (box.right == whole.right),
            box.bottom + down * (box.bottom == whole.bottom),
        )

    def _break_slopes(self, pitch: Pitch) -> None:
        """Give a slope over the street a cross gable or a row of dormers, clear of any hips."""
        for side in pitch.eaves if pitch.depth >= 4 else ():
            below = self._lot.housed[window(pitch.box.beside(side))]
            if not below.size or below.mean() > 0.5:
                continue
            inset, chance = int(pitch.depth > 5), self._luck.random()
            margin = 2 + inset if pitch.hipped else 1
            eaves = pitch.box.rim(side).spots()[margin:-margin]
            if chance < 0.4 and len(eaves) >= 2:
                start = self._luck.choice(eaves[:-1])
                corner = side.opposite.of(start) if side in (Side.SOUTH, Side.EAST) else start
                self._fit(f"{pitch.material} wing {side}", Box(*corner, 2, 2))
            elif chance < 0.8:
                for spot in eaves[:: 2 if len(eaves) % 2 else 3]:
                    dormer = Box(*side.opposite.of(spot, inset))
                    self._fit(f"{pitch.material} dormer {side}", dormer)

    def _fit(self, name: str, box: Box) -> None:
        self._lot.stamp(Layer.ROOF_DETAILS, name, (box.left, box.top))
        self._taken.update(box.spots())

    def _add_chimneys(self, building: Building) -> None:
        """A chimney is a wall. Off the rim and apart from the next, it bars no way over a roof."""
        room = building.box.grown(-1) if building.climbable else building.box
        places = [spot for spot in room.spots() if spot not in self._taken]
        for _ in range(int(0.6 + building.box.area / 45 + self._luck.random())):
            if places:
                inner = [spot for spot in places if building.box.grown(-1).holds(spot)]
                chimney = Box(*self._luck.choice(inner or places))
                self._fit(self._luck.choice(_CHIMNEYS), chimney)
                places = [spot for spot in places if not chimney.grown(2).holds(spot)]


def _piles(pitch: Pitch, style: Style) -> list[Pitch]:
    """A deep building has two ridges side by side, with a valley between them."""
    if pitch.depth < (8 if style is Style.WAREHOUSE else 9):
        return [pitch]
    half = pitch.depth // 2
    halves = zip(pitch.eaves, (half, pitch.depth - half), strict=True)
    return [replace(pitch, box=pitch.box.rim(side, depth)) for side, depth in halves]
