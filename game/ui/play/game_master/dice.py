"""The form for dice rolled at the table."""

from game.fight import game_master
from game.fight.state.dice import Purpose
from game.ui.kit.popups import Item
from game.ui.play.game_master.forms import ask
from game.ui.play.selection import Selection

_DICE_LABELS: dict[Purpose, str] = {
    "attack": "Attack d20",
    "damage": "Damage, healing",
    "check": "Check d20",
    "save": "Save d20",
    "muster": "Help, hinder d20s",
}


def type_dice(selection: Selection, person: int) -> Item:
    fight = selection.session.fight
    typed = fight.typed.get(person, {})

    def read(*answers: str) -> game_master.TypeDice:
        faces = (tuple(map(int, answer.replace(",", " ").split())) for answer in answers)
        return game_master.TypeDice(person, dict(zip(_DICE_LABELS, faces, strict=True)))

    return ask(
        selection,
        "Type in dice",
        f"Faces rolled at the table for {fight.person(person).name}, with spaces between. "
        "The game rolls whatever is left out.",
        {label: " ".join(map(str, typed.get(why, ()))) for why, label in _DICE_LABELS.items()},
        read,
    )
