"""Speeches to the crowd."""

from dataclasses import dataclass
from typing import ClassVar

from game.fight import deeds, events, forecast
from game.fight.command import Command, Cost, Telling
from game.fight.deeds import Doing
from game.fight.fighter import Fighter
from game.fight.forecast import Chance
from game.fight.state import Fight
from game.fight.stealth import skill_modifiers
from game.fight.typed_dice import Purpose
from rules.attitude import Deed
from rules.dice import total


class Speech(Command):
    """A check of the skill that the deed is named for."""

    __slots__ = ()

    deed: ClassVar[Deed]

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if not actor.named:
            return "The mob keeps no scores for its own."
        watched = fight.crowd.watchers(fight.layout, actor.at)
        return None if watched else "There is no crowd in sight."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        check = fight.roller(actor, Purpose.CHECK).check(skill_modifiers(fight, actor, self.deed))
        fight.events.append(events.Act(fight.round, actor.id, self.deed.value, check=check))
        deeds.commit(fight, actor, (Doing(self.deed, detail=check.total),))

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        rules = fight.rules.attitude
        return [forecast.skill(fight, actor, self.deed, rules.speech_over + rules.speech_step)]

    def outcomes(self, fight: Fight, actor: Fighter) -> list[list[Doing]]:
        return [[Doing(self.deed, detail=20 + total(skill_modifiers(fight, actor, self.deed)))]]


@dataclass(frozen=True, slots=True)
class Address(Speech):
    cost = Cost.FULL_ROUND
    deed = Deed.DIPLOMACY
    title = "Appeal to the crowd"
    acts = (Telling("diplomacy", "{0} appeals to the crowd.", captions=("“Good people!”", "")),)


@dataclass(frozen=True, slots=True)
class Cow(Speech):
    deed = Deed.INTIMIDATE
    title = "Warn the crowd off"
    acts = (Telling("intimidate", "{0} warns the crowd off.", captions=("“Stand back!”", "")),)
