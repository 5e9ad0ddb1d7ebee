"""The orders that are one action, done once. Each is named for an act that the action tells of."""

from game.fight import options
from game.fight.actions import ACTIONS
from game.fight.actions.command import Command
from game.fight.state.fight import Fight
from game.tactics.plans import Order

UNBIDDEN = frozenset(
    {
        "stand",
        "denounce",
        "escape",
        "break pin",
        "pin",
        "let go",
        "rally",
        "raise cry",
        "follow up",
        "pick up",
    }
)
"""Acts that a fighter sees to by himself, whatever his orders."""

_OTHERWISE_ORDERED = frozenset({"diplomacy", "talk", "study", "listen", "tumble", "cut in"})

PLAIN_ACTS: dict[str, type[Command]] = {
    telling.act: action
    for action in ACTIONS
    for telling in action.acts
    if telling.act not in UNBIDDEN | _OTHERWISE_ORDERED
}


def takes(act: str, field: str) -> bool:
    return act in PLAIN_ACTS and field in PLAIN_ACTS[act].__match_args__


def command_for(fight: Fight, order: Order, *, furtive: bool) -> Command | None:
    """The command for `order`: of those that a menu offers, the one named for it or the first."""
    action = PLAIN_ACTS[order.do]
    if order.target is not None and takes(order.do, "target"):
        offered = options.on_person(fight, order.target, furtive=furtive)
    else:
        offered = options.on_himself(fight, furtive=furtive)
    forms = [form for form in offered if type(form) is action]
    return min(
        forms, key=lambda form: not form.label(fight).lower().startswith(order.do), default=None
    )
