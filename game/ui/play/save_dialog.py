"""Asks where to write a file, and says how that went."""

from collections.abc import Callable
from pathlib import Path

from game.files.errors import FileError
from game.ui.kit.fields import TextField
from game.ui.kit.popups import Form
from game.ui.screen_host import ScreenHost


def path_form(title: str, about: str, name: str, use: Callable[[Path], object]) -> Form:
    """A form that asks for a path and calls `use`. If that fails, it stays, and says why."""

    def submit(answers: list[str]) -> str | None:
        try:
            use(Path(answers[0].strip()).expanduser().absolute())
        except (FileError, RuntimeError) as error:  # the second is for `~` before an unknown user
            return str(error)
        return None

    return Form(title, f"{about} No file is ever overwritten.", [TextField("File", name)], submit)


def file_form(
    host: ScreenHost, title: str, about: str, name: str, write: Callable[[Path], str | None]
) -> Form:
    """A form that asks for a path and calls `write`, whose remark is shown with the result."""

    def use(path: Path) -> None:
        remark = write(path)
        host.say(f"Saved as {path}" + (f". {remark}" if remark else ""))

    return path_form(title, about, name, use)
