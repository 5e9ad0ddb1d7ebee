"""The user's library of creatures."""

from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from game.files.collection.copying import copy_into
from game.files.collection.kept import creatures_in
from game.files.collection.pastes import Paste, read_paste
from game.files.collection.rewriting import assumptions, corrected
from game.files.collection.store import Collection, Standing
from game.files.content.library import bundled_library
from game.files.errors import FileError
from game.files.statblocks import Unread
from tests.files.pasted import BULLY, WEAVER

GANG = """# My gang.
[creature.boss]  # the worst of them
HP = 30  # he is tough
token = "face.png"

# Assumed that he is sly
[creature.second]
template = "boss"

# Assumed that he is slow
[creature.lookout]
hp = 5
"""


@pytest.fixture
def shelf(tmp_path):
    return Collection(tmp_path / "library")


@pytest.fixture
def gang(shelf):
    shelf.folder.mkdir()
    Image.new("RGB", (40, 40), "red").save(shelf.folder / "face.png")
    (shelf.folder / "gang.toml").write_text(GANG)
    return {one.template: one for one in shelf.read().creatures}


def keep(shelf, text, **options):
    return shelf.add(read_paste(Paste(text), shelf.folder)[0], shelf.read(), **options)


def hit_points(shelf):
    return {one.name: one.creature.hp for one in shelf.read().creatures}


def test_a_bad_block_costs_none_of_the_good(shelf):
    bad = BULLY.replace("Dock Bully", "Naked Man").replace("AC 13; ", "")
    first, fault, last = read_paste(Paste(f"{BULLY}\n\n{bad}\n\n{WEAVER}"), shelf.folder)
    assert (first.name, last.name) == ("Dock Bully", "Attic Weaver")
    assert isinstance(fault, Unread)
    assert "Armor Class" in fault.error.problem


def test_a_namesake_is_numbered_and_the_same_creature_is_kept_once(shelf):
    tougher = BULLY.replace("hp 11", "hp 20")
    for text in BULLY, tougher, BULLY, tougher:
        keep(shelf, text)
    assert hit_points(shelf) == {"Dock Bully": 11, "Dock Bully (2)": 20}
    assert shelf.read().match(read_paste(Paste(tougher), shelf.folder)[0])[0] is Standing.SAME


def test_what_is_replaced_or_deleted_can_be_brought_back(shelf):
    keep(shelf, BULLY)
    shelf.delete(keep(shelf, BULLY.replace("hp 11", "hp 20"), replace=True))
    assert not shelf.read().creatures
    for binned in shelf.binned():
        shelf.restore(binned.path)
    assert sorted(one.creature.hp for one in shelf.read().creatures) == [11, 20]


@pytest.mark.parametrize("name", ["Con", "../../up", "巨魔", "?!", "Guard", 'a "b" \\ c'])
def test_any_name_gets_a_file_in_the_folder_and_hides_nothing_bundled(shelf, name):
    (one,) = creatures_in("[creature.guard]\nhp = 9\n", Path("x.toml"))
    kept = shelf.add(corrected(one, {"called": name}), shelf.read())
    assert (kept.path.parent, hit_points(shelf)) == (shelf.folder, {name: 9})
    assert kept.path.stem != "con"
    assert kept.template not in bundled_library().templates


def test_a_broken_file_hides_no_other(shelf, gang):
    (shelf.folder / "a.toml").write_text("[creature.a\n")
    (shelf.folder / "b.toml").write_bytes(b"\xff\xfe")
    (shelf.folder / "c.toml").mkdir()
    contents = shelf.read()
    assert [error.path.name for error in contents.problems] == ["a.toml", "b.toml", "c.toml"]
    assert len(contents.creatures) == 3


def test_a_correction_changes_one_value_and_keeps_an_edit_from_outside(shelf, gang):
    path = gang["boss"].path
    path.write_text(GANG + "ac = 15\n")
    shelf.correct(gang["boss"], {"hp": 31})
    shelf.correct(gang["boss"], {"hp": 32})
    assert path.read_text() == GANG.replace("30", "32") + "ac = 15\n"
    assert [one.path.read_text() for one in shelf.binned()] == [GANG + "ac = 15\n"]
    with pytest.raises(FileError, match="hp"):
        shelf.correct(gang["boss"], {"hp": 0})
    assert hit_points(shelf)["Boss"] == 32


def test_a_corrected_attack_carries_the_full_attack_with_it(shelf):
    text = BULLY.replace("SV", "Full Atk +4/-1 melee (1d6+2, club); SV")
    creature = corrected(keep(shelf, text), {"attack": 7}).creature
    assert [blow.attack for blow in creature.full_attacks[0]] == [7, 2]


def test_one_of_several_in_a_file_is_deleted_with_its_comments_unless_it_is_needed(shelf, gang):
    with pytest.raises(FileError, match="Boss is needed"):
        shelf.delete(gang["boss"])
    shelf.delete(gang["second"])
    boss, lookout = shelf.read().creatures
    assert (assumptions(boss), assumptions(lookout)) == ([], ["that he is slow"])
    assert "# he is tough" in boss.text


def test_a_copy_needs_no_library_and_is_made_once(shelf, gang, tmp_path):
    copied = copy_into(gang["second"], tmp_path / "fight")
    assert copy_into(gang["second"], tmp_path / "fight") == copied
    (shelf.folder / "face.png").unlink()
    library = bundled_library().including(tmp_path / "fight" / copied.include)
    assert library.creature(copied.template).token
    assert "lookout" not in library.templates


def test_two_copies_of_one_name_keep_their_own_poisons(shelf, tmp_path):
    library, copies = bundled_library(), []
    for dc in 13, 19:
        kept = keep(shelf, WEAVER.replace("DC 13", f"DC {dc}"), replace=True)
        copies.append(copy_into(kept, tmp_path / "fight"))
        library = library.including(tmp_path / "fight" / copies[-1].include)
    for copied, dc in zip(copies, (13, 19), strict=True):
        feats = library.creature(copied.template).feats
        (poison,) = (library.effects[name] for name in feats if name.endswith("poison"))
        assert [trigger.impact.dc for trigger in poison.triggers] == [str(dc)]


def test_import_keeps_them_in_the_library(shelf, tmp_path, monkeypatch):
    from game.cli import app

    monkeypatch.setattr("game.files.collection.store.creatures_folder", lambda: shelf.folder)
    (tmp_path / "blocks.txt").write_text(f"{BULLY}\n\n{WEAVER}")
    for said in "Kept Dock Bully", "Dock Bully is in your library already":
        result = CliRunner().invoke(app, ["import", str(tmp_path / "blocks.txt"), "--library"])
        assert said in result.output
    assert hit_points(shelf) == {"Attic Weaver": 9, "Dock Bully": 11}
