"""Aiding another: getting in a foe's way, so that a friend hits him or is not hit."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Self

from game.fight.actions.command import ANYONE, Choice, OnPerson, Telling
from game.fight.actions.targeting import Survey, in_reach
from game.fight.combat.forecast import Chance
from game.fight.combat.reach import can_strike, in_striking_distance
from game.fight.combat.routines import melee_weapon
from game.fight.mob import deeds
from game.fight.mob.deeds import Doing
from game.fight.state import events
from game.fight.state.fight import Assist, Fight
from game.fight.state.fighter import Fighter
from rules.attitude import Deed
from rules.d20.attack import hits
from rules.dice import Modifier, Modifiers, total


def friends_against(fight: Fight, actor: Fighter, foe: Fighter) -> list[Fighter]:
    """Those of `actor`'s side who are in melee with `foe`."""
    return [
        friend
        for friend in in_striking_distance(fight, foe)
        if friend.side == actor.side
        and friend is not actor
        and can_strike(fight, friend, foe, friend.profile.melee)
    ]


class AidAnother(OnPerson, frozen=True):
    """An attack roll against AC 10, for a bonus on the next blow between `friend` and the target.

    It is the friend's blow, or if the aid `shields` him, the target's.
    """

    friend: int = ANYONE
    shields: bool = False

    needs = ("melee", "other actions")
    acts = (
        Telling(
            "harry",
            "{0} harries {1}, and makes an opening for {2}.",
            "{0} harries {1} to no purpose.",
            captions=("Harries", "No opening"),
            felt=True,
        ),
        Telling(
            "shield",
            "{0} shields {2} from {1}.",
            "{0} cannot shield {2} from {1}.",
            captions=("Shields", "Brushed aside"),
            felt=True,
        ),
    )

    def refuse_target(self, fight: Fight, actor: Fighter, target: Fighter) -> str | None:
        if not target.active or target.id not in fight.foes_of(actor):
            return f"{actor.name} is not fighting {target.name}."
        engaged = any(one.id == self.friend for one in friends_against(fight, actor, target))
        return None if engaged else f"That friend is not in melee with {target.name}."

    def modifiers(self, actor: Fighter) -> Modifiers:
        weapon = melee_weapon(actor)
        base = Modifier(weapon.name, weapon.attack)
        return actor.profile.modifiers("attack", (base,), ("melee",))

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        foe = fight.fighters[self.target]
        check = fight.roller(actor, "attack", "roll to aid another").check(self.modifiers(actor))
        helps = hits(check.d20, check.total - check.d20, fight.rules.combat.aid_ac)
        fight.face(actor, foe.at)
        act = "shield" if self.shields else "harry"
        fight.events.append(
            events.Act(fight.round, actor.id, act, foe.id, helps, check, friend=self.friend)
        )
        if helps:
            fight.assists += (Assist(actor.id, self.friend, foe.id, self.shields),)
        deeds.commit(fight, actor, self.doings(fight, actor))

    def doings(self, fight: Fight, actor: Fighter) -> list[Doing]:
        return [] if self.shields else [Doing(Deed.VIOLENCE, fight.person(self.target))]

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        modifiers = self.modifiers(actor)
        bonus, ac = total(modifiers), fight.rules.combat.aid_ac
        faces = sum(hits(d20, bonus, ac) for d20 in range(1, 21))
        gain = f"{fight.rules.combat.aid:+} {'AC' if self.shields else 'to hit'}"
        return [Chance(f"to aid him: {gain}, for one blow", Fraction(faces, 20), modifiers)]

    def label(self, fight: Fight) -> str:
        name = fight.fighters[self.friend].name if self.friend in fight.fighters else "a friend"
        return f"Shield {name}" if self.shields else f"Harry, for {name}"

    @classmethod
    def forms(cls, fight: Fight, actor: Fighter) -> Sequence[Self]:
        foes = [foe for foe in fight.visible_foes(actor) if in_reach(fight, actor, foe)]
        friends = {one.id: None for foe in foes for one in friends_against(fight, actor, foe)}
        return [cls(ANYONE, friend, shields) for friend in friends for shields in (False, True)]

    @classmethod
    def choices(cls, survey: Survey, stealthy: bool) -> Iterable[Choice]:
        forms = cls.forms(survey.fight, survey.actor)
        return [Choice((form,), people) for form in forms if (people := form.targets(survey))]

    def fits_person(self, fight: Fight, person: int) -> bool:
        return self.refuse_target(fight, fight.decider, fight.person(person)) is None
