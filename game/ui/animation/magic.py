"""Spells and other powers on the stage: the casting, the flight, and what they strike."""

import math

from msgspec.structs import replace

from game.fight.combat import powers
from game.fight.state import events
from game.street.street import Square
from game.ui.animation import poison
from game.ui.animation.motions import RECOVERY
from game.ui.animation.spell_looks import BY_DAMAGE, look_of_power, spell_look
from game.ui.animation.stage import Stage
from game.ui.kit.theme import HINDER, INK, SOFT, VIOLET, Point
from game.ui.kit.wording import capital
from rules.d20.powers import AimedAt, Power, Shape
from rules.d20.zones import Area, Smoke, Teleport

CASTING, TOUCHING = 0.32, 0.9
BLAST, SCAR = 1.25, 1.5
"""Seconds that an area is filled for, and that any mark on the ground lasts after that."""

STAGGER = 0.04
"""Seconds between one missile and another, so that they do not fly abreast."""

MOST_MISSILES, MOST_TOUCHED = 8, 12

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


def _power(stage: Stage, use: events.Use) -> tuple[Power, str]:
    """The power of `use` as it was used, and the name of its look."""
    scene = stage.fight.scene
    power = scene.powers[use.power].with_option(use.option)
    return power, look_of_power(power, scene.effects)


def _people(stage: Stage, use: events.Use, power: Power) -> list[int]:
    """Those whom `use` picks out, and who are shown."""
    picked = (use.target, *use.others) if power.aim is AimedAt.PERSON else ()
    people = (use.fighter,) if power.aim is AimedAt.SELF else picked
    return [one for one in people if one is not None and stage.shows(one)]


def cast(stage: Stage, use: events.Use) -> tuple[float, Point]:
    """Show a power sent off. Return the seconds until it arrives, and where it is going."""
    (power, look), start = _power(stage, use), stage.where(use.fighter)
    if power.aim is AimedAt.CUP:
        return CASTING, poison.taint(stage, use)
    ends = [stage.where(one) for one in _people(stage, use, power)] or [_centre(stage, use, power)]
    stage.turn(use.fighter, ends[0])
    if stage.details(use.fighter):
        stage.say(use.fighter, capital(use.power.removesuffix(" spell")), VIOLET)
    if spell_look(look).glow:
        stage.add("circle", start, CASTING + 0.6, INK, look=look, size=stage.span(use.fighter))
    if not use.success or use.area or power.attack or power.lays(Teleport):
        return CASTING, ends[0]
    count = max(len(ends), _missiles(stage, use, power))
    flights = [
        _fly(
            stage,
            look,
            start,
            ends[n % len(ends)],
            CASTING + STAGGER * (n * 3 % 5),
            n - (count - 1) / 2,
        )
        for n in range(count)
    ]
    return CASTING + max(flights) + STAGGER * 2 * (count > 1), ends[0]


def _missiles(stage: Stage, use: events.Use, power: Power) -> int:
    if not power.missiles:
        return 1
    delivery = powers.delivery_of(power, stage.fight.person(use.fighter))
    return min(MOST_MISSILES, delivery.amount(stage.fight, power.missiles).bonus)


def _fly(stage: Stage, look: str, start: Point, end: Point, delay: float, bend: float = 0) -> float:
    """Send a ball of magic, on a curve if it has a `bend`. Return the seconds that it takes."""
    if (far := math.dist(start, end)) < 1.5:
        return 0
    seconds = min(0.55, 0.22 + 0.02 * far)
    if spell_look(look).flight == "thrown":
        stage.add("lob", start, seconds + 0.7, INK, delay, to=end, text="pot", lead=seconds)
    else:
        stage.add(
            "orb", start, seconds + 0.45, INK, delay, to=end, look=look, lead=seconds, size=bend
        )
    return seconds


def send(stage: Stage, attack: events.Attack) -> float:
    """Show a ray or a touch on its way, and return the seconds until it arrives."""
    scene, weapon = stage.fight.scene, attack.aim.weapon
    start, end = stage.where(attack.fighter), stage.where(attack.target)
    power = scene.powers.get(weapon.name)
    look = (
        look_of_power(power, scene.effects) if power else BY_DAMAGE.get(weapon.damage_type, "force")
    )
    if not weapon.range:
        stage.add(
            "stroke", start, 0.2 + RECOVERY, spell_look(look).colour, to=end, who=attack.fighter,
            lead=0.2, size=stage.span(attack.fighter),
        )  # fmt: skip
        seconds = 0.2
    elif not weapon.touch:
        seconds = stage.add("conjured", start, 0.9, INK, to=end, look=look, lead=0.35).lead
    elif (flight := spell_look(look).flight) in ("ray", "fork"):
        seconds = stage.add(flight, start, 0.7, INK, to=end, look=look, lead=0.12).lead
    else:
        seconds = _fly(stage, look, start, end, 0)
    if attack.blow.hit:
        touch(stage, attack.target, look, seconds)
    return seconds


def touch(stage: Stage, person: int, look: str, delay: float = 0) -> None:
    """Show magic of that `look` at work on `person`, unless too many others have the same."""
    stage.drop(person, "touched")
    if stage.shows(person) and sum(one.kind == "touched" for one in stage.effects) < MOST_TOUCHED:
        stage.add("touched", stage.where(person), TOUCHING, INK, delay, who=person, look=look)


def mark_as_caught(stage: Stage, person: int) -> None:
    """Show that the light which fills an area, if one does, has taken hold of `person`."""
    for one in stage.effects:
        if one.kind == "blast" and stage.clock < one.born + BLAST and spell_look(one.look).is_light:
            touch(stage, person, one.look)
            return


def show(stage: Stage, event: events.Use | events.Magic) -> float:
    """Show what comes of a power, and return the seconds to dwell on it."""
    if isinstance(event, events.Use):
        return _arrive(stage, event) if event.success else 0
    for person, words in (event.fighter, _WORDS), (event.target, _TARGETS_WORDS):
        if said := words.get((event.what, event.success)):
            stage.score(person, *said, 0.85)
    return 0 if event.success else 0.25


def _arrive(stage: Stage, use: events.Use) -> float:
    power, look = _power(stage, use)
    stage.placement.cast.add(use.power)
    if power.aim is AimedAt.CUP:
        return poison.POURING - CASTING if stage.shows(use.fighter) else 0
    if power.lays(Teleport) or (power.attack and power.usual.hostile):
        return 0  # the jump or the attack shows it
    if power.radius or power.aim is AimedAt.SQUARE:
        return _strike_area(stage, use, power, look)
    for person in _people(stage, use, power):
        touch(stage, person, look)
    return 0 if power.wounds or power.heals else 0.3


def _strike_area(stage: Stage, use: events.Use, power: Power, look: str) -> float:
    squares = use.area or tuple(_area(stage, use, power))
    start = end = _centre(stage, use, power)
    if use.area and stage.shows(use.fighter):
        start = stage.where(use.fighter)
        end = max(map(stage.place, squares), key=lambda at: math.dist(start, at))
        end = end if power.shape is Shape.LINE else stage.place(use.at)
    lasts = power.lays(Area) or power.lays(Smoke)
    kind = "spreading" if lasts and not power.wounds else "blast"
    life = BLAST + (SCAR if spell_look(look).scar and not lasts else 0)
    stage.add(kind, start, life, INK, to=end, squares=squares, look=look)
    if power.shape is Shape.LINE and start != end:
        beam = "fork" if spell_look(look).flight == "fork" else "ray"
        stage.add(beam, start, 0.9, INK, to=end, look=look, lead=0.1, force=2)
    if power.wounds:
        stage.add("jolt", start, 0.45, INK, to=(start[0] + 1, start[1] + 2), size=0.07)
    return 0.45


def _standing(stage: Stage, use: events.Use) -> Square:
    """The square that a power's user is on as he uses it. By the turn's end he may have moved."""
    if not stage.shows(use.fighter):
        return use.at
    (x, y), half = stage.placement.where(use.fighter), stage.span(use.fighter) / 2
    return stage.fight.scene.street.square(round(x - half), round(y - half))


def _area(stage: Stage, use: events.Use, power: Power) -> list[Square]:
    anybody = stage.fight.fighters.get(use.fighter, stage.fight.actor)  # only his square matters
    return powers.area(stage.fight, power, replace(anybody, at=_standing(stage, use)), use.at)


def _centre(stage: Stage, use: events.Use, power: Power) -> Point:
    x, y = stage.place(use.at)
    if not power.bursts_from_a_corner:
        return x, y
    east, south = stage.fight.layout.far_corner(use.at, _standing(stage, use))
    return x + east - 0.5, y + south - 0.5
