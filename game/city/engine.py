"""The ways to change a campaign: give an order, end the watch, and hand back a fight."""

from game.city import aftermath, clashes, events, renown, upkeep
from game.city.activities import ACTIVITIES
from game.city.activities.activity import Activity
from game.city.city import City
from game.city.endings import JOB_DONE, JOB_FAILED, ending_of
from game.city.events import Event, Fate
from game.city.orders import Do, Order
from game.city.state import Campaign, Cause, Character, Status
from game.fight.actions.command import RefusedError
from game.fight.objectives.endings import Ending
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight
from rules.city.watches import DAY

REST = Order(Do.REST)


def begin(city: City, seed: int) -> Campaign:
    """A campaign in `city` at its first watch, with the dice that `seed` gives."""
    rules = city.rules.city
    slept = min(rules.rest_watches, city.starts % DAY // rules.watch_hours)
    party = {
        one.name: Character(
            one.name, one.creature, one.ward, one.tactic, one.merciful,
            gear=list(one.gear), wanted=one.wanted, rested=slept,
            memories=renown.first_memories(city, one.name),
        )
        for one in city.party
    }  # fmt: skip
    campaign = Campaign(city, seed, city.starts, city.coins, city.lodging, party)
    campaign.tell(events.Watch(campaign.time))
    upkeep.pay_for_the_day(campaign)
    return campaign


def activity(campaign: Campaign, who: Character, order: Order) -> Activity:
    return ACTIVITIES[order.do](campaign, who, order.target, order.detail)


def standstill(campaign: Campaign) -> str | None:
    """Why nothing can be ordered in `campaign` and no time can pass, or None."""
    if campaign.outcome:
        return "The campaign is over."
    return "There is a fight to finish first." if campaign.clashes else None


def refusal(campaign: Campaign, name: str, order: Order) -> str | None:
    """Why the character `name` cannot be given `order`, or None if he can."""
    if name not in campaign.characters:
        return f"{name} is not one of the party."
    return standstill(campaign) or hindrance(campaign, campaign.characters[name], order)


def hindrance(campaign: Campaign, who: Character, order: Order) -> str | None:
    if not who.free:
        fate = {Status.PRISONER: "is a prisoner", Status.DEAD: "is dead"}
        return f"{who.name} {fate.get(who.status, 'has quit')}."
    if not who.able and order != REST:
        return f"{who.name} is too badly hurt to do anything but rest."
    if (order.target, order.detail) not in ACTIVITIES[order.do].choices(campaign, who):
        return f"That cannot be done in {who.ward} just now."
    doing = activity(campaign, who, order)
    if reason := doing.refusal():
        return reason
    if doing.price() > campaign.coins:
        return f"It costs {doing.price()}, and the purse holds {campaign.coins}."
    return None


def give(campaign: Campaign, name: str, order: Order) -> list[Event]:
    """Make `order` the character `name`'s for this watch, or do it now if it takes no time."""
    if reason := refusal(campaign, name, order):
        raise RefusedError(reason)
    who, mark = campaign.characters[name], len(campaign.journal)
    doing = activity(campaign, who, order)
    if doing.watches():
        who.on_the_road *= order == who.order
        who.order = order
        return []
    if order.do is Do.TRAVEL:
        who.order, who.on_the_road = None, 0  # what he meant to do was somewhere else
    who.abroad = who.abroad or doing.is_abroad()
    doing.carry_out()
    _judge(campaign)
    return campaign.journal[mark:]


def end_watch(campaign: Campaign) -> list[Event]:
    """Carry out everybody's orders; whoever has none rests. Time stops while a fight waits."""
    if reason := standstill(campaign):
        raise RefusedError(reason)
    mark = len(campaign.journal)
    for who in campaign.at_large:
        _spend_the_watch(campaign, who)
    clashes.check_for_encounters(campaign)
    campaign.closing = True
    _go_on(campaign)
    return campaign.journal[mark:]


def _spend_the_watch(campaign: Campaign, who: Character) -> None:
    order = who.order or REST
    if hindrance(campaign, who, order):  # a companion has spent the money, or got there first
        campaign.record_change(who, Fate.THWARTED)
        order, who.on_the_road = REST, 0
    doing = activity(campaign, who, order)
    who.abroad, who.browsing = who.abroad or doing.is_abroad(), None
    doing.carry_out()
    who.order = order if who.on_the_road else None


def finish_fight(campaign: Campaign, fight: Fight) -> list[Event]:
    """Take into `campaign` the result of `fight`, which `staging.stage` set and which is over."""
    if not campaign.clashes or fight.scene.name != campaign.clashes[0].name:
        raise RefusedError("The campaign is not waiting for that fight.")
    if fight.outcome is None:
        raise RefusedError("The fight is not over.")
    mark, clash = len(campaign.journal), campaign.clashes.pop(0)
    aftermath.take_back(campaign, clash, fight)
    if clash.cause is Cause.JOB and campaign.city.jobs[clash.name].final:
        ending = JOB_DONE if fight.outcome is Outcome.WON else JOB_FAILED
        _end(campaign, ending._replace(who=(clash.name,)))
    _go_on(campaign)
    return campaign.journal[mark:]


def _go_on(campaign: Campaign) -> None:
    _judge(campaign)
    if campaign.closing and not standstill(campaign):
        campaign.closing = False
        _turn_the_clock(campaign)


def _turn_the_clock(campaign: Campaign) -> None:
    rules, party = campaign.rules, campaign.characters.values()
    midnight = (campaign.time + rules.watch_hours) % DAY == 0
    for one in party:
        one.abroad = False
        upkeep.pass_a_watch(campaign, one)
        if midnight:
            upkeep.pass_midnight(campaign, one)
    campaign.time += rules.watch_hours
    campaign.fought.clear()
    for one in party:
        if one.release is not None and one.release <= campaign.time:
            upkeep.set_free(campaign, one)
    _judge(campaign)
    if campaign.outcome:
        return
    campaign.tell(events.Watch(campaign.time))
    if midnight:
        campaign.talked.clear()
        upkeep.pay_for_the_day(campaign)


def _judge(campaign: Campaign) -> None:
    if not standstill(campaign) and (ending := ending_of(campaign)):
        _end(campaign, ending)


def _end(campaign: Campaign, ending: Ending) -> None:
    campaign.outcome, campaign.ending = ending.outcome, ending
    campaign.tell(events.End(campaign.time, ending.outcome, ending.text))
