"""Random play, with everything that must hold after every command."""

from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from random import Random

from msgspec import structs

from game.fight import actions as do
from game.fight import engine, game_master
from game.fight.actions.command import RefusedError
from game.fight.actions.targeting import Survey
from game.fight.game_master.effects import IMPROVISED
from game.fight.game_master.numbers import numbers_now
from game.fight.history import History
from game.fight.legal import legal_actions, refuse_stealth
from game.fight.preview import preview
from game.fight.state import events
from game.fight.state.scene import NEUTRAL, WATCH
from game.fight.state.snapshot import snapshot
from game.fight.turns.budget import MOVE, STANDARD
from game.tactics.choice import choose
from rules.attitude import HARMS, HELPS, Deed, Ledger, Regard
from rules.dice import Dice
from tests.fight.invariants import check_state, check_steps, check_telling
from tests.fight.legal_checks import any_command, any_listed, check_legal_actions
from tests.fight.preview_checks import PreviewChecker

MOST_COMMANDS = 20_000
RARE = {do.Surrender: 0.02, do.Leave: 0.2}
"""How much less often these are drawn, so that fights last."""

_RUNNING_WEIGHTS = [*accumulate(RARE.get(one, 4 if one is do.Use else 1) for one in do.ACTIONS)]


class RandomPlayer:
    """Mixes tactics' commands with random ones and with the game master's hand."""

    def __init__(self, seed, *, whim=0.5, meddling=0.04):
        self.luck, self.whim, self.meddling = Random(seed), whim, meddling

    def next_move(self, fight):
        lot = self.luck.random()
        if lot < self.meddling:
            return self._intervention(fight)
        if lot < self.meddling + self.whim:
            if self.luck.random() < 0.1:
                return any_command(fight, self.luck, self._any_kind())
            return self._any_legal(fight)
        chosen = choose(fight)
        assert engine.refusal(fight, chosen) is None, f"{fight.decider.role.tactic} chose {chosen}"
        return chosen

    def _any_legal(self, fight):
        """The kind is drawn first, so that the one pin listed is as likely as all the moves."""
        survey, tried, choices = Survey(fight), set(), []
        stealthy = refuse_stealth(fight, survey.actor) is None
        while not choices:  # to list every kind would take most of the time
            assert len(tried) < len(do.ACTIONS), "there is nothing to do"
            kind = self._any_kind()
            if kind not in tried and engine.refuse_kind(fight, survey.actor, kind) is None:
                choices = list(kind.choices(survey, stealthy))
            tried.add(kind)
        command = any_listed(survey, self.luck.choice(choices), self.luck)
        assert engine.refusal(fight, command) is None, f"{command} is listed"
        return command

    def _any_kind(self):
        return self.luck.choices(do.ACTIONS, cum_weights=_RUNNING_WEIGHTS)[0]

    def _intervention(self, fight):
        luck, roles = self.luck, fight.scene.roles
        people = [*fight.fighters, luck.randrange(len(fight.crowd.at))]
        person, deed = luck.choice(people), luck.choice(list(Deed))
        square = luck.choice(fight.layout.within(fight.actor.at, 30))
        target = luck.choice(people) if deed in HARMS | HELPS else None
        newcomer = replace(luck.choice(roles), name=f"Extra {len(roles)}", at=square, arrives=None)
        return luck.choice(
            [
                game_master.Relocate(person, square),
                game_master.Remove(person),
                game_master.Add(newcomer),
                game_master.SetHitPoints(person, luck.randint(-11, 12), luck.randint(0, 3)),
                game_master.SetScores(person, luck.randint(-5, 45), luck.randint(-5, 45)),
                game_master.AwardDeed(person, deed, target, 35),
                game_master.StartSpectacle(square),
                *self._rulings(fight, person),
            ]
        )

    def _rulings(self, fight, person):
        luck, who = self.luck, fight.person(person)
        rounds, had = luck.choice([None, 1, 3]), [one.name for one in who.effects] or ["prone"]
        values = {
            number.key: Dice(luck.randint(0, 3), 6, luck.randint(-2, 4))
            if isinstance(number.value, Dice)
            else luck.randint(0, 25)
            for number in luck.sample(list(numbers_now(fight, who).values()), 3)
        }
        bonus = luck.choice(list(IMPROVISED)), luck.randint(-30, 10)
        return [
            game_master.AddEffect(
                person, luck.choice(list(fight.scene.effects)), rounds, luck.randint(1, 4)
            ),
            game_master.EndEffect(person, luck.choice(had)),
            game_master.Improvise(person, "omen", (bonus,), rounds),
            game_master.SetNumbers(person, values),
            game_master.SetSide(person, luck.choice([*fight.scene.sides, WATCH, NEUTRAL])),
            game_master.SetRegard(person, luck.choice(list(Regard))),
            game_master.WriteNote("The {0} is a lie."),
            game_master.SetInitiative({luck.choice(fight.order).id: luck.randint(-5, 30)}),
            game_master.GiveBack(luck.choice([STANDARD, MOVE])),
            game_master.ExtraTurn(person),
            game_master.SetRoundLimit(fight.scene.max_rounds + luck.randint(-2, 2)),
        ]


def give(fight, move):
    by_master = isinstance(move, game_master.Intervention)
    return (game_master.intervene if by_master else engine.play)(fight, move)


def comparable(happened):
    """The events, with the crowd's arrays as lists."""
    return [
        (one.round, one.trails.tolist(), one.moods.tolist()) if type(one) is events.Crowd else one
        for one in happened
    ]


def state_of(fight):
    """A snapshot, and copies of the alterable values that it shares with `fight`."""
    whole = snapshot(fight)
    # These are equal only to themselves, and a loaded fight has its own.
    roles, rules = [*map(_written_out, fight.scene.roles)], _written_out(fight.rules)
    whole.values.update(
        scene=(roles, fight.scene.max_rounds, fight.scene.sides),
        rules=rules,
        layout=fight.layout.open_doors,
    )
    for fighter in whole.fighters.values():
        fighter.role, fighter.creature = _written_out(fighter.role), _written_out(fighter.creature)
        sheet = _written_out(fighter.profile.sheet)
        fighter.profile = structs.replace(fighter.profile, sheet=sheet)
    values = [whole.values[name] for name in sorted(whole.values)]
    for parts in whole.fighters, whole.intel:
        values += [value for key in sorted(parts) for value in structs.astuple(parts[key])]
    return whole, [_copied(value) for value in values if type(value) in (dict, Ledger)]


_written_out = lru_cache(maxsize=1024)(repr)


def _copied(value):
    if type(value) is dict:
        return {key: _copied(part) for key, part in value.items()}
    return copy(value) if type(value) is Ledger else value


def play_at_random(fight, player, *, scrutiny=0.1):
    """Play to the end. Some share of the commands get the slow checks. Return the history."""
    history, luck, checker, states = History.of(fight), Random(fight.seed), PreviewChecker(), {}
    for _ in range(MOST_COMMANDS):
        if history.fight.outcome:
            break
        before, close_look = history.fight.clone(), luck.random() < scrutiny
        if close_look:
            _check_looking(history.fight, luck)
        move = player.next_move(history.fight)
        try:
            played = _check_move(history, before, move, checker, close_look)
        except Exception as error:
            error.add_note(f"{before.decider.name} in round {before.round}: {move}")
            raise
        if played and close_look:
            states[history.now] = state_of(history.fight)
    log = history.events_so_far()
    assert [event for event in log if isinstance(event, events.End)] == [log[-1]]
    assert not legal_actions(history.fight).choices
    for moment, state in states.items():
        assert state_of(history.moments[moment].fight) == state, f"moment {moment} has changed"
    return history


def play_briskly(fight, player):
    """Play to the end, checking only the state as each round opens and at the last."""
    for _ in range(MOST_COMMANDS):
        move, was = player.next_move(fight), fight.round
        with suppress(RefusedError):  # the player holds what is listed or chosen to be accepted
            give(fight, move)
        if fight.outcome or fight.round != was:
            check_state(fight)
        if fight.outcome:
            return fight
    raise AssertionError("the fight does not end")


def _check_looking(fight, luck):
    """The list of legal actions is exact. Neither it, previewing nor choosing changes anything."""
    state = state_of(fight)
    check_legal_actions(fight, luck)
    legal = legal_actions(fight)
    for choice in legal.choices:
        assert preview(fight, any_listed(legal.survey, choice, luck)).refusal is None
    chosen, again = choose(fight), choose(fight)
    assert (chosen, chosen.notes) == (again, again.notes)
    assert state_of(fight) == state
    assert not fight.events


def _check_move(history, before, move, checker, close_look):
    """Play `move` in `history`, whose fight is like `before`. Return whether it was accepted."""
    fight, by_master = history.fight, isinstance(move, game_master.Intervention)
    try:
        happened = history.intervene(move) if by_master else history.play(move, by_hand=close_look)
    except RefusedError:
        assert not fight.events
        assert snapshot(fight) == snapshot(before)
        assert by_master or preview(fight, move).refusal
        return False
    check_state(fight)
    check_steps(before, fight, happened)
    check_telling(before, fight, happened)
    if not by_master:
        checker.check(before, move, happened)
    if close_look:
        twin = before.clone()
        assert comparable(give(twin, move)) == comparable(happened)
        assert state_of(twin) == state_of(fight)
    return True
