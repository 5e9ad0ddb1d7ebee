"""The ways in which a campaign can end."""

from game.city.conditions import holds
from game.city.state import Campaign
from game.fight.objectives.endings import Ending
from game.fight.state.events import Outcome

DONE = Ending(Outcome.WON, "done", "The party has done what it came to do.")
HELD_OUT = Ending(Outcome.WON, "held_out", "The party has held out.")
JOB_DONE = Ending(Outcome.WON, "job_done", "{0}: the job is done.")
JOB_FAILED = Ending(Outcome.LOST, "job_failed", "{0}: the job has failed.")
NONE_AT_LARGE = Ending(Outcome.LOST, "party_out", "None of the party is left at large.")
TOO_LATE = Ending(Outcome.LOST, "deadline", "The deadline has passed.")
OUT_OF_DAYS = Ending(Outcome.TIMEOUT, "day_limit", "The party's days in the city are over.")


def ending_of(campaign: Campaign) -> Ending | None:
    """Why `campaign` must end, by its goal and its deadline, or None if it goes on."""
    city, goal = campaign.city, campaign.city.goal
    principals = [campaign.characters[member.name] for member in city.party]
    free = [one for one in principals if one.free]
    if free and goal.when and holds(campaign, goal.when, campaign.at_large, free[0].ward):
        return DONE
    if not free and (goal.survive or all(one.release is None for one in principals)):
        return NONE_AT_LARGE
    if campaign.time < city.deadline:
        return None
    if goal.survive:
        return HELD_OUT
    return TOO_LATE if goal.when or any(job.final for job in city.jobs.values()) else OUT_OF_DAYS
