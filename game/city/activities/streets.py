"""Travelling, exploring, patrolling and resting."""

from collections.abc import Iterable
from functools import cached_property

from game.city import events, results, upkeep
from game.city.activities.activity import Activity, Choice, Odds
from game.city.conditions import known_places, troubles
from game.city.gear import save_modifiers
from game.city.renown import feeling
from game.city.routes import Route, can_slip_into, known_ways, route
from game.city.state import Campaign, Character
from rules.city.wards import Trouble
from rules.city.watches import day_of
from rules.d20.saves import Save
from rules.dice import Dice


class Travel(Activity):
    title = "Travel to {target}"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        return [(ward, "") for ward in campaign.city.wards if ward != who.ward]

    @cached_property
    def _known_route(self) -> Route | None:
        return route(self.campaign, self.who, self.target)

    def route(self) -> Route:
        return self._known_route or Route(1)

    def refusal(self) -> str | None:
        return None if self._known_route else f"{self.who.name} knows no way to {self.target}."

    def watches(self) -> int:
        return self.route().watches

    def is_abroad(self) -> bool:
        return True

    def is_stopped(self) -> bool:
        """Whether a checkpoint stops the traveller, as it does the wanted and the notorious."""
        campaign, who = self.campaign, self.who
        known = who.wanted or any(feeling(campaign, who, ward).notorious for ward in who.memories)
        if who.disguised or not known or Trouble.CHECKPOINTS not in troubles(campaign, self.target):
            return False
        return not can_slip_into(campaign, who, self.target)

    def notes(self) -> list[str]:
        obstacle = self.route().obstacle
        slowed = [f"Slowed by {obstacle}."] if obstacle else []
        return slowed + ["The checkpoint will know that face."] * self.is_stopped()

    def carry_out(self) -> None:
        campaign, who, (watches, obstacle) = self.campaign, self.who, self.route()
        who.on_the_road += 1
        arrived, stopped = who.on_the_road >= watches, self.is_stopped()
        campaign.tell(events.Travel(campaign.time, who.name, self.target, obstacle, arrived))
        if arrived:
            who.ward, who.on_the_road, who.browsing = self.target, 0, None
        if arrived and stopped:
            results.draw_attention(campaign, who, "known at a checkpoint")


class Explore(Activity):
    title = "Explore {ward}"

    def refusal(self) -> str | None:
        mapped = self.who.ward in self.campaign.explored
        return f"{self.who.ward} is mapped already." if mapped else None

    def notes(self) -> list[str]:
        return ["Finds the ward's hidden places and ways."]

    def charted(self) -> list[str]:
        places = [place.name for place in known_places(self.campaign, self.who.ward)]
        return places + [way.name for way in known_ways(self.campaign)]

    def carry_out(self) -> None:
        campaign, who, before = self.campaign, self.who, set(self.charted())
        campaign.explored.add(who.ward)
        found = tuple(name for name in self.charted() if name not in before)
        campaign.tell(events.Explore(campaign.time, who.name, who.ward, found))


class Patrol(Activity):
    title = "Patrol {ward}"

    def notes(self) -> list[str]:
        return [f"Settles up to {self.campaign.rules.patrol_settles} small troubles."]

    def carry_out(self) -> None:
        campaign, who, ward = self.campaign, self.who, self.city.wards[self.who.ward]
        few = max(0, campaign.dice().roll(Dice.parse(campaign.rules.patrol_settles)))
        settled = results.to_be_had(campaign, who, ward.amiss)[:few]
        brewing = tuple(
            (trouble, when.from_day)
            for trouble, when in ward.troubles
            if when.from_day and when.from_day > day_of(campaign.time)
        )
        now = tuple(sorted(troubles(campaign, ward.name)))
        campaign.tell(events.Patrol(campaign.time, who.name, ward.name, now, brewing, len(settled)))
        for result in settled:
            results.grant(campaign, who, result)


class Rest(Activity):
    title = "Rest"

    def odds(self) -> Odds | None:
        if not upkeep.sleeps_rough(self.campaign, self.who):
            return None
        endure = save_modifiers(self.campaign, self.who, Save.ENDURE)
        return Odds.on_d20(endure, self.city.rules.saves.target)

    def notes(self) -> list[str]:
        rough = upkeep.sleeps_rough(self.campaign, self.who)
        rested, needed = self.who.rested, self.campaign.rules.rest_watches
        tally = f"Rested {rested} of {needed} watches today."
        if rested >= needed:
            tally = f"Rested enough for today. Every {needed} watches more heal wounds."
        return [tally] + ["Sleeping rough takes an Endure save."] * rough

    def is_abroad(self) -> bool:
        return upkeep.rests_exposed(self.campaign, self.who)

    def carry_out(self) -> None:
        upkeep.rest(self.campaign, self.who)
