"""Forms whose answers go by name, and the reading of what is typed in them."""

import re
from collections.abc import Callable, Mapping, Sequence

from game.ui.kit.fields import TextField
from game.ui.kit.popups import Choice, Form
from game.ui.kit.widgets import Button

WIDTH = 640
LARGEST = 999
LONGEST_NAME = 60

Answers = Mapping[str, str]


def questions(
    title: str,
    about: str,
    parts: Sequence[TextField | Choice],
    take: Callable[[Answers], object],
    others: Sequence[Button] = (),
) -> Form:
    """A form. `take` is given the answers by name, and raises a `ValueError` at any fault."""

    def submit(answers: list[str]) -> str | None:
        try:
            take({part.name: answer.strip() for part, answer in zip(parts, answers, strict=True)})
        except ValueError as error:
            return str(error)
        return None

    return Form(title, about, parts, submit, others, WIDTH)


def number(answers: Answers, name: str, least: int = -LARGEST) -> int:
    typed = answers[name].replace("−", "-")
    if not re.fullmatch(r"[+-]?\d{1,6}", typed) or not least <= int(typed) <= LARGEST:
        raise ValueError(f"{name} must be a whole number from {least} to {LARGEST}.")
    return int(typed)


def wording(answers: Answers, name: str) -> str:
    typed = " ".join(answers[name].split())
    if not (0 < len(typed) <= LONGEST_NAME and typed.isprintable() and re.search(r"[^\W_]", typed)):
        raise ValueError(f"{name} needs a letter or a digit, and at most {LONGEST_NAME} of them.")
    return typed
