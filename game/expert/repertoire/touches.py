"""What can be added to any plan: winning the crowd, an opening spell, a job apart, a way out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.expert.repertoire.outlook import Outlook, for_each, sturdiness
from game.expert.repertoire.routes import exits_from, way_out_of
from game.expert.repertoire.seizures import prey
from game.expert.repertoire.stands import holding, likely_targets
from game.expert.schemes import Choice, Orders, Place, Slot
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.tactics.plans import Order, Test
from rules.attitude import HELPS
from rules.d20.powers import Affects, AimedAt, Power
from rules.d20.zones import Show, Smoke

MOST_BANDS = 6
MOST_OPENERS = MOST_USES = 8


def slots(outlook: Outlook) -> list[Slot]:
    bands = _bands(outlook.team)
    found = [Slot(Place.BEFORE, choices) for choices in _with_the_crowd(outlook)]
    found += (Slot(Place.BEFORE, list(_openers(outlook, band))) for band in bands)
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


def _is_a_kindness(power: Power) -> bool:
    return power.deed in HELPS and power.aim is AimedAt.PERSON and not power.heals


def _is_a_display(power: Power) -> bool:
    return power.display and power.affects is Affects.NOBODY and power.aim is AimedAt.SELF


def _with_the_crowd(outlook: Outlook) -> Iterator[list[Choice]]:
    """For each way of swaying the mob: its being done by all who can, or by the best at it."""
    if not outlook.scene.turnout.size:
        return
    for title, skill, orders_for, promise in (
        ("Do a kindness", "diplomacy", partial(_using, outlook, _is_a_kindness), 0.04),
        ("Make a show of force", "intimidate", partial(_using, outlook, _is_a_display), 0.04),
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


def _openers(outlook: Outlook, band: Sequence[Fighter]) -> Iterator[Choice]:
    """A spell or an item for `band` to begin with, the mightiest first, or two that strengthen."""
    powers = sorted(outlook.powers(band[0]), key=lambda power: -(power.spell_level or 0))
    uses = [use for power in powers for use in _uses_of(outlook, band[0], power)]
    boons = [use for use in uses if not outlook.scene.powers[use[0].power].usual.hostile]
    for group in [[use] for use in uses[:MOST_OPENERS]] + [boons[:2]] * (len(boons) > 1):
        words = " and ".join(words for _, words in group)
        orders = for_each(band, *(order for order, _ in group))
        yield Choice(f"Use {words}", orders)


def _uses_of(outlook: Outlook, user: Fighter, power: Power) -> Iterator[tuple[Order, str]]:
    """The ways worth trying to use `power`, each with its words."""
    if power.heals or power.aim is AimedAt.CUP or _is_a_display(power) or power.lays(Show):
        return
    if power.aim is AimedAt.SELF:
        yield outlook.order("use", power=power.name), power.name
    elif power.lays(Smoke):
        yield outlook.order("use", power=power.name, target=user.id), power.name
    elif power.usual.hostile or power.affects is Affects.OTHERS or power.zones:
        for foe in likely_targets(outlook)[: 1 if len(user.creature.powers) > 5 else 3]:
            yield Order("use", foe.id, power=power.name), f"{power.name} on {foe.name}"
    elif power.impact.effects:
        friend = max(outlook.friends, key=lambda one: one.profile.melee.damage.mean)
        yield Order("use", friend.id, power=power.name), f"{power.name} on {friend.name}"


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
        way = way_out_of(outlook, quarry)
        for post in dict.fromkeys(way[len(way) // 2 :][:1] + way[-1:]):
            near = (Test(near=15), Test(target_down=True))
            run = order("go", squares=(post,), target=quarry.id, until=near)
            wait = holding(
                outlook, post, 10, target=quarry.id, until=(*near, Test(round=outlook.round + 12))
            )
            rest = f"{quarry.name} off {outlook.landmark(post)}"
            yield "cut", rest, f"cut off {post}", (run, *wait, order(seize, target=quarry.id))


def _getaways(outlook: Outlook) -> Iterator[Choice]:
    if not (outlook.quarry and outlook.terms.covert and outlook.wants):
        return
    for way in exits_from(outlook, outlook.quarry.at):
        leave = outlook.order("leave", squares=way.squares, only_if=(Test(target_down=True),))
        yield Choice(f"Leave by {way.name}", for_each(outlook.team, leave))
