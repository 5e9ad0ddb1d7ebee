"""Fighters share a forecast just when nothing that tells them apart bears on it."""

import pickle
from dataclasses import replace

import pytest
from msgspec import structs

from game.files.scenario.overrides import vary
from game.files.scenario.reading import open_scenario
from game.tactics.quick.prospects import as_user_of, of_power
from game.tactics.quick.sheets import with_effects, worth_of_gaining
from rules.d20.effects import ActiveEffect
from tests.sketch import BOW, FISTS, stage


def test_those_who_are_alike_share_a_creature():
    scene = open_scenario("market-brawl").scene
    ned, dob, maud = (scene.roles[scene.ids[name]] for name in ("Ned", "Dob", "Sergeant Maud"))
    assert ned.creature is dob.creature is not maud.creature
    pictured = replace(dob, creature=replace(dob.creature, token=b"a face"))
    tokens = [role.creature.token for role in replace(scene, roles=(ned, pictured)).roles]
    assert tokens == [b"", b"a face"]


@pytest.mark.parametrize(
    ("setting", "same_rules", "same_aldric"),
    [
        ({"crowd.size": 50}, True, True),
        ({"Aldric.ac": 30}, True, False),
        ({"rules.combat.flanking": 4}, False, True),
    ],
)
def test_scenes_share_forecasts_unless_the_rules_or_the_creature_differ(
    setting, same_rules, same_aldric
):
    scenario = open_scenario("market-brawl")
    first, (second, _) = scenario.scene, vary(scenario, None, setting)
    aldrics = [scene.roles[scene.ids["Aldric"]].creature for scene in (first, second)]
    assert (first.ruleset is second.ruleset, aldrics[0] is aldrics[1]) == (same_rules, same_aldric)
    assert pickle.loads(pickle.dumps(second)).ruleset is second.ruleset


def test_a_redefined_spell_is_forecast_afresh():
    table = stage("A.b")
    scene, sheets = table.fight.scene, ((table.A.creature, ()), (table.b.creature, ()))
    missile = structs.replace(scene.powers["cure light wounds"], name="magic missile")
    changed = replace(scene, powers={**scene.powers, "magic missile": missile})
    usual, harmless = (
        of_power(one.ruleset, *sheets, False, "magic missile", "", 1) for one in (scene, changed)
    )
    assert (usual.damage, harmless.damage) == (3.5, 0)


def test_a_boon_is_judged_by_the_weapon_that_its_bearer_relies_on():
    table = stage("AB.c", A={"melee": FISTS, "ranged": replace(BOW, attack=10)}, B={"ranged": None})
    archer, swordsman = (table.A.creature, ()), (table.B.creature, ())

    def worth(sheet, boon):
        return worth_of_gaining(table.fight.scene.ruleset, sheet, ActiveEffect(boon))

    assert worth(archer, "cat's grace") > worth(archer, "bull's strength")
    assert worth(swordsman, "bull's strength") > worth(swordsman, "cat's grace")


def test_the_order_of_effects_makes_no_new_sheet():
    plain = stage("A.b").A.creature, ()
    effects = ActiveEffect("hasted"), ActiveEffect("blessed")
    assert with_effects(plain, effects) == with_effects(plain, effects[::-1])


@pytest.mark.parametrize("effect", ["blessed", "hasted", "favoured by prayer", "shaken"])
def test_no_effect_that_bears_on_a_power_is_left_out(effect):
    table = stage("A.b", A={"caster_level": 7, "intelligence": 18})
    scene, his = table.fight.scene, (table.b.creature, ())
    mine = table.A.creature, (ActiveEffect(effect),)
    for name, power in scene.powers.items():
        if (less := as_user_of(scene.ruleset, mine, power)) != mine:
            whole, short = (
                of_power(scene.ruleset, one, his, False, name, "", 1) for one in (mine, less)
            )
            assert whole == short, name
    assert as_user_of(scene.ruleset, mine, scene.powers["scorching ray"]) == mine
