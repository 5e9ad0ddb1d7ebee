"""What takes no time: spells, disguises, handing things over, and starting a fight."""

from collections.abc import Iterable

from game.city import clashes, events, gear, renown, results, upkeep
from game.city.activities.activity import Activity, Choice
from game.city.cards import span
from game.city.conditions import has_the_leads, holds, people_about
from game.city.events import Fate
from game.city.healing import Healing
from game.city.journal import LODGINGS
from game.city.state import Campaign, Cause, Character
from rules.attitude import HELPS, Deed, Regard, Scores, deed_points
from rules.city.wards import Lodging
from rules.d20.operations import Heal
from rules.d20.powers import Power
from rules.d20.zones import Show
from rules.dice import total

ONCE_A_WATCH = "That fight has been had already this watch."
"""A fight takes no time, so standing orders could otherwise repeat it for ever."""


class FreeAction(Activity):
    """The base of an activity that takes no time, and so is done as soon as it is ordered."""

    def watches(self) -> int:
        return 0


class Cast(FreeAction):
    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        for name in gear.equipped(campaign, who).powers:
            power = campaign.city.powers[name]
            if any(case.impact.has(Heal) for case in power.cases):
                yield from ((name, one.name) for one in Healing(campaign, who, power).patients())
            if power.deed in HELPS or (power.lays(Show) and not power.skill):
                yield name, ""

    @property
    def power(self) -> Power:
        return self.city.powers[self.target]

    def label(self) -> str:
        return f"Use {self.target} " + (f"on {self.detail}" if self.detail else "in the street")

    def goodwill(self) -> int:
        """The spell's deed points. Small help goes to the pitied, and great help to anyone."""
        deed, card = self.power.deed, self.city.wards[self.who.ward].card
        if self.detail or deed is None or deed not in HELPS:
            return 0
        regard = Regard.SYMPATHETIC if deed is Deed.HELP and card.pities else Regard.INDIFFERENT
        return deed_points(self.city.rules.attitude, deed, regard)

    def is_spell(self) -> bool:
        return self.power.is_spell or self.power.deed is not Deed.HELP

    def notes(self) -> list[str]:
        earned = [f"+{self.goodwill()} positive in the ward."] * (self.goodwill() > 0)
        return earned + self.healing_notes() + ["It will draw attention."] * self.is_spell()

    def healing_notes(self) -> list[str]:
        if not (patient := self.campaign.characters.get(self.detail)):
            return []
        healing = Healing(self.campaign, self.who, self.power)
        uses = healing.uses(patient)
        others = [f"It heals {one.name} too." for one in healing.others(patient)]
        return [f"It spends {uses} uses."] * (uses > 1) + others

    def carry_out(self) -> None:
        campaign, who = self.campaign, self.who
        healing, patient = Healing(campaign, who, self.power), campaign.characters.get(self.detail)
        uses = healing.uses(patient) if patient else 1
        for _ in range(uses):
            gear.spend(campaign, who, self.target)
        campaign.tell(events.Cast(campaign.time, who.name, self.target, self.detail or None))
        if patient:
            healing.heal(patient, uses)
        renown.earn(campaign, who, Scores(self.goodwill()))
        if self.is_spell():
            results.draw_attention(campaign, who, "a spell in public")


class Give(FreeAction):
    title = "Give {detail} to {target}"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        others = [one.name for one in campaign.at_large_in(who.ward) if one is not who]
        return [(name, item) for name in others for item in dict.fromkeys(who.gear)]

    def refusal(self) -> str | None:
        worn = self.who.disguised and gear.disguises(self.campaign, self.who) == [self.detail]
        return f"{self.who.name} is wearing it." if worn else None

    def carry_out(self) -> None:
        campaign, what = self.campaign, f"{self.detail} to {self.target}"
        gear.part_with(campaign, self.who, self.detail)
        campaign.characters[self.target].gear.append(self.detail)
        campaign.tell(events.Business(campaign.time, self.who.name, "give", what, 0))


class Disguise(FreeAction):
    title = "Put on a disguise"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        return [("", "")] * (not who.disguised)

    def refusal(self) -> str | None:
        owned = gear.disguises(self.campaign, self.who)
        return None if owned else f"{self.who.name} has no disguise."

    def notes(self) -> list[str]:
        skill = total(gear.skill_modifiers(self.campaign, self.who, "disguise"))
        spot = self.city.rules.perception.spot
        return [f"In each fight: Disguise {skill:+} against the mob's Spot {spot:+}."]

    def carry_out(self) -> None:
        self.who.disguised = True
        self.campaign.record_change(self.who, Fate.DISGUISED)


class Unmask(FreeAction):
    title = "Take off the disguise"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        return [("", "")] * who.disguised

    def carry_out(self) -> None:
        gear.unmask(self.campaign, self.who)


class Lodge(FreeAction):
    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        return [(lodging.value, "") for lodging in Lodging if lodging is not campaign.lodging]

    def label(self) -> str:
        return f"From midnight, {LODGINGS[Lodging(self.target)]}"

    def notes(self) -> list[str]:
        return [f"{upkeep.board(self.campaign, Lodging(self.target))} a day for the party."]

    def carry_out(self) -> None:
        campaign = self.campaign
        campaign.lodging = Lodging(self.target)
        campaign.tell(events.Upkeep(campaign.time, campaign.lodging, None, campaign.coins))


class Attack(FreeAction):
    title = "Attack {target}"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        return [(person.name, "") for person in people_about(campaign, who.ward)]

    def refusal(self) -> str | None:
        if self.target in self.campaign.fought:
            return ONCE_A_WATCH
        return self.shut(self.city.places[self.city.people[self.target].place])

    def notes(self) -> list[str]:
        return ["All of the party who are here join in, and the ward will remember what it sees."]

    def carry_out(self) -> None:
        ward = self.who.ward
        clashes.start(self.campaign, Cause.ATTACK, self.target, self.campaign.company(ward))


class TakeJob(FreeAction):
    title = "Begin: {target}"

    @classmethod
    def choices(cls, campaign: Campaign, who: Character) -> Iterable[Choice]:
        return [
            (job.name, "")
            for job in campaign.city.jobs.values()
            if job.ward == who.ward
            and not results.is_spent(campaign, job.result)
            and has_the_leads(campaign, job.result.when)
        ]

    def refusal(self) -> str | None:
        if self.target in self.campaign.fought:
            return ONCE_A_WATCH
        job = self.city.jobs[self.target]
        due = holds(self.campaign, job.result.when, self.campaign.company(job.ward), job.ward)
        hours = span(job.result.when, leads=False)
        return None if due else f"This is not the time for it{f' ({hours})' * bool(hours)}."

    def notes(self) -> list[str]:
        job = self.city.jobs[self.target]
        twists = clashes.twists(self.campaign, job, self.campaign.company(job.ward))
        return [*filter(None, [job.description]), *(twist.text for twist in twists)]

    def carry_out(self) -> None:
        clashes.start(self.campaign, Cause.JOB, self.target, self.campaign.company(self.who.ward))
