"""What a power does at the place where it is aimed, at the moment that it is used."""

import dataclasses

import numpy as np
from msgspec.structs import replace

from game.crowd.people import NOBODY, STARING
from game.fight.combat import holds, powers, zones
from game.fight.combat.powers import Cast
from game.fight.perception import alarm, awareness, scenery, spectacles
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.placing import nearest_room
from game.fight.state.scene import Spectacle
from game.fight.state.zones import Concentration
from game.street.compass import halves_within
from game.street.street import Square
from rules.d20.powers import Power
from rules.d20.zones import Area, KeptUp, Panic, Show, Smoke, Teleport


def screen(fight: Fight, cast: Cast) -> None:
    """Raise any smoke or spectacle of `cast`. These come first, since they may hide the act."""
    power, user, centre, now = cast.power, cast.user, cast.centre, fight.round
    for zone in power.zones:
        match zone:
            case Smoke(rounds):
                squares = powers.area(fight, power, user, centre)
                scenery.fill_with_smoke(fight, squares, now + rounds)
            case Show(radius, lasts):
                last = now + _rounds(fight, cast, str(lasts))
                spectacles.begin(fight, Spectacle(_show_name(power), centre, radius, now, last))


def follow(fight: Fight, cast: Cast) -> None:
    """Do the rest of what `cast` does at its centre, now that the mob has seen it or missed it."""
    power, user, centre = cast.power, cast.user, cast.centre
    seen = power.lays(Area) and _is_watched(fight, user)
    for zone in power.zones:
        match zone:
            case Panic(radius):
                _start_panic(fight, centre, radius)
            case Area():
                zones.lay(fight, cast, zone, seen)
            case KeptUp(most):
                until = fight.round + _rounds(fight, cast, most)
                _keep_in_mind(fight, Concentration(user.id, power.name, centre, fight.round, until))
            case Teleport():
                _teleport(fight, user, centre)


def _rounds(fight: Fight, cast: Cast, formula: str) -> int:
    dice = cast.delivery(cast.power.impact).amount(fight, formula)
    return (
        fight.roller(cast.user, "duration", about=cast.power.name).roll(dice)
        if dice.count
        else dice.bonus
    )


def _show_name(power: Power) -> str:
    return f"the {power.name}"


def _is_watched(fight: Fight, user: Fighter) -> bool:
    hidden = user.hiding.hidden_from_mob or not user.named
    return not hidden and fight.crowd.watcher(fight.layout, user.at) != NOBODY


def _start_panic(fight: Fight, centre: Square, radius: int) -> None:
    alarm.raise_alarm(fight, centre, "panic" if fight.crowd.has_townsfolk else "din")
    alarm.shout(fight, centre, radius)
    crowd, furthest = fight.crowd, halves_within(radius)
    onlookers = np.flatnonzero(crowd.mood == STARING)
    distances = fight.layout.half_squares_from(centre, crowd.at[onlookers].tolist())
    for person, distance in zip(onlookers.tolist(), distances, strict=True):
        if distance <= furthest:
            crowd.frighten(person)


def _ground_by(fight: Fight, user: Fighter, centre: Square) -> Square:
    """Where `user` comes down if he aims for `centre`: short of it, if it is water or a stall."""
    squares = centre, *fight.layout.line(centre, user.at)
    return next(filter(fight.scene.street.can_stand, squares))


def landing(fight: Fight, user: Fighter, centre: Square) -> Square:
    """Lift `user`, and find where his teleport toward `centre` will put him down."""
    fight.lift(user)
    square = nearest_room(fight, user, _ground_by(fight, user, centre))
    return user.at if square is None else square


def _teleport(fight: Fight, user: Fighter, centre: Square) -> None:
    start, fight.turn.over = user.at, True
    if not user.active:
        return
    holds.let_go(fight, user)
    fight.place(user, landing(fight, user, centre))
    if user.at != start:
        fight.events.append(events.Move(fight.round, user.id, (start, user.at), "teleport"))
        awareness.show(fight, user, (start, start))  # those who lose him saw only where he was
        awareness.look_around(fight, user)


def _keep_in_mind(fight: Fight, new: Concentration) -> None:
    others = (one for one in fight.concentrations if one.fighter != new.fighter)
    fight.concentrations = (*others, new)


def prolong(fight: Fight, kept: Concentration) -> None:
    """Add a round to the zones, the spectacle and the effects of the power that is `kept` up."""
    power = fight.scene.powers[kept.power]
    _keep_in_mind(fight, replace(kept, last=fight.round))
    own = kept.power, kept.fighter, kept.at
    fight.zones = tuple(
        replace(zone, until=zone.until + 1) if (zone.power, zone.owner, zone.at) == own else zone
        for zone in fight.zones
    )
    fight.spectacles = tuple(
        dataclasses.replace(show, last=show.last + 1)
        if (show.name, show.at) == (_show_name(power), kept.at)
        else show
        for show in fight.spectacles
    )
    names = {*power.impact.effects, *(z.inside for z in power.zones if isinstance(z, Area))}
    for fighter in fight.fighters.values():
        fighter.effects = tuple(
            replace(one, turns_left=one.turns_left + 1)
            if one.name in names and one.source == kept.fighter and one.turns_left
            else one
            for one in fighter.effects
        )
