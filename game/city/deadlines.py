"""Whether ending this watch would throw away the last chance at a final job."""

from dataclasses import replace

from game.city.conditions import has_the_leads, is_due
from game.city.contents import Job
from game.city.orders import Do, Order
from game.city.routes import route
from game.city.state import Campaign, Character
from rules.city.watches import Time


def last_chance(campaign: Campaign, job: Job) -> Time | None:
    """The last watch, from this one on, in which the calendar allows the job."""
    step, when = campaign.rules.watch_hours, job.result.when
    backwards = range(campaign.city.deadline - step, campaign.time - 1, -step)
    return next((time for time in backwards if when.allows(time)), None)


def _final_jobs(campaign: Campaign) -> list[Job]:
    jobs = campaign.city.jobs.values()
    return [job for job in jobs if job.final and has_the_leads(campaign, job.result.when)]


def slipping(campaign: Campaign) -> list[Job]:
    """Final jobs that can be begun in this watch and in no later one."""
    return [
        job
        for job in _final_jobs(campaign)
        if is_due(campaign, job.result.when) and last_chance(campaign, job) == campaign.time
    ]


def latecomers(campaign: Campaign) -> list[tuple[Character, Job]]:
    """Whoever can reach a final job only by setting out now, and has not been told to."""
    return [
        (who, job)
        for job in _final_jobs(campaign)
        if (last := last_chance(campaign, job)) is not None and last > campaign.time
        for who in campaign.at_large
        if who.able and _must_set_out(campaign, who, job.ward, last)
    ]


def _must_set_out(campaign: Campaign, who: Character, ward: str, by: Time) -> bool:
    if who.ward == ward or who.order == Order(Do.TRAVEL, ward):
        return False
    step = campaign.rules.watch_hours

    def in_time(leaving: Time) -> bool:
        way = route(replace(campaign, time=leaving), who, ward)  # crowds and curfews come and go
        return way is not None and leaving + way.watches * step <= by

    return in_time(campaign.time) and not any(map(in_time, range(by, campaign.time, -step)))
