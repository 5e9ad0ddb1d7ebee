"""How the causes of a turning point are told apart: by shape and sign, as well as by colour."""

from typing import NamedTuple

from game.lab.review.results import Cause
from game.ui.kit import shapes, theme
from game.ui.kit.gui import Gui
from game.ui.kit.theme import HARM, HELP, NIGHT, SOFT, VIOLET, Colour, Point
from game.ui.kit.wording import signed


class Look(NamedTuple):
    name: str
    colour: Colour
    sign: str = ""  # a choice has one, as in a chess book, and dice have a die


LOOKS: dict[Cause, Look] = {
    "blunder": Look("Bad choice", HARM, "?"),
    "good choice": Look("Good choice", HELP, "!"),
    "bad luck": Look("Bad dice", VIOLET),
    "good luck": Look("Good dice", VIOLET),
}


def draw_cause(gui: Gui, look: Look, centre: Point, size: float) -> None:
    shape, reach = ("circle", 1.15) if look.sign else ("square", 1.3)
    gui.picture(shapes.emblem(shape, gui.px(size * reach), look.colour, 0, 255), centre)
    if look.sign:
        gui.text(look.sign, centre, theme.Style(max(12, size * 0.75), "Bold"), NIGHT, align=0.5)
    else:
        gui.icon("pips", centre, size * 0.8, NIGHT)


def points(change: float) -> str:
    """A `change` in the odds, in points."""
    return signed(round(100 * change)) if round(100 * change) else "0"


def colour_of(change: float) -> Colour:
    return SOFT if not round(100 * change) else HELP if change > 0 else HARM
