"""Casts characters in the parts of a scene."""

from collections.abc import Mapping
from dataclasses import replace

from game.city import clashes
from game.city.gear import equipped
from game.city.renown import feeling
from game.city.state import Campaign, Character, Clash
from game.fight.state.objective_spec import TERMS, Objective, Wanted
from game.fight.state.scene import PARTY, WATCH, Role, Scene
from game.tactics.plans import NO_PLAN, Plan


def in_present_state(campaign: Campaign, character: Character, part: Role) -> Role:
    felt = feeling(campaign, character, character.ward)
    return replace(
        part,
        name=character.name,
        creature=equipped(campaign, character),
        remembered=felt.points,
        suspected=part.suspected or felt.notorious or character.wanted,
        disguised=character.disguised,
        wounds=character.wounds,
        nonlethal=character.nonlethal,
        fatigued=character.fatigued,
    )


def tactic_for(character: Character, objective: Objective) -> str:
    """The tactic for a `character` who has no role of his own in a scene with `objective`."""
    terms = TERMS[objective]
    own = None if terms.flight else character.tactic
    return own or ("accomplice" if terms.wanted is Wanted.DEAD else terms.tactic)


def recast(campaign: Campaign, clash: Clash) -> tuple[Scene, Plan]:
    """The scene and plan of the job that `clash` names, with the party cast and twists applied."""
    city, job = campaign.city, campaign.city.jobs[clash.name]
    scene, group = city.scenes[job.scene], [campaign.characters[name] for name in clash.characters]
    twists = clashes.twists(campaign, job, group)
    cast = _cast(campaign, scene, group, {name for twist in twists for name in twist.absent})
    starts = {name: at for twist in twists for name, at in twist.start.items()}
    delay = sum(twist.watch_delay for twist in twists)
    roles = [*cast, *(role for twist in twists for role in twist.extra)]
    now = {role.name: person for person, role in enumerate(roles)}
    ids = {was: now[role.name] for was, role in enumerate(scene.roles) if role.name in now}
    placed = tuple(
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
    # A job in a version 1 save lacks what only the city defines.
    powers, effects = {**city.powers, **scene.powers}, {**city.effects, **scene.effects}
    scene = replace(
        scene,
        name=job.name,
        roles=placed,
        target=target,
        rules=city.rules,
        powers=powers,
        effects=effects,
    )
    plans = [twist.plan for twist in twists if twist.plan]
    return scene, _renumbered(plans[-1], ids) if plans else NO_PLAN


def _cast(campaign: Campaign, scene: Scene, group: list[Character], absent: set[str]) -> list[Role]:
    """Give each of `group` the role in `scene` that has his name, or else one of the party's."""
    present = {one.name: one for one in group}
    gone = absent | campaign.slain | set(campaign.prisoners) & set(campaign.city.people)
    roles = []
    for person, role in enumerate(scene.roles):
        if role.side == PARTY and role.name in present:
            roles.append(in_present_state(campaign, present.pop(role.name), role))
        elif person == scene.target or not (
            role.side == PARTY or role.name in gone or role.name in campaign.characters
        ):
            roles.append(role)
    first, lead = next(part for part in enumerate(scene.roles) if part[1].side == PARTY)
    guarded = scene.target if scene.terms.wanted is Wanted.SAFE else first
    for one in present.values():
        # Somebody has to strike the blow, if the part written for it is unfilled.
        leads = scene.terms.wanted is Wanted.DEAD and all(r.tactic != "assassin" for r in roles)
        tactic = "assassin" if leads else tactic_for(one, scene.objective)
        mercy = None if leads else one.merciful
        ward = guarded if tactic == "guard" else None
        part = Role(one.name, one.creature, PARTY, lead.at, tactic, ward=ward, exit=lead.exit)
        roles.append(
            in_present_state(campaign, one, replace(part, suspected=lead.suspected, merciful=mercy))
        )
    return roles


def _renumbered(plan: Plan, ids: Mapping[int, int]) -> Plan:
    """`plan`, with its fighters given their new `ids` after some have been left out."""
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
