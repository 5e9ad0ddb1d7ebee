"""Sets a scene and starts its fight."""

from hashlib import blake2b

from game.crowd.crowd import Crowd
from game.crowd.gathering import gather
from game.crowd.haunts import haunts
from game.crowd.people import NOWHERE
from game.fight import awareness, events, rounds
from game.fight.fighter import Fighter
from game.fight.initiative import roll_initiative
from game.fight.scene import PARTY, PEACEABLE, Role, Scene
from game.fight.state import Fight, Intel
from game.street.layout import lay_out
from rules import attitude, memory
from rules.dice import Roller

TAKE_10 = 10

SPARE_ROLES = 30
"""Ids kept between the named and the townsfolk, for figures that the game master adds."""


def stream_key(seed: int, stream: str) -> int:
    """Dice and crowd each have a stream of their own, and nearby seeds are unrelated."""
    return int.from_bytes(blake2b(f"{stream} {seed}".encode(), digest_size=7).digest())


def start(scene: Scene, seed: int) -> Fight:
    """A fight at its first decision. `take_events` gives what led up to that."""
    return begin(set_scene(scene, seed))


def begin(fight: Fight) -> Fight:
    """Roll for a scene that has been set, and play up to the first decision."""
    named = list(fight.fighters.values())
    for fighter in named:
        make_an_impression(fight, fighter)
        if fighter.present:
            roll_initiative(fight, fighter)
    fight.recount(*named)
    for side, intel in fight.intel.items():
        _brief(fight, side, intel, named)
    for fighter in fight.standing:
        awareness.look_around(fight, fighter)
        if foes := fight.visible_foes(fighter):
            fight.face(fighter, foes[0].at)
    if any(role.surprised for role in fight.scene.roles):
        fight.waiting = [fighter for fighter in fight.order[::-1] if not fighter.role.surprised]
    rounds.next_turn(fight)
    return fight


def set_scene(scene: Scene, seed: int) -> Fight:
    """Everybody in his place, with no die yet rolled."""
    squares = [role.at if role.arrives is None else NOWHERE for role in scene.roles]
    squares += [NOWHERE] * SPARE_ROLES
    key = stream_key(seed, "crowd")
    people = gather(scene.rules.crowd, haunts(scene.street), scene.turnout, squares, key)
    crowd = Crowd(scene.rules, people, len(scene.street.terrain), key, scene.sight)
    fighters = {person: cast(person, role) for person, role in enumerate(scene.roles)}
    intel = {side: Intel() for side in scene.sides}
    dice, layout = Roller(stream_key(seed, "dice")), lay_out(scene.street, night=scene.night)
    return Fight(scene, scene.rules, seed, dice, layout, crowd, fighters, intel, fighters[0])


def cast(person: int, role: Role) -> Fighter:
    fighter = Fighter.cast(person, role, role.name, role.at)
    fighter.present = role.arrives is None
    fighter.hp, fighter.nonlethal = fighter.hp - role.wounds, role.nonlethal
    if role.hidden:
        fighter.hidden, fighter.hiding = True, TAKE_10 + role.creature.skill("hide")
    return fighter


def make_an_impression(fight: Fight, fighter: Fighter) -> None:
    creature, rules = fighter.creature, fight.rules
    if fighter.role.disguised:
        skill = creature.skill("disguise") + rules.city.fatigue * fighter.role.fatigued
        check, spot, holds = memory.try_disguise(rules.perception, fight.dice, skill)
        fight.events.append(events.Act(0, fighter.id, "disguise", None, holds, check, spot))
        fighter.recognised = not holds
    kinship = fight.scene.kinship(creature.race)
    standing = attitude.standing(rules.attitude, creature.bonus("charisma"), kinship)
    fighter.ledger = memory.on_arrival(
        standing, fighter.role.remembered, recognised=fighter.recognised
    )


def _brief(fight: Fight, side: str, intel: Intel, named: list[Fighter]) -> None:
    """Whom a side knows for a foe at the start, and where it expects to find them."""
    expecting = side == PARTY or fight.scene.terms.expected
    intel.alerted = side == PARTY
    for other in named:
        if other.side == side:
            intel.seen.add(other.id)
        elif other.role.suspected and other.recognised and PEACEABLE.isdisjoint((side, other.side)):
            intel.foes.add(other.id)
            if expecting and not other.hidden:
                intel.leads[other.id], intel.alerted = other.at, True
