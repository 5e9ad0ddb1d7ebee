"""What can be written in an effect or a power, each tried through one that a user might write."""

import pytest

from game.fight import actions as do
from game.fight.combat import wounds
from game.fight.game_master import SetHitPoints
from game.fight.legal import legal_actions
from game.fight.narration import Narrator
from game.fight.state import events
from game.tactics.choice import choose
from rules.attitude import Deed
from rules.dice import total
from tests.sketch import only, stage, turns_left

FAILS, SAVES = 18, 19
"""The d20s either side of DC 15, for a plain fighter."""


def with_power(text, picture="A.b#c", effects="", **settings):
    content = f"[power.it]\n{text}\n{effects}"
    return stage(picture, content=content, A={"powers": {"it": 1}}, **settings)


def with_feat(text, picture="Ab#c", who="A", rank=1, **settings):
    owner = {"feats": {"it": rank}, **settings.pop(who, {})}
    return stage(picture, content=f"[effect.it]\n{text}", **{who: owner}, **settings)


def cast(text, dice=(), before=lambda table: None, **settings):
    """b after a power that he may dodge, and the forecast that was given for him."""
    table = with_power(f'range = 30\nsave = "dodge"\n{text}', **settings)
    before(table)
    (forecast,) = table.preview(do.Use("it", table.b.id)).forecasts
    table.play(do.Use("it", table.b.id), dice=dice)
    return table.b, forecast


# Operations. A plain fighter fails nine saves in ten.


@pytest.mark.parametrize(
    ("more", "d20", "hp", "nonlethal", "mean"),
    [
        ("", FAILS, 15, 0, 0.9 * 3.5),
        ("", SAVES, 20, 0, 0.9 * 3.5),
        ("half_on_save = true", SAVES, 18, 0, 0.9 * 3.5 + 0.1 * 1.5),
        ("nonlethal = true", FAILS, 20, 5, 0.9 * 3.5),
    ],
)
def test_damage(more, d20, hp, nonlethal, mean):
    b, forecast = cast(f'damage = "1d6"\n{more}', [5, d20])
    assert (b.hp, b.nonlethal, forecast.damage) == (hp, nonlethal, pytest.approx(mean))


@pytest.mark.parametrize(
    ("defence", "failed", "saved"),
    [
        ("resists = { fire = 3 }", 7, 2),
        ('immune = "fire"', 0, 0),
        ('vulnerable = "fire"', 15, 7),
        ('immune = "cold"', 10, 5),
    ],
)
def test_typed_damage_is_halved_first_and_then_meets_his_defences(defence, failed, saved):
    for d20, dealt in (FAILS, failed), (SAVES, saved):
        b, forecast = cast(
            'damage = 10\ndamage_type = "fire"\nhalf_on_save = true',
            [d20],
            effects=f"[effect.hide]\n{defence}",
            b={"feats": {"hide": 1}},
        )
        assert (20 - b.hp, forecast.damage) == (dealt, pytest.approx(0.9 * failed + 0.1 * saved))


def test_healing():
    b, forecast = cast('heal = "1d4+2"', [FAILS, 3], lambda t: t.play(SetHitPoints(t.b.id, 9, 7)))
    assert (b.hp, b.nonlethal, forecast.healing) == (14, 2, pytest.approx(4.5))


@pytest.mark.parametrize(("dice", "left"), [([FAILS, 3], {"shaken": 4}), ([SAVES], {})])
def test_applying_an_effect(dice, left):
    b, forecast = cast('condition = "shaken"\nrounds = "1d4+1"', dice)
    assert (turns_left(b), forecast.gains) == (left, {"shaken": pytest.approx(0.9)})


@pytest.mark.parametrize("d20", [FAILS, SAVES])
def test_removing_an_effect(d20):
    b, forecast = cast(
        'removes = "distracted"', [d20], lambda t: wounds.afflict(t.fight, t.b, "distracted", 5)
    )
    assert turns_left(b) == ({} if d20 == FAILS else {"distracted": 5})
    assert forecast.loses == {"distracted": pytest.approx(0.9)}


@pytest.mark.parametrize("d20", [FAILS, SAVES])
def test_slaying(d20):
    b, forecast = cast("slays = true", [d20])
    assert (b.dead, forecast.dies) == (d20 == FAILS, pytest.approx(0.9))


@pytest.mark.parametrize(
    ("text", "asleep"),
    [
        ('damage = 1\nthen = { condition = "asleep" }', True),
        ('condition = "asleep"\nthen = { damage = 1 }', False),
    ],
)
def test_operations_are_done_in_order(text, asleep):
    assert cast(text, [FAILS])[0].fallen is asleep


def test_the_dead_are_not_healed_by_a_later_operation():
    assert cast("damage = 30\nthen = { heal = 30 }", [FAILS])[0].hp == -10


@pytest.mark.parametrize(("first", "second"), [(2, 5), (5, 2)])
def test_the_longer_of_two_durations_stands_and_the_bonus_counts_once(first, second):
    table = stage("Ab")
    for rounds in first, second:
        wounds.afflict(table.fight, table.A, "shaken", rounds)
    attack = table.preview(do.Strike(table.b.id)).aim.attack
    assert (turns_left(table.A), total(attack)) == ({"shaken": 5}, -2)


@pytest.mark.parametrize(
    ("shape", "picture", "burnt"),
    [
        ("cone", "..b.. A.c.d ...e. f....", "bce"),
        ("line", "..b.. A.ced ..... f....", "ce"),
        ("line", "..b.. Ac#ed ..... f....", "c"),
    ],
)
def test_a_cone_or_a_line_starts_from_its_user_and_stops_at_walls(shape, picture, burnt):
    table = with_power(f'shape = "{shape}"\nlength = 15\ndamage = 3\nprovokes = false', picture)
    use = do.Use("it", square=table.at(1, 1))
    foreseen = sorted(table.fight.person(one.person).name for one in table.preview(use).forecasts)
    table.play(use)
    assert foreseen == [one.name for one in table.fight.order if one.hp < 20] == list(burnt)


# Triggers.

MISS, HIT, CRITICAL = [1], [15, 1], [20, 15, 1, 1]


@pytest.mark.parametrize(
    ("occasion", "set_off_by"),
    [("hit", [HIT, CRITICAL]), ("critical", [CRITICAL]), ("miss", [MISS]), ("struck", [])],
)
@pytest.mark.parametrize("dice", [MISS, HIT, CRITICAL])
def test_a_trigger_on_his_own_attack(occasion, set_off_by, dice):
    table = with_feat(f'trigger = {{ on = "{occasion}", condition = "shaken" }}')
    table.play(do.Strike(table.b.id), dice=dice)
    assert (table.A.conditions, table.b.conditions) == ([], ["shaken"] * (dice in set_off_by))


@pytest.mark.parametrize("occasion", ["struck", "hit", "miss"])
@pytest.mark.parametrize("dice", [MISS, HIT, CRITICAL])
def test_a_trigger_on_being_struck(occasion, dice):
    table = with_feat(f'trigger = {{ on = "{occasion}", damage = "2 per rank" }}', who="b", rank=2)
    table.play(do.Strike(table.b.id), dice=dice)
    assert table.A.hp == (16 if occasion == "struck" and dice != MISS else 20)


@pytest.mark.parametrize(
    ("occasion", "chance"), [("hit", 0.55), ("critical", 0.05 * 0.55), ("miss", 0.45)]
)
def test_a_trigger_on_himself_is_in_the_preview(occasion, chance):
    table = with_feat(f'trigger = {{ on = "{occasion}", to = "self", condition = "blessed" }}')
    gains = {one.person: one.gains for one in table.preview(do.Strike(table.b.id)).forecasts}
    assert gains == {table.A.id: {"blessed": pytest.approx(chance)}, table.b.id: {}}


@pytest.mark.parametrize(("command", "hp"), [(do.Charge, 14), (do.Shoot, 19)])
def test_a_trigger_heeds_its_circumstances(command, hp):
    table = with_feat('trigger = { on = "hit", when = "charge", damage = 5 }', "A...b")
    table.play(command(table.b.id), dice=HIT)
    assert table.b.hp == hp


def test_a_trigger_at_the_start_of_his_turn_goes_off_once_for_each_round():
    burning = '[effect.burning]\ntrigger = { on = "turn start", damage = 2 }'
    table = with_power('range = 30\ncondition = "burning"\nrounds = 3', effects=burning)
    table.play(do.Use("it", table.b.id))
    table.wait_until(6)
    assert [harm.round for harm in table.events(events.Harm, source="burning")] == [1, 2, 3]
    assert table.b.hp == 14


def test_a_trigger_at_the_start_of_his_turn_works_while_he_is_down():
    table = with_feat('trigger = { on = "turn start", heal = 3 }', who="b")
    table.play(SetHitPoints(table.b.id, 5, nonlethal=8))
    table.play(do.EndTurn())
    assert (table.b.hp, table.fight.actor) == (8, table.b)


# Bonuses, grants, traits, endings and prohibitions.


@pytest.mark.parametrize(("dice", "dealt"), [(HIT, 1 + 2), (CRITICAL, 2 * (1 + 2))])
def test_a_bonus_to_damage_is_multiplied_by_a_critical_hit(dice, dealt):
    table = with_feat('bonus = { to = "damage", value = 2 }')
    table.play(do.Strike(table.b.id), dice=dice)
    assert table.b.hp == 20 - dealt


def test_a_bonus_to_speed_lengthens_his_walk():
    table = with_feat('bonus = { to = "speed", value = 10 }', "A" + "." * 17 + "#b")
    assert table.refusal(do.Move(tuple(range(1, 17)))) is None
    assert table.refusal(do.Move(tuple(range(1, 18)))) == "That is too far."


@pytest.mark.parametrize(
    ("kind", "touched", "off_guard"),
    [
        ("armour", 10, 12), ("natural armour", 10, 12), ("shield", 10, 12), ("dodge", 12, 10),
        ("deflection", 12, 12),
    ],
)  # fmt: skip
def test_when_a_type_of_armour_is_no_help(kind, touched, off_guard):
    def armour(command, ready=True):
        text = f'bonus = {{ to = "ac", value = 2, type = "{kind}" }}'
        table = with_feat(text, who="b", ready=ready)
        return total(table.preview(command(table.b.id)).aim.defence)

    assert (armour(do.Strike), armour(do.Grapple)) == (12, touched)
    assert armour(do.Strike, ready=False) == off_guard


def test_a_granted_power_is_used_at_will():
    table = with_feat('grants = "flourish"')
    for _ in range(2):
        table.play(do.Use("flourish"))
        table.turn_of(table.A)
    assert len(table.events(events.Use, power="flourish")) == 2


def test_effects_that_include_each_other_each_count_once():
    table = with_feat(
        'includes = "other"\nbonus = { to = "attack", value = 1 }\n'
        '[effect.other]\nincludes = "it"\nbonus = { to = "attack", value = "rank" }',
        rank=3,
    )
    assert total(table.preview(do.Strike(table.b.id)).aim.attack) == 1 + 3


def under(text, picture="Ab#c", who="b", **settings):
    table = stage(picture, content=f"[effect.it]\n{text}", **settings)
    wounds.afflict(table.fight, getattr(table, who), "it", 5)
    return table


@pytest.mark.parametrize(
    ("trait", "armour", "foes"),
    [
        ("helpless", 1, ["A"]),
        ("off guard", 10, ["A"]),
        ("off guard to outsiders", 10, ["A"]),
        ("peaceable", 13, []),
        ("fleeing", 13, ["A"]),
    ],
)
def test_a_trait_needs_no_bundled_effect(trait, armour, foes):
    table = under(f'traits = "{trait}"', b={"dexterity": 16, "ac": 13})
    assert total(table.preview(do.Strike(table.b.id)).aim.defence) == armour
    assert [foe.name for foe in table.fight.visible_foes(table.b)] == foes


def test_whatever_makes_him_flee_makes_him_run():
    assert choose(under('traits = "fleeing"', "b.A....", who="A").fight).path[-1] == 6


def test_an_ending_is_told_and_lets_him_come_round():
    table = under('traits = "helpless"\nends = "turn start"')
    happened = table.play(do.EndTurn())
    assert only(happened, events.Condition, condition="it", begins=False)
    assert table.fight.actor is table.b


def test_damage_that_is_all_resisted_does_not_hurt():
    table = under('immune = "fire"\nends = "hurt"')
    wounds.harm(table.fight, table.b, 5, "a torch", kind="fire")
    assert table.b.conditions == ["it"]


def test_a_prohibition_takes_its_actions_off_the_list_with_the_effects_own_words():
    table = under('forbids = "melee"\nrefusal = "has sworn peace"', who="A")
    assert table.refusal(do.Strike(table.b.id)) == "A has sworn peace."
    listed = {type(command) for command in legal_actions(table.fight)}
    assert listed & {do.Strike, do.Grapple, do.Shove, do.Shoot} == {do.Shoot}


@pytest.mark.parametrize(
    ("trigger", "deed"),
    [('damage = "1d6"', Deed.VIOLENCE), ("slays = true", Deed.VIOLENCE), ("heal = 1", None)],
)
def test_a_power_whose_condition_does_the_harm_is_violence(trigger, deed):
    effects = f"""
    [condition.alight]
    includes = "burning"
    [condition.burning]
    trigger = {{ on = "turn start", {trigger} }}
    """
    table = with_power('condition = "alight"', effects=effects)
    assert table.fight.scene.powers["it"].deed is deed


@pytest.mark.parametrize(
    ("text", "dice", "shown"),
    [
        ('damage = "2d4 + 1"', [3, 2], "2d4+1 = 6"),
        ('damage = "2d4"\nsave = "dodge"\nhalf_on_save = true', [3, 2, SAVES], "2d4 = 5, halved"),
        ("damage = 3", [], ""),
    ],
)
def test_the_log_shows_the_dice_of_a_power(text, dice, shown):
    table = with_power(f"range = 30\n{text}")
    (harm,) = only(table.play(do.Use("it", table.b.id), dice=dice), events.Harm)
    assert Narrator.of(table.fight).tell(harm).dice == shown


@pytest.mark.parametrize("monster", [False, True])
def test_a_beast_gives_no_first_aid(monster):
    table = stage("AB#c", A={"monster": monster})
    wounds.harm(table.fight, table.B, table.B.hp + 2, "a fall")
    assert (choose(table.fight) == do.Aid(table.B.id)) != monster
