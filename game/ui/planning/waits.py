"""What a fighter can be told to wait for."""

from game.fight.actions import Study
from game.fight.combat.attack_modifiers import has_studied
from game.fight.engine import refusal
from game.fight.history import History
from game.fight.state.fight import Fight
from game.fight.state.scene import Spectacle
from game.tactics.moving import can_sneak
from game.tactics.timetable import Visit
from game.ui.kit.percent import percent
from game.ui.planning.orders import Wait
from game.ui.planning.schedule import is_to_come, known_timetable, stop_name
from game.ui.play import default_action

GOOD_ODDS = 0.5, 0.75

FOR_NEWS = Wait("something happens", lambda fight: None)


def for_round(number: int) -> Wait:
    def over(fight: Fight) -> str | None:
        return f"It is round {fight.round}." if fight.round >= number else None

    return Wait(f"round {number}", over)


def for_spectacle(show: Spectacle) -> Wait:
    def over(fight: Fight) -> str | None:
        return (
            f"Now on: {show.name}, until round {show.last}." if fight.round >= show.first else None
        )

    return Wait(show.name, over)


def for_visit(history: History, visit: Visit) -> Wait:
    """A wait for the target to make `visit`, however late, or to be due if he is out of sight."""
    scene = history.fight.scene
    assert scene.target is not None
    target, name, place = scene.target, scene.roles[scene.target].name, stop_name(scene, visit)

    def over(fight: Fight) -> str | None:
        visits = known_timetable(history, fight, fight.actor.side).visits
        if not visits:
            return f"{name} is no longer keeping to his routine."
        if any(one.number == visit.number and is_to_come(fight, one) for one in visits):
            return None
        seen = target in fight.intel[fight.actor.side].seen
        return f"{name} has reached {place}." if seen else f"{name} should have reached {place}."

    return Wait(f"{name} reaches {place}", over)


def odds_of_felling_unseen(fight: Fight, target: int) -> float:
    """The chance that a furtive click on `target` leaves him dead or dying, and nobody sees."""
    if target not in fight.intel[fight.actor.side].seen or not can_sneak(fight):
        return 0
    intent = default_action.about_person(fight, target, furtive=True)
    if intent is None or intent.refusal or not intent.previews[-1].stealth:
        return 0
    odds = sum(
        one.dies + one.dying for one in intent.previews[-1].forecasts if one.person == target
    )
    for seen in intent.previews:
        odds *= float(seen.stealth.unseen) if seen.stealth else 1
    return odds


def for_odds(target: int, least: float) -> Wait:
    def over(fight: Fight) -> str | None:
        if (odds := odds_of_felling_unseen(fight, target)) < least:
            return None
        name = fight.fighters[target].name
        return f"{percent(odds)} to leave {name} dead or dying, unseen. Click him."

    return Wait(f"it is {percent(least)} to fell him unseen", over)


def for_study(name: str, target: int) -> Wait:
    """A wait spent in studying `target`, who is called `name`, for a death attack."""

    def over(fight: Fight) -> str | None:
        if has_studied(fight, fight.actor, fight.fighters[target]):
            return f"{fight.actor.name} has studied {name}, and is ready for a death attack."
        return refusal(fight, Study(target))

    return Wait(f"{name} has been studied", over, Study(target))
