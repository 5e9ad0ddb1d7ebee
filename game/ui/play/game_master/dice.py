"""The choice of whose rolls are made at the table."""

from functools import partial

from game.fight.state.scene import PARTY
from game.ui.kit import rows
from game.ui.kit.popups import Item
from game.ui.play.session import Session

ABOUT = "The game stops and asks for each roll by name. It still rolls Spot and Listen in secret."


def party_of(session: Session) -> set[int]:
    return {one.id for one in session.fight.fighters.values() if one.named and one.side == PARTY}


def toggle_own_dice(session: Session, people: set[int]) -> None:
    own = session.own_dice
    session.use_own_dice(own - people if people <= own else own | people)


def own_dice_item(session: Session, name: str, people: set[int]) -> Item:
    """An item called `name`, which has the rolls of `people` asked for, or no longer."""
    note = "on" if people and people <= session.own_dice else "off"
    toggle = partial(toggle_own_dice, session, people)
    return Item(name, toggle, note=note, card=rows.tip(name, ABOUT))
