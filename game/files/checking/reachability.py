"""Whether people can get to where a scene needs them. Doors count as open."""

from collections.abc import Iterable
from pathlib import Path

from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY, Role, Scene, is_enemy_side
from game.files.errors import FileError
from game.street.layout import lay_out
from game.street.street import MarkKind, Square
from game.tactics.plans import Plan

_MEND = "Open a way on the map, or move him."


def check_scene(scene: Scene, path: Path) -> list[str]:
    """Return warnings about `scene`, and raise `FileError` if its objective is hopeless."""
    party = [role for role in scene.roles if role.side == PARTY]
    problems, warnings = [*_own_ways(scene), *_getaways(scene, party)], _idle_exits(scene)
    for role, needed in _quarry(scene):
        if not _reaches(scene, role, [member.at for member in party]):
            problem = f"{_who(scene, role)} cannot be reached by any of the party."
            shot = scene.terms.wanted is not Wanted.TAKEN and _in_range(scene, party, role)
            if needed and not shot:
                problems.append(f"{problem} {_MEND}")
            else:
                warnings.append(problem)
    if problems:
        raise FileError(path, "\n".join(problems[:10]))
    if not any(is_enemy_side(role.side) for role in scene.roles):
        warnings.append("The party has no enemies. Give some fighter another side.")
    elif scene.terms.area and not any(_quarry(scene)):
        warnings.append("No enemy starts in the area, so it is won at once. Place one there.")
    return warnings


def check_plan(plan: Plan, scene: Scene, path: Path) -> None:
    for person, script in plan.scripts.items():
        role = scene.roles[person]
        for number, order in enumerate(script.orders, 1):
            walks = order.do in ("go", "leave") and order.squares
            if walks and not _reaches(scene, role, order.squares):
                goal = list(scene.street.xy(order.squares[0]))
                problem = f"{_who(scene, role)} cannot reach {goal}. Send him somewhere else."
                raise FileError(path, f"{role.name}, order {number}: {problem}")


def _reaches(scene: Scene, role: Role, squares: Iterable[Square]) -> bool:
    layout = lay_out(scene.street)
    return any(layout.connected(role.at, square) for square in squares)


def _who(scene: Scene, role: Role) -> str:
    return f"{role.name}, at {list(scene.street.xy(role.at))},"


def _own_ways(scene: Scene) -> Iterable[str]:
    for role in scene.roles:
        goals = {f"stop {n} of his routine": s.squares for n, s in enumerate(role.routine, 1)}
        for what, squares in (goals | {"his exit": role.exit}).items():
            if squares and not _reaches(scene, role, squares):
                yield f"{_who(scene, role)} cannot reach {what}. {_MEND}"


def _getaways(scene: Scene, party: list[Role]) -> Iterable[str]:
    target = [] if scene.target is None else [scene.roles[scene.target]]
    stuck = [role for role in party if not _reaches(scene, role, scene.exits)]
    must_leave = {
        None: party if scene.terms.flight else [],
        Wanted.DEAD: party[:1] if len(stuck) == len(party) else [],
        Wanted.TAKEN: target,
        Wanted.SAFE: target if scene.street.marked(MarkKind.EXIT) else [],
    }
    for role in must_leave[scene.terms.wanted]:
        if not _reaches(scene, role, scene.exits):
            yield f"{_who(scene, role)} cannot reach any exit. {_MEND}"


def _idle_exits(scene: Scene) -> list[str]:
    return [
        f"Nobody can reach the exit '{mark.name}' at {list(scene.street.xy(mark.squares[0]))}."
        for mark in scene.street.marked(MarkKind.EXIT)
        if not any(_reaches(scene, role, mark.squares) for role in scene.roles)
    ]


def _quarry(scene: Scene) -> Iterable[tuple[Role, bool]]:
    """Whom the party must get at, and whether the scene is pointless otherwise."""
    if scene.target is not None and scene.terms.covert:
        yield scene.roles[scene.target], True
    elif scene.terms.rout:
        yield from ((role, scene.terms.area) for role in filter(scene.marks, scene.roles))


def _in_range(scene: Scene, party: list[Role], victim: Role) -> bool:
    """Whether any of `party` has a bow or a hurtful power, and can get a shot at `victim`."""
    layout = lay_out(scene.street)
    armed = {
        int(layout.regions[role.at])
        for role in party
        if role.creature.ranged or any(scene.powers[name].wounds for name in role.creature.powers)
    }
    return any(
        layout.regions[square] in armed and layout.sees(square, victim.at)
        for square in layout.within(victim.at, scene.sight)
    )
