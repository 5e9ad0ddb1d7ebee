"""How the causes of a turning point are told apart: by shape and sign, as well as by colour."""

from typing import NamedTuple

from pygame import FRect

from game.lab.review.results import Cause
from game.lab.review.telling import points as signed_points
from game.ui.kit import shapes, theme
from game.ui.kit.gui import Gui
from game.ui.kit.theme import FAINT, HARM, HELP, NIGHT, SMALL, SOFT, VIOLET, Colour, Point


class Look(NamedTuple):
    name: str
    colour: Colour
    sign: str = ""  # a choice has one, as in a chess book, and dice have a die

    @property
    def is_choice(self) -> bool:
        return bool(self.sign)


LOOKS: dict[Cause, Look] = {
    "blunder": Look("Blunder", HARM, "?"),
    "good choice": Look("Good choice", HELP, "!"),
    "bad luck": Look("Bad dice", VIOLET),
    "good luck": Look("Good dice", VIOLET),
}
ROUGH_CHOICE, ROUGH_DICE = Look("Choice", FAINT, "~"), Look("Dice", FAINT)
"""For a swing that is too uncertain to be called good or bad."""


def draw_cause(gui: Gui, look: Look, centre: Point, size: float) -> None:
    shape, reach = ("circle", 1.15) if look.is_choice else ("square", 1.3)
    gui.picture(shapes.emblem(shape, gui.px(size * reach), look.colour, 0, 255), centre)
    if look.is_choice:
        gui.text(look.sign, centre, theme.Style(max(12, size * 0.75), "Bold"), NIGHT, align=0.5)
    else:
        gui.icon("pips", centre, size * 0.8, NIGHT)


def draw_key(gui: Gui, row: FRect) -> None:
    """Say what the markers mean, spread along `row`."""
    looks = LOOKS["blunder"], LOOKS["good choice"], LOOKS["bad luck"]._replace(name="Dice")
    widths = [gui.width(look.name, SMALL) + 40 for look in looks]
    x = row.centerx - sum(widths) / 2 + 18
    for look, width in zip(looks, widths, strict=True):
        draw_cause(gui, look, (x, row.centery), 15)
        gui.text(look.name, (x + 13, row.centery), SMALL, SOFT)
        x += width


def points(change: float) -> str:
    """A `change` in the odds, in points."""
    return signed_points(change) or "0"


def colour_of(change: float) -> Colour:
    return SOFT if not round(100 * change) else HELP if change > 0 else HARM
