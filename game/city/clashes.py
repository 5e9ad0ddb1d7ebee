"""Checks for encounters, and queues the fights that come of them or that the party starts."""

from collections.abc import Sequence

from game.city import events, gear, results
from game.city.conditions import causes, holds
from game.city.contents import Job, Meeting, Twist
from game.city.state import Campaign, Cause, Character, Clash
from rules.city import watches
from rules.dice import total


def twists(campaign: Campaign, job: Job, group: Sequence[Character]) -> list[Twist]:
    """The twists of `job` that hold for `group`. Of those with a plan, only the last counts."""
    due = [twist for twist in job.twists if holds(campaign, twist.when, group, job.ward)]
    rivals = [twist for twist in due if twist.plan][:-1]
    return [twist for twist in due if twist not in rivals]


def start(campaign: Campaign, cause: Cause, name: str, group: Sequence[Character]) -> None:
    ward, names = group[0].ward, tuple(one.name for one in group)
    turns = twists(campaign, campaign.city.jobs[name], group) if cause is Cause.JOB else []
    campaign.fought.add(name)
    campaign.clashes.append(Clash(cause, name, ward, names, campaign.next_seed()))
    campaign.tell(events.Fight(campaign.time, ward, name, names, tuple(t.text for t in turns)))


def attention_on(campaign: Campaign, group: Sequence[Character], ward: str) -> tuple[str, ...]:
    """The causes for which `group` draws attention in `ward`. A shared one counts once."""
    return tuple(dict.fromkeys(cause for one in group for cause in causes(campaign, one, ward)))


def check_for_encounters(campaign: Campaign) -> None:
    """Roll for an encounter in each ward where a check is due for anyone who moved about."""
    for ward in dict.fromkeys(one.ward for one in campaign.at_large):
        group = [one for one in campaign.company(ward) if one.abroad]
        unset = [one for one in group if not one.lull]
        _set_lull(campaign, unset)
        for one in group:
            one.lull -= 1
        if any(not one.lull for one in group):
            _set_lull(campaign, group)
            _check(campaign, group, ward)


def _set_lull(campaign: Campaign, group: Sequence[Character]) -> None:
    lull = watches.lull(campaign.rules, campaign.dice()) if group else 0
    for one in group:
        one.lull = lull


def _check(campaign: Campaign, group: Sequence[Character], ward: str) -> None:
    drawn, names = attention_on(campaign, group, ward), tuple(one.name for one in group)
    roll = watches.in_six(campaign.dice(), watches.encounter_chance(campaign.rules, len(drawn)))
    campaign.tell(events.Encounter(campaign.time, ward, names, drawn, *roll))
    if roll.success and (meeting := _draw(campaign, group, ward)):
        _meet(campaign, meeting, group)


def _draw(campaign: Campaign, group: Sequence[Character], ward: str) -> Meeting | None:
    waiting = {clash.name for clash in campaign.clashes}  # and so not yet marked as had
    table = [
        meeting
        for meeting in campaign.city.meetings.values()
        if ward in (meeting.wards or (ward,))
        and not results.is_spent(campaign, meeting.result)
        and (meeting.result.repeats or meeting.name not in waiting)
        and holds(campaign, meeting.result.when, group, ward)
    ]
    if not table:
        campaign.tell(events.Meet(campaign.time, "A passer-by", "Nothing comes of it."))
        return None
    lots = [meeting for meeting in table for _ in range(meeting.weight)]
    return lots[campaign.dice().die(len(lots)) - 1]


def _meet(campaign: Campaign, meeting: Meeting, group: Sequence[Character]) -> None:
    campaign.tell(events.Meet(campaign.time, meeting.name, meeting.description))
    if not meeting.foes:
        results.grant(campaign, group[0], meeting.result)
    elif not _talk_down(campaign, meeting, group):
        start(campaign, Cause.ENCOUNTER, meeting.name, group)


def _talk_down(campaign: Campaign, meeting: Meeting, group: Sequence[Character]) -> bool:
    if meeting.calm is None:
        return False
    tongues = [(gear.skill_modifiers(campaign, one, "diplomacy"), one) for one in group]
    modifiers, speaker = max(tongues, key=lambda tongue: total(tongue[0]))
    return gear.attempt(campaign, speaker, "Talking them down", modifiers, meeting.calm)
