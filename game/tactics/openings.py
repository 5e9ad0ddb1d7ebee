"""An assassin's chances this turn, by the blade and by a shot, and what each is worth."""

from dataclasses import dataclass
from functools import cached_property

from game.fight.actions import CoupDeGrace, Shoot, Strike
from game.fight.actions.command import Command
from game.fight.combat.reach import feet_between
from game.fight.movement.movement_range import Reach, striking_squares
from game.fight.perception.stealth_odds import exposure
from game.fight.state.bodies import as_if_at
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.street.street import Square
from game.tactics.moving import can_sneak, if_allowed
from game.tactics.reacting import dangers

A_WOUND = 0.8
"""What damage that leaves the victim alive is worth, beside the same share of a death."""

SPOTS_WEIGHED = 3
"""How many squares to shoot from are weighed, besides the one that he is on."""

STAYING_PUT = 1.1
"""How much better another square must be, for him to risk being seen on his way to it."""

CLEAN_AWAY = 80
"""Half-squares of start on the victim's friends, with which being seen would hardly matter."""

LEAST_HOPE, MOST_HOPE = 0.15, 0.8
"""The chance of getting away once seen: from among the victim's friends, and with a long start."""


@dataclass
class Opening:
    """An attack that the actor could make this turn. Its figures are worked out on demand."""

    fight: Fight
    victim: Fighter
    square: Square  # to make it from
    attack: Command

    @cached_property
    def harm(self) -> float:
        return harm_of(self.fight, self.fight.actor, self.square, self.attack, self.victim)

    @cached_property
    def unseen(self) -> float:
        """The chance that nobody sees."""
        furtive = self.attack.furtive
        return odds_from(self.fight, self.fight.actor, self.square, self.victim) if furtive else 0

    @cached_property
    def safety(self) -> float:
        """The chance of getting away: unseen, or else by his start on the victim's friends."""
        fight, victim = self.fight, self.victim
        seen, walk = fight.intel[fight.actor.side].seen, fight.layout.toward((self.square,)).item
        friends = [one for one in fight.standing if one.side == victim.side and one is not victim]
        start = min((walk(one.at) for one in friends if one.id in seen), default=CLEAN_AWAY)
        hope = min(MOST_HOPE, max(LEAST_HOPE, start / CLEAN_AWAY))
        return float(self.unseen + (1 - self.unseen) * hope)

    @property
    def worth(self) -> float:
        return self.harm * self.safety


def odds_from(fight: Fight, actor: Fighter, square: Square, victim: Fighter) -> float:
    """The chance that nobody else sees `actor` attack `victim` furtively from `square`."""
    return float(exposure(fight, actor, square, victim=victim.id).unseen(fight.rules.perception))


def creeping_reach(fight: Fight) -> Reach:
    """Where the actor can go this turn, and still attack furtively."""
    return Reach(fight, walk_left(fight, furtive=True, keep=1), dangers(fight))


def best_opening(fight: Fight, actor: Fighter, victim: Fighter) -> tuple[float, Square] | None:
    """The best chance this turn of a blow that nobody sees, and the square to strike from."""
    if not (fight.turn.standard and can_sneak(fight)):
        return None
    within, beside = creeping_reach(fight), list(fight.layout.steps[victim.at])
    if fight.reach_varies:
        beside = list(striking_squares(fight, actor, victim, actor.profile.melee))
    openings = [(odds_from(fight, actor, at, victim), at) for at in beside if at in within]
    return max(openings, key=lambda opening: (opening[0], opening[1] == actor.at), default=None)


def harm_of(
    fight: Fight, actor: Fighter, square: Square, attack: Command, victim: Fighter
) -> float:
    """How far `actor`'s `attack` from `square` should go toward killing `victim`, from 0 to 1."""
    forecasts = attack.forecasts(fight, as_if_at(fight, actor, square))
    life = max(1, victim.hp - fight.rules.injury.dead_at)
    return sum(
        one.dies + (1 - one.dies) * A_WOUND * min(1, one.damage / life)
        for one in forecasts
        if one.person == victim.id
    )


def by_blade(fight: Fight, actor: Fighter, victim: Fighter) -> Opening | None:
    """`actor`'s best furtive blow at `victim` this turn."""
    if finish := if_allowed(fight, CoupDeGrace(victim.id, can_sneak(fight))):
        return Opening(fight, victim, actor.at, finish)
    if (opening := best_opening(fight, actor, victim)) is None:
        return None
    return Opening(fight, victim, opening[1], Strike(victim.id, False, True))


def by_shot(fight: Fight, actor: Fighter, victim: Fighter) -> Opening | None:
    """`actor`'s best shot at `victim` this turn, from where he is or can creep to."""
    if actor.creature.ranged is None or not fight.turn.standard:
        return None
    shot = Shoot(victim.id, can_sneak(fight))
    squares = [actor.at, *(_spots(fight, actor, victim) if fight.turn.fresh else ())]
    openings = [
        Opening(fight, victim, square, shot)
        for square in squares
        if not shot.refusal(fight, as_if_at(fight, actor, square))
    ]
    return max(openings, key=_promise) if len(openings) > 1 else next(iter(openings), None)


def _promise(shot: Opening) -> tuple[bool, float]:
    """How `shot` ranks among others at one victim: by whether it is close, and then by safety."""
    fight = shot.fight
    close = (
        fight.layout.distance(shot.square, shot.victim.at) <= fight.rules.combat.sneak_attack_range
    )
    return close, shot.safety * (STAYING_PUT if shot.square == fight.actor.at else 1)


def _spots(fight: Fight, actor: Fighter, victim: Fighter) -> list[Square]:
    """Squares worth creeping to for a shot at `victim`: those just within a sneak attack."""
    close, apart = fight.rules.combat.sneak_attack_range, fight.layout.distance
    if not can_sneak(fight):
        return []
    if feet_between(fight, actor, victim) > close + actor.profile.speed and fight.sees(
        actor.at, victim.at
    ):
        return []
    spots = [at for at in creeping_reach(fight).others() if fight.sees(at, victim.at)]
    spots.sort(key=lambda at: (apart(at, victim.at) > close, abs(apart(at, victim.at) - close)))
    return spots[:SPOTS_WEIGHED]
