"""Plans for killing one man: by the blade, by a shot or by his cup, now or at a better moment."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from game.expert.repertoire.ground import crowding
from game.expert.repertoire.moments import Moment, itinerary, moments
from game.expert.repertoire.outlook import Outlook, for_each
from game.expert.repertoire.routes import exits_from, way_down
from game.expert.schemes import Choice, Orders
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.street.street import Square, Terrain
from game.tactics.plans import Order, Test
from rules.d20.effects import STUDY
from rules.d20.powers import AimedAt
from rules.d20.zones import Show

POINT_BLANK = 30
"""Feet, within which a shot can be a sneak attack."""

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
            yield _by_a_shot(outlook, quarry, marksmen, moment, post)
    yield from _by_the_cup(outlook, quarry, squares)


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
    kind = "roof" if roof else "spot"
    where = f"the {kind} {outlook.landmark(post)}"
    traits = moment.words, f"from a {kind}", f"near {near == POINT_BLANK}"
    promise = moment.promise + 0.03 * roof - 0.15 * (near > POINT_BLANK)
    return Choice(
        f"Shoot from {where}", for_each(marksmen, *orders), "shot", traits, promise, marksmen[0].id
    )


def _by_the_cup(outlook: Outlook, quarry: Fighter, squares: dict[int, Square]) -> Iterator[Choice]:
    cup, order = quarry.role.cup, outlook.order
    poisons = [
        (one, power)
        for one in outlook.team
        for power in outlook.powers(one)
        if power.aim is AimedAt.CUP
    ]
    if cup is None or not poisons or quarry.tainted_cup or not outlook.layout.steps[cup]:
        return
    poisoner, poison = poisons[0]
    arrives = (one for one, at in squares.items() if outlook.layout.distance(at, cup) <= 30)
    late = Test(round=max(1, next(arrives, outlook.round + 12) - 2))
    thick = crowding(outlook)
    others = [one for one in outlook.fight.standing if one.side != outlook.side and one.named]
    eyes = outlook.layout.field(one.at for one in others)
    beside = sorted(outlook.layout.steps[cup], key=lambda at: (-eyes.item(at), thick[at]))
    for post in dict.fromkeys((beside[0], beside[len(beside) // 2])):
        for way in exits_from(outlook, cup)[:1]:
            for cover, cue in (
                ("at once", ()),
                ("under cover of a spectacle", (Test(spectacle=True), late)),
            ):
                steps: Orders = (
                    order("go", squares=(post,)),
                    *([order("wait", until=cue)] if cue else []),
                    order("use", power=poison.name, furtive=True),
                    order("leave", squares=way.squares),
                )
                orders = {poisoner.id: steps} | (
                    _diversion(outlook, poisoner, cup, late) if cue else {}
                )
                yield Choice(
                    "Poison the cup", orders, "cup", (cover, f"cup from {post}"), 0, poisoner.id
                )


def _diversion(outlook: Outlook, doer: Fighter, spot: Square, until: Test) -> dict[int, Orders]:
    """Orders for a friend of `doer` to turn the heads round `spot`, if any of them can."""
    for friend in outlook.team:
        shows = [
            one for one in outlook.powers(friend) if one.lays(Show) and one.aim is AimedAt.SELF
        ]
        if shows and friend is not doer:
            way = way_down(outlook.layout, outlook.layout.field([spot]), friend.at)
            stage = next((at for at in way if outlook.layout.distance(at, spot) <= 75), friend.at)
            show = outlook.order("use", power=shows[0].name, until=(until,))
            return {friend.id: (outlook.order("go", squares=(stage,)), show)}
    return {}
