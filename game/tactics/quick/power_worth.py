"""What one power is worth to its user, wherever it is aimed."""

from functools import cached_property
from math import inf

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
from game.tactics.quick.power_forms import Form
from game.tactics.quick.prospects import Prospect, as_user_of, of_power
from game.tactics.quick.sheets import sheet_of
from game.tactics.quick.situation import Situation
from game.tactics.quick.temper import minds_the_mob, worth_of_deeds
from game.tactics.quick.worth import good, harm
from rules.attitude import HELPS, Deed
from rules.d20.attack import hit_chance
from rules.d20.powers import Affects
from rules.d20.zones import Area

HIS_OWN_SKIN = 3
"""How much more a boon is worth to its user, when he is badly hurt and within a foe's reach."""

A_BYSTANDER = 0.25
"""What it costs to catch somebody who is not in the fight, in what does him no harm."""


class PowerWorth:
    """Values the uses of a power's `form`. Each person is sized up once, wherever it is aimed."""

    def __init__(self, situation: Situation, form: Form) -> None:
        self.situation, self.form, self.power = situation, form, form.power
        self.fight, self.user = situation.fight, situation.actor
        self._sheet = as_user_of(situation.scene.ruleset, situation.sheet, form.power)
        self._show = self._for_show() if form.power.display else 0
        self._each: dict[int, float] = {}

    @cached_property
    def _bystander(self) -> float:
        """What it costs to catch somebody who is not in the fight."""
        fight, user, power = self.fight, self.user, self.power
        if user.creature.monster or is_monster(fight, user) or power.affects is Affects.ALLIES:
            return 0
        anybody = fight.scene.commoners[0].creature, ()
        prospect = of_power(
            fight.scene.ruleset, self._sheet, anybody, False, power.name, self.form.option, 1
        )
        if not (prospect.damage or prospect.slays or prospect.effects < 0 or power.lays(Area)):
            return 0
        return inf if self.form.harmful else A_BYSTANDER

    def _prospect(self, person: Fighter) -> Prospect:
        power, user, missiles = self.power, self.user, 1
        if power.missiles:
            missiles = most_targets(self.fight, Cast(power, user, person.at))
        his, allied = None if person is user else sheet_of(person), person.side == user.side
        # The user's own saves count if it is on himself, or if he must pass a ward.
        whole = his is None or "warded" in person.profile.traits
        mine = self.situation.sheet if whole else self._sheet
        return of_power(
            self.fight.scene.ruleset, mine, his, allied, power.name, self.form.option, missiles
        )

    def _from(self, person: Fighter) -> float:
        """What it is worth that the power should reach `person`."""
        if (worth := self._each.get(person.id)) is None:
            worth = self._each[person.id] = self._size_up(person)
        return worth

    def _size_up(self, person: Fighter) -> float:
        fight, user = self.fight, self.user
        if person.side == user.side:
            prospect = self._prospect(person)
            in_the_way = self.form.harmful and self.power.lays(Area)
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
        if not (self.user.calls and minds_the_mob(self.fight, self.user)):
            return 0
        return worth_of_deeds(self.fight, self.user, [Doing(Deed.DISPLAY, None, self.power.name)])

    def on(self, person: Fighter) -> float:
        """What it is worth to aim the power at `person`."""
        if self.form.spreads:
            return self.at(person.at, person.id)
        return self.form.times * self._from(person) + self._show

    def at_most(self, marks: list[Fighter]) -> float:
        """The most that the power could be worth, if it caught all `marks` and all known foes."""
        if self.power.on_user.operations:
            return inf
        friends = [one for one in marks if one.side == self.user.side]
        people = friends + (self.situation.known if len(friends) < len(marks) else [])
        return self.form.times * sum(max(0, self._from(one)) for one in people) + self._show

    def at(self, centre: Square, target: int | None = None) -> float:
        """What the power is worth at `centre`, for all whom its user knows that it would reach."""
        fight, power = self.fight, self.power
        cast = Cast(power, self.user, centre, target)
        worth = self._in_area(cast) if has_area(power) else 0
        if worth > -inf and (power.hit_dice_pool or not has_area(power)):
            reached = known_to_be_reached(fight, cast, ())
            worth = sum(self._from(one.person) * one.chance for one in reached if one.chance)
            worth = worth if reached or not power.on_user.operations else self._from(self.user)
        return self.form.times * worth + self._show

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
