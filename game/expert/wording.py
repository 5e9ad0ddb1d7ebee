"""A plan in a game master's words."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from game.expert.schemes import Orders
from game.fight.state.parts import Request
from game.fight.state.scene import Scene
from game.street.compass import halves
from game.street.street import MarkKind, Square, Street, Terrain
from game.tactics.plans import Order, Test
from rules.d20.powers import AimedAt

LANDMARK = 12
"""Half-squares within which a square is named after a mark of the map."""

BY_EAR = "Each does what seems best from turn to turn."

_LANDMARKS = frozenset({MarkKind.PLACE, MarkKind.EXIT, MarkKind.SPECTACLE, MarkKind.AREA})

_PHRASES = {
    "go": "go to {place}",
    "run": "run to {place}",
    "hold": "hold {place}",
    "leave": "leave{by}",
    "use": "use {power}",
    "speak": "appeal to the crowd",
    "intimidate": "warn the crowd off",
    "talk": "ask {target} to {request}",
    "focus": "go for {target}",
    "subdue": "seize {target}",
    "fight": "fight",
}
"""What each order is called, if not by its own name with its target after it."""

_REQUESTS = {
    Request.SURRENDER: "give up",
    Request.FOLLOW: "come away",
    Request.STAND_ASIDE: "stand aside",
}
_UNAIMED = frozenset({"wait", "hide", "search", "drink", "surrender", "defend", "concentrate"})


def landmark(street: Street, square: Square) -> str:
    """Where `square` is, in words that follow a noun: "by the well", or "in the north"."""
    x, y = street.xy(square)
    far, name = min(
        (
            (halves(column - x, row - y), mark.name)
            for mark in street.named.values()
            if mark.kind in _LANDMARKS
            for column, row in map(street.xy, mark.squares)
        ),
        default=(LANDMARK + 1, ""),
    )
    name = name.rstrip("0123456789 ")
    if far <= LANDMARK and name:
        return f"by {with_the(name)}"
    return f"in the {quarter(street, square)}"


def quarter(street: Street, square: Square) -> str:
    """The part of the map that `square` is in, with north at the top: "south-west"."""
    x, y = street.xy(square)
    thirds = (
        ("north", "", "south")[3 * y // street.height],
        ("west", "", "east")[3 * x // street.width],
    )
    return "-".join(filter(None, thirds)) or "middle"


def with_the(name: str) -> str:
    return name if name.casefold().startswith("the ") else f"the {name}"


def mark_name(street: Street, squares: Sequence[Square]) -> str | None:
    """The name of the map object whose standing room is just these `squares`."""
    wanted = set(squares)
    for mark in street.named.values():
        # A crowd zone is large, and nearly always fails at its first square.
        within = all(at in wanted for at in mark.squares if street.can_stand(at))
        if within and wanted == set(filter(street.can_stand, mark.squares)):
            return mark.name
    return None


def _place(street: Street, squares: Sequence[Square]) -> str:
    name = mark_name(street, squares)
    if name and street.named[name.casefold()].kind in _LANDMARKS:
        return with_the(name)
    kind = "roof" if street.terrain[squares[0]] == Terrain.ROOF else "spot"
    kind = "way out" if squares[0] in street.exits else kind
    return f"the {kind} {landmark(street, squares[0])}"


def _cue(test: Test, target: str) -> str:
    """What `test` waits for, in words that follow "until"."""
    if isinstance(test.spectacle, str):
        return with_the(test.spectacle)
    cues = (
        (test.spectacle, "a spectacle"),
        (test.odds, f"the odds of going unseen are {test.odds}%"),
        (test.target_at, f"{target} is there"),
        (test.near, f"{target} is near"),
        (test.foe_near, "a foe is near"),
        (test.ready, "all are ready"),
        (test.round, f"round {test.round}"),
        (test.alarm, "the alarm"),
    )
    return next((words for given, words in cues if given), "")


def order_in_words(scene: Scene, order: Order) -> str:
    """`order` as it would be given: "hold the spot by the well"."""
    target = "" if order.target is None else scene.roles[order.target].name
    place = _place(scene.street, order.squares) if order.squares else ""
    power = order.power
    if power and not target and scene.powers[power].aim is AimedAt.PERSON:
        power += " on somebody in need"
    elif power and target and scene.powers[power].aim is not AimedAt.SELF:
        power += f" on {target}" + "'s cup" * (scene.powers[power].aim is AimedAt.CUP)
    plain = order.do if order.do in _UNAIMED else f"{order.do} {{target}}"
    words = _PHRASES.get(order.do, plain).format(
        target=target, place=place, by=place and f" by {place}", power=power,
        request=_REQUESTS[order.request],
    )  # fmt: skip
    waits = order.until and order.do in ("wait", "shadow", "study", "hold")
    cue = _cue(order.until[0], target) if waits else ""
    return words.strip() + " furtively" * order.furtive + (cue and f" until {cue}")


def listed(names: Sequence[str]) -> str:
    names = names if len(names) <= 4 else [*names[:2], f"{len(names) - 2} others"]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def in_words(scene: Scene, orders: Mapping[int, Orders], most: int | None = None) -> str:
    """Each fighter's first `most` `orders`. Those who would be told the same are named together."""
    told: dict[str, list[str]] = {}
    for person, given in sorted(orders.items()):
        runs = groupby(order_in_words(scene, order) for order in _gist(given))
        steps = [words + _times(len(list(same))) for words, same in runs][:most]
        if steps:
            words = ", then ".join(filter(None, [", ".join(steps[:-1]), steps[-1]]))
            told.setdefault(words, []).append(scene.roles[person].name)
    return " ".join(f"{listed(names)}: {words}." for words, names in told.items()) or BY_EAR


def _times(count: int) -> str:
    return {1: "", 2: " twice"}.get(count, f" {count} times")


def _gist(orders: Orders) -> list[Order]:
    """`orders` without a walk or a wait that only leads into the next."""
    leading = {("go", "hold"), ("run", "leave"), ("wait", "shadow"), ("wait", "study")}
    following = [*orders[1:], Order("")]
    return [
        order
        for order, then in zip(orders, following, strict=False)
        if (order.do, then.do) not in leading and not (order.do == then.do == "go" and then.furtive)
    ]
