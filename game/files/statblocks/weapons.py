"""Chooses a creature's one melee and one ranged attack from those that its stat block lists."""

from game.files.content.tables import Table
from game.files.statblocks.attacks import LEAST_RANGE, LIGHT, Attack, read_attacks, usual_range


def arm(values: dict[str, str], table: Table, assumed: list[str], left_out: list[str]) -> None:
    """Put into `table` the first melee and first ranged attack in `values`, as the usual ones."""
    attacks = _listed(values, left_out)
    usable = [attack for attack in attacks if attack.damage]
    melee = next((attack for attack in usable if not attack.ranged), None)
    ranged = next((attack for attack in usable if attack.ranged), None)
    if melee:
        table |= _weapon(melee) | ({"light": True} if LIGHT.search(melee.weapon) else {})
    else:
        assumed.append("fists, from base attack and Strength, as no melee attack could be read")
    if ranged:
        usual = usual_range(ranged.weapon)
        table["ranged"] = _weapon(ranged) | {"range": ranged.range or usual or LEAST_RANGE}
        if not ranged.range:
            why = "as is usual for" if usual else "the least there is: look up the range of"
            assumed.append(f"range = {table['ranged']['range']} ft, {why} {ranged.weapon}")
    for attack in attacks:
        if attack is melee or attack is ranged:
            left_out += [f"of its {attack.weapon}: {extra}" for extra in attack.extras]
        else:
            left_out.append(
                f"{'another' if attack.damage else 'an unreadable'} attack: {attack.text}"
            )


def _listed(values: dict[str, str], left_out: list[str]) -> list[Attack]:
    single, full = values.get("attack", ""), values.get("full attack", "")
    if single and full and full.casefold() not in single.casefold():
        left_out.append(f"full attack, as a turn has one attack: {full[:200]}")
    attacks = []
    texts = single or full, values.get("melee", ""), values.get("ranged", "")
    for text, ranged in zip(texts, (False, False, True), strict=True):
        found, rest = read_attacks(text, ranged=ranged)
        attacks += found
        if rest and not rest.startswith(("Str ", "Reach ")):
            left_out.append(f"an unreadable attack: {rest[:100]}")
    return attacks


def _weapon(attack: Attack) -> Table:
    table: Table = {"weapon": attack.weapon, "attack": attack.bonus, "damage": attack.damage}
    table["critical"] = attack.critical
    return table | ({"nonlethal": True} if attack.nonlethal else {})
