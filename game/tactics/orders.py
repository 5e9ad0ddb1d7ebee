"""Carrying out a plan's orders, one after another."""

from collections.abc import Callable
from enum import Enum

from game.crowd.people import Kind
from game.fight.actions import Address, Adopt, Charge, Shoot, Strike, Study, Talk, Use
from game.fight.actions.command import Command
from game.fight.actions.social import has_heard_enough
from game.fight.actions.targeting import in_reach
from game.fight.combat.casting import range_of
from game.fight.combat.reach import feet_between
from game.fight.perception.awareness import known_to
from game.fight.state.bodies import footing
from game.fight.state.fight import Fight, Notes
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import Cost, walk_left
from game.street.compass import halves_within
from game.street.paths import FAR
from game.tactics import arresting, engaging, holding, roles, stalking
from game.tactics.conditions import PREPARING, holds
from game.tactics.hunting import ARRIVED
from game.tactics.melee import close_with, fight_with
from game.tactics.memory import HOLDING, Scratch
from game.tactics.moving import can_sneak, go_to, if_allowed, make_for_exit, run_to
from game.tactics.plans import Order, Script
from game.tactics.quick.goal import Goal
from game.tactics.quick.turn import best_command
from game.tactics.single_acts import PLAIN_ACTS, command_for, takes
from rules.attitude import HARMS, Regard
from rules.d20.powers import AimedAt


class Progress(Enum):
    DONE = "done"  # go on to the next order at once


DONE = Progress.DONE
Step = Command | Progress | None
"""None ends the turn, with the order still to finish."""

_PREPARATIONS = frozenset({"go", "run", "use", "speak", "intimidate", "talk"})

TALKING_DISTANCE = 6
"""Half-squares."""

DETOUR = 15
"""Feet that he will go out of his way, to give alms to a person and not to a dog."""


def follow(script: Script, fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """A script as a tactic: its orders, and then its fallback."""
    notes.pop(HOLDING, None)
    notes.pop(PREPARING, None)
    step = _obey(fight, actor, notes, script)
    if isinstance(step, Progress):
        return roles.TACTICS[script.fallback or actor.role.tactic](fight, actor, notes)
    return step


def orders_left(script: Script, notes: Notes) -> tuple[Order, ...]:
    """The orders of `script` that a fighter with these `notes` has not finished."""
    begun = notes.get("script", 0) == script.stamp
    return script.orders[notes.get("order", 0) :] if begun else script.orders


def with_order_in_hand(before: Notes, after: Notes) -> Notes:
    """The notes `after` a command was chosen, with its order not ticked off if that finishes it."""
    begun = after.get("begun", -1)
    new = begun >= 0 and (begun, after.get("script")) != (before.get("begun"), before.get("script"))
    return {**after, "order": begun} if new else after


def _obey(fight: Fight, actor: Fighter, notes: Scratch, script: Script) -> Step:
    """The next command that `script` gives `actor`, or DONE if he has no order left."""
    if notes.get("script", 0) != script.stamp:
        notes |= {"script": script.stamp, "order": 0, "begun": -1}
    if script.abandon_if and holds(fight, actor, script.abandon_if, fight.scene.target):
        notes["order"] = len(script.orders)
    while (place := notes.get("order", 0)) < len(script.orders):
        order = script.orders[place]
        begun = notes.get("begun") == place
        skipped = (
            order.only_if and not begun and not holds(fight, actor, order.only_if, order.target)
        )
        if not (skipped or holds(fight, actor, order.until, order.target)):
            if not begun:
                notes["begun"] = place
                notes.pop(holding.BUSY, None)
            if (step := ORDERS[order.do](fight, actor, notes, order)) is not DONE:
                if order.do in _PREPARATIONS:
                    notes[PREPARING] = 1
                return step
        notes["order"] = place + 1
    return DONE


def _once(fight: Fight, actor: Fighter, notes: Scratch, command: Command) -> Step:
    """`command`, to finish the order. If even a whole turn will not allow it, give the order up."""
    if if_allowed(fight, command):
        notes["order"] = notes.get("order", 0) + 1
        return command
    return (
        DONE if fight.turn.fresh and (fight.round or command.cost is not Cost.FULL_ROUND) else None
    )


def _came_too_fast(fight: Fight, order: Order) -> bool:
    """Whether the actor has moved too fast to be furtive for `order` until next turn."""
    return order.furtive and not can_sneak(fight) and not fight.turn.fresh


def _aimed(
    doing: Callable[[Fight, Fighter, Scratch, Order, Fighter], Step],
) -> Callable[[Fight, Fighter, Scratch, Order], Step]:
    """`doing` as an order that lapses if its target is dead or gone, and tracks him if unseen."""

    def carry_out(fight: Fight, actor: Fighter, notes: Scratch, order: Order) -> Step:
        assert order.target is not None
        target = fight.fighters[order.target]
        if not known_to(fight, actor.side, target):
            return (
                None
                if order.do in ("shoot", "study")
                else engaging.track(fight, actor, notes, target)
            )
        return (
            DONE if target.dead or not target.present else doing(fight, actor, notes, order, target)
        )

    return carry_out


def _go(fight: Fight, actor: Fighter, notes: Scratch, order: Order) -> Step:
    if move := go_to(fight, order.squares, furtive=order.furtive):
        return move
    left = footing(fight, actor).toward(order.squares, actor.at)[actor.at]
    stuck = fight.turn.fresh and (left <= 2 * ARRIVED or left == FAR)
    return DONE if not left or stuck else None


def _wait(fight: Fight, actor: Fighter, notes: Scratch, order: Order) -> Step:
    """With no `until`, for the rest of this turn."""
    if not order.until:
        notes["order"] = notes.get("order", 0) + 1
    return None


def _use(fight: Fight, actor: Fighter, notes: Scratch, order: Order) -> Step:
    power = fight.scene.powers[order.power]
    if actor.uses_left(order.power) <= 0:
        return DONE
    at_a_place = power.aim is AimedAt.SQUARE and order.squares
    target = None if at_a_place or power.aim is AimedAt.SELF else order.target
    if target is None and power.aim is AimedAt.PERSON:
        target = _most_pitied(fight, actor)
    furtive = order.furtive and can_sneak(fight)
    use = Use(
        order.power,
        target,
        order.squares[0] if order.squares else None,
        furtive,
        order.option,
        (),
        order.defensively,
    )
    centre = use.centre(fight, actor)
    if centre is None:
        return DONE
    if fight.layout.distance(actor.at, centre) > range_of(
        fight, power, actor
    ) or not fight.layout.sees(actor.at, centre):
        return go_to(fight, tuple(fight.layout.steps[centre]) or (centre,))
    if power.deed in HARMS and any(one.side == actor.side for one in use.reached(fight, actor)):
        return DONE  # nobody plans to put his own friends to sleep, or to the fire
    if _came_too_fast(fight, order):
        return None
    return if_allowed(fight, use) if order.until else _once(fight, actor, notes, use)


def _most_pitied(fight: Fight, actor: Fighter) -> int | None:
    """The nearest townsperson in sight whom the mob pities and `actor` has not yet helped.

    He goes a little further for a person than for a dog.
    """
    assert actor.ledger is not None
    helped = {entry.about for entry in actor.ledger.entries}
    pitied = [
        at for at, role in enumerate(fight.scene.commoners) if role.regard is Regard.SYMPATHETIC
    ]
    folk = fight.crowd.townsfolk().tolist()
    roles, at = fight.crowd.roles, fight.crowd.at.tolist()
    needy = [person for person in folk if roles[person] in pitied and person not in helped]
    detours = {person: DETOUR * (fight.crowd.kind(person) is Kind.DOG) for person in needy}
    needy.sort(key=lambda person: fight.layout.distance(actor.at, at[person]) + detours[person])
    return next((person for person in needy if fight.sees(actor.at, at[person])), None)


def _act(fight: Fight, actor: Fighter, notes: Scratch, order: Order) -> Step:
    if _came_too_fast(fight, order):
        return None
    command = command_for(fight, order, furtive=order.furtive and can_sneak(fight))
    return _once(fight, actor, notes, command) if command else DONE


def _act_on(fight: Fight, actor: Fighter, notes: Scratch, order: Order, target: Fighter) -> Step:
    if PLAIN_ACTS[order.do].from_afar or in_reach(fight, actor, target):
        return _act(fight, actor, notes, order)
    handy = not order.furtive and close_with(fight, actor, [target], walk_left(fight, keep=1))
    move = handy or go_to(fight, (target.at,), furtive=order.furtive)
    return move or (DONE if fight.turn.fresh else None)


def _talk(fight: Fight, actor: Fighter, notes: Scratch, order: Order, target: Fighter) -> Step:
    if has_heard_enough(target, actor) or not target.active:
        return DONE
    talk = if_allowed(fight, Talk(target.id, order.request, order.skill, order.patient))
    return talk or go_to(fight, (target.at,), short=TALKING_DISTANCE)


def _attack(fight: Fight, actor: Fighter, notes: Scratch, order: Order, target: Fighter) -> Step:
    if not target.active:
        return DONE
    command = fight_with(fight, actor, [target], nonlethal=order.nonlethal)
    return _in_stance(fight, order, command)


def _focus(fight: Fight, actor: Fighter, notes: Scratch, order: Order, target: Fighter) -> Step:
    """Have `actor` bring all that he has to bear on `target`, or else on whoever is in the way."""
    if not target.active:
        return DONE
    aimed = best_command(fight, actor, notes, Goal([target], eager=True))
    return aimed or engaging.engage(fight, actor, notes, fight.visible_foes(actor))


def _hold(fight: Fight, actor: Fighter, notes: Scratch, order: Order) -> Step:
    if not order.until and holding.is_left_alone(fight, notes):
        return DONE
    return holding.hold_ground(fight, actor, notes, order.squares, order.within)


def _in_stance(fight: Fight, order: Order, command: Command | None) -> Command | None:
    """`command`, or if that is an attack, first the stance that `order` names."""
    attacks = isinstance(command, Strike | Shoot | Charge)
    stance = (
        if_allowed(fight, Adopt(order.stance, order.rank)) if order.stance and attacks else None
    )
    return stance or command


def _shadow(fight: Fight, actor: Fighter, notes: Scratch, order: Order, target: Fighter) -> Step:
    """Have `actor` follow and study `target`, from as near as `order` says."""
    short = halves_within(order.within)
    if short < stalking.SHADOWING and (move := go_to(fight, (target.at,), keep=1, short=short)):
        return move
    if short > stalking.SHADOWING and feet_between(fight, actor, target) <= order.within:
        return if_allowed(fight, Study(target.id))
    return stalking.shadow(fight, actor, target)


def _strike(fight: Fight, actor: Fighter, notes: Scratch, order: Order, target: Fighter) -> Step:
    return stalking.strike(fight, actor, target, furtive=order.furtive)


def _guard(fight: Fight, actor: Fighter, notes: Scratch, order: Order, target: Fighter) -> Step:
    """Have `actor` protect `target`, for as long as `target` is in the fight."""
    return engaging.protect(fight, actor, notes, target) if target.active else DONE


def _subdue(fight: Fight, actor: Fighter, notes: Scratch, order: Order, target: Fighter) -> Step:
    if actor.holds.leading == target.id or (target.captured and target.id != fight.scene.target):
        return DONE
    return (
        roles.subdue(fight, actor, notes)
        if target.id == fight.scene.target
        else arresting.subdue(fight, actor, target)
    )


ORDERS: dict[str, Callable[[Fight, Fighter, Scratch, Order], Step]] = {
    **{act: _aimed(_act_on) if takes(act, "target") else _act for act in PLAIN_ACTS},
    "go": _go,
    "run": lambda fight, actor, notes, order: (
        run_to(fight, order.squares) or _go(fight, actor, notes, order)
    ),
    "wait": _wait,
    "speak": lambda fight, actor, notes, order: (
        if_allowed(fight, Address()) if order.until else _once(fight, actor, notes, Address())
    ),
    "use": _use,
    "talk": _aimed(_talk),
    "shadow": _aimed(_shadow),
    "study": _aimed(lambda fight, actor, notes, order, target: if_allowed(fight, Study(target.id))),
    "attack": _aimed(_attack),
    "focus": _aimed(_focus),
    "hold": _hold,
    "strike": _aimed(_strike),
    "shoot": _aimed(
        lambda fight, actor, notes, order, target: _in_stance(
            fight, order, stalking.snipe(fight, target, furtive=order.furtive)
        )
    ),
    "subdue": _aimed(_subdue),
    "guard": _aimed(_guard),
    "fight": lambda fight, actor, notes, order: roles.TACTICS[order.tactic](fight, actor, notes),
    "leave": lambda fight, actor, notes, order: make_for_exit(
        fight, actor, order.squares, furtive=order.furtive
    ),
}

AIMED = frozenset(
    {"talk", "shadow", "study", "attack", "focus", "strike", "shoot", "subdue", "guard"}
    | {act for act in PLAIN_ACTS if takes(act, "target")}
)
"""Orders that need a target."""
