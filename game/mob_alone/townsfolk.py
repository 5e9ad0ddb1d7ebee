"""People from the crowd, with the trades, sheets and names that they have in a fight."""

import re

from game.crowd.names import sex_of
from game.crowd.people import Kind
from game.fight.state.dice import stream_key
from game.fight.state.naming import name_in_role
from game.mob_alone.state import Townsperson
from game.mob_alone.step import Step

CROWD = 10_000
"""How many there are to tell apart by name."""


def stranger(step: Step, kind: Kind) -> Townsperson:
    """Add somebody of that `kind` who has had no part in the scene, and return him."""
    lots = [role for role in step.commoners if role.kind is kind for _ in range(role.share)]
    role, tally = lots[step.luck().die(len(lots)) - 1], step.tally
    key, person = stream_key(tally.seed, "crowd"), tally.next_id
    taken = set(re.findall(r"\w+", " ".join(one.name for one in tally.fighters).casefold()))
    found = Townsperson(
        id=person,
        name=name_in_role(role, key, person, CROWD, taken),
        regard=role.regard,
        trade=role.creature.template,
        sex=role.creature.sex or sex_of(key, person),
    )
    step.put(found)
    return found
