"""How spells and other powers look as they are used."""

from game.fight.state import events
from game.street.compass import SQUARE_FEET
from game.ui.animation import poison
from game.ui.animation.stage import Stage
from game.ui.kit.theme import HELP, HINDER, SKY, SOFT, VIOLET, Colour, Point
from game.ui.kit.wording import capital
from rules.d20.operations import Damage
from rules.d20.powers import AimedAt, Power, Shape

_COLOURS: dict[str, Colour] = {
    "fire": (255, 140, 48),
    "cold": (190, 232, 255),
    "electricity": (255, 244, 130),
    "acid": (170, 226, 70),
    "sonic": SKY,
    "positive": (255, 240, 190),
}

_WORDS = {
    ("concentration", False): ("Spell lost", HINDER),
    ("deafness", False): ("Spell lost", HINDER),
    ("unaffected", True): ("Unaffected", SOFT),
    ("evasion", True): ("Evades", SOFT),
}
"""What is said over the `fighter` of a `Magic` event, by its kind and its success..."""

_TARGETS_WORDS = {
    ("spell resistance", False): ("Resists", SOFT),
    ("image", False): ("Image", VIOLET),
    ("dispel", True): ("Dispelled", VIOLET),
}
"""...and over its `target`."""


def colour_of(damage_type: str) -> Colour:
    return _COLOURS.get(damage_type, VIOLET)


def _colour(power: Power) -> Colour:
    kinds = (one.type for one in power.impact.operations if isinstance(one, Damage))
    return HELP if power.heals else colour_of(next(kinds, ""))


def cast(stage: Stage, use: events.Use) -> Point:
    """Show the user of a power naming it and sending it off. Return where it is going."""
    power, start = stage.fight.scene.powers[use.power], stage.where(use.fighter)
    if power.aim is AimedAt.CUP:
        return poison.taint(stage, use)
    people = (use.target, *use.others) if power.aim in (AimedAt.PERSON, AimedAt.SELF) else ()
    ends = [stage.where(one) for one in people if one is not None and stage.shows(one)]
    ends = ends or [start if power.aim is AimedAt.SELF else stage.place(use.at)]
    stage.turn(use.fighter, ends[0])
    stage.say(use.fighter, capital(use.power.removesuffix(" spell")), VIOLET)
    if use.success and not (use.area or power.attack):
        for end in ends:
            stage.add("spark", start, 0.3, _colour(power), to=end)
    return ends[0]


def send(stage: Stage, attack: events.Attack) -> float:
    """Show a ray or a touch on its way, and return the seconds until it arrives."""
    start, end = stage.where(attack.fighter), stage.where(attack.target)
    stage.add("ray", start, 0.35, colour_of(attack.aim.weapon.damage_type), to=end)
    return 0.2


def show(stage: Stage, event: events.Use | events.Magic) -> float:
    """Show what comes of a power, and return the seconds to dwell on it."""
    if isinstance(event, events.Use):
        return _arrive(stage, event) if event.success else 0
    for person, words in (event.fighter, _WORDS), (event.target, _TARGETS_WORDS):
        if said := words.get((event.what, event.success)):
            stage.say(person, *said, 0.85)
    return 0 if event.success else 0.25


def _arrive(stage: Stage, use: events.Use) -> float:
    power = stage.fight.scene.powers[use.power].with_option(use.option)
    if power.aim is AimedAt.CUP:
        return poison.POURING - 0.3 if stage.shows(use.fighter) else 0
    if use.area:
        start = stage.where(use.fighter) if stage.shows(use.fighter) else stage.place(use.area[0])
        stage.add("sweep", start, 0.8, _colour(power), squares=use.area)
        return 0.4
    if power.shape is not Shape.BURST or power.attack:
        return 0
    at, size = stage.place(use.at), use.radius / SQUARE_FEET + 0.8
    if power.bursts_from_a_corner:
        east, south = stage.fight.layout.far_corner(use.at, stage.fight.fighters[use.fighter].at)
        at, size = (at[0] + east - 0.5, at[1] + south - 0.5), size - 0.5
    elif power.aim is AimedAt.PERSON and use.target is not None and stage.shows(use.target):
        at, size = stage.where(use.target), size + (stage.span(use.target) - 1) / 2
    stage.add("burst", at, 0.7, _colour(power), size=size)
    return 0.3
