"""What a guard says: a challenge to a stranger beside a body, and a word to a straying ward."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.fight.actions.command import OnPerson, Telling
from game.fight.actions.targeting import NOBODY_THERE, Survey, find, refuse_hearing
from game.fight.combat.forecast import Chance
from game.fight.combat.reach import feet_between
from game.fight.mob import deeds
from game.fight.perception import awareness
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import skill_modifiers
from game.fight.state.scene import PARTY, WATCH
from game.fight.turns.budget import Cost
from rules import odds
from rules.dice import total

BESIDE_A_BODY = 15
"""Feet."""


class Hail(OnPerson, frozen=True):
    """The base of a few words to a named character within earshot."""

    needs = ("speech",)
    from_afar = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        target = find(fight, actor, self.target)
        if target is None:
            return NOBODY_THERE
        return self.refuse_target(fight, actor, target) or refuse_hearing(fight, actor, target)

    def targets(self, survey: Survey) -> Sequence[int]:
        fight, actor = survey.fight, survey.actor
        hails = (self.on_person(fight, one.id) for one in fight.standing if one.named)
        return [hail.target for hail in hails if not hail.refusal(fight, actor)]

    def fits_person(self, fight: Fight, person: int) -> bool:
        return not self.refuse_target(fight, fight.actor, fight.person(person))


def bodies_beside(fight: Fight, side: str, stranger: Fighter) -> list[Fighter]:
    """The fallen near `stranger` whom `side` must answer for: its own, and any it has found."""
    found = fight.intel[side].bodies
    return [
        body
        for body in fight.fighters.values()
        if body.fallen
        and body.present
        and body.side != stranger.side
        and (body.side == side or (body.id in found and awareness.known_to(fight, side, body)))
        and feet_between(fight, stranger, body) <= BESIDE_A_BODY
    ]


class Challenge(Hail, frozen=True):
    """Make a stranger beside a body account for himself. One with a hand in it must bluff."""

    cost = Cost.MOVE
    acts = (
        Telling(
            "challenge",
            "{0} challenges {1} beside the body, and sees through the answer.",
            "{0} challenges {1} beside the body, and is satisfied.",
            captions=("“Seize that one!”", "“Move along.”"),
        ),
    )

    def refuse_target(self, fight: Fight, actor: Fighter, target: Fighter) -> str | None:
        intel = fight.intel[actor.side]
        stranger = target.has_scores and target.active and target.side not in (actor.side, WATCH)
        if not (actor.named and stranger):
            return f"{target.name} need not answer to {actor.name}."
        if target.id in intel.foes:
            return f"{target.name} is known for an enemy already."
        if target.id in intel.challenged:
            return f"{target.name} has been challenged already."
        beside = bodies_beside(fight, actor.side, target)
        return None if beside else f"{target.name} is not beside a body."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        stranger = fight.fighters[self.target]
        fight.face(actor, stranger.at)
        fight.intel[actor.side].challenged |= {stranger.id}
        sense = fight.roller(actor, "check").check(skill_modifiers(actor, "sense motive"))
        bluff = fight.roller(stranger, "check").check(skill_modifiers(stranger, "bluff"))
        bodies = bodies_beside(fight, actor.side, stranger)
        guilty = any(stranger.side in body.harms.by_sides for body in bodies)
        caught = guilty and sense.total > bluff.total
        # The dice of a lie that held would tell a player that there was one.
        dice = (sense, bluff) if caught or (guilty and stranger.side == PARTY) else (None, None)
        fight.events.append(
            events.Act(fight.round, actor.id, "challenge", stranger.id, caught, *dice)
        )
        deeds.commit(fight, actor, ())
        if caught:
            awareness.catch(fight, actor, stranger)

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        sense = skill_modifiers(actor, "sense motive")
        bluff = skill_modifiers(fight.fighters[self.target], "bluff")
        return [
            Chance("to see through a lie", odds.beats(total(sense), total(bluff)), sense, bluff)
        ]


def pestering(fight: Fight, listener: Fighter) -> list[Fighter]:
    """Those in a long talk with `listener`, but for the first that he has given a hearing to."""
    talks = [
        (-talk.rounds, place, one)
        for place, one in enumerate(fight.standing)
        if (talk := one.social.talk) and talk.target == listener.id and talk.last >= fight.round - 1
    ]
    return [one for _, _, one in sorted(talks)[0 if listener.social.tries else 1 :]]


class Recall(Hail, frozen=True):
    """Remind the actor's ward of his business. It ends a favour, and any talk but the first."""

    cost = Cost.FREE
    title = "Call back"
    acts = (
        Telling("recall", "{0} steps in, and calls {1} back.", captions=("“This way!”", "")),
        Telling(
            "cut in", "{0} cuts in, and {2} hears no more from {1}.", captions=("“Enough.”", "")
        ),
    )

    def refuse_target(self, fight: Fight, actor: Fighter, target: Fighter) -> str | None:
        if target.id != actor.role.ward:
            return f"{target.name} is not {actor.name}'s ward."
        astray = target.active and (target.social.favour or pestering(fight, target))
        return None if astray else f"Nobody is leading {target.name} astray."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        ward = fight.fighters[self.target]
        fight.face(actor, ward.at)
        if ward.social.favour:
            fight.events.append(events.Act(fight.round, actor.id, "recall", ward.id))
        speakers = pestering(fight, ward)
        for one in speakers:
            one.social = replace(one.social, talk=None)
            fight.events.append(events.Act(fight.round, actor.id, "cut in", one.id, friend=ward.id))
        heard_out = ward.social.heard_out | {one.id for one in speakers}
        ward.social = replace(ward.social, favour=None, heard_out=heard_out)
        deeds.commit(fight, actor, ())
