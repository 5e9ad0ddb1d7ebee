"""Reads a ledger's TOML, and changes it so that comments and spelling stay as they were."""

import re
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field
from tomlkit.items import InlineTable

from game.files.content.references import named_rules
from game.files.errors import FileError
from game.files.forms import document
from game.files.forms.document import Section
from game.files.forms.form import Bonus, Form, Name, OneOrMore, Whole, fill, parse_toml
from game.files.forms.spelling import snake
from game.files.ledger.model import Key, Memory, WardLedger, WrittenScene, key_of
from rules.attitude import Scores

VERSION = 1
MOST_MEMORIES = 1000
MOST_POINTS = 1_000_000
BLANK = f"""\
# A Hue and Cry ledger: what each ward remembers of each character.
# You may edit it, even while it is open, and your comments are kept.
# A memory's positive and negative are for deeds. Standing, from Charisma and race, is apart.
# Each [[scene]] keeps a fight from being counted twice.
ledger_version = {VERSION}
hours_passed = 0
"""

_CROWDED_SCENE = re.compile(r"^[^#\n].*\n(?=\[\[scene\]\])", re.M)
"""The end of the last memory, which tomlkit may put hard against the first scene."""

Points = Annotated[Whole, Field(ge=0, le=MOST_POINTS)]
Change = Annotated[Whole, Field(ge=-MOST_POINTS, le=MOST_POINTS)]


class StandingForm(Form):
    positive: Bonus = 0
    negative: Bonus = 0


class MemoryForm(Form):
    ward: Name
    character: Name
    positive: Points = 0
    negative: Points = 0
    standing: StandingForm | None = None
    for_good: bool = False


class SceneForm(Form):
    id: Name
    name: str = ""
    ward: Name
    result: str = ""
    added: dict[str, tuple[Change, Change]] = Field(default_factory=dict)


class LedgerForm(Form):
    ledger_version: Annotated[Whole, Field(ge=1, le=VERSION)] = VERSION
    hours_passed: Annotated[Whole, Field(ge=0, le=10**12)] = 0
    rules: Annotated[str, Field(min_length=1, max_length=1000)] | None = None
    memory: Annotated[list[MemoryForm], OneOrMore, Field(max_length=MOST_MEMORIES)] = Field(
        default_factory=list
    )
    scene: Annotated[list[SceneForm], OneOrMore, Field(max_length=MOST_MEMORIES)] = Field(
        default_factory=list
    )


def describes_a_ledger(tables: Mapping[str, Any]) -> bool:
    keys = {snake(key): value for key, value in tables.items()}
    return "ledger_version" in keys or isinstance(keys.get("memory"), list)  # not house rules


def parse_ledger(text: str, path: Path) -> WardLedger:
    """The ledger in `text`. Any fault is blamed on `path`."""
    form = _form(text, path)
    memories: dict[Key, Memory] = {}
    for one in form.memory:
        if (key := key_of(one.ward, one.character)) in memories:
            raise FileError(path, f"{one.ward} has two memories of {one.character}. Keep one.")
        standing = Scores(**one.standing.given()) if one.standing else Scores()
        points = Scores(one.positive, one.negative)
        memories[key] = Memory(one.ward, one.character, points, standing, one.for_good)
    scenes = {one.id: _scene(one) for one in form.scene}
    if len(scenes) < len(form.scene):
        raise FileError(path, "two scenes have the same id. Keep one.")
    rules = named_rules(form.rules, path)
    return WardLedger(rules, memories, tuple(scenes.values()), form.hours_passed)


def _form(text: str, path: Path) -> LedgerForm:
    tables = parse_toml(text, path)
    version = document.get(tables, "ledger_version")
    if isinstance(version, int) and version > VERSION:
        raise FileError(
            path,
            f"it is a ledger of version {version}, and this Hue and Cry reads up to version "
            f"{VERSION}. Upgrade Hue and Cry to open it.",
        )
    if tables and LedgerForm.model_fields.keys().isdisjoint({*map(snake, tables)} - {"rules"}):
        raise FileError(path, f"it is not a ledger, which begins with ledger_version = {VERSION}.")
    return fill(LedgerForm, tables, path)


def _scene(form: SceneForm) -> WrittenScene:
    added = {name: Scores(*change) for name, change in form.added.items()}
    return WrittenScene(form.id, form.name, form.ward, form.result, added)


def rewritten(text: str, old: WardLedger, new: WardLedger) -> str:
    """`text`, which says `old`, changed as little as will make it say `new`."""
    parsed = document.parse(text if text.strip() else BLANK)
    if document.get(parsed, "ledger_version") is None:
        document.put(parsed, "ledger_version", VERSION)
    if new.hours_passed != old.hours_passed:
        document.put(parsed, "hours_passed", new.hours_passed)
    _match_tables(parsed, "memory", old.memories, new.memories, _memory_table)
    scenes = ({one.id: one for one in ledger.scenes} for ledger in (old, new))
    _match_tables(parsed, "scene", next(scenes), next(scenes), WrittenScene._asdict)
    return _CROWDED_SCENE.sub("\\g<0>\\n", parsed.as_string())


def _memory_table(one: Memory) -> dict[str, Any]:
    return {
        "ward": one.ward,
        "character": one.character,
        **one.points._asdict(),
        "standing": one.standing._asdict() if any(one.standing) else None,
        "for_good": one.for_good or None,
    }


def _put(table: Section, key: str, value: Any) -> None:
    """Set `key`. A standing is set score by score, as each may have a line and a comment."""
    written = document.get(table, key)
    if key == "standing" and written and not isinstance(written, InlineTable):
        for name in Scores._fields:
            if (score := (value or {}).get(name, 0)) != (document.get(written, name) or 0):
                document.put(written, name, score)
    else:
        document.put(table, key, value)


def _match_tables(
    section: Section,
    key: str,
    old: Mapping[Any, Any],
    new: Mapping[Any, Any],
    as_table: Callable[[Any], dict[str, Any]],
) -> None:
    """Bring the tables under `key`, one for each of `old` in order, into line with `new`."""
    tables: dict[Hashable, Section] = dict(zip(old, document.tables(section, key), strict=True))
    for which in old.keys() & new.keys():
        before = as_table(old[which])
        for name, value in as_table(new[which]).items():
            if value != before[name]:
                _put(tables[which], name, value)
    for which, one in new.items():
        if which not in old:
            values = {name: value for name, value in as_table(one).items() if value is not None}
            document.add_table(section, key, values)
    for index, which in reversed(list(enumerate(old))):
        if which not in new:
            document.remove_table(section, key, index)
