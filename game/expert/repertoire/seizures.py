"""Plans for taking somebody who will run: talk, close in first, or bar his way out."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from game.expert.repertoire.ground import outward
from game.expert.repertoire.outlook import Outlook, for_each, sturdiness
from game.expert.repertoire.routes import doors_round, unseen_way, way_down, way_out_of
from game.expert.schemes import Choice, Orders
from game.fight.actions import Talk
from game.fight.actions.social import has_heard_enough
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.fight.state.parts import Request
from game.fight.state.scene import PARTY
from game.street.street import Square
from game.tactics.plans import Order, Test
from rules.dice import total

ALARM, READY = Test(alarm=True), Test(ready=True)

BACK_DOOR = "back door"

A_DOOR_COVERED = 0.15
"""The promise of a plan that covers the door by which a quarry would bolt."""

PATIENCE = 14
"""Rounds, beyond the walk, that those who gather wait for a friend who has other things to do."""


def seizures(outlook: Outlook) -> Iterator[Choice]:
    quarry = prey(outlook)
    if quarry is None:
        return
    if outlook.wants is Wanted.TAKEN:
        orders = for_each(outlook.team, outlook.order("subdue"))
        yield Choice(f"Rush {quarry.name}", orders, "rush")
        yield from _by_talking(outlook, quarry)
    for where, square, family in _places_to_gather(outlook, quarry):
        yield from _gathering(outlook, where, square, family)
    if len(outlook.team) > 1:
        ranks = sorted(outlook.team, key=lambda one: (-one.creature.speed, -sturdiness(one)))
        promise = A_DOOR_COVERED if len(doors_round(outlook, quarry)) > 1 else 0.03
        for post in posts_across_the_way(outlook, quarry)[:1]:
            for runner in ranks[:3]:
                orders = {runner.id: cutting_off(outlook, runner, quarry, post)}
                yield Choice(f"Cut {quarry.name} off", orders, "cut off", (), promise, runner.id)


def posts_across_the_way(outlook: Outlook, quarry: Fighter) -> list[Square]:
    """Where `quarry` might be headed off: at his back door, or else half way; and at his exit."""
    way = way_out_of(outlook, quarry)
    first = doors_round(outlook, quarry)[:1] or way[len(way) // 2 :][:1]
    return list(dict.fromkeys(first + way[-1:]))


def cutting_off(outlook: Outlook, runner: Fighter, quarry: Fighter, post: Square) -> Orders:
    """Orders for `runner` to get to `post` unseen, wait there for `quarry`, and go for him."""
    order, near = partial(outlook.order, target=quarry.id), (Test(near=15), Test(target_down=True))
    by = unseen_way(outlook, runner.at, post)
    late = Test(round=outlook.round + rounds_to_walk(outlook, [runner], post) + 3)
    return (
        *(order("run", squares=(square,), until=near) for square in (*by, post)),
        order("hold", squares=(post,), until=(*near, late)),
        *_closing(outlook),
    )


def prey(outlook: Outlook) -> Fighter | None:
    """The foe whose getting away would lose this side the fight, or the nearest of them."""
    if outlook.wants is Wanted.TAKEN or (outlook.wants and outlook.side != PARTY):
        return outlook.quarry
    if outlook.terms.area if outlook.side == PARTY else outlook.terms.flight:
        nearest = min(outlook.foes, key=lambda foe: outlook.from_team[foe.at], default=None)
        return outlook.quarry or nearest
    return None


def rounds_to_walk(outlook: Outlook, fighters: Sequence[Fighter], square: Square) -> int:
    walk = outlook.layout.toward((square,), fighters[0].at)
    return max(1 + int(walk[one.at]) * 5 // (4 * max(5, one.creature.speed)) for one in fighters)


def _closing(outlook: Outlook) -> Orders:
    return (outlook.order("subdue"),) if outlook.wants is Wanted.TAKEN else ()


def _by_talking(outlook: Outlook, quarry: Fighter) -> Iterator[Choice]:
    talk, order = Talk(quarry.id, Request.SURRENDER), outlook.order
    talkers = [one for one in outlook.team if not has_heard_enough(quarry, one)]
    if not (talkers and quarry.active and quarry.has_scores):
        return
    talker = max(talkers, key=lambda one: total(talk.modifiers(outlook.fight, one)))
    others = [one for one in outlook.team if one is not talker]
    for patient in True, False:
        until = READY, Test(target_down=True), ALARM
        orders = {talker.id: (order("talk", patient=patient), order("subdue"))}
        waits: dict[str, Orders] = {"beside him": (order("shadow", until=until),)}
        if way := way_out_of(outlook, quarry):
            post = order("go", squares=(way[min(len(way) - 1, 3)],), until=until[1:])
            waits["in his way"] = post, order("wait", until=until)
        for where, wait in waits.items():
            all_told = orders | for_each(others, *wait, order("subdue"))
            traits = f"patient {patient}", where
            yield Choice(f"Talk {quarry.name} round", all_told, "talk", traits, 0, talker.id)


def _places_to_gather(outlook: Outlook, quarry: Fighter) -> Iterator[tuple[str, Square, str]]:
    layout, way = outlook.layout, way_out_of(outlook, quarry)
    if way:
        for step in dict.fromkeys((min(2, len(way) - 1), len(way) // 2, len(way) - 1)):
            yield (
                f"across {quarry.name}'s way out, {outlook.landmark(way[step])}",
                way[step],
                "gather",
            )
    walk = layout.field([quarry.at])
    approach = way_down(layout, walk, outlook.middle(outlook.team))
    for back in (2, 8) if len(approach) > 10 else ():
        yield f"{5 * back} ft short of {quarry.name}", approach[-1 - back], "gather"
    for rank, step in enumerate(doors := doors_round(outlook, quarry)):
        # A back door is the least watched, and the one that he would bolt by.
        yield outlook.landmark(step), step, "gather" if rank or len(doors) == 1 else BACK_DOOR


def _gathering(outlook: Outlook, where: str, square: Square, family: str) -> Iterator[Choice]:
    """Plans to meet at `square` before anything is begun, and then to go in or to lie in wait."""
    team, order = outlook.team, outlook.order
    posts = list(islice(outward(outlook.layout, square), len(team)))
    if len(posts) < len(team) or not outlook.layout.connected(square, team[0].at):
        return
    late = Test(round=outlook.round + rounds_to_walk(outlook, team, square) + PATIENCE)
    cut_short = (late,) if outlook.fight.alarm else (late, ALARM)
    by = unseen_way(outlook, outlook.middle(team), square)
    round_about = [order("go", squares=(turning,), until=cut_short) for turning in by]
    for manner in "go in together", "hold it":
        orders: dict[int, Orders] = {}
        for fighter, post in zip(team, posts, strict=True):
            steps: list[Order] = [order("hold", squares=(post,), within=15)]
            if manner != "hold it":
                wait = order("wait", until=(READY, *cut_short))
                steps = [order("go", squares=(post,), until=cut_short), wait]
            orders[fighter.id] = *round_about, *steps, *_closing(outlook)
        kind = family if manner != "hold it" else "bar"
        promise = {BACK_DOOR: A_DOOR_COVERED, "bar": -0.04}.get(kind, 0)
        yield Choice(f"Gather {where}", orders, kind, (f"gather {square}",), promise)
