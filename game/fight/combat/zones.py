"""Lays zones, lifts them, and says who is in them. `mob.zones` does their harm, and scores it."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.crowd.people import NOBODY
from game.fight.combat import powers, wounds, zone_shapes
from game.fight.combat.delivery import Delivery
from game.fight.combat.powers import Cast
from game.fight.perception import awareness, scenery
from game.fight.state import events
from game.fight.state.bodies import block_at
from game.fight.state.effects import detach
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.zones import LaidZone
from game.street.street import Square
from rules.d20.operations import Apply, Impact
from rules.d20.powers import Power
from rules.d20.zones import Area


def squares_of_area(
    fight: Fight, area: Area, power: Power, user: Fighter, centre: Square
) -> list[Square]:
    if area.square or area.wall:
        return zone_shapes.outline(fight.layout, area, user.at, centre)
    return powers.area(fight, power, user, centre)


def footprint(fight: Fight, power: Power, user: Fighter, centre: Square) -> frozenset[Square]:
    """The area of `power`, with all the other squares that its zones would lie on."""
    areas = (zone for zone in power.zones if isinstance(zone, Area) and zone.beyond)
    bands = (squares_of_area(fight, one, power, user, centre) for one in areas)
    return frozenset(powers.area(fight, power, user, centre)).union(*bands)


def lay(fight: Fight, cast: Cast, area: Area, seen: bool) -> None:
    """Lay one `area` of `cast`. Those in it have had the power's own impact already."""
    power, user, centre = cast.power, cast.user, cast.centre
    delivery = cast.delivery(area.impact or power.impact)
    rounds = fight.roller(user, "duration", about=delivery.name).roll(
        delivery.amount(fight, area.rounds)
    )
    squares = frozenset(squares_of_area(fight, area, power, user, centre))
    caught = people_on(fight, squares) if area.minds_people else frozenset()
    zone = LaidZone(
        power.name, area, user.id, centre, squares, fight.round + max(1, rounds), delivery.level,
        delivery.dc(fight), seen, caught, frozenset() if area.impact else caught,
    )  # fmt: skip
    if not any(same_casting(zone, other) for other in fight.zones):
        fight.events.append(events.Zone(fight.round, power.name, centre, True))
    fight.zones += (zone,)
    scenery.overlay(fight)
    for person in map(fight.enlist, sorted(caught)):
        if area.inside:
            envelop(fight, zone, person)


def same_casting(zone: LaidZone, other: LaidZone) -> bool:
    return (zone.power, zone.owner, zone.at) == (other.power, other.owner, other.at)


def lift(fight: Fight, ended: list[LaidZone]) -> None:
    """Take the `ended` zones out of the street, and their hold off those in them."""
    if not ended:
        return
    fight.zones = tuple(zone for zone in fight.zones if zone not in ended)
    for name, at in dict.fromkeys(
        (zone.power, zone.at)
        for zone in ended
        if not any(same_casting(zone, other) for other in fight.zones)
    ):
        fight.events.append(events.Zone(fight.round, name, at, False))
    for zone in ended:
        for person in sorted(zone.occupants & fight.fighters.keys()):
            release(fight, zone, fight.fighters[person])
    scenery.overlay(fight)
    awareness.all_look_around(fight)


def people_on(fight: Fight, squares: frozenset[Square]) -> frozenset[int]:
    """The living who have any part of themselves on `squares`, even in passing."""
    folk = frozenset(map(fight.crowd.on.__getitem__, squares)).difference(fight.fighters, [NOBODY])
    touching = [
        one
        for one in fight.fighters.values()
        if one.at in squares or (one.profile.span > 1 and touches(fight, one, one.at, squares))
    ]
    return folk.union([one.id for one in touching if one.present and not one.dead])


def touches(fight: Fight, fighter: Fighter, square: Square, squares: frozenset[Square]) -> bool:
    """Whether `fighter`, were he on `square`, would be on any of `squares`."""
    if fighter.profile.span == 1:
        return square in squares
    return not squares.isdisjoint(fight.layout.block(*block_at(fight, fighter, square)))


def impact_of(fight: Fight, zone: LaidZone) -> Impact:
    return zone.area.impact or fight.scene.powers[zone.power].impact


def delivery_to(fight: Fight, zone: LaidZone, person: Fighter) -> Delivery:
    """What `zone` does to `person`. If it already has him, it keeps him with no new save."""
    impact, power = impact_of(fight, zone), fight.scene.powers[zone.power]
    impact = impact.at_spell_dc
    had = all(
        type(one) is Apply and one.effect in person.profile.names for one in impact.operations
    )
    if had:
        impact = replace(impact, save=None, spell_resistance=False)
    owner = fight.fighters[zone.owner]
    return Delivery(zone.power, impact, owner, 1, zone.level, power.is_magic, zone.dc)


def holds_of(fight: Fight, zone: LaidZone) -> list[str]:
    """The effects by which `zone` holds people fast, until they escape it."""
    return impact_of(fight, zone).effects if zone.area.escape else []


def holding(fight: Fight, fighter: Fighter) -> LaidZone | None:
    """A zone that holds `fighter` fast, if any does."""
    names = fighter.profile.names
    within = (zone for zone in fight.zones if fighter.id in zone.occupants)
    return next((zone for zone in within if not names.isdisjoint(holds_of(fight, zone))), None)


def clinging(fight: Fight, zones: Iterable[LaidZone]) -> set[str]:
    """The effects that last only while one is in some of `zones`."""
    return {name for zone in zones for name in (zone.area.inside, *holds_of(fight, zone)) if name}


def envelop(fight: Fight, zone: LaidZone, fighter: Fighter) -> None:
    """Give `fighter` the effect that comes of being in `zone`."""
    turns = zone.until - fight.round + 1
    wounds.afflict(fight, fighter, zone.area.inside, turns, fight.fighters[zone.owner])


def release(fight: Fight, zone: LaidZone, fighter: Fighter) -> None:
    """Rid `fighter`, who is no longer in `zone`, of whatever no other zone keeps on him."""
    others = (other for other in fight.zones if fighter.id in other.occupants)
    for name in sorted(clinging(fight, [zone]) - clinging(fight, others)):
        detach(fight, fighter, name)
    wounds.reassess(fight, fighter)
