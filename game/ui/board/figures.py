"""The sheet of figures, and which of them each person is drawn as."""

import re
import tomllib
from functools import cache

import numpy as np
import pygame
from PIL import Image
from pygame import Surface

from game.fight.state.fight import Fight
from game.fight.state.naming import townsperson_role, townsperson_sex
from game.files.bundled import bundled
from game.street.kernel import Array
from game.ui.kit.shapes import surface_of
from rules.d20.creature import Creature

LARGER_THAN_LIFE = 1.1
SMALL_SCALES = 1.0, 0.78, 0.56, 0.42
"""How large a figure is drawn: for Medium, Small, Tiny, and anything less."""

STOCK_LOOK, STOCK_MISSILE = "commoner", "cobble"


@cache
def _picture(file: str) -> Surface:
    with Image.open(bundled("assets") / file) as image:
        return surface_of(image.convert("RGBA"))


def muted(picture: Surface) -> Surface:
    """`picture` with much of its colour and contrast gone, as the fallen are shown."""
    grey = pygame.transform.grayscale(picture)
    grey.fill((120, 116, 116), special_flags=pygame.BLEND_RGB_MULT)
    grey.fill((34, 30, 28), special_flags=pygame.BLEND_RGB_ADD)
    grey.fill((255, 255, 255, 175), special_flags=pygame.BLEND_RGBA_MULT)
    whole = picture.copy()
    whole.blit(grey)
    return whole


class Sheet:
    """The pictures, in numbered cells. Each variant of each look is a numbered figure."""

    def __init__(self) -> None:
        index = tomllib.loads((bundled("assets") / "figures.toml").read_text(encoding="utf-8"))
        self._side: int = index["cell"]
        self.squares: float = index["cell"] / index["square"] * LARGER_THAN_LIFE
        self.count: int = index["count"]
        self._fine_side, self._first_fine = index["fine_cell"], index["first_fine"]
        self._missiles: dict[str, int] = index["missiles"]
        looks = index["looks"]
        self.standing, self.walking, self.fallen, self.feet, self.strides, sexes = (
            np.concatenate([look[key] for look in looks.values()])
            for key in ("standing", "walking", "fallen", "feet", "strides", "sexes")
        )
        """By figure: four cells, and the length of its stride against a grown man's."""
        self.faces = np.concatenate([look["face"] for look in looks.values()])
        """By figure, the cell of its face when that is turned up to the sky."""
        self.layers = (-self.strides).argsort(kind="stable").argsort().astype(np.int16)
        """By figure, its place in the order of drawing. The small come last, so as to be seen."""
        names = np.repeat(list(looks), [len(look["sexes"]) for look in looks.values()])
        self.drawn_small = np.isin(names, index["drawn_small"])
        """By figure, whether it is painted as a Small creature already."""
        self._variants: dict[tuple[str, str], list[int]] = {}
        for figure, (name, sex) in enumerate(zip(names.tolist(), sexes.tolist(), strict=True)):
            for key in {"", sex}:
                self._variants.setdefault((name, key), []).append(figure)

    def width(self, cell: int) -> int:
        return self._fine_side if cell >= self._first_fine else self._side

    def cell(self, number: int) -> Surface:
        picture, side, fallen = _picture("figures.png"), self.width(number), number in self.fallen
        if number >= self._first_fine:
            picture, number = _picture("fine-figures.png"), number - self._first_fine
        row, column = divmod(number, picture.width // side)
        picture = picture.subsurface(column * side, row * side, side, side)
        return muted(picture) if fallen else picture

    def figure(self, look: str, sex: str, person: int) -> int:
        """The figure of the `person` with that id: of his `sex`, if the `look` has any such."""
        variants = self._variants
        choice = variants.get((look, sex)) or variants.get((look, "")) or variants[STOCK_LOOK, ""]
        return choice[person % len(choice)]

    def missile(self, weapon: str) -> int:
        """The cell of a thrown `weapon`, by the words in its name."""
        known = (word for word in re.findall(r"\w+", weapon.casefold()) if word in self._missiles)
        return self._missiles[next(known, STOCK_MISSILE)]


sheet = cache(Sheet)


def figure_of_creature(creature: Creature, person: int) -> int:
    return sheet().figure(creature.look, creature.sex, person)


def figure_of(fight: Fight, person: int, *, masked: bool = False) -> int:
    """The figure of `person`, or if he is `masked`, of the townsperson whom he passes for."""
    scene, crowd = fight.scene, fight.crowd
    if person < len(scene.roles) and not masked:
        return figure_of_creature(scene.roles[person].creature, person)
    look = townsperson_role(scene, crowd, person).creature.look
    return sheet().figure(look, townsperson_sex(scene, crowd, person), person)


def scale_of(figure: int, size: int, span: int) -> float:
    """How many times life size `figure` is drawn, for a creature of that `size` and `span`."""
    if span > 1:
        return span / LARGER_THAN_LIFE  # or he would spill over his neighbours
    steps = -size - int(sheet().drawn_small[figure])
    return SMALL_SCALES[max(0, min(steps, len(SMALL_SCALES) - 1))]


def statures(fight: Fight, figures: Array, masked: frozenset[int]) -> Array:
    """The scale of each of the `figures` of townsfolk, and of the `masked`, by id."""
    scene, scales = fight.scene, np.ones(len(figures), np.float32)
    if any(role.creature.size < 0 for role in scene.commoners):
        for person in [*masked, *range(len(scene.roles), len(figures))]:
            size = townsperson_role(scene, fight.crowd, person).creature.size
            scales[person] = scale_of(figures[person], size, 1)
    return scales


def wardrobe(fight: Fight, masked: frozenset[int]) -> Array:
    """Everyone's figure, by id."""
    people = range(len(fight.crowd.at))
    return np.array([figure_of(fight, person, masked=person in masked) for person in people])
