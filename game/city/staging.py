"""Sets the scene for a waiting fight, from the ward's card and the state that the party is in."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.city import clashes, conditions
from game.city.gear import equipped
from game.city.renown import feeling
from game.city.state import Campaign, Cause, Character, Clash
from game.crowd.gathering import Turnout
from game.fight.scene import PARTY, WATCH, Objective, Role, Scene
from game.street.layout import lay_out
from game.street.street import Square, Street
from game.tactics.plans import NO_PLAN, Plan
from rules import wards, watches
from rules.attitude import Regard
from rules.influence import Attitude

FOES = "foes"
WATCH_PATROL = 4

PARTY_TACTICS = {
    Objective.ASSASSINATE: "accomplice",
    Objective.ARREST: "subdue",
    Objective.ESCAPE: "flee",
    Objective.PROTECT: "guard",
}
"""For a character who has no tactic of his own, and no part written for him."""


class Staged(NamedTuple):
    """Start it with `game.fight.setup.start(scene, seed)`."""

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
    card, scene = campaign.city.wards[clash.ward].card, staged.scene
    roles = tuple(
        replace(role, regard=card.regard(role.creature))
        if card.regard(role.creature) is not Regard.INDIFFERENT
        else role
        for role in _spread(scene.street, scene.roles)
    )
    folk = tuple(replace(role, regard=card.regard(role.creature)) for role in scene.commoners)
    scene = replace(scene, roles=roles, commoners=folk, race=card.race, kinships=card.races)
    return staged._replace(scene=scene)


def _as_he_is(campaign: Campaign, character: Character, part: Role) -> Role:
    felt = feeling(campaign, character, character.ward)
    return replace(
        part,
        name=character.name,
        creature=equipped(campaign, character),
        remembered=felt.points,
        suspected=part.suspected or felt.notorious or character.wanted,
        disguised=character.disguised,
        merciful=part.merciful if character.merciful is None else character.merciful,
        wounds=character.wounds,
        nonlethal=character.nonlethal,
        fatigued=character.fatigued,
    )


def _tactic(character: Character, objective: Objective) -> str:
    own = None if objective is Objective.ESCAPE else character.tactic
    return own or PARTY_TACTICS.get(objective, "attack")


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
        part = Role(one.name, one.creature, PARTY, ward.party_at, _tactic(one, objective))
        roles.append(_as_he_is(campaign, one, part))
    roles += [replace(foe, at=ward.foes_at) for foe in foes]
    scene = Scene(
        clash.name, city.streets[ward.street], city.rules, (*roles, *_watch(campaign, clash.ward)),
        city.commoners, city.powers, about, objective,
        turnout=Turnout(conditions.crowd(campaign, clash.ward)),
        night=watches.is_night(campaign.rules, campaign.time),
        sight=city.rules.perception.sight,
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
    city, job = campaign.city, campaign.city.jobs[clash.name]
    scene, group = city.scenes[job.scene], [campaign.characters[name] for name in clash.characters]
    twists = clashes.twists(campaign, job, group)
    cast = _cast(campaign, scene, group, {name for twist in twists for name in twist.absent})
    starts = {name: at for twist in twists for name, at in twist.start.items()}
    delay = sum(twist.watch_delay for twist in twists)
    roles = [*cast, *(role for twist in twists for role in twist.extra)]
    now = {role.name: person for person, role in enumerate(roles)}
    ids = {was: now[role.name] for was, role in enumerate(scene.roles) if role.name in now}
    recast = tuple(
        replace(
            role,
            at=starts.get(role.name, role.at),
            ward=None if role.ward is None else ids.get(role.ward),
            arrives=max(1, role.arrives + delay)
            if role.side == WATCH and role.arrives
            else role.arrives,
        )
        for role in roles
    )
    target = None if scene.target is None else ids[scene.target]
    powers = {**city.powers, **scene.powers}
    scene = replace(
        scene, name=job.name, roles=recast, target=target, rules=city.rules, powers=powers
    )
    plans = [twist.plan for twist in twists if twist.plan]
    return Staged(scene, clash.seed, _renumbered(plans[-1], ids) if plans else NO_PLAN, job.street)


def _cast(campaign: Campaign, scene: Scene, group: list[Character], absent: set[str]) -> list[Role]:
    """Characters take the parts that bear their names, and the rest stand in for the party."""
    present = {one.name: one for one in group}
    gone = absent | campaign.slain | set(campaign.prisoners) & set(campaign.city.people)
    roles = []
    for person, role in enumerate(scene.roles):
        if role.side == PARTY and role.name in present:
            roles.append(_as_he_is(campaign, present.pop(role.name), role))
        elif person == scene.target or not (
            role.side == PARTY or role.name in gone or role.name in campaign.characters
        ):
            roles.append(role)
    first, lead = next(part for part in enumerate(scene.roles) if part[1].side == PARTY)
    guarded = scene.target if scene.objective is Objective.PROTECT else first
    for one in present.values():
        # Somebody has to strike the blow, if the part written for it is unfilled.
        leads = scene.objective is Objective.ASSASSINATE and all(
            r.tactic != "assassin" for r in roles
        )
        tactic = "assassin" if leads else _tactic(one, scene.objective)
        ward = guarded if tactic == "guard" else None
        part = Role(one.name, one.creature, PARTY, lead.at, tactic, ward=ward, exit=lead.exit)
        roles.append(_as_he_is(campaign, one, replace(part, suspected=lead.suspected)))
    return roles


def _renumbered(plan: Plan, ids: Mapping[int, int]) -> Plan:
    """The plan for a cast that has lost some of its members."""
    scripts = {
        ids[person]: replace(
            script,
            orders=tuple(
                order if order.target is None else replace(order, target=ids[order.target])
                for order in script.orders
                if order.target is None or order.target in ids
            ),
        )
        for person, script in plan.scripts.items()
        if person in ids
    }
    return replace(plan, scripts=scripts)


def _spread(street: Street, roles: Iterable[Role]) -> Iterable[Role]:
    """Whoever finds his square taken gets the nearest free one."""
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
