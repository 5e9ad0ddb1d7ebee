"""What one power is worth to its user, wherever it is aimed."""

from functools import cached_property
from math import inf

from game.fight.actions import Use
from game.fight.combat import zones
from game.fight.combat.power_forecasts import known_to_be_reached
from game.fight.combat.power_targets import affects, has_area, most_targets
from game.fight.combat.powers import Cast, people_in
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

HIS_OWN_SKIN = 3
"""How much more a boon is worth to its user, when he is badly hurt and within a foe's reach."""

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
        self._harmful = (
            power.wounds or power.deed in HARMS or (power.lays(Area) and power.usual.hostile)
        )

    @cached_property
    def _bystander(self) -> float:
        """What it costs to catch somebody who is not in the fight."""
        fight, user, power = self.fight, self.user, self.power
        if user.creature.monster or is_monster(fight, user) or power.affects is Affects.ALLIES:
            return 0
        anybody = fight.scene.commoners[0].creature, ()
        prospect = of_power(
            fight.scene, self.situation.sheet, anybody, False, power.name, self.option, 1
        )
        if not (prospect.damage or prospect.slays or prospect.effects < 0 or power.lays(Area)):
            return 0
        return inf if self._harmful else A_BYSTANDER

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
            in_the_way = self._harmful and self.power.lays(Area)
            if prospect.damage or prospect.slays or prospect.effects < 0 or in_the_way:
                return -inf  # nobody turns a spell on his own side, whatever it would gain
            worth = good(prospect, self.situation.stake(person), person)
            if person is user and user.beaten and self.situation.danger.get(user.at):
                worth += HIS_OWN_SKIN * prospect.effects
            return worth + self._thanks(person) if worth > 0 else worth
        if person.id not in fight.foes_of(user):
            return -self._bystander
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
        """What it is worth to aim the power at `person`."""
        if self.power.targets or has_area(self.power):
            return self.of(Use(self.power.name, person.id, option=self.option))
        return self._times * self._from(person) + self._for_show()

    def at_most(self, marks: list[Fighter]) -> float:
        """The most that the power could be worth, if it caught all `marks` and all known foes."""
        friends = [one for one in marks if one.side == self.user.side]
        people = friends + (self.situation.known if len(friends) < len(marks) else [])
        if self.power.on_user.operations:
            return inf
        return self._times * sum(max(0, self._from(one)) for one in people) + self._for_show()

    def of(self, use: Use) -> float:
        """What `use` is worth, for everybody whom its user knows that it would reach."""
        fight, power, cast = self.fight, self.power, use.cast(self.fight, self.user)
        worth = self._in_area(cast) if has_area(power) else 0
        if worth > -inf and (power.hit_dice_pool or not has_area(power)):
            reached = known_to_be_reached(fight, cast, ())
            worth = sum(self._from(one.person) * one.chance for one in reached if one.chance)
            worth = worth if reached or not power.on_user.operations else self._from(self.user)
        return self._times * worth + self._for_show()

    def _in_area(self, cast: Cast) -> float:
        """What it is worth for `cast` to work on everybody in its area."""
        fight, power, user, worth = self.fight, self.power, self.user, 0.0
        if power.affects is Affects.NOBODY:
            return 0
        for person in people_in(fight, zones.footprint(fight, power, user, cast.centre)):
            other = fight.fighters.get(person)
            if other is None:
                worth -= self._bystander
            elif affects(cast, other) and known_to(fight, user.side, other):
                worth += self._from(other)
            if worth == -inf:
                break
        return worth

    def share_that_hits(self, square: Square, mark: Fighter) -> float:
        """How the chance to hit `mark` from `square` compares with that in the open."""
        if self.power.attack != "ranged touch" or mark is self.user:
            return 1
        there = as_if_at(self.fight, self.user, square)
        volley = Cast(self.power, there, mark.at, mark.id).volley_at(self.fight, mark)
        aim, usual = volley.aims(self.fight)[0] if volley else None, self._prospect(mark).to_hit
        return float(hit_chance(aim)) / usual if aim and usual else 1
