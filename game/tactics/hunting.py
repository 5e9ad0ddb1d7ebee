"""Looking for a foe who is out of sight, and going about one's business when there is none."""

from itertools import cycle
from math import ceil

from game.fight.actions import Drink, Leave, Search
from game.fight.actions.command import Command
from game.fight.state.bodies import footing
from game.fight.state.dice import stream_key
from game.fight.state.fight import Fight, Notes
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY, Stop
from game.street.compass import SQUARE_FEET, feet
from game.street.street import Square
from game.tactics.memory import Scratch
from game.tactics.moving import go_to, if_allowed

ROUNDS_A_SWEEP = 3
SWEEP_GROWS_BY = 4
"""Squares."""

ARRIVED = 3
"""Half-squares from a stop that count as being there, when it is crowded."""


def hunt(fight: Fight, actor: Fighter, notes: Scratch, quarry: int | None = None) -> Command | None:
    """A move toward the freshest word of `quarry` or of any foe, or else a widening search."""
    intel, foes = fight.intel[actor.side], fight.foes_of(actor)
    leads = [
        square
        for foe, square in sorted(intel.leads.items())
        if foe in foes and quarry in (None, foe) and fight.layout.connected(actor.at, square)
    ]
    if leads:
        return go_to(fight, (min(leads, key=lambda at: fight.layout.distance(actor.at, at)),))
    if intel.leads and quarry is None and _is_pinned_down(fight, actor):
        return None
    if intel.trouble is None and actor.side != PARTY and not foes:
        return None
    centre = actor.role.at if intel.trouble is None else intel.trouble
    if (
        fight.turn.fresh
        and fight.turn.actions > 1
        and fight.layout.distance(actor.at, centre) <= 30
    ):
        return Search()
    return go_to(fight, (_sweep(fight, actor, notes, centre),))


def harmers_of(fight: Fight, side: str) -> set[str]:
    """The sides that have harmed anyone of `side`."""
    return {other for one in fight.order if one.side == side for other in one.harms.by_sides}


def _is_pinned_down(fight: Fight, actor: Fighter) -> bool:
    """Whether `actor`, with no bow, has last word only of foes above who have drawn blood."""
    hurt_by = harmers_of(fight, actor.side)
    leads = fight.intel[actor.side].leads
    return not actor.creature.ranged and all(fight.fighters[foe].side in hurt_by for foe in leads)


def _sweep(fight: Fight, actor: Fighter, notes: Scratch, centre: Square) -> Square:
    """Where `actor` looks next, around `centre`. It comes from the seed, and uses no dice."""
    street = fight.scene.street
    if notes.get("trouble") != centre:
        notes |= {"trouble": centre, "searching since": fight.round}
    sweep = (fight.round - notes["searching since"]) // ROUNDS_A_SWEEP
    radius, (x, y) = sweep * SWEEP_GROWS_BY, street.xy(centre)
    for attempt in range(12):
        lot = stream_key(fight.seed, f"sweep {actor.id} {sweep} {attempt}")
        column, row = (
            x + lot % (2 * radius + 1) - radius,
            y + (lot >> 24) % (2 * radius + 1) - radius,
        )
        if street.contains(column, row) and fight.layout.connected(
            actor.at, street.square(column, row)
        ):
            return street.square(column, row)
    return centre


def next_stop(fighter: Fighter, notes: Notes) -> Stop | None:
    routine = fighter.role.routine
    return routine[notes.get("stop", 0) % len(routine)] if routine else None


def stop_due(fight: Fight, fighter: Fighter) -> Stop | None:
    """The stop that `fighter` should be at or making for by now, if nothing has held him up."""
    role, rounds, at = fighter.role, 0, fighter.role.at
    for stop in cycle(role.routine):
        walk = feet(fight.layout.bare.toward(stop.squares, at).item(at))
        rounds += max(1, ceil(walk / max(SQUARE_FEET, role.creature.speed)) + stop.wait)
        if rounds >= fight.round or stop.leave:
            return stop
        at = stop.squares[0]
    return None


def follow_routine(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """Walk `actor` from stop to stop, a move a round, and round again unless one leads out."""
    stop = next_stop(actor, notes)
    if stop is None:
        return None
    nearly_gone = _is_nearly_gone(fight, actor, stop)
    if nearly_gone and not (fight.turn.fresh or fight.turn.walked):
        return None  # with half his turn spent he would stop just short, so he starts afresh
    if not nearly_gone and _stays_to_listen(fight, actor, notes):
        return None
    if "arrived" not in notes:
        if move := go_to(fight, stop.squares, keep=0 if nearly_gone else 1):
            return move
        left = footing(fight, actor).toward(stop.squares, actor.at)[actor.at]
        if left > (0 if stop.leave else ARRIVED):
            return None
        notes["arrived"] = fight.round
    if fight.round < notes["arrived"] + stop.wait or (stop.drink and not fight.turn.actions):
        return None
    del notes["arrived"]
    notes["stop"] = notes.get("stop", 0) + 1
    return (
        if_allowed(fight, Leave() if stop.leave else Drink()) if stop.leave or stop.drink else None
    )


def _is_nearly_gone(fight: Fight, actor: Fighter, stop: Stop) -> bool:
    """Whether `actor` can leave by `stop` in one turn. He does not linger on his own doorstep."""
    if not stop.leave:
        return False
    left = footing(fight, actor).toward(stop.squares, actor.at).item(actor.at)
    return feet(left) <= 2 * actor.profile.speed


def _stays_to_listen(fight: Fight, actor: Fighter, notes: Scratch) -> bool:
    """Whether somebody is talking to `actor`, who can spare the time for one long talk in all."""
    talks = (other.social.talk for other in fight.standing if other.social.talk)
    if not any(talk.target == actor.id and talk.last >= fight.round - 1 for talk in talks):
        return False
    since = notes.setdefault("listening since", fight.round)
    return fight.round < since + fight.rules.influence.patient_rounds
