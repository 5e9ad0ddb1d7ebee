from game.city import deadlines
from tests.city.town import begin, tell, wait

JOB = """
[[ward]]
name = "Square"
map = "market.tmx"
troubles = { name = "checkpoints", when = { hours = [9, 18] } }

[[job]]
name = "The witness"
ward = "Square"
scenario = "market-witness"
final = true
when = { until_day = 1, hours = [12, 18] }
"""


def warnings(campaign):
    late = [who.name for who, _ in deadlines.latecomers(campaign)]
    return late, [job.name for job in deadlines.slipping(campaign)]


def test_the_last_watch_to_set_out_and_the_last_to_begin_are_both_known():
    """The job's hours end long before the campaign's days do."""
    campaign = begin(rest=JOB)
    wait(campaign, 1)
    assert warnings(campaign) == ([], [])
    wait(campaign, 1)
    assert warnings(campaign) == (["Ann"], [])
    tell(campaign, "travel", "Square")
    assert warnings(campaign) == ([], [])
    wait(campaign, 1)
    assert warnings(campaign) == ([], ["The witness"])
    wait(campaign, 1)
    assert warnings(campaign) == ([], [])


def test_nobody_is_hurried_if_the_way_will_be_clear():
    campaign = begin(rest=JOB.replace("[9, 18]", "[9, 15]"))
    wait(campaign, 2)
    assert warnings(campaign) == ([], [])
