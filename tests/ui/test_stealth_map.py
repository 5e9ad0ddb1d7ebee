"""The stealth map."""

import pytest

from game.fight.perception.stealth_odds import exposure
from game.ui.board.stealth_map import StealthMap
from tests.ui.driver import Driver, figure, market_with


@pytest.mark.parametrize("scene", ["festival-assassination", "rookery-raid"])
def test_every_square_has_the_chance_that_a_preview_would_give(scene):
    window = Driver.at(scene)
    fight, hider = window.fight, window.fight.actor
    heat = StealthMap(window.session.stage, hider)
    shown = {at: heat.percent(at) for at in range(len(fight.scene.street.terrain))}
    assert len(set(shown.values())) > 4
    for square, percent in shown.items():
        if fight.layout.connected(hider.at, square):
            chance = exposure(fight, hider, square).unnoticed(fight.rules.perception)
            assert percent == round(100 * chance)
        else:
            assert percent is None


def test_ground_that_nobody_watches_turns_green_and_then_the_window_rests(tmp_path):
    hero = figure("Hero", "assassin", "party", (20, 24), initiative=50)
    window = Driver.at(market_with(tmp_path, hero, figure("Foe", "thug", "thugs", (26, 24))))
    window.selection.board.patience = float("inf")
    window.key("h")
    for _ in range(300):
        window.host.draw()
        if not window.host.update(1):
            break
    assert not window.host.update(1)
    cell = window.selection.board.camera.rect(window.fight.actor.at - 2)
    red, green, _, _ = window.gui.surface.get_at((cell.x + 5, cell.y + 5))
    assert green > red + 40
