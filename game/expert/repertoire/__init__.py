"""The plans that a side might try, drawn from the map and the scene alone."""

from collections.abc import Set
from dataclasses import replace

from game.expert.belief import Belief
from game.expert.repertoire import touches
from game.expert.repertoire.flights import flights
from game.expert.repertoire.ground import strongholds
from game.expert.repertoire.killings import killings
from game.expert.repertoire.openers import strengthenings
from game.expert.repertoire.outlook import Outlook
from game.expert.repertoire.seizures import seizures
from game.expert.repertoire.stands import stands
from game.expert.schemes import Choice, Orders, Repertoire
from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY
from game.tactics.memory import notes_of
from game.tactics.orders import orders_left
from game.tactics.plans import NO_PLAN, Plan, Script

CARRY_ON = "carry on"


def repertoire_for(
    belief: Belief, standing: Plan = NO_PLAN, spoken_for: Set[int] = frozenset()
) -> Repertoire:
    """What the side that holds `belief` might do, besides carrying on with its `standing` plan."""
    outlook = Outlook(belief, spoken_for)
    left = {
        one.id: orders_left(script, notes_of(belief.fight, one)) + _fallback(outlook, script)
        for one in outlook.team
        if (script := standing.scripts.get(one.id))
    }
    own = Choice("Play it by ear", {}, "own", (), 0.04)
    mains = [replace(own, orders=left, family=CARRY_ON)]
    if any(left.values()):
        mains = [Choice(standing.name, left, CARRY_ON), own]
    if not outlook.team or outlook.fight.outcome:
        return Repertoire(mains[:1], [], standing, outlook.round)
    mains += _mains(outlook)
    free = dict.fromkeys(left, ())
    mains[1:] = [replace(one, orders=free | {**one.orders}) for one in mains[1:]]
    return Repertoire(mains, touches.slots(outlook), standing, outlook.round)


def _fallback(outlook: Outlook, script: Script) -> Orders:
    return (outlook.order("fight", tactic=script.fallback),) if script.fallback else ()


def _mains(outlook: Outlook) -> list[Choice]:
    found = [*killings(outlook), *seizures(outlook)]
    if outlook.wants is Wanted.DEAD and outlook.side == PARTY and outlook.fight.alarm is None:
        return found
    # Nobody comes to those who have a mission, until they have begun it.
    unbegun = (
        outlook.side == PARTY and (outlook.wants or outlook.terms.area) and not outlook.fight.alarm
    )
    places = [] if unbegun else strongholds(outlook)
    return [*found, *flights(outlook, places), *stands(outlook, places), *strengthenings(outlook)]
