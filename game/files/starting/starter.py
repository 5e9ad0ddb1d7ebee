"""The text of a new scenario."""

import re
from collections.abc import Sequence
from pathlib import Path
from string import Template

from game.files.bundled import bundled
from game.files.content.tables import Table
from game.files.forms.form import read_text
from game.files.forms.toml_text import toml_table, toml_value
from game.files.scenario.form import ScenarioForm
from game.files.scenario.reading import build
from game.street.layout import lay_out
from game.street.street import MarkKind

_LEADERS = [{"template": "sergeant", "side": "party"}, {"template": "bruiser", "side": "thugs"}]
_FOLLOWERS: list[Table] = [
    {"template": "guard", "side": "party", "count": 2},
    {"template": "thug", "side": "thugs", "count": 3},
]
_ROOM_FOR_FOLLOWERS = 20  # squares
_PATH_SETTING = re.compile(
    r"^[ \t]*(?:include[ \t]*=[ \t]*\[(?:\"[^\"\n]*\"|'[^'\n]*'|[^][\"'])*+\]"
    r"|(?:map|rules|ledger|include)[ \t]*=.*$)",
    re.I | re.M,
)


def _template(name: str) -> str:
    return (bundled("assets") / "templates" / f"{name}.txt").read_text(encoding="utf-8")


def starter(map_path: Path, title: str, blamed: Path) -> str:
    """A small brawl in the map's largest open area. Errors are laid to `blamed`."""
    form = {"map": str(map_path.resolve()), "fighter": _LEADERS}
    scene = build(ScenarioForm.model_validate(form), blamed).scene
    first, second = (toml_value(scene.street.xy(role.at)) for role in scene.roles)
    regions = lay_out(scene.street).regions
    room = min((regions == regions[role.at]).sum() for role in scene.roles)
    followers = _FOLLOWERS if room >= _ROOM_FOR_FOLLOWERS else []
    crowd = "# size = 100               # left out, it is as many as have elbow room, up to 200"
    if not scene.street.marked(MarkKind.CROWD_ZONE):
        crowd += f"\n{f'around = {first}':26} # remove this to use crowd zones drawn on the map"
    return starter_text(title, map_path.name, crowd, (first, second), followers)


def starter_text(
    title: str,
    map_name: str,
    crowd: str,
    starts: tuple[str, str],
    followers: Sequence[Table] = _FOLLOWERS,
    about: str = "",
) -> str:
    """The small brawl. `crowd`, the two `starts` and the lines `about` it are TOML already."""
    first, second = starts
    text = Template(_template("starter")).substitute(
        name=toml_value(title) + about,
        map=toml_value(map_name),
        crowd=crowd,
        first=first,
        second=second,
        followers="".join("\n" + toml_table("[[fighter]]", table) for table in followers),
    )
    return _commented(text)


def adapted(scenario: Path, files: Table) -> str:
    """A scenario's own text, with these settings in place of those that named its files."""

    def unless_replaced(setting: re.Match[str]) -> str:
        return "" if setting[0].partition("=")[0].strip().casefold() in files else setting[0]

    text = _PATH_SETTING.sub(unless_replaced, read_text(scenario))
    return _commented(toml_table("", files) + text.removeprefix(_template("heading")))


def _commented(text: str) -> str:
    more = _template("more")
    return _template("heading") + text.removesuffix(more).rstrip() + "\n" + more
