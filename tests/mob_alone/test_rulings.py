"""The mob's rules and their worked values, through the model that has no map."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import sqrt

import pytest

from game.crowd.people import Kind
from game.files.mob_scene import usual_townsfolk
from game.mob_alone import deeds, queues, roster
from game.mob_alone.deeds import Hide
from game.mob_alone.state import Fate, Fighter, Tally
from game.mob_alone.step import Step
from rules import attitude, odds
from rules.attitude import Deed, Kinship, Regard, Scores
from rules.mob.muster import HELP, HINDER
from rules.mob.perception import Watchers
from rules.rulebook import standard_rules
from rules.table_dice import RollWantedError

RULES, TOWNSFOLK = standard_rules(), usual_townsfolk()
KORGA, THUG = 0, 1
INSIDE = Watchers(adjacent=3)


class Table:
    """Korga and a thug, with no standing. The thug is out of sight, so that only Korga rolls."""

    def __init__(self, seed=1, rules=RULES, hidden=True, **korga):
        people = {
            KORGA: Fighter(id=KORGA, name="Korga", **{"kinship": Kinship.NEUTRAL} | korga),
            THUG: Fighter(
                id=THUG, name="Thug", kinship=Kinship.NEUTRAL, side="foes", hidden=hidden
            ),
        }
        self.tally, self.rules = Tally(id="a", seed=seed, ward="Market", people=people), rules

    def do(self, change, *arguments, dice=None):
        """With `dice`, they must be enough for every roll."""
        step = Step(self.tally, self.rules, TOWNSFOLK, dice)
        change(step, *arguments)
        self.tally = step.tally

    def korga_does(self, deed, victim=THUG, hide=None, dice=None):
        self.do(deeds.do_to, KORGA, deed, victim, hide, dice=dice)

    def scores(self, person=KORGA):
        return self.tally.fighter(person).ledger(self.rules).scores

    def queue(self, stance=HINDER):
        return self.tally.fighter(KORGA).queues[stance]

    def arrivals(self, stance=HINDER):
        """The rounds in which they join, once all have been played."""
        while any(queue.pending for queue in self.tally.fighter(KORGA).queues.values()):
            self.do(queues.next_round)
        came = self.tally.townsfolk
        return [one.joined for one in came if one.cause == KORGA and one.stance is stance]


@pytest.mark.parametrize(("result", "points"), [(24, 0), (25, 1), (34, 2), (35, 3), (-4, 0)])
def test_a_speech_and_a_threat(result, points):
    table = Table()
    for deed in Deed.DIPLOMACY, Deed.INTIMIDATE, Deed.DIPLOMACY:
        table.do(deeds.act, KORGA, [attitude.speech(RULES.attitude, deed, result)])
    assert table.scores() == (points, -points)
    assert not table.tally.arisen


@pytest.mark.parametrize(
    ("deed", "beggar", "bystander"),
    [
        (Deed.HURT, (0, 8), (0, 0)),
        (Deed.VIOLENCE, (0, 20), (0, 10)),
        (Deed.MURDER, (0, 40), (0, 40)),
        (Deed.HELP, (8, 0), (0, 0)),
        (Deed.GREAT_HELP, (20, 0), (10, 0)),
        (Deed.SAVE_LIFE, (40, 0), (40, 0)),
    ],
)
def test_each_deed_to_a_stranger(deed, beggar, bystander):
    for kind, scores in (Kind.BEGGAR, beggar), (Kind.CHILD, beggar), (Kind.SHOPPER, bystander):
        table = Table()
        table.korga_does(deed, kind)
        assert table.scores() == scores
        assert table.tally.arisen == (deed in (Deed.VIOLENCE, Deed.MURDER))


def test_three_blows_and_a_kill_come_to_40_and_the_dead_do_not_roll():
    table = Table()
    for deed in *[Deed.VIOLENCE] * 3, Deed.MURDER:
        table.korga_does(deed)
    assert table.scores() == (0, 40)
    table = Table(hidden=False)
    table.korga_does(Deed.MURDER)
    assert not table.tally.fighter(THUG).queues


def test_hitting_back_is_free_but_killing_is_not():
    table = Table()
    table.korga_does(Deed.VIOLENCE)
    table.do(deeds.do_to, THUG, Deed.VIOLENCE, KORGA)
    assert (table.scores(THUG), table.tally.people[THUG].regard) == ((0, 0), Regard.INDIFFERENT)
    table.do(deeds.do_to, THUG, Deed.MURDER, KORGA)
    assert table.scores(THUG) == (0, 40)


def test_helping_ones_own_sides_victim_earns_nothing():
    table = Table()
    table.korga_does(Deed.VIOLENCE, Kind.BEGGAR)
    beggar = table.tally.townsfolk[0].id
    table.korga_does(Deed.SAVE_LIFE, beggar)
    table.do(deeds.do_to, THUG, Deed.SAVE_LIFE, beggar)
    assert (table.scores().positive, table.scores(THUG).positive) == (0, 40)


def test_the_deed_is_scored_first_and_then_everybody_in_sight_rolls_by_name():
    table, dice, asked = Table(hidden=False), [], []
    for result in 5, 12, 3, 20, 2, 1:
        with pytest.raises(RollWantedError) as wanted:
            table.korga_does(Deed.VIOLENCE, dice=dice)
        asked.append(str(wanted.value))
        dice.append(result)
    table.korga_does(Deed.VIOLENCE, dice=dice)
    assert asked == [
        "Korga's helpers, d20",
        "Korga's hinderers, d20",
        "Korga's hinderers: how many, d4",
        "Thug's helpers, d20",
        "Thug's helpers: how many, d4",
        "Thug's hinderers, d20",
    ]
    assert table.arrivals() == [2, 3, 4]


def test_the_d20_is_kept_a_killing_brings_more_and_a_display_turns_some_back():
    table = Table()
    table.korga_does(Deed.VIOLENCE, dice=[1, 12, 2])
    table.korga_does(Deed.MURDER, dice=[9])  # 52: 2d8
    assert (table.queue().d20, table.queue().called) == (12, 9)
    for name, dice, called in ("fire", [11], 9), ("fire", [], 9), ("ice", [1], 1):
        table.do(deeds.act, KORGA, [attitude.display(RULES.attitude, name)], dice=dice)
        assert table.queue().called == called
    assert table.scores().negative == 20


def test_three_called_in_round_2_after_a_hide_that_failed_by_4_join_in_7_12_and_17():
    table = Table()
    table.do(queues.next_round)
    table.korga_does(Deed.VIOLENCE, hide=Hide(16), dice=[10, 1, 12, 3])
    assert table.arrivals() == [7, 12, 17]


def test_the_worst_hide_stands_and_an_open_attack_makes_it_every_round():
    table = Table()
    table.korga_does(Deed.VIOLENCE, hide=Hide(12), dice=[10, 1, 12, 3])
    table.korga_does(Deed.VIOLENCE, hide=Hide(19), dice=[10])
    table.korga_does(Deed.HURT, Kind.SHOPPER, dice=[])
    assert table.queue().interval == 3
    table.korga_does(Deed.MURDER, hide=Hide(40), dice=[1, 2])  # he is known, so it is scored
    assert (table.scores().negative, table.queue().interval) == (40, 3)
    table.do(deeds.do_to, KORGA, Deed.VIOLENCE, table.tally.townsfolk[0].id)
    assert table.queue().interval == 1


def test_a_house_rule_leaves_helpers_unslowed():
    table = Table(rules=replace(RULES, muster=replace(RULES.muster, slow_helpers=False)))
    table.korga_does(Deed.VIOLENCE, hide=Hide(16), dice=[10, 20, 2, 12, 2])
    assert (table.arrivals(HELP), table.arrivals(HINDER)) == ([2, 3], [6, 11])


@pytest.mark.parametrize(
    ("watchers", "per_cent"),
    [
        (Watchers(), {None: 52.5, 5: 21.25, 3: 15, 1: 11.25}),
        (INSIDE, {5: 3.75, 3: 10, 1: 86.25}),
        (Watchers(130, 3, True, False), {None: 52.5, 5: 21.25, 3: 15, 1: 11.25}),  # 30 - 10 - 10
    ],
)
def test_hide_at_plus_10_over_every_pair_of_dice(watchers, per_cent):
    found = Counter()
    for mine in range(1, 21):
        for theirs in range(1, 21):
            table = Table()
            table.korga_does(Deed.VIOLENCE, hide=Hide(mine + 10, watchers), dice=[theirs, 1, 1])
            found[table.queue().interval if table.tally.arisen else None] += 0.25
    assert found == per_cent


def test_an_unseen_killing_scores_nothing_until_it_is_denounced():
    table = Table()
    table.korga_does(Deed.MURDER, hide=Hide(20), dice=[10])
    table.do(deeds.denounce, KORGA, Hide(20), dice=[10])
    assert (table.scores(), table.tally.arisen) == ((0, 0), False)
    table.do(deeds.denounce, KORGA, Hide(20), dice=[11, 1, 1, 2])
    assert (table.scores(), table.arrivals()) == ((0, 40), [6, 11])


def test_one_who_bleeds_to_death_is_charged_to_whoever_felled_him():
    table = Table()
    table.korga_does(Deed.VIOLENCE, hide=Hide(16), dice=[10, 1, 1])
    table.do(deeds.bleed_to_death, THUG, KORGA, dice=[4])
    assert (table.scores().negative, table.queue().called, table.queue().interval) == (40, 4, 5)


@pytest.mark.parametrize(
    ("fate", "helpers"), [(Fate.DOWN, 3), (Fate.CAPTURED, 3), (Fate.GONE, 1), (Fate.DEAD, 1)]
)
def test_the_helpless_draw_no_more_hinderers_and_the_departed_nobody(fate, helpers):
    table = Table()
    table.korga_does(Deed.VIOLENCE, dice=[20, 3, 12, 4])
    table.do(queues.next_round)
    table.do(roster.befall, KORGA, fate)
    table.do(queues.next_round)
    assert (len(table.arrivals(HELP)), table.arrivals(HINDER)) == (helpers, [2])
    assert [one.fate for one in table.tally.townsfolk if one.stance is HINDER] == [Fate.GONE]


def test_those_who_join_are_opposed_adults_with_names_of_their_own():
    table = Table(remembered=Scores(60, 60))
    table.korga_does(Deed.VIOLENCE, dice=[1, 16, 1, 16])
    table.arrivals()
    came = table.tally.townsfolk
    assert len({one.name for one in came}) == 32
    assert {one.trade for one in came}.isdisjoint({"beggar", "child", "dog"})
    table.korga_does(Deed.VIOLENCE, came[0].id)
    assert table.scores().negative == 70


@pytest.mark.parametrize(("dice", "negative"), [([15, 5], 4), ([5, 15], 44)])
def test_a_disguise_that_holds_leaves_standing_alone_and_is_rolled_once(dice, negative):
    table = Table(kinship=Kinship.MONSTROUS, remembered=Scores(negative=40))
    table.do(roster.enter, table.tally.fighter(KORGA), 8, dice=dice)
    table.do(roster.enter, table.tally.fighter(KORGA), 8, dice=[])
    assert table.scores().negative == negative


@pytest.mark.parametrize(
    ("deed", "charisma", "stance", "score", "mean"),
    [
        (Deed.VIOLENCE, 0, HINDER, 10, "1.425"),
        (Deed.MURDER, 0, HINDER, 40, "8.1"),
        (Deed.VIOLENCE, 0, HELP, 0, "0.125"),
        (Deed.VIOLENCE, -1, HELP, -1, "0"),
    ],
)
def test_arrivals_over_many_seeds_fit_the_exact_odds(deed, charisma, stance, score, mean):
    seeds, exact, found = 1000, odds.called(RULES.muster, score), Counter()
    for seed in range(seeds):
        table = Table(seed, charisma=charisma)
        table.korga_does(deed)
        found[len(table.arrivals(stance))] += 1
    assert odds.mean(exact) == Fraction(mean)
    assert found.keys() <= exact.keys()
    for count, chance in exact.items():
        assert abs(found[count] - seeds * chance) <= 4 * sqrt(seeds * chance * (1 - chance))
