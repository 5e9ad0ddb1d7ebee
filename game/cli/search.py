"""`huecry search`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.experiment import INTERRUPTED, ClusterAddress, FirstSeed, Jobs, StoppedError, bench
from game.cli.left_out import left_out_json, say_left_out
from game.cli.opening import open_with_warnings
from game.cli.options import Aim, Json, SceneName, goal_named, seed_or_any
from game.cli.output import complain, say, say_json
from game.files.errors import FileError

if TYPE_CHECKING:
    from game.files.scenario.reading import Scenario
    from game.lab.search import Candidate

MOST_CANDIDATES = 2000


def _listed(metavar: str, about: str) -> object:
    return typer.Option(metavar=metavar, help=f"{about} Give it again for more.")


def search(
    scene: SceneName,
    fighter: Annotated[list[str] | None, _listed("NAME", "Who is given orders.")] = None,
    place: Annotated[list[str] | None, _listed("NAME", "A map object to try.")] = None,
    rounds: Annotated[str | None, typer.Option(metavar="A..B", help="The rounds to try.")] = None,
    goal: Aim = "success",
    budget: Annotated[
        int,
        typer.Option(
            "-n", min=1, max=10**9, metavar="N", help="About how many fights to search with."
        ),
    ] = 3000,
    check: Annotated[
        int,
        typer.Option(min=1, max=10**9, metavar="N", help="Fresh fights to measure the winner on."),
    ] = 400,
    seed: FirstSeed = None,
    jobs: Jobs = None,
    cluster: ClusterAddress = None,
    out: Annotated[
        Path | None, typer.Option("-o", metavar="PLAN.toml", help="Write the winning plan.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Find the expert's plan for the party."""
    from game.cli import results
    from game.fight.state.left_out import omissions_in
    from game.files.overwriting import checking_outputs
    from game.files.plans.reading import plan_text
    from game.files.writing import output_file, write_whole
    from game.lab import search as searching
    from game.lab.comparison import Comparison
    from game.lab.trials import FightTrial

    if out and os.path.lexists(out):
        raise FileError(out, "it exists already. Choose another name.")
    with checking_outputs(out):
        scenario, first = open_with_warnings(scene), seed_or_any(seed)
    measure, who = goal_named(goal), _fighters(scenario, fighter or [])
    field = _field(scenario, who, place or [], rounds) if place or rounds else []
    planned = sum(size * n for size, n in searching.stages(len(field), budget)) if field else budget
    expert = (
        None if field else searching.ExpertSearch(scenario.scene, _others(scenario, who), first)
    )
    with bench(jobs, cluster, planned + 2 * check) as running:
        try:
            if expert:
                fresh, winner = expert.run(measure, budget, first, running.rows), expert.leader()
            else:
                winner, fresh = searching.narrow(field, measure, budget, first, running.rows)
            trials = [FightTrial("no plan", scenario.scene), winner.trial]
            comparison = Comparison.of(trials, goal=measure)
            for rows in running.rows(trials, range(fresh, fresh + check)):
                comparison.add(rows)
        except StoppedError:
            leader = (
                expert.leader() if expert else max(field, key=lambda one: (one.fights, one.mean))
            )
            complain(f"Interrupted. In the lead, but not measured afresh: {leader.trial.name}.")
            raise typer.Exit(INTERRUPTED) from None
    tried, searched = (expert.tried, expert.fights) if expert else (len(field), planned)
    left_out = omissions_in(scenario.scene)
    if as_json:
        about = {"candidates": tried, "searched": searched, "seed": first, "fresh_seed": fresh}
        found = {"plan": winner.tables} | results.comparison_json(comparison)
        say_json(about | found | left_out_json(left_out))
    else:
        say(f"Tried {tried} plans in {searched} fights from seed {first}.")
        if winner.tables["fighter"]:
            say(f"The leader (others may be as good), on {check} fresh seeds from {fresh}:")
            results.say_comparison(comparison)
        else:
            say("None did better than quick play with no plan. A larger -n may find one.")
        say_left_out(left_out)
        say(f"\n{plan_text(winner.tables)}")
    if out:
        with output_file(out, replace=False) as spare:
            write_whole(spare, plan_text(winner.tables).encode())


def _party(scenario: "Scenario") -> dict[str, int]:
    from game.fight.state.scene import PARTY

    roles = enumerate(scenario.scene.roles)
    return {role.name: person for person, role in roles if role.side == PARTY}


def _fighters(scenario: "Scenario", names: list[str]) -> list[int]:
    from game.files.forms.form import look_up

    party = _party(scenario)
    found = (look_up(name, party, "party member", scenario.path, "--fighter") for name in names)
    return list(dict.fromkeys(found))


def _others(scenario: "Scenario", who: list[int]) -> set[int]:
    """Those of the party who are to be given no orders."""
    return set(_party(scenario).values()) - set(who) if who else set()


def _field(
    scenario: "Scenario", who: list[int], places: list[str], rounds: str | None
) -> list["Candidate"]:
    from game.files.forms.form import look_up
    from game.files.scenario.overrides import parse_setting
    from game.lab import search as searching

    scene, who = scenario.scene, who or [next(iter(_party(scenario).values()))]
    for name in places:
        look_up(name, scene.street.named, "map object", scenario.path, "--place")
    when = parse_setting(f"rounds={rounds}")[1] if rounds else searching.moments(scene)
    if not all(type(moment) is int and 1 <= moment <= scene.max_rounds for moment in when):
        raise FileError("--rounds", f"give rounds from 1 to {scene.max_rounds}, such as 3..12.")
    if len(when) * max(len(places), 1) > MOST_CANDIDATES:
        raise FileError("--rounds", f"places and rounds must make at most {MOST_CANDIDATES} pairs.")
    return searching.candidates(scene, who, places or searching.places(scene, who[0]), when)
