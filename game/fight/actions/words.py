"""Words with one person."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from game.fight import awareness, deeds, events, wounds
from game.fight.actions.capture import surrender
from game.fight.command import NOBODY_THERE, Command, Cost, Telling, find, refuse_reach
from game.fight.fighter import Effort, Favour, Fighter, Request
from game.fight.forecast import Chance
from game.fight.state import Fight
from game.fight.stealth import nerves, skill_modifiers
from game.fight.typed_dice import Purpose
from rules import influence, odds
from rules.dice import Modifier, Modifiers, total
from rules.influence import Attitude
from rules.powers import Condition
from rules.saves import Save

_REQUESTS = {
    Request.STAND_ASIDE: "stand aside",
    Request.FOLLOW: "come away",
    Request.SURRENDER: "give up",
}


@dataclass(frozen=True, slots=True)
class Threaten(Command):
    """Demoralise a foe within reach. One who is beaten must then save or surrender."""

    target: int

    in_grapple = True
    acts = (
        Telling(
            "threaten",
            "{0} cows {1}.",
            "{0} threatens {1}, who is unmoved.",
            captions=("“Yield!”", "“Yield!”"),
        ),
    )

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if reason := refuse_reach(fight, actor, self.target):
            return reason
        if actor.pinned_by is not None:
            return f"{actor.name} is pinned."
        target = fight.person(self.target)
        if target.side == actor.side:
            return f"{target.name} is on {actor.name}'s own side."
        return None if target.active else f"{target.name} is not in the fight."

    def menace(self, fight: Fight, actor: Fighter) -> Modifiers:
        # A size category is worth as much here as in a grapple.
        size = actor.creature.size_bonus - fight.fighters[self.target].creature.size_bonus
        return skill_modifiers(fight, actor, "intimidate") + (Modifier("size", size),) * bool(size)

    def resolve(self, fight: Fight) -> Modifiers:
        """Hit Dice, Wisdom and whatever else tells against fear, which is just his Brave save."""
        return wounds.save_modifiers(fight, fight.fighters[self.target], Save.BRAVE, None)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.fighters[self.target]
        mine = fight.roller(actor, Purpose.CHECK).check(self.menace(fight, actor))
        theirs = fight.roller(target, Purpose.CHECK).check(self.resolve(fight))
        cowed = mine.total > theirs.total
        fight.events.append(
            events.Act(fight.round, actor.id, "threaten", target.id, cowed, mine, theirs)
        )
        deeds.commit(fight, actor, ())
        awareness.declare_foe(fight, target.side, actor)
        if cowed:
            wounds.afflict(fight, target, Condition.SHAKEN, 1)
            if target.beaten and not wounds.saves_against(fight, target, Save.BRAVE, "despair"):
                surrender(fight, target)

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        mine, theirs = self.menace(fight, actor), self.resolve(fight)
        return [Chance("to cow him", odds.beats(total(mine), total(theirs)), mine, theirs)]


def attitude_toward(listener: Fighter, speaker: Fighter) -> Attitude:
    if Condition.CHARMED in listener.conditions:
        return max(listener.attitude, Attitude.FRIENDLY, key=lambda attitude: attitude.rank)
    return Attitude.HOSTILE if speaker.side in listener.harmed_by else listener.attitude


def attitude_needed(listener: Fighter, request: Request) -> Attitude:
    """A friend does favours. A beaten man gives up to anyone whom he does not dislike."""
    return (
        Attitude.INDIFFERENT
        if request is Request.SURRENDER and listener.beaten
        else Attitude.FRIENDLY
    )


@dataclass(frozen=True, slots=True)
class Talk(Command):
    """Ask a favour. Each speaker has one try: a hasty round, or the last of ten patient ones."""

    target: int
    request: Request
    skill: str | None = None  # None for whichever impresses him most
    patient: bool = False

    cost = Cost.FULL_ROUND
    from_afar = True
    acts = (Telling("talk", "{0} talks on with {1}.", captions=("Talks", ""), quiet=True),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        target = find(fight, actor, self.target)
        if target is None:
            return NOBODY_THERE
        if not (target.named and target.active) or target.side == actor.side:
            return f"There is nothing to talk {target.name} into."
        far = fight.layout.distance(actor.at, target.at) > fight.rules.influence.earshot
        if far or not fight.layout.sees(actor.at, target.at):
            return f"{target.name} is too far off to talk to."
        if actor.id in target.heard_out:
            return f"{target.name} has heard {actor.name} out already."
        if self.skill and self.skill not in influence.usable_skills(target.creature):
            return f"{self.skill.capitalize()} does not impress {target.name}."
        return None

    def modifiers(self, fight: Fight, actor: Fighter) -> Modifiers:
        speaker, listener = actor.creature, fight.fighters[self.target].creature
        skill = self.skill or influence.best_skill(speaker, listener)
        talk = influence.talk_modifiers(
            fight.rules.influence, speaker, listener, skill, hasty=not self.patient
        )
        return talk + nerves(fight, actor)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.fighters[self.target]
        fight.face(actor, target.at)
        deeds.commit(fight, actor, ())
        actor.talk = Effort.kept_up(actor.talk, target.id, fight.round)
        if self.patient and actor.talk.rounds < fight.rules.influence.patient_rounds:
            fight.events.append(events.Act(fight.round, actor.id, "talk", target.id))
        else:
            actor.talk = None
            self._ask(fight, actor, target)

    def _ask(self, fight: Fight, actor: Fighter, target: Fighter) -> None:
        rules, before = fight.rules.influence, attitude_toward(target, actor)
        check = fight.roller(actor, Purpose.CHECK).check(self.modifiers(fight, actor))
        after = target.attitude = influence.swayed(rules, before, check.total)
        granted = after.rank >= attitude_needed(target, self.request).rank
        target.heard_out.add(actor.id)
        fight.events.append(
            events.Talk(
                fight.round, actor.id, target.id, self.request, check, before, after, granted
            )
        )
        if granted and self.request is Request.SURRENDER:
            surrender(fight, target)
        elif granted:
            target.favour = Favour(self.request, actor.id, fight.round + rules.favour_rounds)
        elif self.request is Request.SURRENDER or after is Attitude.HOSTILE:
            awareness.declare_foe(fight, target.side, actor)

    def label(self, fight: Fight) -> str:
        rounds = fight.rules.influence.patient_rounds
        return f"Ask to {_REQUESTS[self.request]}" + f", over {rounds} rounds" * self.patient

    @classmethod
    def on_person(cls, fight: Fight, target: int, furtive: bool) -> list[Self]:
        return [cls(target, ask, None, patient) for ask in Request for patient in (False, True)]

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        listener, modifiers = fight.fighters[self.target], self.modifiers(fight, actor)
        before, needed = attitude_toward(listener, actor), attitude_needed(listener, self.request)
        results = (d20 + total(modifiers) for d20 in range(1, 21))
        swayed = (influence.swayed(fight.rules.influence, before, result) for result in results)
        faces = sum(after.rank >= needed.rank for after in swayed)
        return [Chance("that he agrees", Fraction(faces, 20), modifiers)]
