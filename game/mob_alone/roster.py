"""Who is in the scene, and what has become of each."""

from collections.abc import Callable

from msgspec.structs import replace

from game.fight.narration.narrator import rolled
from game.mob_alone import queues
from game.mob_alone.state import Fate, Fighter, Tally
from game.mob_alone.step import Step
from rules import attitude
from rules.attitude import Kinship, Scores
from rules.mob import memory
from rules.rulebook import AttitudeRules


def enter(step: Step, fighter: Fighter, disguise: int | None = None) -> None:
    """Add `fighter`, or put him right. With a `disguise` bonus, he has the scene's one roll."""
    step.put(fighter)
    if disguise is not None and may_disguise(fighter):
        roller = step.roller(f"{fighter.name}'s Disguise", f"The mob's Spot against {fighter.name}")
        check, spot, holds = memory.try_disguise(step.rules.perception, roller, disguise)
        step.change(fighter.id, disguised=True, recognised=not holds)
        verdict = "holds" if holds else "is seen through"
        step.tell(
            f"{fighter.name}'s disguise {verdict}.", f"{rolled(check)} against {rolled(spot)}"
        )
    queues.rescore(step, fighter.id)
    queues.muster_those_in_sight(step)


def explain(rules: AttitudeRules, standing: Scores) -> tuple[int, Kinship]:
    """A Charisma modifier and a race that give `standing`, which is all that a ledger keeps."""

    def misfit(kinship: Kinship) -> tuple[int, int]:
        race = attitude.standing(rules, 0, kinship)
        return abs(standing.negative - race.negative), abs(standing.positive - race.positive)

    kinship = min(Kinship, key=misfit)
    return standing.positive - rules.race_positive[kinship], kinship


def may_disguise(fighter: Fighter) -> bool:
    return not (fighter.disguised or fighter.caught)


def has_taken_part(tally: Tally, fighter: Fighter) -> bool:
    """Whether anything in the scene rests on `fighter`, so that he cannot be struck off it."""
    own = fighter.entries or fighter.secrets or fighter.queues or fighter.caught
    named = (entry.about for one in tally.fighters for entry in one.entries)
    return bool(own or fighter.harmed_by) or fighter.id in named


def remove(step: Step, person: int) -> None:
    step.update(people={key: one for key, one in step.tally.people.items() if key != person})


def befall(step: Step, person: int, fate: Fate) -> None:
    """Mark what has become of somebody. Nobody is blamed for it."""
    step.change(person, fate=fate)
    whom = step.tally.people[person]
    step.tell(f"{whom.name} is {fate}.")
    if isinstance(whom, Fighter):
        queues.close_lost_causes(step, person)
        enter(step, step.tally.fighter(person))


def recall(step: Step, held: Callable[[str], Scores]) -> None:
    """Give each fighter the deed points that the ward `held` for his name before this scene."""
    for fighter in step.tally.fighters:
        step.change(fighter.id, remembered=held(fighter.name))
        queues.rescore(step, fighter.id)


def new_scene(step: Step, id: str) -> None:
    """Begin again with the living fighters, as they were before they did anything."""
    old = step.tally
    step.tally = Tally(id=id, seed=old.seed + 1, ward=old.ward)
    for one in old.fighters:
        if one.fate is not Fate.DEAD:
            fresh = Fighter(id=step.tally.next_id, name=one.name, usual=one.usual, regard=one.usual)
            step.put(replace(fresh, side=one.side, charisma=one.charisma, kinship=one.kinship))
