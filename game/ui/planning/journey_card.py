"""What the card says of a long walk."""

from collections.abc import Iterator

from game.fight.combat.reach import feet_between
from game.fight.perception import senses
from game.fight.state.bodies import as_if_at
from game.street.street import Terrain
from game.tactics.timetable import Timetable
from game.ui.kit.rows import Card, Row, aside, title
from game.ui.kit.theme import GOLD, HARM, STRONG
from game.ui.kit.wording import capital
from game.ui.planning.journeys import Journey
from game.ui.planning.places import place_at
from game.ui.planning.schedule import is_ambush, rounds, stop_name
from game.ui.play.session import Session

MOST_STOPS = 2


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
    there, target = as_if_at(fight, fight.actor, journey.goal), fight.fighters[fight.scene.target]
    views = sorted(
        (feet_between(fight, there, as_if_at(fight, target, visit.at)), visit.number, visit)
        for visit in table.visits
        if visit.last >= journey.arrives and senses.sees_square(fight, there, visit.at)
    )
    if not views:
        yield aside(f"Has none of {target.name}'s stops in sight in time")
    for place, (feet, _, visit) in enumerate(views[:MOST_STOPS]):
        if not place:
            yield Row(f"Has {target.name} in sight", ruled=True)
        yield aside(
            f"{capital(stop_name(fight.scene, visit))}, {rounds(visit.first, visit.last)}",
            f"{feet} ft",
        )
