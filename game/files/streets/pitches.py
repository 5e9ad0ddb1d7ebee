"""Builds a pitched roof of any size from blocks that are 6 long, and 5, 4 or 2 deep."""

from dataclasses import dataclass

from game.files.streets.layers import Layer, Layers
from game.files.streets.pieces import pieces
from game.generator.boxes import Box, Side


@dataclass(frozen=True)
class Pitch:
    box: Box
    material: str
    upright: bool  # whether the ridge runs from north to south
    hipped: bool = False

    @property
    def length(self) -> int:
        return self.box.height if self.upright else self.box.width

    @property
    def depth(self) -> int:
        return self.box.width if self.upright else self.box.height

    @property
    def eaves(self) -> tuple[Side, Side]:
        return (Side.WEST, Side.EAST) if self.upright else (Side.NORTH, Side.SOUTH)

    @property
    def can_be_hipped(self) -> bool:
        """The two ends need a square each at the ridge."""
        return self.depth >= 4 and self.length >= self.depth + self.depth % 2

    def lay(self, layers: Layers) -> None:
        for column, row in self.box.within(layers.box).spots():
            x, y = column - self.box.left, row - self.box.top
            layers.put(
                Layer.ROOFS, (column, row), self._tile(*((y, x) if self.upright else (x, y)))
            )

    def _tile(self, along: int, across: int) -> int:
        from_end = min(along, self.length - 1 - along)
        from_side = min(across, self.depth - 1 - across)
        far_end, far_side = from_end < along, from_side < across
        if self.hipped and self.depth <= 5 and from_end <= 2:
            return self._from("hip", self.depth, _counted(from_end, far_end), across)
        if not self.hipped or from_end > from_side:
            column = _counted(0, far_end) if from_end == 0 else 1 + along % 4
            return self._slope(column, from_side, far_side)
        if from_end < from_side:  # an end slopes as the side of a roof that runs the other way
            row = _counted(min(from_end, 1), far_end)
            return self._from("gable", 5, 1 + across % 4, row, crosswise=True)
        block, inset = self._block(from_side)
        return self._from("hip", block, _counted(inset, far_end), _counted(inset, far_side))

    def _slope(self, column: int, from_side: int, far_side: bool) -> int:
        block, inset = (2, 0) if self.depth <= 2 else self._block(from_side)
        return self._from("gable", block, column, _counted(inset, far_side))

    def _block(self, from_side: int) -> tuple[int, int]:
        """The depth of the block that has the row so far up from the eaves, and how far up."""
        if from_side < (self.depth - 1) // 2:
            return 5, min(from_side, 1)
        return (5, 2) if self.depth % 2 else (4, 1)

    def _from(self, form: str, depth: int, along: int, across: int, crosswise: bool = False) -> int:
        upright = self.upright != crosswise
        gids = pieces()[f"{self.material} {form} {depth}{' upright' * upright}"].gids
        return gids[along][across] if upright else gids[across][along]


def _counted(inset: int, from_far_edge: bool) -> int:
    return -1 - inset if from_far_edge else inset
