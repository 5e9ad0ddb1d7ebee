"""What must hold of any fight at any decision, and of the events that led there."""

import json
from itertools import pairwise

import numpy as np

from game.crowd.people import COMING, FALLEN, FIGHTING
from game.fight import side_view
from game.fight.combat.zones import people_on
from game.fight.narration import Narrator
from game.fight.state import events
from game.fight.state.bodies import SQUEEZING, is_ordinary, span_at, span_of, squares_of, whole_span
from game.fight.state.ruleset import profile_in
from game.fight.state.scene import TOWNSFOLK
from game.files.json_events import record
from rules.d20.injury import CONSCIOUS

SILENT = events.Turn, events.Crowd


def check_state(fight):
    crowd, walker = fight.crowd, _between_squares(fight)
    placed = np.arange(len(crowd.at)) != walker
    upright = np.flatnonzero((crowd.mood <= FIGHTING) & placed)
    assert (crowd.occupant[crowd.at[upright]] == upright).all(), "two people share a square"
    big = [one for one in fight.fighters.values() if span_of(one) > 1 and one.id in upright]
    for fighter in big:
        assert {*map(fight.on, squares_of(fight, fighter))} == {fighter.id}, "somebody is in him"
        assert span_of(fighter) <= span_at(fight, fighter, fighter.at), "he is in a wall"
    held = len(upright) + sum(span_of(fighter) ** 2 - 1 for fighter in big)
    assert np.count_nonzero(crowd.occupant >= 0) == held, "a square is held by a ghost"
    squares = crowd.at[(crowd.mood <= FALLEN) & placed].tolist()
    assert all(map(fight.scene.street.can_stand, squares))
    assert fight.outcome or (fight.actor.active and fight.decider.active)
    assert (fight.decider is not fight.actor) == bool(fight.pending)
    assert fight.standing == [fighter for fighter in fight.order if fighter.active]
    assert all(secret.victim in fight.fighters for secret in fight.secrets)
    called = [one for f in fight.order for call in f.calls for one in call.volunteers]
    assert sorted(called) == np.flatnonzero(crowd.mood == COMING).tolist()
    for fighter in fight.fighters.values():
        assert crowd.at[fighter.id] == (
            fighter.at if fighter.present and placed[fighter.id] else -1
        )
        if fighter.present:
            _check_fighter(fight, fighter)
    for zone in () if fight.pending or fight.outcome else fight.zones:
        inside = people_on(fight, zone.squares) if zone.area.minds_people else frozenset()
        assert inside <= zone.occupants, "somebody is in a zone that has not met him"


def _between_squares(fight):
    """The id of one whose walk has paused part of the way, for he may be passing through others."""
    assert fight.pending or not fight.turn.strides
    return fight.actor.id if fight.turn.strides else -1


def _check_fighter(fight, fighter):
    assert fighter.fallen == (fight.crowd.mood[fighter.id] == FALLEN)
    assert fighter.fallen or fighter.health in CONSCIOUS
    assert fighter.fallen or "helpless" not in fighter.profile.traits
    assert fighter.profile == profile_in(fight.scene.ruleset, fighter.creature, fighter.effects)
    assert not fighter.named or fighter.side == fight.scene.roles[fighter.id].side
    assert not fighter.active or fight.crowd.sides[fighter.id] == fight.scene.sides[fighter.side]
    assert ("grappling" in fighter.profile.names) == bool(fighter.holds.grappling)
    assert ("pinned" in fighter.profile.names) == (fighter.holds.pinned_by is not None)
    assert (SQUEEZING in fighter.profile.names) == (span_of(fighter) < whole_span(fighter))
    assert fight.reach_varies or fighter.side == TOWNSFOLK or is_ordinary(fighter)
    assert (fighter in fight.order) == (fighter.side != TOWNSFOLK)
    assert fighter.holds.pinned_by is None or fighter.holds.pinned_by in fighter.holds.grappling
    for other in map(fight.fighters.get, fighter.holds.grappling):
        assert fighter.id in other.holds.grappling
        # A hold is taken at up to the holder's reach, and kept if either of them then shrinks.
        assert fight.reach_varies or fight.layout.direction(fighter.at, other.at) is not None
    if fighter.holds.leading is not None:
        prisoner = fight.fighters[fighter.holds.leading]
        assert prisoner.present
        assert prisoner.fallen or prisoner.captured


def check_steps(before, after, happened):
    """Nobody goes through a wall or a shut door, or further than one square at a time."""
    for event in happened:
        if isinstance(event, events.Move) and event.manner not in (
            "placed",
            "rise",
            "grown",
            "teleport",
        ):
            steps = pairwise(event.path)
        elif isinstance(event, events.Crowd):
            here, there = event.trails[:-1], event.trails[1:]
            moved = (here != there) & (here >= 0) & (there >= 0)
            steps = zip(here[moved].tolist(), there[moved].tolist(), strict=True)
        else:
            continue
        for here, there in steps:
            assert there in {*before.layout.steps[here], *after.layout.steps[here]}, event


def check_telling(before, after, happened):
    narrator = Narrator.of(after)
    for event in happened:
        assert isinstance(event, SILENT) or narrator.tell(event).text
        assert json.loads(json.dumps(record(event, after.scene)))["round"] == event.round
    for side in before.intel:
        was, now = side_view.unseen(before, side), side_view.unseen(after, side)
        for event in side_view.as_seen(happened, was, now, after.intel[side].leads):
            assert not {getattr(event, role, None) for role in ("fighter", "target")} & was & now
            assert isinstance(event, SILENT) or narrator.tell(event).text
