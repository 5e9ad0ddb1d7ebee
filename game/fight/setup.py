"""Sets a scene and starts its fight."""

from msgspec.structs import replace

from game.crowd.crowd import Crowd
from game.crowd.density import density_of
from game.crowd.gathering import gather
from game.crowd.people import NOWHERE
from game.fight import rounds
from game.fight.mob import monsters
from game.fight.perception import awareness
from game.fight.state import events
from game.fight.state.dice import stream_key
from game.fight.state.fight import Fight, Intel
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import skill_modifiers
from game.fight.state.parts import Hiding
from game.fight.state.placing import fit_at_the_start
from game.fight.state.scene import PARTY, PEACEABLE, Role, Scene
from game.fight.state.turn import Turn
from game.fight.turns.initiative import roll_initiative
from game.street.layout import lay_out
from rules import attitude
from rules.dice import total
from rules.mob import memory

TAKE_10 = 10

SPARE_ROLES = 30
"""Ids kept between the named and the townsfolk, for figures that the game master adds."""


def start(scene: Scene, seed: int) -> Fight:
    """A fight at its first decision. `take_events` gives what led up to that."""
    return begin(set_scene(scene, seed))


def begin(fight: Fight) -> Fight:
    """Roll for a scene that has been set, and play up to the first decision."""
    named = list(fight.fighters.values())
    for fighter in named:
        if fighter.present and fighter.profile.span > 1:
            fit_at_the_start(fight, fighter)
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
        fight.waiting = tuple(fighter.id for fighter in fight.order if not fighter.role.surprised)
    rounds.next_turn(fight)
    return fight


def set_scene(scene: Scene, seed: int) -> Fight:
    """A fight with everybody in his place, and no die yet rolled."""
    squares = [role.at if role.arrives is None else NOWHERE for role in scene.roles]
    squares += [NOWHERE] * SPARE_ROLES
    key = stream_key(seed, "crowd")
    people = gather(
        scene.rules.crowd, density_of(scene.street), scene.turnout, scene.mix, squares, key
    )
    crowd = Crowd(scene.rules, people, len(scene.street.terrain), key, scene.sight)
    fighters = {person: cast(scene, person, role) for person, role in enumerate(scene.roles)}
    intel = {side: Intel() for side in scene.sides}
    layout, dice_key = lay_out(scene.street, night=scene.night), stream_key(seed, "dice")
    return Fight(
        crowd, fighters, intel, fighters[0], Turn(), [], [], [], scene, scene.rules, layout, seed,
        dice_key,
    )  # fmt: skip


def cast(scene: Scene, person: int, role: Role) -> Fighter:
    fighter = Fighter.cast(scene, person, role, role.name, role.at)
    fighter.present = role.arrives is None
    fighter.hp, fighter.nonlethal = fighter.hp - role.wounds, role.nonlethal
    if role.hidden:
        fighter.hiding = Hiding(True, TAKE_10 + role.creature.skill("hide"))
    return fighter


def make_an_impression(fight: Fight, fighter: Fighter) -> None:
    creature, rules = fighter.creature, fight.rules
    if creature.animal:
        fighter.ledger = attitude.Ledger()  # which stays empty
        return
    if fighter.role.disguised:
        skill = total(skill_modifiers(fighter, "disguise"))
        check, spot, holds = memory.try_disguise(
            rules.perception, fight.roller(fighter, "check", secret=True), skill
        )
        fight.events.append(events.Act(0, fighter.id, "disguise", None, holds, check, spot))
        fighter.reputation = replace(fighter.reputation, recognised=not holds)
    monsters.size_up(fight, fighter)
    kinship = fight.scene.kinship(creature)
    standing = attitude.standing(rules.attitude, creature.bonus("charisma"), kinship)
    fighter.ledger = memory.on_arrival(
        standing, fighter.role.remembered, recognised=fighter.reputation.recognised
    )


def _brief(fight: Fight, side: str, intel: Intel, named: list[Fighter]) -> None:
    """Tell `side` whom it knows for a foe at the start, and where it expects to find them."""
    expecting = side == PARTY or fight.scene.terms.expected
    intel.alerted = side == PARTY
    for other in named:
        if other.side == side:
            intel.seen |= {other.id}
        elif (
            other.role.suspected
            and other.reputation.recognised
            and PEACEABLE.isdisjoint((side, other.side))
        ):
            intel.foes |= {other.id}
            if expecting and not other.hiding.hidden_from_mob:
                intel.leads, intel.alerted = {**intel.leads, other.id: other.at}, True
