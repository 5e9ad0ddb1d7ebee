"""Checks the names by which one part of a city file refers to another."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.city.contents import Result
from game.city.orders import ALWAYS, When
from game.files.city.shared_forms import ResultForm, WhenForm
from game.files.errors import FileError
from game.files.forms.form import look_up
from game.files.forms.spelling import plain

_OF_THE_CITY = frozenset({"from_day", "until_day", "hours", "knows", "lacks", "coins"})


@dataclass(frozen=True)
class Names:
    path: Path
    wards: tuple[str, ...]
    leads: tuple[str, ...]
    items: tuple[str, ...]

    def refuse(self, place: str, problem: str) -> FileError:
        return FileError(self.path, f"{place}: {problem}")

    def one(self, name: str, among: Iterable[str], what: str, place: str) -> str:
        """The declared spelling of `name`, which must be `among` the names of some `what`."""
        return look_up(name, {known: known for known in among}, what, self.path, place)

    def each(
        self, names: Iterable[str], among: Iterable[str], what: str, place: str
    ) -> tuple[str, ...]:
        known = list(among)
        return tuple(self.one(name, known, what, place) for name in names)

    def ward(self, name: str, place: str) -> str:
        return self.one(name, self.wards, "ward", place)

    def distinct(self, names: Iterable[str], what: str) -> None:
        for name, count in Counter(map(plain, names)).items():
            if count > 1:
                raise self.refuse(what, f"two are named '{name}'. Give each a name of its own.")

    def when(self, form: WhenForm | None, place: str) -> When:
        if form is None:
            return ALWAYS
        place += ", when"
        if form.from_day and form.until_day and form.until_day < form.from_day:
            raise self.refuse(place, "until_day is before from_day.")
        checked: dict[str, Any] = {
            "hours": form.hours and (form.hours[0] % 24, form.hours[1] % 24),
            "knows": self.each(form.knows, self.leads, "lead", place),
            "lacks": self.each(form.lacks, self.leads, "lead", place),
            "carries": self.each(form.carries, self.items, "item", place),
            "together_in": form.together_in and self.ward(form.together_in, place),
        }
        return When(**form.given() | checked)

    def when_for_everybody(self, form: WhenForm | None, place: str) -> When:
        if form and (personal := form.model_fields_set - _OF_THE_CITY):
            choices = ", ".join(sorted(_OF_THE_CITY))
            raise self.refuse(
                place, f"it cannot hang on '{min(personal)}'. Choose from: {choices}."
            )
        return self.when(form, place)

    def result(self, form: ResultForm, place: str, *, repeats: bool = False) -> Result:
        """The result that `form` describes. Its `place` in the file serves as its key."""
        return Result(
            place,
            form.text,
            self.when(form.when, place),
            repeats if form.repeats is None else form.repeats,
            form.coins,
            form.lead and self.one(form.lead, self.leads, "lead", place),
            form.item and self.one(form.item, self.items, "item", place),
            form.attention,
            form.positive,
            form.negative,
            form.wanted,
        )

    def results(self, forms: Iterable[ResultForm], place: str) -> tuple[Result, ...]:
        return tuple(self.result(form, f"{place} {n}") for n, form in enumerate(forms, 1))
