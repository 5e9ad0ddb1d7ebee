"""What the card says of areas, effects and feats, and how a cone is shown."""

import pytest

from game.fight import actions as do
from game.fight.game_master import Relocate
from game.fight.state import events
from game.fight.state.effects import attach
from game.ui.animation.secrecy import knowledge
from game.ui.play.cards import intent_card
from game.ui.play.intents import direct
from game.ui.play.person_cards import person_card
from tests.ui.driver import Driver, figure, market_with

CONTENT = """
[power.gout]
shape = "cone"
length = 30
damage = "2d6"
save = "dodge"
half_on_save = true

[effect.bully]
bonus = { to = "damage", value = 2 }
extra_damage = { damage = "1d4" }
trigger = { on = "hit", condition = "shaken", rounds = 2 }
"""


def street(folder, crowd=0):
    powers = "{ gout = 1, blast = 1, fireball = 1 }"
    hero = figure(
        "Hero", "guard", "party", (20, 24), initiative=50, powers=powers, feats='["bully"]'
    )
    foe = figure("Foe", "thug", "gang", (21, 24), hp=6, tactic='"hold"')
    return Driver.at(market_with(folder, hero, foe, head=CONTENT, crowd=crowd))


@pytest.fixture
def window(tmp_path):
    return street(tmp_path)


def said(card):
    return {row.text: row.value for row in card}


def test_a_strike_shows_its_extra_damage_and_what_a_feat_may_do(window):
    intent = direct(window.fight, do.Strike(1))
    (seen,), card = intent.previews, said(intent_card(window.fight, intent))
    assert card["Damage"] == f"{seen.aim.weapon.damage} +2 +1d4"
    assert "With bully +2, bully +1d4" in card
    assert card["Dead or left dying"] == f"{seen.forecasts[0].dies + seen.forecasts[0].dying:.0%}"
    assert f"Gains shaken {seen.forecasts[0].gains['shaken']:.0%}" in card


def test_a_blast_counts_its_bystanders_and_gives_the_score_at_best_and_worst(tmp_path):
    window = street(tmp_path, crowd=400)
    fight = window.fight
    intent = direct(fight, do.Use("blast", square=fight.scene.street.square(27, 24)))
    (seen,), card = intent.previews, said(intent_card(fight, intent))
    caught = [one for one in fight.crowd.townsfolk() if fight.crowd.at[one] in seen.area]
    assert card["Bystanders caught"] == str(len(caught)) != "0"
    dying = sum(one.dying for one in seen.bystanders)
    assert any(text.endswith(f"and {dying:.1f} left dying") for text in card)
    assert {"If nobody dies", "At worst"} <= card.keys()
    assert f"+{seen.consequences[-1].change.negative} negative" in card.values()


def test_a_blow_that_may_kill_in_sight_of_the_crowd_says_what_that_would_cost(tmp_path):
    fight = street(tmp_path, crowd=60).fight
    card = said(intent_card(fight, direct(fight, do.Strike(1, nonlethal=False))))
    assert (card["Violence seen"], card["If it kills"]) == ("+10 negative", "+40 negative")


def test_an_unsuspected_enemy_in_an_area_is_one_more_bystander(window):
    intent = direct(window.fight, do.Use("gout", square=window.fighter("Foe").at))
    assert "Foe" in said(intent_card(window.fight, intent))
    card = said(intent_card(window.fight, intent, masked={1}))
    assert card["Bystanders caught"] == "1"
    assert not any("Foe" in text for text in card)


def test_a_persons_card_has_his_feats_and_effects_but_not_flat_footed(window):
    fight = window.fight
    for name, turns in ("flat-footed", None), ("fatigued", None), ("blessed", 3):
        attach(fight, fight.actor, name, turns=turns)
    window.session.stage.settle(knowledge(fight, "party"))
    card = said(person_card(window.session.stage, 0))
    assert {"Feats: bully", "Fatigued, blessed (3 turns)"} <= card.keys()


def test_a_cone_is_animated_over_the_squares_that_were_previewed(window):
    intent = direct(window.fight, do.Use("gout", square=window.fighter("Foe").at))
    window.session.command(*intent.commands)
    window.session.animator.run(10)
    shown = {effect.kind: effect for effect in window.session.stage.effects}
    assert shown["blast"].squares == intent.previews[0].area
    window.session.stage.advance(0.3)
    window.host.draw()


def test_a_bare_strike_at_a_townsperson_pulls_its_punch(tmp_path):
    window = street(tmp_path, crowd=20)
    fight, shopper = window.fight, int(window.fight.crowd.townsfolk()[0])
    assert window.session.intervene(Relocate(shopper, fight.scene.street.square(19, 24))) is None
    window.settle()
    window.session.command(do.Strike(shopper))
    assert window.did(events.Attack)[0].aim.nonlethal


def test_a_card_gives_the_dice_of_a_power_and_names_a_trigger(window):
    fight = window.fight
    gout = direct(fight, do.Use("gout", square=window.fighter("Foe").at))
    assert said(intent_card(fight, gout))["Damage"] == "2d6"
    assert "May set off bully" in said(intent_card(fight, direct(fight, do.Strike(1))))


def test_a_persons_card_counts_his_effects_in_his_ac(window):
    fight = window.fight
    attach(fight, fight.actor, "charged")
    window.session.stage.settle(knowledge(fight, "party"))
    usual = fight.actor.creature.ac
    assert f"AC {usual - 2}, usually {usual}" in said(person_card(window.session.stage, 0))


def test_a_fireball_is_animated_from_the_middle_of_the_squares_that_were_previewed(window):
    street = window.fight.scene.street
    intent = direct(window.fight, do.Use("fireball", square=street.square(26, 23)))
    window.session.command(*intent.commands)
    window.session.animator.run(10)
    columns, rows = zip(*map(street.xy, intent.previews[0].area), strict=True)
    burst = next(effect for effect in window.session.stage.effects if effect.kind == "blast")
    assert burst.at == ((min(columns) + max(columns) + 1) / 2, (min(rows) + max(rows) + 1) / 2)
