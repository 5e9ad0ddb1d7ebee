"""Stat blocks of our own making, in each layout."""

TABLE = """Wharf Lurker
Size/Type:\tLarge Aberration
Hit Dice:\t4d8+8 (26 hp)
Initiative:\t–1
Speed:\t20 ft. (4 squares), swim 40 ft.
Armor Class:\t14 (–1 size, –1 Dex, +6 natural), touch 8, flat-footed 14
Base Attack/Grapple:\t+3/+11
Attack:\tFlipper +6 melee (1d8+4/19–20 plus slime) or javelin +1 ranged (1d8+4/×3)
Full Attack:\t2 flippers +6 melee (1d8+4/19–20 plus slime)
Space/Reach:\t10 ft./10 ft.
Special Attacks:\tSlime
Special Qualities:\t—
Saves:\tFort +3, Ref +0, Will +5
Abilities:\tStr 18, Dex 8, Con 15, Int —, Wis 12, Cha 5
Skills:\tHide –2*, Spot +6, Swim +12
Feats:\tImproved Initiative, Combat Reflexes
Level Adjustment:\t—

It spins nets of weed (AC 12, hp 5) under the piers.
"""

PARAGRAPH = """Fenna Quill: Female half-elf Rog5/Asn1; CR 6; Medium humanoid (elf); HD 6d6+6; \
hp 29; Init +3; Spd 30 ft.; AC 16, touch 13, flat-footed 13; Base Atk +3; Grp +2; Atk +7 melee \
(1d6–1/18–20, +1 fine rapier) or +6 ranged (1d4/19–20, hand crossbow); SA sneak attack +4d6, \
death attack; SQ evasion; AL NE; SV Fort +2, Ref +9, Will +1; Str 8, Dex 17, Con 12, Int 14, \
Wis 10, Cha 13.
Skills and Feats: Disguise +9, Hide +12, Perform (flute) +5, Spot +8; Weapon Finesse.
"""

SECTIONS = """Toll Reeve CR 2
XP 600
Male dwarf fighter 3
LN Medium humanoid (dwarf)
Init –1; Senses darkvision 60 ft.; Perception +5
DEFENSE
AC 17, touch 9, flat-footed 17 (+8 armor, –1 Dex)
hp 30 (3d10+9)
Fort +6, Ref +0, Will +3
OFFENSE
Speed 20 ft.
Melee mwk flail +8 (1d8+3) or sap +6 (1d6+3 nonlethal)
Ranged composite longbow (+2 Str) +2 (1d8+2/×3)
TACTICS
Before Combat He drinks a potion.
Base Statistics Without it, his statistics are Init –2; AC 15; hp 24; Melee flail +6 (1d8+1).
STATISTICS
Str 16, Dex 9, Con 16, Int 10, Wis 14, Cha 8
Base Atk +3; CMB +6; CMD 15
Feats Power Attack, Weapon Focus (flail)
Skills Intimidate +5, Perception +5, Stealth –7; Racial Modifiers +2 Appraise
Languages Common, Dwarven
"""

SIDE_BY_SIDE = """\tGutter Cat\tGutter Hound
\tTiny Animal\tMedium Animal
Hit Dice:\t1/2 d8 (2 hp)\t2d8+2 plus 1d10 (16 hp)
Initiative:\t+2\t–1
Speed:\t30 ft. (6 squares), climb 10 ft.\t40 ft. (8 squares)
Armor Class:\t14 (+2 size, +2 Dex), touch 14, flat-footed 12\t11 (+2 natural, –1 Dex)
Base Attack/Grapple:\t+0/–12\t+2/+4
Attack:\tClaw +4 melee (1d2–4)\tBite +4 melee (1d6+3)
Abilities:\tStr 3, Dex 15, Con 10, Int 2, Wis 12, Cha 7\tStr 15, Dex 9, Con 13, Int 2, Wis 9, Cha 6
Skills:\tHide +14, Spot +3\tSpot +1
"""
