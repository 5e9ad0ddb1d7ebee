"""What must hold of the window, whatever has been done to it."""

from itertools import pairwise

from game.fight.state.bodies import span_of
from game.files.city import is_campaign_save, open_campaign
from game.files.drafts import opening
from game.files.ledger.store import LedgerFile
from game.files.mob_scene import read_scene
from game.files.saves import load
from game.files.saves.autosaves import all_saves
from game.files.tiled import read_map
from game.ui.animation.paths import middles
from game.ui.cinema.filming import Filming
from game.ui.cinema.screen import FilmScreen
from game.ui.city.screen import CityScreen
from game.ui.ledger.dialog import LedgerDialog
from game.ui.mob_alone.screen import MobScreen
from game.ui.review.screen import ReviewScreen
from game.ui.screens.fight import FightScreen
from game.ui.setup.screen import SetUpScreen
from game.ui.tracing import PaintScreen
from tests.fight.invariants import check_state


class Checks:
    def __init__(self, host):
        self._host = host
        self._checked = None
        self._looked_back_on = {}  # for each fight under a review or a film, its moments then
        self.reached = set()
        """Signs of how deep the inputs have gone."""

    def after_a_frame(self):
        host, screen = self._host, self._host.screen
        area = host.gui.area.inflate(2, 2)
        strays = [zone for zone in host.gui.zones if zone.click and not area.contains(zone.rect)]
        assert not strays, f"{strays[0].name!r} leaves the window"
        self._check_what_is_looked_back_on()
        if host.popup:
            self.reached.add(type(host.popup).__name__)
        if isinstance(screen, FightScreen):
            self._check_fight(screen.session)
        elif isinstance(screen, CityScreen):
            campaign = screen.campaign_session.campaign
            assert campaign.coins >= 0
            self._note("a watch passed", campaign.time > campaign.city.starts)
        elif isinstance(screen, Filming):
            self._note("a filmed frame", screen._latest)
        elif isinstance(screen, SetUpScreen):
            self._note("a changed draft", screen.bench.draft.to_undo)
        elif isinstance(screen, PaintScreen):
            self._note("a stroke", screen._past[1:])
        elif isinstance(screen, MobScreen):
            self._note("a deed", any(one.entries for one in screen.session.tally.fighters))

    def _note(self, sign, so):
        if so:
            self.reached.add(sign)

    def _check_fight(self, session):
        if self._checked != (session, session.version):
            self._checked = session, session.version
            check_state(session.fight)
            self._note("a decision", session.history.decisions)
            self._note("a third round", session.fight.round >= 3)
            self._note("an end", session.fight.outcome)
            self._note("a standing order", session.orders.given)
            self._note("a try", self._host.screen.is_a_try)

    def _check_what_is_looked_back_on(self):
        screens = [*self._host._beneath, self._host.screen]
        covered = [
            under.session
            for under, over in pairwise(screens)
            if isinstance(under, FightScreen) and isinstance(over, ReviewScreen | FilmScreen)
        ]
        known = self._looked_back_on
        self._looked_back_on = {it: known.get(it) or list(it.history.moments) for it in covered}
        for session, moments in self._looked_back_on.items():
            assert session.history.moments == moments, "looking back has changed the fight"

    def now_and_then(self):
        """The slower checks: that the picture and the disk agree with what is being played."""
        screen, popup = self._host.screen, self._host.popup
        if isinstance(screen, FightScreen) and not screen.session.animator.busy:
            fight, stage = screen.session.fight, screen.session.stage
            places = middles(fight.layout, fight.crowd.at)
            for fighter in fight.fighters.values():
                places[fighter.id] += (span_of(fighter) - 1) * (0.5 + 0.5j)
            assert (stage.placement.everyone().places == places).all(), "the picture is untrue"
        elif isinstance(screen, SetUpScreen) and not screen.bench.doing:
            draft = screen.bench.draft
            assert opening.resume(draft.folder).reading.form == draft.reading.form
        elif isinstance(screen, PaintScreen) and screen.easel:
            written, shown = read_map(screen._path).street, screen.street
            assert (written.terrain == shown.terrain).all()
            assert (written.walls, written.fences) == (shown.walls, shown.fences)
        elif isinstance(screen, MobScreen) and screen.session.earlier:
            session = screen.session
            assert session.unsaved or read_scene(session.path).tally == session.tally
        if isinstance(popup, LedgerDialog):
            assert LedgerFile(popup._file.path).ledger.memories == popup._file.ledger.memories

    def at_the_end(self):
        if isinstance(self._host.screen, FightScreen):
            self._host.screen.session.animator.finish()
        self.now_and_then()

    def after_closing(self):
        """The latest saves open."""
        for file in all_saves()[:2]:
            open_campaign(file.path, 0) if is_campaign_save(file.path) else load(file.path)
            self.reached.add("a save")
