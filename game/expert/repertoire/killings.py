"""Plans for killing one man, by the blade or by a shot: now, or at a better moment."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from game.expert.repertoire.ground import crowding
from game.expert.repertoire.moments import Moment, itinerary, moments
from game.expert.repertoire.outlook import Outlook, for_each
from game.expert.repertoire.poisonings import poisonings
from game.expert.repertoire.routes import exits_from, way_down
from game.expert.schemes import Choice, Orders
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.street.compass import halves_within
from game.street.street import Square, Terrain
from game.tactics.plans import Order, Test
from rules.attitude import HARMS
from rules.d20.effects import STUDY
from rules.d20.powers import AimedAt

POINT_BLANK = 30
"""Feet, within which a shot can be a sneak attack."""

TOO_LATE = 5
"""Half-squares from an exit, at which a quarry is as good as gone."""

SHOTS = 5
"""Rounds that a marksman keeps trying."""


def killings(outlook: Outlook) -> Iterator[Choice]:
    quarry, team = outlook.quarry, outlook.team
    if quarry is None or outlook.wants is not Wanted.DEAD:
        return
    killers = [one for one in team if one.role.tactic != "accomplice"] or team
    marksmen = [one for one in killers if one.creature.ranged]
    yield from _at_once(outlook, quarry, killers, marksmen)
    if outlook.fight.intel[quarry.side].alerted:
        return
    squares = itinerary(outlook)
    last = max(squares, default=outlook.round) - 2
    for odds in 40, 65, 85:
        cues = _when_studied(killers, Test(odds=odds)), Test(round=max(1, last))
        orders = for_each(killers, outlook.order("shadow", until=cues), _stab(outlook))
        yield Choice(f"Shadow {quarry.name}", orders, "blade", (f"odds {odds}",))
    for moment in moments(outlook, squares):
        yield from _by_the_blade(outlook, quarry, killers, moment)
        for post in _vantages(outlook, moment.at) if marksmen else ():
            yield (shot := _by_a_shot(outlook, quarry, marksmen, moment, post))
            if shot.promise > 0 and (aid := _against_the_healer(outlook, marksmen, moment)):
                yield replace(shot, orders={**shot.orders, **aid}, traits=(*shot.traits, "healer"))
    yield from _by_a_way_out(outlook, quarry, killers[0], squares)
    yield from poisonings(outlook, quarry, squares)


def _stab(outlook: Outlook) -> Order:
    return outlook.order("strike", furtive=True)


def _when_studied(killers: Sequence[Fighter], cue: Test) -> Test:
    return (
        replace(cue, studied=True) if all(STUDY in one.profile.grants for one in killers) else cue
    )


def _at_once(
    outlook: Outlook, quarry: Fighter, killers: Sequence[Fighter], marksmen: Sequence[Fighter]
) -> Iterator[Choice]:
    soon = (Test(round=outlook.round + SHOTS),)
    in_view = [one for one in marksmen if outlook.fight.sees(one.at, quarry.at)]
    near = any(outlook.layout.distance(one.at, quarry.at) <= POINT_BLANK for one in killers)
    for furtive in True, False:
        how, promise = " furtively" * furtive, 0.04 * furtive + (0.04 if near else -0.1)
        for verb, who, until in ("strike", killers, ()), ("shoot", in_view, soon):
            if who:
                orders = for_each(who, outlook.order(verb, furtive=furtive, until=until))
                title = f"{verb.capitalize()} {quarry.name}{how}"
                yield Choice(title, orders, f"{verb} now", (), promise)


def _by_the_blade(
    outlook: Outlook, quarry: Fighter, killers: Sequence[Fighter], moment: Moment
) -> Iterator[Choice]:
    order, due = outlook.order, Test(round=max(1, moment.first - 1))
    approach = order("go", squares=(_aside_from(outlook, moment.at),), until=(due,))
    wait = order("wait", until=(Test(near=45, round=max(1, moment.first - 4)), due))
    for odds in None, 65:
        cues = _when_studied(killers, replace(moment.cue, odds=odds)), Test(round=moment.last)
        early = (approach, wait) if moment.first > outlook.round + 1 else ()
        orders = for_each(killers, *early, order("shadow", until=cues), _stab(outlook))
        traits = moment.words, f"odds {odds}"
        yield Choice(f"Wait for {moment.words}", orders, "blade", traits, moment.promise)


def _aside_from(outlook: Outlook, spot: Square) -> Square:
    """A square a short walk from `spot`, in the thick of the crowd, to loiter on."""
    walk = outlook.layout.field([spot], 12)
    near = np.flatnonzero((walk >= 8) & (walk <= 12) & outlook.street.open_ground)
    return int(near[np.argmax(crowding(outlook)[near])]) if len(near) else spot


def _vantages(outlook: Outlook, spot: Square) -> list[Square]:
    """The best roof and the best ground from which to shoot at `spot`, from near and from afar."""
    layout, thick = outlook.layout, crowding(outlook)
    found: dict[tuple[bool, bool], tuple[float, Square]] = {}
    for at in layout.within(spot, 2 * POINT_BLANK + 20):
        far, roof = layout.distance(at, spot), layout.terrain[at] == Terrain.ROOF
        if far >= 15 and outlook.from_team[at] <= 200 and outlook.fight.sees(at, spot):
            cover = outlook.fight.ground_cover(at, spot).value
            flaw = layout.half_squares(at, spot) / 40 + (cover if roof else cover + thick[at]), at
            kind = roof, far <= POINT_BLANK
            found[kind] = min(flaw, found.get(kind, flaw))
    wanted = (True, True) if (True, True) in found else (True, False), (False, True)
    return [found[kind][1] for kind in wanted if kind in found]


def _by_a_shot(
    outlook: Outlook, quarry: Fighter, marksmen: Sequence[Fighter], moment: Moment, post: Square
) -> Choice:
    layout, order = outlook.layout, outlook.order
    roof = layout.terrain[post] == Terrain.ROOF
    way = way_down(layout, outlook.from_team, post)
    foot = [at for at in way if layout.terrain[at] < Terrain.LADDER][:1] if roof else way[2:3]
    if roof and layout.terrain[marksmen[0].at] == Terrain.ROOF:
        foot = []
    near = max(POINT_BLANK, layout.distance(post, moment.at))
    orders = (
        *(order("go", squares=(at,)) for at in foot),
        order("go", squares=(post,), furtive=True),
        order("wait", until=(replace(moment.cue, near=near), Test(round=moment.last))),
        order(
            "shoot",
            furtive=True,
            until=(Test(round=min(outlook.scene.max_rounds, moment.last + SHOTS)),),
        ),
    )
    ways = [marksmen[0].role.exit or way.squares for way in exits_from(outlook, post)[:1]]
    away = tuple(order("leave", squares=squares) for squares in ways)
    kind = "roof" if roof else "spot"
    where = f"the {kind} {outlook.landmark(post)}"
    traits = moment.words, f"from a {kind}", f"near {near == POINT_BLANK}"
    promise = moment.promise + 0.03 * roof - 0.15 * (near > POINT_BLANK)
    return Choice(
        f"Shoot from {where}",
        for_each(marksmen, *orders, *away),
        "shot",
        traits,
        promise,
        marksmen[0].id,
    )


def _against_the_healer(
    outlook: Outlook, killers: Sequence[Fighter], moment: Moment
) -> dict[int, Orders]:
    """Orders for a friend of the `killers` to bewitch the quarry's healer, just before."""
    order, powers = outlook.order, outlook.powers
    healers = [one for one in outlook.foes if any(power.heals for power in powers(one))]
    for friend in [one for one in outlook.team if one not in killers] if healers else ():
        for power in powers(friend):
            if power.usual.hostile and power.aim is AimedAt.PERSON and power.deed not in HARMS:
                walk = order("go", squares=(_aside_from(outlook, moment.at),))
                wait = order("wait", until=(Test(round=max(1, moment.first - 1)),))
                return {friend.id: (walk, wait, Order("use", healers[0].id, power=power.name))}
    return {}


def _by_a_way_out(
    outlook: Outlook, quarry: Fighter, killer: Fighter, squares: dict[int, Square]
) -> Iterator[Choice]:
    """A plan to strike where he passes nearest to an exit, and be gone before anybody stirs."""
    layout, order = outlook.layout, outlook.order
    out = layout.field(outlook.street.exits).item
    ahead = [(out(at), -when, at) for when, at in squares.items() if out(at) > TOO_LATE]
    if not ahead or min(ahead)[0] > 2 * halves_within(killer.creature.speed):
        return
    _, when, spot = min(ahead)
    way, late = exits_from(outlook, spot)[0], Test(round=-when + 2)
    lane = [spot, *way_down(layout, layout.field(way.squares), spot)]
    there, near = Test(target_at=(spot,)), Test(near=60, round=max(1, -when - 4))
    walk = order("go", squares=(lane[1],))
    lurk = walk, order("wait", until=(near, late)), order("study", until=(there, late))
    blow = order("strike"), order("leave", squares=way.squares)
    title = f"Strike {quarry.name} by {way.name}"
    yield Choice(title, {killer.id: lurk + blow}, "doorstep", (), 0.08, killer.id)
