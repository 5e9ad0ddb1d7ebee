"""Each layout is read, however it was pasted."""

import re
import textwrap

import pytest

from game.files.scenario.reading import open_scenario
from game.files.statblocks import creature_file
from tests.files.authoring import fighter, played, refusal, write
from tests.files.blocks import (
    HULK,
    LATE,
    OLD_TABLE,
    PARAGRAPH,
    SECTIONS,
    SHEET,
    SHIFTER,
    SIDE_BY_SIDE,
    TABLE,
)

MAIN = "hp", "hit_dice", "ac", "speed", "initiative", "base_attack", "strength", "spot"
MELEE = "weapon", "attack", "damage", "critical"


def values(creature, *keys):
    return [creature.table[key] for key in keys]


def bow(creature):
    return [creature.table["ranged"][key] for key in (*MELEE, "range")]


def numbers(creatures):
    return [(creature.name, creature.table, creature.left_out) for creature in creatures]


def test_the_table(read):
    [lurker] = read(TABLE)
    assert (lurker.name, values(lurker, *MAIN)) == ("Wharf Lurker", [26, 4, 14, 20, -1, 3, 18, 6])
    assert values(lurker, *MELEE) == ["flipper", 6, "1d8+4", "19-20/x2"]
    assert values(lurker, "size", "monster", "hide", "reach") == ["large", True, -2, 10]
    assert lurker.assumed == [
        "intelligence = 10, as no score is given",
        "that its flipper does untyped damage, as it is not a known weapon",
    ]
    assert (lurker.table["feats"], lurker.left_out) == ({"combat reflexes": 1}, ["Slime"])


def test_the_paragraph(read):
    [fenna] = read(PARAGRAPH)
    assert (fenna.name, values(fenna, *MAIN)) == ("Fenna Quill", [29, 6, 16, 30, 3, 3, 8, 8])
    assert values(fenna, *MELEE) == ["+1 fine rapier", 7, "1d6-1", "18-20/x2"]
    assert bow(fenna) == ["hand crossbow", 6, "1d4", "19-20/x2", 30]
    assert values(fenna, "race", "class", "skills") == ["half-elf", "rogue", {"perform": 5}]
    assert values(fenna, "sneak_attack", "death_attack") == [4, 1]


def test_the_sections(read):
    [reeve] = read(SECTIONS)
    assert (reeve.name, values(reeve, *MAIN)) == ("Toll Reeve", [30, 3, 17, 20, -1, 3, 16, 5])
    assert values(reeve, *MELEE, "hide") == ["mwk flail", 8, "1d8+3", "x2", -7]
    assert bow(reeve) == ["composite longbow", 2, "1d8+2", "x3", 110]
    [[sap]] = reeve.table["full_attack"]
    assert (sap["weapon"], sap["attack"], sap["nonlethal"], reeve.left_out) == (
        "sap",
        [6],
        True,
        [],
    )


def test_the_table_of_the_older_edition(play):
    bear = play(OLD_TABLE)
    assert [[(it.name, it.attack, str(it.damage)) for it in one] for one in bear.full_attacks] == [
        [("claw", 7, "1d6+5"), ("claw", 7, "1d6+5"), ("bite", 2, "1d8+2")]
    ]
    assert (str(bear.ranged.damage), bear.ranged.range, bear.ranged.thrown) == ("2d4+5", 120, True)
    assert (bear.creature_type, bear.space, bear.reach) == ("magical beast", 10, 5)
    assert (bear.base_attack, bear.touch_ac, bear.flat_footed_ac) == (7 - 5 + 1, 10, 14)
    assert (str(bear.reductions[0]), bear.spell_resistance) == ("15/magic", 13)
    assert {(it.type, it.resists, it.immune) for it in bear.defences} == {
        ("fire", 10, False),
        ("cold", 0, True),
    }
    assert bear.left_out == ("poison's later damage",)


def test_the_late_layout(read):
    [orla] = read(LATE)
    assert (orla.name, values(orla, *MAIN)) == ("Sister Orla", [37, 5, 19, 20, 1, 5, 14, 2])
    assert values(orla, "ac_bonuses", "damage_reduction", "resists", "spell_resistance") == [
        {"armour": 6, "shield": 2}, ["2/-"], {"fire": 5, "cold": 5}, 12,
    ]  # fmt: skip
    assert {"dodge", "mobility", "low-light vision"} < orla.table["feats"].keys()
    assert orla.table["powers"] == {
        "smite evil": {"uses": 2, "caster_level": 5},
        "lay on hands": {"uses": 10, "caster_level": 5},
        "turn undead": {"uses": 3 + 2, "caster_level": 5 - 3},
        "potion of cure light wounds": 2,
    }
    assert values(orla, "manacles", "look", "sex") == [1, "paladin", "female"]
    assert orla.left_out == ["Whirlwind Attack", "aura of courage, for his allies", "wand of web"]


def test_pcgens_sheet(read):
    [tam] = read(SHEET)
    assert (tam.name, values(tam, *MAIN)) == ("Tam Hollow", [15, 4, 13, 20, 2, 1, 8, -1])
    assert values(tam, *MELEE, "size") == ["+1 dagger small", 2, "1d3", "19-20/x2", "small"]
    assert bow(tam) == ["crossbow light", 4, "1d6", "19-20/x2", 80]
    assert values(tam, "flat_footed_ac", "reflex", "alignment", "sneak_attack") == [11, 5, "CG", 1]
    assert tam.table["spells"] == {
        "sleep": {"uses": 2, "spell_level": 1, "dc": 14},
        "scorching ray": {"uses": 1, "spell_level": 2},
    }
    assert values(tam, "caster_level", "powers") == [3, {"potion of cure light wounds": 2}]
    assert ("point-blank shot" in tam.table["feats"], tam.left_out) == (True, ["Far Shot"])


def test_each_column_has_its_own_defences_and_may_borrow_the_firsts_feats(read):
    human, hybrid = read(SHIFTER)
    assert "damage_reduction" not in human.table
    assert values(hybrid, "damage_reduction", "subtypes") == [
        ["10/silver"],
        ["human", "shapechanger"],
    ]
    assert values(hybrid, "attack", "finesse", "feats") == [5, True, {"scent": 1, "dodge": 1}]
    assert [table["attack"] for table in hybrid.table["full_attack"][0]] == [[4], [-1]]
    assert hybrid.left_out == ["Alternate form"]


def test_a_web_pages_markup_is_seen_through(read):
    table, _, prose = HULK.replace("TrackB", "Track<sup>B</sup>").partition("\n\n")
    name, *rows = table.replace("\t", "</th><td>").split("\n")
    marked = f"## {name}\n\n<table class='wide'>" + "".join(f"<tr><th>{r}</td></tr>" for r in rows)
    marked += "</table>\n\n" + prose.replace("Re", "**Re").replace("):", "):**")
    assert numbers(read(marked.replace("–", "&ndash;"))) == numbers(read(HULK))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_text_is_read_however_it_was_saved(read, encoding):
    text = "Zoé the Bold: HD 2d10+2; hp 17; Init –1; AC 15; Atk +5 melee (1d8+3/19–20/×3, axe)."
    [zoe] = read(text, encoding)
    assert (zoe.name, values(zoe, "initiative", "critical")) == ("Zoé the Bold", [-1, "19-20/x3"])


@pytest.mark.parametrize("gap", ["\t", "\n", " ", " | "])
def test_two_side_by_side(read, gap):
    cat, hound = read(SIDE_BY_SIDE.replace("\t", gap))
    assert (cat.name, values(cat, *MAIN)) == ("Gutter Cat", [2, 1, 14, 30, 2, 0, 3, 3])
    assert (hound.name, values(hound, *MAIN)) == ("Gutter Hound", [16, 3, 11, 40, -1, 2, 15, 1])
    assert values(cat, "size", "damage") + values(hound, "damage") == ["tiny", "1d2-4", "1d6+3"]


@pytest.mark.parametrize(
    "text", [TABLE, PARAGRAPH, SECTIONS, LATE], ids=["table", "paragraph", "sections", "late"]
)
def test_a_paste_from_a_pdf_gives_the_same_creature(read, text):
    clean = numbers(read(text.replace("–", "-")))
    for width in range(28, 90, 3):
        wrapped = "\r\n".join(textwrap.fill(line, width) for line in text.split("\n"))
        assert numbers(read("\ufeff" + wrapped.replace("fl", "ﬂ").replace("fi", "ﬁ"))) == clean
    assert numbers(read(text.replace("\t", "\n"))) == clean
    assert numbers(read(text.replace("fl", "ﬂ ").replace("Hide", "Hi-\nde"))) == clean
    assert numbers(read(text.replace("–", "−").replace(" ", "\u00a0"))) == clean


def test_many_in_one_file_become_templates_that_fight(read, tmp_path):
    texts = [TABLE, SECTIONS, PARAGRAPH, SIDE_BY_SIDE, OLD_TABLE, SHEET, LATE, HULK, SHIFTER]
    creatures = read("\n".join(texts))
    assert numbers(creatures) == [one for text in texts for one in numbers(read(text))]
    (tmp_path / "npcs.toml").write_text(creature_file(creatures), encoding="utf-8")
    cast = fighter("party", "Fenna Quill") + fighter("foes", "wharf lurker")
    scene = open_scenario(write(tmp_path, 'include = "npcs.toml"\n' + cast)).scene
    assert [role.creature.hp for role in scene.roles] == [29, 26]
    assert played(scene)[-1]["outcome"] != "timeout"


def test_every_number_that_is_not_given_is_owned_up_to(read):
    [tom] = read("CR 2; HD 6d8+6; AC 16; Str 10, Dex 14")
    assert (tom.name, values(tom, "hp", "initiative", "speed")) == ("Old Tom", [33, 2, 30])
    for key in "hp", "initiative", "speed", "base_attack", "wisdom", "fists":
        assert any(key in note for note in tom.assumed)


def test_nameless_blocks_keep_their_own_last_lines(read):
    block = "Hit Dice: 1d8 (4 hp)\nInitiative: +1\nArmor Class: 15\nAttack: Club +2 melee (1d6)\n"
    creatures = read(block * 2 + "CR 1; hp 4; Init +0; AC 9; Attack +2 melee (1d6, club)")
    assert [creature.name for creature in creatures] == ["Old Tom", "Old Tom 2", "Old Tom 3"]
    assert [creature.table["weapon"] for creature in creatures] == ["club"] * 3


def test_dice_that_lost_their_minus_sign_are_not_believed(read):
    [fenna] = read(PARAGRAPH.replace("1d6–1", "1d61"))
    assert "damage" not in fenna.table
    assert fenna.left_out[0] == "+1 fine rapier (1d61/18-20)"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param("hp 1; AC 1; Init 1\n" * 501, "limit of 500 stat blocks", id="too many"),
        ("Dear diary", "no stat block was found"),
        ("Bob: CR 1; hp 4; Init +0", "Bob: no Armor Class was found"),
        ("Bob: CR 1; hp 4; AC 10; Spd 900 ft.", "Bob, speed: it must be at most 300, not 900."),
        (SIDE_BY_SIDE.replace("+2\t–1", "+2"), "cannot be shared among 2 creatures"),
    ],
)
def test_refusals(read, text, message):
    assert message in refusal(read, text)


@pytest.mark.parametrize(
    ("weapon", "feet", "guessed"),
    [("short bow", 60, False), ("long-bow", 100, False), ("pistol", 10, True)],
)
def test_a_range_is_guessed_only_for_a_weapon_that_is_not_known(read, weapon, feet, guessed):
    [creature] = read(f"Imp CR 1\nDEFENSE\nAC 16\nhp 6 (1d10+1)\nOFFENSE\nRanged {weapon} +4 (1d4)")
    assert creature.table["ranged"]["range"] == feet
    assert ("look up the range" in " ".join(creature.assumed)) == guessed


def test_scores_that_follow_a_special_attack_are_not_called_left_out(read):
    [meg] = read("Meg: hp 22; Init +1; AC 14; SA rage 1/day; Str 16, Dex 12,\nCon 14, Int 8.")
    assert (meg.table["constitution"], meg.left_out) == (14, [])


def test_the_totals_in_an_abilitys_paragraph_are_no_second_creature(read):
    raging = "Rage (Ex): In a fury it has AC 14; hp 75; Init +2; Atk +11 melee (1d6+8, claw).\n"
    assert numbers(read(HULK + raging)) == numbers(read(HULK))


def test_prose_about_the_next_creature_is_not_this_ones(read):
    following = "\nImps\n\nSpell-Like Abilities: Each kind has its own.\n\nStench (Ex): All reek.\n"
    assert numbers(read(HULK + following)) == numbers(read(HULK))


def test_a_row_of_damage_may_count_its_weapons_again(read):
    counted = OLD_TABLE.replace("Claw 1d6+5, bite", "2 claws 1d6+5 and bite")
    assert numbers(read(counted)) == numbers(read(OLD_TABLE))


LABELS = r"(?m)^[A-Za-z /]+(?=:\t)|\b(?:Atk|Fort|Ref|Will|Str|Dex|Spd|SV|SA|Skills and Feats)\b"


@pytest.mark.parametrize("text", [TABLE, PARAGRAPH, LATE], ids=["table", "paragraph", "late"])
@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        (" ", "  "),
        (r"([,;:)])", r" \1"),
        (r"\(", "( "),
        ("/", " / "),
        (r"(?m)^(?=\w)", "\u2022 "),
        (r"(?m)^(?=[A-Z])", "- "),
        (r"[x\u00d7](?=\d)", "*"),
        (LABELS, lambda label: label[0].lower()),
        (LABELS, lambda label: label[0].upper()),
    ],
)
def test_a_block_that_is_typed_loosely_gives_the_same_creature(read, text, usual, typed):
    assert numbers(read(re.sub(usual, typed, text))) == numbers(read(text))


def test_a_block_may_be_typed_in_lower_case(read):
    [bo] = read("bo: hd 2d8; hp 9; ac 13; atk +4 melee (1d6+2, club); fort +3; feats: dodge")
    assert values(bo, "attack", "fortitude", "feats") == [4, 3, {"dodge": 1}]
