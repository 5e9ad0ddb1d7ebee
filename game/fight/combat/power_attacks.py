"""Powers that pick somebody out for harm: touches, rays, missiles, and images that fool them."""

from collections import defaultdict

from msgspec.structs import replace

from game.fight.combat import wards
from game.fight.combat.attack import ATTACKERS_ENDINGS, is_feinted_by, land
from game.fight.combat.attack_modifiers import aim
from game.fight.combat.casting import range_of
from game.fight.combat.delivery import Delivery, chance_to_get_through
from game.fight.combat.forecast import Outlook, after_ending, as_left, pooled, without_effects
from game.fight.combat.operations import deliver, foresee, roll_damage
from game.fight.state import events
from game.fight.state.effects import giving, weaken
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from rules.d20.ability_changes import size_modifier
from rules.d20.attack import Aim, critical_chance, hit_chance, roll_to_hit
from rules.d20.operations import Damage
from rules.d20.powers import Power
from rules.d20.weapon import Weapon
from rules.dice import Dice, Modifiers
from rules.value import Value

_NEVER = 1e-15  # a chance that is only rounding


class Volley(Value, frozen=True):
    """All of one use of a power that is sent at one `target`."""

    power: Power
    delivery: Delivery
    target: Fighter
    missiles: int = 1
    opens: bool = True  # its first missile is the first of all
    cover: Modifiers = ()  # for his save

    def aims(self, fight: Fight) -> list[Aim | None]:
        """The aim of each missile, if it needs one. Only the first of all can be a sneak attack."""
        if not self.power.attack:
            return [None] * self.missiles
        user, spent = self.delivery.owner, Outlook(1)
        first = self._aim(fight, user) if self.opens else None
        if first and self.missiles == 1:
            return [first]
        for ending in ATTACKERS_ENDINGS:
            spent = after_ending(fight, user, spent, ending)
        left = as_left(fight, user, spent)
        later = replace(first if first and left is user else self._aim(fight, left), extra=())
        return [first or later, *[later] * (self.missiles - 1)]

    def _aim(self, fight: Fight, user: Fighter) -> Aim:
        remote, weapon = self.power.attack == "remote", self._weapon(fight)
        taken = aim(fight, user, self.target, weapon, False, ("spell",))
        sneaking = (one for one in user.profile.extra_damage if "exposed" in one.when)
        wounds = self.delivery.impact.has(Damage)
        extra = [one.dice for one in sneaking if one.holds(taken.circumstances)]
        uncovered = tuple(one for one in taken.defence if one.reason not in ("cover", "soft cover"))
        return replace(
            taken,
            attack=taken.attack[:1] if remote else taken.attack,
            defence=uncovered if remote else taken.defence,
            damage=(),
            extra=tuple(extra) if wounds and not remote else (),
            may_be_critical=taken.may_be_critical and wounds,
        )

    def _weapon(self, fight: Fight) -> Weapon:
        """The power as a weapon. Its totals are from the sheet, to which `aim` adds any effects."""
        power, delivery = self.power, self.delivery
        creature, melee = delivery.owner.creature, power.attack == "melee touch"
        finesse = melee and creature.melee.finesse
        bonus = creature.base_attack + size_modifier(creature.size)
        bonus += creature.bonus("strength" if melee and not finesse else "dexterity")
        damage = next((one for one in delivery.impact.operations if isinstance(one, Damage)), None)
        return Weapon(
            power.through or power.name,
            delivery.amount(fight, power.attack_bonus).bonus if power.attack_bonus else bonus,
            delivery.amount(fight, damage.amount) if damage else Dice(0, 1),
            range=0 if melee else max(5, range_of(fight, power, delivery.owner)),
            damage_type=damage.type if damage else "untyped",
            finesse=finesse,
            touch=power.attack != "remote",
        )

    def images(self) -> int:
        fooled = "blind" not in self.delivery.owner.profile.traits
        return self.target.profile.amount("images") if fooled else 0

    def unresisted(self) -> Delivery:
        """The delivery of a later missile, once one has overcome spell resistance."""
        return replace(self.delivery, impact=replace(self.delivery.impact, spell_resistance=False))


def strike(fight: Fight, volley: Volley) -> None:
    """Send each missile of `volley`. Spell resistance stops all of them or none."""
    user, target, delivery = volley.delivery.owner, volley.target, volley.delivery
    if "warded" in target.profile.traits and not wards.passes(fight, user, target):
        return
    for taken in volley.aims(fight):
        if target.dead:
            return
        if taken:
            taken = replace(taken, images=volley.images())
            blow = roll_to_hit(fight.roller(user, "attack", about=target.name), taken)
            attacked = fight.turn.attacked
            land(fight, user, target, taken, blow, "spell")
            if volley.power.action in ("free", "move"):
                fight.turn.attacked = attacked  # he has still to make his own
            if not blow.hit:
                continue
            delivery = replace(delivery, critical=blow.critical, extra=taken.extra)
        elif _finds_an_image(fight, volley):
            continue
        if not deliver(fight, delivery, target, roll_damage(fight, delivery), volley.cover):
            return
        delivery = volley.unresisted()


def _finds_an_image(fight: Fight, volley: Volley) -> bool:
    """Roll whether a missile with no attack roll goes to an image. One that wounds destroys it."""
    user, target, images = volley.delivery.owner, volley.target, volley.images()
    if not images or fight.roller(user, "attack").die(images + 1) == 1:
        return False
    fight.events.append(
        events.Magic(fight.round, user.id, "image", volley.power.name, target.id, False)
    )
    if volley.delivery.impact.has(Damage):
        weaken(fight, target, giving(target, "images"), 1)
    return True


def foresee_strikes(fight: Fight, volley: Volley, outlook: Outlook) -> list[Outlook]:
    """What `strike` may make of one `outlook` for its target."""
    through = chance_to_get_through(fight, volley.delivery, volley.target)
    user, target, aims = volley.delivery.owner, volley.target, volley.aims(fight)
    dares = wards.chance_to_pass(fight, user, target)
    balked = _scaled(outlook, 1 - dares)
    if aims[0] and is_feinted_by(target, user, aims[0]):
        outlook = after_ending(fight, target, outlook, "attacked by source")
    ways = (True, dares * through), (False, dares * (1 - through))
    return [balked] + [
        later
        for lands, chance in ways
        if chance
        for later in _foresee_volley(fight, volley, aims, _scaled(outlook, chance), lands)
    ]


def _scaled(outlook: Outlook, share: float) -> Outlook:
    return replace(outlook, chance=outlook.chance * share)


def _foresee_volley(
    fight: Fight, volley: Volley, aims: list[Aim | None], outlook: Outlook, lands: bool
) -> list[Outlook]:
    """The outlooks after every missile, followed apart for each number of images still left."""
    target, by_images = volley.target, {volley.images(): [outlook]}
    over: list[tuple[int, Outlook]] = []
    unresisted = volley.unresisted()
    for taken in aims:
        after: dict[int, list[Outlook]] = defaultdict(list)
        for images, outlooks in by_images.items():
            plain, critical, image = _ways(volley, taken, images)
            for left, chance in (images, 1 - plain - critical - image), (images - 1, image):
                if chance > _NEVER:
                    after[left] += [_scaled(one, chance) for one in outlooks]
            for is_critical, chance in (False, plain), (True, critical):
                if not chance:
                    continue
                extra = taken.extra if taken else ()
                delivery = replace(unresisted, critical=is_critical, extra=extra)
                struck = [_scaled(one, chance) for one in outlooks]
                if lands:
                    after[images] += foresee(fight, delivery, target, struck, volley.cover)
                else:
                    over += [(images, one) for one in struck]
        by_images = {
            left: pooled([one for one in ways if one.chance > _NEVER])
            for left, ways in after.items()
        }
        by_images = {left: ways for left, ways in by_images.items() if ways}
    over += [(left, one) for left, outlooks in by_images.items() for one in outlooks]
    spell = [giving(target, "images")] if volley.images() else []
    return [one if left else without_effects(fight, target, one, *spell) for left, one in over]


def _ways(volley: Volley, taken: Aim | None, images: int) -> tuple[float, float, float]:
    """The chances of a plain hit, a critical hit and the end of one of so many `images`."""
    if taken is None:
        real = 1 / (images + 1)
        return real, 0, (1 - real) * volley.delivery.impact.has(Damage)
    taken = replace(taken, images=images)
    hit, critical = hit_chance(taken), critical_chance(taken)
    return float(hit - critical), float(critical), float(hit * images)
