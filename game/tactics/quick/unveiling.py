"""Showing up a foe who has vanished. No forecast tells what that is worth, as he is not seen."""

from game.fight.actions import Use
from game.fight.actions.command import Command
from game.fight.actions.powers import powers_left
from game.fight.combat import zones
from game.fight.perception import senses
from game.fight.perception.awareness import known_to
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.street import Square
from game.tactics.moving import if_allowed
from game.tactics.quick.aims import centres
from rules.d20.powers import AimedAt, Power


def unveil(fight: Fight, actor: Fighter) -> Command | None:
    """A power that would let `actor` see a foe whom he knows to be invisible."""
    if not (squares := _invisible_foes(fight, actor)) or "sees invisible" in actor.profile.traits:
        return None
    for power in powers_left(fight):
        traits = {one for name in power.impact.effects for one in fight.scene.effects[name].traits}
        if "sees invisible" in traits and (use := if_allowed(fight, Use(power.name, actor.id))):
            return use
        outlines = "outlined" in traits and power.aim is AimedAt.SQUARE
        if outlines and (use := _show_up(fight, actor, power, squares)):
            return use
    return None


def _invisible_foes(fight: Fight, actor: Fighter) -> list[Square]:
    """Where `actor`'s side places each foe whom it knows to be invisible, or last placed him."""
    intel = fight.intel[actor.side]
    foes = (foe for foe in fight.visible_foes(actor) if foe.profile.traits)
    lost = (
        sorted(intel.vanished & fight.foes_of(actor) & intel.leads.keys()) if intel.vanished else ()
    )
    return [foe.at for foe in foes if senses.is_invisible(foe)] + [intel.leads[foe] for foe in lost]


def _show_up(fight: Fight, actor: Fighter, power: Power, marks: list[Square]) -> Command | None:
    for square in marks:
        for centre in centres(fight.layout, power, actor.at, square):
            squares = zones.footprint(fight, power, actor, centre)
            harmless = not power.impact.save or _is_clear(fight, actor, squares)
            use = Use(power.name, square=centre)
            if square in squares and harmless and if_allowed(fight, use):
                return use
    return None


def _is_clear(fight: Fight, actor: Fighter, squares: frozenset[Square]) -> bool:
    """Whether `actor` knows of nobody on `squares` but those who are fighting him."""
    people = map(fight.person, zones.people_on(fight, squares))
    foes = fight.foes_of(actor)
    return all(one.id in foes and one.named for one in people if known_to(fight, actor.side, one))
