"""A fight as one side believes it to stand. Roll-outs start from this, and never from the truth."""

from dataclasses import dataclass, replace
from random import Random

from msgspec import structs

from game.crowd.people import AWAY, FALLEN, FIGHTING, NOWHERE
from game.fight.actions import Pass
from game.fight.combat import holds
from game.fight.combat.opportunity import Opportunity
from game.fight.engine import play
from game.fight.history import History, reseed
from game.fight.mob import queues
from game.fight.side_view import unseen
from game.fight.state.calls import Call
from game.fight.state.effects import detach
from game.fight.state.fight import Fight, PendingStep
from game.fight.state.fighter import Fighter
from game.fight.state.parts import Holds
from game.fight.state.placing import has_room
from game.fight.state.scene import PARTY
from game.street.street import Square

GUESSES = 30


@dataclass(frozen=True)
class Belief:
    """What `side` knows of a fight, from which whole fights can be imagined."""

    fight: Fight  # with those out of sight taken off the map
    missing: tuple[Fighter, ...]  # each as he was last seen, to be put back by guesswork
    side: str

    def imagine(self, seed: int) -> Fight:
        """One way that the fight might stand, with the guesses and the dice that `seed` gives."""
        fight, luck = self.fight.clone(), Random(seed)
        fight.seed = seed
        reseed(fight, seed)
        for fighter in (fight.fighters[one.id] for one in self.missing):
            if (square := self._guess(fight, fighter, luck)) is not None:
                fighter.present = True
                fight.crowd.moods[fighter.id] = FALLEN if fighter.fallen else FIGHTING
                fight.place(fighter, square)
        fight.recount(*fight.order)
        if fight.pending and _is_opening_for(fight.pending[0], unseen(fight, self.side)):
            play(fight, Pass())
        return fight

    def _guess(self, fight: Fight, fighter: Fighter, luck: Random) -> Square | None:
        """A square for the unseen `fighter`: where he was last seen, or near and out of sight."""
        street, eyes = (
            fight.scene.street,
            [one.at for one in fight.standing if one.side == self.side],
        )
        (x, y), free = street.xy(fighter.at), None
        for radius in range(GUESSES):
            column, row = (at + round(radius * (luck.random() * 2 - 1)) for at in (x, y))
            square = street.square(column, row)
            if not street.contains(column, row) or not has_room(fight, fighter, square):
                continue
            if fight.layout.connected(square, fighter.at):
                free = square if free is None else free
                if fighter.hiding.hide_total is not None or not any(
                    fight.sees(eye, square) for eye in eyes
                ):
                    return square
        return free


def believe(history: History, side: str = PARTY) -> Belief:
    """The present of `history` as `side` knows it, with no trace of the real fight's dice."""
    fight = history.fight.clone()
    hidden, missing = unseen(fight, side), []
    for person in sorted(hidden):
        seen = _last_seen(history, person, side)
        then = seen or history.moments[0].fight
        remembered = _forget(fight, then.fighters.get(person, fight.fighters[person]), side)
        fight.notes = {**fight.notes, person: then.notes.get(person, {})}
        # The briefing tells of all but those who begin in hiding.
        unheard_of = seen is None and remembered.role.hidden and person != fight.scene.target
        if remembered.present and not unheard_of:
            missing.append(remembered)
        remembered.present = False
    _trust_appearances(fight, side)
    _forget_secrets(fight, hidden, side)
    _forget_openings(fight, hidden)
    _forget_dice(fight)
    fight.recount(*fight.order)
    return Belief(fight, tuple(missing), side)


def _last_seen(history: History, person: int, side: str) -> Fight | None:
    """The fight at the last moment when `side` knew where `person` was, if it ever has."""
    moments, now = history.moments, history.now
    for at in range(now, -1, -1):
        intel = moments[at].changes.intel.get(side)  # as it stayed from then until `now`
        if intel and person in intel.seen:
            return moments[now].fight
        now = at - 1 if intel else now
    return None


def _forget(fight: Fight, last_seen: Fighter, side: str) -> Fighter:
    """Take a fighter off the map, and replace him with `last_seen`, which is what `side` knows."""
    real, known = fight.fighters[last_seen.id], last_seen.clone()
    holds.release(fight, real)
    for call in real.calls:
        queues.keep_call(fight, real, call, 0)
    fight.lift(real)
    fight.crowd.squares[real.id], fight.crowd.moods[real.id], fight.crowd.facings[real.id] = (
        NOWHERE,
        AWAY,
        0,
    )
    known.at, known.initiative = fight.intel[side].leads.get(real.id, known.at), real.initiative
    known.holds = Holds(surrendered=known.holds.surrendered, bound=known.holds.bound)
    detach(fight, known, "grappling")
    detach(fight, known, "pinned")
    known.calls = tuple(Call(call.stance, call.queue) for call in known.calls)
    if not known.fallen:
        fight.forget_body(real)
    fight.fighters[real.id] = known
    fight.order = [known if one is real else one for one in fight.order]
    fight.actor = known if fight.actor is real else fight.actor
    return known


def _trust_appearances(fight: Fight, side: str) -> None:
    """Make harmless whoever `side` takes to be so, and clean any cup that it did not poison."""
    for fighter in fight.fighters.values():
        unsuspected = not (fighter.role.suspected or fighter.id in fight.intel[side].foes)
        if fighter.side != side and unsuspected:
            fighter.role = replace(fighter.role, tactic="hold")
        if fighter.tainted_cup and fight.fighters[fighter.tainted_cup[1]].side != side:
            fighter.tainted_cup = None


def _forget_secrets(fight: Fight, hidden: frozenset[int], side: str) -> None:
    """Drop the `hidden` as witnesses, and their own deeds unless one of `side` witnessed them."""
    own = {one.id for one in fight.order if one.side == side}
    fight.secrets = tuple(
        structs.replace(secret, witnesses=secret.witnesses - hidden)
        for secret in fight.secrets
        if secret.witnesses - hidden and (secret.doer not in hidden or secret.witnesses & own)
    )


def _is_opening_for(step: PendingStep, people: frozenset[int]) -> bool:
    return isinstance(step, Opportunity) and step.fighter in people


def _forget_openings(fight: Fight, hidden: frozenset[int]) -> None:
    """Drop the attacks of opportunity that are queued for the `hidden`.

    Only a command can end the pause that the fight is in, so `Belief.imagine` passes on that one.
    """
    later = [step for step in fight.pending[1:] if not _is_opening_for(step, hidden)]
    fight.pending = (*fight.pending[:1], *later)


def _forget_dice(fight: Fight) -> None:
    """Drop `fight`'s luck, and its counts of rolls, which tell of checks against the unseen."""
    fight.seed = fight.crowd.key = 0  # `reseed` would keep the part that names come from
    reseed(fight, 0)
    for fighter in fight.fighters.values():
        fighter.rolls = {}
