"""How the street takes a monster: who is one, who keeps away, and who goes for whom."""

import pytest

from game.city.renown import feeling
from game.city.staging import stage as stage_clash
from game.fight import actions as do
from game.fight import game_master
from game.fight.combat.reach import feet_between
from game.fight.mob.custody import is_wanted
from game.fight.mob.monsters import is_monster
from game.fight.setup import start
from game.fight.state import events
from game.fight.state.scene import WATCH
from game.files.scenario.reading import open_scenario
from game.tactics.choice import choose
from rules.attitude import Deed, Kinship, Regard
from rules.mob.muster import HELP, HINDER
from tests.characters.sheets import sheet
from tests.city.town import begin, tell
from tests.fight.mobs import mobbed, play_turn
from tests.files.authoring import fighter, write
from tests.sketch import only, stage

FIEND = {"creature_type": "outsider", "race": "fiend", "hp": 100}
STILL = FIEND | {"tactic": "hold"}
TROLL = sheet('type = "giant"\nrace = "troll"\nsize = "large"\nhp = 100') | {"tactic": "hold"}
WIZARD = sheet('caster_level = 5\nspells = { fireball = 2, "disguise self" = 1 }')


def long_street(row, rows=3):
    return " ".join([row, *["." * len(row)] * (rows - 1)])


def struck(happened, attacker):
    return [blow.target for blow in only(happened, events.Attack, fighter=attacker.id)]


@pytest.mark.parametrize(
    ("keys", "crowd", "regard", "negative"),
    [
        ('type = "giant"', "", "loathed", 4),
        ('subtypes = ["giant"]', "", "loathed", 4),
        ('type = "undead"\nrace = "human"', "", "loathed", 4),
        ('race = "wolf"', "", "indifferent", 0),
        ('race = "orc"', 'races = { orc = "monstrous" }', "indifferent", 4),
        ('type = "giant"\nregard = "indifferent"', "", "indifferent", 4),
        ('type = "giant"\nrace = "ogre"', 'races = { ogre = "unfriendly" }', "indifferent", 2),
        ('type = "fey"\nrace = "satyr"', 'races = { fey = "friendly" }', "indifferent", 0),
        ('type = "giant"\nrace = "ogre"', 'race = "ogre"', "indifferent", 0),
    ],
)
def test_a_monster_is_loathed_unless_the_scenario_says_otherwise(
    tmp_path, keys, crowd, regard, negative
):
    text = f"[crowd]\nsize = 0\n{crowd}\n{fighter()}{fighter('foes', more=keys)}"
    fight = start(open_scenario(write(tmp_path, text)).scene, 0)
    it = fight.fighters[1]
    assert (it.reputation.regard, it.ledger.scores.negative) == (regard, negative)
    assert is_monster(fight, it) == (regard == "loathed")


@pytest.mark.parametrize(
    ("card", "regard", "negative"),
    [
        ("", "loathed", 4),
        ('races = { ogre = "neutral" }', "indifferent", 0),
        ('pities = "ogre"', "sympathetic", 4),
    ],
)
def test_a_ward_takes_a_monster_as_a_scenario_does(card, regard, negative):
    shop = 'place = { name = "Shop", person = { name = "Baker", template = "merchant" } }\n'
    campaign = begin(top="starts_at = 12", ann='type = "giant"\nrace = "ogre"', market=shop + card)
    assert feeling(campaign, campaign.characters["Ann"], "Market").standing.negative == negative
    tell(campaign, "attack", "Baker")
    staged = stage_clash(campaign)
    ann = start(staged.scene, staged.seed).fighters[0]
    assert (ann.reputation.regard, ann.ledger.scores.negative) == (regard, negative)


@pytest.mark.parametrize(("nerve", "kind", "feet"), [(20, "o", 50), (10, "o", 50), (20, "$", 25)])
def test_townsfolk_keep_well_away_before_any_blow(nerve, kind, feet):
    table = stage(long_street(f"Ab{kind}" + "." * 20), b=STILL, folk={"nerve": nerve})
    (alarm,) = table.events(events.Alarm)
    assert (alarm.round, alarm.reason) == (0, "monster")
    person = table.fight.person(table.fight.crowd.townsfolk().item())
    assert feet_between(table.fight, person, table.b) >= 25
    table.wait_until(4)
    assert feet_between(table.fight, table.fight.person(person.id), table.b) >= feet
    assert not table.events(events.Muster)  # the mob takes no sides until there is an attack


@pytest.mark.parametrize(
    "it", [{"hidden": True}, {"tolerated": True}, {"disguised": True, "skills": {"disguise": 40}}]
)
def test_nobody_runs_from_one_that_is_hidden_disguised_or_tolerated(it):
    table = stage(long_street("A.....bo...."), b=STILL | it)
    table.wait_until(3)
    assert table.fight.alarm is None
    assert table.who(7) is not None


def test_a_disguise_that_fails_shows_the_monster():
    table = stage("A.bo....", b=STILL | {"disguised": True, "skills": {"disguise": -40}})
    assert table.events(events.Alarm, reason="monster")


@pytest.mark.parametrize(("street", "passes"), [("A#b", True), ("Aob", False)])
def test_a_spell_disguises_only_a_monster_that_the_crowd_has_not_seen(street, passes):
    table = stage(street, A=WIZARD | FIEND | {"skills": {"disguise": 40}})
    table.play(do.Use("disguise self"))
    assert is_monster(table.fight, table.A) != passes


def test_one_that_the_game_master_adds_is_a_monster_too():
    table = stage("A..o...b")
    role = stage("Ac", c=STILL).c.role
    table.play(game_master.Add(role))
    table.wait_until(2)
    assert table.events(events.Alarm, reason="monster")


def test_nobody_is_blamed_for_killing_it():
    table = stage("cAb.o........d", b=STILL | {"hp": 1}, c={"side": WATCH, "manacles": 1})
    table.A.hp, table.b.hp = 20, -9
    table.play(do.Strike(table.b.id), dice=[15, 8])
    assert table.b.dead
    assert table.A.ledger.scores.negative == 0
    assert not table.A.reputation.blamed
    assert not is_wanted(table.fight, table.A)
    assert table.A.id not in table.fight.intel[WATCH].foes


def test_the_watch_goes_for_it_first_and_to_kill():
    table = stage("dAc..b", b=STILL, c={"side": WATCH, "merciful": True}, d={"tactic": "hold"})
    table.play(do.Strike(table.d.id), dice=[1])
    assert table.A.id in table.fight.intel[WATCH].foes
    blows = only(play_turn(table, table.c), events.Attack, fighter=table.c.id)
    assert [(blow.target, blow.aim.nonlethal) for blow in blows] == [(table.b.id, False)]


@pytest.mark.parametrize(
    ("feet", "provoked", "hero_is_it"), [(30, False, True), (60, False, False), (60, True, True)]
)
def test_with_no_hero_at_hand_it_goes_for_townsfolk(feet, provoked, hero_is_it):
    street = "A" + "." * (feet // 5 - 1) + "b.$"
    table = stage(street, b=FIEND | {"ranged": None})
    if provoked:
        table.play(do.Shoot(table.b.id), dice=[1])
    happened = play_turn(table, table.b)
    (blow,) = only(happened, events.Attack, fighter=table.b.id)
    assert not blow.aim.nonlethal
    assert (blow.target == table.A.id) == hero_is_it


@pytest.mark.parametrize(
    "it", [{"side": "party"}, {"side": "neutral"}, {"merciful": True}, {"tactic": "guard"}]
)
def test_only_a_monster_on_the_loose_preys_on_them(it):
    table = stage("A.c.................b.$", b=FIEND | {"ranged": None} | it)
    assert table.events(events.Alarm, reason="monster")
    assert not struck(play_turn(table, table.b), table.b)


SQUARE = "o" + "." * 13 + " " + " ".join(["." * 14] * 2 + [".Ab" + "." * 11] + ["." * 14] * 6)


def test_those_called_against_it_pelt_it_from_beyond_its_reach():
    table, (porter,) = mobbed(SQUARE, 1, stance=HELP, b=TROLL)
    happened = [event for _ in range(4) for event in play_turn(table, porter)]
    throws = only(happened, events.Attack)
    assert len(throws) >= 3
    assert all(one.aim.weapon.thrown and one.target == table.b.id for one in throws)
    assert feet_between(table.fight, porter, table.b) >= 25


def test_none_of_them_takes_an_attack_of_opportunity_on_it():
    table, (porter,) = mobbed("A..ob...", 1, stance=HELP, b=FIEND)
    table.turn_of(table.b)
    assert not struck(table.play(do.Move(table.path((5,), (6,)))), porter)


@pytest.mark.parametrize(("foe", "outcome"), [(TROLL, "lost"), ({}, None)])
def test_helpers_carry_on_a_brawl_without_the_party_but_not_against_a_monster(foe, outcome):
    table, _ = mobbed(SQUARE, 1, stance=HELP, b=foe)
    table.play(game_master.SetHitPoints(table.A.id, 5, nonlethal=9))
    assert table.fight.outcome == outcome


def test_a_hinderer_spares_a_blameless_man_who_fights_it_and_leaves_when_it_falls():
    table, (porter,) = mobbed(SQUARE, 1, stance=HINDER, b=TROLL)
    assert not [blow for _ in range(3) for blow in struck(play_turn(table, porter), porter)]
    table.play(game_master.SetHitPoints(table.b.id, -10))
    assert table.events(events.Quit, member=porter.id)
    assert table.fight.outcome == "won"


def test_a_hinderer_does_not_spare_one_who_has_harmed_the_crowd():
    table, (porter,) = mobbed(SQUARE, 1, stance=HINDER, b=TROLL)
    table.play(game_master.SetScores(table.A.id, 0, 10))
    blows = [blow for _ in range(3) for blow in struck(play_turn(table, porter), porter)]
    assert set(blows) == {table.A.id}


def test_the_rules_call_as_many_against_a_monster_as_against_anybody_with_its_scores():
    def musters(seed, **settings):
        table = stage("Ab.o.o.o", seed=seed, **settings)
        table.play(do.Strike(table.b.id), dice=[1])
        return table.events(events.Muster)

    outcast = {"regard": Regard.LOATHED, "race": "orc", "hp": 100}
    for seed in range(12):
        assert musters(seed, b=STILL) == musters(
            seed, b=outcast, kinships={"orc": Kinship.MONSTROUS}
        )


def test_a_fireball_is_one_display_and_a_deed_to_each_bystander_but_none_to_the_monster():
    table = stage("A.......#### ........b$&# o.......####", A=WIZARD, b=STILL)
    table.play(do.Use("fireball", table.b.id), dice=[6] * 5)
    deeds = [(one.deed, one.change.negative) for one in table.events(events.Deed)]
    assert sorted(deeds) == [(Deed.DISPLAY, -10), (Deed.MURDER, 40), (Deed.MURDER, 40)]


def test_tactics_catch_no_bystander_in_a_fireball():
    def spell(pen):
        table = stage(f"A.......#### ........b{pen}## ........####", A=WIZARD, b=STILL)
        command = choose(table.fight)
        return getattr(command, "power", None), table.preview(command).bystanders

    assert spell(".") == ("fireball", ())
    assert spell("$")[1] == ()
