"""The things that a fighter might sensibly do with this turn, for the advisor to play out."""

from collections.abc import Iterator
from typing import NamedTuple

from game.fight import actions as do
from game.fight.actions.attacks import WeaponAttack
from game.fight.actions.command import Command
from game.fight.actions.moves import AlongPath
from game.fight.actions.powers import powers_left
from game.fight.combat.power_targets import has_area
from game.fight.engine import refusal
from game.fight.perception.awareness import known_to
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.fight.state.parts import Request
from game.tactics import stalking
from game.tactics.moving import make_for_exit, run_from
from game.tactics.openings import best_opening
from game.tactics.quick.appraisal import CHARGE, MELEE, NEAR_SHOT
from game.tactics.quick.goal import Goal
from game.tactics.quick.options import offer_attacks, offer_options
from game.tactics.quick.situation import Option, Situation
from rules.d20.powers import AimedAt
from rules.d20.zones import Show, Smoke

MOST_BY_WORTH = 6

SKILLED = 5
"""The least bonus with which a speech or a Hide check is worth a thought."""


class Idea(NamedTuple):
    label: str
    commands: tuple[Command, ...]  # given in order; tactics play whatever is left of the turn


CARRY_ON = Idea("As tactics would", ())


class _OpenMind(Situation):
    """A situation that keeps every option that it is offered, and so rules none out."""

    def __init__(self, fight: Fight, actor: Fighter, goal: Goal) -> None:
        super().__init__(fight, actor, goal)
        self._options: list[Option] = []

    def offer(self, option: Option | None) -> None:
        if option:
            self._options.append(option)

    def best_first(self) -> list[Option]:
        return sorted(self._options, key=lambda option: -option.worth)


def ideas(fight: Fight) -> list[Idea]:
    """The ideas worth weighing for `fight`'s actor, the likeliest first, after `CARRY_ON`."""
    actor = fight.actor
    found = [*_for_the_objective(fight, actor), *_by_worth(fight, actor), *_others(fight, actor)]
    legal = [idea for idea in found if refusal(fight, idea.commands[0]) is None]
    return [CARRY_ON, *{idea.commands: idea for idea in legal}.values()]


def _target_in_sight(fight: Fight, actor: Fighter) -> Fighter | None:
    target = None if fight.scene.target is None else fight.fighters[fight.scene.target]
    wanted = target and target.side != actor.side and target.present and not target.dead
    return target if target and wanted and known_to(fight, actor.side, target) else None


def _by_worth(fight: Fight, actor: Fighter) -> list[Idea]:
    """The options that quick play values most, with one way of doing each thing."""
    if not (fight.turn.standard and fight.turn.actions) or actor.holds.grappling or actor.prone:
        return []
    foes, target = fight.visible_foes(actor), _target_in_sight(fight, actor)
    foes += [target] if target and target.active and target not in foes else []
    situation, best = _OpenMind(fight, actor, Goal(foes)), dict[str, Idea]()
    offer_options(situation)
    for option in situation.best_first():
        label = _label(situation, option)
        if label not in best and (first := situation.first_command(option)):
            best[label] = Idea(label, _commands(situation, option, first))
    return list(best.values())[:MOST_BY_WORTH]


def _commands(situation: Situation, option: Option, first: Command) -> tuple[Command, ...]:
    """The commands of `option`. An area is aimed afresh, once he has moved."""
    fight, actor, act = situation.fight, situation.actor, option.act
    arrives = option.square != actor.at and first.route(fight, actor)[-1:] == (option.square,)
    spreads = isinstance(act, do.Use) and has_area(fight.scene.powers[act.power])
    return (first, act) if arrives and not spreads else (first,)


def attacks_on(fight: Fight, foe: Fighter) -> list[Command]:
    """The actor's ways to attack `foe` with a weapon, the best first. Some need a walk before.

    After those that quick play would consider come the rest, for when those are refused.
    """
    actor = fight.actor
    situation = _OpenMind(fight, actor, Goal([foe], eager=True))
    offer_attacks(situation, foe, situation.near[0][0])
    others = (
        blow.form.on_person(fight, foe.id)
        for manner in (MELEE, NEAR_SHOT, CHARGE)
        for best in situation.blows_at(foe)[manner]
        for blow in (best.whole, best.single)
        if blow
    )
    attacks = dict.fromkeys([*(option.act for option in situation.best_first()), *others])
    return [one for one in attacks if isinstance(one, WeaponAttack | do.Shoot)]


def _label(situation: Situation, option: Option) -> str:
    fight, act = situation.fight, option.act
    if isinstance(act, AlongPath | do.UseDoor | do.Elbow):
        return "Close in" if situation.near else "Go to a friend's aid"
    if isinstance(act, do.Ready | do.EndTurn):
        return "Let them come"
    target = getattr(act, "target", None)
    whom = "" if target in (None, situation.actor.id) else f" {fight.person(target or 0).name}"
    if isinstance(act, do.Use):
        return f"Use {act.power}" + f" on{whom}" * bool(whom)
    if isinstance(act, do.FullAttack):
        return f"Full attack on{whom}"
    return ("Help" if isinstance(act, do.Aid) else act.label(fight).split(" with the ")[0]) + whom


def _for_the_objective(fight: Fight, actor: Fighter) -> Iterator[Idea]:
    """What no forecast values, because its worth lies in going unseen or in taking a man alive."""
    if (target := _target_in_sight(fight, actor)) is None or not fight.turn.standard:
        return
    if fight.scene.terms.wanted is Wanted.TAKEN:
        yield Idea(f"Ask {target.name} to give up", (do.Talk(target.id, Request.SURRENDER),))
        yield Idea(f"Grapple {target.name}", (do.Grapple(target.id),))
    if fight.scene.terms.wanted is not Wanted.DEAD:
        return
    yield Idea(f"Shoot {target.name} furtively", (do.Shoot(target.id, furtive=True),))
    yield Idea(f"Study {target.name}", (do.Study(target.id),))
    if best_opening(fight, actor, target):
        move = stalking.strike(fight, actor, target, furtive=True)
        first = (move,) if isinstance(move, do.Move) else ()
        yield Idea(f"Strike {target.name} furtively", (*first, do.Strike(target.id, False, True)))
    for power in powers_left(fight, AimedAt.CUP):
        yield Idea(
            f"Use {power.name} on {target.name}", (do.Use(power.name, target.id, furtive=True),)
        )


def _others(fight: Fight, actor: Fighter) -> Iterator[Idea]:
    foes = fight.visible_foes(actor)
    yield Idea("Wait", (do.EndTurn(),))
    for power in powers_left(fight, AimedAt.SELF, AimedAt.SQUARE):
        if power.lays(Smoke) or (power.aim is AimedAt.SELF and (power.display or power.lays(Show))):
            yield Idea(f"Use {power.name}", (do.Use(power.name, actor.id),))
    if actor.creature.skill("diplomacy") >= SKILLED and fight.crowd.has_townsfolk:
        yield Idea("Speak to the crowd", (do.Address(),))
    if actor.creature.skill("hide") >= SKILLED and foes:
        yield Idea("Hide", (do.Hide(),))
    if actor.prone or actor.holds.grappling:
        return
    moves = {"Fall back": run_from(fight, [foe.at for foe in foes])}
    if not fight.scene.terms.rout:
        moves["Make for the exit"] = make_for_exit(fight, actor)
        moves["Make for the nearest exit"] = make_for_exit(fight, actor, fight.scene.street.exits)
    yield from (Idea(label, (move, do.EndTurn())) for label, move in moves.items() if move)
