"""A forecast gives the frequencies of play, and a preview's consequences count every killing."""

from collections import Counter
from dataclasses import replace
from statistics import fmean, stdev

import pytest

from game.fight import actions as do
from game.fight.combat import wounds
from game.fight.game_master import SetHitPoints
from game.fight.state import events
from game.fight.state.parts import Effort
from game.fight.state.scene import Stop
from rules.attitude import Deed
from rules.d20.injury import DYING
from rules.dice import Dice
from tests.fight.casters import PLUS_0
from tests.fight.fit import assert_fits
from tests.fight.scenes import with_odd_effects
from tests.fight.test_previews import played_out
from tests.sketch import BOW, FISTS, SWORD, only, stage

TRIES = 800
AXE = replace(SWORD, damage=Dice(2, 6, 1), threat=15, multiplier=3, attack=4)
MAGE = {"powers": {"blast": 1, "cure": 1}}
THRONG = "A....ooo.b .....ooo.. o....ooo.."


def fate(person):
    if person.dead:
        return "dead"
    return "dying" if person.health is DYING else "down" if person.fallen else "up"


def assert_as_forecast(table, command):
    """Each person's fate, damage and new effects, over many tries. Return the forecasts."""
    forecasts = table.preview(command).forecasts
    tries = list(played_out(table, command, TRIES))
    for one in forecasts:
        people = [fight.person(one.person) for fight, _ in tries]
        down = one.falls - one.dies - one.dying
        chances = {"dead": one.dies, "dying": one.dying, "down": down, "up": 1 - one.falls}
        chances = {name: chance for name, chance in chances.items() if chance > 1e-9}
        if len(chances) > 1:
            assert_fits(Counter(map(fate, people)), chances)
        assert set(map(fate, people)) <= chances.keys()
        damage = [damage_to(one.person, log) for _, log in tries]
        assert max(damage) <= one.most_damage
        assert abs(fmean(damage) - one.damage) <= 3.3 * stdev(damage) / TRIES**0.5 + 1e-9
        for effect, chance in one.gains.items():
            if chance < 1 - 1e-9:
                has = Counter(effect in each.profile.names and not each.dead for each in people)
                assert_fits(has, {True: chance, False: 1 - chance})
    return forecasts


def damage_to(person, log):
    blows = sum(attack.blow.damage for attack in only(log, events.Attack, target=person))
    return blows + sum(harm.damage for harm in only(log, events.Harm, fighter=person))


def test_an_attack_with_criticals():
    table = stage("Ab..c", A={"melee": AXE}, b={"hp": 9})
    (forecast,) = assert_as_forecast(table, do.Strike(table.b.id))
    assert forecast.most_damage == 39
    assert min(forecast.dies, forecast.dying) > 0.1


@pytest.mark.parametrize("paralyse", [False, True])
def test_a_death_attack(paralyse):
    table = stage("Ab..c", ready=False, A={"template": "assassin"}, b={"hp": 60})
    table.A.study = Effort(table.b.id, 3, table.fight.round)
    (forecast,) = assert_as_forecast(table, do.Strike(table.b.id, paralyse=paralyse))
    assert forecast.falls > 0.3
    assert (forecast.may_kill, "paralysed" in forecast.gains) == (not paralyse, paralyse)


def test_a_coup_de_grace():
    table = stage("Ab..c", b={"saves": {"endure": 10}})
    table.play(SetHitPoints(table.b.id, 6, 7))
    (forecast,) = assert_as_forecast(table, do.CoupDeGrace(table.b.id))
    assert 0.1 < forecast.dies < 0.9


def test_a_blast():
    table = stage("A....bo..c", A=MAGE, b={"hp": 8})
    forecasts = assert_as_forecast(table, do.Use("blast", square=5))
    assert [one.person for one in forecasts] == [table.b.id, table.who(6)]


def test_thorns_and_typed_damage_against_resistance():
    flaming, prickly = {"flaming": 1}, {"thorns": 1, "salamander": 1}
    table = with_odd_effects("Ab..cB", A={"feats": flaming, "hp": 7}, b={"feats": prickly})
    target, own = assert_as_forecast(table, do.Strike(table.b.id))
    assert target.gains["burning"]
    assert own.dying


@pytest.mark.parametrize(("hp", "felled"), [(60, 0), (1, 1), (5, 0.95 * 3 / 6 + 0.05 * 5 / 6)])
def test_one_whom_the_blow_fells_dodges_what_follows_as_the_helpless_do(hp, felled):
    """It deals 1d6+2, or 1d6+4 on a critical hit. DC 14 needs a 14 of him, or a 19 once down."""
    brand = {"feats": {"flaming": 1}, "melee": replace(SWORD, damage=Dice(0, 1, 2))}
    table = with_odd_effects("Ab..cB", A=brand, b=PLUS_0 | {"hp": hp})
    (forecast,) = table.preview(do.Strike(table.b.id)).forecasts
    assert forecast.gains["burning"] == pytest.approx(0.55 * (0.9 * felled + 0.65 * (1 - felled)))


def test_an_effect_that_an_earlier_operation_put_on_or_took_off_counts():
    table = with_odd_effects("A...b..c", A={"powers": {"naphtha": 1}}, b={"hp": 8})
    wounds.afflict(table.fight, table.b, "warded", 5)
    (forecast,) = assert_as_forecast(table, do.Use("naphtha", square=4))
    assert (forecast.most_damage, forecast.loses) == (12, {"warded": pytest.approx(1)})


def test_a_helpless_effect_that_comes_with_another_and_a_wound_that_ends_it():
    table = with_odd_effects("Ab..c", A={"feats": {"numbing": 1}, "melee": AXE}, b={"hp": 99})
    (forecast,) = table.preview(do.Strike(table.b.id)).forecasts
    dozing = Counter(
        fight.fighters[1].fallen for fight, _ in played_out(table, do.Strike(1), TRIES)
    )
    assert_fits(dozing, {True: forecast.falls, False: 1 - forecast.falls})
    assert forecast.gains["prone"]  # where a critical hit has dropped him and then woken him


def test_a_cure_may_or_may_not_bring_him_round():
    table = stage("AB..c", A=MAGE)
    table.play(SetHitPoints(table.B.id, -8))
    (forecast,) = assert_as_forecast(table, do.Use("cure", table.B.id))
    assert forecast.falls == pytest.approx(0.5)  # 1d8+3 is under 8


def test_the_exertion_of_the_disabled():
    table = with_odd_effects("Ab..B")
    wounds.afflict(table.fight, table.A, "warded", 5)
    table.play(SetHitPoints(table.A.id, 0))
    _, own = table.preview(do.Strike(table.b.id)).forecasts
    assert (own.person, own.most_damage, own.dying) == (table.A.id, 1, 1)
    assert own.loses == {"warded": 1}


def test_a_shove_forecasts_a_fall_only_with_no_room_behind():
    assert not stage("Ab.").preview(do.Shove(1)).forecasts
    assert assert_as_forecast(stage("Ab#", b={"melee": FISTS}), do.Shove(1))[0].gains["prone"]


def test_a_blast_in_a_crowd_previews_its_killings_and_counts_bystanders():
    table = stage(THRONG, A=MAGE)
    blast = do.Use("blast", square=table.at(6, 1))
    shown = table.preview(blast)
    spared, slain = shown.consequences
    assert len(shown.bystanders) == 9
    assert all(one.dies for one in shown.bystanders)
    assert (spared.deed, slain.deed) == (Deed.VIOLENCE, Deed.MURDER)

    for faces, foreseen in ([1] * 3 + [20] * 9, spared), ([6] * 3 + [1] * 9, slain):
        table = stage(THRONG, A=MAGE)
        table.play(blast, dice=faces)
        assert table.A.ledger.scores == foreseen.scores


@pytest.mark.parametrize(
    ("weapon", "command", "deeds"),
    [
        (BOW, do.Charge(1, nonlethal=True), [Deed.VIOLENCE]),
        (BOW, do.Charge(1), [Deed.VIOLENCE, Deed.MURDER]),
        (replace(BOW, nonlethal=True), do.Shoot(1), [Deed.VIOLENCE]),
        (BOW, do.Shoot(1), [Deed.VIOLENCE, Deed.MURDER]),
    ],
)
def test_only_a_lethal_charge_or_shot_previews_murder(weapon, command, deeds):
    table = stage("oA...b", A={"ranged": weapon}, b={"hp": 2})
    assert [way.deed for way in table.preview(command).consequences] == deeds


def test_the_only_witness_of_a_kindness_may_be_the_one_whom_it_wakes():
    table = stage("A&...b")
    sleeper = table.fight.enlist(table.who(1))
    wounds.afflict(table.fight, sleeper, "asleep", 5)
    (foreseen,) = table.preview(do.Aid(sleeper.id)).consequences
    (deed,) = only(table.play(do.Aid(sleeper.id)), events.Deed)
    assert deed.change == foreseen.change


def test_poison_for_a_dead_mans_cup_forecasts_nothing():
    table = stage("Ab..c", A={"powers": {"poison": 1}}, b={"routine": (Stop((1,), drink=True),)})
    table.play(SetHitPoints(table.b.id, -10))
    shown = table.preview(do.Use("poison", table.b.id))
    assert (shown.refusal, shown.forecasts) == (None, ())
