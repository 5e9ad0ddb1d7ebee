"""The chance to kill on the card, against the rules and against blows that are really struck."""

import math
from dataclasses import replace

import pytest

from game.fight import actions as do
from game.fight.engine import play, refusal
from game.fight.history import reseed
from game.fight.state.parts import Effort
from game.ui.play.cards import intent_card
from game.ui.play.forecast_rows import deadly_forecast
from game.ui.play.intents import direct
from rules.dice import Dice
from tests.sketch import SWORD, stage

TRIALS = 1200
VENOM = """
[effect.venom]
trigger = { on = "hit", save = "endure", dc = 14, damage = "3d6" }
"""
HEAVY = replace(SWORD, attack=8, damage=Dice(2, 10, 4), threat=18)
HUGE = replace(HEAVY, damage=Dice(4, 10, 22))
CASES = {
    "sneak attack": ({"template": "assassin"}, {"hp": 10}, do.Strike(1, False)),
    "death attack": ({"template": "assassin"}, {"hp": 30}, do.Strike(1, False)),
    "poison": ({"feats": {"venom": 1}, "melee": HEAVY}, {"hp": 12}, do.Strike(1, False)),
    "full attack": (
        {"melee": HEAVY, "full_attacks": ((HEAVY,) * 3,)},
        {"hp": 22},
        do.FullAttack(1, False),
    ),
    "massive damage": (
        {"melee": HUGE, "full_attacks": ((HUGE,) * 3,)},
        {"hp": 110},
        do.FullAttack(1, False),
    ),
}


def test_the_card_counts_criticals():
    """A hit on 10 or more does 1d8. Only a confirmed 20, with 2d8 of 12 or more, can kill."""
    table = stage("Ab", b={"hp": 2})
    intent = direct(table.fight, do.Strike(1, False))
    assert deadly_forecast(intent).dies == pytest.approx(1 / 20 * 11 / 20 * 15 / 64)
    card = {row.text: row.value for row in intent_card(table.fight, intent)}
    assert (card["Chance to kill"], card["Dead or left dying"]) == ("1%", "42%")


def test_a_blow_to_subdue_has_no_chance_to_kill():
    table = stage("Ab", b={"hp": 2})
    card = intent_card(table.fight, direct(table.fight, do.Strike(1, True)))
    assert "Chance to kill" not in [row.text for row in card]


@pytest.mark.parametrize("case", CASES)
def test_the_chance_is_borne_out(case):
    attacker, victim, attack = CASES[case]
    table = stage("Ab#c", A=attacker | {"suspected": False}, b=victim, content=VENOM, ready=False)
    if case == "death attack":
        table.A.study = Effort(1, 3, table.fight.round)
    stated, dead, dying = deadly_forecast(direct(table.fight, attack, press_on=True)), 0, 0
    for seed in range(TRIALS):
        fight, blow = table.fight.clone(), do.NextBlow(1, False)
        reseed(fight, seed)
        play(fight, attack)
        while not (fight.fighters[1].fallen or refusal(fight, blow)):
            play(fight, blow)
        dead += fight.fighters[1].dead
        dying += not fight.fighters[1].dead and fight.fighters[1].hp < 0
    assert stated.dies > 0.05
    for chance, count in (stated.dies, dead), (stated.dying, dying):
        assert abs(count / TRIALS - chance) <= 3.5 * math.sqrt(chance * (1 - chance) / TRIALS)


def test_a_shot_from_too_far_for_a_sneak_attack_says_so():
    def said(gap):
        table = stage(f"A{'.' * gap}b", A={"sneak_attack": 2, "suspected": False}, ready=False)
        return [row.text for row in intent_card(table.fight, direct(table.fight, do.Shoot(1)))]

    assert "No sneak attack at 35 ft: it needs 30" in said(6)
    assert "With sneak attack +2d6" in said(5)
    assert not any(text.startswith("No sneak") for text in said(5))
