"""Plays a campaign to its end on standing orders, with tactics fighting its fights."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.city import engine, renown, standing_orders
from game.city.city import City
from game.city.events import Event
from game.city.orders import StandingOrders
from game.city.staging import stage
from game.city.state import Campaign
from game.fight.engine import play
from game.fight.objectives.endings import Ending
from game.fight.setup import start
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight
from game.tactics.choice import choose
from rules.city.watches import day_of


@dataclass(frozen=True)
class Summary:
    outcome: Outcome
    turns: int  # in all its fights
    fights: int
    days: int  # begun
    deaths: int  # on all sides
    notoriety: int  # the worst negative score that will not fade
    coins: int
    leads: tuple[str, ...]
    ending: Ending | None


def resolve(campaign: Campaign, fight: Fight | None = None) -> list[Event]:
    """Let tactics play the waiting fight, or finish `fight` if it has begun. Take its result."""
    staged = stage(campaign)
    assert staged is not None
    fight = fight or start(staged.scene, staged.seed)
    while not fight.outcome:
        play(fight, choose(fight, staged.plan))
    return engine.finish_fight(campaign, fight)


def take_a_watch(campaign: Campaign, orders: StandingOrders | None = None) -> list[Event]:
    """Follow `orders`, or the city's own, until the watch is over or a fight is waiting."""
    happened = standing_orders.follow(campaign, orders or campaign.city.orders)
    if campaign.outcome or campaign.clashes:
        return happened
    return happened + engine.end_watch(campaign)


def step(campaign: Campaign, orders: StandingOrders | None = None) -> list[Event]:
    return resolve(campaign) if campaign.clashes else take_a_watch(campaign, orders)


def play_out(campaign: Campaign, orders: StandingOrders | None = None) -> Iterator[Event]:
    while not campaign.outcome:
        yield from step(campaign, orders)


def summary(campaign: Campaign) -> Summary:
    assert campaign.outcome is not None
    days = day_of(min(campaign.time, campaign.city.deadline - 1))
    return Summary(
        campaign.outcome, campaign.turns, campaign.fights, days, campaign.deaths,
        renown.notoriety(campaign), campaign.coins, tuple(campaign.leads), campaign.ending,
    )  # fmt: skip


def play_through(city: City, seed: int, orders: StandingOrders | None = None) -> Summary:
    """Play a whole campaign in `city` with `seed`, on `orders` or else on the city's own."""
    campaign = engine.begin(city, seed)
    while not campaign.outcome:
        step(campaign, orders)
    return summary(campaign)
