"""Stat blocks for the tests of the library."""

BULLY = (
    "Dock Bully: Male human War2; CR 1; HD 2d8+2; hp 11; Init +1; Spd 30 ft.; AC 13; "
    "Atk +4 melee (1d6+2, club); SV Fort +4, Ref +1, Will +0; "
    "Str 14, Dex 12, Con 12, Int 9, Wis 10, Cha 8."
)
WEAVER = """Attic Weaver CR 1
N Medium vermin
Init +3; Senses darkvision 60 ft.; Perception +4
AC 14, touch 13, flat-footed 11
hp 9 (2d8)
Fort +3, Ref +3, Will +0
Speed 30 ft.
Melee bite +4 (1d6 plus poison)
Str 11, Dex 17, Con 10, Int -, Wis 10, Cha 2
Poison (Ex) Bite-injury; save Fort DC 13; frequency 1/round for 4 rounds; effect 1d2 Str.
"""
