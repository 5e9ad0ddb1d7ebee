"""What any tactic does about zones: keep out of the harmful, get out of them, and break free."""

from collections.abc import Callable

from msgspec.structs import replace

from game.fight.actions.command import Command
from game.fight.actions.powers import powers_left
from game.fight.actions.zones import BreakFree
from game.fight.combat import zones
from game.fight.combat.casting import refuse_use
from game.fight.combat.forecast import Outlook, as_left
from game.fight.combat.zone_forecasts import is_harmful, shunning
from game.fight.state.bodies import footing, span_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.zones import LaidZone
from game.fight.turns.budget import walk_left
from game.tactics.memory import Scratch
from game.tactics.moving import go_to, if_allowed
from game.tactics.quick.sheets import sheet_of, worth_of_gaining
from game.tactics.reacting import is_pressed
from rules.d20.effects import ActiveEffect
from rules.d20.operations import Damage, Slay


def mindful(
    tactic: Callable[[Fight, Fighter, Scratch], Command | None],
    fight: Fight,
    actor: Fighter,
    notes: Scratch,
) -> Command | None:
    """What `tactic` says, if it is shown a street with no way into what would harm `actor`."""
    bad = [one for one in fight.zones if is_harmful(fight, one, actor) or _hampers(fight, one)]
    wary = replace(fight, layout=shunning(fight.layout, bad)) if bad else fight
    within = [zone for zone in bad if actor.id in zone.occupants]
    burning = any(zones.impact_of(fight, zone).has(Damage, Slay) for zone in within)
    urgent = within and (burning or not is_pressed(fight))
    if urgent and (way_out := _allowed(fight, _get_out(wary, actor, bad))):
        return way_out
    command = _allowed(fight, tactic(wary, actor, notes))
    if command and _leads_into(fight, actor, command, bad):
        command = None  # as a charge may, which finds its own way
    if not command and within and not urgent:
        command = _allowed(fight, _get_out(wary, actor, bad))
    return command or if_allowed(fight, BreakFree())


def _allowed(fight: Fight, command: Command | None) -> Command | None:
    return if_allowed(fight, command) if command else None


def _hampers(fight: Fight, zone: LaidZone) -> bool:
    """Whether being in `zone` would make the actor worth less, or deny him a power."""
    if not (effect := zone.area.inside):
        return False
    inside = as_left(fight, fight.actor, Outlook(1, gains=(effect,)))
    outside = as_left(fight, fight.actor, Outlook(1, loses=(effect,)))
    return worth_of_gaining(
        fight.scene.ruleset, sheet_of(outside), ActiveEffect(effect)
    ) < 0 or any(
        refuse_use(fight, power, inside) and not refuse_use(fight, power, outside)
        for power in powers_left(fight)
    )


def _leads_into(fight: Fight, actor: Fighter, command: Command, bad: list[LaidZone]) -> bool:
    perils = [z for z in bad if "entering" in z.area.repeats and actor.id not in z.occupants]
    route = command.route(fight, actor) if perils else ()
    return any(zones.touches(fight, actor, at, zone.squares) for at in route for zone in perils)


def _get_out(wary: Fight, actor: Fighter, bad: list[LaidZone]) -> Command | None:
    """A move toward the nearest good ground that can be had without crossing anything worse."""
    if walk_left(wary) < 2 or "moving" in actor.profile.forbids:
        return None
    crossable = (z for z in bad if actor.id in z.occupants or "entering" not in z.area.repeats)
    span, steps = span_of(actor), footing(wary, actor).steps
    rim = {
        at
        for zone in crossable
        for square in zone.squares
        for at in wary.layout.margin(square, 1, span, 1)
    }
    shunned = frozenset[int]().union(*(zone.squares for zone in bad if zone.area.minds_people))
    clear = (at for at in sorted(rim) if not zones.touches(wary, actor, at, shunned))
    goals = tuple(at for at in clear if steps[at])
    return go_to(wary, goals) if goals else None
