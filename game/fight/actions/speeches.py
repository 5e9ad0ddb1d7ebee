"""Speeches to the crowd."""

from typing import ClassVar

from game.fight.actions.command import Command, Telling
from game.fight.combat.forecast import Chance, skill_chance
from game.fight.mob import deeds
from game.fight.mob.deeds import Doing
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import skill_modifiers
from game.fight.turns.budget import Cost
from rules.attitude import Deed
from rules.dice import total


class Speech(Command, frozen=True):
    """A check of the skill that the deed is named for."""

    deed: ClassVar[Deed]
    needs = ("speech",)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if not actor.named:
            return "The mob keeps no scores for its own."
        watched = fight.crowd.watchers(fight.layout, actor.at)
        return None if watched else "There is no crowd in sight."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        check = fight.roller(actor, "check").check(skill_modifiers(actor, self.deed))
        fight.events.append(events.Act(fight.round, actor.id, self.deed.value, check=check))
        deeds.commit(fight, actor, (Doing(self.deed, detail=check.total),))

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        rules = fight.rules.attitude
        return [skill_chance(actor, self.deed, rules.speech_over + rules.speech_step)]

    def doings(self, fight: Fight, actor: Fighter) -> list[Doing]:
        return [Doing(self.deed, detail=20 + total(skill_modifiers(actor, self.deed)))]


class Address(Speech, frozen=True):
    cost = Cost.FULL_ROUND
    deed = Deed.DIPLOMACY
    title = "Appeal to the crowd"
    acts = (Telling("diplomacy", "{0} appeals to the crowd.", captions=("“Good people!”", "")),)


class Cow(Speech, frozen=True):
    deed = Deed.INTIMIDATE
    title = "Warn the crowd off"
    acts = (Telling("intimidate", "{0} warns the crowd off.", captions=("“Stand back!”", "")),)
