"""Who has hold of whom. Grapplers stay in adjacent squares."""

from game.crowd.people import FIGHTING
from game.fight import mob
from game.fight.fighter import Fighter
from game.fight.scene import TOWNSFOLK
from game.fight.state import Fight


def seize(fight: Fight, holder: Fighter, held: Fighter) -> None:
    holder.grappling.append(held.id)
    held.grappling.append(holder.id)
    held.held, holder.leading, held.leading = True, None, None
    detain(fight, held)


def detain(fight: Fight, person: Fighter) -> None:
    """Stop a bystander from walking on with the crowd."""
    if person.side == TOWNSFOLK and not person.fallen:
        mob.stand_down(fight, person.id)
        fight.crowd.moods[person.id] = FIGHTING


def release(fight: Fight, fighter: Fighter) -> None:
    """End every grapple that he is in."""
    if not fighter.grappling:
        return
    others = [fight.fighters[other] for other in fighter.grappling]
    fighter.grappling = []
    for other in others:
        other.grappling.remove(fighter.id)
        if other.pinned_by == fighter.id:
            other.pinned_by = None
    for freed in fighter, *others:
        if not freed.grappling:
            freed.held, freed.pinned_by = False, None
            if freed.side == TOWNSFOLK and not (freed.fallen or freed.captured):
                fight.crowd.release(freed.id)


def leader_of(fight: Fight, prisoner: Fighter) -> Fighter | None:
    return next((other for other in fight.standing if other.leading == prisoner.id), None)
