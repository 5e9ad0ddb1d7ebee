"""A fight with its secrets taken out, so that whatever draws it has none to give away.

Each fighter is cast afresh and given only what can be seen of him. A field that is added to
`Fighter` or `Creature` is thus secret until it is named here.
"""

import tomllib
from dataclasses import replace as changed
from functools import cache, lru_cache

from msgspec.structs import replace

from game.fight.perception.awareness import side_perceives
from game.fight.state.bodies import SQUEEZING, squares_of
from game.fight.state.fight import Fight, Intel
from game.fight.state.fighter import Fighter
from game.fight.state.ruleset import profile_in
from game.fight.state.scene import PARTY, Role, Scene, is_enemy_side
from game.files.bundled import bundled
from game.street.compass import SQUARE_FEET
from game.street.kernel import Array
from game.ui.animation.secrecy import Knowledge, knowledge
from game.ui.animation.spell_looks import look_of_state
from game.ui.players import sight
from rules.d20.creature import Creature, Weapon
from rules.d20.effects import ActiveEffect
from rules.d20.injury import DEAD, FIT
from rules.dice import Dice

PLAIN_CONDITIONS = frozenset({"prone", "asleep", "paralysed", "entangled", "stunned", "cowering"})
"""The conditions that anyone can tell at a glance, and so may be named."""

STRANGER = "Stranger"
_ANY_WEAPON = Weapon("", 0, Dice(1, 1))
_ANY_HIT_POINTS = 100


def public_knowledge(fight: Fight, chart: sight.Chart) -> tuple[Knowledge, Array]:
    """`fight` as the players may see it, and by square whether they can see who is there."""
    known, seen = knowledge(fight, PARTY), sight.in_sight(fight)
    shown = [one for one in fight.fighters.values() if _is_shown(known, one, seen)]
    for one in shown:
        if one.at >= 0 and one.present:  # he may be smelt or felt where nothing can be seen
            seen[list(squares_of(fight, one))] = True
    hidden = frozenset(fight.fighters) - {one.id for one in shown}
    masked = known.masked - chart.comrades
    return Knowledge(_public_fight(fight, chart, hidden | masked), hidden, masked), seen


def _is_shown(known: Knowledge, one: Fighter, seen: Array) -> bool:
    if one.side == PARTY:
        return True
    if one.id in known.hidden or one.at < 0:
        return False
    in_sight = seen[list(squares_of(known.fight, one))].any()
    return bool(in_sight) or (one.named and side_perceives(known.fight, PARTY, one, one.at))


def _public_fight(fight: Fight, chart: sight.Chart, unknown: frozenset[int]) -> Fight:
    fighters = {one.id: _public_fighter(fight, one, chart) for one in fight.fighters.values()}
    lines, zones = sight.lines_of_sight(fight), fight.zones
    clipped = (replace(one, squares=frozenset(filter(lines.item, one.squares))) for one in zones)
    return replace(
        fight,
        fighters=fighters,
        order=[fighters[one.id] for one in fight.order],
        standing=[fighters[one.id] for one in fight.standing],
        actor=fighters[_seeming_actor(fight, unknown).id],
        intel={one.side: Intel(alerted=bool(fight.alarm)) for one in fighters.values()},
        layout=fight.layout.with_doors(chart.open_doors),
        zones=tuple(zone for zone in clipped if not zone.area.beyond),
        smoke={square: last for square, last in fight.smoke.items() if lines[square]},
    )


def _seeming_actor(fight: Fight, unknown: frozenset[int]) -> Fighter:
    """Whose turn it would be without the `unknown`. A turn that was nobody's would tell of them."""
    broken_off = (person for person, _ in fight.set_aside)
    to_come = [fight.fighters[one] for one in (fight.actor.id, *broken_off, *fight.waiting)]
    known = (one for one in (*to_come, *reversed(fight.standing)) if one.id not in unknown)
    return next((one for one in known if one.active or one is fight.actor), fight.actor)


def _public_fighter(fight: Fight, one: Fighter, chart: sight.Chart) -> Fighter:
    scene = fight.scene
    effects = tuple(
        ActiveEffect(effect.name, None, effect.turns_left and 1, effect.rank)
        for effect in one.effects
        if _can_be_seen(scene, effect.name)
    )
    if one.named and one.side == PARTY:
        return replace(one, effects=effects, calls=())
    feats = tuple(feat for feat in one.creature.feats if _can_be_seen(scene, feat))
    creature = _outside_of(one.creature, one.profile.size, one.profile.span, feats)
    name = one.name if one.id in chart.comrades else _nickname(fight, one, chart)
    role = Role(name, creature, _seeming_side(scene, one.side), kind=one.role.kind)
    if one.role.cup is not None:
        role = changed(role, routine=one.role.routine, hidden=one.role.hidden)
    return replace(
        Fighter.cast(scene, one.id, role, name, one.at),
        effects=effects,
        profile=profile_in(scene.ruleset, creature, effects),
        hp=-1 if one.fallen and one.hp < 0 else _ANY_HIT_POINTS,  # he lies in his blood
        health=DEAD if one.dead else FIT,
        present=one.present,
        gone=one.gone,
        fallen=one.fallen,
        active=one.active,
        ledger=one.ledger,  # which is what makes him a named fighter
        holds=one.holds,
        last_uses=one.last_uses,  # where his ball of fire is
        tainted_cup=one.tainted_cup if _is_tainted_by_the_party(fight, one) else None,
    )


def _is_tainted_by_the_party(fight: Fight, owner: Fighter) -> bool:
    return owner.tainted_cup is not None and fight.fighters[owner.tainted_cup[1]].side == PARTY


def _seeming_side(scene: Scene, side: str) -> str:
    """All enemies seem to be of one side, since nothing shows who is in league with whom."""
    return next(filter(is_enemy_side, scene.sides), side) if is_enemy_side(side) else side


def _can_be_seen(scene: Scene, name: str) -> bool:
    """Whether the effect of that `name` shows on whoever has it."""
    effect = scene.effects[name]
    roams = (scene.powers[power].roams for power in effect.grants if power in scene.powers)
    return (
        not {*PLAIN_CONDITIONS, SQUEEZING}.isdisjoint((name, *effect.includes))
        or not {"invisible", "outlined"}.isdisjoint(effect.traits)
        or any(bonus.to == "images" for bonus in effect.bonuses)
        or look_of_state(effect) not in ("", "charm")
        or any(roams)
    )


@lru_cache(maxsize=512)
def _outside_of(creature: Creature, size: int, span: int, feats: tuple[str, ...]) -> Creature:
    """One who looks as `creature` does at that `size` and `span`, and has none of his numbers."""
    return Creature(
        "", creature.look, _ANY_HIT_POINTS, 10, _ANY_WEAPON, sex=creature.sex, token=creature.token,
        creature_type=creature.creature_type, size_bonus=4 * size, space=span * SQUARE_FEET,
        feats=dict.fromkeys(feats, 1),
    )  # fmt: skip


def _nickname(fight: Fight, one: Fighter, chart: sight.Chart) -> str:
    """What the players call `one`. The second of a kind whom they meet is number 2."""
    name = called(one.creature.look)
    if one.id not in chart.strangers:
        return name
    earlier = chart.strangers[: chart.strangers.index(one.id)]
    alike = sum(called(fight.fighters[other].creature.look) == name for other in earlier)
    return f"{name} {alike + 1}" if alike else name


def called(look: str) -> str:
    """What the players call somebody who has that `look`."""
    return _descriptions().get(look, STRANGER)


@cache
def _descriptions() -> dict[str, str]:
    return tomllib.loads((bundled("assets") / "strangers.toml").read_text(encoding="utf-8"))
