"""Makes the pictures beside it, and the gallery's: `python docs/media/make.py`."""

import os
import tempfile
from itertools import count
from pathlib import Path

from PIL import Image, ImageEnhance
from pygame import Surface

from game.crowd.names import sex_of
from game.fight.history import History
from game.fight.setup import start
from game.fight.state import events
from game.files.catalogue import bundled_cities, bundled_scenarios
from game.files.city import open_city
from game.files.clip_options import read_clip
from game.files.content.townsfolk import PITIED
from game.files.mob_scene import usual_townsfolk
from game.files.plans.reading import open_plan
from game.files.scenario.reading import Scenario, open_scenario
from game.tactics.choice import play_to_the_end
from game.ui.board.figures import sheet
from game.ui.city.atlas.plan import draw_plan
from game.ui.film.clips import write_clip
from game.ui.hud.hints import HINTS
from game.ui.kit.shapes import image_of
from game.ui.play.session import Session
from game.ui.portraits.likeness import Sitter, painted
from game.ui.screen_host import ScreenHost
from game.ui.screens import thumbnails
from game.ui.screens.fight import FightScreen
from game.ui.screens.gallery import MOB_ALONE
from game.ui.screens.navigator import Navigator

HERE = Path(__file__).parent


def a_clean_killing(scenario: Scenario) -> tuple[History, int]:
    """The first fight that one furtive blow wins, and the moment of that blow."""
    plan = open_plan("blade", scenario)
    for seed in range(1000):
        history = play_to_the_end(History.of(start(scenario.scene, seed)), plan)
        kinds = [set(map(type, moment.events)) for moment in history.moments]
        blows = [at for at, each in enumerate(kinds) if events.Attack in each]
        won = history.fight.outcome is events.Outcome.WON
        if won and len(blows) == 1 and events.Notice in kinds[blows[0]]:
            return history, blows[0]
    raise LookupError("no seed has one")


def shown(session: Session) -> FightScreen:
    host = ScreenHost(Surface((1920, 1080), 0, 32))
    host.hints_shown = {hint.title for hint in HINTS}
    screen = FightScreen(host, session, Navigator(host))
    host.show(screen)
    host.draw()
    return screen


def save(screen: FightScreen, name: str) -> None:
    for _ in range(30):  # the terrain is painted a little at a time
        screen.host.draw()
    image_of(screen.host.gui.surface).save(HERE / name, quality=76)


def planning(scenario: Scenario, history: History) -> None:
    """The assassin's first turn, with the mouse on the rooftop."""
    first = next(at for at, moment in enumerate(history.moments) if moment.fight.actor.id == 0)
    screen = shown(Session(History(history.moments[: first + 1], first), scenario.tiled))
    roof = scenario.scene.street.named["rooftop"].squares[0]
    screen.host.gui.pointer = screen.board.camera.rect(roof).center
    save(screen, "planning.jpg")


def window(scenario: Scenario, history: History, blow: int) -> None:
    """The turn of the `blow`, with the mouse on its victim."""
    session = Session(History(history.moments[:blow], blow - 1), scenario.tiled)
    screen = shown(session)
    camera, target = screen.board.camera, session.fight.fighters[scenario.scene.target]
    camera.zoom = 56
    camera.move_to(session.stage.where(target.id))
    camera.pan(-150, -170)
    session.stage.advance(1.6)  # for the fireworks to go up
    screen.selection.toggle_furtive()
    screen.host.gui.pointer = camera.rect(target.at).center
    save(screen, "window.jpg")


def animation(scenario: Scenario, history: History) -> None:
    clip = read_clip(HERE / "assassination.webp", length="14", size="608x342")
    for _ in write_clip(history.moments, scenario.tiled, clip):
        pass


def faces() -> Image.Image:
    """Rows of townsfolk, each darker than the one in front: the picture of the mob alone."""
    picture = Image.new("RGBA", (960, 720), "#1c1511")
    sheets = [one for one in usual_townsfolk() if one.kind not in PITIED]
    rows = (150, -30, 0.3), (180, 50, 0.45), (220, 130, 0.65), (280, 220, 0.9), (340, 385, 1)
    people = count()
    for row, (pixels, top, light) in enumerate(rows):
        for left in range(-pixels // (2 + row % 2 * 3), picture.width, pixels * 3 // 5):
            person = next(people)
            creature = sheets[person * 5 % len(sheets)].creature
            sex = creature.sex or sex_of(1, person)
            sitter = Sitter(
                sheet().figure(creature.look, sex, person), str(person), sex, person % 5
            )
            face = ImageEnhance.Brightness(painted(sitter, pixels, 98)).enhance(light)
            picture.paste(face, (left, top + person * 7 % 20), face)
    return picture.convert("RGB")


def gallery() -> None:
    faces().save(thumbnails.path_of(MOB_ALONE.name), quality=80)
    for name in bundled_cities():
        plan = draw_plan(open_city(name), 2600).image.resize((840, 840), Image.Resampling.LANCZOS)
        plan.save(thumbnails.path_of(name), quality=80)
    for name in bundled_scenarios():
        image_of(thumbnails.paint(name)).save(thumbnails.path_of(name), quality=80)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
        gallery()
        festival = open_scenario("festival-assassination")
        fight, moment_of_the_blow = a_clean_killing(festival)
        planning(festival, fight)
        window(festival, fight, moment_of_the_blow)
        animation(festival, fight)
