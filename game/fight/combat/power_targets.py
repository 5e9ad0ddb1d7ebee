"""Whom one use of a power reaches: its area, its several targets, or its pool of Hit Dice."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice

from game.fight.combat.casting import range_of
from game.fight.combat.powers import Cast, area, people_in
from game.fight.combat.reach import facing_squares, feet_between
from game.fight.combat.spread import spread_of
from game.fight.perception.awareness import known_to
from game.fight.perception.senses import is_veiled
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from rules.d20.powers import Affects, AimedAt, Power
from rules.dice import Modifier, Modifiers, total

MOST_TARGETS = 50


def has_area(power: Power) -> bool:
    return bool(power.radius) or power.aim is AimedAt.SQUARE


def is_in_range(fight: Fight, user: Fighter, person: Fighter, feet: int) -> bool:
    return fight.layout.sees(*facing_squares(fight, user, person), feet)


def most_targets(fight: Fight, cast: Cast) -> int:
    """How many targets or missiles `cast` has."""
    formula = cast.power.targets or cast.power.missiles
    amount = cast.delivery(cast.power.impact).amount(fight, formula).bonus if formula else 1
    return max(1, min(MOST_TARGETS, amount))


def reached(fight: Fight, cast: Cast, others: Sequence[int]) -> list[tuple[Fighter, int]]:
    """Everyone whom `cast` may work on, seen or not, each with the missiles that are his.

    `others` are the further targets that its user has named.
    """
    power, user = cast.power, cast.user
    if power.affects is Affects.NOBODY or power.aim is AimedAt.CUP:
        return []
    if has_area(power):
        caught = map(fight.person, people_in(fight, area(fight, power, user, cast.centre)))
        people = [one for one in caught if affects(cast, one) and cast.case_for(fight, one)]
        return [
            (one, 1) for one in (_by_turns(fight, cast, people) if power.hit_dice_pool else people)
        ]
    named = [user.id if cast.target is None else cast.target, *others]
    if power.missiles:
        shares: dict[int, int] = Counter(islice(cycle(named), most_targets(fight, cast)))
    else:
        shares = dict.fromkeys(named if others or not power.targets else _company(fight, cast), 1)
    return [
        (one, times) for who, times in shares.items() if affects(cast, one := fight.person(who))
    ]


def affects(cast: Cast, person: Fighter) -> bool:
    """Whether `person` is of those whom `cast` is for."""
    whom, allied = cast.power.affects, person.side == cast.user.side
    return not person.dead and (whom is Affects.ANYONE or allied == (whom is Affects.ALLIES))


def _company(fight: Fight, cast: Cast) -> list[int]:
    """The target of `cast`, and as many of his side as it can take in, the nearest to him first."""
    user, feet = cast.user, range_of(fight, cast.power, cast.user)
    first = user if cast.target is None else fight.person(cast.target)
    chosen, most = [first], most_targets(fight, cast)
    fellows = [
        one
        for one in fight.standing
        if one.side == first.side
        and one.id != first.id
        and known_to(fight, user.side, one)
        and (one.side == user.side or not is_veiled(user, one))
    ]
    for one in sorted(fellows, key=lambda one: (feet_between(fight, first, one), one.id)):
        if len(chosen) == most:
            break
        near = all(feet_between(fight, one, other) <= cast.power.spread for other in chosen)
        if near and is_in_range(fight, user, one, feet):
            chosen += [one] if cast.case_for(fight, one) else []
    return [one.id for one in chosen]


def _by_turns(fight: Fight, cast: Cast, people: list[Fighter]) -> list[Fighter]:
    """`people` in the order that a pool of Hit Dice is spent on them."""

    def precedence(one: Fighter) -> tuple[int, int, int]:
        far = fight.layout.half_squares(cast.centre, one.at)
        return 0 if cast.power.turning else one.creature.hit_dice, far, one.id

    return sorted(people, key=precedence)


def _within_pool(people: list[Fighter], pool: int, strongest: float) -> list[Fighter]:
    """Those of `people` whom `pool` stretches to, passing over any above the `strongest`."""
    taken = []
    for one in people:
        if (hit_dice := max(1, one.creature.hit_dice)) <= strongest:
            if (pool := pool - hit_dice) < 0:
                break
            taken.append(one)
    return taken


def _turning_modifiers(cleric: Fighter) -> Modifiers:
    """His sheet's `turning` bonus or else his Charisma, with any change to that since."""
    creature, now = cleric.creature, cleric.profile.sheet.bonus("charisma")
    printed = creature.skills.get("turning", creature.bonus("charisma"))
    return (Modifier("turning", printed + now - creature.bonus("charisma")),)


def _strongest_turned(cast: Cast, result: int) -> int:
    """The most Hit Dice that a turning check of `result` can affect in one creature."""
    return cast.delivery(cast.power.impact).caster_level + max(-4, min(4, (result - 10) // 3))


def spend_pool(fight: Fight, cast: Cast, people: list[Fighter]) -> list[Fighter]:
    """Roll the Hit Dice of `cast`, and return those of `people` whom they are enough for."""
    power, user, strongest = cast.power, cast.user, float("inf")
    dice = cast.delivery(power.impact).amount(fight, power.hit_dice_pool)
    if power.turning:
        check = fight.roller(user, "check", "turning check").check(_turning_modifiers(user))
        strongest = _strongest_turned(cast, check.total)
        fight.events.append(
            events.Magic(fight.round, user.id, "turning", power.name, None, True, check, strongest)
        )
    return _within_pool(
        people, fight.roller(user, "damage", "roll for Hit Dice").roll(dice), strongest
    )


def pool_chances(fight: Fight, cast: Cast, people: list[Fighter]) -> dict[int, float]:
    """The chance that `spend_pool` takes in each of `people` whom it may, by id."""
    power, bonus = cast.power, total(_turning_modifiers(cast.user))
    pools = spread_of(cast.delivery(power.impact).amount(fight, power.hit_dice_pool))
    limits = Counter(
        _strongest_turned(cast, face + bonus) if power.turning else float("inf")
        for face in range(1, 21)
    )
    chances: dict[int, float] = {}
    for strongest, faces in limits.items():
        spent = 0
        for one in _within_pool(people, len(pools) - 1, strongest):
            spent += max(1, one.creature.hit_dice)
            chances[one.id] = chances.get(one.id, 0) + float(pools[spent:].sum()) * faces / 20
    return chances
