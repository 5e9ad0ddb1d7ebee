"""Asks where to write a file, and says how that went."""

from collections.abc import Callable
from pathlib import Path

from game.files.errors import FileError
from game.ui.desk import Desk
from game.ui.kit.popups import Form


def file_form(
    desk: Desk, title: str, about: str, name: str, write: Callable[[Path], str | None]
) -> Form:
    """`write` may return a remark, which is shown with the news."""

    def submit(answers: list[str]) -> str | None:
        try:
            path = Path(answers[0].strip()).expanduser().absolute()
            remark = write(path)
        except (FileError, RuntimeError) as error:  # the second is for `~` before an unknown user
            return str(error)
        desk.say(f"Saved as {path}" + (f". {remark}" if remark else ""))
        return None

    return Form(title, f"{about} No file is ever overwritten.", {"File": name}, submit)
