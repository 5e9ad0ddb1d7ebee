"""Random play, with everything that must hold after every command."""

import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np

from game.crowd.people import COMING, FALLEN, FIGHTING
from game.fight import engine, events, hand, mob, options, view
from game.fight.command import RefusedError
from game.fight.history import History
from game.fight.narration import Narrator
from game.fight.preview import preview
from game.fight.scene import TOWNSFOLK
from game.fight.typed_dice import Purpose
from game.files.records import record
from game.files.saves.snapshots import dump_event, snapshot
from game.tactics.choice import choose
from rules.attitude import HARMS, HELPS, Deed
from rules.injury import CONSCIOUS

SILENT = events.Turn, events.Crowd
MOST_COMMANDS = 20_000


class RandomPlayer:
    """Mixes tactics' commands with random ones and with the game master's hand."""

    def __init__(self, seed, *, whim=0.5, meddling=0.04):
        self.luck, self.whim, self.meddling = Random(seed), whim, meddling

    def next_move(self, fight):
        lot = self.luck.random()
        if lot < self.meddling:
            return self._intervention(fight)
        if lot < self.meddling + self.whim:
            offered = self.offers(fight)
            legal = [
                command
                for command in options.allowed(fight, offered)
                if type(command).__name__ != "Surrender" or self.luck.random() < 0.02
            ]
            return self._of_any_kind(legal if legal and self.luck.random() < 0.9 else offered)
        chosen = choose(fight)
        assert engine.refusal(fight, chosen) is None, f"{fight.actor.role.tactic} chose {chosen}"
        return chosen

    def offers(self, fight):
        luck, actor, furtive = self.luck, fight.actor, self.luck.random() < 0.3
        people = options.people_near(fight)
        people.sort(key=lambda other: fight.layout.distance(actor.at, fight.person(other).at))
        offered = options.on_himself(fight, furtive=furtive)
        for person in people[:2] + luck.sample(people, min(1, len(people))):
            offered += options.on_person(fight, person, furtive=furtive)
        for radius in 5, 40:
            square = luck.choice(fight.layout.within(actor.at, radius))
            offered += options.on_square(fight, square, furtive=furtive)
        return offered

    def _of_any_kind(self, commands):
        """So that the one pin on offer is as likely as one of the many talks."""
        kind = self.luck.choice(list(dict.fromkeys(map(type, commands))))
        return self.luck.choice([command for command in commands if type(command) is kind])

    def _intervention(self, fight):
        luck, roles = self.luck, fight.scene.roles
        people = [*fight.fighters, luck.randrange(len(fight.crowd.at))]
        person, deed = luck.choice(people), luck.choice(list(Deed))
        square = luck.choice(fight.layout.within(fight.actor.at, 30))
        target = luck.choice(people) if deed in HARMS | HELPS else None
        newcomer = replace(luck.choice(roles), name=f"Extra {len(roles)}", at=square, arrives=None)
        return luck.choice(
            [
                hand.Relocate(person, square),
                hand.Remove(person),
                hand.Add(newcomer),
                hand.SetHitPoints(person, luck.randint(-11, 12), luck.randint(0, 3)),
                hand.SetScores(person, luck.randint(-5, 45), luck.randint(-5, 45)),
                hand.AwardDeed(person, deed, target, 35),
                hand.StartSpectacle(square),
                hand.TypeDice(person, {luck.choice(list(Purpose)): (luck.randint(1, 20),) * 2}),
            ]
        )


def give(fight, move):
    return (hand.intervene if isinstance(move, hand.Intervention) else engine.play)(fight, move)


def stored(happened):
    return [dump_event(event) for event in happened]


def play_at_random(fight, player, *, scrutiny=0.1):
    """Play to the end. Some share of the commands get the slow checks. Return the history."""
    history, luck = History.of(fight), Random(0)
    for _ in range(MOST_COMMANDS):
        if history.fight.outcome:
            break
        move = player.next_move(history.fight)
        before = history.fight.clone()
        close_look = luck.random() < scrutiny
        try:
            _check_move(history, before, move, close_look)
        except Exception as error:
            error.add_note(f"{before.actor.name} in round {before.round}: {move}")
            raise
    log = history.events_so_far()
    assert [event for event in log if isinstance(event, events.End)] == [log[-1]]
    return history


def _check_move(history, before, move, close_look):
    fight, by_master = history.fight, isinstance(move, hand.Intervention)
    if not by_master:
        assert preview(fight, move).refusal == engine.refusal(fight, move)
    try:
        happened = history.intervene(move) if by_master else history.play(move, by_hand=close_look)
    except RefusedError:
        assert not fight.events
        assert not close_look or snapshot(fight) == snapshot(before)
        fight.typed.clear()  # or tactics would try a face that does not fit for ever
        return
    check_state(fight)
    _check_steps(before, fight, happened)
    _check_telling(before, fight, happened)
    if close_look:  # the clone was made before the preview, so this shows that to be harmless too
        assert stored(give(before, move)) == stored(happened)
        assert snapshot(before) == snapshot(fight)


def check_state(fight):
    crowd = fight.crowd
    upright = np.flatnonzero(crowd.mood <= FIGHTING)
    assert (crowd.occupant[crowd.at[upright]] == upright).all(), "two people share a square"
    assert np.count_nonzero(crowd.occupant >= 0) == len(upright), "a square is held by a ghost"
    assert all(map(fight.scene.street.can_stand, crowd.at[crowd.mood <= FALLEN].tolist()))
    assert fight.outcome or fight.actor.active
    assert fight.standing == [fighter for fighter in fight.order if fighter.active]
    fresh = fight.clone()  # which remembers nothing that can be worked out
    assert _kept_at_hand(fight) == _kept_at_hand(fresh)
    called = [one for f in fight.order for call in f.calls for one in call.volunteers]
    assert sorted(called) == np.flatnonzero(crowd.mood == COMING).tolist()
    for fighter in fight.fighters.values():
        assert crowd.at[fighter.id] == (fighter.at if fighter.present else -1)
        if fighter.present:
            _check_fighter(fight, fighter)


def _kept_at_hand(fight):
    foes = [[foe.id for foe in fight.visible_foes(fighter)] for fighter in fight.standing]
    return foes, [(fighter.id, call) for fighter, call in mob.open_calls(fight)]


def _check_fighter(fight, fighter):
    assert fighter.fallen == (fight.crowd.mood[fighter.id] == FALLEN)
    assert fighter.fallen or fighter.health in CONSCIOUS
    assert (fighter in fight.order) == (fighter.side != TOWNSFOLK)
    assert fighter.pinned_by is None or fighter.pinned_by in fighter.grappling
    for other in map(fight.fighters.get, fighter.grappling):
        assert fighter.id in other.grappling
        assert fight.layout.direction(fighter.at, other.at) is not None
    if fighter.leading is not None:
        prisoner = fight.fighters[fighter.leading]
        assert prisoner.present
        assert prisoner.fallen or prisoner.captured


def _check_steps(before, after, happened):
    """Nobody goes through a wall or a shut door, or further than one square at a time."""
    for event in happened:
        if isinstance(event, events.Move) and event.manner not in ("placed", "rise"):
            steps = pairwise(event.path)
        elif isinstance(event, events.Crowd):
            here, there = event.trails[:-1], event.trails[1:]
            moved = (here != there) & (there >= 0)
            steps = zip(here[moved].tolist(), there[moved].tolist(), strict=True)
        else:
            continue
        for here, there in steps:
            assert there in {*before.layout.steps[here], *after.layout.steps[here]}, event


def _check_telling(before, after, happened):
    narrator = Narrator.of(after)
    for event in happened:
        assert isinstance(event, SILENT) or narrator.tell(event).text
        assert json.loads(json.dumps(record(event, after.scene)))["round"] == event.round
    for side in before.intel:
        was, now = view.unseen(before, side), view.unseen(after, side)
        for event in view.as_seen(happened, was, now, after.intel[side].leads):
            assert not {getattr(event, role, None) for role in ("fighter", "target")} & was & now
            assert isinstance(event, SILENT) or narrator.tell(event).text
