"""What one click would do: a command, and the walk that it needs first."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from game.fight import actions as do
from game.fight.actions.attacks import WeaponAttack
from game.fight.actions.command import Command
from game.fight.actions.full_attack import Blows
from game.fight.actions.tumble import as_walked
from game.fight.actions.weapons import refuse_attack
from game.fight.combat.attack_modifiers import aim
from game.fight.combat.casting import range_of
from game.fight.combat.felling import fates_when_he_stops
from game.fight.combat.flanking import flanks
from game.fight.engine import refusal
from game.fight.movement import movement_range
from game.fight.movement.movement_range import known_threats
from game.fight.perception import awareness
from game.fight.preview import Preview, preview
from game.fight.preview.consequences import consequences
from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight
from game.fight.turns.budget import Cost, walk_left
from game.street.geometry import Path
from game.street.street import Square
from game.tactics.reacting import tempered
from game.ui.planning.journeys import Journey
from rules.d20.attack import Aim
from rules.d20.powers import AimedAt
from rules.d20.weapon import Weapon

_APPROACHES: dict[type[Command], str] = {do.Step: "Step up", do.Tumble: "Tumble up"}


@dataclass(frozen=True)
class Intent:
    """The commands that one click would give, with their previews."""

    name: str
    commands: tuple[Command, ...]
    previews: tuple[Preview, ...]  # one for each command
    presses_on: bool = False  # with any blows that are left, until the target falls
    later_blows: tuple[Aim, ...] = ()  # that it would press on with
    journey: Journey | None = None  # of which it is the first turn

    @property
    def refusal(self) -> str | None:
        return self.previews[-1].refusal

    @property
    def path(self) -> Path:
        return self.previews[0].path

    @property
    def provokes(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(foe for seen in self.previews for foe in seen.provokes))

    @property
    def risk(self) -> float:
        """How many attacks it can be expected to provoke, after any Tumble checks."""
        tumbles = isinstance(self.commands[0], do.Tumble)
        dodged = self.previews[0].chances if tumbles else ()
        return len(self.provokes) - sum(float(one.chance) for one in dodged if one.saver is None)

    @property
    def target(self) -> int | None:
        return getattr(self.commands[-1], "target", None)


def direct(fight: Fight, command: Command, *, press_on: bool = False) -> Intent:
    """`command` from where the actor stands. To `press_on` is to give all its blows to one foe."""
    command = tempered(fight, command)
    name, seen = command.label(fight), preview(fight, command)
    if not (press_on and isinstance(command, Blows) and seen.all_blows):
        return Intent(name, (command,), (seen,), press_on)
    actor, target = fight.actor, fight.person(command.target)
    first, *rest = command.swings(fight, actor)
    rest = [
        one
        for one in rest
        if one.only_at in (None, target.id)
        and not refuse_attack(fight, actor, target.id, one.weapon)
    ]
    later = tuple(
        aim(fight, actor, target, one.weapon, command.nonlethal or one.weapon.nonlethal, one.manner)
        for one in rest
    )
    # He stops when his foe falls, so the odds of killing are lower than if he did not.
    fates = fates_when_he_stops(fight, actor, target, [first, *rest], command.nonlethal)
    dying, dies = (seen.all_blows.dying, seen.all_blows.dies) if target.fallen else fates or (0, 0)
    seen = replace(seen, all_blows=replace(seen.all_blows, dying=dying, dies=dies))
    return Intent(name, (command,), (_of_all_blows(fight, command, seen),), True, later)


def _of_all_blows(fight: Fight, command: Command, first: Preview) -> Preview:
    """The preview of a `first` blow, with the forecast of them all in the place of its own."""
    assert first.all_blows is not None
    whole, actor = first.all_blows, fight.actor
    forecasts = [whole, *(one for one in first.forecasts if one.person != whole.person)]
    doings = command.doings(fight, actor)
    results = consequences(fight, actor, doings, forecasts) if first.consequences else ()
    return replace(first, forecasts=tuple(forecasts), consequences=results)


def with_approach(
    fight: Fight, command: Command, *, furtive: bool = False, press_on: bool = False
) -> Intent:
    """`command` from where the actor stands if that is allowed, or else after walking up."""
    here = direct(fight, command, press_on=press_on)
    beside = _near_enough(fight, command) if here.refusal else ()
    if not beside or fight.actor.at in beside:
        return here
    for way in _walks_up(fight, command, beside, furtive=furtive):
        walk = _tumbled(fight, way)
        first = preview(fight, walk)
        if first.refusal:
            continue
        then = direct(supposing(fight, walk, first.path[-1]), command, press_on=press_on)
        if not then.refusal:
            how = _APPROACHES.get(type(walk), "Sneak up" if furtive else "Walk up")
            verb = "use " * isinstance(command, do.Use)
            name = f"{how} and {verb}{then.name.lower()}"
            commands, previews = (walk, *then.commands), (first, *then.previews)
            return Intent(name, commands, previews, then.presses_on, then.later_blows)
        here = Intent(here.name, here.commands, then.previews)
    return here


def _tumbled(fight: Fight, walk: Command) -> Command:
    """`walk` as a tumble, if it would provoke and the actor can tumble it and still act."""
    if (
        not isinstance(walk, do.Move)
        or walk.furtive
        or refusal(fight, tumble := do.Tumble(walk.path))
    ):
        return walk
    worth_it = leaves_an_action(fight, tumble) and tumble.chances(fight, fight.actor)
    return tumble if worth_it else walk


def leaves_an_action(fight: Fight, walk: Command) -> bool:
    """Whether `walk` is a move or a tumble that the actor can make with an action to spare."""
    if not isinstance(walk, do.Move | do.Tumble):
        return False
    cost = movement_range.price(fight, walk.path) or 0
    if isinstance(walk, do.Tumble):
        cost = as_walked(cost, fight.turn.walked)
    return cost <= walk_left(fight, furtive=walk.furtive, keep=1)


def guarded(fight: Fight, intent: Intent, *, furtive: bool) -> Intent:
    """`intent`, with its spell cast defensively if that would provoke fewer."""
    use, provoked = intent.commands[-1], intent.previews[-1].provokes
    if not (isinstance(use, do.Use) and provoked):
        return intent
    wary = with_approach(fight, replace(use, defensively=True), furtive=furtive)
    return intent if wary.refusal or len(wary.previews[-1].provokes) >= len(provoked) else wary


def _near_enough(fight: Fight, command: Command) -> Sequence[Square]:
    """The squares from which the actor could reach to do `command`, if he may walk up for it."""
    actor, target = fight.actor, getattr(command, "target", None)
    if isinstance(command, do.Use):
        power = fight.scene.powers[command.power]
        if (centre := command.centre(fight, actor)) is None:
            return ()
        if _is_ranged_spell(fight, command):
            return _within_range(fight, command)
        if power.aim is not AimedAt.PERSON or target is None:
            return fight.layout.within(centre, 5)
    elif target is None or command.from_afar:
        return ()
    person = fight.person(target)
    if person.id == actor.id or not awareness.known_to(fight, actor.side, person):
        return ()
    weapon = _weapon_of(fight, command)
    if weapon and weapon.range:
        return ()
    if not fight.reach_varies:
        return fight.layout.within(person.at, 5)
    return movement_range.striking_squares(fight, actor, person, weapon)


def _is_ranged_spell(fight: Fight, command: Command) -> bool:
    power = fight.scene.powers[command.power] if isinstance(command, do.Use) else None
    return power is not None and ((power.span or "touch") != "touch" or power.range > 5)


def _within_range(fight: Fight, use: do.Use) -> list[Square]:
    """The squares, a move away, from which the actor could aim `use` at its one target."""
    actor, power = fight.actor, fight.scene.powers[use.power]
    if power.aim is not AimedAt.PERSON or use.target is None or use.others:
        return []
    feet, theirs = range_of(fight, power, actor), squares_of(fight, fight.person(use.target))
    near = movement_range.Reach(fight, walk_left(fight, keep=1), []).others()
    return [at for at in (actor.at, *near) if any(fight.layout.sees(at, to, feet) for to in theirs)]


def _weapon_of(fight: Fight, command: Command) -> Weapon | None:
    """What `command` strikes with, if it is a blow."""
    if isinstance(command, do.NextBlow):
        return next((swing.weapon for swing in fight.turn.blows), None)
    if isinstance(command, WeaponAttack):
        return command.weapon_for(fight, fight.actor)
    return fight.actor.profile.melee if isinstance(command, do.Disarm | do.Feint) else None


def _walks_up(
    fight: Fight, command: Command, beside: Sequence[Square], *, furtive: bool
) -> list[Command]:
    """The actor's ways to any of `beside`: the safest first, then flanking, then shortest."""
    actor = fight.actor
    target = None if _is_ranged_spell(fight, command) else getattr(command, "target", None)

    def no_flank(square: Square) -> bool:
        return target is None or not flanks(fight, actor, square, fight.person(target))

    steps = [] if furtive else [at for at in beside if not refusal(fight, do.Step(at))]
    walks: list[Command] = [do.Step(square) for square in sorted(steps, key=no_flank)]
    if command.price(fight) is Cost.FULL_ROUND:
        return walks
    for threats in known_threats(fight), []:
        within = movement_range.Reach(fight, walk_left(fight, furtive=furtive, keep=1), threats)
        efforts = [(effort, at) for at in beside if (effort := within.effort(at))]
        efforts.sort(key=lambda pair: (pair[0][0], no_flank(pair[1]), pair[0][1]))
        if efforts:
            return walks + [do.Move(within.path(at), furtive) for _, at in efforts]
    return walks


def supposing(fight: Fight, walk: Command, square: Square) -> Fight:
    """A copy of `fight` as if `walk` took the actor to `square`. It rolls and reveals nothing."""
    there = fight.clone()
    there.place(there.actor, square)
    there.turn.blows = tuple(one for one in there.turn.blows if not one.earned_by)
    if isinstance(walk, do.Move | do.Tumble):
        there.turn.actions, there.turn.fresh = 1, False
    if not (isinstance(walk, do.Move) and walk.furtive):
        awareness.show(there, there.actor)
    return there
