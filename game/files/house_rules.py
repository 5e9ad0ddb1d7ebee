"""A house-rules file: any part of `rules.toml`, with other values."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from pydantic import TypeAdapter, ValidationError

from game.files.creatures import Statistics
from game.files.errors import FileError, blame, suggestion
from game.files.forms import read_toml
from game.files.quantities import FEET, NO_UNIT, PER_CENT, ROUNDS, Units, whole_number
from game.files.spelling import snake, spaced
from game.files.vocabulary import check_matches, race_name
from rules.creature import Creature
from rules.dice import Dice
from rules.influence import Attitude
from rules.rulebook import Rulebook, standard_tables
from rules.saves import Save

LARGEST = 2000
MOST_ROWS = 100
MOST_CALLED = 500
"""By one band. Exact odds for far larger dice would take minutes."""

NUMBERED = {"muster.bands": "1d4", "perception.intervals": 1}
"""Tables that are replaced whole, with a sample of their values. Merging would leave old rows."""

AT_LEAST_1 = {
    "attitude.speech_step",
    "city.feet_a_mile",
    "city.rest_watches",
    "city.watch_hours",
    "combat.range_increments",
    "muster.interval",
    "perception.distance_step",
    "perception.intervals",
}
NOT_NEGATIVE = {
    "city.bail",
    "city.comfort",
    "city.crowds",
    "city.fence",
    "city.healing",
    "city.lodging",
    "city.prices",
    "crowd.cry_carries",
    "crowd.kinds",
    "crowd.ring",
    "influence.earshot",
    "memory.fade_per_hour",
    "muster.join_within",
    "perception.sight",
    "perception.sight_in_darkness",
}
PERCENTAGES = {
    "city.robbery",
    "combat.concealment",
    "combat.total_concealment",
    "injury.stabilise_chance",
}
DISTANCES = {
    "city.feet_a_mile",
    "combat.charge_least",
    "combat.low_cover_within",
    "combat.sneak_attack_range",
    "crowd.cry_carries",
    "crowd.ring",
    "influence.earshot",
    "muster.join_within",
    "perception.clear_within",
    "perception.distance_step",
    "perception.sight",
    "perception.sight_in_darkness",
}
DURATIONS = {
    "combat.study_rounds",
    "influence.favour_rounds",
    "influence.patient_rounds",
    "muster.interval",
    "perception.intervals",
}
SHARES = PERCENTAGES | {"city.crowds", "city.fence", "city.prices", "crowd.kinds"}
SMALL = {"crowd.spot_least", "crowd.spot_most"}


def read_house_rules(path: Path) -> Rulebook:
    return with_house_rules(read_toml(path), path)


def with_house_rules(changes: dict[str, Any], path: Path) -> Rulebook:
    tables = standard_tables()
    _HouseRules(path).override(tables, changes, "")
    rules = Rulebook.from_tables(tables)
    if rules.crowd.spot_least > rules.crowd.spot_most:
        raise FileError(path, "crowd.spot_least: it must not be more than spot_most.")
    if sum(rules.crowd.kinds.values()) > 100:
        raise FileError(path, "crowd.kinds: they must not add up to more than 100.")
    if 24 % rules.city.watch_hours:
        raise FileError(path, "city.watch_hours: it must divide the 24 hours of a day.")
    return rules


def check_saves(creatures: Sequence[Creature | Statistics], rules: Rulebook, path: Path) -> None:
    """Refuse a race or a class that only just misses the bonus to saves that `rules` give."""
    with blame(path, "rules, saves.races"):
        check_matches((one.race for one in creatures), rules.saves.races, "race")
    if rules.saves.class_bonus:
        with blame(path, "rules, saves.classes"):
            check_matches((one.calling for one in creatures), rules.saves.classes, "class")


class _HouseRules:
    def __init__(self, path: Path) -> None:
        self.path = path

    def refuse(self, place: str, problem: str) -> NoReturn:
        raise FileError(self.path, f"{place}: {problem}" if place else problem)

    def override(self, table: dict[str, Any], changes: Any, place: str) -> None:
        if not isinstance(changes, dict):
            self.refuse(place, "it must be a table.")
        if place in NUMBERED:
            table.clear()
        if len(changes) > MOST_ROWS:
            self.refuse(place, f"it has more than the limit of {MOST_ROWS} rows.")
        first: dict[str, str] = {}
        for key, value in changes.items():
            name, sample = self.slot(table, key, place)
            if (other := first.setdefault(name, key)) != key:
                self.refuse(place, f"'{other}' and '{key}' are the same name. Keep one.")
            here = f"{place}.{name}".lstrip(".")
            if isinstance(sample, dict):
                self.override(table.setdefault(name, {}), value, here)
            else:
                table[name] = self.value(value, sample, here)

    def slot(self, table: dict[str, Any], key: str, place: str) -> tuple[str, Any]:
        """The key as the rulebook spells it, and a sample of what belongs there."""
        if place in NUMBERED:
            if not re.fullmatch(r"-?[0-9]{1,4}", key):
                self.refuse(place, f"'{key}' must be a whole number, the least result for its row.")
            return str(int(key)), NUMBERED[place]
        if place in ("saves.classes", "saves.races") and not re.search(r"[^\W\d_]", key):
            self.refuse(place, f"'{key}' must be a name.")
        if place == "saves.classes":
            return spaced(key), Save.BRAVE
        if place == "saves.races":
            return race_name(key), {}
        if place.startswith("saves.races."):
            return self.save(key, place), 0
        if place.startswith("influence.diplomacy."):
            return self.known(key, Attitude, place), 0
        name = self.known(key, table, place)
        return name, table[name]

    def known(self, key: str, names: Iterable[str], place: str) -> str:
        if snake(key) not in list(names):
            self.refuse(place, f"'{key}' is not a key here. {suggestion(key, names)}")
        return snake(key)

    def save(self, name: Any, place: str) -> str:
        try:
            return Save(name).value
        except ValueError:
            self.refuse(place, f"'{name}' is not a save. {suggestion(str(name), Save)}")

    def dice(self, value: Any, place: str) -> str:
        try:
            dice = Dice.parse(str(value))
        except ValueError as error:
            self.refuse(place, f"{error}.")
        if place.startswith("muster.") and dice.count * dice.sides + dice.bonus > MOST_CALLED:
            self.refuse(place, f"{dice} could call more than the limit of {MOST_CALLED} people.")
        return str(dice)

    def value(self, value: Any, sample: Any, place: str) -> Any:
        if isinstance(value, dict | list):
            self.refuse(place, "it must be one value, not a table or a list.")
        if isinstance(sample, Save):
            return self.save(value, place)
        if isinstance(sample, str):
            return self.dice(value, place)
        if isinstance(sample, bool):
            return self.flag(value, place)
        return self.number(value, place)

    def flag(self, value: Any, place: str) -> bool:
        try:
            return TypeAdapter(bool).validate_python(value, strict=not isinstance(value, str))
        except ValidationError:
            self.refuse(place, "it must be true or false.")

    def number(self, typed: Any, place: str) -> int:
        least, most = _bounds(place)
        try:
            value = whole_number(typed, _units(place))
        except ValueError as error:
            self.refuse(place, f"{error}.")
        if type(value) is not int or not least <= value <= most:
            self.refuse(place, f"it must be a whole number from {least} to {most}, not {value!r}.")
        return value


def _units(place: str) -> Units:
    names = {place, place.rpartition(".")[0]}
    kinds = (DISTANCES, FEET), (DURATIONS, ROUNDS), (SHARES, PER_CENT)
    return next((units for keys, units in kinds if names & keys), NO_UNIT)


def _bounds(place: str) -> tuple[int, int]:
    names = {place, place.rpartition(".")[0]}
    if names & PERCENTAGES:
        return 0, 100
    if names & SMALL:
        return -100, 100
    return (1 if names & AT_LEAST_1 else 0 if names & NOT_NEGATIVE else -LARGEST), LARGEST
