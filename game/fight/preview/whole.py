"""One preview, put together from the same parts that will carry the command out."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.fight.actions.charge import Charge
from game.fight.actions.command import Command
from game.fight.combat.forecast import Chance, Forecast, Outlook, also_to, as_left
from game.fight.combat.opportunity import is_known_threat
from game.fight.combat.readiness import Cue, set_off
from game.fight.combat.zone_forecasts import chances_along, with_zones_along
from game.fight.engine import refusal
from game.fight.movement.movement_range import price
from game.fight.perception import senses
from game.fight.perception.stealth_odds import Exposure, exposure
from game.fight.preview.consequences import Consequence, consequences
from game.fight.state.bodies import as_if_at
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import TOWNSFOLK
from game.fight.turns.budget import Cost
from game.street.compass import feet
from game.street.geometry import Path
from game.street.street import Square
from rules import odds
from rules.attitude import HARMS
from rules.d20.attack import Aim, hit_chance
from rules.d20.injury import CONSCIOUS, DEAD, DISABLED, DYING, health
from rules.dice import total
from rules.value import Value

_NEGLIGIBLE = 1e-9
"""A chance below this is only an error of rounding."""


class Stealth(NamedTuple):
    exposure: Exposure
    mob: dict[int | None, Fraction]  # unnoticed (None), and each interval between arrivals
    unseen: Fraction  # by the mob and by every named onlooker whom he knows of


class Preview(Value, frozen=True):
    """What a command may bring about. It supposes that its giver is still standing to try."""

    refusal: str | None = None
    path: Path = ()
    feet: int = 0
    area: tuple[Square, ...] = ()
    provokes: tuple[int, ...] = ()  # those whom he knows for foes
    aim: Aim | None = None
    chances: tuple[Chance, ...] = ()
    forecasts: tuple[Forecast, ...] = ()  # for each person whom he knows it to reach
    bystanders: tuple[Forecast, ...] = ()  # those of them that are for townsfolk not in the fight
    watched: bool = False
    stealth: Stealth | None = None
    consequences: tuple[Consequence, ...] = ()  # if nobody dies, and then if all die who might
    all_blows: Forecast | None = None  # for its target, if the rest of a full attack go at him too


def preview(fight: Fight, command: Command) -> Preview:
    """The preview of `command`, for the fighter whose decision it is."""
    if reason := refusal(fight, command):
        return Preview(reason)
    actor = fight.decider
    path, taken = command.route(fight, actor), command.attack(fight, actor)
    square, walked = path[-1] if path else actor.at, fight.turn.walked
    doings, forecasts = command.doings(fight, actor), command.forecasts(fight, actor)
    chances = command.chances(fight, actor)
    if fight.zones and path:
        chances = chances_along(fight, actor, path) + chances
        forecasts = with_zones_along(fight, actor, path, forecasts)
    if actor.health is DISABLED and (
        command.price(fight) in (Cost.STANDARD, Cost.FULL_ROUND) or isinstance(command, Charge)
    ):
        forecasts = also_to(forecasts, actor, partial(_after_exertion, fight, actor))
    to_hit = [Chance("to hit", hit_chance(taken), taken.attack, taken.defence)] if taken else []
    attacking = any(doing.deed in HARMS for doing in doings) if doings else fight.turn.attacked
    watched = fight.crowd.watchers(fight.layout, square) is not None or any(
        _may_wake_to_see(fight, forecast, square) for forecast in forecasts
    )
    watched = watched and (
        _may_outline(fight, actor, forecasts)
        or not senses.stays_invisible(
            fight, actor, attacking=attacking or _unveils(actor, forecasts)
        )
    )
    foes = dict.fromkeys(chance.fighter for chance in command.openings(fight, actor))
    if fight.readied and not command.reaction:
        cues: tuple[Cue, ...] = (*command.cues(fight), "approach") if path else command.cues(fight)
        shown = {side: replace(it, seen=it.seen | {actor.id}) for side, it in fight.intel.items()}
        there = replace(fight, intel=shown) if path else fight  # for he may walk into view
        foes |= {one.fighter: None for one in set_off(there, as_if_at(fight, actor, square), cues)}
    return Preview(
        None,
        path,
        feet(walked + (price(fight, path) or 0)) - feet(walked),
        tuple(command.area(fight, actor)),
        tuple(foe for foe in foes if is_known_threat(fight, fight.fighters[foe], actor)),
        taken,
        (*to_hit, *chances),
        tuple(forecasts),
        tuple(one for one in forecasts if fight.person(one.person).side == TOWNSFOLK),
        watched,
        _stealth(fight, exposure(fight, actor, square, attacking=attacking))
        if command.furtive
        else None,
        consequences(fight, actor, doings, forecasts) if watched and actor.named else (),
        command.whole_forecast(fight, actor),
    )


def _unveils(actor: Fighter, forecasts: list[Forecast]) -> bool:
    """Whether `forecasts` count as an attack by `actor`, as a spell with no deed may."""
    ended = actor.profile.ends.get("attacks", ())
    return any(name in one.loses for one in forecasts if one.person == actor.id for name in ended)


def _may_outline(fight: Fight, actor: Fighter, forecasts: list[Forecast]) -> bool:
    """Whether `forecasts` may put on `actor` something that shows even the invisible."""
    gains = tuple(name for one in forecasts if one.person == actor.id for name in one.gains)
    return "outlined" in as_left(fight, actor, Outlook(1, gains=gains)).profile.traits


def _may_wake_to_see(fight: Fight, forecast: Forecast, square: Square) -> bool:
    """Whether `forecast` may bring a townsperson round, in sight of `square`."""
    person = fight.fighters.get(forecast.person)
    if person is None or person.side != TOWNSFOLK or not person.fallen:
        return False
    return forecast.falls < 1 - _NEGLIGIBLE and fight.sees(person.at, square)


def _after_exertion(fight: Fight, actor: Fighter, own: Forecast) -> Forecast:
    """The `own` forecast of a disabled `actor`, who loses a hit point unless hurt or healed."""
    if (chance := own.untouched) < _NEGLIGIBLE:
        return own
    ended = actor.profile.ends.get("hurt", ())
    loses = {**own.loses, **{name: min(1, own.loses.get(name, 0) + chance) for name in ended}}
    left = health(fight.rules.injury, actor.hp - 1, actor.nonlethal, traits=actor.profile.traits)
    return replace(
        own, damage=own.damage + chance, most_damage=max(1, own.most_damage),
        falls=min(1, own.falls + chance * (left not in CONSCIOUS)),
        dying=own.dying + chance * (left is DYING), dies=own.dies + chance * (left is DEAD),
        may_kill=True, untouched=0, loses=loses, amounts=_with_a_scratch(own.amounts, chance),
        lethal_amounts=_with_a_scratch(own.lethal_amounts, chance),
    )  # fmt: skip


def _with_a_scratch(amounts: Sequence[float], chance: float) -> Sequence[float]:
    """`amounts` of damage, with some `chance` of none turned into that of 1 point."""
    return amounts[0] - chance, sum(amounts[1:2]) + chance, *amounts[2:]


def _stealth(fight: Fight, exposed: Exposure) -> Stealth:
    rules = fight.rules.perception
    mob: dict[int | None, Fraction] = {None: Fraction(1)}
    if exposed.mob is not None:
        mob = odds.notice(rules, total(exposed.hide), total(exposed.mob))
    return Stealth(exposed, mob, exposed.unseen(rules))
