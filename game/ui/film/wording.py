"""What a film says of a clash, in words that need no knowledge of the rules."""

from msgspec.structs import replace

from game.expert.wording import listed
from game.fight.narration.narrator import counted
from game.fight.narration.spells import spoken
from game.fight.state import events
from game.ui.animation.weapon_looks import melee_look, stroke_of
from game.ui.film.clashes import Clash
from game.ui.film.reel import Reel
from game.ui.film.shots import Words
from game.ui.kit.theme import GOLD, HARM, HELP, SOFT, VIOLET
from game.ui.kit.wording import capital
from rules.d20.attack import Aim
from rules.d20.injury import CONSCIOUS, Health
from rules.d20.weapon import Weapon

_LEFT = {
    Health.DEAD: "is dead",
    Health.DYING: "falls, dying",
    Health.STABLE: "falls",
    Health.UNCONSCIOUS: "is knocked out",
}
_VERBS = {"stab": "stabs", "cut": "cuts", "punch": "punches", "claw": "claws", "bite": "bites"}


def names(reel: Reel, people: list[int]) -> str:
    return listed([reel.name(person) for person in people])


def a_weapon(weapon: Weapon) -> str:
    """Such as "a stiletto", "an axe" or "bare hands"."""
    if weapon.unarmed:
        return "bare hands"
    article = "an " if weapon.name[:1].casefold() in "aeiou" else "a "
    plural = weapon.name.endswith("s") and not weapon.name.endswith("ss")
    return article * (not plural) + weapon.name


def means(reel: Reel, clash: Clash) -> str:
    """What did the harm in `clash`, such as "a stiletto" or "poison"."""
    match clash.cause:
        case events.Attack(aim=aim):
            return a_weapon(aim.weapon)
        case events.Use(power=power):
            return spoken(reel.narrator, power)
    harms = clash.each(events.Harm)
    return spoken(reel.narrator, harms[0].source) if harms else ""


def prelude(reel: Reel, clash: Clash) -> Words | None:
    """What is said as `clash` begins, if its outcome should wait."""
    doer, target = reel.name(clash.doer), reel.name(clash.target)
    match clash.cause:
        case events.Attack(aim=aim):
            verb = "takes aim at" if aim.weapon.range else "goes for"
            return Words(f"{doer} {verb} {target}", f"With {a_weapon(aim.weapon)}")
        case events.Act(act="drink"):
            return Words(f"{doer} drinks")
    return None


def outcome(reel: Reel, clash: Clash) -> Words:
    match clash.cause:
        case events.Attack():
            return _attack(reel, clash, clash.cause)
        case events.Use():
            return _use(reel, clash, clash.cause)
        case events.Act(act="drink") if saves := clash.each(events.Save):
            return _drink(reel, clash, saves[0])
        case events.Act():
            return Words(_told(reel, clash.cause), _toll(reel, clash))
    return _mishap(reel, clash)


def _told(reel: Reel, event: events.Event) -> str:
    line = reel.narrator.tell(event)
    return line.text.removesuffix(".") if line else ""


def _toll(reel: Reel, clash: Clash) -> str:
    """Whom `clash` has put down, or else hurt."""
    felled, damage = clash.felled, clash.damage
    if len(felled) == 1:
        overreached = isinstance(clash.cause, events.Attack) and felled[0] == clash.doer
        fall = f"{reel.name(felled[0])} {_LEFT[clash.healths[felled[0]]]}"
        return f"It is too much: {fall}" if overreached else fall
    if felled:
        return f"{names(reel, felled)} fall"
    if len(damage) == 1:
        return f"{names(reel, list(damage))} is hurt, but still standing"
    return f"{names(reel, list(damage))} are hurt" if damage else ""


def _attack(reel: Reel, clash: Clash, attack: events.Attack) -> Words:
    doer, target, weapon = reel.name(attack.fighter), reel.name(attack.target), attack.aim.weapon
    if not (damage := clash.damage.get(attack.target)):
        verb = "does no harm to" if attack.blow.hit else "misses"
        return Words(f"{doer} {verb} {target}", f"With {a_weapon(weapon)}", SOFT)
    health = clash.healths.get(attack.target) if attack.target in clash.felled else None
    verbs = {Health.DEAD: "kills", Health.UNCONSCIOUS: "knocks out"}
    verb = verbs[health] if health in verbs else _verb(attack.aim)
    says_it = verb in (f"{weapon.name}s", "punches")  # as in "bites", with a bite
    headline = f"{doer} {verb} {target}" + f" with {a_weapon(weapon)}" * (not says_it)
    marks = ["critical hit"] * attack.blow.critical + [one.reason for one in attack.aim.extra]
    how = capital(f"{', '.join(marks)}: " * bool(marks) + f"{damage} damage")
    down = reel.before(clash.start).person(attack.target).fallen
    state = "" if health in verbs or down else _toll(reel, clash)
    return Words(headline, ". ".join(filter(None, (how, state))), HARM)


def _verb(aim: Aim) -> str:
    weapon = aim.weapon
    if weapon.range:
        return "hits" if weapon.thrown else "shoots"
    with_the_flat = aim.nonlethal and not weapon.nonlethal
    return "strikes" if with_the_flat else _VERBS.get(stroke_of(melee_look(weapon)), "strikes")


def _use(reel: Reel, clash: Clash, use: events.Use) -> Words:
    doer, target, power = reel.name(use.fighter), reel.name(use.target), means(reel, clash)
    if use.success and not use.felt:
        return Words(f"{doer} slips {power} into {target}'s cup", colour=VIOLET)
    if heals := clash.each(events.Heal):
        healed = names(reel, [heal.fighter for heal in heals])
        up = any(health in CONSCIOUS for health in clash.healths.values())
        return Words(f"{doer} heals {healed}", f"{healed} comes round" * up, HELP)
    caught = {one.fighter for one in clash.each(events.Condition) if one.begins}
    held = f"It takes hold of {counted(len(caught), 'person', 'people')}" * (len(caught) > 1)
    return Words(
        _told(reel, replace(use, defensively=False)),
        _toll(reel, clash) or held,
        HARM if clash.damage else VIOLET,
    )


def _drink(reel: Reel, clash: Clash, save: events.Save) -> Words:
    name, poison = reel.name(save.fighter), spoken(reel.narrator, save.against)
    if clash.damage:
        return Words(f"{name} drinks the {poison}", _toll(reel, clash), HARM)
    return Words(f"{name} drinks the {poison}", "It does no harm", GOLD)


def _mishap(reel: Reel, clash: Clash) -> Words:
    """What befell somebody with no hand in it, such as bleeding or a poison found in time."""
    name, cause = reel.name(clash.target), means(reel, clash)
    if Health.DEAD in clash.healths.values():
        bled = f"{name} bleeds to death" if cause == "bleeding" else f"{name} dies"
        return Words(bled, f"Of {cause}" * (cause not in ("", "bleeding")), HARM)
    if clash.healths.get(clash.target or 0) is Health.STABLE and not clash.damage:
        return Words(f"{name} stops bleeding", colour=HELP)
    if clash.felled:
        return Words(_toll(reel, clash), f"From {cause}", HARM)
    if isinstance(save := clash.cause, events.Save) and save.success and not clash.damage:
        found = spoken(reel.narrator, save.against)
        return Words(f"{name} notices the {found} in time", "The cup is never drunk", HELP)
    return Words(_told(reel, clash.happened[-1]))
