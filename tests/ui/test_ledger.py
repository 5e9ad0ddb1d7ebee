"""The ledger through the window: the debrief, the dialog and the briefing."""

from threading import Event

import pytest

from game.files.city import open_campaign, open_city
from game.files.ledger.store import LedgerFile, default_ledger, read_ledger
from game.ui.ledger.dialog import LedgerDialog
from game.ui.screens.briefing import Briefing
from game.ui.screens.debrief import Debriefing
from rules.attitude import Scores
from tests.ui.driver import Driver, figure, market_with
from tests.ui.test_screens import lettering_of

KORGA = figure("Korga", "guard", "party", (20, 24), initiative=100, merciful="false")
KNOWN = """\
ledger_version = 1

[[memory]]
ward = "Market"
character = "Aldric"
negative = 12  # the puppy
"""


def points(ward, character, path=None):
    return read_ledger(path or default_ledger()).recall(ward, character).points


def kill(window):
    """Strike until the debrief opens, whatever the dice."""
    for _ in range(20):
        if isinstance(window.host.popup, Debriefing):
            return
        window.click(window.pixel(window.fighter("Baker").at))
        window.settle()
        if not window.fight.outcome:
            window.key("space")
        window.settle()
    raise AssertionError("the baker lives")


@pytest.fixture
def murder(tmp_path):
    """The debrief of a fight in which Korga has killed before the market's crowd."""
    cleaver = '[creature.killer]\ntemplate = "guard"\nattack = 50\ndamage = "1d4+50"\nhp = 500'
    baker = figure("Baker", "thug", "bakers", (21, 24), tactic='"hold"')
    head = f'objective = "eliminate"\n{cleaver}'
    scene = market_with(tmp_path, KORGA.replace("guard", "killer"), baker, head=head, crowd=60)
    window = Driver.at(scene)
    kill(window)
    return window


def written(window, *names):
    """Press `names` in the ledger's dialog, and wait until the file is written."""
    window.press(*names)
    window.until(lambda: window.host.draw() or not window.gui.restless)


def briefed(name="market-brawl"):
    window = Driver()
    window.navigator.bundled(name, brief=True)
    window.settle()
    return window


@pytest.fixture
def known():
    default_ledger().parent.mkdir(parents=True, exist_ok=True)
    default_ledger().write_text(KNOWN)


def test_a_killer_who_returns_to_the_market_after_a_month_starts_at_negative_40(murder, tmp_path):
    window = murder
    assert not default_ledger().exists()
    window.press("Write to the ledger", "Write to the ledger", "Open the ledger", "30 days")
    window.key("escape")
    assert read_ledger(default_ledger()).hours_passed == 30 * 24
    window.press("Write to the ledger")

    (tmp_path / "later").mkdir()
    rival = figure("Rival", "thug", "rivals", (30, 24))
    window.navigator.bundled(str(market_with(tmp_path / "later", KORGA, rival)), brief=True)
    window.settle()
    assert window.fighter("Korga").ledger.scores.negative == 0
    standing, seed = window.fighter("Korga").ledger.scores.positive, window.fight.seed
    window.press("Start from the ledger")
    window.settle()
    window.press("Play")
    assert window.fighter("Korga").ledger.scores == Scores(standing, 40)
    assert window.fight.seed == seed


def test_a_fight_that_is_undone_and_played_again_is_counted_once(murder):
    murder.press("Write to the ledger", "Look at the street")
    murder.key("ctrl+z")
    murder.settle()
    assert not murder.fight.outcome
    kill(murder)
    murder.press("Write to the ledger")
    assert points("Market", "Korga") == Scores(0, 40)


def test_writing_under_another_ward_moves_the_fight_there(murder):
    murder.press("Write to the ledger", "Ward")
    murder.type("Old Town")
    murder.press("Write to the ledger")
    assert (points("Market", "Korga"), points("old town", "Korga")) == (Scores(), Scores(0, 40))


def test_a_broken_ledger_is_left_alone_and_another_can_be_named(murder, tmp_path):
    default_ledger().parent.mkdir(parents=True, exist_ok=True)
    default_ledger().write_text("ledger_version = 7")
    murder.press("Write to the ledger", "Open the ledger", "Another ledger…")
    murder.type(str(tmp_path / "tuesday"))
    murder.press("Choose", "Close", "Write to the ledger")
    assert default_ledger().read_text() == "ledger_version = 7"
    assert points("Market", "Korga", tmp_path / "tuesday.toml") == Scores(0, 40)


@pytest.mark.usefixtures("known")
def test_the_dialog_passes_time_keeps_forgets_and_undoes():
    window = briefed()
    window.press("Open the ledger", "1 hour", "Time to pass")
    window.type("3 hours")
    window.key("return")
    written(window)
    assert points("Market", "Aldric").negative == 8
    written(window, "Keep Aldric for good", "1 day")
    assert points("Market", "Aldric").negative == 8
    written(window, "Let Aldric fade", "1 day")
    assert points("Market", "Aldric").negative == 0
    written(window, "Forget Aldric")
    assert not read_ledger(default_ledger()).memories
    written(window, *["Undo"] * 7)
    assert default_ledger().read_text() == KNOWN


@pytest.mark.usefixtures("known")
def test_the_window_goes_on_while_the_ledger_is_written_and_no_change_is_lost(monkeypatch):
    may_write, change = Event(), LedgerFile.change
    monkeypatch.setattr(LedgerFile, "change", lambda *given: may_write.wait(60) and change(*given))
    window = Driver()
    window.host.open(LedgerDialog(LedgerFile()))
    window.host.draw()
    window.press("1 hour", "1 day", "Undo", "1 hour")
    assert window.gui.restless
    assert default_ledger().read_text() == KNOWN
    may_write.set()
    window.key("escape")
    assert read_ledger(default_ledger()).hours_passed == 2


def test_the_debrief_does_not_promise_to_forget_what_is_kept_for_good(tmp_path, monkeypatch):
    default_ledger().parent.mkdir(parents=True, exist_ok=True)
    default_ledger().write_text(KNOWN.replace("Aldric", "Korga"))
    baker = figure("Baker", "thug", "bakers", (21, 24), tactic='"hold"', hp=1)
    window = Driver.at(market_with(tmp_path, KORGA, baker))
    kill(window)
    assert "Never forgotten" not in lettering_of(window, monkeypatch)
    window.press("Open the ledger", "Keep Korga for good", "Close")
    assert "Never forgotten" in lettering_of(window, monkeypatch)


def test_a_spare_enter_does_not_play_again(murder):
    murder.key("return")
    assert isinstance(murder.host.popup, Debriefing)


@pytest.mark.usefixtures("known")
def test_the_briefing_follows_its_ledger_and_can_do_without_it():
    window = briefed()
    own = window.fighter("Aldric").ledger.remembered
    window.press("Own dice")
    dice = window.session.own_dice
    window.press("Start from the ledger")
    window.settle()
    window.press("Open the ledger", "1 hour", "Close")
    window.settle()
    assert window.session.own_dice == dice != set()
    assert isinstance(window.host.popup, Briefing)
    assert window.fighter("Aldric").ledger.remembered == Scores(own.positive, 11)
    window.press("Start from the ledger")
    window.settle()
    assert window.fighter("Aldric").ledger.remembered == own


def test_a_city_starts_from_the_ledger_at_its_opening_page():
    name = open_city("saltgate").party[0].name
    default_ledger().parent.mkdir(parents=True, exist_ok=True)
    default_ledger().write_text(KNOWN.replace("Market", "Cornmarket").replace("Aldric", name))
    window = Driver()
    window.navigator.campaign(open_campaign("saltgate", 1))
    window.host.draw()
    window.press("Start from the ledger", "Begin")
    memories = window.host.screen.campaign_session.campaign.characters[name].memories
    assert memories["Cornmarket"].points == Scores(0, 12)
