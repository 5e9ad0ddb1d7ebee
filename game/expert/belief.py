"""A fight as one side believes it to stand. Roll-outs start from this, and never from the truth."""

from dataclasses import dataclass
from random import Random

from msgspec import structs

from game.crowd.people import AWAY, FALLEN, FIGHTING, NOWHERE
from game.expert.guessing import in_the_crowd, out_of_sight
from game.expert.sightings import Sightings, noted, recalled
from game.fight.actions import Pass
from game.fight.combat import holds
from game.fight.combat.opportunity import Opportunity
from game.fight.combat.readiness import Readied
from game.fight.engine import play
from game.fight.history import History, reseed
from game.fight.mob import queues
from game.fight.perception import awareness
from game.fight.setup import start
from game.fight.side_view import is_masked, unseen
from game.fight.state.calls import Call
from game.fight.state.effects import detach
from game.fight.state.fight import Fight, PendingStep
from game.fight.state.fighter import Fighter
from game.fight.state.parts import Holds
from game.fight.state.scene import PARTY, Scene
from game.street.street import Square


@dataclass(frozen=True)
class Belief:
    """What `side` knows of a fight, from which whole fights can be imagined."""

    fight: Fight  # with all those below taken off the map
    missing: tuple[int, ...]  # out of sight, and each as he was last seen
    strangers: tuple[int, ...]  # foes who pass for townsfolk, and might be any of them
    side: str

    def imagine(self, seed: int) -> Fight:
        """One way that the fight might stand, with the guesses and the dice that `seed` gives."""
        fight, luck = self.fight.clone(), Random(seed)
        fight.seed = seed
        reseed(fight, seed)
        for person in self.missing + self.strangers:
            guess = in_the_crowd if person in self.strangers else out_of_sight
            fighter = fight.fighters[person]
            _put_back(fight, fighter, guess(fight, fighter, self.side, luck))
        fight.recount(*fight.order)
        for fighter in map(fight.fighters.__getitem__, self.strangers):
            if fighter.present:
                awareness.show(fight, fighter)
                awareness.look_around(fight, fighter)
        if fight.pending and _is_opening_for(fight.pending[0], unseen(self.fight, self.side)):
            play(fight, Pass())
        return fight


class Outset(Belief):
    """What a side knows before a scene's first die: each imagined fight has its own crowd too."""

    def imagine(self, seed: int) -> Fight:
        return _at_the_start(self.fight.scene, self.side, seed).imagine(seed)


def outset(scene: Scene, side: str = PARTY) -> Outset:
    return Outset(**vars(_at_the_start(scene, side, 0)))


def _at_the_start(scene: Scene, side: str, seed: int) -> Belief:
    fight = start(scene, seed)
    fight.take_events()
    return belief_from(fight, side, noted(fight, side, {}))


def _put_back(fight: Fight, fighter: Fighter, square: Square | None) -> None:
    if square is not None:
        fighter.present = True
        fight.crowd.moods[fighter.id] = FALLEN if fighter.fallen else FIGHTING
        fight.place(fighter, square)


def believe(history: History, side: str = PARTY) -> Belief:
    """The present of `history` as `side` knows it, with no trace of the real fight's dice."""
    return belief_from(history.fight, side, recalled(history, side))


def belief_from(truth: Fight, side: str, sightings: Sightings) -> Belief:
    """The fight as `side` knows it, who has had these `sightings`."""
    fight, missing, strangers = truth.clone(), list[int](), list[int]()
    scene, intel = fight.scene, fight.intel[side]
    masked = {one for one in scene.named if is_masked(scene, side, intel, sightings[one].fighter)}
    hidden = unseen(fight, side) | masked
    for person in sorted(hidden):
        last_seen, notes, seen = sightings[person]
        known = _forget(fight, last_seen, side)
        fight.notes = {**fight.notes, person: {} if person in masked else notes}
        # The briefing tells of all but those who begin in hiding.
        if known.present and (seen or not known.role.hidden or person == scene.target):
            (strangers if person in masked else missing).append(person)
        if person in masked:
            known.at, known.began_at = NOWHERE, None
        known.present = False
    intel.seen -= masked
    _clean_the_cups(fight, side)
    _forget_secrets(fight, hidden, side)
    _forget_openings(fight, hidden)
    _forget_dice(fight)
    fight.recount(*fight.order)
    return Belief(fight, tuple(missing), tuple(strangers), side)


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
    # Those of the mob who have come out for him or against him show that it has noticed him.
    joined = any(one.cause and one.cause.fighter == real.id for one in fight.fighters.values())
    calls = known.calls or (real.calls if joined else ())
    known.calls = tuple(Call(call.stance, call.queue) for call in calls)
    if not known.fallen:
        fight.forget_body(real)
    fight.fighters[real.id] = known
    fight.order = [known if one is real else one for one in fight.order]
    if not (known.present or known.gone):  # a latecomer, who will be let in again
        fight.order = [one for one in fight.order if one is not known]
        fight.waiting = tuple(one for one in fight.waiting if one != known.id)
    fight.actor = known if fight.actor is real else fight.actor
    return known


def _clean_the_cups(fight: Fight, side: str) -> None:
    """Clean any cup that `side` did not poison."""
    for fighter in fight.fighters.values():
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
    return isinstance(step, Opportunity | Readied) and step.fighter in people


def _forget_openings(fight: Fight, hidden: frozenset[int]) -> None:
    """Drop the attacks that the `hidden` have readied, or that are queued for them.

    Only a command can end the pause that the fight is in, so `Belief.imagine` passes on that one.
    """
    later = [step for step in fight.pending[1:] if not _is_opening_for(step, hidden)]
    fight.pending = (*fight.pending[:1], *later)
    asked = fight.decider.id if fight.pending else None
    fight.readied = {
        at: cue for at, cue in fight.readied.items() if at not in hidden or at == asked
    }


def _forget_dice(fight: Fight) -> None:
    """Drop `fight`'s luck, and its counts of rolls, which tell of checks against the unseen."""
    fight.seed = fight.crowd.key = 0  # `reseed` would keep the part that names come from
    reseed(fight, 0)
    for fighter in fight.fighters.values():
        fighter.rolls = {}
