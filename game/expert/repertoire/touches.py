"""What can be added to any plan: winning the crowd, an opening spell, a job apart, a way out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.expert.repertoire.openers import is_a_display, is_a_kindness, openers
from game.expert.repertoire.outlook import Outlook, for_each, sturdiness
from game.expert.repertoire.routes import exits_from
from game.expert.repertoire.seizures import cutting_off, posts_across_the_way, prey
from game.expert.repertoire.stands import holding
from game.expert.schemes import Choice, Orders, Place, Slot
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.tactics.plans import Order, Test
from rules.d20.powers import Power

MOST_BANDS = 6
MOST_USES = 8


def slots(outlook: Outlook) -> list[Slot]:
    bands = _bands(outlook.team)
    found = [Slot(Place.BEFORE, choices) for choices in _with_the_crowd(outlook)]
    found += (Slot(Place.BEFORE, list(openers(outlook, band))) for band in bands)
    if len(outlook.friends) > 1:
        found += (Slot(Place.INSTEAD, list(_jobs(outlook, band))) for band in bands)
    found.append(Slot(Place.AFTER, list(_getaways(outlook))))
    return [slot for slot in found if slot.choices]


def _bands(team: Sequence[Fighter]) -> list[list[Fighter]]:
    """Each of a small `team` by himself, or else those of a kind together."""
    kinds: dict[object, list[Fighter]] = {}
    for one in team:
        kind = one.id if len(team) <= MOST_BANDS else (one.creature.template, one.role.tactic)
        kinds.setdefault(kind, []).append(one)
    return list(kinds.values())[:MOST_BANDS]


def _with_the_crowd(outlook: Outlook) -> Iterator[list[Choice]]:
    """For each way of swaying the mob: its being done by all who can, or by the best at it."""
    if not outlook.scene.turnout.size:
        return
    for title, skill, orders_for, promise in (
        ("Do a kindness", "diplomacy", partial(_using, outlook, is_a_kindness), 0.04),
        ("Make a show of force", "intimidate", partial(_using, outlook, is_a_display), 0.04),
        ("Warn the crowd off", "intimidate", lambda _: (outlook.order("intimidate"),), 0),
        ("Appeal to the crowd", "diplomacy", lambda _: (outlook.order("speak"),), 0),
    ):
        able = [one for one in outlook.team if one.has_scores and orders_for(one)]
        able.sort(key=lambda one: -one.creature.skill(skill))
        ways = [{one.id: orders_for(one)[:1] for one in who} for who in (able, able[:1])]
        if outlook.fight.alarm is None:  # nothing presses, so they can go on until something does
            ways.append({one.id: _while_quiet(orders_for(one)) for one in able})
        yield [
            Choice(title, orders, traits=(title,), promise=promise)
            for at, orders in enumerate(ways)
            if orders and orders not in ways[:at]
        ]


def _using(outlook: Outlook, wanted: Callable[[Power], bool], user: Fighter) -> Orders:
    """An order for each use that `user` has left of the `wanted` powers."""
    powers = filter(wanted, outlook.powers(user))
    uses = (
        power.name for power in powers for _ in range(min(user.uses_left(power.name), MOST_USES))
    )
    return tuple(Order("use", power=name) for name in uses)[:MOST_USES]


def _while_quiet(orders: Orders) -> Orders:
    return orders[0], *(replace(one, only_if=(Test(alarm=False),)) for one in orders[1:])


def _jobs(outlook: Outlook, band: Sequence[Fighter]) -> Iterator[Choice]:
    """What `band` might do while the rest keep to the plan."""
    for verb, rest, trait, orders in _tasks(outlook, band):
        yield Choice(f"{verb.capitalize()} {rest}", for_each(band, *orders), traits=(trait,))


def _tasks(outlook: Outlook, band: Sequence[Fighter]) -> Iterator[tuple[str, str, str, Orders]]:
    first, order = band[0], outlook.order
    others = [one for one in outlook.friends if one not in band]
    if first is outlook.ward or not others:
        return
    if outlook.terms.flight and first in outlook.runners:
        until = (Test(round=outlook.round + 2),)
        yield "fight", "a rearguard", "rearguard", holding(outlook, first.at, 15, until=until)
        return
    yield "fight", "freely", "free", (order("fight", tactic="attack"),)
    charge = outlook.ward or min(others, key=sturdiness)
    if outlook.wants is not Wanted.DEAD:
        yield "guard", charge.name, "guard", (order("guard", target=charge.id),)
    elif first.role.tactic == "accomplice":
        yield "keep", "out of it", "idle", (order("leave"),)
    if quarry := prey(outlook):
        seize = "subdue" if outlook.wants is Wanted.TAKEN else "focus"
        yield "go", f"straight for {quarry.name}", "chase", (order(seize, target=quarry.id),)
        for post in posts_across_the_way(outlook, quarry):
            rest = f"{quarry.name} off {outlook.landmark(post)}"
            yield "cut", rest, f"cut off {post}", cutting_off(outlook, first, quarry, post)


def _getaways(outlook: Outlook) -> Iterator[Choice]:
    if not (outlook.quarry and outlook.terms.covert and outlook.wants):
        return
    for way in exits_from(outlook, outlook.quarry.at):
        leave = outlook.order("leave", squares=way.squares, only_if=(Test(target_down=True),))
        yield Choice(f"Leave by {way.name}", for_each(outlook.team, leave))
