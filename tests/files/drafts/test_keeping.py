"""A draft is never lost, and saving it harms no other file."""

import shutil

import pytest
from PIL import Image

from game.files.catalogue import bundled_scenarios
from game.files.drafts import fighters, opening, saving, settings, store, streets
from game.files.drafts.saving import ChangedOnDiskError
from game.files.errors import FileError
from game.files.scenario import open_scenario
from game.files.streets.about import Recipe
from game.files.streets.folder import start_street_folder
from game.street.painting import with_terrain
from game.street.street import Terrain
from tests.files.drafts.yards import WRITTEN, comments, recruit, write_yard, yard_in


def test_a_draft_that_was_never_closed_is_offered_and_can_still_be_saved_home(draft, home):
    assert store.unsaved_drafts() == []
    settings.change_crowd(draft, 30)
    [listed] = store.unsaved_drafts()
    assert listed.title == "The yard"
    saving.save_back(opening.resume(listed.folder))
    assert home.read_text() == WRITTEN.replace("size = 12", "size = 30")
    assert store.unsaved_drafts() == []


def test_closing_keeps_only_what_would_be_lost():
    untouched, draft = opening.new_draft(yard_in), opening.new_draft(yard_in)
    folders = [draft.street_folder(), draft.street_folder()]
    for folder in folders:
        streets.change_street(draft, yard_in(folder))
    untouched.close()
    draft.close()
    assert [path.exists() for path in (untouched.folder, *folders)] == [False, False, True]
    assert opening.resume(draft.folder).text == draft.text


def test_a_draft_whose_map_was_painted_over_a_fighter_still_opens(draft, home):
    write_yard(home.with_name("yard.tmx"), walls=[(2, 2, 1, 1)])
    scene = opening.resume(draft.folder).reading.scene
    assert scene.street.can_stand(scene.roles[0].at)


def test_a_new_folder_needs_nothing_else_and_keeps_the_comments(home, tmp_path):
    Image.new("RGB", (64, 64), "red").save(home.with_name("face.png"))
    home.write_text(WRITTEN.replace("hp = 31", 'token = "face.png"'))
    draft = opening.draft_of(home)
    fighters.add(draft, [recruit("pit troll")], "gang")
    saved = saving.save_as(draft, tmp_path / "new")
    settings.change_crowd(draft, 5)
    saving.save_back(draft)
    draft.close()
    shutil.rmtree(home.parent)
    assert not draft.folder.exists()
    scenario = open_scenario(saved)
    assert all(saved.parent in path.resolve().parents for path in scenario.sources)
    assert scenario.scene.roles[0].creature.token
    assert (scenario.scene.roles[-1].creature.hp, scenario.scene.turnout.size) == (163, 5)
    assert set(comments(WRITTEN)) <= set(comments(saved.read_text()))


def test_a_folder_with_anything_in_it_is_left_alone(draft, home):
    with pytest.raises(FileError, match="never overwritten"):
        saving.save_as(draft, home.parent)
    assert home.read_text() == WRITTEN


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_saving_back_changes_only_what_was_changed(home, ending):
    home.write_bytes(WRITTEN.replace("\n", ending).encode())
    draft = opening.draft_of(home)
    fighters.move(draft, 0, 0)
    saving.save_back(draft)
    assert home.read_bytes() == WRITTEN.replace("[2, 2]", "[0, 0]").replace("\n", ending).encode()


def test_saving_back_puts_new_files_beside_the_users_and_only_once(draft, home):
    (mine := home.with_name("pit-troll.toml")).write_text("# mine")
    home.with_name("street").mkdir()
    streets.change_street(draft, yard_in(draft.street_folder(), width=20))
    fighters.add(draft, [recruit("pit troll")], "gang")
    saving.save_back(draft)
    files = set(home.parent.rglob("*"))
    saving.save_back(draft)
    draft.close()
    assert (set(home.parent.rglob("*")), mine.read_text()) == (files, "# mine")
    scene = open_scenario(home).scene
    assert (scene.street.width, scene.roles[-1].name) == (20, "Pit troll")


def test_an_edit_made_meanwhile_is_noticed(draft, home):
    home.write_text(edited := WRITTEN + "# Ask Sam.\n")
    with pytest.raises(ChangedOnDiskError):
        saving.save_back(draft)
    assert home.read_text() == edited
    saving.save_back(draft, overwrite=True)
    assert home.read_text() == WRITTEN


def test_a_scenario_that_goes_by_its_files_name_keeps_that_title(home):
    (duel := home.with_name("duel.toml")).write_text(WRITTEN.replace('Name = "The yard"', ""))
    assert opening.draft_of(duel).reading.scene.name == "duel"


def test_a_bundled_scenario_has_no_home_to_be_saved_over():
    draft = opening.draft_of(bundled_scenarios()["dockside-arrest"])
    assert (draft.home, draft.reading.missing) == (None, ())


@pytest.mark.parametrize("left", [0, 1])
def test_a_painting_that_leaves_no_room_for_the_fight_is_refused(draft, left):
    street = draft.reading.scene.street
    streets.check_room(draft, with_terrain(street, range(3), Terrain.WALL))
    with pytest.raises(FileError, match="would no longer fit"):
        streets.check_room(
            draft, with_terrain(street, range(left, street.terrain.size), Terrain.WALL)
        )


@pytest.mark.parametrize("made_by", ["the window", "huecry new"])
def test_a_reopened_fight_still_takes_its_name_and_briefing_from_its_street(tmp_path, made_by):
    bridge, docks = (Recipe(kind, (24, 24), 1) for kind in ("bridge", "docks"))
    path = start_street_folder(tmp_path / "made", "bridge", 1, (24, 24)).scenario
    if made_by == "the window":
        path = saving.save_as(opening.draft_of(path), tmp_path / "saved")
    draft = opening.draft_of(path)
    assert streets.about_street(draft).recipe == bridge
    streets.change_street(draft, new := streets.generated(docks, draft.street_folder()))
    scene = open_scenario(saving.save_back(draft)).scene
    assert (scene.name, scene.description.split()) == (
        new.about.title,
        new.about.description.split(),
    )
    assert scene.turnout.size == new.about.crowd
