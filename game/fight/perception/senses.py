"""What one fighter's own eyes and nose tell him: light, darkvision, blindness and invisibility."""

from game.fight.state.bodies import block_at, squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.ruleset import profile_in
from game.street.compass import SQUARE_FEET
from game.street.layout import UNLIMITED
from game.street.street import Square

LOW_LIGHT = 2
"""How many times as far low-light vision reaches."""


def is_invisible(fighter: Fighter) -> bool:
    """Whether ordinary eyes pass through `fighter`. No spell hides a corpse."""
    traits = fighter.profile.traits
    return "invisible" in traits and "outlined" not in traits and not fighter.dead


def stays_invisible(fight: Fight, fighter: Fighter, *, attacking: bool) -> bool:
    """Whether `fighter` is invisible, and would still be after an act that may be `attacking`."""
    if not is_invisible(fighter):
        return False
    ended = fighter.profile.ends.get("attacks", ()) if attacking else ()
    kept = tuple(effect for effect in fighter.effects if effect.name not in ended)
    return "invisible" in profile_in(fight.scene.ruleset, fighter.creature, kept).traits


def is_veiled(looker: Fighter, other: Fighter) -> bool:
    """Whether blindness or invisibility keeps `other` from `looker`, however good the view."""
    traits = looker.profile.traits
    return "blind" in traits or (is_invisible(other) and "sees invisible" not in traits)


def sight_in_darkness(fight: Fight, looker: Fighter) -> int:
    """How many feet off `looker` can make out an unlit square."""
    profile = looker.profile
    times = LOW_LIGHT if "low-light vision" in profile.traits else 1
    return max(times * fight.rules.perception.sight_in_darkness, profile.amount("darkvision"))


def _is_lit_for(fight: Fight, looker: Fighter, square: Square) -> bool:
    return not fight.layout.dark[square] or (
        "low-light vision" in looker.profile.traits and square in fight.layout.dimly_lit
    )


def sees_square(fight: Fight, looker: Fighter, square: Square, glowing: bool = False) -> bool:
    """Whether `looker` can make out `square`. What is `glowing` there needs no other light."""
    if "blind" in looker.profile.traits:
        return False
    lit = not fight.layout.night or glowing or _is_lit_for(fight, looker, square)
    in_dark = UNLIMITED if lit else sight_in_darkness(fight, looker)
    for eye in squares_of(fight, looker):
        if fight.layout.sees(eye, square, fight.scene.sight, in_dark):
            return True
    return False


def sees(fight: Fight, looker: Fighter, other: Fighter, square: Square) -> bool:
    """Whether `looker` would see any of `other` at `square`, if he were not hiding."""
    if is_veiled(looker, other):
        return False
    glowing = "outlined" in other.profile.traits
    if other.profile.span == 1:
        return sees_square(fight, looker, square, glowing)
    return any(sees_square(fight, looker, at, glowing) for at in _body(fight, other, square))


def _body(fight: Fight, fighter: Fighter, square: Square) -> tuple[Square, ...]:
    return fight.layout.block(*block_at(fight, fighter, square))


def smells(
    fight: Fight, looker: Fighter, other: Fighter, square: Square, feet: int = SQUARE_FEET
) -> bool:
    """Whether `looker` would smell `other` at `square`, within `feet`. At 5 ft that places him."""
    return "scent" in looker.profile.traits and any(
        fight.layout.clear.sees(nose, at, feet)
        for nose in squares_of(fight, looker)
        for at in _body(fight, other, square)
    )


def perceives(fight: Fight, looker: Fighter, other: Fighter, square: Square) -> bool:
    """Whether `looker` would know where `other` is on `square`, by sight or by scent."""
    layout, eyes = fight.layout, looker.profile.traits
    odd = "blind" in eyes or "scent" in eyes or "invisible" in other.profile.traits
    if odd or layout.night or looker.profile.span > 1 or other.profile.span > 1:
        return sees(fight, looker, other, square) or smells(fight, looker, other, square)
    return layout.in_view(layout.width, looker.at, square, fight.scene.sight, UNLIMITED)


def is_obscured(fight: Fight, looker: Fighter, square: Square, glowing: bool = False) -> bool:
    """Whether smoke or poor light gives `square` concealment from `looker`."""
    layout = fight.layout
    if not layout.concealing[square]:
        return False
    if square in layout.overlay.smoke or square in layout.overlay.darkness:
        return True
    darkvision = looker.profile.amount("darkvision")
    pierced = darkvision > 0 and layout.distance(looker.at, square) <= darkvision
    return not (glowing or pierced or _is_lit_for(fight, looker, square))


def gropes(fight: Fight, mover: Fighter, square: Square) -> bool:
    """Whether `mover` sees too little of `square` to take a 5-foot step onto it."""
    return "blind" in mover.profile.traits or is_obscured(fight, mover, square)
