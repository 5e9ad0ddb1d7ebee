"""What outside scripts rely on: names of fields, streams and exit codes."""

import json
import sys
from importlib.metadata import version

import pytest
from PIL import Image

from game.cli import main
from game.files.catalogue import bundled_cities, bundled_scenarios, plans_for
from tests.files.authoring import PAIR, draw, fighter, write
from tests.files.blocks import SECTIONS
from tests.files.tiled.sketch import seen

FIELDS = {
    "deed": {"fighter", "deed", "target", "positive", "negative"},
    "notice": {"fighter", "hide", "spot", "inside", "interval"},
    "crowd": {"at"},
    "muster": {"fighter", "stance", "d20", "score", "called", "interval"},
    "join": {"fighter", "stance", "member", "due", "at", "fighter_at"},
    "end": {"outcome"},
}


@pytest.fixture
def huecry(capsys, monkeypatch):
    def command(*arguments, code=0):
        monkeypatch.setattr(sys, "argv", ["huecry", *map(str, arguments)])
        with pytest.raises(SystemExit) as exited:
            main()
        output = capsys.readouterr()
        assert exited.value.code == code, output.err
        return output

    return command


def events(output):
    return [json.loads(line) for line in output.out.splitlines()]


def test_run_prints_one_event_a_line(huecry):
    met = set()
    for name in "market-brawl", "festival-assassination":
        lines = events(huecry("run", name, "--seed", 1, "--json", "--footsteps"))
        assert lines[-1]["type"] == "end"
        assert lines[-1]["outcome"] in ("won", "lost", "timeout")
        for event in lines:
            assert event.keys() >= {"round", *FIELDS.get(event["type"], ())}
            met.add(event["type"])
            if event["type"] == "notice":
                assert (event["interval"] is None) == (event["hide"] >= event["spot"])
            if event["type"] == "join":
                assert (type(event["fighter"]), type(event["member"])) == (str, int)
        plain = events(huecry("run", name, "--seed", 1, "--json"))
        assert plain == [event for event in lines if event["type"] != "crowd"]
    assert met >= FIELDS.keys()


@pytest.mark.parametrize("name", ["taba_town.tmx", "009-1.tmx"])
def test_run_gives_a_bare_map_a_brawl_and_a_crowd(huecry, outside_maps, name):
    output = huecry("run", next(outside_maps.rglob(name)), "--seed", 1, "--json", "--footsteps")
    lines = events(output)
    assert lines[-1]["outcome"] in ("won", "lost")
    assert len(next(event for event in lines if event["type"] == "crowd")["at"]) > 100
    assert "no walls" not in output.err


def test_list(huecry):
    [listed] = events(huecry("list", "--json"))
    assert [entry["name"] for entry in listed if entry["kind"] == "scenario"] == [
        *bundled_scenarios()
    ]
    assert next(e for e in listed if e["name"] == "market-brawl")["objective"] == "brawl"


def test_odds(huecry, tmp_path):
    [odds] = events(huecry("odds", "--negative", 10, "--hide", 10, "--json"))
    assert odds["help"] == {"0": 0.95, **dict.fromkeys("1234", 0.0125)}
    assert odds["hinder"]["0"] == 0.45
    assert odds["notice"] == {"unnoticed": 0.525, "5": 0.2125, "3": 0.15, "1": 0.1125}
    (rules := tmp_path / "house.toml").write_text('[muster.bands]\n11 = "3"')
    [odds] = events(huecry("odds", "--rules", rules, "--json"))
    assert odds == {"help": {"0": 0.5, "3": 0.5}, "hinder": {"0": 0.5, "3": 0.5}}


def test_check(huecry, tmp_path):
    [facts] = events(huecry("check", draw(tmp_path, "#..|..."), "--json"))
    assert (facts["width"], facts["height"], facts["blocked"]) == (3, 2, 1)
    assert "No walls were found" in huecry("check", draw(tmp_path, "..|..")).err
    output = huecry("check", path := write(tmp_path, fighter(template="gard")), code=2)
    assert output.out == ""
    assert output.err == (
        f"huecry: {path}: fighter 1 (Gard): there is no template 'gard'. Did you mean 'guard'?\n"
    )


def test_check_finds_a_city_by_the_folder_of_its_orders(huecry):
    city = next(iter(bundled_cities().values()))
    orders = next(iter(plans_for(city).values()))
    assert huecry("check", orders).out == huecry("check", orders, "--scene", city).out


def test_render(huecry, tmp_path):
    out = tmp_path / "out.png"
    huecry("render", draw(tmp_path, "#~|c "), "-o", out, "--map-only")
    assert seen(Image.open(out)) == "#~|c "
    huecry("render", write(tmp_path, PAIR), "-o", out)
    with Image.open(out) as picture:
        assert picture.width / picture.height == 8 / 5
        assert len(picture.getcolors(10**6)) > 10  # the tiles have only two
    assert ".png" in huecry("render", "market-brawl", "-o", tmp_path / "scene.toml", code=2).err


@pytest.mark.parametrize("side", [130, 400], ids=["painted", "sketched"])
def test_a_large_map_is_rendered_whole_with_its_progress(huecry, tmp_path, monkeypatch, side):
    monkeypatch.setattr("game.ui.still.LONGEST_SIDE", 2 * side)
    rows = "|".join(["." * side] * (side - 2) + ["." * (side - 2) + "##"] * 2)
    output = huecry("render", write(tmp_path, PAIR, rows), "-o", out := tmp_path / "out.png")
    assert "Painting the map: 0%" in output.err
    assert "Painting the map: 75%" in output.err
    with Image.open(out) as picture:
        assert picture.size == (2 * side, 2 * side)
        colours = [picture.getpixel((2 * side - back,) * 2)[:3] for back in (4, 5)]
    huecry("render", draw(tmp_path, "#.|.."), "-o", out, "--map-only")
    with Image.open(out) as tiles:
        assert colours == [tiles.getpixel(corner)[:3] for corner in ((0, 0), (-1, -1))]


def test_run_does_not_say_that_a_memory_kept_for_good_will_fade(huecry, tmp_path):
    scene, ledger = write(tmp_path, f'ward = "Yard"\n{PAIR}'), tmp_path / "ledger.toml"
    memory = '[[memory]]\nward = "Yard"\ncharacter = "Ann"\nnegative = 5\n'
    for kept, words in ("false", "will forget Ann"), ("true", "will remember Ann for good"):
        ledger.write_text(f"{memory}for_good = {kept}")
        assert words in huecry("run", scene, "--seed", 1, "--ledger", ledger).out


def test_new_and_import(huecry, tmp_path):
    folder = tmp_path / "mine"
    assert huecry("new", folder, "--from", draw(tmp_path)).out == f"{folder / 'scenario.toml'}\n"
    text = SECTIONS.replace("Power Attack", "Far Shot")
    (paste := tmp_path / "paste.txt").write_text(text, encoding="utf-8")
    [[reeve]] = events(huecry("import", paste, "--json"))
    wanted = {"name": "Toll Reeve", "hp": 30, "ac": 17, "speed": 20, "initiative": -1}
    assert reeve.items() > wanted.items()
    assert "Left out: Far Shot" in huecry("import", paste, "-o", folder / "npcs.toml").err
    assert (folder / "npcs.toml").read_text(encoding="utf-8") == huecry("import", paste).out
    assert "exists already" in huecry("import", paste, "-o", folder / "npcs.toml", code=2).err


def test_a_bundled_map_goes_by_the_name_that_scenarios_use(huecry, tmp_path):
    assert "tavern door" in huecry("check", "market.tmx").out
    huecry("new", tmp_path / "quay", "--from", "docks.tmx")
    assert (tmp_path / "quay" / "docks.tmx").is_file()
    assert "Did you mean 'saltgate'?" in huecry("run", "saltgat", code=2).err


def test_a_file_of_the_wrong_kind_is_told_for_what_it_is(huecry, tmp_path):
    assert "it is a city" in huecry("render", "saltgate", "-o", tmp_path / "a.png", code=2).err
    assert "it is a city" in huecry("search", "saltgate", code=2).err
    assert "it is a city" in huecry("new", tmp_path / "a", "--from", "saltgate", code=2).err
    (save := tmp_path / "fight.huecry").write_text("{}")
    assert "it is a save" in huecry("sweep", save, "--set", "max_rounds=3", code=2).err
    for owner in bundled_scenarios()["riot"], bundled_cities()["saltgate"]:
        plan = next(iter(plans_for(owner).values()))
        assert "it is a plan" in huecry("run", plan, code=2).err


def test_help_cuts_no_summary_short_and_the_version_is_given(huecry):
    assert "..." not in huecry("--help").out.partition("Commands:")[2]
    assert huecry("--version").out == f"Hue and Cry {version('hue-and-cry')}\n"
