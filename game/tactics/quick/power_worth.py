"""What one power is worth to its user, wherever it is aimed."""

from math import inf

from game.crowd.people import NOBODY
from game.fight.actions import Use
from game.fight.combat import zones
from game.fight.combat.power_forecasts import known_to_be_reached
from game.fight.combat.power_targets import has_area, most_targets
from game.fight.combat.powers import Cast
from game.fight.mob.deeds import Doing
from game.fight.mob.monsters import is_monster
from game.fight.perception.awareness import known_to
from game.fight.state.bodies import as_if_at
from game.fight.state.fighter import Fighter
from game.street.street import Square
from game.tactics.quick.prospects import Prospect, of_power
from game.tactics.quick.sheets import sheet_of
from game.tactics.quick.situation import Situation
from game.tactics.quick.temper import minds_the_mob, worth_of_deeds
from game.tactics.quick.worth import good, harm
from rules.attitude import HARMS, HELPS, Deed
from rules.d20.attack import hit_chance
from rules.d20.powers import Affects, Power
from rules.d20.zones import Area

USED_AGAIN = 2.5
"""How many times a power counts, if it gives its user something to use again."""

AGAIN_AND_AGAIN = 1.5
"""Likewise, if it lays a zone that goes on working."""

A_BYSTANDER = 0.25
"""What it costs to catch somebody who is not in the fight, in what does him no harm."""


class PowerWorth:
    """Values the uses of `power`. Each person is sized up once, wherever it is aimed."""

    def __init__(self, situation: Situation, power: Power, option: str) -> None:
        self.situation, self.power, self.option = situation, power, option
        self.fight, self.user = situation.fight, situation.actor
        self._each: dict[int, float] = {}
        effects = situation.scene.effects
        again = any(effects[name].grants for name in power.on_user.effects)
        lasting = any(isinstance(zone, Area) and zone.repeats for zone in power.zones)
        self._times = USED_AGAIN if again else AGAIN_AND_AGAIN if lasting else 1
        self._ruthless = self.user.creature.monster or is_monster(self.fight, self.user)
        self._harmful = (
            power.wounds or power.deed in HARMS or (power.lays(Area) and power.usual.hostile)
        )

    def _prospect(self, person: Fighter) -> Prospect:
        power, user, missiles = self.power, self.user, 1
        if power.missiles:
            missiles = most_targets(self.fight, Cast(power, user, person.at))
        sheet = None if person is user else sheet_of(person)
        scene, mine, allied = self.situation.scene, self.situation.sheet, person.side == user.side
        return of_power(scene, mine, sheet, allied, power.name, self.option, missiles)

    def _from(self, person: Fighter) -> float:
        """What it is worth that the power should reach `person`."""
        if (worth := self._each.get(person.id)) is None:
            worth = self._each[person.id] = self._size_up(person)
        return worth

    def _size_up(self, person: Fighter) -> float:
        fight, user = self.fight, self.user
        if person.side == user.side:
            prospect = self._prospect(person)
            if prospect.damage or prospect.slays or prospect.effects < 0:
                return -inf  # nobody turns a spell on his own side, whatever it would gain
            worth = good(prospect, self.situation.stake(person), person)
            return worth + self._thanks(person) if worth > 0 else worth
        if person.id not in fight.foes_of(user):
            return 0 if self._ruthless else -inf if self._harmful else -A_BYSTANDER
        if person.fallen and not self.situation.may_rise(person):
            return -inf if self.power.wounds and self.situation.stake(person).killing > 0 else 0
        prospect = self._prospect(person)
        return harm(prospect, self.situation.stake(person)) + prospect.own

    def _thanks(self, friend: Fighter) -> float:
        """What the mob's thanks for using the power on `friend` are worth."""
        fight, user = self.fight, self.user
        if friend is user or self.power.deed not in HELPS or not minds_the_mob(fight, user):
            return 0
        deed = Cast(self.power, user, friend.at).deed_toward(fight, friend)
        return worth_of_deeds(fight, user, [Doing(deed, friend)]) if deed else 0

    def _for_show(self) -> float:
        if not (self.power.display and self.user.calls and minds_the_mob(self.fight, self.user)):
            return 0
        return worth_of_deeds(self.fight, self.user, [Doing(Deed.DISPLAY, None, self.power.name)])

    def on(self, person: Fighter) -> float:
        """What it is worth to aim the power, which has no area, at `person`."""
        if self.power.targets:
            return self.of(Use(self.power.name, person.id, option=self.option))
        return self._times * self._from(person) + self._for_show()

    def at_most(self) -> float:
        """The most that the power's area could be worth, if it caught every foe."""
        if not self.power.usual.hostile and not self.power.lays(Area):
            return inf
        return (
            self._times * sum(max(0, self._from(foe)) for foe in self.situation.known)
            + self._for_show()
        )

    def of(self, use: Use) -> float:
        """What `use` is worth, for everybody whom its user knows that it would reach."""
        fight, cast = self.fight, use.cast(self.fight, self.user)
        if has_area(self.power) and self._catches_the_wrong_people(cast):
            return -inf
        reached = known_to_be_reached(fight, cast, ())
        worth = sum(self._from(one.person) * one.chance for one in reached if one.chance)
        if self.power.on_user.operations and not reached:
            worth = self._from(self.user)
        return self._times * worth + self._for_show()

    def _catches_the_wrong_people(self, cast: Cast) -> bool:
        """Whether a harmful area would take in a bystander, or a zone would lie on a friend."""
        if not self._harmful or self.power.affects is Affects.ALLIES:
            return False
        fight, user, on = self.fight, self.user, self.fight.crowd.on
        foes, spares_friends = fight.foes_of(user), self.power.affects is Affects.OTHERS
        minds_others = not (self._ruthless or self.power.impact.is_choosy)
        for square in zones.footprint(fight, self.power, user, cast.centre):
            if (person := on[square]) == NOBODY or person in foes:
                continue
            other = fight.fighters.get(person)
            if other and other.side == user.side:
                if self.power.lays(Area) and not spares_friends:
                    return True
            elif minds_others and (other is None or known_to(fight, user.side, other)):
                return True
        return False

    def share_that_hits(self, square: Square, mark: Fighter) -> float:
        """How the chance to hit `mark` from `square` compares with that in the open."""
        if self.power.attack != "ranged touch" or mark is self.user:
            return 1
        there = as_if_at(self.fight, self.user, square)
        volley = Cast(self.power, there, mark.at, mark.id).volley_at(self.fight, mark)
        aim, usual = volley.aims(self.fight)[0] if volley else None, self._prospect(mark).to_hit
        return float(hit_chance(aim)) / usual if aim and usual else 1
