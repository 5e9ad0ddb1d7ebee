"""Conducting business: buying, fencing, hiring, striking a deal and paying bail."""

from collections.abc import Iterable

from game.city import conditions, events, gear, renown, results, upkeep
from game.city.activities.activity import Activity, Choice, Odds
from game.city.activities.information import AtPlace
from game.city.conditions import attitude_of, known_places, people_about
from game.city.contents import Deal
from game.city.state import Campaign, Character, Status
from rules.mob.influence import Attitude


def _tell(activity: Activity, act: str, what: str, coins: int) -> None:
    campaign = activity.campaign
    campaign.tell(events.Business(campaign.time, activity.who.name, act, what, coins))


class Buy(AtPlace):
    title = "Buy {detail} at {target}"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        places = known_places(campaign, who.ward)
        return [(place.name, item) for place in places for item in place.sells]

    def watches(self) -> int:
        """Buying takes one watch at a market, and any further purchases there take none."""
        return int(self.who.browsing != self.target)

    def refusal(self) -> str | None:
        """Why the item cannot be bought. Shopping may finish at a market that has just shut."""
        return super().refusal() if self.watches() else None

    def price(self) -> int:
        return conditions.price(self.campaign, self.who.ward, self.city.items[self.detail].price)

    def notes(self) -> list[str]:
        return list(filter(None, [self.city.items[self.detail].description]))

    def is_done(self) -> bool:
        return self.detail in self.who.gear

    def carry_out(self) -> None:
        _tell(self, "buy", self.detail, self.pay())
        self.who.gear.append(self.detail)
        self.who.browsing = self.target


class Fence(AtPlace):
    title = "Fence loot at {target}"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        return [(place.name, "") for place in known_places(campaign, who.ward) if place.fence]

    def loot(self) -> list[str]:
        return [name for name in self.who.gear if self.city.items[name].loot]

    def takings(self) -> int:
        worth = sum(self.city.items[name].price for name in self.loot())
        return worth * self.campaign.rules.fence // 100

    def refusal(self) -> str | None:
        return super().refusal() if self.loot() else f"{self.who.name} has no loot."

    def notes(self) -> list[str]:
        return [f"It will fetch {self.takings()}."] if self.loot() else []

    def carry_out(self) -> None:
        loot, coins = self.loot(), self.takings()
        self.campaign.coins += coins
        self.who.browsing = self.target
        _tell(self, "fence", ", ".join(loot), coins)
        for item in loot:
            gear.part_with(self.campaign, self.who, item)


class Hire(Activity):
    title = "Hire {target}"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        return [(one.name, "") for one in people_about(campaign, who.ward) if one.wage is not None]

    def refusal(self) -> str | None:
        person = self.city.people[self.target]
        if attitude_of(self.campaign, person).rank < Attitude.INDIFFERENT.rank:
            return f"{self.target} must be won over first."
        return self.shut(self.city.places[person.place])

    def price(self) -> int:
        wage = self.city.people[self.target].wage or 0
        return conditions.price(self.campaign, self.who.ward, wage)

    def notes(self) -> list[str]:
        return ["The same again each midnight, and lodging."]

    def carry_out(self) -> None:
        person, wage, who = self.city.people[self.target], self.pay(), self.who
        self.campaign.characters[person.name] = Character(
            person.name, person.creature, who.ward, person.tactic, wage=wage,
            rested=self.campaign.rules.rest_watches, lodging=who.lodging,
            memories=renown.first_memories(self.city, person.name),
        )  # fmt: skip
        _tell(self, "hire", person.name, wage)


class Negotiate(Activity):
    title = "{target}"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        places = {place.name for place in known_places(campaign, who.ward)}
        return [
            (deal.name, "")
            for deal in campaign.city.deals.values()
            if deal.place in places and results.to_be_had(campaign, who, [deal.result])
        ]

    @property
    def deal(self) -> Deal:
        return self.city.deals[self.target]

    def refusal(self) -> str | None:
        return self.shut(self.city.places[self.deal.place])

    def price(self) -> int:
        return conditions.price(self.campaign, self.who.ward, self.deal.price)

    def odds(self) -> Odds | None:
        if self.deal.skill is None:
            return None
        modifiers = gear.skill_modifiers(self.campaign, self.who, self.deal.skill)
        return Odds.on_d20(modifiers, self.deal.dc)

    def notes(self) -> list[str]:
        coins, risky = self.deal.result.coins, self.deal.failure is not None
        return [f"It earns {coins}."] * (coins > 0) + ["Failing has its price."] * risky

    def carry_out(self) -> None:
        campaign, who, deal, odds = self.campaign, self.who, self.deal, self.odds()
        if odds is None or gear.attempt(campaign, who, deal.name, odds.modifiers, deal.dc):
            if self.price() or odds is None:  # otherwise the roll has told it all
                _tell(self, "deal", deal.name, self.pay())
            results.grant(campaign, who, deal.result)
        elif deal.failure and conditions.holds(campaign, deal.failure.when, [who], who.ward):
            results.grant(campaign, who, deal.failure)


class Bail(Activity):
    title = "Buy {target} out"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        party = campaign.characters.values()
        return [
            (one.name, "")
            for one in party
            if one.status is Status.PRISONER and one.ward == who.ward
        ]

    def refusal(self) -> str | None:
        killer = self.campaign.characters[self.target].release is None
        return f"{self.target} was seen to kill, and no price will do." if killer else None

    def price(self) -> int:
        return conditions.price(self.campaign, self.who.ward, self.campaign.rules.bail)

    def carry_out(self) -> None:
        _tell(self, "bail", self.target, self.pay())
        upkeep.set_free(self.campaign, self.campaign.characters[self.target])
