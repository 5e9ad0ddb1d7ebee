"""Members of the mob in the initiative order: how they take sides, and how they leave again."""

from msgspec.structs import replace

from game.crowd.people import FIGHTING
from game.fight.combat import assists, holds, wounds
from game.fight.mob import custody, monsters, queues
from game.fight.perception import awareness
from game.fight.state import events
from game.fight.state.calls import Cause
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import heart_modifiers, save_modifiers
from game.fight.state.scene import MOB, TOWNSFOLK, WATCH
from game.fight.turns.initiative import enter_order
from rules.attitude import regard_for_member
from rules.d20.saves import Save
from rules.dice import total
from rules.mob.muster import HINDER, Stance


def join(fight: Fight, member: Fighter, fighter: Fighter, stance: Stance) -> None:
    """Bring `member`, who has walked up, into the fight to help or hinder `fighter`."""
    fight.crowd.moods[member.id], fight.crowd.served[member.id] = FIGHTING, True
    regard = regard_for_member(member.reputation.regard)
    member.reputation = replace(member.reputation, regard=regard, brawling=True, joined=True)
    _take_sides(fight, member, fighter, stance)
    enter_order(fight, member)
    awareness.look_around(fight, member)


def _take_sides(fight: Fight, member: Fighter, fighter: Fighter, stance: Stance) -> None:
    newcomer = {member.id}
    for intel in fight.intel.values():
        intel.seen |= newcomer
    if stance is HINDER:
        member.side, member.cause = MOB, Cause(fighter.id, stance, frozenset({fighter.id}))
        awareness.declare_foe(fight, MOB, fighter)
        awareness.declare_foe(fight, fighter.side, member)
        if custody.is_wanted(fight, fighter):
            awareness.declare_foe(fight, WATCH, fighter)
        return
    member.side, member.cause = fighter.side, Cause(fighter.id, stance)
    for side, intel in fight.intel.items():
        if side != MOB and fighter.id in intel.foes:
            intel.foes |= newcomer


def return_to_the_crowd(fight: Fight) -> None:
    """Let members leave whose nerve has failed, whose band has broken or whose cause is over."""
    if fight.routed:
        _count_losses(fight)
    for member in fight.standing:
        if member.cause is not None:
            champion = fight.fighters[member.cause.fighter]
            over = not champion.active and queues.why_none_come(champion, member.cause.stance)
            if (over and not _keeps_custody(fight, member, champion)) or (
                fight.scene.monsters and _relents(fight, member, champion)
            ):
                _quit(fight, member, "cause")


def _relents(fight: Fight, member: Fighter, man: Fighter) -> bool:
    """Whether `member` came to hinder `man`, who has since rid the street of its monsters."""
    unhurt = member.side == MOB and man.side not in member.harms.by_sides
    return unhurt and monsters.is_champion(fight, man) and not monsters.at_large(fight)


def _keeps_custody(fight: Fight, member: Fighter, man: Fighter) -> bool:
    """Whether `member` is the one of `man`'s hinderers who stays to hold him for the watch."""
    if member.side != MOB or not custody.is_wanted(fight, man):
        return False
    band = [
        one
        for one in fight.standing
        if one.side == MOB and one.cause and one.cause.fighter == man.id
    ]
    apart = fight.layout.half_squares
    return member is min(band, key=lambda one: (one.holds.leading != man.id, apart(one.at, man.at)))


def _count_losses(fight: Fight) -> None:
    """Let the routed run, and test the heart of those who have seen them run or fall."""
    lost, fight.routed = [fight.fighters[member] for member in fight.routed], ()
    witnesses = {}
    for member in lost:
        for other in fight.comrades(member) if member.cause else ():
            assert other.cause is not None
            other.cause = replace(other.cause, losses=other.cause.losses + 1)
            witnesses[other.id] = other
    for member in lost:
        if member.active and member.cause:
            _run(fight, member, "morale")
    for other in witnesses.values():
        if other.cause and other.cause.losses > 1:
            band = [other, *fight.comrades(other)]
            if other.cause.losses >= len(band):
                _stand_or_break(fight, band)


def _stand_or_break(fight: Fight, band: list[Fighter]) -> None:
    """The bravest of a `band` that has lost half its number makes one Brave save for them all."""
    bravest = max(band, key=lambda one: total(save_modifiers(fight, one, Save.BRAVE, None)))
    dc, heart = fight.rules.morale.break_dc, heart_modifiers(fight, bravest)
    stands = wounds.saves_against(fight, bravest, Save.BRAVE, "losses", dc, heart)
    for member in sorted(band, key=lambda one: one is not bravest):
        assert member.cause is not None
        if stands:
            member.cause = replace(member.cause, losses=0)
        else:
            _run(fight, member, "morale" if member is bravest else "rout")


def _run(fight: Fight, member: Fighter, reason: str) -> None:
    _quit(fight, member, reason)
    fight.crowd.frighten(member.id)


def _quit(fight: Fight, member: Fighter, reason: str) -> None:
    fight.events.append(events.Quit(fight.round, member.id, reason))
    holds.let_go(fight, member)
    assists.lapse(fight, member)
    member.side, member.cause = TOWNSFOLK, None
    member.reputation = replace(member.reputation, brawling=False)
    for intel in fight.intel.values():
        if member.id in intel.foes:
            intel.foes -= {member.id}
    fight.order.remove(member)
    fight.crowd.release(member.id)
    fight.recount(member)
