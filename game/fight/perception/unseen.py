"""Finding the invisible by ear, and losing or finding people as sight itself changes."""

from msgspec.structs import replace

from game.fight.perception import senses
from game.fight.perception.awareness import all_look_around, known_to, lose, side_perceives, sight
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import skill_modifiers
from game.fight.state.scene import TOWNSFOLK


def listen(fight: Fight, listener: Fighter) -> None:
    """Let `listener` try to place by ear each of those nearby whom he has no way of seeing."""
    rules, intel, layout = fight.rules.perception, fight.intel[listener.side], fight.layout.clear
    for other in fight.standing:
        if known_to(fight, listener.side, other) or not senses.is_veiled(listener, other):
            continue
        hushed = "silenced" in other.profile.traits or "silenced" in listener.profile.traits
        near = layout.sees(listener.at, other.at, fight.rules.influence.earshot)
        if hushed or not near or "deaf" in listener.profile.traits:
            continue
        dc = rules.pinpoint + layout.distance(listener.at, other.at) // rules.distance_step
        check = fight.roller(listener, "check", secret=True).check(
            skill_modifiers(listener, "listen")
        )
        heard = check.total >= dc + max(0, other.hiding.hide_total or 0)
        fight.events.append(events.Act(fight.round, listener.id, "listen", other.id, heard, check))
        if heard:
            sight(intel, other)


def take_stock(fight: Fight, fighter: Fighter) -> None:
    """Bring each side up to date, now that `fighter` sees differently or is differently seen."""
    if not fighter.present or fighter.side == TOWNSFOLK:
        return
    invisible, hiding = senses.is_invisible(fighter), fighter.hiding
    if hiding.hide_total is None or invisible:
        fighter.hiding = replace(hiding, hidden_from_mob=invisible)
    for side, intel in fight.intel.items():
        for other in fight.order if side == fighter.side else (fighter,):
            veiled = invisible if other is fighter else senses.is_veiled(fighter, other)
            kept = other.side == side or not other.named or not veiled
            if not (kept or side_perceives(fight, side, other, other.at)):
                lose(intel, other, other.at)
    all_look_around(fight)
