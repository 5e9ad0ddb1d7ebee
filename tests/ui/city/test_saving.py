from game.files.city import load
from tests.files.city.comparing import snapshot
from tests.ui.city.visitor import Visitor, village


def test_an_autosave_in_mid_fight_goes_on_identically_and_spares_the_users_save(saves):
    visitor = Visitor.to(village())
    visitor.do("Begin", "Menu", "Save")
    visitor.campaign_session.saver.wait()
    (mine,) = saves.glob("*.huecity")
    before = mine.read_bytes()

    visitor.do("Attack Tom", "Go in", "Play it")
    visitor.settle()
    visitor.key("space")
    visitor.settle()
    visitor.campaign_session.saver.wait()
    (auto,) = saves.glob("auto/*")
    assert load(auto).fight.history().fight.turns == visitor.fight.turns > 1

    other = Visitor()
    other.navigator.gallery()
    other.wait()
    other.do("Open a save", "Little b hamlet b (campaign autosave)", "Let tactics settle it")
    visitor.do("Menu", "Back to the city", "Let tactics settle it")
    assert other.campaign.fights == 1
    assert snapshot(other.campaign) == snapshot(visitor.campaign)
    for each in visitor, other:
        each.campaign_session.saver.wait()
    assert mine.read_bytes() == before


def test_a_folder_that_cannot_be_written_is_mentioned_and_play_goes_on(saves, monkeypatch):
    monkeypatch.setattr("game.files.city.saves._city_json", lambda file: "{}")  # slow to paint
    saves.parent.mkdir(parents=True)
    saves.write_text("in the way")
    visitor = Visitor.to(village())
    visitor.do("Begin", "End the watch")
    while not visitor.host.message:
        visitor.wait()
    assert visitor.campaign.time == 9


def test_a_campaign_keeps_its_levels_and_a_try_from_a_review_leaves_it_alone(saves, stepped):
    visitor, stepped.pace = Visitor.to(village()), 100
    visitor.do("Begin", "Attack Tom", "Go in", "Play it")
    visitor.key("o")
    visitor.settle()
    visitor.do("Review")
    visitor.until(lambda: visitor.host.screen.cursor.turn)
    visitor.do("Try it from here")
    assert not visitor.fight.outcome
    visitor.do("End the try", "Back", "Menu", "Opponent", "Expert", "Back to the city")
    assert (visitor.campaign.fights, visitor.campaign.clashes) == (1, [])
    assert load(visitor.campaign_session.rescue()).levels == ("quick", "expert")
