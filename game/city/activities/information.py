"""Searching, listening, asking, and winning people over."""

from collections.abc import Iterable

from game.city import events, results
from game.city.activities.activity import Activity, Choice, Odds
from game.city.conditions import attitude_of, is_due, known_places, people_about
from game.city.contents import Person, Place, Result
from game.city.gear import equipped, profile
from game.city.state import Campaign, Character
from rules.city import watches
from rules.dice import Modifiers
from rules.mob import influence
from rules.mob.influence import Attitude


class AtPlace(Activity):
    @property
    def place(self) -> Place:
        return self.city.places[self.target]

    def refusal(self) -> str | None:
        return self.shut(self.place)


class Search(AtPlace):
    title = "Search {target}"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        return [(place.name, "") for place in known_places(campaign, who.ward) if place.finds]

    def chance(self) -> int:
        return watches.search_chance(self.campaign.rules, self.place.search)

    def odds(self) -> Odds:
        return Odds.in_six(self.chance())

    def is_done(self) -> bool:
        return not results.to_be_had(self.campaign, self.who, self.place.finds)

    def carry_out(self) -> None:
        campaign = self.campaign
        roll = watches.in_six(campaign.dice(), self.chance())
        campaign.tell(events.Search(campaign.time, self.who.name, self.target, *roll))
        if roll.success:
            results.grant_first(campaign, self.who, self.place.finds, "It has been picked clean.")


class Gathering(AtPlace):
    def is_suspicious(self) -> bool:
        return watches.draws_suspicion(self.campaign.rules, self.who.asked.get(self.target, 0))

    def notes(self) -> list[str]:
        return ["Coming here again today will draw suspicion."] * self.is_suspicious()

    def be_seen(self) -> None:
        if self.is_suspicious():
            results.draw_attention(self.campaign, self.who, f"suspicion at {self.target}")
        self.who.asked[self.target] = self.who.asked.get(self.target, 0) + 1


class Listen(Gathering):
    title = "Listen at {target}"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        places = known_places(campaign, who.ward)
        return [(place.name, "") for place in places if place.gossip or place.answers]

    def is_done(self) -> bool:
        return not results.to_be_had(self.campaign, self.who, self.place.gossip)

    def carry_out(self) -> None:
        campaign, who = self.campaign, self.who
        campaign.tell(events.Listen(campaign.time, who.name, self.target))
        gossip = results.to_be_had(campaign, who, self.place.gossip)
        for rumour in gossip:
            results.grant(campaign, who, rumour)
        if not gossip:
            campaign.tell(events.Gain(campaign.time, who.name, "There is no fresh gossip."))
        self.be_seen()


class Ask(Gathering):
    title = "Ask about {detail} at {target}"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        return [
            (place.name, subject)
            for place in known_places(campaign, who.ward)
            for subject, answers in place.answers.items()
            if any(is_due(campaign, answer.when) for answer in answers)
        ]

    def refusal(self) -> str | None:
        return "There is no more to hear about that." if self.is_done() else super().refusal()

    def chance(self) -> int:
        return watches.ask_chance(self.campaign.rules, self.who.creature.bonus("charisma"))

    def odds(self) -> Odds:
        return Odds.in_six(self.chance())

    def is_done(self) -> bool:
        return not results.to_be_had(self.campaign, self.who, self.place.answers[self.detail])

    def carry_out(self) -> None:
        campaign, who = self.campaign, self.who
        roll = watches.in_six(campaign.dice(), self.chance())
        campaign.tell(events.Ask(campaign.time, who.name, self.target, self.detail, *roll))
        if roll.success:
            answers = self.place.answers[self.detail]
            results.grant_first(campaign, who, answers, "Nobody has anything to add.")
        self.be_seen()


class Talk(Activity):
    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        return [
            (person.name, skill)
            for person in people_about(campaign, who.ward)
            for skill in influence.usable_skills(person.creature)
        ]

    @property
    def person(self) -> Person:
        return self.city.people[self.target]

    def label(self) -> str:
        return f"Talk to {self.target} ({self.detail.capitalize()})"

    def watches(self) -> int:
        return 0

    def refusal(self) -> str | None:
        if self.target in self.campaign.talked:
            return f"{self.target} has heard enough for one day."
        now = attitude_of(self.campaign, self.person)
        if now is Attitude.HELPFUL and not self.favours(now):
            return f"{self.target} is won over already."
        return self.shut(self.city.places[self.person.place])

    def favours(self, attitude: Attitude) -> list[Result]:
        """What the listener has still to do for the speaker, or to him, if left at `attitude`."""
        earned = [favour for at, favour in self.person.favours.items() if _earns(attitude, at)]
        return results.to_be_had(self.campaign, self.who, earned)

    def modifiers(self) -> Modifiers:
        speaker, rules = equipped(self.campaign, self.who), self.city.rules.influence
        skill = self.detail
        own = influence.talk_modifiers(rules, speaker, self.person.creature, skill, hasty=False)
        return profile(self.campaign, self.who).modifiers("skill", own, (skill,))

    def odds(self) -> Odds | None:
        """The odds that the talk improves the listener's attitude."""
        now = attitude_of(self.campaign, self.person)
        row = self.city.rules.influence.diplomacy[now]
        needed = [result for to, result in row.items() if Attitude(to).rank > now.rank]
        return Odds.on_d20(self.modifiers(), min(needed)) if needed else None

    def notes(self) -> list[str]:
        now = attitude_of(self.campaign, self.person)
        risk = f"{self.target} is {now}. Anyone who is left unfriendly informs on the speaker."
        return [*filter(None, [self.person.description]), risk]

    def carry_out(self) -> None:
        campaign, who, before = self.campaign, self.who, attitude_of(self.campaign, self.person)
        check = campaign.dice().check(self.modifiers())
        after = influence.swayed(self.city.rules.influence, before, check.total)
        campaign.attitudes[self.target] = after
        campaign.talked.add(self.target)
        campaign.tell(events.Talk(campaign.time, who.name, self.target, check, before, after))
        for favour in self.favours(after):
            results.grant(campaign, who, favour)
        if after.rank < Attitude.INDIFFERENT.rank:
            results.draw_attention(campaign, who, f"informed on by {self.target}")


def _earns(attitude: Attitude, needed: Attitude) -> bool:
    """Whether someone with `attitude` does what takes the attitude `needed`.

    A helpful man does what a friendly one would, and a hostile one what an unfriendly one would.
    """
    middle = Attitude.INDIFFERENT.rank
    return middle < needed.rank <= attitude.rank or attitude.rank <= needed.rank < middle
