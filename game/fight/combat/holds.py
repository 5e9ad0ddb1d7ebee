"""Who has hold of whom: grapples, pins, captives and those who lead them."""

from typing import Any

from msgspec.structs import replace

from game.crowd.people import FIGHTING
from game.fight.state.effects import attach, detach
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import TOWNSFOLK
from game.street.geometry import Path


def _change(fight: Fight, fighter: Fighter, **changes: Any) -> None:
    """Change `fighter`'s holds, and with them the effects of grappling and being pinned."""
    holds = fighter.holds = replace(fighter.holds, **changes)
    (attach if holds.grappling else detach)(fight, fighter, "grappling")
    (detach if holds.pinned_by is None else attach)(fight, fighter, "pinned")


def seize(fight: Fight, holder: Fighter, held: Fighter) -> None:
    """Begin a grapple. Grapplers stay in adjacent squares."""
    _change(fight, holder, grappling=(*holder.holds.grappling, held.id), leading=None)
    _change(fight, held, grappling=(*held.holds.grappling, holder.id), held=True, leading=None)
    _detain(fight, held)


def _detain(fight: Fight, person: Fighter) -> None:
    """Stop `person`, if he is a bystander, from walking on with the crowd."""
    if person.side == TOWNSFOLK and not person.fallen:
        fight.stand_down(person.id)
        fight.crowd.moods[person.id] = FIGHTING


def pin(fight: Fight, pinner: Fighter, pinned: Fighter) -> None:
    _change(fight, pinned, pinned_by=pinner.id, pinned_until=fight.round + 1)


def unpin(fight: Fight, pinned: Fighter) -> None:
    _change(fight, pinned, pinned_by=None)


def let_pins_lapse(fight: Fight, pinner: Fighter) -> None:
    """End the pins that `pinner`, whose turn is over, has not renewed."""
    for held in map(fight.fighters.__getitem__, pinner.holds.grappling):
        if held.holds.pinned_by == pinner.id and fight.round >= held.holds.pinned_until:
            unpin(fight, held)


def release(fight: Fight, fighter: Fighter) -> None:
    """End every grapple that `fighter` is in."""
    if not fighter.holds.grappling:
        return
    others = [fight.fighters[other] for other in fighter.holds.grappling]
    _set_free(fight, fighter)
    for other in others:
        if left := tuple(one for one in other.holds.grappling if one != fighter.id):
            pinner = other.holds.pinned_by
            _change(fight, other, grappling=left, pinned_by=pinner if pinner in left else None)
        else:
            _set_free(fight, other)


def _set_free(fight: Fight, fighter: Fighter) -> None:
    _change(fight, fighter, grappling=(), held=False, pinned_by=None)
    if fighter.side == TOWNSFOLK and not (fighter.fallen or fighter.captured):
        fight.crowd.release(fighter.id)


def let_go(fight: Fight, fighter: Fighter) -> None:
    """End `fighter`'s grapples, and his leading of any prisoner."""
    release(fight, fighter)
    stop_leading(fighter)


def wrench_free(fight: Fight, fighter: Fighter) -> None:
    """As `let_go`, and whoever was leading `fighter` loses hold of him too."""
    let_go(fight, fighter)
    if leader := leader_of(fight, fighter):
        stop_leading(leader)


def take_captive(fight: Fight, captive: Fighter, *, bound: bool) -> None:
    """Put `captive` out of the fight, `bound` or else on his word. Anyone may push past him."""
    captive.holds = replace(captive.holds, **{"bound" if bound else "surrendered": True})
    let_go(fight, captive)
    _detain(fight, captive)
    fight.crowd.sides[captive.id] = 0
    fight.recount(captive)


def lead(leader: Fighter, prisoner: int, tether: Path = ()) -> None:
    """Have `leader` lead `prisoner`, who is the squares of `tether` behind him."""
    leader.holds = replace(leader.holds, leading=prisoner, tether=tether)


def stop_leading(leader: Fighter) -> None:
    if leader.holds.leading is not None:
        leader.holds = replace(leader.holds, leading=None, tether=())


def leader_of(fight: Fight, prisoner: Fighter) -> Fighter | None:
    return next((other for other in fight.standing if other.holds.leading == prisoner.id), None)
