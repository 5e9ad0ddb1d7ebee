import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_holds_the_maps_the_assets_and_the_rules(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    data = [path for top in ("maps", "assets") for path in (ROOT / top).rglob("*.*")]
    wanted = {f"game/{path.relative_to(ROOT).as_posix()}" for path in data if path.suffix != ".pyc"}
    assert names > wanted | {"rules/rules.toml", "game/maps/market-brawl.toml"}
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"game", "rules"}
