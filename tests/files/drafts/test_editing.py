"""Changing a draft: what the user wrote survives, the reader judges, and all can be undone."""

from random import Random

import pytest

from game.fight.state.objective_spec import Objective
from game.fight.state.scene import TimeOfDay
from game.files.drafts import fighters, opening, settings, streets
from game.files.drafts.reading import Missing
from game.files.errors import FileError
from game.files.scenario import open_scenario
from game.files.writing import WriteError
from tests.files.drafts.yards import WRITTEN, comments, recruit, write_yard, yard_in


def names(draft):
    return [role.name for role in draft.reading.roles]


def test_a_change_touches_only_its_own_line(draft):
    before = draft.text
    fighters.move(draft, 0, draft.reading.scene.street.square(3, 4))
    settings.change(draft, "name", "The back yard")
    assert "AT = [3, 4]   # by the door\nhp = 31" in draft.text
    assert 'Name = "The back yard"   # a working title' in draft.text
    assert "nerve = 3" in draft.text
    assert comments(draft.text) == comments(before)


def test_a_new_key_or_fighter_goes_above_the_comment_of_what_follows(draft):
    settings.change_time(draft, TimeOfDay.DUSK)
    fighters.add(draft, [recruit("archer")], "party")
    assert 'time = "dusk"\n\n# Market day.\n[crowd]' in draft.text
    assert ']\n\n[[fighter]]\ntemplate = "archer"' in draft.text
    assert '\n\n# Home-made.\n[creature."rat catcher"]' in draft.text


@pytest.mark.parametrize("person", [0, 1, 4])
def test_removing_a_fighter_keeps_the_comments_of_what_follows(draft, person):
    fighters.remove(draft, person)
    for kept in "# Market day.", "# The gang.\n", "# The lookout.\n", "# Home-made.\n[creature":
        assert kept in draft.text
    assert len(names(draft)) == 4


def test_removing_everyone_leaves_a_half_made_fight_and_the_last_comments(draft):
    for _ in names(draft):
        fighters.remove(draft, 0)
    assert {Missing.PARTY, Missing.FOE} <= set(draft.reading.missing)
    assert draft.text.endswith('# Home-made.\n[creature."rat catcher"]\n' + WRITTEN[-40:].lstrip())


def test_scattered_tables_are_gathered_with_their_comments(home):
    show, last = '# Noon.\n[[spectacle]]\nat = "well"\n\n', "# The lookout.\n[[fighter]]"
    home.write_text(WRITTEN.replace(last, show + last))
    text = opening.draft_of(home).text
    assert 0 < text.index(last) < text.index(show)


def test_one_of_a_band_is_moved_alone(draft):
    before = [role.at for role in draft.reading.roles]
    fighters.move(draft, 3, 0)
    assert [role.at for role in draft.reading.roles] == [*before[:3], 0, before[4]]
    assert names(draft) == ["Guard", "Thug 1", "Thug 2", "Thug 3", "Wren"]


def test_the_target_stays_the_same_man_as_others_go_and_as_he_is_renamed(draft):
    square = draft.reading.roles[2].at
    fighters.remove(draft, 1)
    fighters.rename(draft, 1, 'Rook "the Red"')
    scene = draft.reading.scene
    assert (scene.roles[scene.target].name, scene.roles[scene.target].at) == (
        'Rook "the Red"',
        square,
    )
    assert scene.roles[scene.ids["Wren"]].ward == scene.target
    fighters.remove(draft, 1)
    assert draft.reading.missing == (Missing.TARGET,)


def test_what_the_reader_refuses_changes_nothing(draft):
    before = draft.text
    with pytest.raises(FileError, match="two fighters are named 'Wren'"):
        fighters.rename(draft, 0, "Wren")
    with pytest.raises(FileError, match="room for 187"):  # 16 × 12, less five fighters
        settings.change_crowd(draft, 188)
    with pytest.raises(FileError, match="very like 'party'"):
        fighters.change_side(draft, 4, "pary")
    assert (draft.text, draft.path.read_text(), draft.to_undo) == (before, before, None)


def test_a_change_that_cannot_be_written_is_not_made(draft, monkeypatch):
    def full(path, _):
        raise WriteError(path, "it cannot be written: No space left on device.")

    monkeypatch.setattr("game.files.drafts.draft.write_whole", full)
    with pytest.raises(WriteError):
        settings.change_crowd(draft, 20)
    assert draft.reading.scene.turnout.size == 12


def test_a_new_fight_says_what_is_missing_until_it_is_whole():
    draft = opening.new_draft(yard_in)
    assert (draft.reading.missing, names(draft)) == ((Missing.PARTY, Missing.FOE), [])
    fighters.add(draft, [recruit("pit troll"), recruit("thug")], "foes")
    assert draft.reading.missing == (Missing.PARTY,)
    fighters.add(draft, [recruit("guard")], "party")
    fighters.change_objective(draft, Objective.ASSASSINATE)
    assert draft.reading.missing == (Missing.TARGET,)
    fighters.make_target(draft, 0)
    assert draft.reading.missing == ()
    assert open_scenario(draft.path).scene.aim == "Kill Pit troll and get away"


def test_a_route_ends_at_its_exit_whatever_is_added_later(draft):
    street = draft.reading.scene.street
    for at in (5, 5), (0, 6), (7, 7):
        settings.add_stop(draft, 0, street.square(*at))
    settings.change_stop(draft, 0, 1, wait=4)
    stops = [(street.xy(s.squares[0]), s.wait, s.leave) for s in draft.reading.roles[0].routine]
    assert stops == [((5, 5), 1, False), ((7, 7), 4, False), ((0, 5), 0, True)]


def test_on_a_smaller_street_everything_finds_a_place_and_undo_brings_the_old_one_back(draft):
    settings.change_crowd(draft, 150)
    settings.add_spectacle(draft, draft.reading.scene.street.square(14, 10))
    before = draft.text
    small = yard_in(draft.street_folder(), width=8, height=8, walls=[(2, 2, 2, 2)], names=["gate"])
    notes = streets.change_street(draft, small)
    scene = open_scenario(draft.path).scene
    assert (scene.street.width, len(scene.roles)) == (8, 5)
    assert scene.street.xy(scene.spectacles[0].at) == (7, 7)
    assert [stop.leave for stop in scene.roles[4].routine] == [False, True]
    assert notes == ["The crowd is cut to 9, to fit."]  # one to six of 64 − 4 − 5 squares
    assert comments(draft.text) == comments(before)
    draft.undo()
    assert open_scenario(draft.path).scene.street.width == 16
    draft.redo()
    assert draft.reading.scene.street.width == 8


def test_after_a_repainting_only_he_who_is_in_a_wall_moves(draft):
    before = [role.at for role in draft.reading.roles]
    painted = yard_in(draft.street_folder(), walls=[(2, 2, 1, 1)])
    streets.change_map_file(draft, painted.tiled, amend=False)
    after = [role.at for role in draft.reading.roles]
    assert after[1:] == before[1:]
    assert after[0] != before[0]


LAYOUTS = [
    WRITTEN,
    WRITTEN.replace("\n", "\r\n"),
    'map = "yard.tmx"\ncrowd.size = 4 # few\nfighter = [{template = "guard", side = "party"}]',
    'map = "yard.tmx"\ncrowd = { size = 4 }\n[Fighter] # one\ntemplate = "guard"\n'
    'side = "party"\ncount = 2\n[Fighter.routine]\nat = "well"\n[spectacle]\nat = "well"\n',
    'map = "yard.tmx"\nnight = true\n[crowd.races]\nelf = "friendly"\n[[fighter]]\n'
    'template = "guard"\nside = "party"\n[[fighter.routine]]\nat = "well"\n[watch]\n[crowd]\n'
    'size = 3\n[[fighter]]\ntemplate = "thug"\nside = "gang"\nranged.weapon = "sling"\n',
]


def random_change(draft, luck):
    """Make some change, and check that it did what it says."""
    roles, scene = draft.reading.roles, draft.reading.scene
    square = luck.choice(sorted(set(range(len(scene.street.terrain))) - {r.at for r in roles}))
    person = luck.randrange(len(roles)) if roles else None
    match luck.randrange(10) if roles else 0:
        case 0 | 1:
            fighters.add(draft, [recruit("thug")], luck.choice(["party", "gang"]), square)
            assert draft.reading.roles[len(roles)].at == square
        case 2:
            fighters.move(draft, person, square)
            assert draft.reading.roles[person].at == square
        case 3:
            fighters.remove(draft, person)
            assert len(draft.reading.roles) == len(roles) - 1
        case 4:
            settings.add_stop(draft, person, square)
            assert any(square in stop.squares for stop in draft.reading.roles[person].routine)
        case 5 if roles[person].routine:
            settings.remove_stop(draft, person, 0)
            assert draft.reading.roles[person].routine == roles[person].routine[1:]
        case 6:
            settings.change_crowd(draft, size := luck.randrange(20))
            settings.change_time(draft, time := luck.choice(list(TimeOfDay)))
            assert (draft.reading.scene.turnout.size, draft.reading.scene.time) == (size, time)
        case 7 if scene.spectacles:
            settings.remove_spectacle(draft, 0)
            assert draft.reading.scene.spectacles == scene.spectacles[1:]
        case 7 | 8:
            settings.add_spectacle(draft, square)
            assert draft.reading.scene.spectacles[-1].at == square
        case 9:
            fighters.change_objective(draft, luck.choice(list(Objective)))
            streets.change_street(draft, yard_in(draft.street_folder(), width=luck.randint(9, 20)))


@pytest.mark.parametrize("layout", range(len(LAYOUTS)))
def test_any_changes_to_any_layout_do_what_they_say_and_can_be_undone(tmp_path, layout):
    write_yard(tmp_path / "yard.tmx")
    (tmp_path / "fight.toml").write_bytes(LAYOUTS[layout].encode())
    draft, luck = opening.draft_of(tmp_path / "fight.toml"), Random(layout)
    first = draft.text
    for _ in range(16):
        random_change(draft, luck)
        assert draft.path.read_text() == draft.text
    while draft.to_undo:
        draft.undo()
    assert draft.path.read_text() == first


def test_a_removed_fighters_comment_does_not_come_to_head_the_next(draft):
    fighters.remove(draft, 1)
    assert "# The gang.\n\n" in draft.text


def test_a_creatures_file_is_included_only_while_somebody_is_made_from_it(draft):
    fighters.add(draft, [recruit("pit troll")] * 2 + [recruit("rowdy")], "gang")
    both = draft.reading.form.include
    fighters.remove(draft, 5)
    assert draft.reading.form.include == both
    fighters.remove(draft, 5)
    assert draft.reading.form.include == ["creatures/rowdy.toml"]
    fighters.remove(draft, 5)
    assert "include" not in draft.text
    draft.undo()
    assert open_scenario(draft.path).scene.roles[5].name == "Rowdy"


def test_a_file_that_the_user_included_stays_when_its_last_fighter_goes(home):
    home.with_name("npcs.toml").write_text('creature.ogre = { template = "thug" }')
    home.write_text('include = "npcs.toml"\n' + WRITTEN.replace('"guard"', '"ogre"'))
    draft = opening.draft_of(home)
    fighters.remove(draft, 0)
    assert draft.reading.form.include == [home.with_name("npcs.toml").as_posix()]


def test_nobody_is_to_be_protected_until_there_is_a_party():
    draft = opening.new_draft(yard_in)
    fighters.change_objective(draft, Objective.PROTECT)
    assert draft.reading.target is None
    fighters.add(draft, [recruit("guard")], "party")
    assert draft.reading.target == 0
