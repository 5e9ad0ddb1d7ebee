"""Makes a draft ready for the screen. This is slow, and is done behind the loading screen."""

from collections.abc import Callable
from functools import cache, partial

from game.fight.setup import start
from game.files.drafts import opening, recruits, streets
from game.files.drafts.draft import Draft
from game.files.scenario.reading import open_scenario
from game.tactics.timetable import timetable
from game.ui.play.session import Session
from game.ui.screens.loading import warmed
from game.ui.setup.street_choice import FIRST
from rules.dice import any_seed


def new_fight() -> Draft:
    return opening.new_draft(partial(streets.generated, FIRST._replace(seed=any_seed())))


def made_ready(make: Callable[[], Draft]) -> Draft:
    draft = make()
    _warm_up()
    return draft


@cache
def _warm_up() -> None:
    """Compile now what big creatures and routes need, or the first of each would stall a click."""
    warmed(Session.begin(open_scenario("market-trolls"), 1))
    procession = open_scenario("festival-assassination").scene
    timetable(start(procession, 1), procession.target or 0)
    recruits.bundled_fighters()
    recruits.townsfolk()
