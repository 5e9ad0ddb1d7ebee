"""Makes the pictures beside it, and the gallery's: `python docs/media/make.py`."""

import os
import tempfile
from pathlib import Path

from PIL import Image
from pygame import Surface

from game.fight.history import History
from game.fight.setup import start
from game.fight.state import events
from game.files.catalogue import bundled_cities, bundled_scenarios
from game.files.city import open_city
from game.files.clip_options import read_clip
from game.files.plans.reading import open_plan
from game.files.scenario.reading import Scenario, open_scenario
from game.tactics.choice import play_to_the_end
from game.ui.city.atlas.plan import draw_plan
from game.ui.film.clips import write_clip
from game.ui.hud.hints import HINTS
from game.ui.kit.shapes import image_of
from game.ui.play.session import Session
from game.ui.screen_host import ScreenHost
from game.ui.screens import thumbnails
from game.ui.screens.fight import FightScreen
from game.ui.screens.navigator import Navigator

HERE = Path(__file__).parent


def a_killing_noticed_slowly(scenario: Scenario) -> tuple[History, int]:
    """The first such fight, and the moment of the blow."""
    plan = open_plan("blade", scenario)
    for seed in range(1000):
        history = play_to_the_end(History.of(start(scenario.scene, seed)), plan)
        for at, moment in enumerate(history.moments):
            kinds = {type(event): event for event in moment.events}
            if events.Attack in kinds:
                notice, muster = kinds.get(events.Notice), kinds.get(events.Muster)
                if notice and muster and moment.fight.fighters[scenario.scene.target].dead:
                    return history, at
                break
    raise LookupError("no seed has one")


def window(scenario: Scenario, history: History, blow: int) -> None:
    host, session = (
        ScreenHost(Surface((1920, 1080), 0, 32)),
        Session(History(history.moments[:blow], blow - 1), scenario.tiled),
    )
    host.hints_shown = {hint.title for hint in HINTS}
    screen = FightScreen(host, session, Navigator(host))
    host.show(screen)
    host.draw()
    camera, target = screen.board.camera, session.fight.fighters[scenario.scene.target]
    camera.zoom = 48
    camera.move_to(session.stage.where(target.id))
    camera.pan(-190, -200)
    screen.selection.toggle_furtive()
    host.gui.pointer = camera.rect(target.at).center
    for _ in range(30):  # the terrain is painted a little at a time
        host.draw()
    image_of(host.gui.surface).save(HERE / "window.jpg", quality=82, subsampling=0)


def animation(scenario: Scenario, history: History) -> None:
    clip = read_clip(HERE / "assassination.webp", length="20")
    for _ in write_clip(history.moments, scenario.tiled, clip):
        pass


def gallery() -> None:
    for name in bundled_cities():
        plan = draw_plan(open_city(name), 2600).image.resize((840, 840), Image.Resampling.LANCZOS)
        plan.save(thumbnails.path_of(name), quality=80)
    for name in bundled_scenarios():
        image_of(thumbnails.paint(name)).save(thumbnails.path_of(name), quality=80)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
        gallery()
        festival = open_scenario("festival-assassination")
        fight, moment_of_the_blow = a_killing_noticed_slowly(festival)
        window(festival, fight, moment_of_the_blow)
        animation(festival, fight)
