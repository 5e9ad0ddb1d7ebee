"""Measures the expert on one core: `python -m tests.benchmarks.expert_figures WHAT ...`.

bundled FIRST COUNT [SCENE...]   against quick play and each bundled plan, on those seeds
made-up FIRST COUNT SEEDS        against quick play, on so many scenes from `made_up`
odds FIRST COUNT                 stated odds against what then happens, in so many positions
"""

import gc
import sys
from pathlib import Path
from random import Random
from statistics import mean
from time import process_time

from game.expert.advisor import advise
from game.expert.belief import believe
from game.expert.levels import Level, Levels
from game.expert.player import Lineup
from game.expert.rollouts import party_won
from game.fight.engine import play, refusal
from game.fight.history import History
from game.fight.setup import start
from game.files.catalogue import bundled_scenarios, plans_for
from game.files.plans.reading import open_plan
from game.files.scenario.reading import open_scenario
from game.lab.trials import FightTrial
from game.lab.workers import play_batch
from game.tactics.choice import choose
from tests.benchmarks.made_up import made_up

EXPERT = Levels(party=Level.EXPERT)


def won(trial, seeds):
    return mean(
        row.success for seed in seeds for (row,) in play_batch([trial], range(seed, seed + 1))
    )


def against_quick_play(scene, seeds):
    """The shares that quick play and the expert win, and a line that tells of them."""
    quick, began = won(FightTrial("", scene), seeds), process_time()
    trial = FightTrial("", scene, levels=EXPERT).prepared()
    opening, expert = process_time() - began, won(trial, seeds)
    each, plan = (process_time() - began) / len(seeds), trial.lineup.openings["party"].name
    times = f"{each:.2f} s a fight with {opening:.1f} s for the opening"
    return quick, expert, f"quick {quick:.1%}, expert {expert:.1%} ({plan}); {times}"


def bundled(first, count, *names):
    seeds = range(int(first), int(first) + int(count))
    for name in names or bundled_scenarios():
        scenario = open_scenario(name)
        print(f"{name}: {against_quick_play(scenario.scene, seeds)[2]}", flush=True)
        for plan in plans_for(scenario.path):
            trial = FightTrial("", scenario.scene, open_plan(plan, scenario))
            print(f"  {plan}: {won(trial, seeds):.1%}", flush=True)


def on_made_up_scenes(first, count, seeds):
    gains = []
    for number in range(int(first), int(first) + int(count)):
        tables, scene = made_up(number)
        quick, expert, told = against_quick_play(scene, range(1000, 1000 + int(seeds)))
        gains.append(expert - quick)
        print(f"{number}, {tables['objective']} on {Path(tables['map']).name}: {told}", flush=True)
    print(f"average gain: {100 * mean(gains):.1f} points")


def position(scene, seed):
    """A turn of the party's, picked at random from a fight by quick play, with fresh dice."""
    history, turns = History.of(start(scene, seed)), []
    while not (fight := history.fight).outcome:
        if (
            fight.actor.side == "party"
            and fight.actor.named
            and fight.turn.fresh
            and not fight.pending
        ):
            turns.append(history.now)
        history.play(choose(fight), by_hand=True)
    history.go_to(Random(seed).choice(turns or [0]))
    history.use_fresh_dice(seed + 1)
    return history


def stated_and_won(history):
    """The stated odds, their cost, and whether the expert wins after taking the advice."""
    began = process_time()
    *_, advice = advise(believe(history))
    seconds, line, fight = process_time() - began, advice.lines[0], history.fight
    player = Lineup(levels=EXPERT, openings={"party": line.plan}).player(history)
    turn = fight.turn
    for command in line.commands:
        if fight.turn is turn and not refusal(fight, command):
            play(fight, command)
    while not fight.outcome:
        play(fight, player(fight))
    return line.odds, seconds, party_won(fight)


def odds(first, count):
    scenes, results = [open_scenario(name).scene for name in bundled_scenarios()], []
    for seed in range(int(first), int(first) + int(count)):
        scene = scenes[seed % len(scenes)]
        stated, seconds, success = stated_and_won(position(scene, seed))
        results.append((stated.share, seconds, success))
        print(seed, *stated, f"{seconds:.2f}", int(success), file=sys.stderr, flush=True)
    for fifth in range(5):
        if some := [one for one in results if min(4, int(5 * one[0])) == fifth]:
            stated, _, happened = map(mean, zip(*some, strict=True))
            span = f"{20 * fifth}% to {20 * fifth + 20}%"
            print(f"{span}: {len(some)} positions, stated {stated:.1%}, won {happened:.1%}")
    times = [seconds for _, seconds, _ in results]
    print(f"advice took {mean(times):.2f} s on average, and {max(times):.2f} s at most")


if __name__ == "__main__":
    gc.set_threshold(10_000)  # as the command does
    {"bundled": bundled, "made-up": on_made_up_scenes, "odds": odds}[sys.argv[1]](*sys.argv[2:])
