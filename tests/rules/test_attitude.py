import pytest

from rules import attitude
from rules.attitude import Deed, Kinship, Ledger, Regard, Scores
from rules.mob import memory
from rules.rulebook import standard_rules
from tests.sketch import LoadedRoller

RULES, MEMORY = standard_rules().attitude, standard_rules().memory
MONTH = 30 * 24


def done(deed, regard=Regard.INDIFFERENT, to="the baker"):
    return attitude.done_to(RULES, deed, to, regard)


def ledger(*entries, standing=(0, 0), remembered=(0, 0)):
    kept = Ledger(Scores(*standing), Scores(*remembered))
    for entry in entries:
        kept.add(entry)
    return kept


@pytest.mark.parametrize("deed", Deed)
def test_every_deed_has_a_name_and_is_a_harm_a_help_or_done_to_nobody(deed):
    to_nobody = {Deed.DISPLAY, Deed.DIPLOMACY, Deed.INTIMIDATE}
    kinds = [kind for kind in (attitude.HARMS, attitude.HELPS, to_nobody) if deed in kind]
    assert len(kinds) == 1, "it belongs in one of HARMS and HELPS"
    assert deed in attitude.DEED_NAMES
    assert deed in to_nobody or RULES.deeds.get(deed, {}).keys() == set(Regard), "see rules.toml"


def later(kept, hours):
    return kept.standing.plus(memory.faded(MEMORY, kept.standing, memory.stored(kept), hours))


@pytest.mark.parametrize(
    ("charisma", "kinship", "scores"),
    [
        (3, "neutral", (3, 0)),
        (-2, "neutral", (-2, 0)),
        (1, "same", (5, 0)),
        (0, "friendly", (2, 0)),
        (0, "unfriendly", (0, 2)),
        (2, "monstrous", (2, 4)),
    ],
)
def test_standing(charisma, kinship, scores):
    assert attitude.standing(RULES, charisma, Kinship(kinship)) == scores


@pytest.mark.parametrize(
    ("deed", "score", "by_regard"),
    [
        (Deed.HURT, "negative", [8, 0, 0, 0]),
        (Deed.VIOLENCE, "negative", [20, 10, 0, 0]),
        (Deed.MURDER, "negative", [40, 40, 40, 0]),
        (Deed.HELP, "positive", [8, 0, 0, 0]),
        (Deed.GREAT_HELP, "positive", [20, 10, 0, 0]),
        (Deed.SAVE_LIFE, "positive", [40, 40, 40, 0]),
    ],
)
def test_deeds_toward_the_sympathetic_indifferent_opposed_and_loathed(deed, score, by_regard):
    assert [ledger(done(deed, regard)).scores for regard in Regard] == [
        Scores(**{score: points}) for points in by_regard
    ]


@pytest.mark.parametrize(("result", "points"), [(-4, 0), (24, 0), (25, 1), (34, 2), (35, 3)])
def test_speeches_count_each_full_five_over_twenty_and_never_backfire(result, points):
    assert ledger(attitude.speech(RULES, Deed.DIPLOMACY, result)).scores == (points, 0)
    assert ledger(attitude.speech(RULES, Deed.INTIMIDATE, result)).scores == (0, -points)


def test_only_the_best_speech_of_each_kind_counts():
    speeches = [(Deed.DIPLOMACY, result) for result in (25, 35, 30)]
    speeches += [(Deed.INTIMIDATE, result) for result in (30, 25)]
    assert ledger(*(attitude.speech(RULES, *speech) for speech in speeches)).scores == (3, -2)


def test_each_distinct_display_counts_once():
    displays = [attitude.display(RULES, name) for name in ("blast", "blast", "flourish")]
    assert ledger(*displays).scores == (0, -20)


def test_only_the_gravest_harm_and_the_greatest_help_count_for_each_person():
    blow, child = done(Deed.VIOLENCE), Regard.SYMPATHETIC
    assert ledger(blow, blow, blow, done(Deed.MURDER)).scores == (0, 40)
    assert ledger(blow, done(Deed.VIOLENCE, to="the smith")).scores == (0, 20)
    deeds = Deed.VIOLENCE, Deed.HURT, Deed.HELP, Deed.GREAT_HELP, Deed.HELP
    assert ledger(*(done(deed, child) for deed in deeds)).scores == (20, 20)


@pytest.mark.parametrize(
    ("attacker", "victim", "after"),
    [
        ("indifferent", "sympathetic", "opposed"),
        ("indifferent", "indifferent", "opposed"),
        ("indifferent", "opposed", "indifferent"),
        ("indifferent", "loathed", "indifferent"),
        ("sympathetic", "indifferent", "sympathetic"),
        ("loathed", "indifferent", "loathed"),
    ],
)
def test_indifference_turns_against_whoever_starts_it(attacker, victim, after):
    assert attitude.regard_for_attacker(Regard(attacker), Regard(victim)) == after


@pytest.mark.parametrize(("hours", "left"), [(0.9, 20), (8, 12), (8.9, 12), (20, 0), (99, 0)])
def test_exactly_twenty_fades_by_one_each_full_hour(hours, left):
    assert later(ledger(done(Deed.VIOLENCE, Regard.SYMPATHETIC)), hours) == (0, left)


def test_either_score_above_twenty_holds_both_and_standing_counts_toward_it():
    assert later(ledger(remembered=(21, 5)), MONTH) == (21, 5)
    assert later(ledger(standing=(0, 2), remembered=(5, 20)), MONTH) == (5, 22)


def test_standing_never_fades():
    assert later(ledger(standing=(4, 2), remembered=(8, 10)), MONTH) == (4, 2)


def test_a_killer_a_month_later():
    murder = done(Deed.MURDER)
    assert later(ledger(murder), MONTH) == (0, 40)
    assert later(ledger(murder, attitude.display(RULES, "blast")), MONTH) == (0, 30)


def test_a_monstrous_killer_is_at_44_however_often_he_returns():
    standing = attitude.standing(RULES, 0, Kinship.MONSTROUS)
    visit = ledger(done(Deed.MURDER), standing=standing)
    for _ in range(3):
        points = memory.faded(MEMORY, standing, memory.stored(visit), MONTH)
        visit = memory.on_arrival(standing, points, recognised=True)
        assert visit.scores == (0, 44)


def test_deed_points_below_zero_are_dropped_with_the_scene():
    assert memory.stored(ledger(attitude.display(RULES, "blast"))) == (0, 0)


@pytest.mark.parametrize(("captured", "kept"), [(False, 25), (True, 65)])
def test_a_disguise_hides_the_past_and_the_present_unless_he_is_captured(captured, kept):
    past = Scores(0, 25)
    visit = memory.on_arrival(Scores(4, 0), past, recognised=False)
    assert visit.scores == (4, 0)
    visit.add(done(Deed.MURDER))
    assert memory.on_leaving(visit, past, recognised=False, captured=captured) == (0, kept)


@pytest.mark.parametrize(("dice", "holds"), [([16, 10], True), ([15, 10], False)])
def test_disguise_is_opposed_by_spot_10(dice, holds):
    roller = LoadedRoller(*dice)
    assert memory.try_disguise(standard_rules().perception, roller, 5)[2] is holds
