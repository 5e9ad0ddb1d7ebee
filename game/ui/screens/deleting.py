"""The question that the gallery asks before it deletes anything."""

from game.ui.city.dialogs import Page, closing
from game.ui.kit.gui import Action
from game.ui.kit.rows import Row
from game.ui.kit.theme import HARM
from game.ui.kit.widgets import Button


def confirm_deletion(title: str, warning: str, delete: Action) -> Page:
    buttons = [Button("Delete it for good", delete), closing("Keep it")]
    return Page("cross", f"Delete {title}?", (Row(warning),), buttons, HARM)
