"""Makes a draft ready for the screen. This is slow, and is done behind the loading screen."""

from collections.abc import Callable
from functools import cache, partial

from game.fight.setup import start
from game.files.drafts import opening, recruits, streets
from game.files.drafts.draft import Draft
from game.files.scenario.reading import open_scenario
from game.tactics.timetable import timetable
from game.ui.board.rehearsal import rehearse_drawing
from game.ui.kit.theme import FAINT
from game.ui.play.session import Session
from game.ui.portraits.frames import portrait_of_creature
from game.ui.screens.loading import cut_tiles, warmed
from game.ui.screens.thumbnails import paint_draft
from game.ui.setup.street_choice import FIRST
from rules.dice import any_seed


def new_fight() -> Draft:
    return opening.new_draft(partial(streets.generated, FIRST._replace(seed=any_seed())))


def made_ready(make: Callable[[], Draft]) -> Draft:
    draft = make()
    cut_tiles(draft.reading.scenario.tiled)
    _warm_up()
    rehearse_drawing(draft.reading.scene)
    return draft


@cache
def _warm_up() -> None:
    """Compile and load now what would stall a click: big creatures, routes, figures and faces."""
    session = warmed(Session.begin(open_scenario("market-trolls"), 1))
    paint_draft(session.stage, session.tiled, [])
    procession = open_scenario("festival-assassination").scene
    timetable(start(procession, 1), procession.target or 0)
    first = recruits.bundled_fighters()[0]
    portrait_of_creature(first.creature, first.name, 0, FAINT, 32)
    recruits.townsfolk()
