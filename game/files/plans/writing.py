"""Turns a plan into the tables of a plan file, which `reading.plan_from` turns back."""

from game.expert.wording import mark_name
from game.fight.state.scene import Scene
from game.files.content.tables import Table
from game.street.street import Square
from game.tactics.plans import Condition, Order, Plan, Script, Test
from rules.d20.powers import AimedAt

LONGEST_NAME, LONGEST_DESCRIPTION = 80, 4000

_AS_THEY_ARE = (
    "power", "request", "skill", "tactic", "furtive", "patient", "nonlethal", "option",
    "defensively", "stance", "rank", "within",
)  # fmt: skip


def plan_tables(plan: Plan, scene: Scene) -> Table:
    """`plan` as a file would have it. Fighters who have the same script share an entry."""
    entries: list[tuple[Table, list[str]]] = []
    for person, script in sorted(plan.scripts.items()):
        table = _script(script, scene)
        if all(table != other for other, _ in entries):
            entries.append((table, []))
        next(names for other, names in entries if other == table).append(scene.roles[person].name)
    about = {"description": plan.description[:LONGEST_DESCRIPTION]} if plan.description else {}
    fighters = [{"name": names} | table for table, names in entries]
    return {"name": plan.name[:LONGEST_NAME]} | about | {"fighter": fighters}


def _script(script: Script, scene: Scene) -> Table:
    table = {"fallback": script.fallback, "abandon_if": _condition(script.abandon_if, scene)}
    orders = [_order(order, scene) for order in script.orders]
    return {key: value for key, value in table.items() if value} | {"orders": orders}


def _order(order: Order, scene: Scene) -> Table:
    usual, table = Order(order.do), {"do": order.do}
    aimed = order.power and scene.powers[order.power].aim is not AimedAt.SELF
    if order.target is not None and (order.target != scene.target or aimed):
        table["target"] = scene.roles[order.target].name
    place = (
        {"by" if order.do == "leave" else "to": _where(order.squares, scene)}
        if order.squares
        else {}
    )
    keys = {
        key: getattr(order, key)
        for key in _AS_THEY_ARE
        if getattr(order, key) != getattr(usual, key)
    }
    conditions = {"only_if": order.only_if, "until": order.until}
    return (
        table
        | place
        | keys
        | {key: _condition(one, scene) for key, one in conditions.items() if one}
    )


def _condition(condition: Condition, scene: Scene) -> list[Table]:
    return [_test(test, scene) for test in condition]


def _test(test: Test, scene: Scene) -> Table:
    table = {key: value for key, value in vars(test).items() if value is not None}
    return table | ({"target_at": _where(test.target_at, scene)} if test.target_at else {})


def _where(squares: tuple[Square, ...], scene: Scene) -> str | list[int]:
    return mark_name(scene.street, squares) or list(scene.street.xy(squares[0]))
