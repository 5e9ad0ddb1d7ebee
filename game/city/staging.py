"""Sets the scene for a waiting fight, from the ward's card and the state that the party is in."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.city import conditions
from game.city.scene_roles import in_present_state, recast, tactic_for
from game.city.state import Campaign, Cause, Clash
from game.crowd.gathering import Turnout
from game.fight.state.objective_spec import Objective
from game.fight.state.scene import PARTY, WATCH, Role, Scene
from game.street.layout import lay_out
from game.street.street import Square, Street
from game.tactics.plans import NO_PLAN, Plan
from rules.attitude import Regard
from rules.city import wards, watches
from rules.mob.influence import Attitude

FOES = "foes"
WATCH_PATROL = 4


class Staged(NamedTuple):
    """A waiting fight's scene, seed and plan. Start it with `fight.setup.start(scene, seed)`."""

    scene: Scene
    seed: int
    plan: Plan  # for tactics to follow
    street: int  # among the city's streets, for the look of the map


def stage(campaign: Campaign) -> Staged | None:
    """The fight that must be played before the campaign can go on. This rolls no dice."""
    if not campaign.clashes:
        return None
    clash = campaign.clashes[0]
    staged = _job(campaign, clash) if clash.cause is Cause.JOB else _in_the_street(campaign, clash)
    ward, scene = campaign.city.wards[clash.ward], staged.scene
    card = ward.card
    roles = tuple(
        replace(role, regard=card.regard(role.creature))
        if card.regard(role.creature) is not Regard.INDIFFERENT
        else role
        for role in _spread(scene.street, scene.roles)
    )
    folk = tuple(
        replace(role, regard=card.regard(role.creature, role.kind.name.lower()))
        for role in ward.townsfolk(scene.commoners)
    )
    scene = replace(scene, roles=roles, commoners=folk, race=card.race, kinships=card.races)
    return staged._replace(scene=replace(scene, ward=ward.name, ledger=campaign.city.ledger))


def _in_the_street(campaign: Campaign, clash: Clash) -> Staged:
    city, ward = campaign.city, campaign.city.wards[clash.ward]
    if clash.cause is Cause.ENCOUNTER:
        meeting = city.meetings[clash.name]
        foes, objective, about = meeting.foes, meeting.objective, meeting.description
    else:
        person = city.people[clash.name]
        foes = (Role(person.name, person.creature, FOES, attitude=Attitude.HOSTILE),)
        objective, about = Objective.BRAWL, person.description
    roles = []
    for one in map(campaign.characters.__getitem__, clash.characters):
        part = Role(one.name, one.creature, PARTY, ward.party_at, tactic_for(one, objective))
        roles.append(in_present_state(campaign, one, replace(part, merciful=one.merciful)))
    roles += [replace(foe, at=ward.foes_at) for foe in foes]
    scene = Scene(
        clash.name, city.streets[ward.street], city.rules, (*roles, *_watch(campaign, clash.ward)),
        city.commoners, city.powers, about, objective,
        turnout=Turnout(conditions.crowd(campaign, clash.ward)),
        night=watches.is_night(campaign.rules, campaign.time),
        dusk=watches.is_dusk(campaign.rules, campaign.time),
        sight=city.rules.perception.sight,
        effects=city.effects,
    )  # fmt: skip
    return Staged(scene, clash.seed, NO_PLAN, ward.street)


def _watch(campaign: Campaign, name: str) -> list[Role]:
    city, ward = campaign.city, campaign.city.wards[name]
    after = wards.watch_after(ward.card, conditions.troubles(campaign, name))
    return [
        Role(f"City watch {number}", city.watchman, WATCH, gate, merciful=True, arrives=after)
        for gate in city.streets[ward.street].exits[:1]
        for number in range(1, WATCH_PATROL + 1)
        if after is not None
    ]


def _job(campaign: Campaign, clash: Clash) -> Staged:
    scene, plan = recast(campaign, clash)
    return Staged(scene, clash.seed, plan, campaign.city.jobs[clash.name].street)


def _spread(street: Street, roles: Iterable[Role]) -> Iterable[Role]:
    """`roles`, with any whose square is taken moved to the nearest free one in `street`."""
    taken: list[Square] = []
    for role in roles:
        square = role.at
        if role.arrives is None:
            if square in taken:
                walk = lay_out(street).field((square,)).astype(np.int32)
                walk[taken] = np.iinfo(np.int32).max
                square = int(walk.argmin())
            taken.append(square)
        yield replace(role, at=square)
