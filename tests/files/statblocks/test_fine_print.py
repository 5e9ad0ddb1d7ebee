"""The small numbers and limits that a stat block gives in passing, or takes as known."""

import pytest

from game.files.content.library import bundled_library
from game.files.statblocks.lists import WORDS, is_listed

CLAW = "Melee claw +7 (1d4+2)"
SPELLS = "1st--magic missile, sleep, color spray; 3rd--fireball."


def feat(creature, name):
    return creature.definitions.get("feat", {}).get(name)


@pytest.mark.parametrize(
    ("size", "more", "limit"),
    [
        ("Large", "", "medium"),
        ("Large", "CMB +9; CMD 21", "large"),
        ("Small", "Improved Grab (Ex): It must claw a Large or smaller foe.", "large"),
        ("Huge", "Improved Grab (Ex): It must claw a foe of up to Medium-size.", "medium"),
        ("Small", "Improved Grab (Ex): It must claw a foe up to two sizes larger.", "large"),
        ("Huge", "Improved Grab (Ex): The foe must be two size categories smaller.", "medium"),
        ("Large", "Improved Grab (Ex): It must claw a foe of its own size or less.", "large"),
        ("Large", "Improved Grab (Ex): A Large one may swallow a Tiny or smaller foe.", "medium"),
        ("Small", "Improved Grab (Ex): It must claw a foe of any size.", None),
        ("Gargantuan", "", None),
    ],
)
def test_a_grab_is_limited_by_size(read, block, size, more, limit):
    [bo] = read(block(CLAW, "SA improved grab", more, who=f"{size} aberration"))
    when = feat(bo, "bo improved grab")["trigger"]["when"]
    assert when == (["with claw", f"up to {limit}"] if limit else "with claw")


@pytest.mark.parametrize(
    ("lines", "more"),
    [
        (["Base Atk +6; Grp +8"], None),
        (["Base Atk +6; Grp +12"], 4),
        (["Base Atk +6; Grp +12", "Feats Improved Grapple"], None),
        (["Base Attack/Grapple: +6/+5"], -3),
        (["Base Attack/Grapple: +6/-"], None),
        (["Base Atk +6/+1"], None),
        (["Base Atk +6; CMB +8 (+12 grapple); CMD 20"], 4),
    ],
)
def test_a_grapple_bonus_is_kept_as_printed(read, block, lines, more):
    [bo] = read(block(*lines))
    assert feat(bo, "bo grapple") == (more and {"bonus": {"to": "grapple", "value": more}})


@pytest.mark.parametrize(("race", "hated"), [("dwarf", "orc"), ("gnome", "kobold")])
def test_dwarves_and_gnomes_are_trained_against_old_enemies(read, block, race, hated):
    [bo] = read(block(who=f"{race} Ftr6"))
    dodge = {"to": "ac", "when": "by giant", "value": "rank", "type": "dodge"}
    assert feat(bo, "defensive training (giant)") == {"bonus": dodge}
    ranks = {name: n for name, n in bo.table["feats"].items() if "(" in name}
    assert ranks == {
        "defensive training (giant)": 4, "hatred (goblinoid)": 1, f"hatred ({hated})": 1,
    }  # fmt: skip
    assert "against bugbear" in [it["when"] for it in feat(bo, "hatred (goblinoid)")["bonus"]]
    assert bo.left_out == []


@pytest.mark.parametrize(
    ("name", "kind", "more", "stable"),
    [
        ("Boar", "animal", "", True),
        ("Ash Hound", "outsider", "", True),
        ("Werewolf, Wolf Form", "humanoid", "", True),
        ("Pit Viper", "animal", "", False),
        ("Wolf the Bold", "humanoid", "", False),
        ("Borin", "humanoid", "CMD 14 (18 vs. bull rush or trip)", True),
        ("Strider", "animal", "CMD 14", False),
    ],
)
def test_four_legs_give_stability(play, block, name, kind, more, stable):
    text = block(more, who=f"Medium {kind}").replace("Bo", name, 1)
    assert ("stability" in play(text).feats) == stable


@pytest.mark.parametrize("name", ["strength damage", "blinded", "invisible", "raging", "webbed"])
def test_a_condition_is_never_taken_for_a_feat(play, block, name):
    bo = play(block(CLAW, f"SA {name}"))
    assert (bo.feats, bo.left_out) == ({}, (name,))


@pytest.mark.parametrize(
    ("lines", "save"),
    [
        (["Atk touch +3 melee (1d6 Str)", "SA strength damage"], {}),
        (["Atk touch +3 melee (1d4 plus 1d6 Str)"], {}),
        (
            [
                "Atk touch +3 melee (1d4 plus 1d6 Strength drain)",
                "SA strength drain",
                "Strength Drain (Su): A DC 14 Fortitude save, or lose 1d6 points of Strength.",
            ],
            {"save": "endure", "dc": 14},
        ),
    ],
)
def test_a_touch_harms_its_victims_strength(read, block, lines, save):
    [bo] = read(block(*lines, who="Medium undead"))
    harm = {"on": "hit", "when": "with touch", "condition": "strength damage", "rank": "1d6"}
    assert feat(bo, "bo strength damage") == {"trigger": harm | save}
    assert (bo.table["feats"], bo.left_out) == ({"bo strength damage": 1}, [])


def test_an_evil_cleric_is_not_said_to_turn_undead(read, block):
    [bo] = read(block("AL CE", who="human Clr5"))
    assert "rebuke undead" in bo.left_out
    assert "turn undead" not in " ".join(bo.assumed)


@pytest.mark.parametrize(
    ("lines", "left_out"),
    [
        (["SA fiery bite", "Feats Run"], []),
        (["SA heat", "Heat (Ex): Its jaws deal an extra 1d6 points of fire damage."], []),
        (["SA burn", "Burn (Ex): Extra fire damage unless a DC 12 save is made."], ["burn"]),
        (["SA vorpal bite"], ["vorpal bite"]),
    ],
)
def test_what_is_in_a_weapons_damage_is_not_left_out(read, block, lines, left_out):
    [bo] = read(block("Melee bite +5 (1d8 plus 1d6 fire)", *lines, who="Medium outsider"))
    assert bo.left_out == left_out


@pytest.mark.parametrize(
    ("race", "heading", "feats", "right"),
    [
        ("human", "save DC 13 + spell level, 15 + spell level for evocation", "", [16, 14, 14, 18]),
        ("human", "save DC 13 + spell level; evocation DC 14 + spell level", "", [15, 14, 14, 17]),
        ("human", "base DC = 13 + spell level", "Spell Focus (enchantment)", [14, 15, 14, 16]),
        ("gnome", "save DC 13 + spell level", "", [14, 14, 15, 16]),
        (
            "human",
            "DC 13 + spell level, 14 + spell level for evocation",
            "Spell Focus (evocation)",
            [15, 14, 14, 17],
        ),
        (
            "human",
            "CL 6th",
            "Spell Focus (evocation), Greater Spell Focus (evocation)",
            [15, None, None, 17],
        ),
    ],
)
def test_a_school_raises_a_dc_once(read, block, race, heading, feats, right):
    lines = f"Feats {feats}", f"Wizard Spells Prepared ({heading}): {SPELLS}"
    [bo] = read(block(*lines, who=f"{race} Evo6"))
    assert ([it.get("dc") for it in bo.table["spells"].values()], bo.left_out) == (right, [])


def test_every_spell_has_a_school():
    spells = [name for name, power in bundled_library().powers.items() if power.is_spell]
    names = {name.removesuffix(" spell").partition(" (")[0] for name in spells}
    assert not {name for name in names if not is_listed(name, *WORDS["schools"].values())}


def test_feats_follow_skills_after_an_ampersand(play, block):
    assert play(block("Skills & Feats: Spot +6; Cleave, Dodge.")).feats == {"cleave": 1, "dodge": 1}


def test_each_melee_line_is_an_alternative(play, block):
    lines = "Melee club +7 (1d6+2) or", "Melee dagger +5 (1d4+2) and", "2 hooves +3 each (1d6+1)"
    bo = play(block(*lines))
    assert [[blow.name for blow in it] for it in bo.full_attacks] == [["dagger", "hoof", "hoof"]]
    assert (bo.melee.name, bo.left_out) == ("club", ())


def test_a_wikis_template_is_a_stat_block(read, block):
    source = """{{Stat Block
    |name=Alley Stalker |size=Medium |type=[[SRD:Aberration Type|Aberration]]
    |hd=4d10+8 |hp=30 |init=+2 |speed=40 ft. |ac=15 |touch=12 |flat=13 |bab=+4 |grapple=+7
    |at=Bite +7 melee (1d8+4) |full_at=2 bites +7 melee (1d8+4) |sq=[[scent]], hardness 5
    |fort=+6 |ref=+5 |will=+2 |str=17 |dex=15 |con=15 |int=6 |wis=12 |cha=8 |cr=3
    }}"""
    _, stalker = read(f"{block()}\n\n{source}")
    keys = "type", "hp", "flat_footed_ac", "damage", "reflex", "charisma", "feats"
    assert [stalker.table[key] for key in keys] == [
        "aberration", 30, 13, "1d8+4", 5, 8, {"scent": 1},
    ]  # fmt: skip
    assert (stalker.name, stalker.left_out) == ("Alley Stalker", ["hardness"])


@pytest.mark.parametrize(("subtype", "race"), [("humans", "human"), ("reptilian", "reptilian")])
def test_a_subtype_in_the_plural_is_still_the_race(play, block, subtype, race):
    assert play(block(who=f"Medium humanoid ({subtype})")).race == race


def test_an_assumed_flat_footed_ac_is_explained_where_a_class_gives_uncanny_dodge(read, block):
    (barbarian,) = read(block(who="human Bbn2; Medium humanoid", ac="15"))
    (note,) = (one for one in barbarian.assumed if one.startswith("flat_footed_ac = 13"))
    assert "uncanny dodge" in note
