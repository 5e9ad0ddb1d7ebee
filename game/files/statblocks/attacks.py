"""The attacks in such as `Dagger +5 melee (1d4+2/19-20) or sling +3 ranged (1d3)`."""

import re
from dataclasses import dataclass

from game.files.statblocks.text import one_line

_ATTACK = re.compile(
    r"(?P<bonus>[-+]\d{1,3})(?P<more>(?:/[-+]?\d++)*+) ?(?P<kind>melee|ranged)? ?(?P<touch>touch)?"
    r"(?: attack)? ?\((?P<effect>(?:[^()]|\([^()]*\))*)\)",
    re.I,
)
_DAMAGE = re.compile(r"(?:\d{0,3}d(?P<sides>\d{1,4})|\d{1,3})(?:[-+]\d{1,4}(?![\dd]))?(?![\dd])")
_CRITICAL = re.compile(
    r"(?:[/,;] ?|\s)(?:crit\.? )?(?:(1?\d)-20(?:[/, ]*x(\d))?|(?:20/)?x(\d)|20\b)", re.I
)
_USUAL_DICE = {"2", "3", "4", "6", "8", "10", "12", "20"}

RANGES = {
    "hand crossbow": 30,
    "heavy crossbow": 120,
    "crossbow heavy": 120,
    "crossbow": 80,
    "composite longbow": 110,
    "composite shortbow": 70,
    "longbow": 100,
    "shortbow": 60,
    "sling": 50,
    "javelin": 30,
    "spear": 20,
    "dart": 20,
    "rock": 120,
    **dict.fromkeys(("dagger", "knife", "axe", "hammer", "club", "trident", "shuriken"), 10),
}
"""Range increments, which stat blocks leave to the list of weapons."""

LEAST_RANGE = 10
LIGHT = re.compile(
    r"dagger|short ?sword|\bsap\b|kukri|sickle|handaxe|light (mace|hammer|pick)|gauntlet|knife"
    r"|bite|claw|slam|talon|sting|gore|tentacle|hoof|hooves"
)


@dataclass(frozen=True)
class Attack:
    weapon: str
    bonus: int
    damage: str  # empty if it does none that can be read
    critical: str
    nonlethal: bool
    ranged: bool
    range: int | None
    extras: tuple[str, ...]  # what cannot be played
    text: str


def read_attacks(text: str, *, ranged: bool = False) -> tuple[list[Attack], str]:
    """The attacks, and whatever follows them."""
    text, attacks, start = one_line(text), [], 0
    for found in _ATTACK.finditer(text):
        lead = re.sub(r"^(?:[ ,;.]|or\b|and\b)+", "", text[start : found.start()])
        attacks.append(_attack(lead, found, ranged))
        start = found.end()
    return attacks, text[start:].strip(" .,;-")


def _attack(lead: str, found: re.Match[str], ranged: bool) -> Attack:
    effect, written = found["effect"].strip(), lead + found[0]
    damage = _DAMAGE.match(effect)
    rest = effect[damage.end() :] if damage else effect
    critical = _CRITICAL.search(rest)
    threat, multiplier = (critical[1], critical[2] or critical[3]) if critical else (None, None)
    rest = re.sub("nonlethal|subdual", "", _CRITICAL.sub("", rest, count=1))
    if not lead.strip():  # the paragraph's way: +4 melee (1d6+1/19-20, short sword)
        rest, _, lead = rest.rpartition(",") if "," in rest else (rest, "", "")
    reach = re.search(r"(\d+) ?f(?:ee)?t", lead + rest)
    several = found["more"] or re.match(r"\s*\d+ ", lead)
    extras = [
        rest.strip(" ,;/"),
        "all but one attack a turn" if several else "",
        "that it need only touch" if found["touch"] else "",
    ]
    # A lost minus sign turns 1d6-1 into 1d61.
    sound = damage and (damage["sides"] or "6") in _USUAL_DICE
    return Attack(
        one_line(re.sub(r"\([^()]*\)|^\s*\d+ |,", "", lead)).lower()[-80:].strip() or "weapon",
        int(found["bonus"]),
        damage[0] if damage and sound else "",
        (f"{threat}-20/" if threat else "") + f"x{multiplier or 2}",
        bool(re.search("nonlethal|subdual", effect)),
        found["kind"].lower() == "ranged" if found["kind"] else ranged,
        int(reach[1]) if reach else None,
        tuple(filter(None, extras)),
        written,
    )


def usual_range(weapon: str) -> int | None:
    """The range increment of `weapon`, however it is spaced: `short bow` is `shortbow`."""
    letters = re.sub(r"[^a-z]", "", weapon.casefold())
    return next((feet for name, feet in RANGES.items() if name.replace(" ", "") in letters), None)
