"""What a character's sheet says, as far as the viewing side may know it."""

from collections.abc import Iterable, Iterator, Mapping

from game.fight.combat.armour_class import lost_off_guard, touch_ac
from game.fight.combat.attack_modifiers import as_wielded
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.left_out import HEADING, left_out_of
from game.fight.state.modifiers import (
    grapple_modifiers,
    initiative_modifiers,
    save_modifiers,
    skill_modifiers,
)
from game.fight.state.scene import Scene
from game.ui.animation.stage import Stage
from game.ui.kit.rows import Row, Section, aside
from game.ui.kit.text import TIE
from game.ui.kit.theme import FAINT, GOLD, HINDER, INK, STRONG, Colour
from game.ui.kit.wording import capital, signed
from game.ui.play import spellbook
from game.ui.play.person_cards import duration, effect_name, feat_names, running_effects
from rules.d20.bonuses import Circumstances, Statistic
from rules.d20.creature import ABILITIES
from rules.d20.damage import Defences
from rules.d20.saves import PRINTED, Save, is_printed, shown_name
from rules.d20.weapon import Routine, Weapon
from rules.dice import Dice, Modifier, total

_SIZES = "Fine", "Diminutive", "Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan", "Colossal"
_PRINTED = {"fortitude": Save.ENDURE, "reflex": Save.DODGE, "will": Save.BRAVE}
_AMOUNTS: Mapping[str, Statistic] = {
    "Fast healing": "fast healing",
    "Spell resistance": "spell resistance",
    "Temporary hit points": "temporary hp",
    "Images": "images",
}
_SENSES = "low-light vision", "scent", "sees invisible"


def kind_of(who: Fighter) -> str:
    """Such as `Large giant, CE, 6 Hit Dice`."""
    creature, size = who.creature, _SIZES[max(0, min(who.profile.size + 4, len(_SIZES) - 1))]
    race = creature.race if creature.creature_type == "humanoid" else creature.creature_type
    dice = "1 Hit Die" if creature.hit_dice == 1 else f"{creature.hit_dice} Hit Dice"
    classless = creature.creature_type != "humanoid" and creature.character_class == "commoner"
    what = f"{size} {race} {'' if classless else creature.character_class}".strip()
    return ", ".join(filter(None, (what, creature.alignment, dice)))


def scores(who: Fighter) -> dict[str, tuple[int, int]]:
    """Each of `who`'s abilities as it is now, and as it usually is."""
    return {one: (getattr(who.profile.sheet, one), getattr(who.creature, one)) for one in ABILITIES}


def armour(who: Fighter) -> dict[str, tuple[int, int]]:
    """`who`'s three Armour Classes, each as it is now and as it usually is."""
    creature, bonus = who.creature, who.profile.bonus
    touch, wary = touch_ac(creature), "wary" in who.profile.traits
    flat = creature.ac - (0 if wary else lost_off_guard(who))
    return {
        "AC": (creature.ac + bonus("ac"), creature.ac),
        "Touch": (touch + bonus("ac", ("touch",)), touch),
        "Flat-footed": (flat + bonus("ac", () if wary else ("off guard",)), flat),
    }


def sections(stage: Stage, who: Fighter) -> list[Section]:
    """The parts of `who`'s sheet that have anything in them."""
    fight, own = stage.fight, stage.side in (None, who.side)
    secret = aside("Only his own side knows his skills, spells and items.")
    parts = {
        "Running effects": _effects(fight, who),
        "Attacks": _attacks(who),
        "Saves": _saves(fight, who),
        "Defences": _defences(who),
        "Senses and movement": _senses(who),
        "Feats and abilities": _feats(who),
        "Skills": _skills(who) if own else [secret],
        **(_powers(fight.scene, who) if own else {}),
        HEADING: _listed(left_out_of(who.creature, fight.scene.powers if own else {}), HINDER),
    }
    return _filled(parts)


def on_paper(scene: Scene, who: Fighter) -> list[Section]:
    """Those parts of `who`'s sheet that need no fight."""
    return _filled(
        {
            "Attacks": _attacks(who),
            "Defences": _defences(who),
            "Senses and movement": _senses(who),
            "Feats and abilities": _feats(who),
            "Skills": _skills(who),
            **_powers(scene, who),
        }
    )


def _filled(parts: Mapping[str, Iterable[Row]]) -> list[Section]:
    return [Section(name, rows) for name, part in parts.items() if (rows := tuple(part))]


def _listed(names: Iterable[str], colour: Colour = INK) -> list[Row]:
    words = ", ".join(names)
    return [Row(capital(words), colour=colour)] if words else []


def _effects(fight: Fight, who: Fighter) -> Iterator[Row]:
    for effect in running_effects(who):
        yield Row(capital(effect_name(effect)), duration(effect), STRONG, GOLD)
        if about := fight.scene.effects[effect.name].description:
            yield aside(about)


def _attacks(who: Fighter) -> Iterator[Row]:
    for weapon in who.profile.melee, who.creature.ranged:
        if weapon:
            yield from _blows(who, (weapon,), ("single attack",))
    for routine in who.profile.routines:
        yield Row("Full attack", style=STRONG)
        yield from _blows(who, routine, ("full attack",))
    grapple = signed(total(grapple_modifiers(who)))
    yield aside(f"Base attack {signed(who.creature.base_attack)}, grapple {grapple}")


def _blows(who: Fighter, routine: Routine, manner: Circumstances) -> Iterator[Row]:
    """A row for each weapon in `routine`, with the bonus of each of its blows."""
    bonuses: dict[tuple[str, str], list[str]] = {}
    for weapon in routine:
        facts = *weapon.circumstances, *who.profile.as_attacker, *manner
        attack = who.profile.modifiers("attack", (Modifier(weapon.name, weapon.attack),), facts)
        damage = _damage(as_wielded(weapon, who), who.profile.bonus("damage", facts))
        name = weapon.name + f" ({weapon.range} ft)" * bool(weapon.range)
        bonuses.setdefault((name, damage), []).append(signed(total(attack)))
    for (name, damage), each in bonuses.items():
        yield Row(f"{capital(name)} {'/'.join(each)}", damage)


def _damage(weapon: Weapon, bonus: int) -> str:
    dice = Dice(weapon.damage.count, weapon.damage.sides, weapon.damage.bonus + bonus)
    threat = f"/{weapon.threat}–20" * (weapon.threat < 20)
    multiplier = f"/×{weapon.multiplier}" * (weapon.multiplier != 2)
    return f"{dice}{threat}{multiplier}" + "".join(f" +{one.dice}" for one in weapon.extra)


def _saves(fight: Fight, who: Fighter) -> Iterator[Row]:
    """The game's six saves, under the names that `who`'s stat block printed if it did."""
    rules = fight.rules.saves
    names = {save: shown_name(rules, save) for save in Save}
    printed = all(is_printed(rules, who.creature, save) for save in _PRINTED.values())
    if printed:
        names = {
            save: f"{name} ({', '.join(names[one] for one in Save if PRINTED.get(one) == name)})"
            for name, save in _PRINTED.items()
        } | {Save.STRUGGLE: names[Save.STRUGGLE]}
    for save, name in names.items():
        # Against the target itself no difficulty is added, which leaves the bonus as d20 has it.
        modifiers = save_modifiers(fight, who, save, rules.target if printed else None)
        yield Row(capital(name), signed(total(modifiers)))


def _defences(who: Fighter) -> Iterator[Row]:
    profile, defences = who.profile, who.profile.defences or Defences()
    for reduction in defences.reductions:
        yield Row("Damage reduction", str(reduction))
    for one in defences.by_type:
        if one.resists:
            yield Row(f"Resists {one.type}", str(one.resists))
    if defences.regenerates_unless is not None:
        stopped = " or ".join(defences.regenerates_unless)
        yield Row(
            "Regeneration" + f", but for {stopped}" * bool(stopped), str(who.creature.regeneration)
        )
    for name, statistic in _AMOUNTS.items():
        if amount := profile.amount(statistic):
            yield Row(name, str(amount))
    notable = sorted(profile.immunities - {"disarming"})  # which goes without saying, for claws
    immune = [*(one.type for one in defences.by_type if one.immune), *notable]
    vulnerable = [one.type for one in defences.by_type if one.vulnerable]
    for how, kinds in ("Immune", immune), ("Vulnerable", vulnerable):
        if kinds:
            yield Row(f"{how} to {', '.join(dict.fromkeys(kinds))}")


def _senses(who: Fighter) -> Iterator[Row]:
    profile = who.profile
    reach = profile.reach_with(profile.melee)[1]
    yield Row(f"Speed {profile.speed} ft, reach {reach} ft")
    yield Row("Initiative", signed(total(initiative_modifiers(who))))
    darkvision = profile.amount("darkvision")
    senses = [f"darkvision {darkvision} ft"] * bool(darkvision)
    yield from _listed(senses + [sense for sense in _SENSES if sense in profile.traits])


def _feats(who: Fighter) -> list[Row]:
    return _listed(name for name in feat_names(who) if name not in _SENSES)


def _skills(who: Fighter) -> list[Row]:
    bonuses = {name: total(skill_modifiers(who, name)) for name in sorted(who.creature.skills)}
    return _listed(f"{name}{TIE}{signed(bonus)}" for name, bonus in bonuses.items())


def _powers(scene: Scene, who: Fighter) -> dict[str, list[Row]]:
    return {
        shelf.title: [
            Row(capital(one.name), one.note, colour=INK if one.left else FAINT)
            for one in shelf.entries
        ]
        for shelf in spellbook.shelves(scene, who)
    }
