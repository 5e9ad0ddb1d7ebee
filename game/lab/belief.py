"""A fight as one side believes it to stand. Roll-outs start from this, and never from the truth."""

from dataclasses import dataclass, replace
from random import Random

from game.crowd.people import AWAY, FALLEN, FIGHTING, NOWHERE
from game.fight import holds, mob
from game.fight.fighter import Fighter
from game.fight.history import History, reseed
from game.fight.scene import PARTY
from game.fight.state import Fight
from game.fight.view import unseen
from game.street.street import Square

GUESSES = 30


@dataclass(frozen=True)
class Belief:
    fight: Fight  # with those out of sight taken off the map
    missing: tuple[Fighter, ...]  # each as he was last seen, to be put back by guesswork
    side: str

    def imagine(self, seed: int) -> Fight:
        """One way that things might stand, with dice of its own."""
        fight, luck = self.fight.clone(), Random(seed)
        fight.seed = seed
        reseed(fight, seed)
        for fighter in (fight.fighters[one.id] for one in self.missing):
            if (square := self._guess(fight, fighter, luck)) is not None:
                fighter.present = True
                fight.crowd.moods[fighter.id] = FALLEN if fighter.fallen else FIGHTING
                fight.place(fighter, square)
        fight.recount(*fight.order)
        return fight

    def _guess(self, fight: Fight, fighter: Fighter, luck: Random) -> Square | None:
        """Where he was last seen or, if he is plainly not there, nearby and out of sight."""
        street, eyes = (
            fight.scene.street,
            [one.at for one in fight.standing if one.side == self.side],
        )
        (x, y), free = street.xy(fighter.at), None
        for radius in range(GUESSES):
            column, row = (at + round(radius * (luck.random() * 2 - 1)) for at in (x, y))
            square = street.square(column, row)
            if not street.contains(column, row) or fight.on(square) is not None:
                continue
            if fight.layout.connected(square, fighter.at):
                free = square if free is None else free
                if fighter.hiding is not None or not any(fight.sees(eye, square) for eye in eyes):
                    return square
        return free


def believe(history: History, side: str = PARTY) -> Belief:
    fight = history.fight.clone()
    past = [moment.fight for moment in history.moments[: history.now + 1]]
    missing = []
    for person in sorted(unseen(fight, side)):
        seen = next((then for then in reversed(past) if person in then.intel[side].seen), None)
        remembered = _forget(fight, (seen or past[0]).fighters[person], side)
        # The briefing tells of all but those who begin in hiding.
        unheard_of = seen is None and remembered.role.hidden and person != fight.scene.target
        if remembered.present and not unheard_of:
            missing.append(remembered)
        remembered.present = False
    _trust_appearances(fight, side)
    fight.recount(*fight.order)
    return Belief(fight, tuple(missing), side)


def _forget(fight: Fight, last_seen: Fighter, side: str) -> Fighter:
    """Take a fighter off the map, and put what was last known of him in place of the truth."""
    real, known = fight.fighters[last_seen.id], last_seen.clone()
    holds.release(fight, real)
    for call in real.calls:
        mob.send_back(fight, call, keep=0)
    fight.lift(real)
    fight.crowd.squares[real.id], fight.crowd.moods[real.id], fight.crowd.facings[real.id] = (
        NOWHERE,
        AWAY,
        0,
    )
    known.at, known.initiative = fight.intel[side].leads.get(real.id, known.at), real.initiative
    known.grappling, known.held, known.pinned_by, known.leading = [], False, None, None
    for call in known.calls:
        call.volunteers = []
    if real.id in fight.bodies and not known.fallen:
        fight.bodies.remove(real.id)
    fight.fighters[real.id] = known
    fight.order, fight.waiting = (
        [known if one is real else one for one in line] for line in (fight.order, fight.waiting)
    )
    fight.actor = known if fight.actor is real else fight.actor
    return known


def _trust_appearances(fight: Fight, side: str) -> None:
    """Somebody who passes for harmless is taken to be, and no cup is known to be poisoned."""
    for fighter in fight.fighters.values():
        unsuspected = not (fighter.role.suspected or fighter.id in fight.intel[side].foes)
        if fighter.side != side and unsuspected:
            fighter.role = replace(fighter.role, tactic="hold")
        if fighter.tainted_cup and fight.fighters[fighter.tainted_cup[1]].side != side:
            fighter.tainted_cup = None
