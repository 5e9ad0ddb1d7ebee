"""Effects, triggers and powers as people write them: read, refused, played and written again."""

import tomllib
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.fight import actions as do
from game.fight.setup import start
from game.files.checking import check_file
from game.files.content.library import LibraryForm, bundled_library
from game.files.forms.form import fill
from game.files.forms.toml_text import toml_table
from game.files.scenario.arrangement import save_arrangement
from game.files.scenario.reading import open_scenario
from rules.d20.bonuses import Bonus, BonusType, Statistic
from rules.d20.damage import DamageType
from rules.d20.effects import Activity, Ending, Occasion, Trait
from rules.d20.operations import Apply, Damage
from tests.files.authoring import draw, fighter, played, refusal, write
from tests.files.test_as_typed import city_file
from tests.sketch import stage

PATH = Path("own.toml")


def library(text):
    return bundled_library().plus(fill(LibraryForm, tomllib.loads(text), PATH), PATH)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('to = "AC", value = "+2", type = "Armor"', Bonus("ac", "2", "armour")),
        ('to = "Hide", value = 2.0', Bonus("skill", "2", when=("hide",))),
        ('to = "faith", value = "\u22121"', Bonus("save", "-1", when=("brave",))),
        ('to = "speed", value = "+10 ft"', Bonus("speed", "10")),
        ('to = "damage", value = "Str mod + 1/rank"', Bonus("damage", "strength + 1 per rank")),
    ],
)
def test_a_bonus_is_read_as_it_was_meant(written, meant):
    assert library(f"[Feat.X]\nBonus = {{ {written} }}").effects["x"].bonuses == (meant,)


@pytest.mark.parametrize(
    ("written", "rank"),
    [
        ('feats = "Sneak_Attack"', 3),
        ('feats = ["sneak attack", "sneak-attack"]', 3),
        ('feats = ["sneak attack"]\nsneak_attack = 5', 5),
        ('feats = { "sneak attack" = 2 }', 2),
        ('feats = { "sneak attack" = false }', None),
        ("sneak_attack = 0", None),
    ],
)
def test_a_feat_may_be_named_in_several_ways(written, rank):
    text = f'[creature.a]\nsneak_attack = 3\n[creature.b]\ntemplate = "a"\n{written}'
    assert library(text).creature("b").feats.get("sneak attack") == rank


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('feat.x.bonus = { to = "atack", value = 1 }', "Did you mean 'attack'?"),
        ('feat.x.bonus = { to = "will", value = 1 }', "Choose from: struggle"),
        (
            'feat.x.bonus = { to = "ac", value = "1d4" }',
            "x, bonus, value: '1d4' must not have dice",
        ),
        ('feat.x.bonus = { to = "ac", value = 1001 }', "from -1,000 to 1,000"),
        ('feat.x.bonus = { to = "ac", value = "wisdon" }', "Did you mean 'wisdom'?"),
        ('feat.x.bonus = { to = "ac", value = "combat.shakn" }', "mean 'combat.shaken'?"),
        ('feat.x.bonus = { to = "ac", value = "1 +" }', "is missing a term"),
        ('feat.x.bonus = { to = "ac", value = 1, when = "mele" }', "Did you mean 'melee'?"),
        ('feat.x.bonus = { to = "ac", value = 1, when = ["melee", "ranged"] }', "leave both out"),
        ('feat.x.bonus = { to = "hide", value = 1, when = "melee" }', "has no circumstances"),
        ('feat.x.trigger = { on = "hit" }', "it does nothing"),
        (
            'feat.x.trigger = { on = "hit", slays = true, dc = 9 }',
            "'dc' does nothing without 'save'",
        ),
        ('feat.x.trigger = { on = "hit", condition = "shakn" }', "feat x: there is no effect"),
        ('feat.x.trigger = { on = "hit", condition = "pinned" }', "only a grapple"),
        ('feat.x.trigger = { on = "turn start", to = "foe", heal = 1 }', "there is no foe"),
        ("condition.x.rounds = 3", "Give rounds to the power or trigger"),
        ('condition.x.forbids = "Actions"', "list each activity"),
        ('power.x.damage = "1d6 fire"', "Give that as damage_type"),
        ('creature.x.conditions = ["shaken"]', "List it in feats"),
        ('feat.x.grants = "blst"', "Did you mean 'blast'?"),
        ('effect.shaken.includes = "shaken"', "cannot include itself"),
        ('effect.x.includes = "prone"', "nobody could stand up"),
        ('feat."a b" = {}\ncondition.a-b = {}', "has the same name as"),
        ('feat.a.includes = "asleep"\ncreature.x.feats = "a"', "a feat never ends"),
        ('creature.x.feats = ["asleep"]', "a feat never ends"),
        ('creature.x.feats = { "sneak attack" = 101 }', "at most 100"),
        ('creature.x = { sneak_attack = 1, feats = { "sneak attack" = 2 } }', "given twice"),
        ('power.x = { shape = "cone", radius = 15 }', "Give it a length"),
        ('power.x = { damage_type = "fire" }', "does nothing without 'damage'"),
        ("power.x = { then = { rounds = 2 } }", "does nothing without 'condition'"),
    ],
)
def test_a_mistake_is_told_with_its_mend(text, message):
    assert message in refusal(library, text)


def test_a_power_with_only_plain_numbers_and_dice_is_read_whole():
    text = 'power.x = { damage = "2 D6 \u2014 1", dc = 12.0, condition = "Asleep", rounds = "+3" }'
    impact = library(text).powers["x"].impact
    assert (impact.operations, impact.dc) == ((Damage("2d6-1"), Apply("asleep", "3")), "12")


def test_a_power_does_not_heal_the_wound_that_it_has_just_dealt_to_the_unhurt():
    table = stage("Ab", content="power.x = { damage = 2, heal = 5 }", A={"powers": {"x": 1}})
    (forecast,) = table.preview(do.Use("x", table.b.id)).forecasts
    table.play(do.Use("x", table.b.id))
    assert (table.b.creature.hp - table.b.hp, forecast.healing) == (2, 0)


def test_a_city_takes_effects_from_itself_and_from_an_included_file(tmp_path):
    (tmp_path / "more.toml").write_text('[condition.dazed]\nforbids = "melee"')
    path = city_file(tmp_path, character='feats = ["stun"]')
    own = 'include = "more.toml"\nfeat.stun.trigger = { on = "hit", condition = "dazed" }'
    path.write_text(path.read_text() + own)
    assert check_file(str(path)).facts["effects"] == {
        "dazed": {"forbids": ("melee",)},
        "stun": {"trigger": [{"on": "hit", "condition": "dazed"}]},
    }


@pytest.mark.parametrize("name", bundled_library().effects)
def test_a_bundled_effect_may_be_emptied(tmp_path, name):
    sides = fighter("party", "watchman", 'count = 2\ntactic = "subdue"\nfatigued = true')
    sides += fighter("foes", "mage") + fighter("foes", "assassin")
    scene = open_scenario(write(tmp_path, f'{sides}[effect."{name}"]')).scene
    assert played(scene)[-1]["type"] == "end"


def test_absurd_amounts_can_be_forecast_and_dealt():
    content = """
    [feat.x]
    bonus = { to = ["damage", "speed"], value = "1000 per rank" }
    extra_damage = { damage = "9d1000 per rank + 999999 per rank", damage_type = "fire" }
    trigger = { on = "hit", damage = "100d1000" }
    """
    table = stage("Ab.", content=content, A={"feats": {"x": 100}})
    assert table.preview(do.Strike(table.b.id)).forecasts[0].may_kill
    table.play(do.Strike(table.b.id), [15])
    assert table.b.dead


def test_a_blow_with_dozens_of_saves_can_be_forecast():
    def damage(triggers, hp=500):
        feat = '[feat.x{}]\ntrigger = {{ on = "hit", damage = "1d4", save = "dodge" }}\n'
        content = "".join(map(feat.format, range(triggers)))
        feats = {f"x{n}": 1 for n in range(triggers)}
        table = stage("Ab", content=content, A={"feats": feats}, b={"hp": hp})
        return table.preview(do.Strike(table.b.id)).forecasts[0].damage

    assert damage(40) == pytest.approx(damage(0) + 40 * (damage(1) - damage(0)))
    assert damage(40, hp=10) > damage(40)  # once felled, he dodges as the helpless do


def word(vocabulary):
    return st.sampled_from(get_args(vocabulary))


def some(strategy):
    return st.lists(strategy, max_size=2)


def table_of(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


def merged(*tables):
    return st.tuples(*tables).map(lambda all_: {k: v for one in all_ for k, v in one.items()})


FIXED = st.sampled_from([-1000, -2, "+3", "rank", "1000 per rank", "-combat.prone", "dex bonus"])
AMOUNT = st.sampled_from([0, "1d4-2", "1d6 per rank", "combat.paralysis + strength", 60])
EFFECT = st.sampled_from(["a", "b", "prone", "asleep", "frightened", "charged", "flat-footed"])
WHEN = table_of(when=st.sampled_from(["melee", "exposed"]), unless=st.just("ranged"))
STEP = merged(
    table_of({"damage": AMOUNT}, damage_type=word(DamageType), nonlethal=st.booleans())
    | table_of({"heal": AMOUNT})
    | table_of({"removes": st.lists(EFFECT, min_size=1, max_size=3)}),
    table_of({"condition": EFFECT}, rounds=st.sampled_from([2, 5])) | table_of(slays=st.booleans()),
)
IMPACT = merged(
    STEP, table_of(then=some(STEP)), table_of({"save": st.just("dodge")}, dc=FIXED) | table_of()
)
EFFECTS = table_of(
    bonus=some(
        table_of({"to": word(Statistic) | st.just("hide"), "value": FIXED}, type=word(BonusType))
    ),
    extra_damage=some(merged(table_of({"damage": AMOUNT}, damage_type=word(DamageType)), WHEN)),
    trigger=some(merged(table_of({"on": word(Occasion)}, to=st.just("self")), IMPACT)),
    resists=st.dictionaries(word(DamageType), st.integers(0, 9), max_size=2),
    immune=some(word(DamageType)),
    vulnerable=some(word(DamageType)),
    forbids=some(word(Activity)),
    traits=some(word(Trait)),
    ends=some(word(Ending)),
    grants=some(st.sampled_from(["zap", "study a victim"])),
    includes=some(st.sampled_from(["c", "asleep", "shaken"])),
    lasting=st.booleans(),
)
POWERS = merged(
    IMPACT,
    table_of({"shape": st.sampled_from(["cone", "line"]), "length": st.just(15)})
    | table_of(aim=st.sampled_from(["self", "square"]), radius=st.just(10), range=st.just(30)),
    table_of(smoke=st.booleans()),
)
FEATS = st.dictionaries(
    st.sampled_from(["a", "b", "sneak attack", "combat reflexes"]), st.sampled_from([0, 1, 3, 100])
)


@settings(max_examples=30)
@given(EFFECTS, EFFECTS, POWERS, FEATS, word(DamageType))
def test_whatever_is_defined_is_saved_whole_and_plays(tmp_path_factory, a, b, zap, feats, kind):
    draw(folder := tmp_path_factory.mktemp("effects"))
    own = {"powers": {"zap": 2}, "damage_type": kind, "ranged": {"damage_type": kind}}
    mage, rogue = {"template": "mage", "side": "party"}, {"template": "cutpurse", "side": "foes"}
    tables = {"map": "street.tmx", "crowd": {"size": 3}, "power": {"zap": zap}}
    tables |= {"feat": {"a": a}, "condition": {"b": b, "c": {"includes": "a"}}}
    if "asleep" in str([a.get("includes"), b.get("includes")]) or "helpless" in str([a, b]):
        feats = {name: rank for name, rank in feats.items() if name not in ("a", "b")}
    tables["fighter"] = [one | own | {"feats": feats} for one in (mage, rogue)]
    (first := folder / "first.toml").write_text(toml_table("", tables))
    scenario = open_scenario(first)
    scene = scenario.scene
    save_arrangement(start(scene, 1), scenario, second := folder / "second.toml")
    again = open_scenario(second).scene
    assert (again.effects, again.powers) == (scene.effects, scene.powers)
    facts, later = (check_file(str(path)).facts for path in (first, second))
    assert facts["fighters"] == later["fighters"]
    shown = library(toml_table("", {"effect": facts["effects"], "power": facts["powers"]}))
    assert (shown.effects, shown.powers) == (scene.effects, scene.powers)
    assert played(replace(scene, max_rounds=5))[-1]["type"] == "end"
