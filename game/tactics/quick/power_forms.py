"""What quick play makes of a power before it is aimed: whom it is for, and how often it works."""

from functools import lru_cache

from game.fight.combat.power_targets import has_area
from game.fight.state.ruleset import Ruleset
from rules.attitude import HARMS
from rules.d20.operations import Dispel
from rules.d20.powers import AimedAt, Power
from rules.d20.zones import Area
from rules.value import Value

MOST_OPTIONS = 3

USED_AGAIN = 2.5
"""How many times a power counts, if it gives its user something to use again."""

AGAIN_AND_AGAIN = 1.5
"""Likewise, if it lays a zone that goes on working."""


class Form(Value, frozen=True):
    """A power with one of its options."""

    power: Power
    option: str
    hostile: bool  # it might be for a foe...
    kind: bool  # ...or for a friend
    harmful: bool  # the mob would take it ill on a bystander
    spreads: bool  # it may reach more than the one whom it is aimed at
    times: float  # that its worth counts
    grants: frozenset[str]  # the effects by which its user could use it again


@lru_cache(maxsize=1024)
def forms_of(ruleset: Ruleset, name: str) -> list[Form]:
    """The power called `name` with each of its first options, if it can do anything in a fight."""
    power = ruleset.powers[name]
    an_art = power.action == "free" and power.aim is AimedAt.SELF  # weighed with the blow it helps
    if an_art or power.aim is AimedAt.CUP:
        return []
    options = [one.name for one in power.options][:MOST_OPTIONS] or [""]
    forms = (_form(ruleset, power.with_option(option), option) for option in options)
    return [one for one in forms if one.hostile or one.kind or power.display]


def _form(ruleset: Ruleset, power: Power, option: str) -> Form:
    areas = [zone for zone in power.zones if isinstance(zone, Area)]
    grants = frozenset(name for name in power.on_user.effects if ruleset.effects[name].grants)
    hostile = power.impact.has(Dispel) or any(case.hostile for case in power.cases)
    kind = any(case.impact.operations and not case.hostile for case in power.cases)
    repeats = any(zone.repeats for zone in areas)
    return Form(
        power,
        option,
        hostile=hostile or any(zone.inside for zone in areas),
        kind=kind or bool(power.on_user.operations),
        harmful=power.wounds or power.deed in HARMS or bool(areas and power.usual.hostile),
        spreads=has_area(power) or bool(power.targets),
        times=USED_AGAIN if grants else AGAIN_AND_AGAIN if repeats else 1,
        grants=grants,
    )
