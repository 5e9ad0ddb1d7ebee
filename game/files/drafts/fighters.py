"""Changes to a draft's fighters, each of whom is given by his id in the present scene."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tomlkit import TOMLDocument
from tomlkit.items import Array

from game.fight.state.objective_spec import TERMS, Objective
from game.fight.state.scene import PARTY
from game.files.collection.copying import copy_into
from game.files.collection.rewriting import free_template, rekeyed
from game.files.content.creature_tables import creature_table
from game.files.content.tables import Table
from game.files.drafts.draft import Draft
from game.files.drafts.reading import Reading, form_of, read
from game.files.drafts.recruits import Recruit, own_creatures
from game.files.forms import document
from game.files.forms.document import Section
from game.files.forms.form import read_toml
from game.files.forms.spelling import plain, respelt
from game.files.saves.names import stem_for
from game.street.street import Square


def add(
    draft: Draft,
    recruits: Sequence[Recruit],
    side: str,
    square: Square | None = None,
    *,
    amend: bool = False,
) -> None:
    """Put `recruits` on `side`: from `square`, or else where the reader puts that side."""
    reading, street = draft.reading, draft.reading.scene.street
    own = {one.template: creature_table(one.creature) for one in own_creatures(reading)}
    with draft.changing(
        f"adding {', '.join(one.name for one in recruits[:3])}", amend=amend
    ) as scenario:
        _single_out(scenario, reading, _mentioned(reading))
        for recruit in recruits:
            template = _brought(draft, scenario, recruit, own)
            document.add_table(scenario, "fighter", {"template": template, "side": side})
        new = document.tables(scenario, "fighter")[-len(recruits) :]
        if square is not None:
            document.put(new[0], "at", list(street.xy(square)))
        placed = read(form_of(scenario.as_string(), draft.path), draft.path, reading.scenario.tiled)
        for table, role in zip(new, placed.roles[-len(new) :], strict=True):
            document.put(table, "at", list(street.xy(role.at)))


def correct(draft: Draft, corrected: Mapping[str, Recruit]) -> None:
    """Make the fighters of each template in `corrected` from the recruit that is given for it."""
    reading, names = draft.reading, ", ".join([one.name for one in corrected.values()][:3])
    own = {one.template: creature_table(one.creature) for one in own_creatures(reading)}
    with draft.changing(f"correcting {names}") as scenario:
        _single_out(scenario, reading, _mentioned(reading))
        new = {old: _brought(draft, scenario, one, own) for old, one in corrected.items()}
        for table in document.tables(scenario, "fighter"):
            written = document.get(table, "template")
            if written and (old := respelt(written, own)) in new:
                document.put(table, "template", new[old])
        _drop_idle_includes(draft, scenario)


def _brought(draft: Draft, scenario: TOMLDocument, recruit: Recruit, own: dict[str, Table]) -> str:
    """Have `scenario` include `recruit`, unless it has him among its `own`. Return his template."""
    if recruit.kept is None:
        return recruit.template
    include, template = copy_into(recruit.kept, draft.folder)
    written, included = document.get(scenario, "include"), _included(scenario)
    if template in own and include not in included:
        if own[template] == creature_table(recruit.creature):
            return template
        renamed = rekeyed(recruit.kept, free_template(template, own))
        apart = f"more/{stem_for(renamed.template, 'creature')}"  # or the first copy would serve
        include, template = copy_into(renamed, draft.folder / apart)
        include = f"{apart}/{include}"
    if not isinstance(written, Array):
        document.put(scenario, "include", [*included, include])
    elif include not in included:
        written.append(include)
        written.multiline(len(written) > 2 or "\n" in written.as_string())
    return template


def _included(scenario: TOMLDocument) -> list[str]:
    written = document.get(scenario, "include")
    return [written] if isinstance(written, str) else list(written or ())


def _drop_idle_includes(draft: Draft, scenario: TOMLDocument) -> None:
    """Stop including the copies that `draft` made for fighters who have gone.

    The user's own files, which a draft names in full, stay. Each copy is kept, for undo.
    """
    used = {plain(document.get(one, "template")) for one in document.tables(scenario, "fighter")}
    for name in _included(scenario):
        if Path(name).is_absolute():
            continue
        if used.isdisjoint(map(plain, document.get(read_toml(draft.folder / name), "creature"))):
            if len(_included(scenario)) > 1:
                document.get(scenario, "include").remove(name)
            else:
                document.put(scenario, "include", None)


def move(draft: Draft, person: int, square: Square) -> None:
    reading = draft.reading
    with changing(draft, person, f"moving {reading.roles[person].name}") as (_, table):
        document.put(table, "at", list(reading.scene.street.xy(square)))


def remove(draft: Draft, person: int) -> None:
    reading = draft.reading
    name = reading.roles[person].name
    with changing(draft, person, f"removing {name}", renumbers=True) as (scenario, table):
        _rename_mentions(scenario, reading, name, None)
        tables = document.tables(scenario, "fighter")
        number = next(at for at, one in enumerate(tables) if one is table)
        document.remove_table(scenario, "fighter", number)
        _drop_idle_includes(draft, scenario)


def rename(draft: Draft, person: int, name: str) -> None:
    reading = draft.reading
    old = reading.roles[person].name
    with changing(draft, person, f"renaming {old}", renumbers=True) as (scenario, table):
        document.put(table, "name", name.strip())
        _rename_mentions(scenario, reading, old, name.strip())


def change_side(draft: Draft, person: int, side: str) -> None:
    """Put `person` on `side`. One who joins the party is no longer its quarry."""
    reading = draft.reading
    with changing(draft, person, f"{reading.roles[person].name}'s side") as (scenario, table):
        document.put(table, "side", plain(side))
        if person == reading.scene.target and plain(side) == PARTY and reading.scene.terms.covert:
            document.put(scenario, "target", None)


def make_target(draft: Draft, person: int) -> None:
    name = draft.reading.roles[person].name
    with changing(draft, person, "the choice of target") as (scenario, table):
        document.put(table, "name", name)
        document.put(scenario, "target", name)


def guard_target(draft: Draft, person: int, *, guards: bool) -> None:
    reading = draft.reading
    assert reading.target is not None
    with changing(draft, person, f"whom {reading.roles[person].name} guards") as (_, table):
        document.put(table, "ward", reading.roles[reading.target].name if guards else None)


def change_objective(draft: Draft, objective: Objective) -> None:
    """Set the objective. A target who does not suit it is the target no longer."""
    reading, terms = draft.reading, TERMS[objective]
    with draft.changing("the objective") as scenario:
        document.put(scenario, "objective", objective)
        if reading.form.target and (target := reading.scene.target) is not None:
            ours = reading.roles[target].side == PARTY
            if not terms.wanted or ours == terms.covert:
                document.put(scenario, "target", None)


@contextmanager
def changing(
    draft: Draft, person: int, change: str, *, renumbers: bool = False
) -> Iterator[tuple[TOMLDocument, Section]]:
    """The draft's document, and a table in it that is for `person` alone.

    A change `renumbers` if it may shift such names as Thug 2.
    """
    with draft.changing(change) as scenario:
        pinned = _mentioned(draft.reading) if renumbers else set()
        yield scenario, _single_out(scenario, draft.reading, pinned, person)[person]


def _mentioned(reading: Reading) -> set[int]:
    """Those whom the scenario refers to by a name that it does not write down."""
    form, ids = reading.form, reading.scene.ids
    mentions = filter(None, [form.target, *(one.ward for one in form.fighter)])
    people = {ids[name] for mention in mentions if (name := respelt(mention, ids)) in ids}
    return {one for one in people if not form.fighter[reading.table_of[one]].name}


def _single_out(
    scenario: TOMLDocument, reading: Reading, pinned: set[int], *others: int
) -> list[Section]:
    """Give the `pinned` and the `others` tables of their own, and write down the first's names.

    Return the table of each fighter, by his id.
    """
    for number in sorted({reading.table_of[one] for one in (*pinned, *others)}, reverse=True):
        _split(scenario, reading, number)
    tables = [
        table
        for table in document.tables(scenario, "fighter")
        for _ in range(int(document.get(table, "count") or 1))
    ]
    for person in pinned:
        document.put(tables[person], "name", reading.roles[person].name)
    return tables


def _split(scenario: TOMLDocument, reading: Reading, number: int) -> None:
    """Give each of the band in table `number` a table of his own, where he stands now."""
    form, first = reading.form.fighter[number], reading.table_of.index(number)
    if form.count == 1:
        return
    table: Any = document.tables(scenario, "fighter")[number]
    document.put(table, "count", None)
    for place, role in enumerate(reading.roles[first : first + form.count]):
        if place:
            document.add_table(scenario, "fighter", table.unwrap(), number + place)
        own = document.tables(scenario, "fighter")[number + place]
        document.put(own, "at", list(reading.scene.street.xy(role.at)))
        document.put(own, "name", role.name if form.name else None)


def _rename_mentions(scenario: TOMLDocument, reading: Reading, old: str, new: str | None) -> None:
    wards = [(table, "ward") for table in document.tables(scenario, "fighter")]
    for section, key in [(scenario, "target"), *wards]:
        mention = document.get(section, key)
        if mention and respelt(mention, reading.scene.ids) == old:
            document.put(section, key, new)
