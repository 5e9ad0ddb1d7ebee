"""Turns what a player did into a plan file.

A plan has to work with other dice, when people stand elsewhere. So it keeps what he was about in
each round (where he went, whom he struck, what he used) and not each footstep.
"""

from collections.abc import Set
from pathlib import Path

from game.fight import events
from game.fight.events import Event
from game.fight.history import History
from game.fight.scene import Role
from game.fight.state import Fight
from game.fight.terms import Wanted
from game.files.errors import FileError
from game.files.plans import plan_text
from game.files.tables import Table
from game.files.writing import write_new
from game.street.street import MarkKind
from rules.attitude import HELPS
from rules.powers import AimedAt

_ACTS = {"hide": "hide", "diplomacy": "speak", "intimidate": "intimidate"}
_AIMED_ACTS = {"study": "study"} | dict.fromkeys(("grapple", "pin", "manacle", "lead"), "subdue")
_FOR_A_ROUND = frozenset({"attack", "strike", "shoot", "study", "subdue", "fight"})
"""Orders that would go on until they succeed, unless they are given an end."""


def save_plan(history: History, fighters: Set[int], path: Path) -> None:
    """It never overwrites."""
    tables = recorded_plan(history, fighters, path.stem[:80] or "plan")
    if not any(script["orders"] for script in tables["fighter"]):
        raise FileError(path, "your fighters have done nothing yet, so there is no plan.")
    write_new(path, plan_text(tables).encode())


def recorded_plan(history: History, fighters: Set[int], name: str) -> Table:
    """Figures whom the game master added are left out, as the scenario does not know them."""
    opening = history.moments[0].fight
    roles, actor, now = opening.scene.roles, opening.actor.id, opening.round
    done: dict[int, list[tuple[int, Table]]] = {
        at: [] for at in sorted(fighters) if at < len(roles)
    }
    for moment in history.moments[1 : history.now + 1]:
        for event in moment.events:
            if isinstance(event, events.Turn):
                if actor in done:
                    done[actor].append((now, {}))  # a turn that he has finished, busy or idle
                actor, now = event.fighter, event.round
            elif actor in done and getattr(event, "fighter", None) == actor:
                done[actor].append((now, _order(event, moment.fight, roles) or {}))
    scripts = [
        {"name": roles[at].name, "orders": _timed(acts)} for at, acts in done.items() if acts
    ]
    return {"name": name, "description": "Recorded from play.", "fighter": scripts}


def _order(event: Event, after: Fight, roles: tuple[Role, ...]) -> Table | None:
    street = after.scene.street
    target = getattr(event, "target", None)
    whom = {"target": roles[target].name} if target is not None and target < len(roles) else {}
    match event:
        case events.Move(manner="walk" | "sneak" | "step" | "withdraw"):
            manner = {"furtive": True} if event.manner == "sneak" else {}
            return {"do": "go", "to": street.xy(event.path[-1])} | manner
        case events.Attack() if event.manner != "opportunity":
            return _blow(event, after) | whom if whom else {"do": "fight"}
        case events.Use():
            return _use(event, after, whom)
        case events.Talk() if whom:
            patient = all(reason != "haste" for reason, _ in event.check.modifiers)
            return {"do": "talk", "request": event.request, "patient": patient} | whom
        case events.Act(act=act) if act in _ACTS or (act in _AIMED_ACTS and whom):
            return {"do": (_ACTS | _AIMED_ACTS)[act]} | whom
        case events.Leave():
            exits = [mark.name for mark in street.marked(MarkKind.EXIT) if event.at in mark.squares]
            return {"do": "leave", "by": exits[0] if exits and exits[0] else street.xy(event.at)}
    return None


def _manner(fighter: int, after: Fight) -> Table:
    return {"furtive": True} if after.fighters[fighter].hiding is not None else {}


def _use(use: events.Use, after: Fight, whom: Table) -> Table | None:
    """A plan cannot name one of the crowd, and only a kindness finds its own person there."""
    power = after.scene.powers[use.power]
    if not whom and power.aim is AimedAt.SQUARE:
        whom = {"to": after.scene.street.xy(use.at)}
    elif not whom and power.aim is not AimedAt.SELF and power.deed not in HELPS:
        return None
    return {"do": "use", "power": use.power} | whom | _manner(use.fighter, after)


def _blow(attack: events.Attack, after: Fight) -> Table:
    manner = _manner(attack.fighter, after)
    if attack.manner == "touch":
        return {"do": "subdue"}
    if attack.manner == "shot":
        return {"do": "shoot"} | manner
    marked = after.scene.terms.wanted is Wanted.DEAD and attack.target == after.scene.target
    if manner or marked or attack.manner == "coup de grace":
        return {"do": "strike"} | manner
    return {"do": "attack", "nonlethal": attack.aim.nonlethal}


def _timed(acts: list[tuple[int, Table]]) -> list[Table]:
    """Keep each order to its round, and wait out the rounds in which he did nothing."""
    orders: list[Table] = []
    ready = 1  # the first round that the orders so far leave free
    for now in dict.fromkeys(now for now, _ in acts):
        turn = _gist([order for then, order in acts if then == now and order])
        if turn and _could_start_early(orders, turn[0], lapse=now - ready):
            orders.append({"do": "wait", "until": {"round": now}})
        for order in turn:
            _append(orders, order, now)
        ready = now + 1 if turn else ready
    if acts[-1][0] >= ready:
        orders.append({"do": "wait", "until": {"round": acts[-1][0] + 1}})
    return orders


def _could_start_early(orders: list[Table], order: Table, lapse: int) -> bool:
    """A walk may end with actions to spare, which the next order would use."""
    if order.get("patient"):
        return False  # it began rounds before the check that was recorded
    walked = bool(orders) and orders[-1]["do"] == "go"
    return lapse > 0 or (walked and order["do"] != "go")


def _gist(turn: list[Table]) -> list[Table]:
    """An order to fight finds its own way to its man, so the walk before it is dropped."""
    closing = any(order["do"] in ("attack", "strike", "subdue", "fight") for order in turn)
    return [order for order in turn if not (closing and order["do"] == "go")]


def _append(orders: list[Table], order: Table, now: int) -> None:
    if order["do"] in _FOR_A_ROUND:
        if orders and orders[-1] | {"until": None} == order | {"until": None}:
            orders.pop()
        order = order | {"until": {"round": now + 1}}
    orders.append(order)
