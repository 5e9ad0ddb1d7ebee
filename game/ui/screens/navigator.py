"""Takes the window from screen to screen."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from game.expert.levels import ALL_QUICK, Levels
from game.files.catalogue import bundled_cities
from game.files.city import SavedCampaign, is_campaign_save, open_campaign
from game.files.drafts import opening
from game.files.drafts.draft import Draft
from game.files.errors import FileError
from game.files.ledger.scenes import ledger_path
from game.files.saves import Saved, load
from game.files.saves.autosaves import all_saves
from game.files.saves.origin import Origin
from game.files.scenario.reading import Scenario, open_scenario, with_ledger
from game.tactics.plans import NO_PLAN, Plan
from game.ui.city.campaign_session import CampaignSession
from game.ui.city.screen import CityScreen
from game.ui.kit.popups import Menu, Notice
from game.ui.kit.rows import Row
from game.ui.ledger.starting import for_a_campaign
from game.ui.mob_alone.screen import MobScreen
from game.ui.mob_alone.session import MobSession
from game.ui.play.session import Session
from game.ui.screen_host import Screen, ScreenHost
from game.ui.screens import pause
from game.ui.screens.briefing import Briefing
from game.ui.screens.fight import FightScreen
from game.ui.screens.gallery import Gallery
from game.ui.screens.loading import Loading, warmed
from game.ui.screens.saves import listed, save_items
from game.ui.setup.opening import made_ready, new_fight
from game.ui.setup.screen import SetUpScreen
from rules.dice import any_seed


class Navigator:
    def __init__(self, host: ScreenHost) -> None:
        self._host = host
        self._campaign_session: CampaignSession | None = None
        self._draft: Draft | None = None  # kept while it is played, to come back to with its undo
        self.last_ledger: Path | None = None

    def leave(self) -> None:
        """Close whatever is being played or set up, and wait until its saves are written."""
        self._stop_playing()
        if self._draft:
            self._draft.close()
            self._draft = None

    def _stop_playing(self) -> None:
        self._host.show(Screen())
        if self._campaign_session:
            self._campaign_session.saver.close()
            self._campaign_session = None

    def gallery(self) -> None:
        self.leave()
        self._host.show(Gallery(self._host, self))

    def bundled(self, name: str, *, brief: bool = False) -> None:
        if name in bundled_cities():
            make = partial(open_campaign, bundled_cities()[name], any_seed())
            self._host.show(Loading(make, self.campaign, self._fail))
        else:
            self._load(lambda: Session.begin(open_scenario(name), any_seed()), brief=brief)

    def set_up(self, source: Path | None = None) -> None:
        if self._draft and source == self._draft.path:
            self._host.show(SetUpScreen(self._host, self._draft, self))
        elif source and (scenario := opening.scenario_at(source)):
            self._open_draft(partial(opening.draft_of, scenario))
        else:
            self._open_draft(new_fight, source)

    def resume_setting_up(self, folder: Path) -> None:
        self._open_draft(partial(opening.resume, folder))

    def _open_draft(self, make: Callable[[], Draft], dropped: Path | None = None) -> None:
        """Set up the draft that `make` gives. If it will not open, the present screen stays."""
        host = self._host

        def arrive(draft: Draft) -> None:
            self.leave()
            self._draft = draft
            host.show(screen := SetUpScreen(host, draft, self))
            if dropped:
                screen.take_file(dropped)

        def fail(error: FileError) -> None:
            host.pop()
            self._complain(error)

        host.push(Loading(partial(made_ready, make), arrive, fail))

    def mob_alone(self, session: MobSession | None = None) -> None:
        """Run the mob alone, in the ledger last used if no `session` is given."""
        try:
            session = session or MobSession(self.last_ledger)
        except FileError as error:
            self._complain(error)
        else:
            self.leave()
            self.last_ledger = session.file.path
            self._host.show(MobScreen(self._host, session, self.gallery))

    def campaign(self, saved: SavedCampaign, *, auto: bool = False) -> None:
        self.leave()
        self._campaign_session = CampaignSession(saved, self._host.say, auto=auto)
        screen = CityScreen(self._host, self._campaign_session, self)
        self._host.show(screen)
        screen.greet(None if saved.origin else for_a_campaign(saved, self))

    def begin(
        self,
        scenario: Scenario,
        seed: int | None,
        plan: Plan = NO_PLAN,
        *,
        auto: bool = False,
        levels: Levels = ALL_QUICK,
        brief: bool = False,
        own_dice: Iterable[int] = (),
    ) -> None:
        chosen = any_seed() if seed is None else seed

        def make() -> Session:
            now = with_ledger(scenario, ledger_path(scenario.scene))  # it may have been written to
            session = Session.begin(now, chosen, plan, auto=auto, levels=levels)
            session.use_own_dice(own_dice)
            return session

        self._load(make, brief=brief)

    def resume(self, saved: Saved, *, auto: bool = False) -> None:
        self._load(lambda: Session.resume(saved, auto=auto), origin=saved.origin, film=saved.replay)

    def load(self, path: Path) -> None:
        """Open the save at `path`. If it will not open, the present screen stays."""
        try:
            if is_campaign_save(path):
                self.campaign(open_campaign(path, 0))
            else:
                self.resume(load(path))
        except FileError as error:
            self._complain(error)

    def saves(self) -> None:
        if items := save_items(listed(all_saves()), lambda save: self.load(save.file.path)):
            self._host.open(Menu("Open a save", items, None))
        else:
            self._host.say("Nothing has been saved yet.")

    def keys(self) -> None:
        self._host.open(Notice("Keys", pause.KEYS, 460))

    def _load(
        self,
        make: Callable[[], Session],
        *,
        brief: bool = False,
        origin: Origin | None = None,
        film: bool = False,
    ) -> None:
        self._stop_playing()
        host = self._host

        def arrive(session: Session) -> None:
            host.show(screen := FightScreen(host, session, self, origin))
            if film and len(session.history.moments) > 1:
                screen.cinema.watch()
            if brief and session.scenario:
                host.open(Briefing(host, session, session.scenario, self))

        host.show(Loading(lambda: warmed(make()), arrive, self._fail))

    def _fail(self, error: FileError) -> None:
        self.gallery()
        self._complain(error)

    def _complain(self, error: FileError) -> None:
        self._host.open(Notice("That file cannot be opened", (Row(str(error)),)))
