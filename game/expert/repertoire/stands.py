"""Plans for a straight fight: where to have it, and whom to bring down first."""

from collections.abc import Iterator, Sequence

from game.expert.repertoire.ground import Stronghold
from game.expert.repertoire.outlook import Outlook, for_each, sturdiness
from game.expert.schemes import Choice, Orders
from game.fight.state.fighter import Fighter
from game.street.street import Square
from game.tactics.plans import Test

FOES_WEIGHED = 4

LEASHES = {"closely": 0, "loosely": 15}
"""Feet that each may stray from his post."""


def stands(outlook: Outlook, places: Sequence[Stronghold]) -> Iterator[Choice]:
    team = outlook.team
    if outlook.terms.mission or any(one.role.tactic != "attack" for one in team):
        fighters = [one for one in team if one is not outlook.ward]
        orders = for_each(fighters, outlook.order("fight", tactic="attack"))
        yield Choice("Attack", orders, "attack")
    yield from _all_on_one(outlook)
    # Whoever has somebody to catch can seldom wait for him.
    promise = -0.15 if outlook.wants or outlook.terms.area else 0
    for within in 5, 20:
        orders = {one.id: holding(outlook, one.at, within) for one in team}
        yield Choice("Stand fast", orders, "stand", ("stand",), promise)
    for place in places:
        yield from _in_a_stronghold(outlook, place, promise)


def holding(outlook: Outlook, post: Square, within: int, **keys: object) -> Orders:
    return (outlook.order("hold", squares=(post,), within=within, **keys),)


def front_to_back(outlook: Outlook) -> list[Fighter]:
    return sorted(outlook.team, key=lambda one: (one is outlook.ward, -sturdiness(one)))


def likely_targets(outlook: Outlook) -> list[Fighter]:
    """The quarry, and the nearest foe of each kind."""
    kinds: dict[object, Fighter] = {}
    for foe in sorted(outlook.foes, key=lambda foe: outlook.from_team.item(foe.at)):
        kinds.setdefault((foe.creature.template, foe.creature.hp), foe)
    first = [outlook.quarry] if outlook.quarry and outlook.quarry.active else []
    return (first + [foe for foe in kinds.values() if foe is not outlook.quarry])[:FOES_WEIGHED]


def _all_on_one(outlook: Outlook) -> Iterator[Choice]:
    fighters = [one for one in outlook.team if one is not outlook.ward]
    for foe in likely_targets(outlook) if len(outlook.foes) > 1 and fighters else ():
        orders = for_each(fighters, outlook.order("focus", target=foe.id))
        yield Choice(f"All on {foe.name}", orders, "focus")


def _in_a_stronghold(outlook: Outlook, place: Stronghold, promise: float) -> Iterator[Choice]:
    kind, posts = place
    at_a_door = any(
        at in outlook.layout.around[posts[0]]
        for door in outlook.street.doors
        for at in door.edges[0]
    )
    name = "narrow way" if kind == "doorway" and not at_a_door else kind
    where, ranks = f"the {name} {outlook.landmark(posts[0])}", front_to_back(outlook)
    title = f"{'Take' if kind == 'roof' else 'Hold'} {where}"
    for manner, within in LEASHES.items():
        orders = {
            one.id: holding(outlook, post, 0 if one is outlook.ward else within)
            for one, post in zip(ranks, posts, strict=True)
        }
        yield Choice(title, orders, "hold", (kind, manner, f"hold {posts[0]}"), promise)
    if (lure := _lure(outlook)) and outlook.from_team[posts[0]] <= outlook.from_foes[posts[0]]:
        bait, tease = lure
        orders = {**orders, bait.id: tease + orders[bait.id]}
        yield Choice(f"Draw them to {where}", orders, "lure", (kind, f"hold {posts[0]}"), -0.03)


def _lure(outlook: Outlook) -> tuple[Fighter, Orders] | None:
    """Who might get the attention of the nearest foe, and how, from afar."""
    baits = [one for one in outlook.team if one is not outlook.ward]
    if not (baits and outlook.foes) or len(outlook.team) < 2:
        return None
    foe = min(outlook.foes, key=lambda one: outlook.from_team.item(one.at))
    if outlook.from_team[foe.at] < 16:
        return None
    bait = max(baits, key=lambda one: (one.creature.ranged is not None, one.creature.speed))
    shoots = bait.creature.ranged is not None
    near = (Test(near=60 if shoots else 25), Test(foe_near=20))
    walk = outlook.order("go", squares=(foe.at,), target=foe.id, until=near)
    enough = Test(foe_near=30), Test(round=outlook.round + 2 + int(outlook.from_team[foe.at]) // 30)
    shot = outlook.order("shoot", target=foe.id, until=enough)
    return bait, (walk, shot) if shoots else (walk,)
