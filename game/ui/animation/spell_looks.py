"""Which look a power has: the one that it names, or else one that follows from what it does."""

from collections.abc import Iterator, Mapping
from functools import cache

from PIL import ImageColor

from game.ui.animation.weapon_looks import looks
from game.ui.kit.theme import Colour
from rules.d20.effects import Effect
from rules.d20.operations import Cure, Damage, Dispel, Impact, Lessen, Remove, Slay
from rules.d20.powers import AimedAt, Power
from rules.d20.zones import Area, Show, Smoke, Teleport
from rules.value import Value

Effects = Mapping[str, Effect]

BY_DAMAGE = {
    "fire": "fire", "cold": "frost", "electricity": "lightning", "acid": "acid", "sonic": "sound",
    "force": "force", "poison": "poison", "positive": "radiance", "negative": "shadow",
}  # fmt: skip

_BY_DESCRIPTOR = {
    "sleep": "sleep", "fear": "fear", "charm": "charm", "poison": "poison", "disease": "poison",
    "death": "shadow", "illusion": "illusion",
}  # fmt: skip

_BY_TRAIT = {
    "outlined": "glitter",
    "invisible": "illusion",
    "disguised": "illusion",
    "warded": "ward",
}


class SpellLook(Value, frozen=True):
    """One entry of `[spell]` in `assets/looks.toml`, which explains the fields."""

    dark: Colour
    colour: Colour
    bright: Colour
    mote: str
    thickness: float
    flight: str = "orb"
    glow: float = 1
    scar: float = 0

    @property
    def is_light(self) -> bool:
        """Whether its area is filled with light, and not with a cloud."""
        return self.thickness < 0.7 and self.glow >= 0.6


@cache
def spell_look(name: str) -> SpellLook:
    entry = dict(looks()["spell"][name])
    dark, colour, bright = map(ImageColor.getrgb, entry.pop("colours"))
    return SpellLook(dark, colour, bright, **entry)


def look_of_power(power: Power, effects: Effects) -> str:
    """The name of the look of `power`, among a scene's `effects`."""
    return power.look or next(_fitting(power, effects))


def look_of_area(area: Area, power: Power, effects: Effects) -> str:
    """The name of the look of an `area` that `power` leaves in the street."""
    return power.look or _of_harm(area.impact or power.impact) or _of_ground(area, power, effects)


def look_of_state(effect: Effect) -> str:
    """The look of an `effect` that can be seen on its owner, such as sleep or burning, if any."""
    ticking = (_of_harm(one.impact) for one in effect.triggers if one.on == "turn start")
    shown = (name for name in ("sleep", "charm") if name in effect.descriptors)
    return next(filter(None, (*ticking, *shown)), "")


def _of_harm(impact: Impact) -> str:
    kinds = (one.type for one in impact.operations if isinstance(one, Damage))
    return next((BY_DAMAGE[kind] for kind in kinds if kind in BY_DAMAGE), "")


def _of_ground(area: Area, power: Power, effects: Effects) -> str:
    if area.darkness:
        return "darkness"
    if area.fog:
        return "poison" if area.repeats else "fog"
    if area.inside and "silenced" in effects[area.inside].traits:
        return "silence"
    if area.escape:
        return "web" if area.inside else "vines"
    if area.difficult:
        return "grease" if area.repeats else "vines"
    return "curse" if power.usual.hostile else "ward"


def _fitting(power: Power, effects: Effects) -> Iterator[str]:
    """The looks that would suit `power`, the most telling first."""
    impact, magic = power.impact, power.is_magic or bool(power.through)
    put_on = [effects[name] for name in impact.effects]
    yield from (look_of_area(one, power, effects) for one in power.zones if isinstance(one, Area))
    marks = {
        "smoke": power.lays(Smoke),
        "teleport": power.lays(Teleport),
        "poison": power.aim is AimedAt.CUP,
        "summoning": power.attack == "remote",
        "healing": power.heals,
        "radiance": power.turning,
        "dispelling": impact.has(Dispel),
    }
    yield from (look for look, holds in marks.items() if holds)
    yield from filter(None, [_of_harm(impact)])
    descriptors = {*impact.descriptors, *(word for one in put_on for word in one.descriptors)}
    yield from (look for word, look in _BY_DESCRIPTOR.items() if word in descriptors)
    yield from (_BY_TRAIT[trait] for one in put_on for trait in one.traits if trait in _BY_TRAIT)
    if power.lays(Show):
        yield "music" if power.skill else "illusion"
    if impact.has(Damage, Slay):
        yield "force" if magic else "plain"
    if power.usual.hostile:
        yield "compulsion" if "mind-affecting" in descriptors else "curse"
    if impact.has(Cure, Remove, Lessen):
        yield "healing"
    yield from map(_of_boon, put_on)
    yield "force" if magic else "plain"


def _of_boon(effect: Effect) -> str:
    raised = {bonus.to for bonus in effect.bonuses}
    if raised & {"images", "concealment"}:
        return "illusion"
    shields = effect.defences or effect.reductions or effect.immunities or "ac" in raised
    return "ward" if shields and not raised & {"attack", "strength"} else "blessing"
