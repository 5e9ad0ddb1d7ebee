"""What the card says of a long walk."""

from collections.abc import Iterator

from game.fight.state.objective_spec import Wanted
from game.street.street import Terrain
from game.tactics.timetable import Timetable
from game.ui.kit.percent import percent
from game.ui.kit.rows import Card, Row, aside, title
from game.ui.kit.theme import GOLD, HARM, STRONG
from game.ui.planning.journeys import Journey
from game.ui.planning.places import place_at
from game.ui.planning.schedule import is_ambush, rounds, stop_name
from game.ui.planning.vantage import chance_to_fell, views_from
from game.ui.play.session import Session

WORTH_A_WORD = 0.25
"""A spread of odds that the player should have explained."""


def journey_card(session: Session, journey: Journey, table: Timetable, this_turn: Card) -> Card:
    """The card of `journey`, which ends with any card of its first walk, `this_turn`."""
    fight = session.fight
    place, late = place_at(fight.scene, journey.goal), journey.arrives > fight.scene.max_rounds
    name = "Sneak" if journey.furtive else "Walk"
    rows = [
        title((f"{name} to {place}" if place else f"{name} here") + " and leave" * journey.leaves),
        Row("Arrives in", f"round {journey.arrives}", STRONG, HARM if late else GOLD),
    ]
    walked = (at for leg in journey.legs for at in leg.path)
    if any(fight.scene.street.terrain[at] == Terrain.LADDER for at in walked):
        rows.append(aside("By way of a ladder"))
    rows += _overlooked(session, journey, table)
    if is_ambush(fight.scene) and (idle := session.orders.would_stand_by(session.controlled)):
        who = f"{idle[0].name} waits" if len(idle) == 1 else "The others wait"
        rows.append(aside(f"{who}, unless you hold Shift")._replace(ruled=True))
    if this_turn:
        rows += [Row("This turn", this_turn[0].value, ruled=True), *this_turn[1:]]
    return tuple(rows)


def _overlooked(session: Session, journey: Journey, table: Timetable) -> Iterator[Row]:
    """The nearest of the target's stops that he could watch from his goal, and be in time for."""
    fight = session.fight
    if fight.scene.target is None or not table.visits:
        return
    name = fight.scene.roles[fight.scene.target].name
    if not (views := views_from(fight, journey.goal, table, journey.arrives)):
        yield aside(f"Has none of {name}'s stops in sight in time")
        return
    (near, far, feet, visit), armed = views[0], fight.actor.creature.ranged
    yield Row(
        f"Overlooks {stop_name(fight.scene, visit)}",
        _between(f"{feet[0]}", f"{feet[1]}") + " ft",
        ruled=True,
    )
    yield aside(f"{name}, {rounds(visit.first, visit.last)}")
    seen = near.id in fight.intel[fight.actor.side].seen  # or his state is not the party's to know
    if armed and seen and fight.scene.terms.wanted is Wanted.DEAD and feet[1] <= armed.range:
        odds = sorted(chance_to_fell(fight, journey.goal, one) for one in (near, far))
        yield Row("A shot fells him", _between(percent(odds[0]), percent(odds[1])), colour=HARM)
        if odds[1] - odds[0] >= WORTH_A_WORD:
            yield aside("By where he halts. Nearer is surer.")


def _between(least: str, most: str) -> str:
    return least if least == most else f"{least.removesuffix('%')}–{most}"
