"""Everything that bears on an attack, itemised once for the roll, the odds and the telling."""

from game.fight.awareness import known_to
from game.fight.fighter import Fighter
from game.fight.scene import TOWNSFOLK
from game.fight.state import Fight
from game.fight.stealth import nerves
from game.street.cover import NO_COVER, TOTAL_COVER, Cover, Shot, melee_cover
from game.street.street import Square
from rules.combat import Aim
from rules.creature import Weapon
from rules.dice import Modifiers, modifier
from rules.powers import Condition


def _cover_from_shot(fight: Fight, start: Square, target: Square, side: str) -> Cover:
    """Someone unseen by the attacker's `side` is no shield, or the odds would betray him."""
    within = fight.rules.combat.low_cover_within

    def occupied(square: Square) -> bool:
        if (person := fight.on(square)) is None:
            return False
        other = fight.fighters.get(person)
        return other is None or known_to(fight, side, other)

    return Shot(fight.layout, start, target, occupied, within).cover()


def aim(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    nonlethal: bool,
    charging: bool = False,
    touch: bool = False,
) -> Aim:
    rules = fight.rules.combat
    attack = weapon.to_hit
    if nonlethal != weapon.nonlethal:
        attack += (modifier("nonlethal" if nonlethal else "lethal", rules.other_damage),)
    if charging:
        attack += (modifier("charge", rules.charge),)
    if attacker.conditions or attacker.prone or attacker.grappling:
        attack += _hindrances(fight, attacker, weapon)
    unseen = target.side != TOWNSFOLK and attacker.id not in fight.intel[target.side].seen
    if unseen := unseen and attacker.hiding is not None:
        attack += (modifier("unseen", rules.unseen_attacker),)
    flanking = not weapon.range and flanks(fight, attacker, attacker.at, target)
    if flanking:
        attack += (modifier("flanking", rules.flanking),)
    if weapon.range:
        attack += _range_penalties(fight, attacker, target, weapon)

    off_guard = "unaware" if unseen else _off_guard(fight, attacker, target)
    defence = _defence(fight, attacker, target, weapon, off_guard, touch)
    miss_chance = fight.layout.concealing[target.at] and _miss_chance(fight, attacker.at, target.at)
    sneak_dice = 0
    if attacker.creature.sneak_attack and (flanking or off_guard) and not miss_chance:
        near = fight.layout.distance(attacker.at, target.at) <= rules.sneak_attack_range
        if near and (weapon.nonlethal or not nonlethal):
            sneak_dice = attacker.creature.sneak_attack
    return Aim(weapon, attack, defence, nonlethal, miss_chance, sneak_dice)


def _hindrances(fight: Fight, attacker: Fighter, weapon: Weapon) -> Modifiers:
    rules, modifiers = fight.rules.combat, list(nerves(fight, attacker))
    if Condition.BLESSED in attacker.conditions:
        modifiers.append(modifier("blessed", rules.blessed))
    if attacker.prone and not weapon.range:
        modifiers.append(modifier("prone", -rules.prone))
    if attacker.grappling:
        modifiers.append(modifier("grappling", rules.weapon_in_grapple))
    return tuple(modifiers)


def _range_penalties(fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon) -> Modifiers:
    rules, layout, modifiers = fight.rules.combat, fight.layout, []
    if increments := max(0, layout.distance(attacker.at, target.at) - 1) // weapon.range:
        modifiers.append(modifier("range", increments * rules.range_penalty))
    if target.active and any(
        ally.side == attacker.side
        and ally is not attacker
        and target.id in fight.foes_of(ally)
        and melee_cover(layout, ally.at, target.at) is not TOTAL_COVER
        for ally in fight.standing
    ):
        modifiers.append(modifier("into melee", rules.into_melee))
    return tuple(modifiers)


def _off_guard(fight: Fight, attacker: Fighter, target: Fighter) -> str | None:
    """Why the target is denied his Dexterity bonus, if he is."""
    if target.fallen:
        return "helpless"
    if target.flat_footed:
        return "flat-footed"
    if target.bound or (target.grappling and attacker.id not in target.grappling):
        return "held"
    if not attacker.role.suspected and target.side != TOWNSFOLK:
        return None if attacker.id in fight.intel[target.side].foes else "unaware"
    return None


def _defence(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    off_guard: str | None,
    touch: bool,
) -> Modifiers:
    rules, creature = fight.rules.combat, target.creature
    defence = creature.defence
    if touch:
        defence = (modifier("touch AC", min(creature.ac, 10 + creature.bonus("dexterity"))),)
    if target.fallen:
        lost = rules.helpless_dexterity - creature.bonus("dexterity")
        defence += (modifier("helpless", lost + (0 if weapon.range else rules.helpless)),)
    elif off_guard and creature.bonus("dexterity") > 0:
        defence += (modifier(off_guard, -creature.bonus("dexterity")),)
    if target.prone and not target.fallen:
        defence += (modifier("prone", rules.prone if weapon.range else -rules.prone),)
    if target.pinned_by is not None and attacker.id not in target.grappling:
        defence += (modifier("pinned", rules.pinned),)
    if target.charged:
        defence += (modifier("charged", rules.charge_ac),)
    if weapon.range:
        shelter = _cover_from_shot(fight, attacker.at, target.at, attacker.side)
    else:  # the fallen occupy no square, so one may be struck from on top of him
        shelter = (
            NO_COVER
            if attacker.at == target.at
            else melee_cover(fight.layout, attacker.at, target.at)
        )
    if shelter:
        defence += (modifier("soft cover" if shelter is Cover.SOFT else "cover", rules.cover),)
    return defence


def _miss_chance(fight: Fight, start: Square, target: Square) -> int:
    rules = fight.rules.combat
    return rules.concealment if fight.sees(start, target) else rules.total_concealment


def threatens(fight: Fight, fighter: Fighter, target: Fighter, square: Square) -> bool:
    """Whether he is able and willing to strike the target on a square."""
    return (
        fighter.active
        and not (fighter.creature.melee.unarmed or fighter.grappling)
        and target.id in fight.foes_of(fighter)
        and melee_cover(fight.layout, fighter.at, square) is not TOTAL_COVER
    )


def flanks(fight: Fight, attacker: Fighter, start: Square, target: Fighter) -> bool:
    """Whether, from `start`, he would have a friend on the target's opposite side or corner."""
    opposite = 2 * target.at - start
    if not 0 <= opposite < len(fight.layout.moves):
        return False
    friend = fight.fighters.get(fight.crowd.on[opposite])
    return friend is not None and _gives_flank(fight, friend, attacker, target)


def _gives_flank(fight: Fight, friend: Fighter, attacker: Fighter, target: Fighter) -> bool:
    return (
        friend is not attacker
        and threatens(fight, friend, target, target.at)
        and known_to(fight, attacker.side, friend)
    )


def flanking_squares(
    fight: Fight, attacker: Fighter, target: Fighter, near: Square
) -> list[Square]:
    """The squares one step from `near` from which he would flank, whoever is on them."""
    at, beside, squares = target.at, fight.layout.beside, []
    for friend in fight.standing:
        if friend.side != target.side and friend.at - at in beside:
            square = 2 * at - friend.at
            handy = fight.layout.moves[near] & beside.get(square - near, 0)
            if handy and _gives_flank(fight, friend, attacker, target):
                squares.append(square)
    return squares
