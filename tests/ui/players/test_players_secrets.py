"""Two fights that differ only in what is hidden draw the same frames on the players' screen."""

from dataclasses import replace

import pytest

from game.fight import actions as do
from game.fight import game_master as hand
from game.fight.state import events
from game.fight.state.scene import PARTY, Role
from rules.attitude import Scores
from rules.d20.creature import Weapon
from rules.dice import Dice
from rules.value import Value
from tests.sketch import PLAIN, only
from tests.ui.players.watching import ASSASSIN, FOE, FRAME, INMATE, LURKER, STREET, A, B, Watched

END = do.EndTurn()


def exchange(**settings):
    """A hit and the foe's answer, and then the turn of somebody hidden."""
    watched = Watched(**settings).play(do.Strike(FOE), dice=[18, 5])
    watched.play(END, END)
    return watched.play(do.Strike(A), dice=[18, 4]).play(END)


def without_townsfolk(**settings):
    return exchange(picture=STREET.replace("o", "."), **settings)


@pytest.mark.parametrize(
    "secret",
    [
        {"b": {"hp": 9}},
        {"b": {"hp": 200, "wounds": 150}},
        {"b": {"ac": 17, "dexterity": 14}},
        {"b": {"name": "Lord Vex", "side": "cultists"}},
        {"b": {"powers": {"blast": 3}, "regeneration": 2}},
        {"b": {"melee": Weapon("sword", 9, Dice(1, 8))}},
        {"A": {"melee": Weapon("sword", 0, Dice(1, 8, 6))}},
        {"y": {"look": "troll", "space": 10, "size_bonus": 4, "at": 11}},
        {"z": {**LURKER, "name": "Nobody", "side": "guild"}},
        {"side": PARTY},
    ],
    ids=str,
)
def test_an_enemys_sheet_and_the_game_masters_view_change_no_frame(secret):
    assert without_townsfolk(**secret).frames == without_townsfolk().frames


@pytest.mark.parametrize(
    "plain",
    [
        {"b": {"look": "thug"}},
        {"b": {"hp": 2}},
        {"A": {"hp": 9}},
        {"A": {"name": "Korga"}},
        {"z": {"at": 5}},
    ],
    ids=str,
)
def test_what_can_be_seen_does_change_the_frames(plain):
    def hit(**settings):
        return Watched(**settings).play(do.Strike(FOE), dice=[18, 5]).play(hand.SetHitPoints(A, 8))

    assert hit(**plain).frames != hit().frames


def test_the_comparison_fails_if_the_screen_is_given_the_true_fight(monkeypatch):
    monkeypatch.setattr("game.ui.players.public_fight._public_fighter", lambda _, one, __: one)
    assert without_townsfolk(b={"hp": 9}).frames != without_townsfolk().frames


def test_only_the_partys_wounds_are_counted_and_its_spells_named():
    assert without_townsfolk().words == {"Hit", "−4"}
    watched = Watched(A={"powers": {"magic missile": 1}}, b={"powers": {"invisibility": 1}})
    watched.play(do.Use("magic missile", FOE), END, END, do.Use("invisibility", FOE))
    assert watched.words - {"Opportunity", "Miss", "Hit"} == {"Magic missile", "Hurt"}


def test_the_mobs_dice_and_scores_change_no_frame():
    def seen(d20, **settings):
        return Watched(**settings).play(do.Strike(FOE), dice=[18, 5, *[d20] * 8])

    calm, angry = seen(1), seen(20, A={"remembered": Scores(0, 30)})
    called = [only(one.session.history.events_so_far(), events.Muster) for one in (calm, angry)]
    assert [any(muster.called for muster in some) for some in called] == [False, True]
    assert calm.frames == angry.frames


@pytest.mark.parametrize("square", [5, 22, 26])
def test_a_hidden_assassins_place_changes_no_frame(square):
    assert exchange(z={**LURKER, "at": square}).frames == exchange().frames


def test_a_shot_from_hiding_does_not_show_where_it_came_from():
    def shot_from(square):
        watched = Watched(z={**LURKER, "at": square, "initiative": 2000})
        return watched.play(do.Shoot(A, furtive=True), dice=[18, 3])

    east, south = shot_from(8), shot_from(47)
    assert "−3" in east.words
    assert east.frames == south.frames


def test_a_hidden_turn_is_marked_as_the_next_known_one():
    lurking = Watched(z={**LURKER, "initiative": 2000})
    assert lurking.session.fight.actor.id == ASSASSIN
    assert lurking.play().frames == Watched().play().frames


def test_a_hidden_walk_takes_no_time_though_the_game_master_sees_it():
    def turn_of_the_inmate(*squares):
        watched = Watched(y={"initiative": 2000}, b={"initiative": 1500})
        watched.session.controlled |= {INMATE}
        walk = [do.Move(watched.table.path(*squares))] if squares else []
        watched.session.command(*walk, END)
        for _ in range(12):
            watched.session.update(FRAME)
            watched.frame()
        assert only(watched.session.history.events_so_far(), events.Attack, fighter=FOE)
        return watched.frames

    assert turn_of_the_inmate((12, 1), (11, 1), (11, 2), (12, 3), (13, 3)) == turn_of_the_inmate()


@pytest.mark.parametrize(
    "secret",
    [
        hand.Add(Role("Lurker", PLAIN, "guild", 12)),
        hand.Add(Role("Lurker", replace(PLAIN, skills={"hide": 60}), "guild", 6, hidden=True)),
        hand.Relocate(INMATE, 13),
        hand.Relocate(ASSASSIN, 6),
        hand.Remove(INMATE),
        hand.SetHitPoints(FOE, 0),
        hand.SetHitPoints(INMATE, -20),
        hand.SetScores(A, 0, 60),
        hand.WriteNote("The inmate is the duke."),
        hand.SetNumbers(FOE, {"ac": 30, "hp": 70}),
        hand.AddEffect(FOE, "blessed", 5),
        hand.Improvise(A, "cursed", (("attack", -2),), 5),
        hand.SetSide(INMATE, "guild"),
        hand.ExtraTurn(ASSASSIN),
    ],
    ids=lambda one: type(one).__name__,
)
def test_the_game_masters_secret_doings_change_no_frame(secret):
    assert Watched().play(secret).frames == Watched().play().frames


def test_a_foe_who_is_whisked_away_leaves_no_trace_of_where():
    gone = [Watched().play(hand.Relocate(FOE, square)) for square in (12, 55)]
    assert not gone[0].sees(FOE)
    assert gone[0].frames == gone[1].frames


def test_a_turncoat_keeps_his_name_but_takes_his_numbers_and_his_eyes_with_him():
    def turned(*more):
        return Watched(B={"at": 41}).play(hand.SetSide(B, "gang"), hand.Relocate(B, 29), *more)

    assert Watched(B={"at": 41}).sees(INMATE)
    watched = turned(hand.SetHitPoints(B, 3))
    assert (watched.stage.fight.fighters[B].name, watched.sees(INMATE)) == ("B", False)
    assert watched.frames == turned().frames


def test_an_enemy_who_joins_the_party_is_named_and_lends_it_his_eyes():
    watched = Watched().play(hand.SetSide(INMATE, PARTY))
    assert watched.stage.fight.fighters[INMATE].name == "y"
    assert watched.stage.in_sight[watched.at(13, 3)]


def test_an_event_of_an_unknown_kind_shows_nothing():
    class Omen(Value, frozen=True):
        round: int
        fighter: int
        text: str

    watched = Watched()
    watched.view.animator.play([Omen(1, A, "He is cursed.")], watched.session.history.view())
    assert watched.play().frames == Watched().play().frames


def test_a_room_is_dark_until_it_is_looked_into_and_again_after_undo():
    watched = Watched(A={"at": 10})
    inside = watched.at(12)
    assert not watched.view.animator.chart.explored[inside]
    assert not watched.sees(INMATE)
    watched.play(do.UseDoor(0))
    assert watched.view.animator.chart.explored[inside]
    watched.play(hand.Relocate(A, watched.at(0, 3)))
    assert watched.view.animator.chart.explored[watched.at(13, 2)]
    assert not watched.stage.in_sight[watched.at(13, 2)]
    watched.session.go_to(0)
    assert not watched.view.animator.chart.explored[inside]


def test_a_townsperson_and_a_door_out_of_sight_change_no_frame():
    def behind_the_wall(rooms, *commands):
        picture = f"A.b|... ...|{rooms} ...|... ####### z######"
        return Watched(picture, y={"initiative": 2000, "on": "+"}).play(*commands).frames

    assert behind_the_wall(".yo", do.UseDoor(0)) == behind_the_wall(".y.")
