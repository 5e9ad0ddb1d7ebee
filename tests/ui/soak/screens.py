"""Every screen: how to tell that it is showing, and how to get to it."""

import shutil
from dataclasses import replace
from functools import cache

from game.city import engine, unattended
from game.expert.levels import Level, Levels
from game.files.catalogue import bundled_scenarios
from game.files.city import SavedCampaign
from game.files.ledger.store import default_ledger
from game.files.saves import load, save
from game.files.scenario.reading import open_scenario
from game.ui.cinema.clip_dialog import ClipDialog
from game.ui.cinema.filming import Filming
from game.ui.cinema.screen import FilmScreen
from game.ui.city.fight import CityFight
from game.ui.city.screen import CityScreen
from game.ui.creatures.screen import CreatureScreen
from game.ui.kit.popups import Form
from game.ui.ledger.dialog import LedgerDialog
from game.ui.mob_alone.screen import MobScreen
from game.ui.play.session import Session
from game.ui.review.screen import ReviewScreen
from game.ui.screens.briefing import Briefing
from game.ui.screens.debrief import Debriefing
from game.ui.screens.fight import FightScreen
from game.ui.screens.gallery import Gallery
from game.ui.screens.loading import Loading
from game.ui.setup.lab_dialog import LabDialog
from game.ui.setup.screen import SetUpScreen
from game.ui.tracing import GridScreen, PaintScreen
from tests.city.town import saltgate
from tests.ui.setup.set_up_driver import PARTY

SMALL_FIGHTS = "heroes.toml", "heroes.toml", "arrest.toml", "duel.toml"
BUNDLED_SHARE = 0.1
"""How often a scene is a bundled one, with its big map and a thinned crowd."""

_POPUPS = {
    Briefing: "briefing",
    Debriefing: "debrief",
    LedgerDialog: "ledger",
    LabDialog: "lab",
    ClipDialog: "clip",
}
SCREENS = {
    Gallery: "gallery",
    Loading: "loading",
    FightScreen: "fight",
    CityFight: "city-fight",
    ReviewScreen: "review",
    FilmScreen: "film",
    Filming: "clip",
    SetUpScreen: "new-fight",
    CreatureScreen: "creatures",
    GridScreen: "grid",
    PaintScreen: "paint",
    CityScreen: "city",
    MobScreen: "mob-alone",
}


def showing(visit):
    """The name of the screen that would take an input now. A menu or a form is part of its own."""
    screen, popup = visit.host.screen, visit.host.popup
    for kind, name in _POPUPS.items():
        if isinstance(popup, kind):
            return name
    if isinstance(popup, Form) and popup.title == "Save a clip":
        return "clip"
    if type(screen) is FightScreen and screen.session is visit.session:
        return visit.fight_is
    return SCREENS[type(screen)]


_bundled = cache(open_scenario)


def _scenario(visit, small=SMALL_FIGHTS, big=None):
    if visit.luck.random() >= BUNDLED_SHARE or visit.brief:
        return open_scenario(visit.home / visit.luck.choice(small))
    scenario = _bundled(visit.luck.choice(big or sorted(bundled_scenarios())))
    scene = scenario.scene
    return replace(scenario, scene=replace(scene, turnout=replace(scene.turnout, size=40)))


def _show(visit, session, kind="fight"):
    visit.navigator.leave()
    visit.session, visit.fight_is = session, kind
    visit.host.show(FightScreen(visit.host, session, visit.navigator))


def _seed(visit):
    return visit.luck.randrange(1_000_000)


def _is_on(visit, kind):
    return isinstance(visit.host.screen, kind)


def gallery(visit):
    visit.navigator.gallery()


def loading(visit):
    visit.navigator.begin(open_scenario(visit.home / "duel.toml"), None)


def fight(visit):
    """By turns in the game master's view, with the table's dice, and against the expert."""
    luck = visit.luck
    levels = Levels(*luck.choices([Level.QUICK, Level.EXPERT], [6, 1], k=2))
    _show(visit, session := Session.begin(_scenario(visit), _seed(visit), levels=levels))
    if luck.random() < 0.5:
        session.view_as(None)
    if luck.random() < 0.3:
        session.use_own_dice(session.controlled)
    visit.host.players_screen = luck.random() < 0.2


def players(visit):
    fight(visit)
    visit.host.players_screen = True


def planning(visit):
    scenario = _scenario(visit, ["ambush.toml"], ["festival-assassination"])
    _show(visit, Session.begin(scenario, _seed(visit)), "planning")


def briefing(visit):
    if not (type(visit.host.screen) is FightScreen and visit.host.screen.session.scenario):
        _with_a_ledger(visit)
        _show(visit, Session.begin(_scenario(visit), _seed(visit)))
    session = visit.host.screen.session
    visit.host.open(Briefing(visit.host, session, session.scenario, visit.navigator))


def _played_out(visit):
    """A finished fight. The last is used again, if its end has not been undone."""
    if not (visit.session and visit.session.played_out):
        scenario = _scenario(visit, ["duel.toml", "duel.toml", "heroes.toml", "arrest.toml"])
        visit.session = session = Session.begin(scenario, _seed(visit), auto=True)
        while not session.fight.outcome:
            session.update(100)
    visit.session.go_to(len(visit.session.history.moments) - 1)
    return visit.session


def _at_the_end(visit):
    session = _played_out(visit)
    if getattr(visit.host.screen, "session", None) is not session:
        _show(visit, session)
    return visit.host.screen


def debrief(visit):
    _with_a_ledger(visit)
    _at_the_end(visit).debrief()


def review(visit):
    _at_the_end(visit).review()


def film(visit):
    _at_the_end(visit).cinema.watch()


def clip(visit):
    _at_the_end(visit).cinema.save_clip()


def replay(visit):
    path = visit.home / "replay.huecry"
    if not path.exists():
        save(_played_out(visit).saved(replay=True), path)
    _show(visit, Session.resume(load(path)), "replay")


def new_fight(visit):
    if visit.luck.random() < BUNDLED_SHARE and not visit.brief:
        _set_up(visit, None)
    else:
        _set_up(visit, visit.luck.choice(["arrest.toml", "ambush.toml", "heroes.toml"]))


def _set_up(visit, name):
    """Open the file `name` in the set-up, or else a generated street, if none is open."""
    if not _is_on(visit, SetUpScreen):
        visit.navigator.gallery()
        visit.navigator.set_up(name and visit.home / name)
        visit.wait()


def lab(visit):
    _set_up(visit, "duel.toml")
    if visit.host.screen.bench.reading.missing:
        visit.navigator.set_up(visit.home / "duel.toml")
        visit.wait()
    visit.host.screen._to_the_lab()


def creatures(visit):
    _set_up(visit, "duel.toml")
    visit.host.screen._fighters.paste(visit.luck.choice([PARTY, PARTY, ""]))


def grid(visit):
    _set_up(visit, "duel.toml")
    visit.host.screen.take_file(visit.home / "inn.png")
    visit.wait()


def paint(visit):
    grid(visit)
    visit.host.screen._write()
    visit.wait()


def city(visit):
    file = saltgate()
    visit.navigator.campaign(SavedCampaign(file, engine.begin(file.city, _seed(visit))))


def city_fight(visit):
    """The first fight that standing orders lead to."""
    if not (_is_on(visit, CityScreen) and visit.host.screen.campaign_session.campaign.clashes):
        file = saltgate()
        campaign = engine.begin(file.city, _seed(visit))
        while not campaign.clashes:
            if campaign.outcome:
                campaign = engine.begin(file.city, _seed(visit))
            unattended.take_a_watch(campaign, file.city.orders)
        visit.navigator.campaign(SavedCampaign(file, campaign))
    visit.host.screen._play_fight()
    visit.wait()
    if showing(visit) == "debrief":  # that fight had been played to its end
        city(visit)
        city_fight(visit)


def _with_a_ledger(visit):
    if not (path := default_ledger()).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(visit.home / "old ledger.toml", path)


def mob_alone(visit):
    _with_a_ledger(visit)
    visit.navigator.mob_alone()


def ledger(visit):
    if not _is_on(visit, MobScreen):
        mob_alone(visit)
    if not visit.host.screen.session.file.ledger.memories:
        shutil.copy(visit.home / "old ledger.toml", default_ledger())
    visit.host.screen._open_ledger()


WAYS_IN = {
    way.__name__.replace("_", "-"): way
    for way in (
        *(gallery, loading, briefing, fight, players, planning, debrief, review, replay, film),
        *(clip, new_fight, lab, creatures, grid, paint, city, city_fight, mob_alone, ledger),
    )
}
