"""One impact as it reaches one person, while its operations are done or forecast."""

from game.fight.combat import wounds
from game.fight.combat.delivery import Delivery
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from rules.d20.damage import Qualities
from rules.d20.formulas import Formula
from rules.dice import Dice
from rules.value import Record


class Landing(Record):
    """A delivery as it reaches one person, who has or has not `saved`."""

    fight: Fight
    delivery: Delivery
    person: Fighter
    saved: bool
    was_hurt: bool  # before this delivery, which does not heal only what it has dealt
    rounds: int = 0  # of the last effect that it put on

    def amount(self, formula: Formula) -> Dice:
        return self.delivery.amount(self.fight, formula)

    def roll(self, formula: Formula) -> int:
        """A rank or the like. One with no dice leaves its owner's luck as it was."""
        dice = self.amount(formula)
        return (
            self.fight.roller(self.delivery.owner, "duration", about=self.delivery.name).roll(dice)
            if dice.count
            else dice.bonus
        )

    @property
    def qualities(self) -> Qualities:
        return ("spell",) if self.delivery.spell else ()

    def afflict(self, person: Fighter, effect: str, rounds: int, rank: int = 1) -> None:
        fight, delivery = self.fight, self.delivery
        wounds.afflict(
            fight, person, effect, rounds, delivery.owner, rank=rank, dc=delivery.dc(fight),
            level=delivery.caster_level if delivery.spell else 0,
        )  # fmt: skip
