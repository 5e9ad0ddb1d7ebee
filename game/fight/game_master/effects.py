"""The game master puts effects on a figure, makes new ones up, and ends them."""

from dataclasses import dataclass, replace
from itertools import count

from game.fight.combat import holds, wounds
from game.fight.game_master.intervention import Intervention, refuse_person
from game.fight.game_master.rulings import tell
from game.fight.state.bodies import SQUEEZING
from game.fight.state.effects import detach, is_immune, put_on, set_effects
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from rules.d20.bonuses import Bonus, Statistic
from rules.d20.effects import ActiveEffect, Effect

MOST_ROUNDS, MOST_RANK, MOST_BONUS, LONGEST_NAME = 10_000, 1000, 100, 60

IMPROVISED: dict[Statistic, str] = {
    "attack": "attacks",
    "damage": "damage",
    "ac": "AC",
    "save": "saves",
    "skill": "skills",
    "speed": "speed",
}
"""What an improvised bonus can be to, and the word for each."""

_FOLLOW_FROM = {"grappling": "a grapple", "pinned": "a grapple", SQUEEZING: "where he stands"}
"""Effects that only mirror some other state, which they would then belie."""


def _refuse_rounds(rounds: int | None) -> str | None:
    fits = rounds is None or 1 <= rounds <= MOST_ROUNDS
    return None if fits else f"An effect lasts from 1 to {MOST_ROUNDS:,} rounds, or for good."


def _make_way_for(fight: Fight, figure: Fighter, new: ActiveEffect) -> None:
    """Let `new` replace an effect of its name even if that is stronger or longer."""
    if not fight.scene.effects[new.name].stacks:
        effects = tuple(new if one.name == new.name else one for one in figure.effects)
        set_effects(fight, figure, effects)


@dataclass(frozen=True)
class AddEffect(Intervention):
    """Put any of the scene's effects on a figure, for some of his turns or for good."""

    person: int
    effect: str
    rounds: int | None = None
    rank: int = 1

    def refusal(self, fight: Fight) -> str | None:
        if reason := refuse_person(fight, self.person) or _refuse_rounds(self.rounds):
            return reason
        if self.effect not in fight.scene.effects:
            return f"There is no effect called '{self.effect}'."
        if self.effect in _FOLLOW_FROM:
            return f"That comes only of {_FOLLOW_FROM[self.effect]}."
        if is_immune(fight, figure := fight.person(self.person), self.effect):
            return f"{figure.name} is immune to that."
        return None if 1 <= self.rank <= MOST_RANK else f"A rank is from 1 to {MOST_RANK:,}."

    def carry_out(self, fight: Fight) -> None:
        figure = fight.enlist(self.person)
        rank = self.rank if self.rank > 1 else ""
        tell(fight, "effect", figure, self.effect, rank, rounds=self.rounds)
        new = ActiveEffect(self.effect, None, self.rounds, self.rank)
        _make_way_for(fight, figure, new)
        wounds.suffer(fight, figure, new)


@dataclass(frozen=True)
class Improvise(Intervention):
    """Give a figure untyped bonuses or penalties, as a new effect of the scene's.

    Its `name` is shown to whoever sees him, so its numbers are kept out of that.
    """

    person: int
    name: str
    bonuses: tuple[tuple[Statistic, int], ...]
    rounds: int | None = None

    def refusal(self, fight: Fight) -> str | None:
        if not (self.name.strip() and self.name.isprintable() and len(self.name) <= LONGEST_NAME):
            return f"Give it a name of up to {LONGEST_NAME} letters."
        if not self.bonuses:
            return "Give at least one bonus or penalty."
        if any(to not in IMPROVISED or abs(value) > MOST_BONUS for to, value in self.bonuses):
            return f"A bonus runs from −{MOST_BONUS} to {MOST_BONUS}."
        return refuse_person(fight, self.person) or _refuse_rounds(self.rounds)

    def carry_out(self, fight: Fight) -> None:
        figure, scene = fight.enlist(self.person), fight.scene
        does = ", ".join(f"{value:+} to {IMPROVISED[to]}" for to, value in self.bonuses)
        does = does.replace("-", "−")
        bonuses = tuple(Bonus(to, str(value)) for to, value in self.bonuses)
        names = (self.name if number == 1 else f"{self.name} ({number})" for number in count(1))
        forms = (Effect(name, f"{does}.", bonuses=bonuses) for name in names)
        effect = next(one for one in forms if scene.effects.get(one.name, one) == one)
        if effect.name not in scene.effects:
            fight.scene = replace(scene, effects={**scene.effects, effect.name: effect})
        tell(fight, "bonus", figure, effect.name, does, rounds=self.rounds)
        new = ActiveEffect(effect.name, None, self.rounds)
        _make_way_for(fight, figure, new)
        put_on(fight, figure, new)


@dataclass(frozen=True)
class EndEffect(Intervention):
    person: int
    effect: str

    def refusal(self, fight: Fight) -> str | None:
        if reason := refuse_person(fight, self.person):
            return reason
        figure = fight.person(self.person)
        if all(one.name != self.effect for one in figure.effects):
            return f"{figure.name} has no such effect."
        if self.effect == "prone" and figure.fallen:
            return f"{figure.name} is helpless, and cannot stand."
        return "Move him to where there is room." if self.effect == SQUEEZING else None

    def carry_out(self, fight: Fight) -> None:
        figure = fight.enlist(self.person)
        tell(fight, "end effect", figure, self.effect)
        if self.effect == "grappling":
            holds.release(fight, figure)
        elif self.effect == "pinned":
            holds.unpin(fight, figure)
        else:
            detach(fight, figure, self.effect)
        if "empty-handed" not in figure.profile.traits:
            figure.dropped_at = None
        wounds.reassess(fight, figure)
