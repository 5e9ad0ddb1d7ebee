"""Blows, missiles, spells and zones on the stage, and what they must not give away."""

import cmath
from typing import get_args

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from assets.art.props import sheet as prop_sheet
from game.fight import actions as do
from game.fight.combat import powers
from game.fight.history import History
from game.fight.setup import start
from game.fight.side_view import SOMEONE
from game.fight.state import events
from game.fight.state.effects import put_on
from game.files.bundled import bundled
from game.files.errors import FileError
from game.files.scenario.reading import open_scenario
from game.ui.animation import blows, magic
from game.ui.animation.animator import Animator
from game.ui.animation.secrecy import knowledge
from game.ui.animation.spell_looks import look_of_power, spell_look
from game.ui.animation.weapon_looks import looks, melee_look, shot_look, stroke_of
from game.ui.board import effects
from game.ui.board.camera import Camera
from game.ui.board.effects.props import props
from game.ui.board.pen import Pen
from rules.d20.effects import ActiveEffect
from rules.d20.powers import Look
from rules.d20.weapon import Weapon
from rules.dice import Dice
from tests.ui.driver import figure, market_with

SURE = {"weapon": '"longsword"', "attack": 90, "damage": '"1d2+8"'}
LAYERS = effects.under_foot, effects.over_the_crowd, effects.among_people, effects.draw
GREY = 90


class Shown:
    """A hero west of a foe, with only the effects drawn, on plain grey."""

    def __init__(self, folder, foe=(21, 24), head="", hp=60, cup=None, **hero):
        pygame.font.init()
        extras = {"routine": f"[{{ at = {list(cup)}, drink = true }}]"} if cup else {}
        path = market_with(
            folder,
            figure("Hero", "mage", "party", (20, 24), initiative=50, **hero),
            figure("Foe", "thug", "foes", foe, hp=hp, **extras),
            figure("Far", "thug", "foes", (34, 24)),
            head=head,
        )
        self.scene = open_scenario(path).scene

    def play(self, command, side=None, until=lambda happened: True):
        """Begin to animate `command`, on the first seed on which it turns out as wanted."""
        for seed in range(1, 50):
            self.history = History.of(start(self.scene, seed))
            self.animator = Animator(self.history, side)
            if until(happened := self.history.play(command)):
                self.stage = self.animator.stage
                self.animator.play(happened, self.history.fight)
                self.animator.run(0)
                return happened
        pytest.fail("no seed would do")

    def wait(self, seconds):
        for _ in range(round(seconds / 0.02)):
            self.animator.advance(0.02)

    def wait_for(self, kind):
        for _ in range(300):
            if found := [one for one in self.stage.effects if one.kind == kind]:
                return found[0]
            self.animator.advance(0.02)
        pytest.fail(f"there was no {kind}")

    def picture(self, zoom=16, size=(400, 320), layers=LAYERS):
        surface = pygame.Surface(size, 0, 32)
        surface.fill((GREY,) * 3)
        self.camera = Camera(self.scene.street, surface.get_rect(), zoom)
        self.camera.centre = 23, 24
        self.stage.pose()
        for layer in layers:
            layer(Pen(surface, self.camera, 1), self.stage)
        return pygame.surfarray.array3d(surface).astype(int)


def hits(happened):
    return any(isinstance(one, events.Attack) and one.blow.hit for one in happened)


def test_every_look_has_its_pictures():
    assert (bundled("assets") / "props.toml").read_text(encoding="utf-8") == prop_sheet.index()
    assert set(looks()["spell"]) == set(get_args(Look))
    wanted = {spell_look(name).mote for name in get_args(Look)} | {*looks()["melee"]}
    wanted |= {*looks()["shot"], *(entry.get("from", "") for entry in looks()["shot"].values())}
    assert wanted - {""} <= props().keys()
    assert all(picture.getbbox() for picture in props().values())


@pytest.mark.parametrize(
    ("name", "facts", "look", "stroke"),
    [
        ("+1 Keen Stiletto", {}, "dagger", "stab"),
        ("short sword", {}, "short sword", "stab"),
        ("sword cane", {}, "staff", "crush"),
        ("pick handle", {}, "club", "crush"),
        ("Heartseeker", {"damage_type": "slashing"}, "sword", "cut"),
        ("bite", {"natural": True, "damage_type": "piercing"}, "jaw", "bite"),
        ("pseudopod", {"natural": True}, "", "punch"),
        ("kick", {"unarmed": True}, "fist", "punch"),
    ],
)
def test_a_weapon_is_known_by_its_last_word_or_else_by_what_it_does(name, facts, look, stroke):
    found = melee_look(Weapon(name, 0, Dice(1, 4), **facts))
    assert (found, stroke_of(found)) == (look, stroke)


def test_a_crossbow_shoots_bolts_and_a_sling_stones():
    names = "heavy crossbow", "composite longbow", "sling", "Whisperwind"
    shot = [shot_look(Weapon(name, 0, Dice(1, 4), range=60)) for name in names]
    assert shot == ["bolt", "arrow", "", "arrow"]


def test_a_blow_is_wound_up_and_then_knocks_its_victim_back(tmp_path):
    shown = Shown(tmp_path, **SURE)
    shown.play(do.Strike(1), until=hits)
    stroke = shown.wait_for("stroke")
    shown.wait(stroke.lead - 0.1)
    hero, foe = shown.stage.pose().places[:2].real
    assert hero < 20.5
    assert foe == 21.5
    shown.wait(0.34)
    hero, foe = shown.stage.pose().places[:2].real
    assert hero > 20.6
    assert foe > 21.6
    assert shown.stage.where(1) == (21.5, 24.5)
    shown.wait(3)
    assert shown.stage.pose().places[:2].tolist() == [20.5 + 24.5j, 21.5 + 24.5j]


@pytest.mark.parametrize(("nonlethal", "stained"), [(False, True), (True, False)])
def test_the_felled_lie_away_from_the_blow_and_only_a_wound_stains(tmp_path, nonlethal, stained):
    shown = Shown(tmp_path, foe=(20, 25), hp=2, **SURE)
    shown.play(do.Strike(1, nonlethal=nonlethal), until=hits)
    shown.wait_for("fall")
    shown.wait(6)
    assert not shown.stage.effects
    assert shown.stage.pose().facing[1] == pytest.approx(cmath.phase(1j))
    assert (shown.picture(layers=[effects.under_foot]) != GREY).any() == stained


def test_a_blow_from_an_unseen_hand_looks_the_same_from_any_side(tmp_path):
    offsets = []
    for foe in (21, 24), (19, 23):
        shown = Shown(tmp_path, foe=foe, **SURE)
        attack = shown.play(do.Strike(1), until=hits)[0]
        shown.stage.calm()
        blows.land(shown.stage, replace(attack, fighter=SOMEONE))
        offsets.append({one.way for one in shown.stage.effects if one.kind != "score"})
    assert offsets[0] == offsets[1] != set()


def test_a_shot_leaves_a_trail_back_to_the_shooter(tmp_path):
    bow = '{ weapon = "crossbow", attack = 90, damage = "1d4", range = 80 }'
    shown = Shown(tmp_path, foe=(30, 24), ranged=bow)
    shown.play(do.Shoot(1), until=hits)
    shown.wait_for("wound")
    shown.wait(0.5)
    picture = shown.picture()
    for column in range(22, 29):
        x, y = shown.camera.pixel((column, 24.5))
        assert picture[x, y - 1 : y + 2].max() > GREY + 40


@pytest.mark.parametrize(("side", "green"), [("party", True), (None, True), ("foes", False)])
def test_only_the_poisoners_side_sees_that_a_cup_is_tainted(tmp_path, side, green):
    shown = Shown(tmp_path, foe=(26, 24), cup=(21, 24), powers="{ poison = 1 }")
    shown.play(do.Use("poison", 1), side)
    shown.wait(8)
    red, more, blue = shown.picture(40, layers=[effects.among_people]).T
    assert (more > np.maximum(red, blue) + 40).any() == green


OWN_SPELLS = """
[power.fireball]
aim = "square"
range = 60
radius = 10
damage = "1d6"
damage_type = "cold"
[power.mend]
heal = "1"
look = "Radiance"
"""


def test_a_power_looks_like_what_it_does_whatever_it_is_called(tmp_path):
    scene = Shown(tmp_path, head=OWN_SPELLS).scene
    wanted = {
        "fireball": "frost", "mend": "radiance", "lightning bolt": "lightning", "web": "web",
        "entangle": "vines", "grease": "grease", "silence": "silence", "fog cloud": "fog",
        "stinking cloud": "poison", "wall of fire": "fire", "cure": "healing", "sleep": "sleep",
        "charm person": "charm", "bless": "blessing", "mage armor": "ward", "smoke": "smoke",
        "mirror image": "illusion", "dimension door": "teleport", "spiritual weapon": "summoning",
    }  # fmt: skip
    assert {name: look_of_power(scene.powers[name], scene.effects) for name in wanted} == wanted


def test_an_unknown_look_is_refused(tmp_path):
    with pytest.raises(FileError, match="look"):
        Shown(tmp_path, head='[power.x]\nheal = "1"\nlook = "fyre"')


@pytest.mark.parametrize(
    ("power", "kind", "seconds"),
    [("fireball", "blast", 0.42), ("burning hands", "blast", 0.42), ("fog cloud", "spreading", 2)],
)
def test_a_cloud_covers_the_squares_that_the_rules_strike(tmp_path, power, kind, seconds):
    shown = Shown(tmp_path, foe=(33, 20), powers=f'{{ "{power}" = 1 }}', caster_level=5)
    street = shown.scene.street
    mark = street.square(26 if power == "fireball" else 22, 25)
    shown.play(do.Use(power, square=mark))
    shown.stage.filmed, fight = True, shown.history.fight
    struck = set(powers.area(fight, shown.scene.powers[power], fight.fighters[0], mark))
    shown.wait_for(kind)
    shown.stage.effects = [one for one in shown.stage.effects if one.kind == kind]
    shown.stage.advance(seconds)
    picture = shown.picture()
    covered = {
        street.square(x, y)
        for x in range(12, 35)
        for y in range(15, 33)
        if abs(picture[shown.camera.pixel((x + 0.5, y + 0.5))] - picture[0, 0]).max() > 20
    }
    assert covered == struck


def test_a_zone_is_not_drawn_until_it_is_cast(tmp_path):
    shown = Shown(tmp_path, powers="{ web = 1 }", foe=(33, 20))
    shown.play(do.Use("web", square=shown.scene.street.square(26, 24)))
    shown.stage.reveal(knowledge(shown.history.fight, None))
    assert (shown.picture(layers=[effects.over_the_crowd]) == GREY).all()
    shown.wait(3)
    assert (shown.picture(layers=[effects.over_the_crowd]) != GREY).any()


def test_every_power_is_drawn_the_same_twice_at_any_moment_and_zoom(tmp_path):
    shown = Shown(tmp_path, foe=(24, 24))
    shown.play(do.EndTurn())
    stage, square = shown.stage, shown.scene.street.square(24, 24)
    luck = np.random.default_rng(1)
    for name, power in shown.scene.powers.items():
        stage.calm()
        use = events.Use(1, 0, name, 1, square, power.radius, None, True)
        stage.advance(magic.cast(stage, use)[0] * luck.random())
        magic.show(stage, use)
        stage.advance(luck.random() * 0.8)
        zoom = int(luck.choice([4, 17, 64, 192]))
        first, second = (shown.picture(zoom, (160, 120)) for _ in range(2))
        assert (first == second).all(), name


def test_there_is_a_double_for_each_mirror_image(tmp_path, monkeypatch):
    shown = Shown(tmp_path)
    shown.play(do.EndTurn())
    fight, drawn = shown.history.fight, []
    put_on(fight, fight.fighters[0], ActiveEffect("mirror image", rank=3))
    shown.animator.finish()
    shown.stage.settle(knowledge(fight, None))
    monkeypatch.setattr(effects.Brush, "blit", lambda brush, picture, at: drawn.append(at))
    shown.picture(layers=[effects.over_the_crowd])
    assert len(set(drawn)) == 3


def test_floating_words_are_few_and_never_overlap(tmp_path, monkeypatch):
    shown, rooms = Shown(tmp_path), []
    shown.play(do.EndTurn())
    for words in "Opportunity", "Shaken", "+10 negative":
        for person in 0, 1:
            shown.stage.say(person, words, (255, 255, 255))
            shown.stage.score(person, "−5", (255, 255, 255))

    def stamp(pen, letters, at, alpha):
        rooms.append(
            letters.get_bounding_rect().move_to(center=pen.camera.pixel(at)).inflate(0, -2)
        )

    monkeypatch.setattr(Pen, "stamp", stamp)
    shown.picture(32, layers=[effects.draw])
    assert 3 <= len(rooms) <= 4
    assert all(len(room.collidelistall(rooms)) == 1 for room in rooms)


def test_a_volley_is_told_as_one_sum(tmp_path):
    shown = Shown(tmp_path, foe=(25, 24), powers='{ "magic missile" = 1 }', caster_level=5)
    happened = shown.play(do.Use("magic missile", 1))
    assert [one.kind for one in shown.stage.effects].count("orb") == 3
    shown.wait_for("score")
    shown.wait(0.5)
    dealt = sum(one.damage for one in happened if isinstance(one, events.Harm))
    assert [one.text for one in shown.stage.effects if one.kind == "score"] == [f"−{dealt}"]
