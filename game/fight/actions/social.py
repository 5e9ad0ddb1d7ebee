"""Words with one person: threats, and asking a favour."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Self

from msgspec.structs import replace

from game.fight.actions.capture import surrender
from game.fight.actions.command import ANYONE, Choice, OnPerson, Telling
from game.fight.actions.targeting import NOBODY_THERE, Survey, find, refuse_hearing, refuse_reach
from game.fight.combat import wounds
from game.fight.combat.flanking import threatened_squares
from game.fight.combat.forecast import Chance, Forecast
from game.fight.mob import deeds
from game.fight.perception import awareness, senses
from game.fight.state import events
from game.fight.state.bodies import squares_of
from game.fight.state.effects import is_immune
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import skill_modifiers
from game.fight.state.parts import Effort, Favour, Request, Try
from game.fight.turns.budget import Cost
from rules import odds
from rules.d20.saves import Save
from rules.dice import Modifier, Modifiers, total
from rules.mob import influence
from rules.mob.influence import Attitude

SIZE_STEP = 4
"""What each step of size over the target adds to Intimidate."""

_REQUESTS = {
    Request.STAND_ASIDE: "stand aside",
    Request.FOLLOW: "come away",
    Request.SURRENDER: "give up",
}


class Threaten(OnPerson, frozen=True):
    """Demoralise a foe whom the actor threatens. One who is beaten must then save or surrender."""

    needs = ("melee",)
    acts = (
        Telling(
            "threaten",
            "{0} cows {1}.",
            "{0} threatens {1}, who is unmoved.",
            captions=("“Yield!”", "“Yield!”"),
        ),
    )

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        reason = refuse_reach(fight, actor, self.target, actor.profile.melee)
        return reason or self.refuse_target(fight, actor, fight.person(self.target))

    def targets(self, survey: Survey) -> Sequence[int]:
        fight, actor = survey.fight, survey.actor
        near = survey.near(actor.profile.melee)
        return [one.id for one in near if not self.refuse_target(fight, actor, one)]

    def refuse_target(self, fight: Fight, actor: Fighter, target: Fighter) -> str | None:
        if target.side == actor.side:
            return f"{target.name} is on {actor.name}'s own side."
        if not target.active:
            return f"{target.name} is not in the fight."
        if set(squares_of(fight, target)).isdisjoint(threatened_squares(fight, actor)):
            return f"{actor.name} does not threaten {target.name} with a weapon."
        if senses.is_veiled(target, actor):
            return f"{target.name} cannot see {actor.name}."
        fearless = is_immune(fight, target, "shaken")
        return f"{target.name} knows no fear." if fearless else None

    def _menace(self, fight: Fight, actor: Fighter) -> Modifiers:
        size = SIZE_STEP * (actor.profile.size - fight.fighters[self.target].profile.size)
        return skill_modifiers(actor, "intimidate") + (Modifier("size", size),) * bool(size)

    def _resolve(self, fight: Fight) -> Modifiers:
        """The target's level check: Hit Dice, any Wisdom bonus, and what tells against fear."""
        target = fight.fighters[self.target]
        sheet = target.profile.sheet
        own = (
            Modifier("Hit Dice", sheet.hit_dice),
            Modifier("Wisdom", max(0, sheet.bonus("wisdom"))),
            Modifier("exceptional", sheet.saves.get(Save.BRAVE, 0)),
        )
        effects = target.profile.modifiers("save", (), (Save.BRAVE, "fear"))
        # A change to his Wisdom is in `sheet` already.
        effects = tuple(one for one in effects if not one.reason.startswith("Wisdom "))
        return tuple(one for one in own if one.value) + effects

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.fighters[self.target]
        mine = fight.roller(actor, "check").check(self._menace(fight, actor))
        theirs = fight.roller(target, "check", "level check", actor.name).check(
            self._resolve(fight)
        )
        cowed = mine.total > theirs.total
        fight.events.append(
            events.Act(fight.round, actor.id, "threaten", target.id, cowed, mine, theirs)
        )
        deeds.commit(fight, actor, ())
        awareness.declare_foe(fight, target.side, actor)
        if cowed:
            wounds.afflict(fight, target, "shaken", 1, actor)
            if target.beaten and not wounds.saves_against(fight, target, Save.BRAVE, "despair"):
                surrender(fight, target)

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        mine, theirs = self._menace(fight, actor), self._resolve(fight)
        return [Chance("to cow him", odds.beats(total(mine), total(theirs)), mine, theirs)]

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        return [
            Forecast(self.target, gains={"shaken": float(self.chances(fight, actor)[0].chance)})
        ]


def starting_attitude(listener: Fighter, speaker: Fighter) -> Attitude:
    """The row of the table that `speaker`'s try is read on. Magic and blows change it, not talk."""
    attitude = listener.social.attitude
    if "peaceable" in listener.profile.traits:
        return max(attitude, Attitude.FRIENDLY, key=lambda each: each.rank)
    return Attitude.HOSTILE if speaker.side in listener.harms.by_sides else attitude


def has_heard_enough(listener: Fighter, speaker: Fighter) -> str | None:
    """Why `speaker` has no try left with `listener`, if he has none."""
    if speaker.id in listener.social.heard_out:
        return f"{listener.name} has heard {speaker.name} out already."
    began = starting_attitude(listener, speaker)
    offended = listener.social.toward(speaker.side, began).rank < began.rank
    return f"{listener.name} has taken offence, and will hear no more." if offended else None


def attitude_needed(listener: Fighter, request: Request) -> Attitude:
    """How warm `listener` must be to grant `request`. A beaten man gives up more readily."""
    giving_up = request is Request.SURRENDER and listener.beaten
    return Attitude.INDIFFERENT if giving_up else Attitude.FRIENDLY


class Talk(OnPerson, frozen=True):
    """Ask a favour. Each speaker has one try: a hasty round, or the last of ten patient ones."""

    request: Request
    skill: str | None = None  # None for whichever impresses the target most
    patient: bool = False

    cost = Cost.FULL_ROUND
    needs = ("speech",)
    from_afar = True
    acts = (Telling("talk", "{0} talks on with {1}.", captions=("Talks", ""), quiet=True),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        target = find(fight, actor, self.target)
        return NOBODY_THERE if target is None else self.refuse_target(fight, actor, target)

    def refuse_target(self, fight: Fight, actor: Fighter, target: Fighter) -> str | None:
        if not (target.has_scores and target.active) or target.side == actor.side:
            return f"There is nothing to talk {target.name} into."
        if reason := refuse_hearing(fight, actor, target) or has_heard_enough(target, actor):
            return reason
        if self.skill and self.skill not in influence.usable_skills(target.creature):
            return f"{self.skill.capitalize()} does not impress {target.name}."
        return None

    def modifiers(self, fight: Fight, actor: Fighter) -> Modifiers:
        speaker, listener = actor.creature, fight.fighters[self.target].creature
        skill = self.skill or influence.best_skill(speaker, listener)
        talk = influence.talk_modifiers(
            fight.rules.influence, speaker, listener, skill, hasty=not self.patient
        )
        return actor.profile.modifiers("skill", talk, (skill,))

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.fighters[self.target]
        fight.face(actor, target.at)
        deeds.commit(fight, actor, ())
        talk = Effort.kept_up(actor.social.talk, target.id, fight.round)
        goes_on = self.patient and talk.rounds < fight.rules.influence.patient_rounds
        actor.social = replace(actor.social, talk=talk if goes_on else None)
        if goes_on:
            fight.events.append(events.Act(fight.round, actor.id, "talk", target.id))
        else:
            self._ask(fight, actor, target)

    def _ask(self, fight: Fight, actor: Fighter, target: Fighter) -> None:
        rules, before = fight.rules.influence, starting_attitude(target, actor)
        check = fight.roller(actor, "check").check(self.modifiers(fight, actor))
        alone = influence.swayed(rules, before, check.total)
        target.social = replace(
            target.social,
            heard_out=target.social.heard_out | {actor.id},
            tries=(*target.social.tries, Try(actor.side, before, alone)),
        )
        after = target.social.toward(actor.side, before)
        granted = after.rank >= attitude_needed(target, self.request).rank
        fight.events.append(
            events.Talk(
                fight.round, actor.id, target.id, self.request, check, before, after, granted,
                self.patient, earlier_try_stands=after is not alone,
            )
        )  # fmt: skip
        if granted and self.request is Request.SURRENDER:
            surrender(fight, target)
        elif granted:
            favour = Favour(self.request, actor.id, fight.round + rules.favour_rounds)
            target.social = replace(target.social, favour=favour)
        elif self.request is Request.SURRENDER or after is Attitude.HOSTILE:
            awareness.declare_foe(fight, target.side, actor)

    def label(self, fight: Fight) -> str:
        rounds = fight.rules.influence.patient_rounds
        return f"Ask to {_REQUESTS[self.request]}" + f", over {rounds} rounds" * self.patient

    @classmethod
    def forms(cls, fight: Fight, actor: Fighter) -> Sequence[Self]:
        return cls._with_skill(None)

    @classmethod
    def _with_skill(cls, skill: str | None) -> tuple[Self, ...]:
        return tuple(
            cls(ANYONE, ask, skill, slowly) for ask in _REQUESTS for slowly in (False, True)
        )

    @classmethod
    def choices(cls, survey: Survey, stealthy: bool) -> Iterable[Choice]:
        fight, actor, listeners = survey.fight, survey.actor, dict[str | None, list[int]]()
        for one in fight.standing:
            if one.named and not cls(one.id, Request.FOLLOW).refusal(fight, actor):
                for skill in None, *influence.usable_skills(one.creature):
                    listeners.setdefault(skill, []).append(one.id)
        return [Choice(cls._with_skill(skill), people) for skill, people in listeners.items()]

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        listener, modifiers = fight.fighters[self.target], self.modifiers(fight, actor)
        before, needed = starting_attitude(listener, actor), attitude_needed(listener, self.request)
        so_far = listener.social.toward(actor.side, before)
        results = (d20 + total(modifiers) for d20 in range(1, 21))
        swayed = (influence.swayed(fight.rules.influence, before, result) for result in results)
        faces = sum(influence.settled(before, (so_far, one)).rank >= needed.rank for one in swayed)
        return [Chance("that he agrees", Fraction(faces, 20), modifiers)]
