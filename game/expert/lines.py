"""A line of advice: what it means to do next, in words and as marks for the map."""

from typing import NamedTuple

from game.expert.belief import Belief
from game.expert.repertoire.routes import way_down
from game.expert.rollouts import imagined
from game.expert.schemes import Orders
from game.expert.wording import in_words, landmark
from game.fight import actions as do
from game.fight.actions.command import Command
from game.fight.engine import play, refusal
from game.fight.perception.awareness import known_to
from game.fight.state.fight import Fight, Notes
from game.fight.state.fighter import Fighter
from game.street.street import Square
from game.tactics.choice import choose
from game.tactics.memory import notes_of
from game.tactics.orders import AIMED, orders_left, with_order_in_hand
from game.tactics.plans import Plan

THEN_BY_EAR = "After that, each does what seems best."

STEPS_TOLD = 4
"""How many of each fighter's orders a line tells of."""

LONGEST_TURN = 6
"""Commands."""


class Odds(NamedTuple):
    """The party's wins, in imagined fights that had no part in choosing the line."""

    wins: int
    fights: int

    @property
    def share(self) -> float:
        """The chance of a win by Laplace's rule, which keeps a small sample from the extremes."""
        return (self.wins + 1) / (self.fights + 2)


class Mark(NamedTuple):
    """What a line means one fighter to do next, to be drawn on the map."""

    fighter: int
    path: tuple[Square, ...] = ()  # from the square after his own; it may take several turns
    target: int | None = None


class Line(NamedTuple):
    """One way to play on."""

    title: str
    text: str  # what it means to do next, in a few sentences
    odds: Odds
    commands: tuple[Command, ...]  # for this turn, in order; `plan` plays whatever is left of it
    plan: Plan
    marks: tuple[Mark, ...] = ()
    clearly_better: bool = False  # than carrying on, by more than luck explains


def line_for(belief: Belief, title: str, plan: Plan, commands: tuple[Command, ...] = ()) -> Line:
    """The line that gives `commands` and then follows `plan`, as yet with no odds."""
    fight, actor = belief.fight, belief.fight.actor
    team = [one for one in fight.standing if one.side == belief.side and one.named]
    turn = _this_turn(belief, plan, commands) if actor in team and not fight.pending else None
    left = {}
    for one in team:
        notes = turn.notes if turn and one is actor else notes_of(fight, one)
        if one.id in plan.scripts and (orders := orders_left(plan.scripts[one.id], notes)):
            left[one.id] = _without_needless_walks(fight, one, orders)
    marks = {person: _mark(fight, fight.fighters[person], left[person]) for person in left}
    said = [in_words(fight.scene, left, STEPS_TOLD)] if left or not turn else [THEN_BY_EAR]
    if turn:
        marks.setdefault(actor.id, turn.mark)
        if commands or actor.id not in left:
            said.insert(0, f"{actor.name}: {turn.words[0].lower()}{turn.words[1:]}.")
            marks[actor.id], title = turn.mark, title if left and not commands else turn.words
    return Line(title, " ".join(said), Odds(0, 0), commands, plan, tuple(marks.values()))


def _without_needless_walks(fight: Fight, fighter: Fighter, orders: Orders) -> Orders:
    there = orders[0].do in ("go", "run") and fighter.at in orders[0].squares and len(orders) > 1
    return _without_needless_walks(fight, fighter, orders[1:]) if there else orders


def _mark(fight: Fight, fighter: Fighter, orders: Orders) -> Mark:
    """The way through the places that `orders` name, as far as the first that has a target."""
    layout, path = fight.layout.bare, [fighter.at]
    for order in orders:
        if order.do in AIMED or (order.do == "use" and order.target != fighter.id):
            target = None if order.target is None else fight.fighters[order.target]
            if target and target.present:
                return Mark(fighter.id, tuple(path[1:]), target.id)
        elif order.squares:
            path += way_down(layout, layout.toward(order.squares, path[-1]), path[-1])
    return Mark(fighter.id, tuple(path[1:]))


class _Turn(NamedTuple):
    words: str
    mark: Mark
    notes: Notes  # the actor's, once he has passed over the orders that need nothing of him


def _this_turn(belief: Belief, plan: Plan, commands: tuple[Command, ...]) -> _Turn:
    """What the actor would do, up to the first act that is more than getting there."""
    fight = imagined(belief, 0)
    actor, turn, given, path = fight.actor, fight.turn, list(commands), list[Square]()
    notes = notes_of(fight, actor)
    if not (fight.outcome or commands) and (then := choose(fight, plan).notes):
        notes = with_order_in_hand(notes, then)
    for _ in range(LONGEST_TURN):
        if fight.turn is not turn or fight.pending or fight.outcome:
            break
        command = given.pop(0) if given and not refusal(fight, given[0]) else choose(fight, plan)
        route, target = command.route(fight, actor), getattr(command, "target", None)
        if isinstance(command, do.EndTurn) or not _is_known(belief, fight, target):
            break
        path += route
        if target is not None or not (route or isinstance(command, _ON_THE_WAY)):
            mark = Mark(actor.id, tuple(path), None if target == actor.id else target)
            return _Turn(_act_in_words(fight, command, mark.target), mark, notes)
        play(fight, command)
    words = _move_in_words(belief.fight, path[-1]) if path else "Wait"
    return _Turn(words, Mark(actor.id, tuple(path)), notes)


def _move_in_words(fight: Fight, end: Square) -> str:
    """The actor's move to `end`, by whom it brings him nearest to, or else by the place."""
    actor, apart = fight.actor, fight.layout.half_squares
    known = [one for one in fight.standing if one.named and one is not actor]
    nearest = min(known, key=lambda one: apart(end, one.at), default=actor)
    if 2 * apart(end, nearest.at) <= apart(actor.at, nearest.at) and nearest is not actor:
        return f"Move toward {nearest.name}"
    where = landmark(fight.scene.street, end)
    return f"Move {fight.layout.distance(actor.at, end)} ft, to the spot {where}"


def _act_in_words(fight: Fight, act: Command, target: int | None) -> str:
    label = f"Use {act.power}" if isinstance(act, do.Use) else act.label(fight)
    label = "Study" if isinstance(act, do.Study) else label.split(":")[0].split(" with the ")[0]
    if target is not None:
        link = " on " if isinstance(act, do.Use | do.FullAttack | do.Aid) else " "
        label += link + fight.person(target).name
    return label + " furtively" * act.furtive


_ON_THE_WAY = do.UseDoor, do.StandUp, do.Adopt


def _is_known(belief: Belief, fight: Fight, person: int | None) -> bool:
    """Whether the side really knows where `person` is, who is in this imagined `fight`."""
    if person is None:
        return True
    return person not in belief.strangers and known_to(
        belief.fight, belief.side, fight.person(person)
    )
