"""Finds new places for all that a scenario puts on its map, when the map is no longer the same."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from tomlkit import TOMLDocument

from game.fight.state.objective_spec import TERMS, Objective
from game.files.drafts.reading import Reading, form_of, read
from game.files.forms import document
from game.files.forms.document import Section
from game.files.scenario.placing import Placer, Where
from game.files.scenario.reading import crowd_room
from game.files.tiled import TiledStreet
from game.street.street import MarkKind, Square, Street


def refit(scenario: TOMLDocument, path: Path, tiled: TiledStreet, old: Street | None) -> list[str]:
    """Change the document `scenario` to suit `tiled`, and return what had to be given up.

    On a street that takes the place of `old`, sides start where the map would have them. With no
    `old` it is the same street, repainted, and only what can no longer stay is moved.
    """
    refitter = _Refitter(scenario, Placer(tiled.street, path), old)
    refitter.fit_names()
    refitter.fit_routes_and_spectacles()
    refitter.fit_fighters_and_crowd(tiled)
    return refitter.notes


@dataclass
class _Refitter:
    scenario: TOMLDocument
    placer: Placer
    old: Street | None
    notes: list[str] = field(default_factory=list)

    def fit_names(self) -> None:
        """Drop the exits, the area and the objective that the street cannot offer."""
        scenario, street = self.scenario, self.placer.street
        form = form_of(scenario.as_string(), self.placer.path)
        exits = {mark.name.casefold() for mark in street.marked(MarkKind.EXIT)}
        if not exits.issuperset(name.casefold() for name in form.exits):
            document.put(scenario, "exits", None)
            self.notes.append("Every exit can now be used.")
        if form.area and form.area.casefold() not in street.named:
            document.put(scenario, "area", None)
            self.notes.append("The area to clear is now the whole map.")
        if TERMS[form.objective].getaway and not street.exits:
            document.put(scenario, "objective", Objective.BRAWL)
            self.notes.append(f"With no way out, the objective is a brawl, not {form.objective}.")
        for kind, key, among in ("fighter", "exit", street.exits), ("watch", "at", None):
            for table in document.tables(scenario, kind):
                if (where := document.get(table, key)) and not self._stays(where, among):
                    document.put(table, key, None)
        if form.watch and not street.exits:
            self._move(document.table(scenario, "watch"), "at")

    def fit_routes_and_spectacles(self) -> None:
        street = self.placer.street
        for fighter in document.tables(self.scenario, "fighter"):
            for stop in document.tables(fighter, "routine"):
                if not street.exits:
                    document.put(stop, "leave", None)
                self._move(stop, "at", street.exits if document.get(stop, "leave") else None)
        stages = [self.placer.middle(m.squares) for m in street.marked(MarkKind.SPECTACLE)]
        for show in document.tables(self.scenario, "spectacle"):
            self._move(show, "at", [stages.pop(0)] if stages and self.old else None)
        for crowd in document.tables(self.scenario, "crowd"):
            if (around := document.get(crowd, "around")) and not self._can_stand(around):
                self._move(crowd, "around")

    def fit_fighters_and_crowd(self, tiled: TiledStreet) -> None:
        """Let the reader place those who cannot stay, and write down where it puts them."""
        tables = document.tables(self.scenario, "fighter")
        moved = [
            number
            for number, table in enumerate(tables)
            if (where := document.get(table, "at")) and not self._stays(where)
        ]
        placed = self._read_without_places(moved, tiled)
        for number in moved:
            square = placed.roles[placed.table_of.index(number)].at
            document.put(tables[number], "at", list(tiled.street.xy(square)))
        for crowd in document.tables(self.scenario, "crowd"):
            size = form_of(self.scenario.as_string(), self.placer.path).crowd
            if size and (size.size or 0) > crowd_room(placed.scene.street, placed.scene.roles):
                document.put(crowd, "size", placed.scene.turnout.size)
                self.notes.append(f"The crowd is cut to {placed.scene.turnout.size}, to fit.")

    def _read_without_places(self, moved: list[int], tiled: TiledStreet) -> Reading:
        form = form_of(self.scenario.as_string(), self.placer.path)
        fighters = [
            one.model_copy(update={"at": None}) if number in moved else one
            for number, one in enumerate(form.fighter)
        ]
        crowd = form.crowd and form.crowd.model_copy(update={"size": None})
        loose = form.model_copy(update={"fighter": fighters, "crowd": crowd})
        return read(loose, self.placer.path, tiled)

    def _stays(self, where: Where, among: Sequence[Square] | None = None) -> bool:
        """Whether `where` is still a place. On another street, only a name can be the same one."""
        same = self.old is None or isinstance(where, str)
        return same and self._can_stand(where, among)

    def _can_stand(self, where: Where, among: Sequence[Square] | None = None) -> bool:
        street = self.placer.street
        room = filter(street.can_stand, _squares(street, where))
        return any(among is None or square in among for square in room)

    def _move(self, table: Section, key: str, among: Sequence[Square] | None = None) -> None:
        """Unless its place stays, put `key` of `table` on the likest square, or one of `among`."""
        where, street = document.get(table, key), self.placer.street
        if where and self._stays(where, among):
            return
        old = self.old or street
        squares = _squares(old, where) if where else ()
        x, y = old.xy(squares[len(squares) // 2]) if squares else (old.width / 2, old.height / 2)
        room = np.array(among) if among else np.flatnonzero(self.placer.largest_area)
        square = self.placer.nearest(
            room, x * street.width / old.width, y * street.height / old.height
        )
        document.put(table, key, list(street.xy(square)))


def _squares(street: Street, where: Where) -> tuple[Square, ...]:
    if isinstance(where, str):
        mark = street.named.get(where.casefold())
        return mark.squares if mark else ()
    return (street.square(*where),) if street.contains(*where) else ()
