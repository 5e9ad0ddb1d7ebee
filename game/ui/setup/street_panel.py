"""The part of the set-up that chooses the street."""

from functools import partial

from pygame import FRect

from game.generator.options import KINDS
from game.ui.kit import widgets
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Gui
from game.ui.kit.popups import Form, Item
from game.ui.kit.widgets import Button
from game.ui.setup.street_choice import StreetChoice
from game.ui.setup.workbench import Workbench

SIZES = {"Small": (32, 32), "Medium": (48, 48), "Large": (72, 72), "Huge": (120, 120)}
ICONS = {"market": "stall", "docks": "anchor", "slum": "ruin", "temple": "temple"}
TILE = 50
HEIGHT = 200


def draw_street_panel(gui: Gui, box: FRect, bench: Workbench, choice: StreetChoice) -> None:
    widgets.heading(gui, "Street", box.x, box.y + 8, box.right)
    recipe, width = choice.recipe, (box.w + 4) / 3
    for place, kind in enumerate(KINDS):
        row, column = divmod(place, 3)
        tile = FRect(box.x + column * width, box.y + 22 + row * (TILE + 4), width - 4, TILE)
        lit = bool(recipe and recipe.kind == kind)
        roll, about = partial(choice.roll, kind), "Make a new street of this kind."
        button = Button(kind.capitalize(), roll, ICONS.get(kind, kind), about=about, lit=lit)
        widgets.tile_button(gui, tile, button)
    half = FRect(box.x, box.y + 30 + 2 * TILE, box.w / 2 - 2, 30)
    other = half.move(half.w + 4, 0)
    street, sizes = bench.reading.scene.street, partial(_offer_sizes, bench, choice)
    if choice.can_paint:
        about = "Paint this map's walls, water, doors and exits."
        widgets.text_button(
            gui, half.union(other), Button("Paint", choice.paint, "grid", "p", about)
        )
    else:
        own = None if recipe else "Choose a kind of street first."
        about = "Another street of the same kind and size."
        widgets.text_button(gui, half, Button("Roll again", choice.roll, "die", "r", about, own))
        size = f"{street.width} × {street.height}"
        about = "The street's size, in 5-ft squares."
        widgets.text_button(gui, other, Button(size, sizes, "grid", "", about, own))
    about = "A Tiled map, a Universal VTT file or a picture. You can also drop one on the window."
    widgets.text_button(gui, half.move(0, 34), Button("Your map…", choice.browse, about=about))
    about = "Write the street as a Universal VTT file, for Foundry and its like."
    widgets.text_button(gui, other.move(0, 34), Button("Export…", choice.export, about=about))


def _offer_sizes(bench: Workbench, choice: StreetChoice) -> None:
    def submit(answers: list[str]) -> str | None:
        try:
            return choice.resize((int(answers[0]), int(answers[1])))
        except ValueError:
            return "Give each as a whole number of squares."

    street = bench.reading.scene.street
    fields = [TextField("Across", str(street.width)), TextField("Down", str(street.height))]
    form = Form("The street's size", "In 5-ft squares.", fields, submit)
    items = [
        Item(name, partial(choice.resize, size), note=f"{size[0]} × {size[1]}")
        for name, size in SIZES.items()
    ]
    bench.host.menu("Size", [*items, Item("Another size…", partial(bench.host.open, form))])
