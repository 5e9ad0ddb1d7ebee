"""How sides are told apart: each has a shape as well as a colour."""

from collections.abc import Iterable
from typing import NamedTuple

from game.fight.perception.senses import is_invisible
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import MOB, NEUTRAL, PARTY, TOWNSFOLK, WATCH, Scene
from game.ui.kit import theme
from game.ui.kit.theme import Colour
from rules.mob.muster import Stance

QUEUE_SHAPES = {Stance.HELP: "circle", Stance.HINDER: "square"}


class Livery(NamedTuple):
    shape: str
    colour: Colour


_FIXED = {
    PARTY: Livery("circle", (84, 170, 255)),
    MOB: Livery("triangle", theme.HINDER),
    WATCH: Livery("square", (244, 214, 84)),
    NEUTRAL: Livery("octagon", (214, 208, 196)),
    TOWNSFOLK: Livery("octagon", theme.FAINT),
}
_RIVALS = (
    Livery("diamond", (250, 84, 72)),
    Livery("hexagon", (206, 122, 246)),
    Livery("pentagon", (150, 214, 84)),
    Livery("wedge", (255, 140, 190)),
)


def livery(scene: Scene, side: str) -> Livery:
    return livery_among(scene.sides, side)


def livery_among(sides: Iterable[str], side: str) -> Livery:
    if side in _FIXED:
        return _FIXED[side]
    rivals = [name for name in sides if name not in _FIXED]
    return _RIVALS[(rivals.index(side) if side in rivals else len(rivals)) % len(_RIVALS)]


def state_of(fighter: Fighter) -> tuple[str, str] | None:
    """The icon and the word for what matters most about how somebody is."""
    states = (
        (fighter.dead, "cross", "dead"),
        (fighter.gone, "exit", "gone"),
        (fighter.holds.bound, "grapple", "bound"),
        (fighter.holds.surrendered, "tactics", "surrendered"),
        (fighter.health == "dying", "drop", "dying"),
        (fighter.fallen, "sleep", "helpless"),
        (fighter.holds.pinned_by is not None, "grapple", "pinned"),
        (bool(fighter.holds.grappling), "grapple", "grappling"),
        (is_invisible(fighter), "furtive", "invisible"),
        (fighter.hiding.hide_total is not None, "furtive", "hiding"),
        (bool(fighter.conditions), "power", ", ".join(fighter.conditions)),
        (fighter.social.favour is not None, "talk", "persuaded"),
    )
    return next(((icon, word) for holds, icon, word in states if holds), None)


def badge_of(fight: Fight, fighter: Fighter) -> str | None:
    """The icon to put on `fighter` on the map, if it says what his figure does not.

    That he is down is plain to see, and what his own side has cast on him is left to his card.
    """
    state = state_of(fighter)
    if state is None or fighter.dead:
        return None
    icon = state[0]
    if fighter.fallen and not fighter.holds.bound:
        return icon if fighter.named and (icon == "drop" or _is_afflicted(fight, fighter)) else None
    return icon if icon != "power" or _is_afflicted(fight, fighter) else None


def _is_afflicted(fight: Fight, fighter: Fighter) -> bool:
    """Whether `fighter` has an effect that will wear off, and that is not his own side's doing."""
    sources = (one.source for one in fighter.effects if one.turns_left is not None)
    return any(one is None or fight.person(one).side != fighter.side for one in sources)


def is_hurt(fighter: Fighter) -> bool:
    return fighter.hp - fighter.nonlethal < fighter.profile.hp


def vigour(fighter: Fighter) -> tuple[tuple[float, Colour], ...]:
    """A bar of hit points: those that are sound, then those that are only bruised."""
    whole = max(1, fighter.profile.hp, fighter.hp)
    left, sound = max(0, fighter.hp) / whole, max(0, fighter.hp - fighter.nonlethal) / whole
    return (sound, (134, 210, 112) if sound > 0.5 else theme.HARM), (left - sound, (150, 122, 70))
