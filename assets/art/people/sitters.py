"""What each figure is and wears, written down for the window, which paints portraits to match."""

import json
from pathlib import Path

from ..palette import Colour
from . import adventurers as a
from . import heads as h
from .beasts import Animal, Quadruped
from .bipeds import Biped
from .body import SKINS, Part, Person, nothing
from .looks import LOOKS, Variant
from .trades import BAREHEADED

_HAIR = *BAREHEADED, h.coronet, h.topknot, a.mane, a.queue, a.antlered
"""The heads whose colour is that of hair, and not of a hat."""

_RENAMED: dict[Part, str] = {nothing: "bald", h.topknot: "nothing"}
"""The heads that go by other names in a portrait. A hobgoblin's is part of his kind."""


def _hex(colour: Colour) -> str:
    return "#" + bytes(round(255 * min(1, float(part))) for part in colour).hex()


def _person(one: Person) -> dict[str, object]:
    top = one.trim if one.hair is None else one.hair
    return {
        "kind": "hobgoblin" if one.head is h.topknot else "human",
        "head": _RENAMED.get(one.head, one.head.__name__),
        "over": one.over.__name__,
        "skin": _hex(SKINS[one.skin]),
        "coat": _hex(one.coat),
        "trim": _hex(one.trim),
        "hair" if one.head in _HAIR else "hat": _hex(top),
        "build": round(one.size, 2),
    }


def _sitter(one: Variant) -> dict[str, object]:
    if isinstance(one, Person):
        return _person(one)
    if isinstance(one, Biped):
        colours = {"skin": _hex(one.hide), "trim": _hex(one.trim)}
        return {"kind": one.head.__name__, "over": one.over.__name__, "build": one.girth} | colours
    hide = one.hide if isinstance(one, Animal) else one.coat
    kind = one.head.__name__ if isinstance(one, Quadruped) else type(one).__name__.lower()
    return {"kind": kind, "skin": _hex(hide), "trim": _hex(one.markings)}


def index() -> str:
    """A line for each figure, in the order of `figures.toml`."""
    lines = ["# Written by `python -m assets.art`: a line for each figure.", "sitters = ["]
    for look, variants in LOOKS.items():
        lines.append(f"    # {look}")
        for sitter in map(_sitter, variants):
            keys = (f"{key} = {json.dumps(one)}" for key, one in sitter.items() if one != "nothing")
            lines.append(f"    {{ {', '.join(keys)} }},")
    return "\n".join([*lines, "]\n"])


def save(folder: Path) -> None:
    (folder / "sitters.toml").write_text(index(), encoding="utf-8")
