"""Turns a city file's tables into its encounters and jobs."""

import os
from dataclasses import replace

from game.city.contents import Job, Meeting, Twist
from game.city.staging import FOES
from game.fight.state.objective_spec import Objective
from game.fight.state.scene import MOB, PARTY, TOWNSFOLK, Role
from game.files.catalogue import bundled_scenarios, plans_for
from game.files.city.form import EncounterForm, JobForm, TwistForm
from game.files.city.names import Names
from game.files.city.people import People
from game.files.content.references import named_file
from game.files.plans.reading import open_plan
from game.files.scenario.placing import Placer
from game.files.scenario.reading import Scenario, open_scenario
from game.files.tiled.documents import locate
from game.tactics.plans import Plan
from rules.attitude import Regard


def meeting(form: EncounterForm, people: People) -> Meeting:
    names, place = people.names, f"encounter ({form.name})"
    if not form.foes and (idle := form.model_fields_set & {"objective", "calm", "robs", "bounty"}):
        raise names.refuse(place, f"'{min(idle)}' means nothing without foes. Add some.")
    return Meeting(
        form.name,
        names.result(form, place, repeats=True),
        form.description,
        names.each(form.wards, names.wards, "ward", place),
        form.weight,
        # They have been seen to start it, so the mob does not hold a blow against the party.
        tuple(people.foes(form.foes, FOES, Regard.OPPOSED, f"{place}, foes")),
        Objective(form.objective),
        form.calm,
        form.robs,
        form.bounty,
    )


def scenario_of(form: JobForm, names: Names) -> Scenario:
    """The scenario of the job `form`: a file beside the city's, or else a bundled one."""
    place, ours = f"job ({form.name}), scenario", bundled_scenarios()
    if "." in form.scenario or os.path.isfile(locate(form.scenario, names.path)):  # noqa: PTH113
        return open_scenario(named_file(form.scenario, names.path, place))
    return open_scenario(ours[names.one(form.scenario, ours, "bundled scenario", place)])


def job(
    form: JobForm, scenario: Scenario, scene: int, street: int, people: People, party: list[str]
) -> Job:
    names, place, cast = people.names, f"job ({form.name})", scenario.scene.roles
    twists = tuple(
        _twist(twist, scenario, people, party, f"{place}, twist {number}")
        for number, twist in enumerate(form.twist, 1)
    )
    extras = [role.name for twist in twists for role in twist.extra]
    names.distinct([*extras, *dict.fromkeys([*(role.name for role in cast), *party])], place)
    target = None if scenario.scene.target is None else cast[scenario.scene.target]
    if target and target.side != PARTY and target.name in party:
        raise names.refuse(place, f"its target, {target.name}, is one of the party. Rename one.")
    ward, result = names.ward(form.ward, place), names.result(form, place)
    return Job(form.name, ward, scene, street, result, form.description, form.final, twists)


def _twist(
    form: TwistForm, scenario: Scenario, people: People, party: list[str], place: str
) -> Twist:
    names, scene = people.names, scenario.scene
    placer = Placer(scene.street, names.path)
    others = [
        role.name
        for person, role in enumerate(scene.roles)
        if person != scene.target and role.side != PARTY
    ]
    extra: list[Role] = []
    for one in form.extra:
        if one.side in (MOB, TOWNSFOLK):
            raise names.refuse(place, f"the side '{one.side}' is the crowd's own. Choose another.")
        square = placer.middle(placer.standing_room(one.at, f"{place}, extra"))
        roles = people.foes([one], one.side, Regard.INDIFFERENT, f"{place}, extra")
        if one.escort and scene.target is None:
            raise names.refuse(place, "there is no target to escort. Remove 'escort'.")
        if one.escort:
            roles = [replace(role, tactic="guard", ward=scene.target) for role in roles]
        extra += [replace(role, at=square) for role in roles]
    start = {
        names.one(name, party, "character", f"{place}, start"): placer.middle(
            placer.standing_room(where, f"{place}, start")
        )
        for name, where in form.start.items()
    }
    return Twist(
        form.text,
        names.when(form.when, place),
        names.each(form.absent, others, "fighter who can be left out called", f"{place}, absent"),
        tuple(extra),
        start,
        form.watch_delay,
        _plan(form.plan, scenario, names, f"{place}, plan") if form.plan else None,
    )


def _plan(name: str, scenario: Scenario, names: Names, place: str) -> Plan:
    if "." in name:
        return open_plan(named_file(name, names.path, place), scenario)
    own = plans_for(scenario.path)
    return open_plan(own[names.one(name, own, "plan", place)], scenario)
