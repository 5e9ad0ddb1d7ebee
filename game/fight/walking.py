"""A fighter's walk, square by square: attacks provoked, people bumped into, a prisoner led."""

from itertools import pairwise
from operator import itemgetter

from game.fight import alarm, awareness, blows, events, mob, stealth
from game.fight.deeds import seen
from game.fight.fighter import Fighter
from game.fight.reach import Path, unseen_by
from game.fight.state import Fight
from game.street.street import Square


def openings(fight: Fight, mover: Fighter, path: Path, safe: int = 0) -> list[tuple[int, Fighter]]:
    """Who gets an attack, and before which step. The first `safe` steps provoke nobody."""
    left, found, beside = (mover.at, *path[:-1])[safe:], [], fight.layout.beside
    for foe in fight.standing:
        if foe.side == mover.side or not foe.opportunities:
            continue
        for square in left:
            if square - foe.at in beside and blows.has_opening(fight, foe, mover, square):
                if foe.id not in fight.turn.provoked and blows.lies_in_wait(fight, foe, mover):
                    found.append((safe + left.index(square), foe))
                break
    return sorted(found, key=itemgetter(0)) if found else found


def parting_blows(fight: Fight, mover: Fighter) -> list[Fighter]:
    """Who gets an attack if he leaves his square, wherever for."""
    return [foe for _, foe in openings(fight, mover, (mover.at,))]


def take_parting_blows(fight: Fight, mover: Fighter) -> None:
    for foe in parting_blows(fight, mover):
        if mover.active and foe.active:
            fight.turn.provoked += (foe.id,)
            blows.seize_opportunity(fight, foe, mover)


def walk(fight: Fight, mover: Fighter, path: Path, manner: str, safe: int = 0) -> bool:
    """Walk a path already paid for. Return whether he got to its end."""
    start, clear = mover.at, _up_to_the_unseen(fight, mover, path)
    chances = openings(fight, mover, clear, safe) if clear else []
    done = 0
    for step, foe in chances:
        if not (mover.active and foe.active):
            continue
        done = _advance(fight, mover, clear, done, step, manner)
        fight.turn.provoked += (foe.id,)
        blows.seize_opportunity(fight, foe, mover)
    if mover.active:
        done = _advance(fight, mover, clear, done, len(clear), manner)
    fight.place(mover, mover.at)
    trail, furtive = (start, *clear[:done]), manner == "sneak"
    if mover.leading is not None and done:
        _bring_along(fight, mover, trail)
    if mover.active:
        _arrive(fight, mover, trail, furtive)
    else:
        awareness.show(fight, mover, trail)
    return mover.active and done == len(path)


def _up_to_the_unseen(fight: Fight, mover: Fighter, path: Path) -> Path:
    """Cut a path short of anyone whom he did not know was there. He knows now."""
    unseen = unseen_by(fight, mover)
    for step, square in enumerate(path) if unseen else ():
        if (other := fight.on(square)) is not None and other in unseen:
            fight.events.append(events.Act(fight.round, mover.id, "bump", other))
            awareness.sight(fight.intel[mover.side], fight.fighters[other])
            while step and fight.on(path[step - 1]) not in (None, mover.id):
                step -= 1
            return path[:step]
    return path


def _advance(fight: Fight, mover: Fighter, path: Path, done: int, to: int, manner: str) -> int:
    """He may be passing through somebody's square, so he occupies none until he stops."""
    if to > done:
        squares = (mover.at, *path[done:to])
        fight.events.append(events.Move(fight.round, mover.id, squares, manner))
        fight.lift(mover)
        mover.at = squares[-2]
        fight.face(mover, squares[-1])
        mover.at = squares[-1]
    return to


def _bring_along(fight: Fight, leader: Fighter, walked: tuple[Square, ...]) -> None:
    """The prisoner follows in his footsteps, as far as the last of them that is free."""
    assert leader.leading is not None
    prisoner = fight.fighters[leader.leading]
    trail = [prisoner.at, *leader.tether, *walked[:-1]]
    trail = [at for step, at in enumerate(trail) if not step or at != trail[step - 1]]
    if any(there not in fight.layout.steps[here] for here, there in pairwise(trail)):
        fight.events.append(events.Act(fight.round, leader.id, "let go", prisoner.id))
        leader.leading = None  # a door has shut between them, or the prisoner has rolled aside
        return
    last = max(
        step
        for step, square in enumerate(trail)
        if not step or prisoner.fallen or fight.on(square) in (None, prisoner.id)
    )
    leader.tether = trail[last + 1 :]
    if last:
        fight.events.append(events.Move(fight.round, prisoner.id, tuple(trail[: last + 1]), "led"))
        fight.place(prisoner, trail[last])
        fight.face(prisoner, leader.at)
        awareness.show(fight, prisoner, trail[: last + 1])


def _arrive(fight: Fight, mover: Fighter, trail: Path, furtive: bool) -> None:
    if furtive:
        skulk(fight, mover, trail[0], attacking=fight.turn.attacked)
    else:
        mover.hidden = False
        awareness.show(fight, mover, trail)
        if not mover.calls and mover.ledger is not None:
            mob.muster_if_in_sight(fight, mover)
    awareness.look_around(fight, mover)
    if fight.bodies:
        alarm.find_bodies(fight, mover)


def skulk(fight: Fight, hider: Fighter, last_at: Square, *, attacking: bool = False) -> None:
    """A furtive act that is no deed. Being caught at it matters only once a fight has arisen."""
    sighting = stealth.furtively(fight, hider, attacking=attacking, last_at=last_at)
    if sighting.by_mob:
        seen(fight, hider, (), sighting, furtive=True)
