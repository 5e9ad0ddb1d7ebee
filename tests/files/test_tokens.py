"""Users' own pictures, as people save them, and the files that have to carry them."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import ExifTags, Image
from typer.testing import CliRunner

from game.cli import app
from game.fight.history import History
from game.fight.setup import start
from game.files.content.tokens import SIDE, decoded, read_token
from game.files.errors import FileError
from game.files.saves.archive import Saved, load, save
from game.files.scenario.arrangement import save_arrangement
from game.files.scenario.reading import open_scenario
from game.files.starting import start_folder
from tests.ui.driver import figure, market_with

RED, BLUE = (220, 20, 20), (20, 20, 220)


def flag(size=(60, 60)):
    """Red above blue."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0], size[1] // 2))
    return picture


def colour_at(token, across, down):
    red, green, blue, alpha = decoded(token).getpixel((int(across * SIDE), int(down * SIDE)))
    return "clear" if alpha < 20 else "red" if red > blue + 100 > green else "blue" * (blue > 150)


def top_and_bottom(token):
    return colour_at(token, 0.5, 0.1), colour_at(token, 0.5, 0.9)


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("a.png", "RGBA"),
        ("a.png", "P"),
        ("a.jpg", "RGB"),
        ("a.jpg", "CMYK"),
        ("a.tif", "CMYK"),
        ("a.webp", "RGB"),
        ("a.avif", "RGB"),
        ("a.gif", "P"),
        ("a.bmp", "RGB"),
    ],
)
def test_any_common_picture_keeps_its_colours(tmp_path, name, mode):
    flag((90, 60)).convert(mode).save(tmp_path / name)
    assert top_and_bottom(read_token(tmp_path / name)) == ("red", "blue")


def test_a_photograph_that_was_stored_on_its_side_stands_upright(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # to be turned a quarter clockwise
    flag((1800, 1800)).rotate(90).save(tmp_path / "a.jpg", exif=exif)
    assert top_and_bottom(read_token(tmp_path / "a.jpg")) == ("red", "blue")


def test_a_tall_picture_keeps_its_top_and_a_cut_out_is_kept_whole(tmp_path):
    flag((40, 160)).save(tmp_path / "tall.png")
    assert top_and_bottom(read_token(tmp_path / "tall.png")) == ("red", "red")
    ground = Image.new("RGBA", (500, 500))
    ground.paste(flag((40, 160)), (300, 20))
    ground.paste((0, 0, 0, 0), (300, 20, 310, 60))
    ground.save(tmp_path / "cut.png")
    token = read_token(tmp_path / "cut.png")
    assert (*top_and_bottom(token), colour_at(token, 0.1, 0.5)) == ("red", "blue", "clear")


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda path: None, "there is no file"),
        (Path.mkdir, "there is no file"),
        (lambda path: path.write_text("not a picture"), "cannot be read"),
        (lambda path: Image.new("RGBA", (9, 9)).save(path), "wholly transparent"),
        (lambda path: path.write_bytes(b"P4 20000 20000 "), "limit of 150,000,000 pixels"),
    ],
)
def test_a_bad_picture_is_blamed_on_its_key(tmp_path, make, said):
    make(tmp_path / "a.png")
    scene = market_with(tmp_path, figure("Ann", "guard", "party", (20, 24), token='"a.png"'))
    with pytest.raises(FileError, match=f"Ann.*token: .*{said}"):
        open_scenario(scene)


@pytest.fixture
def scene(tmp_path):
    """Ann's token is her own, and Bob's is his creature's, in another folder. Cid has none."""
    (folder := tmp_path / "mine" / "band").mkdir(parents=True)
    flag().save(folder.parent / "face.png")
    flag().rotate(180).save(folder / "face.png")
    (folder / "band.toml").write_text("[creature.rowdy]\ntemplate = 'thug'\nTOKEN = 'face.png'")
    return market_with(
        folder.parent,
        figure("Ann", "guard", "party", (20, 24), token='".\\face.png"'),
        figure("Bob", "rowdy", "thugs", (22, 24)),
        figure("Cid", "rowdy", "thugs", (23, 24), token='""'),
        head="include = ['band/band.toml']",
    )


def flags(scene):
    tokens = {role.name: role.creature.token for role in scene.roles}
    return {name: token and top_and_bottom(token)[0] for name, token in tokens.items()}


FLAGS = {"Ann": "red", "Bob": "blue", "Cid": b""}


def test_a_token_is_found_beside_the_file_that_names_it_and_read_again_when_changed(scene):
    scenario = open_scenario(scene)
    assert flags(scenario.scene) == FLAGS
    assert {scene.with_name("face.png"), scene.parent / "band/face.png"} < {*scenario.sources}
    flag((70, 70)).rotate(180).save(scene.with_name("face.png"))
    assert flags(open_scenario(scene).scene)["Ann"] == "blue"


def test_a_save_and_a_new_folder_need_nothing_of_the_old(scene, tmp_path):
    scenario = open_scenario(scene)
    save(Saved.of(History.of(start(scenario.scene, 1)), scenario.tiled), tmp_path / "a.huecry")
    copy = start_folder(tmp_path / "copy", str(scene)).scenario
    shutil.rmtree(scene.parent)
    assert flags(open_scenario(copy).scene) == FLAGS
    fight = load(tmp_path / "a.huecry").history().fight
    assert flags(fight.scene) == FLAGS
    for name in "one.toml", "two.toml":
        save_arrangement(fight, None, tmp_path / name)
        assert flags(open_scenario(tmp_path / name).scene) == FLAGS


def test_a_save_with_a_damaged_token_is_refused(scene, tmp_path):
    scenario = open_scenario(scene)
    ann, *others = scenario.scene.roles
    ann = replace(ann, creature=replace(ann.creature, token=ann.creature.token[:90]))
    fight = start(replace(scenario.scene, roles=(ann, *others)), 1)
    save(Saved.of(History.of(fight), scenario.tiled), tmp_path / "a.huecry")
    with pytest.raises(FileError, match="damaged"):
        load(tmp_path / "a.huecry")


def test_no_output_replaces_a_token(tmp_path):
    flag().save(token := tmp_path / "face.gif")
    before = token.read_bytes()
    scene = market_with(tmp_path, figure("Ann", "guard", "party", (20, 24), token='"face.gif"'))
    result = CliRunner().invoke(app, ["run", str(scene), "--record", str(token)])
    assert "reads that file" in " ".join(f"{result.output} {result.exception}".split())
    assert token.read_bytes() == before
