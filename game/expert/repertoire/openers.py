"""Spells and items to begin with: for one fighter, or for all while they wait for the foe."""

from collections.abc import Iterator, Sequence

from game.expert.repertoire.outlook import Outlook, for_each
from game.expert.repertoire.stands import holding, likely_targets
from game.expert.schemes import Choice, Orders
from game.fight.combat.casting import range_of
from game.fight.state.fighter import Fighter
from game.tactics.plans import Order
from rules.attitude import HELPS
from rules.d20.powers import Affects, AimedAt, Power
from rules.d20.zones import Area, Show, Smoke

MOST_OPENERS = 8
MOST_BOONS = 2

POINT_BLANK = 30
"""Feet. A foe who is nearer will not wait for the side to make ready."""


def is_a_kindness(power: Power) -> bool:
    for_a_fight = power.heals or power.is_spell or power.potion
    return power.deed in HELPS and power.aim is AimedAt.PERSON and not for_a_fight


def is_a_display(power: Power) -> bool:
    return power.display and power.affects is Affects.NOBODY and power.aim is AimedAt.SELF


def openers(outlook: Outlook, band: Sequence[Fighter]) -> Iterator[Choice]:
    """A spell or an item for `band` to begin with, the mightiest first, or his boons."""
    for order, words in _uses(outlook, band[0])[:MOST_OPENERS]:
        yield Choice(f"Use {words}", for_each(band, order))
    if len(boons := _boons(outlook, band[0])) > 1:
        yield Choice("Make ready with spells", for_each(band, *boons))


def strengthenings(outlook: Outlook) -> Iterator[Choice]:
    """Plans in which all who can strengthen the side do so, and then it goes in or stands fast."""
    boons = {one.id: _boons(outlook, one) for one in outlook.team}
    if any(boons.values()):
        yield Choice("Make ready with spells", boons, "boons", (), 0.03)
        orders = {one.id: boons[one.id] + holding(outlook, one.at, 20) for one in outlook.team}
        yield Choice("Make ready and let them come", orders, "boons", ("stand",), 0.03)
    volleys = {one.id: _volley(outlook, one) for one in outlook.team}
    for pick in range(max(map(len, volleys.values()))):
        orders = {
            one.id: volleys[one.id][pick : pick + 1] + boons[one.id] + holding(outlook, one.at, 20)
            for one in outlook.team
        }
        yield Choice(
            "Strike from afar and let them come", orders, "boons", ("stand", "volley"), 0.06
        )


def _volley(outlook: Outlook, user: Fighter) -> Orders:
    """Orders for the two most hurtful spells that `user` can cast from where he stands."""
    fight, shots = outlook.fight, []
    for order, _ in _uses(outlook, user):
        power = outlook.scene.powers[order.power]
        if power.wounds and order.target is not None and power.aim is not AimedAt.SELF:
            far = outlook.layout.distance(user.at, fight.fighters[order.target].at)
            if POINT_BLANK < far <= range_of(fight, power, user):
                shots.append((power.radius > 0, power.spell_level or 0, order))
    return tuple(order for *_, order in sorted(shots, key=lambda shot: shot[:2], reverse=True)[:2])


def _boons(outlook: Outlook, user: Fighter) -> Orders:
    """Orders for the mightiest of `user`'s spells that leave something good on a friend."""
    powers = ((order, outlook.scene.powers[order.power]) for order, _ in _uses(outlook, user))
    good = (
        order
        for order, power in powers
        if power.impact.effects and not (power.usual.hostile or power.affects is Affects.OTHERS)
        if power.action != "free"  # which quick play does when the time comes
    )
    return tuple(good)[:MOST_BOONS]


def _uses(outlook: Outlook, user: Fighter) -> list[tuple[Order, str]]:
    powers = sorted(outlook.powers(user), key=lambda power: -(power.spell_level or 0))
    return [use for power in powers for use in _uses_of(outlook, user, power)]


def _uses_of(outlook: Outlook, user: Fighter, power: Power) -> Iterator[tuple[Order, str]]:
    """The ways worth trying to use `power`, each with its words."""
    if power.heals or power.aim is AimedAt.CUP or is_a_display(power) or power.lays(Show):
        return
    if power.aim is AimedAt.SELF:
        yield outlook.order("use", power=power.name), power.name
    elif power.lays(Smoke):
        yield outlook.order("use", power=power.name, target=user.id), power.name
    elif power.usual.hostile or power.affects is Affects.OTHERS or power.lays(Area):
        for foe in likely_targets(outlook)[: 1 if len(user.creature.powers) > 5 else 3]:
            yield Order("use", foe.id, power=power.name), f"{power.name} on {foe.name}"
    elif power.impact.effects:
        friend = max(outlook.friends, key=lambda one: one.profile.melee.damage.mean)
        yield Order("use", friend.id, power=power.name), f"{power.name} on {friend.name}"
