"""Plans for poisoning a quarry's cup before he comes to it."""

from collections.abc import Iterator

from game.expert.repertoire.outlook import Outlook
from game.expert.repertoire.routes import exits_from, way_down
from game.expert.schemes import Choice, Orders
from game.fight.state.fighter import Fighter
from game.street.street import Square
from game.tactics.plans import Test
from rules.d20.powers import AimedAt
from rules.d20.zones import Show

COMING = 30
"""Feet from his cup at which a quarry would see it tampered with."""

ACROSS_THE_WAY = 75
"""Feet from the cup at which a diversion is staged."""


def poisonings(outlook: Outlook, quarry: Fighter, squares: dict[int, Square]) -> Iterator[Choice]:
    """With a diversion and without, for a `quarry` who should be on these `squares`, by round."""
    cup, order, layout = quarry.role.cup, outlook.order, outlook.layout
    held = ((one, power) for one in outlook.team for power in outlook.powers(one))
    poisons = [(one, power) for one, power in held if power.aim is AimedAt.CUP]
    if cup is None or not poisons or quarry.tainted_cup or not layout.steps[cup]:
        return
    poisoner, poison = poisons[0]
    arrives = (when for when, at in squares.items() if layout.distance(at, cup) <= COMING)
    late = Test(round=max(1, next(arrives, outlook.round) - 2))
    eyes = layout.field(one.at for one in outlook.fight.standing if one.side == quarry.side)
    walk = order("go", squares=(max(layout.steps[cup], key=eyes.item),))
    away = (order("leave", squares=way.squares) for way in exits_from(outlook, cup)[:1])
    deed = order("use", power=poison.name, furtive=True), *away
    yield Choice("Poison the cup", {poisoner.id: (walk, *deed)}, "cup", (), -0.03, poisoner.id)
    orders = {poisoner.id: (walk, order("wait", until=(Test(spectacle=True), late)), *deed)}
    orders |= _diversion(outlook, poisoner, cup, late)
    yield Choice("Poison the cup under cover", orders, "cup", (), 0.03, poisoner.id)


def _diversion(outlook: Outlook, doer: Fighter, spot: Square, until: Test) -> dict[int, Orders]:
    """Orders for a friend of `doer` to turn the heads round `spot`, if any of them can."""
    for friend in outlook.team:
        shows = [
            one for one in outlook.powers(friend) if one.lays(Show) and one.aim is AimedAt.SELF
        ]
        if shows and friend is not doer:
            way = way_down(outlook.layout, outlook.layout.field([spot]), friend.at)
            stage = next(
                (at for at in way if outlook.layout.distance(at, spot) <= ACROSS_THE_WAY), friend.at
            )
            show = outlook.order("use", power=shows[0].name, until=(until,))
            return {friend.id: (outlook.order("go", squares=(stage,)), show)}
    return {}
